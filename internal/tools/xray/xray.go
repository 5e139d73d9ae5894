// Package xray shows how a frame is made. It works from outside: it reads and
// rewrites the list of quads that a game has drawn, and the game and the renderer
// know nothing of it.
package xray

import (
	"image"
	"math"
	"strings"
	"time"

	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/tools/keys"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

// An XRay is the open x-ray. While it is closed there is none.
type XRay struct {
	layout keys.Layout

	on        [switches]bool
	slowness  int // time passes at a quarter of the speed for each
	ticks     int // single steps asked for and not yet taken
	frames    int
	shown     int // quads that the scrubber lets through; -1 for all
	dragging  bool
	scroll    int  // rows of the strip
	pastLayer bool // the texture view has been stepped on from the layer under the pointer

	space       ui.Space
	pointed     image.Point // the last device pixel pointed at in the game
	pointer     image.Point // the same in the frame's own pixels, which in pixel art are larger
	ux, uy      float64     // the pointer in the panel's units
	quads       []quad      // the quads of the latest frame
	seen        frameReport // what was found out about that frame
	textureCopy imageCopy
	layerCopies [2]imageCopy
	scratch     gfx.Canvas
	drawTime    time.Duration // a running average of how long the frame takes to draw
}

// The switches and buttons, in the order of their keys.
const (
	freeze = iota
	stepTick
	stepFrame
	slow
	outlines
	heat
	ghosts
	texture
	drawCalls
	merging
	interpolation
	antialiasing
	batching
	switches
)

var (
	switchKeys = [switches]input.Key{'1', '2', '3', '4', '5', '6', '7', '8', '=', '\\', '9', '0', '-'}
	names      = [switches]string{
		"Freeze", "Step a tick", "Step a frame", "Slow motion",
		"Outlines", "Overdraw", "Tick ghosts", "Texture", "Draw calls", "Merging",
		"Interpolation", "Antialiasing", "Batching",
	}
)

// New opens the x-ray, frozen, so that no point is lost while it is being read.
func New(layout keys.Layout, pointer image.Point) *XRay {
	x := &XRay{layout: layout, shown: -1, pointed: pointer}
	for _, s := range []int{freeze, outlines, merging, interpolation, antialiasing, batching} {
		x.on[s] = true
	}
	return x
}

// Settings is what has been set in an x-ray, in a form that can be stored.
type Settings struct {
	On              [switches]bool
	Slowness, Shown int
	Pointer         image.Point
}

// Settings returns what has been set.
func (x *XRay) Settings() *Settings { return &Settings{x.on, x.slowness, x.shown, x.pointed} }

// Set brings settings back.
func (x *XRay) Set(s *Settings) {
	x.on, x.slowness, x.shown, x.pointed = s.On, s.Slowness, s.Shown, s.Pointer
}

// Viewport returns the part of the window that the panels leave for the game.
func Viewport(s ui.Space) image.Rectangle {
	return image.Rect(0, 0, max(int((s.W-panelWidth)*s.Scale), 0), max(int((s.H-stripHeight)*s.Scale), 0))
}

// Take acts on an event and reports whether it was meant for the x-ray.
func (x *XRay) Take(e input.Event, s ui.Space) bool {
	x.space = s
	switch {
	case e.Kind == input.Move:
		x.ux, x.uy = e.X/s.Scale-(s.W-panelWidth), e.Y/s.Scale
		if x.dragging {
			x.scrubTo(x.ux)
		} else if at := image.Pt(int(e.X), int(e.Y)); at.In(Viewport(s)) {
			x.pointed = at
		}
		return x.on[freeze] || x.ux >= 0 || x.dragging
	case e.Kind == input.Release && e.Key == input.MouseLeft:
		x.dragging = false
	case e.Kind == input.Press && e.Key == input.MouseLeft:
		x.dragging = x.ux >= 0 && x.uy >= scrubY-6 && x.uy < scrubY+8
		if x.dragging {
			x.scrubTo(x.ux)
		}
		x.press(switchAt(x.ux, x.uy))
		return x.on[freeze] || x.ux >= 0
	case e.Kind == input.Scroll && x.on[freeze]:
		x.scrollBy(e.Y)
		return true
	case e.Kind == input.Type: // the keys below would type in the game
		return x.on[freeze] || strings.ContainsRune(`1234567890-=[]\`, e.Rune)
	case e.Kind == input.Press || e.Kind == input.Repeat:
		return x.key(e)
	}
	return false
}

func (x *XRay) key(e input.Event) bool {
	for s, key := range switchKeys {
		if e.Key == key {
			if e.Kind == input.Press || s == stepTick || s == stepFrame {
				x.press(s)
			}
			return true
		}
	}
	switch {
	case e.Key == '[' && x.shown < 0:
		x.shown = max(len(x.quads)-1, 0)
	case e.Key == '[':
		x.shown = max(x.shown-1, 0)
	case e.Key == ']' && (x.shown < 0 || x.shown >= len(x.quads)-1):
		x.shown = -1
	case e.Key == ']':
		x.shown++
	default:
		return false
	}
	return true
}

func (x *XRay) press(s int) {
	switch s {
	case -1:
	case stepTick:
		x.on[freeze], x.ticks = true, x.ticks+1
	case stepFrame:
		x.on[freeze], x.frames = true, x.frames+1
	case slow:
		x.slowness = (x.slowness + 1) % 3
		x.on[slow] = x.slowness > 0
		x.on[freeze] = false
	case texture:
		x.pastLayer = x.seen.before != nil
		x.on[s] = !x.on[s] || x.pastLayer
	default:
		x.on[s], x.scroll = !x.on[s], 0
	}
}

// scrollBy moves the strip. The history counts its rows from the end.
func (x *XRay) scrollBy(notches float64) {
	rows := int(math.Copysign(math.Ceil(math.Abs(notches)), notches))
	if x.on[drawCalls] {
		rows = -rows
	}
	x.scroll = max(x.scroll+rows, 0)
}

func (x *XRay) scrubTo(ux float64) {
	fraction := (ux - margin) / (panelWidth - 2*margin)
	x.shown = int(max(fraction, 0)*float64(len(x.quads)) + 0.5)
	if x.shown >= len(x.quads) {
		x.shown = -1
	}
}

// scrubbed returns the quads that the scrubber lets through.
func (x *XRay) scrubbed() []quad {
	if x.shown < 0 {
		return x.quads
	}
	return x.quads[:min(x.shown, len(x.quads))]
}

// Frozen reports whether time passes only in single steps.
func (x *XRay) Frozen() bool { return x.on[freeze] }

// Time takes the time that a frame would let pass. It returns the time that
// should, any ticks to run besides, and whether it is slowing or stepping the game.
func (x *XRay) Time(elapsed time.Duration) (passing time.Duration, ticks int, altered bool) {
	passing, ticks = elapsed>>(2*x.slowness), x.ticks
	if x.on[freeze] {
		passing *= time.Duration(x.frames)
	}
	x.ticks, x.frames = 0, 0
	return passing, ticks, ticks > 0 || passing > 0 && (x.on[freeze] || x.on[slow])
}
