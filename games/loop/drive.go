//go:build cgo

package loop

import (
	"slices"

	"github.com/fillrect/fillrect/gfx/opengl"
	"github.com/fillrect/fillrect/input"
)

// A Program is anything that can take a frame's input and draw.
type Program interface {
	// Update is called once a frame, and now and then while none is being drawn.
	Update(frame Report) Wishes
	// Draw renders the frame. An error ends the loop.
	Draw(renderer *opengl.Renderer) error
}

// Wishes are a Program's requests to the loop and the window.
type Wishes struct {
	Quit             bool
	Pacing           Pacing
	Still            bool // the loop may idle, since the frame on the display is still right
	ToggleFullscreen bool
	HideCursor       bool
	CapturePointer   bool // report relative motion only
	FollowPointer    bool // outside the window too
	KeepAwake        bool // hold off the screensaver
}

// Drive is the frame loop. It runs until the window is closed or the program quits.
func (s *Screen) Drive(p Program) error {
	defer s.Window.CapturePointer(false)
	for isIdle := false; !s.Window.Closing(); {
		// Sleep until the frame is due, and read the input.
		var frame Report
		if isIdle {
			frame = s.waitForInput()
		} else {
			frame = s.Next()
		}
		togglesFullscreen := false
		frame.Events = slices.DeleteFunc(frame.Events, func(e input.Event) bool {
			togglesFullscreen = togglesFullscreen != (e.Key == input.KeyF11 && e.Kind == input.Press)
			return e.Key == input.KeyF11
		})

		// Run the ticks.
		wishes := p.Update(frame)
		if wishes.Quit {
			return nil
		}
		// Toggling may poll for events, so it waits until this frame's have been used.
		wishes.ToggleFullscreen = wishes.ToggleFullscreen != togglesFullscreen
		s.applyWishes(wishes)

		// Draw, and present.
		isExposed := s.Window.Exposed()
		if isIdle = frame.Minimized || wishes.Still && !isExposed; isIdle {
			continue
		}
		if err := p.Draw(s.Renderer); err != nil {
			return err
		}
		s.Show()
	}
	return nil
}

func (s *Screen) applyWishes(wishes Wishes) {
	s.SetPacing(wishes.Pacing)
	s.Window.HideCursor(wishes.HideCursor)
	s.Window.CapturePointer(wishes.CapturePointer)
	s.Window.FollowPointer(wishes.FollowPointer)
	if wishes.KeepAwake {
		s.Window.KeepAwake()
	}
	if wishes.ToggleFullscreen {
		s.Window.ToggleFullscreen()
	}
}
