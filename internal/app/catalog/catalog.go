// Package catalog is the table of modes: it turns the words that the command
// line, the menu and the saved files use into a game to play. It is the only part
// of the program that names one.
package catalog

import (
	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/option"
)

// A Mode is one revision of one game's rules.
type Mode struct {
	// Game and Rules are the words of the command line: fillrect GAME --rules RULES.
	Game, Rules string
	Revision    int
	Name        string
	Command     string // --help shows this text; only a game's first row needs it
	About       string // the menu shows this text
	Shelf       Shelf
	Options     []*Option

	// New returns the game, which must be a games.Match.
	New func(Choice) games.Spec
	// Preview returns the game that plays beside the menu. If it is nil, New is used.
	Preview func(Choice) games.Spec
	Reads   Reads
	// Hint describes the controls in one line.
	Hint func(Choice, Labels) string
	// HintMargin is how many game units along the bottom edge the hint must not cover.
	HintMargin float64

	// Key begins the names of the mode's tables in scores.json, so it must never
	// change. A mode with no key keeps no scores.
	Key string
	// Outcome words a result. If it is nil, the words are "Game over" and the score.
	Outcome func(Choice, games.Result) Outcome
	Endless bool // the game goes on until the player stops it
	Ghost   bool // the player races against the best run
	Bright  bool // its field is light, so the hint needs a dark band
	OwnEnd  bool // the game draws its own "Game Over", which the result must not hide
	// Skip is a key that skips a part of the game. If it is set, the pause page offers it.
	Skip input.Key
}

// A Shelf says where in the menu a mode is.
type Shelf uint8

// The shelves. A retired mode is kept for its replays and its scores.
const (
	Front Shelf = iota
	Today
	Originals
	InCircuit
	Retired
)

// Reads says what input a mode gets besides keys. Other input is not recorded.
type Reads struct {
	// Pointer gives the game the pointer's position while it is in the window.
	Pointer bool
	// PointerY gives the game only the pointer's height, even outside the window.
	// After the player has steered with keys, a small move of the mouse is ignored.
	PointerY bool
	// Stick gives the game each stick's up and down as a number. Without it, a
	// gamepad's directions arrive as keys.
	Stick bool
	// RawKeys gives the game the keys as they are, ignoring the player's bindings.
	RawKeys bool
	// PadA is the key that each player's A button presses. Zero means Space.
	PadA [2]input.Key
}

// Labels is what is printed on the player's controls.
type Labels struct {
	Up, Down, Left, Right [2]string // each has one label for each player
	Serve, Pause          string    // these are the pad's, if one is in use
	ServeKey              string
	Pad                   bool // the player is using a gamepad
}

// An Outcome says how a match stands.
type Outcome struct {
	Heading  string
	Figures  string // these are for the command line
	Sentence string // this says the same on the screen
	Lost     bool   // the player lost, so a high place in the table is not announced
	TwoSided bool   // the game counts points for two sides
}

// An Option is something that the player can choose for a mode.
type Option struct {
	option.Option
	Name    string        // a replay stores the value under this name
	Operand bool          // the value follows the game's name on the command line, with no flag
	Fresh   func() string // returns the default, for one that changes from day to day
	// Applies reports whether the option means anything, given the options before
	// it. If it is nil, the option always applies.
	Applies func(Choice) bool
	// Words returns the option's part of a title and of a score key. It may be nil.
	Words func(value string) string
	// Named replaces Words on the screen. It begins with its own space or comma, and may be nil.
	Named func(value string) string
	// About returns a text that replaces the mode's own in the menu. It may be nil.
	About func(value string) string
}
