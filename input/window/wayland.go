//go:build linux && wayland

package window

import (
	"time"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"

	protocol "github.com/fillrect/fillrect/input/window/wayland"
)

// On Wayland, a swap that waits for the refresh blocks for as long as the window is
// hidden. So the swap never waits, and we wait for the frame callback with a timeout.
const wayland = true

// probeSeat is needed because GLFW crashes without a seat, and asked for a key's name without a keymap.
func probeSeat() (hasSeat, hasKeymap bool) { return protocol.Probe() }

type frameCallbacks struct{ protocol.Surface }

func (w *Window) newVblankSignal() vblankSignal {
	s := protocol.Watch(unsafe.Pointer(glfw.GetWaylandDisplay()), unsafe.Pointer(w.glfw.GetWaylandWindow()))
	s.RequestCallback()
	w.hasKeyboard, w.feedback.request = s.HasKeyboard, s.RequestFeedback
	w.feedback.next = func() (presentation, bool) {
		f, ok := s.NextFeedback()
		return presentation{
			inputTime: f.Tag, presentTime: w.Now() - f.Ago, period: f.Period, isDiscarded: f.Discarded,
		}, ok
	}
	return frameCallbacks{s}
}

func (f frameCallbacks) Wait(timeout time.Duration) bool {
	arrived := f.WaitForCallback(timeout)
	if arrived {
		f.RequestCallback()
	}
	return arrived
}

func (frameCallbacks) Name() string   { return "frame callback" }
func (frameCallbacks) Follow(uintptr) {}
func (frameCallbacks) Stop()          {} // the connection is about to close

func (*Window) swapCounters() func() (int64, time.Duration, bool) { return nil }

func offersVsync() bool { return false }

func (*Window) managedFullscreen() bool { return false }

func (*Window) toggleManagedFullscreen() {}

func (*Window) awaitFullscreenState() {}

// isKeyDown trusts the events: a compositor that grabs the keyboard takes the focus too.
func isKeyDown(int) bool { return true }

func resetScreensaver() {}

// declineFocus does nothing, since the compositor alone decides.
func (*Window) declineFocus() {}
