// Package bot plays the games in tests.
//
// Each game may have a file with players of its own. A game that has none is
// played with random input.
package bot

import (
	"cmp"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/controls"
	"github.com/fillrect/fillrect/internal/tools/pads"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

// A Bot gives a stepper the input for its next tick.
type Bot func(s *games.Stepper)

var players = map[string]func(choice catalog.Choice, seed uint64) Bot{
	"pong": pongPlayer, "drills": pongPlayer, "snake": snakePlayer, "daily": snakePlayer,
}

// Keen returns the game's own player, which plays to win, or else Random.
func Keen(choice catalog.Choice, seed uint64) Bot {
	if player, known := players[choice.Game]; known {
		return player(choice, seed)
	}
	return Random(seed)
}

// stateOf returns a match's numbers, reusing the memory of an earlier result.
func stateOf(s *games.Stepper, old []float64) []float64 {
	return s.Game.(games.Match).AppendState(old[:0])
}

// Choose returns a mode with some options, written as in "pong modern 2 level=3":
// its game, its rules or "-", its revision, and any options that are not the defaults.
func Choose(words string) catalog.Choice {
	parts := strings.Fields(words)
	for _, m := range catalog.Modes {
		if m.Game == parts[0] && cmp.Or(m.Rules, "-") == parts[1] && strconv.Itoa(m.Revision) == parts[2] {
			return m.Choose(func(o *catalog.Option) string {
				_, rest, _ := strings.Cut(words, " "+o.Name+"=")
				value, _, _ := strings.Cut(rest, " ")
				return value
			})
		}
	}
	panic("there is no mode " + words)
}

// Record plays a match to its end, or for so many ticks.
func Record(choice catalog.Choice, seed uint64, ticks int, bot Bot) *replay.Replay {
	game := play.Record(choice.Subject(), choice.Spec(), seed, nil)
	for ; ticks > 0 && !game.Result().Over; ticks-- {
		bot(game.Stepper)
		game.Advance(play.Span{Ticks: 1})
	}
	return game.Replay()
}

// Tap presses a key and releases it.
func Tap(in *input.State, key input.Key) {
	in.Apply(input.Event{Kind: input.Press, Key: key})
	in.Apply(input.Event{Kind: input.Release, Key: key})
}

// Hold presses or releases a key, unless it is already so.
func Hold(in *input.State, key input.Key, down bool) {
	switch held := in.Held(key); {
	case down && !held:
		in.Apply(input.Event{Kind: input.Press, Key: key})
	case held && !down:
		in.Apply(input.Event{Kind: input.Release, Key: key})
	}
}

func point(s *games.Stepper, x, y float64) {
	step := func(v float64) float64 { return math.Floor(v*games.PointerSteps) / games.PointerSteps }
	s.Input.Apply(input.Event{Kind: input.Move, X: step(x), Y: step(y), Inside: true})
}

// Random does anything that a player can, with no regard to the game.
func Random(seed uint64) Bot {
	random := rand.New(rand.NewPCG(seed, 1))
	keys := append([]input.Key{input.MouseLeft, input.KeyR, input.KeyTab}, controls.Defaults[:]...)
	return func(s *games.Stepper) {
		for random.IntN(4) == 0 {
			switch kind := input.Kind(1 + random.IntN(5)); kind {
			case input.Move:
				point(s, random.Float64()*800-80, random.Float64()*700-120)
			case input.StickY:
				tilt := float64(random.IntN(2*pads.StickSteps+1)-pads.StickSteps) / pads.StickSteps
				s.Input.Apply(input.Event{Kind: kind, Player: random.IntN(2), Y: tilt})
			default:
				s.Input.Apply(input.Event{Kind: kind, Key: keys[random.IntN(len(keys))]})
			}
		}
	}
}
