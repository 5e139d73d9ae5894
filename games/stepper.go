package games

import (
	"cmp"
	"image"
	"math"
	"math/rand/v2"
	"time"

	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
)

// PointerSteps is how many pointer positions a game can tell apart in one unit.
// Positions are rounded down to these so that a replay can store them exactly.
const PointerSteps = 8

// WheelSteps is the same for one notch of the wheel, and for one unit of relative motion.
const WheelSteps = 256

const defaultBorder = "#1b1e26"

// A Stepper runs a game at its own rate, whatever the rate of the frames. In
// each frame, Feed it the events, Run the ticks that are Due, then Draw.
//
// Only a frame loop needs a Stepper. A game does not.
type Stepper struct {
	Spec Spec
	Game Game
	// Input is what the next tick will see.
	Input input.State
	// Ended says that a tick has called Quit.
	Ended bool
	// Store is what the game has saved. Fill it before the first tick.
	Store Store

	tick   Tick
	ticks  int // how many have been run
	source *rand.PCG
	// accumulator is the time not yet spent on ticks, in nanoseconds times the rate.
	// A tick then costs exactly one second, and no rounding error can build up.
	accumulator time.Duration
	// motionRemainder is the relative motion that rounding has left over, so that slow motion is not lost.
	motionRemainder [2]float64
}

// NewStepper starts a game. The same seed gives the same random numbers.
func NewStepper(spec Spec, seed uint64) *Stepper {
	spec.Rate = cmp.Or(spec.Rate, 60)
	source := rand.NewPCG(seed, 0)
	tick := Tick{Tones: make([]Tone, 0, 8), Cues: make([]Cue, 0, 8)}
	return &Stepper{Spec: spec, Game: spec.New(rand.New(source)), tick: tick, source: source}
}

// Feed passes on an event from the window, in which the game is shown by view.
func (s *Stepper) Feed(e input.Event, view gfx.View) {
	switch e.Kind {
	case input.Scroll:
		e.X, e.Y = math.Round(e.X*WheelSteps)/WheelSteps, math.Round(e.Y*WheelSteps)/WheelSteps
	case input.Motion:
		x, y := e.X/view.Scale+s.motionRemainder[0], e.Y/view.Scale+s.motionRemainder[1]
		e.X, e.Y = math.Round(x*WheelSteps)/WheelSteps, math.Round(y*WheelSteps)/WheelSteps
		s.motionRemainder = [2]float64{x - e.X, y - e.Y}
	case input.Move:
		x, y, inside := view.Units(e.X, e.Y)
		e.X, e.Y = math.Floor(x*PointerSteps)/PointerSteps, math.Floor(y*PointerSteps)/PointerSteps
		e.Inside = inside
	}
	s.Input.Apply(e)
}

// Due adds the elapsed time to the accumulator, and takes out as many ticks as fit.
func (s *Stepper) Due(elapsed time.Duration) int {
	s.accumulator += elapsed * time.Duration(s.Spec.Rate)
	ticks := s.accumulator / time.Second
	s.accumulator %= time.Second
	return int(ticks)
}

// A TickHook records a game's ticks or plays them back. Only replays need one.
type TickHook interface {
	// Before may read or add to a tick's input. It reports whether to run the tick.
	Before(s *Stepper) bool
	After(s *Stepper, t *Tick)
}

// Run runs up to so many ticks and returns how many it did. The hook may be nil.
func (s *Stepper) Run(ticks int, hook TickHook) (ran int) {
	for ; ran < ticks && !s.Ended; ran++ {
		if hook != nil && !hook.Before(s) {
			break
		}
		tick := s.Step()
		if hook != nil {
			hook.After(s, tick)
		}
	}
	return ran
}

// Step runs one tick and returns it, valid until the next call of any method.
func (s *Stepper) Step() *Tick {
	s.tick.Input, s.tick.store = s.Input, &s.Store
	s.tick.Tones, s.tick.Cues = s.tick.Tones[:0], s.tick.Cues[:0]
	s.Game.Update(&s.tick)
	s.Input.EndTick()
	s.ticks++
	s.Ended = s.tick.quit
	return &s.tick
}

// CapturesPointer reports whether the game has asked for relative mouse mode, and has not ended.
func (s *Stepper) CapturesPointer() bool { return s.tick.capturesPointer && !s.Ended }

// Frame returns the moment that the time left over has reached.
func (s *Stepper) Frame() Frame {
	return Frame{Alpha: s.accumulator.Seconds(), Pointer: s.Input.Pointer, Pending: s.Input.All}
}

// Draw begins a frame of the given size in device pixels and draws the game in
// view, with a border around it.
func (s *Stepper) Draw(c *gfx.Canvas, size image.Point, view gfx.View, f Frame) {
	c.Begin(size.X, size.Y, s.Spec.Background)
	field := gfx.Field{View: view, Border: cmp.Or(s.Spec.Border, defaultBorder)}
	field.Time = max(float64(s.ticks-1)+f.Alpha, 0) / float64(s.Spec.Rate)
	if s.Spec.PixelArt {
		field.PixelArt = s.Spec.Bounds()
	}
	c.SetField(field)
	s.Game.Draw(c, f)
}
