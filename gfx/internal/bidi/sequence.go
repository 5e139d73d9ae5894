package bidi

import (
	"cmp"
	"math"
	"slices"

	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"
)

// A sequence is an isolating run sequence: characters of one level that are resolved together.
// The first and the last are not in the text, and stand for the standard's sos and eos.
type sequence []*character

// setEnd sets the standard's eos.
func (s sequence) setEnd(class bidi.Class) { s[len(s)-1].class = class }

// resolve gives each character the class L, R, AL, EN or AN, unless it takes the embedding direction.
// The rules after W5 take a separator that is left for a neutral, and AL for R. That does for W3, W6 and N2.
func (s sequence) resolve() {
	for i, c := range s { // W1
		if c.class == bidi.NSM {
			if c.class = s[i-1].class; isolates.has(c.class) {
				c.class = bidi.ON
			}
		}
	}
	const european, arabic, unlimited = 1 << bidi.EN, 1 << bidi.AN, math.MaxInt
	s.replaceNumbersAfter(bidi.AL, bidi.AN)                              // W2
	s.replaceRuns(european, 1<<bidi.ES|1<<bidi.CS, european, 1, bidi.EN) // W4
	s.replaceRuns(arabic, 1<<bidi.CS, arabic, 1, bidi.AN)
	s.replaceRuns(european, 1<<bidi.ET, anyClass, unlimited, bidi.EN) // W5
	s.replaceRuns(anyClass, 1<<bidi.ET, european, unlimited, bidi.EN)
	s.replaceNumbersAfter(bidi.L, bidi.L) // W7
	s.resolveBrackets()
	s.replaceRuns(1<<bidi.L, neutral, 1<<bidi.L, unlimited, bidi.L) // N1
	s.replaceRuns(rightToLeft|numbers, neutral, rightToLeft|numbers, unlimited, bidi.R)
}

// replaceRuns changes each maximal run of the classes inside, if it has certain neighbours and at most maxLength.
func (s sequence) replaceRuns(before, inside, after classSet, maxLength int, replacement bidi.Class) {
	for from := 1; from < len(s); {
		to := from + slices.IndexFunc(s[from:], func(c *character) bool { return !inside.has(c.class) })
		if to-from <= maxLength && before.has(s[from-1].class) && after.has(s[to].class) {
			for _, c := range s[from:to] {
				c.class = replacement
			}
		}
		from = to + 1
	}
}

// replaceNumbersAfter changes each European number whose nearest strong predecessor has a class.
func (s sequence) replaceNumbersAfter(predecessor, replacement bidi.Class) {
	var last bidi.Class
	for _, c := range s {
		if strong.has(c.class) {
			last = c.class
		} else if c.class == bidi.EN && last == predecessor {
			c.class = replacement
		}
	}
}

// findBracketPairs returns indices in the sequence, in the order of the opening brackets (BD16).
func (s sequence) findBracketPairs() (pairs [][2]int) {
	var open []int
	canonical := func(i int) string { return norm.NFC.String(string(s[i].codePoint)) }
	for i, c := range s {
		switch properties, _ := bidi.LookupRune(c.codePoint); {
		case !properties.IsBracket() || c.class != bidi.ON:
		case properties.IsOpeningBracket() && len(open) == maxOpenBrackets:
			return nil
		case properties.IsOpeningBracket():
			open = append(open, i)
		default:
			partner := bidi.ReverseString(canonical(i))
			for depth, opening := range slices.Backward(open) {
				if canonical(opening) == partner {
					pairs, open = append(pairs, [2]int{opening, i}), open[:depth]
					break
				}
			}
		}
	}
	slices.SortFunc(pairs, func(a, b [2]int) int { return cmp.Compare(a[0], b[0]) })
	return pairs
}

// resolveBrackets applies N0, in which a number counts as R.
func (s sequence) resolveBrackets() {
	for _, pair := range s.findBracketPairs() {
		var inside classSet
		for _, c := range s[pair[0]:pair[1]] {
			inside |= 1 << c.class &^ neutral
		}
		before, level := pair[0], s[pair[0]].level
		for inside != 0 && neutral.has(s[before].class) {
			before--
		}
		opposite := [...]classSet{rightToLeft | numbers, 1 << bidi.L}[level&1]
		if inside&^opposite == 0 && opposite.has(s[before].class) {
			level++
		}
		for _, from := range pair {
			for i := from; inside != 0 && (i == from || s[i].original == bidi.NSM); i++ {
				s[i].class = level.direction()
			}
		}
	}
}
