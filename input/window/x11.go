//go:build linux && !wayland

package window

/*
#cgo LDFLAGS: -lX11
#include <stdint.h>
#include <time.h>
#include <X11/Xatom.h>
#include <X11/Xlib.h>

typedef struct { int64_t shown, ago; int ok; } Counters;

// The time of a refresh is in microseconds, on Linux of the monotonic clock.
static Counters readCounters(void *getSyncValues, void *display, XID drawable) {
	int64_t time, refreshes, swaps;
	struct timespec now;
	Bool (*get)(Display *, XID, int64_t *, int64_t *, int64_t *) = getSyncValues;
	int ok = get(display, drawable, &time, &refreshes, &swaps);
	clock_gettime(CLOCK_MONOTONIC, &now);
	return ok ? (Counters){swaps, now.tv_sec * 1000000LL + now.tv_nsec / 1000 - time, 1} : (Counters){0};
}

static int isFullscreen(void *display, Window window) {
	Atom type, *states = NULL, fullscreen = XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False);
	unsigned long count = 0, rest;
	int format, found = 0;
	XGetWindowProperty(display, window, XInternAtom(display, "_NET_WM_STATE", False), 0, 64, False, XA_ATOM,
		&type, &format, &count, &rest, (unsigned char **)&states);
	for (unsigned long i = 0; states && i < count; i++) found |= states[i] == fullscreen;
	if (states) XFree(states);
	return found;
}

static void leaveFullscreen(void *display, Window window) {
	XEvent e = {.xclient = {.type = ClientMessage, .window = window, .format = 32}};
	e.xclient.message_type = XInternAtom(display, "_NET_WM_STATE", False);
	e.xclient.data.l[1] = XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False); // l[0] is 0, for "remove"
	e.xclient.data.l[3] = 1; // from an application
	long toTheManager = SubstructureNotifyMask | SubstructureRedirectMask;
	XSendEvent(display, DefaultRootWindow((Display *)display), False, toTheManager, &e);
}

// A time of 0 for the user's last action asks the window manager not to give the focus.
static void declineFocus(void *display, Window window) {
	long never = 0;
	XChangeProperty(display, window, XInternAtom(display, "_NET_WM_USER_TIME", False), XA_CARDINAL, 32,
		PropModeReplace, (unsigned char *)&never, 1);
}

typedef struct { char bits[32]; } Keymap;

static Keymap queryKeymap(void *display) {
	Keymap keymap;
	XQueryKeymap(display, keymap.bits);
	return keymap;
}

static int hasWindowManager(void *display) {
	XWindowAttributes root;
	XGetWindowAttributes(display, DefaultRootWindow((Display *)display), &root);
	return (root.all_event_masks & SubstructureRedirectMask) != 0;
}

static void nudge(void *display) { XResetScreenSaver(display); }
*/
import "C"

import (
	"slices"
	"time"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

const wayland = false

func (*Window) newVblankSignal() vblankSignal { return nil }

func display() unsafe.Pointer { return unsafe.Pointer(glfw.GetX11Display()) }

// swapCounters returns a way to read them, or nil if the driver has none.
func (w *Window) swapCounters() func() (shown int64, ago time.Duration, ok bool) {
	if !glfw.ExtensionSupported("GLX_OML_sync_control") {
		return nil
	}
	read, server, drawable := glfw.GetProcAddress("glXGetSyncValuesOML"), display(), C.XID(w.glfw.GetGLXWindow())
	if read == nil {
		return nil
	}
	return func() (int64, time.Duration, bool) {
		counters := C.readCounters(read, server, drawable)
		return int64(counters.shown), time.Duration(counters.ago) * time.Microsecond, counters.ok != 0
	}
}

// managedFullscreen reports whether the window manager has the window fullscreen,
// which GLFW knows only if it asked for that itself.
func (w *Window) managedFullscreen() bool {
	return C.isFullscreen(display(), C.Window(w.glfw.GetX11Window())) != 0
}

func (w *Window) toggleManagedFullscreen() {
	C.leaveFullscreen(display(), C.Window(w.glfw.GetX11Window()))
}

// awaitFullscreenState waits until the window manager has obeyed the latest request. Until then its
// state is stale, and on a busy machine the next toggle would take that for a change by the user.
func (w *Window) awaitFullscreenState() {
	const timeout = 2 * time.Second
	if C.hasWindowManager(display()) == 0 {
		return
	}
	for deadline := w.Now() + timeout; w.managedFullscreen() != w.fullscreen && w.Now() < deadline; {
		w.Sleep(time.Millisecond)
	}
}

// isKeyDown asks the X server, which knows of a release that a keyboard grab has diverted.
func isKeyDown(scancode int) bool {
	return C.queryKeymap(display()).bits[scancode/8]>>(scancode%8)&1 == 1
}

func (w *Window) declineFocus() { C.declineFocus(display(), C.Window(w.glfw.GetX11Window())) }

func resetScreensaver() { C.nudge(display()) }

func probeSeat() (hasSeat, hasKeymap bool) { return true, true }

// offersVsync is false of Mesa's software renderer, as in a virtual machine.
func offersVsync() bool {
	return slices.ContainsFunc([]string{"GLX_EXT_swap_control", "GLX_MESA_swap_control", "GLX_SGI_swap_control"},
		glfw.ExtensionSupported)
}
