// Package keys names keys for files and for people, and folds together those that
// mean the same in a menu.
package keys

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	"github.com/fillrect/fillrect/input"
)

var names = map[input.Key]string{
	input.KeySpace: "Space", input.KeyEscape: "Esc", input.KeyEnter: "Enter", input.KeyTab: "Tab",
	input.KeyBackspace: "Backspace", input.KeyHome: "Home", input.KeyEnd: "End",
	input.KeyUp: "Up", input.KeyDown: "Down", input.KeyLeft: "Left", input.KeyRight: "Right",
	input.KeyInsert: "Insert", input.KeyDelete: "Delete", input.KeyPageUp: "PageUp", input.KeyPageDown: "PageDown",
	input.KeyLeftShift: "LeftShift", input.KeyLeftControl: "LeftCtrl", input.KeyLeftAlt: "LeftAlt",
	input.KeyRightShift: "RightShift", input.KeyRightControl: "RightCtrl", input.KeyRightAlt: "RightAlt",
	'\\': "Backslash", 161: "World1", 162: "World2",
	330: "KeypadDot", 331: "KeypadDivide", 332: "KeypadMultiply", 333: "KeypadMinus", 334: "KeypadPlus",
}

// Name returns what settings.toml calls a key, which is its label on a US
// keyboard, or "" if it has no name.
func Name(key input.Key) string {
	switch {
	case input.KeyA <= key && key <= input.KeyZ, strings.ContainsRune("0123456789',-./;=[]`", rune(key)):
		return string(rune(key))
	case input.KeyKeypad0 <= key && key <= input.KeyKeypad0+9:
		return fmt.Sprint("Keypad", key-input.KeyKeypad0)
	default:
		return names[key]
	}
}

// Named returns the key with a name, in any letter case, or 0.
func Named(name string) input.Key {
	for key := input.Key(1); key < input.PadUp && name != ""; key++ {
		if strings.EqualFold(Name(key), name) {
			return key
		}
	}
	return 0
}

// A Layout returns what the keyboard has on a key, or "".
type Layout func(input.Key) string

var arrows = map[input.Key]string{input.KeyUp: "↑", input.KeyDown: "↓", input.KeyLeft: "←", input.KeyRight: "→"}

// Label returns what to show for a key: what the layout has on it, unless that
// cannot be drawn or would look like another key's label.
func (layout Layout) Label(key input.Key) string {
	own := map[input.Key]string{}
	for other := input.KeySpace + 1; other < input.KeyEscape; other++ {
		if Name(other) != "" {
			own[other] = drawable(layout(other))
		}
	}
	// A key that goes back to its US name may take the label of a third.
	for clash := true; clash; {
		clash = false
		count := map[string]int{}
		for other := range own {
			count[look(cmp.Or(own[other], Name(other)))]++
		}
		for other := range own {
			if own[other] != "" && count[look(own[other])] > 1 {
				own[other], clash = "", true
			}
		}
	}
	return cmp.Or(arrows[key], own[key], Name(key))
}

var font = sync.OnceValue(func() *sfnt.Font {
	parsed, _ := sfnt.Parse(goregular.TTF) // it is part of the program
	return parsed
})

// drawable returns a label if the font has all of it, and otherwise "".
func drawable(label string) string {
	for _, r := range label {
		glyph, _ := font().GlyphIndex(nil, r)
		if glyph == 0 || !unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) {
			return ""
		}
	}
	return label
}

// look turns Greek and Cyrillic letters into the Latin ones that are drawn alike.
func look(label string) string {
	from, to := []rune("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧАВЕКМНОРСТХЅІЈ;"), []rune("ABEZHIKMNOPTYXABEKMHOPCTXSIJ;")
	return strings.Map(func(r rune) rune {
		if i := slices.Index(from, r); i >= 0 {
			return to[i]
		}
		return r
	}, label)
}

// Arrow returns the arrow that is printed on a key of the keypad, or the key itself.
func Arrow(key input.Key) input.Key {
	if digit := key - input.KeyKeypad0; 0 <= digit && digit <= 8 {
		return cmp.Or([...]input.Key{2: input.KeyDown, 4: input.KeyLeft, 6: input.KeyRight, 8: input.KeyUp}[digit], key)
	}
	return key
}

// Button returns the first pad's button for that of either pad, or 0 for any other key.
func Button(key input.Key) input.Key {
	if key < input.PadUp {
		return 0
	}
	return input.PadUp + (key-input.PadUp)%input.SecondPad
}

var menuButtons = map[input.Key]input.Key{
	input.PadUp: input.KeyUp, input.PadDown: input.KeyDown,
	input.PadLeft: input.KeyLeft, input.PadRight: input.KeyRight,
	input.PadA: input.KeyEnter, input.PadB: input.KeyEscape, input.PadStart: input.KeyEscape,
}

// ForMenu returns the arrow, Enter or Esc that a key or button stands for in a
// menu, or the key itself.
func ForMenu(key input.Key) input.Key { return cmp.Or(menuButtons[Button(key)], Arrow(key)) }
