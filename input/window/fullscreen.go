package window

import (
	"image"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// On macOS we use the system's own fullscreen, because GLFW's would change the mode
// of a Retina display.
const systemFullscreen = runtime.GOOS == "darwin"

// Fullscreen reports whether the window fills a monitor.
func (w *Window) Fullscreen() bool { return w.fullscreen }

// ToggleFullscreen enters fullscreen, or leaves it, whoever began it.
func (w *Window) ToggleFullscreen() {
	w.syncFullscreenState()
	if !w.fullscreen && w.Now() >= w.returnedAt && w.managedFullscreen() {
		w.toggleManagedFullscreen()
		w.awaitFullscreenState()
		w.returnedAt = w.Now() + settleTime
	} else {
		w.SetFullscreen(!w.fullscreen)
	}
}

// SetFullscreen fills the monitor that holds most of the window, without
// changing its mode, or puts the window back where it was.
func (w *Window) SetFullscreen(on bool) {
	switch {
	case on && !w.fullscreen:
		w.windowed, w.maximized = w.Place(), w.Maximized()
		w.enterFullscreen()
	case w.fullscreen && !on:
		w.leaveFullscreen()
	}
}

func (w *Window) enterFullscreen() {
	monitor, mode := w.monitor()
	if monitor == nil {
		return
	}
	w.fullscreen, w.resized = true, false
	if systemFullscreen {
		w.toggleManagedFullscreen()
	} else {
		w.glfw.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
		w.awaitFullscreenState()
	}
	w.markMoved()
	w.SetVsync(w.vsync) // some drivers forget it
}

func (w *Window) leaveFullscreen() {
	old := w.windowed
	w.fullscreen, w.returnedAt = false, w.Now()+settleTime
	if systemFullscreen {
		w.toggleManagedFullscreen()
		return
	}
	w.requestedSize = old.Size()
	w.glfw.SetMonitor(nil, old.Min.X, old.Min.Y, old.Dx(), old.Dy(), glfw.DontCare)
	w.awaitFullscreenState()
	w.markMoved()
	w.returnedAt = w.settledAt
	if w.maximized {
		w.glfw.Maximize()
	}
	w.SetVsync(w.vsync)
}

// syncFullscreenState notices that the window manager has ended our fullscreen, or that
// the green button on macOS has begun or ended one.
func (w *Window) syncFullscreenState() {
	if systemFullscreen {
		w.fullscreen = w.managedFullscreen()
		return
	}
	onX11 := runtime.GOOS == "linux" && !wayland
	if !onX11 || !w.fullscreen || !w.resized || w.managedFullscreen() {
		return
	}
	// With no window manager at all, the window still fills the monitor.
	if _, mode := w.monitor(); mode != nil && w.points != image.Pt(mode.Width, mode.Height) {
		w.leaveFullscreen()
	}
}
