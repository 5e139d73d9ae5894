package window

import (
	"image"
	"slices"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/fillrect/fillrect/input"
)

func TestPointerIsInDevicePixelsOnADenseScreen(t *testing.T) {
	w := Window{points: image.Pt(640, 360), pixels: image.Pt(1280, 1080)}
	if w.addMove(100, 50); len(w.events) != 1 || w.events[0].X != 200 || w.events[0].Y != 150 {
		t.Errorf("%+v", w.events)
	}
}

func TestUnfocusedWindowHearsOfThePointerOnlyWithTheFocus(t *testing.T) {
	w, last := &Window{unfocused: true}, input.Event{Kind: input.Move, X: 2}
	for _, e := range []input.Event{{Kind: input.Move, X: 1}, {Kind: input.Leave}, last, {Kind: input.Scroll, Y: 1}, {Kind: input.Release, Key: input.KeyA}} {
		w.add(e)
	}
	w.unfocused = false
	w.reportPointer()
	w.reportPointer()
	if !slices.Equal(w.events, []input.Event{{Kind: input.Release, Key: input.KeyA}, last}) {
		t.Error(w.events)
	}
}

func TestKeyKeepsItsIdentityFromPressToRelease(t *testing.T) {
	type step struct {
		key    glfw.Key
		action glfw.Action
		mods   glfw.ModifierKey
	}
	enter := func(kind input.Kind) input.Event { return input.Event{Kind: kind, Key: input.KeyEnter} }
	f11 := func(kind input.Kind) input.Event { return input.Event{Kind: kind, Key: input.KeyF11} }
	for name, c := range map[string]struct {
		steps []step
		want  []input.Event
	}{
		"Alt is released before Enter": {
			[]step{{glfw.KeyEnter, glfw.Press, glfw.ModAlt}, {glfw.KeyEnter, glfw.Repeat, 0}, {glfw.KeyEnter, glfw.Release, 0}},
			[]input.Event{f11(input.Press), f11(input.Repeat), f11(input.Release)},
		},
		"Alt is pressed after Enter": {
			[]step{{glfw.KeyEnter, glfw.Press, 0}, {glfw.KeyEnter, glfw.Repeat, glfw.ModAlt}, {glfw.KeyEnter, glfw.Release, glfw.ModAlt}},
			[]input.Event{enter(input.Press), enter(input.Repeat), enter(input.Release)},
		},
		"one of both Enter keys is released": {
			[]step{{glfw.KeyEnter, glfw.Press, 0}, {glfw.KeyKPEnter, glfw.Press, 0}, {glfw.KeyEnter, glfw.Release, 0}},
			[]input.Event{enter(input.Press), enter(input.Press)},
		},
		"a release has no press": {[]step{{glfw.KeyEnter, glfw.Release, 0}}, nil},
	} {
		var w Window
		for _, s := range c.steps {
			w.onKey(nil, s.key, 0, s.action, s.mods)
		}
		if !slices.Equal(w.events, c.want) {
			t.Errorf("%s: got %v, want %v", name, w.events, c.want)
		}
	}
}
