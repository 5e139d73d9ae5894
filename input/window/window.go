// Package window opens the window and listens to the keyboard, mouse and
// gamepads. It is the only package that calls GLFW.
//
// Input is gathered by callbacks. Asking once a frame which keys are down would
// miss a tap that began and ended between two frames.
//
// All calls must come from the main goroutine.
package window

import (
	"errors"
	"fmt"
	"image"
	"io"
	"log"
	"runtime"
	"strings"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/input/window/internal/system"
)

// macOS lets only the main thread touch a window, and a GL context belongs to
// one thread anywhere. Locking in init keeps the main goroutine on that thread.
func init() { runtime.LockOSThread() }

// Config says what window to open.
type Config struct {
	Title      string
	Size       image.Point // the size in window points; zero picks a comfortable multiple of Shape
	Shape      image.Point
	Fullscreen bool
	Hidden     bool // the window is never shown, and its pixels are only read back
	Icon       image.Image
	Place      image.Rectangle // a result of Window.Place, which is used only if Size is zero
	Maximized  bool            // like Place, this is used only if Size is zero
	DepthBits  int             // the size of the depth buffer, for a 3D renderer
	Unfocused  bool            // the window asks not to take the focus as it opens
}

// A Window has an OpenGL 4.1 core context, which is current.
type Window struct {
	glfw      *glfw.Window
	events    []input.Event
	pads      []input.Pad
	joysticks [glfw.JoystickLast + 1]joystick
	halfAxes  map[string][]halfAxis // the mapping fields that GLFW cannot read, by model

	// Callbacks keep these up to date, because asking GLFW allocates.
	points, pixels       image.Point
	pointer              [2]float64
	hasJustEntered       bool // the pointer has come into the window, and has not been reported there yet
	pointerOutside       bool // true while the pointer is outside the window
	minimized, exposed   bool
	unfocused, lostFocus bool
	missed               input.Event // the pointer's latest event while the window was unfocused
	refocused            bool        // the focus has just come back, so the next click is dropped
	refocusedAt          time.Duration
	rate                 int
	rateKnown            bool

	heldKeys      []heldKey
	keysCheckedAt time.Duration

	hasKeymap   bool
	hasKeyboard func() bool // nil where there always is one

	waiter                       waiter
	feedback                     feedback
	polledAt                     time.Duration
	unsynced                     bool // the driver has no vsync
	vsync                        bool // the player wants vsync
	interval                     bool // the driver has been told to wait for the refresh
	cursorMode                   int
	hidesCursor, capturesPointer bool
	following                    bool
	screensaverResetAt           time.Duration

	fullscreen     bool
	resized        bool            // its size has changed since fullscreen began
	maximized      bool            // it is maximised, or was before it was made fullscreen
	windowed       image.Rectangle // the bounds to return to from fullscreen or from being maximised
	settledAt      time.Duration   // the window manager may move the window until this time
	areBoundsStale bool
	requestedSize  image.Point   // the size that the window is opening or returning at, until it has settled
	returnedAt     time.Duration // the window may be on its way back from fullscreen until this time
}

// CheckGoroutine returns an error unless it is called from the main goroutine.
func CheckGoroutine() error {
	var trace [16]byte
	runtime.Stack(trace[:], false)
	if !strings.HasPrefix(string(trace[:]), "goroutine 1 ") {
		return errors.New("a window must be run from the main goroutine: " +
			"call this from main, not after go or in a test")
	}
	return nil
}

// Open opens the window, with vsync on. There can be only one at a time.
func Open(config Config) (*Window, error) {
	defer log.SetOutput(silenceLog())
	hasSeat, hasKeymap := probeSeat()
	if !hasSeat {
		return nil, errors.New("the Wayland compositor has no seat, which is its name for a set of input devices; " +
			"give it one, or run the X11 build")
	}
	if !start() {
		return nil, errors.New("there is no display to open a window on; " +
			"run this from a desktop (is DISPLAY right?), or under xvfb-run")
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True) // macOS insists
	glfw.WindowHint(glfw.DepthBits, config.DepthBits)        // in 2D, drawing order decides what is on top
	glfw.WindowHint(glfw.StencilBits, 0)
	if runtime.GOOS == "linux" { // elsewhere a fullscreen window would hide the one switched to
		glfw.WindowHint(glfw.AutoIconify, glfw.False)
	}
	glfw.WindowHint(glfw.Visible, glfw.False)
	if config.Unfocused {
		glfw.WindowHint(glfw.FocusOnShow, glfw.False)
	}
	glfw.WindowHintString(glfw.X11ClassName, "fillrect")
	glfw.WindowHintString(glfw.X11InstanceName, "fillrect")

	handle, err := create(computeInitialBounds(config, workAreas(), 0).Size(), config.Title)
	if err != nil {
		glfw.Terminate()
		return nil, fmt.Errorf("cannot open an OpenGL 4.1 window (%w); update the graphics driver, or use Mesa's "+
			"software one: on Linux set LIBGL_ALWAYS_SOFTWARE=1, and on Windows put its DLLs beside the program", err)
	}
	w := &Window{glfw: handle, hasKeymap: hasKeymap, cursorMode: glfw.CursorNormal}
	system.UseSRGB(w.nativeHandle())
	w.setCallbacks()
	handle.MakeContextCurrent()
	w.SetVsync(true)
	w.unsynced = !offersVsync()
	w.waiter = waiter{now: w.Now, sleep: w.Sleep, counters: w.swapCounters()}
	if !config.Hidden {
		w.showWindow(config)
		w.waiter.signal = w.newVblankSignal()
	}
	return w, nil
}

// create turns each way in which CreateWindow can fail into an error.
func create(size image.Point, title string) (handle *glfw.Window, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	handle, err = glfw.CreateWindow(size.X, size.Y, title, nil, nil)
	if handle == nil && err == nil {
		err = errors.New("the window system refused")
	}
	return handle, err
}

// start reports whether GLFW found a display. Without one Init returns nil all
// the same, and the next call panics.
func start() (ok bool) {
	defer func() { ok = recover() == nil && ok }()
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False) // or relative paths would lead into the bundle
	if glfw.Init() != nil {
		return false
	}
	glfw.DefaultWindowHints()
	return true
}

// Close closes the window.
func (w *Window) Close() {
	if w.waiter.signal != nil {
		w.waiter.signal.Stop()
		w.waiter.signal = nil
	}
	glfw.Terminate()
}

// Closing reports whether the player has asked to close the window.
func (w *Window) Closing() bool { return w.glfw.ShouldClose() }

// Size returns the size of the framebuffer in device pixels.
func (w *Window) Size() image.Point { return w.pixels }

// Minimized reports whether there is nothing to draw on.
func (w *Window) Minimized() bool { return w.minimized || w.pixels.X == 0 || w.pixels.Y == 0 }

// SetVsync says whether Swap should wait for the refresh. Drivers may ignore it.
func (w *Window) SetVsync(on bool) {
	w.vsync = on
	w.setInterval(on)
}

func (w *Window) setInterval(on bool) {
	w.interval = on
	if on && !wayland {
		glfw.SwapInterval(1)
	} else {
		glfw.SwapInterval(0)
	}
}

// HideCursor hides or shows the mouse cursor over the window.
func (w *Window) HideCursor(hide bool) {
	w.hidesCursor = hide
	w.updateCursorMode()
}

// CapturePointer switches relative mouse mode. The cursor is then hidden and cannot leave the
// window, and Motion events replace Move events. It is released while the window lacks the focus.
func (w *Window) CapturePointer(on bool) {
	w.capturesPointer = on
	w.updateCursorMode()
}

func (w *Window) updateCursorMode() {
	mode := glfw.CursorNormal
	if w.capturesPointer && !w.unfocused && !w.minimized {
		mode = glfw.CursorDisabled
	} else if w.hidesCursor {
		mode = glfw.CursorHidden
	}
	if mode == w.cursorMode {
		return
	}
	w.cursorMode = mode
	w.glfw.SetInputMode(glfw.CursorMode, mode)
	if mode == glfw.CursorDisabled {
		if glfw.RawMouseMotionSupported() { // which leaves out the desktop's acceleration
			w.glfw.SetInputMode(glfw.RawMouseMotion, glfw.True)
		}
		w.pointer[0], w.pointer[1] = w.glfw.GetCursorPos()
	}
}

// SetClipboard copies a text, for other programs to paste.
func (w *Window) SetClipboard(text string) { w.glfw.SetClipboardString(text) }

// Now returns the time since Open. Go's own clock is too coarse on Windows.
func (w *Window) Now() time.Duration { return time.Duration(glfw.GetTime() * float64(time.Second)) }

// Sleep pauses for as near to d as the system allows.
func (w *Window) Sleep(d time.Duration) { system.Sleep(d) }

// KeepAwake holds off the screensaver, for as long as it is called every frame.
func (w *Window) KeepAwake() {
	if now := w.Now(); now-w.screensaverResetAt > 500*time.Millisecond {
		w.screensaverResetAt = now
		resetScreensaver()
	}
}

// silenceLog returns where the log went before. go-gl logs some failures instead of returning them.
func silenceLog() io.Writer {
	before := log.Writer()
	log.SetOutput(io.Discard)
	return before
}
