package keys

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/input"
)

func TestKeyNamesReadBackInAnyCase(t *testing.T) {
	for key := range input.Key(400) {
		if name := Name(key); name != "" && Named(strings.ToLower(name)) != key {
			t.Errorf("%q is key %d but reads as %d", name, key, Named(name))
		}
	}
}

func layoutOf(labels map[input.Key]string) Layout {
	return func(key input.Key) string { return labels[key] }
}

func TestLayoutsLabelIsUsedUnlessAmbiguousOrUndrawable(t *testing.T) {
	layout := layoutOf(map[input.Key]string{'W': "Σ", 'S': "Σ", 'D': "Δ", 'Q': "Z", 'Z': "Q", 'E': "ث", 'R': "\u0301", 'T': "Ρ"})
	for key, want := range map[input.Key]string{'W': "W", 'S': "S", 'D': "Δ", 'Q': "Z", 'E': "E", 'R': "R", 'T': "T", input.KeyUp: "↑", input.KeyTab: "Tab"} {
		if got := layout.Label(key); got != want {
			t.Errorf("%s is labelled %q, want %q", Name(key), got, want)
		}
	}
}

func TestNoLayoutGivesTwoKeysOneLook(t *testing.T) {
	random, letters := rand.New(rand.NewPCG(1, 1)), []rune("ABCDEFGHIJKLMNOPQRSTUVWXYZΑΒΓΔΕЖЗКÉÖ1;ش")
	for range 20 {
		labels, seen := map[input.Key]string{}, map[string]bool{}
		for n, at := range random.Perm(len(letters))[:26] {
			labels[input.KeyA+input.Key(n)] = string(letters[at])
		}
		for key := range input.KeyEscape {
			if label := look(layoutOf(labels).Label(key)); label != "" && seen[label] {
				t.Fatalf("two keys look like %q in %v", label, labels)
			} else {
				seen[label] = true
			}
		}
	}
}
