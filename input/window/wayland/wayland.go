//go:build linux && wayland

// Package wayland asks a compositor what GLFW does not: when it is time to draw, when each
// frame was shown, and whether there is a keyboard. Package window uses it; a game does not.
package wayland

/*
#cgo pkg-config: wayland-client
#include "surface.h"
*/
import "C"

import (
	"os"
	"time"
	"unsafe"
)

// Probe looks at the compositor's seat, before GLFW does. If it cannot, it assumes that there is one.
func Probe() (hasSeat, hasKeymap bool) {
	var seat, keymap C.int
	handedOver := os.Getenv("WAYLAND_SOCKET") != "" // such a socket can be used only once
	if handedOver || C.probe(&seat, &keymap) == 0 {
		return true, false
	}
	return seat != 0, keymap != 0
}

// A Surface is a window's.
type Surface struct{ c *C.Surface }

// Watch takes a wl_display and a wl_surface.
func Watch(display, surface unsafe.Pointer) Surface {
	return Surface{C.watchSurface((*C.struct_wl_display)(display), (*C.struct_wl_surface)(surface))}
}

// HasKeyboard reports whether the seat has one now.
func (s Surface) HasKeyboard() bool {
	C.wl_display_dispatch_queue_pending(s.c.display, s.c.queue)
	return s.c.hasKeyboard != 0
}

// RequestCallback asks for a signal when it is time to draw the frame after the next swap.
func (s Surface) RequestCallback() { C.askForCallback(s.c) }

// WaitForCallback reports whether that came in time.
func (s Surface) WaitForCallback(timeout time.Duration) bool {
	for end := time.Now().Add(timeout); s.c.called == 0 && time.Now().Before(end); {
		C.readEvents(s.c, C.int(time.Until(end).Milliseconds()+1))
	}
	return s.c.called != 0
}

// A Feedback is what became of a frame.
type Feedback struct {
	Tag       time.Duration // as it was given to RequestFeedback
	Discarded bool          // a later frame took its place, and nobody saw it
	Ago       time.Duration // how long ago it was shown
	Period    time.Duration // the output's, or 0 if that is not known
}

// RequestFeedback asks what becomes of the next swap's frame. A compositor without wp_presentation never tells.
func (s Surface) RequestFeedback(tag time.Duration) { C.askForFate(s.c, C.int64_t(tag)) }

// NextFeedback returns the oldest answer that has not been taken, if there is one. It does not wait.
func (s Surface) NextFeedback() (Feedback, bool) {
	if s.c.taken == s.c.told {
		C.readEvents(s.c, 0)
	}
	if s.c.taken == s.c.told {
		return Feedback{}, false
	}
	f := s.c.fates[s.c.taken%C.MOST_FATES]
	s.c.taken++
	ago := time.Duration(C.clockOf(s.c) - f.at)
	return Feedback{time.Duration(f.tag), f.discarded != 0, ago, time.Duration(f.period)}, true
}
