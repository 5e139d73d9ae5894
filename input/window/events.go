package window

import (
	"image"
	"log"
	"strings"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/fillrect/fillrect/input"
)

// Poll returns the events since the last call, and whether the window lost the
// focus in that time. If there are none it waits for one, for up to timeout.
// The slice is reused by the next call.
func (w *Window) Poll(timeout time.Duration) (events []input.Event, lostFocus bool) {
	if len(w.pads) > 0 && !w.unfocused { // they wake nobody, and have to be asked
		timeout = min(timeout, 25*time.Millisecond)
	}
	if timeout > 0 {
		glfw.WaitEventsTimeout(timeout.Seconds())
	} else {
		glfw.PollEvents()
	}
	if w.areBoundsStale && w.Now() > w.settledAt {
		w.settle()
	}
	if w.hasKeyboard != nil && !w.hasKeyboard() { // only a keyboard can give the focus, so a pad alone must do
		w.unfocused = false
	}
	w.polledAt = w.Now()
	w.updateCursorMode() // the focus may have changed
	w.resynchronizeKeys()
	if w.following && w.pointerOutside && !w.unfocused {
		w.addMove(w.glfw.GetCursorPos())
	}
	if w.refocused && w.Now() > w.refocusedAt+100*time.Millisecond {
		w.refocused = false
	}
	events, lostFocus = w.events, w.lostFocus
	w.events, w.lostFocus = w.events[:0], false
	return events, lostFocus
}

// Focused reports whether the keyboard's input comes to this window.
func (w *Window) Focused() bool { return !w.unfocused }

// Exposed reports whether the framebuffer has been lost or resized since the last call.
func (w *Window) Exposed() bool {
	exposed := w.exposed
	w.exposed = false
	return exposed
}

func (w *Window) expose() {
	w.exposed = true
	w.waiter.retryNow()
}

// FollowPointer says whether moves go on being reported outside the window.
func (w *Window) FollowPointer(on bool) { w.following = on }

func (w *Window) setCallbacks() {
	w.points, w.pixels = image.Pt(w.glfw.GetSize()), image.Pt(w.glfw.GetFramebufferSize())
	w.glfw.SetSizeCallback(func(_ *glfw.Window, x, y int) {
		w.points = image.Pt(x, y)
		w.resized = true
		w.markMoved()
	})
	w.glfw.SetPosCallback(func(*glfw.Window, int, int) { w.markMoved() })
	w.glfw.SetFramebufferSizeCallback(func(_ *glfw.Window, x, y int) { w.pixels = image.Pt(x, y); w.expose() })
	w.glfw.SetRefreshCallback(func(*glfw.Window) { w.expose() })
	w.glfw.SetIconifyCallback(func(_ *glfw.Window, minimized bool) { w.minimized = minimized; w.expose() })
	// GLFW follows a loss of focus with a release of each key that was down. A loss
	// that is made good at once, as when X11 opens a window, does not count.
	w.glfw.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		w.refocused, w.refocusedAt = focused && w.unfocused && !w.lostFocus, w.Now()
		w.lostFocus, w.unfocused = !focused, !focused
		if focused {
			w.hasKeymap = true // which always comes first
			w.waiter.retryNow()
			w.reportPointer()
		}
	})
	w.glfw.SetKeyCallback(w.onKey)
	w.glfw.SetMouseButtonCallback(w.onButton)
	w.glfw.SetCharCallback(func(_ *glfw.Window, r rune) { w.add(input.Event{Kind: input.Type, Rune: r}) })
	w.glfw.SetScrollCallback(func(_ *glfw.Window, x, y float64) { w.add(input.Event{Kind: input.Scroll, X: x, Y: y}) })
	w.glfw.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) { w.addMove(x, y) })
	w.glfw.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) {
		w.pointerOutside, w.hasJustEntered = !entered, entered
		if w.pointerOutside {
			w.add(input.Event{Kind: input.Leave})
		}
	})
	glfw.SetJoystickCallback(func(j glfw.Joystick, _ glfw.PeripheralEvent) { w.joysticks[j] = joystick{} })
}

// add drops what the desktop sends to a window under the pointer, even if it lacks the focus.
func (w *Window) add(e input.Event) {
	ofPointer := e.Kind == input.Move || e.Kind == input.Leave
	switch {
	case w.unfocused && ofPointer:
		w.missed = e
	case !w.unfocused || e.Kind != input.Scroll && e.Kind != input.Motion:
		w.events = append(w.events, e)
	}
}

// reportPointer says where the pointer has gone while the window lacked the focus.
func (w *Window) reportPointer() {
	if w.missed.Kind != 0 {
		w.events, w.missed = append(w.events, w.missed), input.Event{}
	}
}

// onButton drops the click that brings the focus back, which is not meant for
// whatever lies under it. That comes just before or just after the focus does.
func (w *Window) onButton(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
	switch {
	case action == glfw.Press && w.unfocused:
		w.glfw.Focus()
	case action == glfw.Press && w.refocused:
		w.refocused = false
	default:
		w.addKey(input.MouseLeft+input.Key(button), action)
	}
}

func (w *Window) addKey(key input.Key, action glfw.Action) {
	kinds := [...]input.Kind{glfw.Release: input.Release, glfw.Press: input.Press, glfw.Repeat: input.Repeat}
	if key > 0 {
		w.add(input.Event{Kind: kinds[action], Key: key})
	}
}

// addMove takes a position in window points, of which a dense screen has fewer
// than it has pixels.
func (w *Window) addMove(x, y float64) {
	if w.points.X == 0 || w.points.Y == 0 || w.pointerOutside && w.pointer == [2]float64{x, y} {
		return
	}
	kind, previous := input.Move, w.pointer
	if w.hasJustEntered { // GLFW then reports a position in the window, and not its virtual one
		previous, w.hasJustEntered = [2]float64{x, y}, false
	}
	if w.pointer = [2]float64{x, y}; w.cursorMode == glfw.CursorDisabled {
		kind, x, y = input.Motion, x-previous[0], y-previous[1]
	}
	x *= float64(w.pixels.X) / float64(w.points.X)
	y *= float64(w.pixels.Y) / float64(w.points.Y)
	w.add(input.Event{Kind: kind, X: x, Y: y})
}

// KeyLabel returns what the active keyboard layout has on a key, or "" if the
// key does not type a character.
func (w *Window) KeyLabel(key input.Key) string {
	printable := input.KeyA <= key && key <= input.KeyZ || strings.ContainsRune("0123456789',-./;=[\\]`", rune(key)) ||
		key == input.Key(glfw.KeyWorld1) || key == input.Key(glfw.KeyWorld2)
	if !w.hasKeymap || !printable || glfw.GetKeyScancode(glfw.Key(key)) < 0 { // 0 is the A key on macOS
		return "" // GetKeyName would panic
	}
	defer log.SetOutput(silenceLog()) // a Wayland keymap may lack the key
	return strings.ToUpper(glfw.GetKeyName(glfw.Key(key), 0))
}
