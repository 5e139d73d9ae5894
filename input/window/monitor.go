package window

import (
	"cmp"
	"image"
	"math"
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

const settleTime = 250 * time.Millisecond

// computeInitialBounds says where a window opens, given each monitor's work area. The
// bounds are those of the content area, so the title bar above them must fit too.
func computeInitialBounds(config Config, areas []image.Rectangle, titleBar int) image.Rectangle {
	size, area, bounds := config.Size, areas[0], config.Place
	if size == (image.Point{}) && !bounds.Empty() {
		framed, visible := bounds, 0
		framed.Min.Y -= titleBar
		for _, other := range areas {
			visible += countPixels(other.Intersect(framed))
		}
		if visible >= countPixels(framed) {
			return bounds
		}
		area = areas[findLargestOverlap(bounds, areas)]
		size = image.Pt(min(bounds.Dx(), area.Dx()), min(bounds.Dy(), area.Dy()-titleBar))
		bounds.Min = image.Pt(min(bounds.Min.X, area.Max.X-size.X), min(bounds.Min.Y, area.Max.Y-size.Y))
	} else {
		size = cmp.Or(size, computeDefaultSize(config.Shape, area.Size()))
		bounds.Min = area.Min.Add(area.Size().Sub(size).Div(2))
	}
	origin := image.Pt(max(bounds.Min.X, area.Min.X), max(bounds.Min.Y, area.Min.Y+titleBar))
	return image.Rectangle{Min: origin, Max: origin.Add(size)}
}

func countPixels(r image.Rectangle) int { return r.Dx() * r.Dy() }

func (w *Window) showWindow(config Config) {
	titleBar := 0
	if !wayland {
		_, titleBar, _, _ = w.glfw.GetFrameSize()
	}
	bounds := computeInitialBounds(config, workAreas(), titleBar)
	w.windowed, w.areBoundsStale, w.settledAt = bounds, true, w.Now()+settleTime
	if !wayland {
		w.glfw.SetSize(bounds.Dx(), bounds.Dy())
		w.glfw.SetPos(bounds.Min.X, bounds.Min.Y)
		if config.Icon != nil && runtime.GOOS != "darwin" { // there the icon comes from the bundle
			w.glfw.SetIcon([]image.Image{config.Icon})
		}
	}
	if config.Unfocused {
		w.unfocused = true
		w.declineFocus()
	}
	w.glfw.Show()
	w.requestedSize = bounds.Size()
	w.maximized = config.Maximized && config.Size == (image.Point{})
	if w.maximized {
		w.glfw.Maximize()
	}
	if config.Fullscreen {
		w.enterFullscreen()
	}
}

func (w *Window) markMoved() {
	w.rateKnown, w.areBoundsStale, w.settledAt = false, true, w.Now()+settleTime
}

// settle is called once the window has stopped moving.
func (w *Window) settle() {
	w.syncFullscreenState()
	if w.correctDrift() {
		return
	}
	w.windowed, w.maximized, w.areBoundsStale = w.Place(), w.Maximized(), false
	w.unfocused = w.glfw.GetAttrib(glfw.Focused) == glfw.False && w.glfw.GetAttrib(glfw.Visible) == glfw.True
}

// drifted reports whether the window is near the size that it opened or returned at, but not at it.
// Some desktops add a title bar's height to that each time, or take one off.
func (w *Window) drifted() bool {
	const titleBar, borders = 64, 16 // at their largest
	off := w.points.Sub(w.requestedSize)
	return w.requestedSize != image.Point{} && off.Y != 0 && off.In(image.Rect(-borders, -titleBar, borders, titleBar))
}

// correctDrift asks once more for that size, and reports whether it had to.
func (w *Window) correctDrift() bool {
	asked, drifted := w.requestedSize, w.drifted() && !w.fullscreen && !w.Maximized()
	if drifted {
		w.windowed = w.Place()
		w.glfw.SetSize(asked.X, asked.Y)
		w.markMoved()
		w.returnedAt = w.settledAt
	}
	w.requestedSize = image.Point{}
	return drifted
}

// Place returns the window bounds: where it is on the desktop, or where it was before it was
// minimised, maximised or made fullscreen.
func (w *Window) Place() image.Rectangle {
	if w.isAwayFromBounds() || w.Maximized() {
		return w.windowed
	}
	bounds := w.bounds()
	if w.drifted() {
		bounds.Max = bounds.Min.Add(w.requestedSize)
	}
	return bounds
}

// Maximized reports whether the window is maximised, or was before it was minimised
// or made fullscreen.
func (w *Window) Maximized() bool {
	if w.isAwayFromBounds() {
		return w.maximized
	}
	return w.glfw.GetAttrib(glfw.Maximized) == glfw.True
}

func (w *Window) isAwayFromBounds() bool {
	return w.fullscreen || w.minimized || w.Now() < w.returnedAt || w.managedFullscreen()
}

// StatedRate returns the nominal refresh rate: the one that the window's monitor claims, in Hz.
// It may be rounded, wrong or 0.
func (w *Window) StatedRate() int {
	if rate := w.feedback.refreshRate(); rate > 0 {
		return rate
	}
	if !w.rateKnown {
		old := w.rate
		defer func() {
			// Windows may give every monitor the signal of the primary one.
			if w.rate != old && runtime.GOOS == "windows" {
				w.waiter.timeSignal(w.rate)
			}
		}()
		w.rate, w.rateKnown = 0, true
		if monitor, mode := w.monitor(); monitor != nil {
			w.rate = mode.RefreshRate
			if w.waiter.signal != nil {
				w.waiter.signal.Follow(displayID(monitor))
			}
		}
	}
	return w.rate
}

// bounds returns the window's position and size on the desktop, which Wayland keeps secret.
func (w *Window) bounds() image.Rectangle {
	bounds := image.Rectangle{Max: image.Pt(w.glfw.GetSize())}
	if wayland {
		return bounds
	}
	return bounds.Add(image.Pt(w.glfw.GetPos()))
}

// monitor returns the monitor that holds most of the window, if there is any.
func (w *Window) monitor() (*glfw.Monitor, *glfw.VidMode) {
	var monitors []*glfw.Monitor
	var areas []image.Rectangle
	for _, monitor := range glfw.GetMonitors() {
		if mode := monitor.GetVideoMode(); mode != nil {
			monitors = append(monitors, monitor)
			areas = append(areas, image.Rect(0, 0, mode.Width, mode.Height).Add(image.Pt(monitor.GetPos())))
		}
	}
	if len(monitors) == 0 {
		return nil, nil
	}
	best := monitors[findLargestOverlap(w.bounds(), areas)]
	return best, best.GetVideoMode()
}

func findLargestOverlap(window image.Rectangle, areas []image.Rectangle) (best int) {
	maxArea := 0
	for i, area := range areas {
		if shared := countPixels(area.Intersect(window)); shared > maxArea {
			best, maxArea = i, shared
		}
	}
	return best
}

// workAreas returns each monitor's work area, the primary one's first.
func workAreas() (areas []image.Rectangle) {
	for _, monitor := range glfw.GetMonitors() {
		if x, y, w, h := monitor.GetWorkarea(); w > 0 && h > 0 {
			areas = append(areas, image.Rect(x, y, x+w, y+h))
		}
	}
	if areas == nil {
		return []image.Rectangle{image.Rect(0, 0, 1280, 720)}
	}
	return areas
}

// computeDefaultSize enlarges shape to about three quarters of the desktop. It uses a
// whole scale where one fits, so that edges on whole units lie on whole pixels.
func computeDefaultSize(shape, desktop image.Point) image.Point {
	const preferred, limit = 0.75, 0.9 // fractions of the desktop
	w, h := float64(max(shape.X, 1)), float64(max(shape.Y, 1))
	maxScale := min(float64(desktop.X)/w, float64(desktop.Y)/h)
	scale := min(math.Round(maxScale*preferred), math.Floor(maxScale*limit))
	if scale < 1 {
		scale = min(1, maxScale*limit)
	}
	return image.Pt(max(int(w*scale), 1), max(int(h*scale), 1))
}
