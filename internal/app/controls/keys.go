// Package controls turns the player's own keys into the few fixed
// keys that the games read. So a game knows nothing of rebinding, and a replay
// plays the same under anyone's settings.
package controls

import (
	"fmt"
	"slices"

	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/tools/keys"
)

// Bindings holds the key for each action: up, down, left and right for player 1,
// the same for player 2, and serve.
type Bindings [9]input.Key

// Serve is the index of that action.
const Serve = 8

// Defaults are also the keys that the games read.
var Defaults = Bindings{
	input.KeyW, input.KeyS, input.KeyA, input.KeyD,
	input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight,
	input.KeySpace,
}

// ActionName returns the name of an action, in lower case.
func ActionName(action int) string {
	if action == Serve {
		return "serve"
	}
	return fmt.Sprintf("player %d %s", action/4+1, [...]string{"up", "down", "left", "right"}[action%4])
}

// Arrow returns the arrow on a key of the keypad that is not bound, or the key itself.
func (b *Bindings) Arrow(key input.Key) input.Key {
	if slices.Contains(b[:], key) {
		return key
	}
	return keys.Arrow(key)
}

// Translate returns the key that a game should see, or 0 for none.
func (b *Bindings) Translate(key input.Key) input.Key {
	key = b.Arrow(key)
	if action := slices.Index(b[:], key); action >= 0 {
		return Defaults[action]
	}
	if slices.Contains(Defaults[:], key) {
		return 0
	}
	return key
}

// Bind gives an action a key. An action that had that key gets the old one in
// exchange, so none is ever left without.
func (b *Bindings) Bind(action int, key input.Key) {
	if other := slices.Index(b[:], key); other >= 0 {
		b[other] = b[action]
	}
	b[action] = key
}

// Bindable reports whether a key has a name and no fixed job of its own.
func Bindable(key input.Key) bool {
	fixed := []input.Key{input.KeyEscape, input.KeyEnter, input.KeyBackspace, input.KeyP, input.KeyM}
	return keys.Name(key) != "" && !slices.Contains(fixed, key)
}
