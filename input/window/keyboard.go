package window

import (
	"slices"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/fillrect/fillrect/input"
)

// keyCheckInterval is how often held keys are compared with the keyboard's real state.
const keyCheckInterval = 100 * time.Millisecond

// A heldKey is a physical key that is down. Its repeats and its release are reported as the
// same key as its press was, whatever has happened to the modifiers since.
type heldKey struct {
	physical glfw.Key
	scancode int
	reported input.Key
}

func (w *Window) onKey(_ *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
	index := slices.IndexFunc(w.heldKeys, func(held heldKey) bool { return held.physical == key })
	switch {
	case index >= 0 && action == glfw.Release:
		w.releaseKey(index)
	case index >= 0:
		w.addKey(w.heldKeys[index].reported, glfw.Repeat)
	case action != glfw.Release && key != glfw.KeyUnknown: // after a missed release, GLFW calls a press a repeat
		held := heldKey{key, scancode, translateKey(key, mods)}
		w.heldKeys, w.keysCheckedAt = append(w.heldKeys, held), w.polledAt
		w.addKey(held.reported, glfw.Press)
	}
}

func translateKey(key glfw.Key, mods glfw.ModifierKey) input.Key {
	switch {
	case key != glfw.KeyEnter && key != glfw.KeyKPEnter:
		return input.Key(key)
	case mods&glfw.ModAlt != 0:
		return input.KeyF11 // both mean fullscreen
	default:
		return input.KeyEnter
	}
}

// releaseKey reports a release unless another physical key still holds the same input.Key.
func (w *Window) releaseKey(index int) {
	key := w.heldKeys[index].reported
	w.heldKeys = slices.Delete(w.heldKeys, index, index+1)
	if !slices.ContainsFunc(w.heldKeys, func(held heldKey) bool { return held.reported == key }) {
		w.addKey(key, glfw.Release)
	}
}

// resynchronizeKeys releases the keys that went up during a keyboard grab. A window manager
// takes one to drag the window, and GLFW then reports neither the releases nor a loss of focus.
func (w *Window) resynchronizeKeys() {
	if w.polledAt-w.keysCheckedAt < keyCheckInterval {
		return
	}
	w.keysCheckedAt = w.polledAt
	for index, held := range slices.Backward(w.heldKeys) {
		if !isKeyDown(held.scancode) {
			w.releaseKey(index)
		}
	}
}
