// Package kittest plays a game in a test, with no window and no C compiler.
//
//	g := kittest.Start(spec, 1)
//	g.Press(input.KeyRight)
//	g.Run(10)
//	if x := g.Calls("FillRect")[0].Args[0]; x != 50 {
//		t.Errorf("the square is at %v", x)
//	}
package kittest

import (
	"image"
	"slices"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/observe"
	"github.com/fillrect/fillrect/input"
)

// A Game is a game under test. Input waits for the next tick, as it does in a window.
type Game struct {
	Game  games.Game   // what the spec's New returned
	Tones []games.Tone // all the beeps that it has played
	Cues  []games.Cue  // all the sounds that it has played

	stepper *games.Stepper
}

// Start starts a game. The same seed gives the same random numbers.
func Start(spec games.Spec, seed uint64) *Game {
	stepper := games.NewStepper(spec, seed)
	return &Game{Game: stepper.Game, stepper: stepper}
}

// Send passes on any event. Positions are in the game's units.
func (g *Game) Send(e input.Event) {
	g.stepper.Feed(e, gfx.View{Area: g.stepper.Spec.Bounds(), Scale: 1})
}

// Press holds a key or button down.
func (g *Game) Press(key input.Key) { g.Send(input.Event{Kind: input.Press, Key: key}) }

// Release lets it go.
func (g *Game) Release(key input.Key) { g.Send(input.Event{Kind: input.Release, Key: key}) }

// Tap is Press and Release.
func (g *Game) Tap(key input.Key) {
	g.Press(key)
	g.Release(key)
}

// Point moves the pointer.
func (g *Game) Point(x, y float64) { g.Send(input.Event{Kind: input.Move, X: x, Y: y}) }

// MoveBy sends relative motion, as a captured pointer does.
func (g *Game) MoveBy(dx, dy float64) { g.Send(input.Event{Kind: input.Motion, X: dx, Y: dy}) }

// CapturesPointer reports whether the game is in relative mouse mode.
func (g *Game) CapturesPointer() bool { return g.stepper.CapturesPointer() }

// Type types text.
func (g *Game) Type(text string) {
	for _, r := range text {
		g.Send(input.Event{Kind: input.Type, Rune: r})
	}
}

// Run runs so many ticks, or until the game quits.
func (g *Game) Run(ticks int) { g.stepper.Run(ticks, listener{g}) }

type listener struct{ *Game }

func (listener) Before(*games.Stepper) bool { return true }

func (l listener) After(_ *games.Stepper, t *games.Tick) {
	l.Tones, l.Cues = append(l.Tones, t.Tones...), append(l.Cues, t.Cues...)
}

// Music returns the music that is playing.
func (g *Game) Music() games.Cue { return g.stepper.Music() }

// Saved returns the game's store, which no file is behind. A test may fill it before
// the first tick, and read it afterwards.
func (g *Game) Saved() map[string]string {
	if g.stepper.Store.Values == nil {
		g.stepper.Store.Values = map[string]string{}
	}
	return g.stepper.Store.Values
}

// Ended reports whether the game has quit.
func (g *Game) Ended() bool { return g.stepper.Ended }

// Draw draws the latest tick, at one pixel to a unit, and returns the instances,
// the calls that made them and any mistakes among those. The list also has the
// layers, with their effects and uniforms. No GLSL is compiled.
func (g *Game) Draw() *gfx.List {
	c, spec := observe.Logged(), g.stepper.Spec
	size, frame := spec.Bounds().Size(), g.stepper.Frame()
	frame.Alpha = 1
	g.stepper.Draw(c, size, gfx.Fit(spec.Bounds(), image.Rectangle{Max: size}), frame)
	return c.List()
}

// Calls draws the game and returns its calls to the named method of the canvas.
func (g *Game) Calls(name string) []gfx.Call {
	return slices.DeleteFunc(g.Draw().Calls, func(call gfx.Call) bool { return call.Name != name })
}

// Shows draws the game and reports whether it draws a text.
func (g *Game) Shows(text string) bool {
	return slices.ContainsFunc(g.Calls("FillText"), func(call gfx.Call) bool { return call.Text == text })
}
