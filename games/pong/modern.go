package pong

import (
	"cmp"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/smash"
)

// Latest is the revision of Smash's rules that fillrect plays. It grows with new
// releases, so a program that keeps replays should name a number.
const Latest = smash.Latest

// SmashOptions are the choices for Smash.
type SmashOptions struct {
	Players  int     // 1 or 2, or 0 for the computer to play itself
	Rival    int     // from 1, in the order of Rivals
	Swapped  bool    // player 1 is drawn on the right
	KeySpeed float64 // scales what keys and sticks do; 0 means 1
	// Revision chooses the rules. Zero, or any number above Latest, plays Latest.
	// Revision 1 has no smash, and the first to 11 wins, by two.
	// Revision 3 adds sounds, the rivals' tricks and a first serve that waits. In revision 4 the
	// rivals are as slow as you after a smash, and Bastion must be attacked. In revision 5 the last
	// three rivals are harder, and two people play to 3.
	Revision int
	Toggle   bool // a press plants the paddle, until the next press or the next hit
}

// Smash is Pong in which a paddle can be planted. Held there for 300 ms it
// smashes the ball at a corner, and planted in the way of a smash it sends that
// straight back. The first to 7 wins.
func Smash(options SmashOptions) games.Spec {
	if options.Revision == 1 {
		return smash.Retired(options.Players, options.Rival)
	}
	options.Revision = cmp.Or(options.Revision, Latest)
	return smash.New(smash.Options(options))
}

// Drills teaches Smash: the return, the smash and the counter. Each ball waits until
// the player is ready for it, so none can be missed. Enter skips a drill.
func Drills(options SmashOptions) games.Spec { return smash.Drills(smash.Options(options)) }

// Finale is a picture with no rules, in which the rivals cheer a champion.
func Finale() games.Spec { return smash.Finale() }

// A Rival is one of Smash's computer players.
type Rival struct {
	Name string
	Tip  string // how it plays, and how to beat it
}

// Rivals returns them, from the easiest.
func Rivals() (all []Rival) {
	for _, r := range smash.Rivals() {
		all = append(all, Rival(r))
	}
	return all
}
