// Package scenes is a stack of scenes, with the x-ray, the meter and notices over it.
//
// An event goes down once: to the overlays, and then to the top scene, which
// answers with a [Move]. The stack touches no window or speaker, and says what it
// wants of them in the [Output] that it returns.
package scenes

import (
	"cmp"
	"image"
	"io"
	"slices"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/tools/keys"
	"github.com/fillrect/fillrect/internal/tools/meter"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/ui"
	"github.com/fillrect/fillrect/internal/tools/xray"
)

// Input is what the window has to say in one frame.
type Input struct {
	loop.Report
	Pads                  []input.Pad
	Unfocused, Fullscreen bool
}

// Output is what the stack asks for after a frame.
type Output struct {
	loop.Wishes
	play.Audio        // valid until the next frame
	Volume     int    // 0 to 100
	Copied     string // this is for the clipboard, unless it is empty
}

// A Stack is a whole program, less its devices.
type Stack struct {
	Context
	Meter         meter.Meter
	ReducedMotion bool
	EditedShaders bool // the game is drawn with the shaders of --shaders

	all    []Scene
	layout keys.Layout
	out    Output

	xray      *xray.XRay // nil while it is closed
	showMeter bool

	window      ui.Space
	sinceResize time.Duration
	pictures    pictures
}

// New returns an empty stack. Notices go to log too, under the program's name.
func New(program string, log io.Writer, layout keys.Layout) *Stack {
	return &Stack{notices: notices{program: program, log: log}, layout: layout}
}

// ReportMistakes has each ignored call of a game to its canvas made a notice.
func (s *Stack) ReportMistakes() { s.pictures.log.KeepMistakes = true }

// Top returns the scene that is showing, or nil once there is none.
func (s *Stack) Top() Scene {
	if len(s.all) == 0 {
		return nil
	}
	return s.all[len(s.all)-1]
}

// Make carries out a move.
func (s *Stack) Make(m Move) {
	if m.Pop == 0 && m.Push == nil {
		return
	}
	for range min(m.Pop, len(s.all)) {
		if leaver, ok := s.Top().(Leaver); ok {
			leaver.Leave(&s.Context)
		}
		s.all = s.all[:len(s.all)-1]
	}
	if m.Push != nil {
		s.all = append(s.all, m.Push)
	}
	s.setXRay(m.XRay)
	if enterer, ok := s.Top().(Enterer); ok {
		enterer.Enter(&s.Context)
	}
	s.arrange()
}

// Update takes one frame's input and lets its time pass.
func (s *Stack) Update(in Input) *Output {
	s.sinceResize += in.Elapsed
	if in.Size != s.window.Area.Max {
		s.sinceResize, s.window = 0, ui.SpaceOf(in.Size)
	}
	s.Elapsed, s.Settled, s.Away = in.Elapsed, s.sinceResize > 300*time.Millisecond, in.Unfocused || in.Minimized
	padEvents, unplugged := s.Pads.Update(in.Pads, in.Elapsed, s.Away)
	s.Lost = in.LostFocus || in.Minimized || unplugged
	s.audio.Clear()
	s.copied = ""
	s.arrange()
	pressed := slices.ContainsFunc(in.Events, func(e input.Event) bool { return e.Kind == input.Press })
	s.PadInHand = s.Pads.InUse() && (len(padEvents) > 0 || s.PadInHand && !pressed)
	for _, events := range [...][]input.Event{in.Events, padEvents} {
		for _, e := range events {
			s.handle(e)
		}
	}

	s.Span, s.Altered = play.Span{Time: in.Elapsed}, false
	if s.xray != nil {
		s.Span.Time, s.Span.Ticks, s.Altered = s.xray.Time(in.Elapsed)
	}
	showing := s.advance(in.Report)
	s.notices.age(in.Elapsed)

	s.audio.Music = games.Cue{}
	if showing.Game != nil && showing.Activity != Menu {
		s.audio.Music, s.audio.MusicStarts = showing.Game.Music(), showing.Game.MusicStarts()
	}
	if showing.Activity == Paused || s.frozen() || in.Minimized {
		s.audio.Music.Volume = 0 // it keeps its place
	}
	stirred := len(in.Events)+len(padEvents) > 0 || !s.Settled
	s.out = Output{Audio: s.audio, Copied: s.copied,
		Quit:           s.Top() == nil,
		Still:          s.Top() != nil && s.resting(showing, stirred),
		HideCursor:     showing.HideCursor && s.xray == nil && s.pointerOverGame(),
		CapturePointer: s.capturesPointer(showing),
		FollowPointer:  showing.FollowPointer && s.xray == nil,
		KeepAwake:      showing.Activity == Contest && !s.frozen() && !in.Minimized}
	return &s.out
}

// advance updates the top scene, and takes the sounds and ticks of its game.
func (s *Stack) advance(frame loop.Report) Showing {
	game := s.showing().Game
	if s.Top() != nil {
		s.Make(s.Top().Update(&s.Context))
	}
	ticks := 0
	if game != nil {
		s.audio.Add(game.Audio.Tones, game.Audio.Cues)
		game.Audio.Clear()
		ticks, game.Ticks = game.Ticks, 0
	}
	s.Meter.Observe(frame, ticks)
	s.arrange()
	return s.showing()
}

func (s *Stack) handle(e input.Event) {
	if e.Kind == input.Move {
		s.Pointer = e
	}
	pressed := func(key input.Key) bool { return e.Kind == input.Press && e.Key == key }
	switch {
	case s.Top() == nil:
	case pressed(input.KeyF3):
		s.showMeter = !s.showMeter
	case pressed(input.KeyF2) && s.showing().Activity != Menu:
		s.setXRay(s.xray == nil)
	case s.xray != nil && s.xray.Take(e, s.window):
	default:
		s.Make(s.Top().Handle(&s.Context, e))
	}
}

func (s *Stack) setXRay(open bool) {
	s.xray, s.XRay = nil, open
	if open {
		s.xray = xray.New(s.layout, image.Pt(int(s.Pointer.X), int(s.Pointer.Y)))
	}
	s.arrange()
}

// Overlays is how the x-ray and the meter are set, in a form that can be stored.
type Overlays struct {
	Meter bool
	XRay  *xray.Settings // nil while it is closed
}

// Overlays returns how they are set now.
func (s *Stack) Overlays() Overlays {
	o := Overlays{Meter: s.showMeter}
	if s.xray != nil {
		o.XRay = s.xray.Settings()
	}
	return o
}

// SetOverlays sets them as they once were.
func (s *Stack) SetOverlays(o Overlays) {
	s.showMeter = o.Meter
	s.setXRay(o.XRay != nil)
	if o.XRay != nil {
		s.xray.Set(o.XRay)
	}
}

func (s *Stack) frozen() bool { return s.xray != nil && s.xray.Frozen() }

func (s *Stack) showing() Showing {
	if s.Top() == nil {
		return Showing{}
	}
	return s.Top().Showing(&s.Context)
}

// arrange shares the window out between the x-ray, the scene and its game.
func (s *Stack) arrange() {
	s.Space = s.window
	if s.xray != nil {
		s.Space = s.window.Within(xray.Viewport(s.window))
	}
	if showing := s.showing(); showing.Game != nil {
		s.View = showing.Game.Spec.Fit(cmp.Or(showing.Area, s.Space.Area))
	}
}

// capturesPointer is false for a replay, a preview and a paused game.
func (s *Stack) capturesPointer(showing Showing) bool {
	game := showing.Game
	return game != nil && game.Player == nil && game.CapturesPointer() && showing.Activity >= Playing && s.xray == nil
}

func (s *Stack) pointerOverGame() bool {
	_, _, inside := s.View.Units(s.Pointer.X, s.Pointer.Y)
	return inside
}
