//go:build cgo

// Package loop plays a game in a window.
//
//	err := loop.Run(games.Spec{Name: "ball", Width: 480, Height: 270, New: newBall})
//
// Each frame flows one way: window, input, ticks, Draw, quads, GL, and then the
// wait for the display's refresh. [Screen.Drive] is that loop, and it drives any
// [Program]. [Run] gives it the smallest there is, one game and nothing else.
//
// A game needs only [Run]. The rest is for a program with a loop of its own.
package loop

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"os"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/opengl"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/input/window"
)

// Run plays a game until its window is closed, Esc is pressed or it quits. F11
// and Alt+Enter toggle fullscreen. Call it from the main goroutine.
func Run(spec games.Spec) error {
	if err := errors.Join(spec.Check(), window.CheckGoroutine()); err != nil {
		return err
	}
	screen, err := Open(window.Config{Title: spec.Name, Shape: spec.Bounds().Size()})
	if err != nil {
		return err
	}
	defer screen.Window.Close()
	return screen.Drive(&singleGame{stepper: games.NewStepper(spec, rand.Uint64())})
}

type singleGame struct {
	stepper *games.Stepper
	canvas  gfx.Canvas
	size    image.Point
	view    gfx.View
}

func (p *singleGame) Update(frame Report) Wishes {
	s := p.stepper
	p.size, p.view = frame.Size, s.Spec.Fit(image.Rectangle{Max: frame.Size})
	for _, e := range frame.Events {
		if e.Kind == input.Press && e.Key == input.KeyEscape && !s.Spec.KeepEscape {
			return Wishes{Quit: true}
		}
		s.Feed(e, p.view)
	}
	s.Run(s.Due(frame.Elapsed), nil)
	return Wishes{
		Quit:           s.Ended,
		Pacing:         Pacing{LowLatency: true},
		HideCursor:     s.Spec.HideCursor && s.Input.Pointer.Inside,
		CapturePointer: s.CapturesPointer(),
	}
}

func (p *singleGame) Draw(renderer *opengl.Renderer) error {
	p.stepper.Draw(&p.canvas, p.size, p.view, p.stepper.Frame())
	renderer.Draw(p.canvas.List())
	if err := renderer.EffectError(); err != nil {
		fmt.Fprintln(os.Stderr, err) // the game can go on without its effect
	}
	return renderer.ImageError()
}
