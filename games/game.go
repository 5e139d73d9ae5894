// Package games says what a game is, and runs one at a fixed rate.
//
// A game has two methods. Update moves the world on by one tick, always the same
// slice of time, so that it plays alike on every machine. Draw renders the world
// as often as the display wants, usually between two ticks:
//
//	func (b *ball) Update(*games.Tick) { b.prevX, b.x = b.x, b.x+2 }
//
//	func (b *ball) Draw(c *gfx.Canvas, f games.Frame) {
//		c.FillRect(f.Lerp(b.prevX, b.x), 100, 10, 10)
//	}
//
// Input and saved values arrive with the tick, and random numbers come from
// [Spec.New]'s argument. A game that reads nothing else, no clock and no file, can
// be replayed from a record of those. Package loop puts a game in a window.
package games

import (
	"errors"
	"image"
	"time"

	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
)

// A Game is a world that can move on and be drawn.
//
// Each frame runs the ticks that are due and then calls Draw once. A frame may have
// no tick, one or several. Draw can be called before the first Update, so
// [Spec.New] must return a world that is ready to be drawn.
type Game interface {
	// Update is called [Spec.Rate] times a second, whatever the display does.
	Update(t *Tick)
	// Draw gets a reset canvas in the game's units. It must not change the world.
	Draw(c *gfx.Canvas, f Frame)
}

// A Spec describes a game.
type Spec struct {
	Name          string
	Width, Height int    // the size of the field, in the game's own units
	Rate          int    // ticks a second; 0 means 60
	Background    string // CSS colour of the empty field; "" means black
	New           func(random Random) Game

	Header     int    // height of a strip above the field, where y is negative
	Border     string // CSS colour of the window around the field; "" means dark grey
	HideCursor bool   // the mouse cursor is hidden while it is over the field
	KeepEscape bool   // Esc goes to the game, and does not end it
	// PixelArt has the game drawn at one pixel to a unit, and that image enlarged by a
	// whole number. Axis-aligned edges fall on whole pixels, and images have nearest filtering.
	PixelArt bool
}

// Check returns what is wrong with a spec, or nil.
func (s Spec) Check() error {
	if s.Width <= 0 || s.Height <= 0 || s.Rate < 0 || s.New == nil {
		return errors.New("a games.Spec needs a Width and Height above 0, a Rate of 0 or more, and New")
	}
	return nil
}

// Bounds returns the field and its header.
func (s Spec) Bounds() image.Rectangle { return image.Rect(0, -s.Header, s.Width, s.Height) }

// Fit returns the view that shows the game in some device pixels. Only a frame loop
// needs it.
func (s Spec) Fit(pixels image.Rectangle) gfx.View {
	view := gfx.Fit(s.Bounds(), pixels)
	if !s.PixelArt || view.Scale < 1 {
		return view
	}
	size := s.Bounds().Size().Mul(int(view.Scale))
	origin := pixels.Min.Add(pixels.Size().Sub(size).Div(2))
	return gfx.Fit(s.Bounds(), image.Rectangle{Min: origin, Max: origin.Add(size)})
}

// Random is a source of numbers from 0 up to, but not including, 1.
type Random interface{ Float64() float64 }

// A Tick is what Update may read and ask for.
type Tick struct {
	Input input.State
	Tones []Tone
	Cues  []Cue // what PlaySound has asked for in this tick
	Music Cue   // what PlayMusic last asked for, in any tick

	quit            bool
	capturesPointer bool
	musicStarts     int
	store           *Store
}

// Quit makes this tick the last. It closes the game's window, or in fillrect's
// own menu ends the match.
func (t *Tick) Quit() { t.quit = true }

// CapturePointer switches relative mouse mode, as a 3D camera needs, until it is called again. The
// cursor is hidden and never meets the screen's edge. Read its motion from Input.Pointer.DX and DY.
// It is released while the window lacks the focus, under the x-ray, and when the game ends.
func (t *Tick) CapturePointer(on bool) { t.capturesPointer = on }

// A Tone is a beep.
type Tone struct {
	Hz     float64
	Length time.Duration
}

// Play asks for a beep. kit.Main plays it; loop.Run is silent.
func (t *Tick) Play(hz float64, length time.Duration) { t.Tones = append(t.Tones, Tone{hz, length}) }

// A Frame is the moment that Draw is to show.
type Frame struct {
	// Alpha is how far that moment is from the previous tick (0) to the latest (1).
	Alpha float64
	// Pointer is where the pointer is now, and Pending is the input that no tick
	// has seen yet. Drawing from these shows a move without waiting for a tick.
	Pointer input.Pointer
	Pending []input.Event
	// ReducedMotion asks the game to leave out flashes, shakes and the like.
	ReducedMotion bool
}

// Lerp returns the value to draw for one that was previous a tick ago and is
// current now. After a jump, such as a serve, set previous to current.
func (f Frame) Lerp(previous, current float64) float64 {
	if f.Alpha == 1 {
		return current // exactly, which the sum below might not be
	}
	return previous + (current-previous)*f.Alpha
}

// A Match is a Game that keeps score and can be checked against a replay.
type Match interface {
	Game
	Result() Result
	// AppendState appends the numbers that say where the game stands.
	AppendState(to []float64) []float64
}

// A Result is how a Match stands.
type Result struct {
	Over    bool
	Score   int    // goes into the table of best scores; higher is better
	Points  [2]int // each side's own count
	Winner  int    // 1 or 2, or 0 for neither
	Longest int    // the longest rally, in returns
}
