//go:build linux && wayland

package main

/*
#cgo pkg-config: wayland-client
#include <wayland-client.h>

// calledAt has the time of each frame's callback, in milliseconds.
enum { MOST_FRAMES = 1 << 20 };
uint32_t calledAt[MOST_FRAMES];

static void onCallback(void *at, struct wl_callback *callback, uint32_t time) {
	*(uint32_t *)at = time;
	wl_callback_destroy(callback);
}

static void noteCallback(void *surface, int frame) {
	static const struct wl_callback_listener listener = {onCallback};
	wl_callback_add_listener(wl_surface_frame(surface), &listener, &calledAt[frame % MOST_FRAMES]);
}
*/
import "C"

import (
	"time"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/sys/unix"

	"github.com/fillrect/fillrect/input/window/wayland"
)

// A watcher asks the compositor what becomes of each frame, apart from any loop's own asking.
type watcher struct {
	handle   unsafe.Pointer
	surface  wayland.Surface
	answered bool
}

func (w *watcher) begin() {
	w.handle = unsafe.Pointer(glfw.GetCurrentContext().GetWaylandWindow())
	w.surface = wayland.Watch(unsafe.Pointer(glfw.GetWaylandDisplay()), w.handle)
}

func (w *watcher) watch(number int) {
	w.surface.RequestFeedback(time.Duration(number))
	C.noteCallback(w.handle, C.int(number))
}

func (w *watcher) collect(frames []frame) {
	for fate, ok := w.surface.NextFeedback(); ok; fate, ok = w.surface.NextFeedback() {
		if !fate.Discarded {
			frames[fate.Tag].shown, w.answered = now()-fate.Ago, true
		}
	}
}

// estimate is for sway 1.7, which never answers for an output that has no screen. It calls back
// as soon as it has painted. Of the frames that are called back together, only the last was shown.
func (w *watcher) estimate(frames []frame, _ time.Duration) {
	if w.answered {
		return
	}
	var clock unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_MONOTONIC, &clock) // which every Linux has
	for n := range frames {
		if at := C.calledAt[n]; at != 0 && at != C.calledAt[n+1] {
			const cutOff = time.Millisecond / 2 // on average, by counting in whole milliseconds
			ago := time.Duration(C.uint32_t(clock.Nano()/1e6)-at)*time.Millisecond + time.Duration(clock.Nano()%1e6)
			frames[n].shown = now() - ago + cutOff
		}
	}
}
