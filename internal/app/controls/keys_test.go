package controls

import (
	"math/rand/v2"
	"testing"

	"github.com/fillrect/fillrect/input"
)

func TestRebindingMovesAnActionAndFreesItsOldKey(t *testing.T) {
	b := Defaults
	b.Bind(0, input.KeyI)
	if b.Translate(input.KeyI) != input.KeyW || b.Translate(input.KeyW) != 0 || b.Translate(input.MouseLeft) != input.MouseLeft {
		t.Errorf("bindings are %v", b)
	}
}

func TestEveryActionAlwaysHasAKeyOfItsOwn(t *testing.T) {
	random, b := rand.New(rand.NewPCG(1, 1)), Defaults
	for range 2000 {
		b.Bind(random.IntN(len(b)), input.KeyA+input.Key(random.IntN(12)))
		for action, key := range b {
			if b.Translate(key) != Defaults[action] {
				t.Fatalf("%v has lost action %d", b, action)
			}
		}
	}
}

func TestKeypadArrowsWorkUnlessBound(t *testing.T) {
	b := Defaults
	b.Bind(0, input.KeyKeypad0+2)
	if b.Translate(input.KeyKeypad0+8) != input.KeyUp || b.Translate(input.KeyKeypad0+2) != input.KeyW {
		t.Errorf("bindings are %v", b)
	}
}
