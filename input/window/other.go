//go:build !linux

package window

import (
	"time"

	"github.com/fillrect/fillrect/input/window/internal/system"
)

const wayland = false

func (*Window) newVblankSignal() vblankSignal {
	if p := system.NewVblankSignal(); p != nil {
		return p
	}
	return nil
}

func (*Window) swapCounters() func() (int64, time.Duration, bool) { return nil }

func (w *Window) managedFullscreen() bool { return system.Fullscreen(w.nativeHandle()) }

func (w *Window) toggleManagedFullscreen() { system.ToggleFullscreen(w.nativeHandle()) }

func (*Window) awaitFullscreenState() {}

// isKeyDown trusts the events, since only X11 has keyboard grabs.
func isKeyDown(int) bool { return true }

func resetScreensaver() { system.ResetScreensaver() }

// declineFocus has nothing to add to the hint that GLFW was given.
func (*Window) declineFocus() {}

func probeSeat() (hasSeat, hasKeymap bool) { return true, true }

func offersVsync() bool { return true }
