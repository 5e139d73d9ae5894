package testkit

import (
	"flag"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// Update is the one flag that rewrites stored pictures and texts.
var Update = flag.Bool("update", false, "rewrite the stored pictures and texts that differ")

// A Tolerance says how far a number may be from the stored one, since CPUs round differently.
type Tolerance struct{ Plus, Share float64 }

// CheckText compares a text with a file, word by word. With -update it rewrites a file that differs.
func CheckText(t *testing.T, path, text string, within Tolerance) {
	t.Helper()
	stored, _ := os.ReadFile(path)
	got, want := strings.Split(text, "\n"), strings.Split(string(stored), "\n")
	for n := range max(len(got), len(want)) {
		a, b := got[min(n, len(got)-1)], want[min(n, len(want)-1)]
		switch {
		case n < min(len(got), len(want)) && slices.EqualFunc(wordsOf(a), wordsOf(b), within.allows):
			continue
		case *Update:
			if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		default:
			t.Errorf("%s:%d differs; if that is meant, run make screens\n got %s\nwant %s", path, n+1, a, b)
		}
		return
	}
}

func wordsOf(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" []\r", r) })
}

func (within Tolerance) allows(got, want string) bool {
	a, errA := strconv.ParseFloat(got, 64)
	b, errB := strconv.ParseFloat(want, 64)
	return got == want || errA == nil && errB == nil && math.Abs(a-b) <= within.Plus+within.Share*math.Abs(b)
}
