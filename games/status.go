package games

import "github.com/fillrect/fillrect/gfx"

// A Status is what a game tells the menus around it. The zero value says nothing.
type Status struct {
	Waiting bool   // the game does not begin until the players act
	AtRest  bool   // nothing moves that the player must react to, so a pause may show the field
	Playing string // the game whose controls are in use, for one that contains several

	Advice string // what to do now; a %s in it stands for the button that plants
	Tip    string // how a lost match might have been won
	Remark string // the opponent's last word

	Ghost Ghost    // nil unless another run can race against this one
	Run   Progress // nil unless the game is a run of rounds
}

// A Ghost is a game that can be drawn over another run of itself.
type Ghost interface {
	Clock() int // ticks since it started to move
	DrawGhost(c *gfx.Canvas, f Frame)
}

// Progress describes a run of rounds so far.
type Progress interface {
	Summary() string // such as "Round 5, 2 lives"
	Perks() []Perk
	// DrawStrip draws the rounds in one row around a point, and Strip returns them as text.
	DrawStrip(c *gfx.Canvas, x, y, width float64)
	Strip() string
}

// A Perk is one that the player holds. Stored is "" for one that stores nothing.
type Perk struct{ Name, Text, Stored string }

// A StatusReporter is a Game with a Status. It is asked in every frame, so it should not allocate.
type StatusReporter interface{ Status() Status }

// Status returns the game's status, or the zero one.
func (s *Stepper) Status() Status {
	if game, ok := s.Game.(StatusReporter); ok {
		return game.Status()
	}
	return Status{}
}
