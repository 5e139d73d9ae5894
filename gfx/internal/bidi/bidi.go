// Package bidi is Unicode's bidirectional algorithm (UAX #9) for one line of a left-to-right paragraph,
// as on a browser's canvas. Comments name the standard's rules.
package bidi

import (
	"slices"

	"golang.org/x/text/unicode/bidi"
)

// A Level is an embedding level. Odd ones run from right to left.
type Level uint8

const maxDepth, maxOpenBrackets = 125, 63

// IsRightToLeft reports whether the level is odd.
func (l Level) IsRightToLeft() bool { return l&1 != 0 }

func (l Level) direction() bidi.Class { return [...]bidi.Class{bidi.L, bidi.R}[l&1] }

func getClass(r rune) bidi.Class {
	properties, _ := bidi.LookupRune(r)
	return properties.Class()
}

// A classSet is a bit mask.
type classSet uint32

func (s classSet) has(class bidi.Class) bool { return s>>class&1 != 0 }

const (
	initiators  classSet = 1<<bidi.LRI | 1<<bidi.RLI | 1<<bidi.FSI
	isolates             = initiators | 1<<bidi.PDI
	embeddings  classSet = 1<<bidi.LRE | 1<<bidi.RLE | 1<<bidi.LRO | 1<<bidi.RLO
	removed              = embeddings | 1<<bidi.PDF | 1<<bidi.BN // by X9
	rightToLeft classSet = 1<<bidi.R | 1<<bidi.AL
	oddLevel    classSet = 1<<bidi.RLE | 1<<bidi.RLO | 1<<bidi.RLI // the controls that begin one
	numbers     classSet = 1<<bidi.EN | 1<<bidi.AN
	strong               = 1<<bidi.L | rightToLeft
	neutral              = ^(strong | numbers)
	anyClass             = ^classSet(0)
)

// NeedsLevels reports whether any part of a text might change its order.
func NeedsLevels(text []rune) bool {
	const firstRightToLeft, reordering = '\u0590', rightToLeft | oddLevel | 1<<bidi.AN
	return slices.ContainsFunc(text, func(r rune) bool { return r >= firstRightToLeft && reordering.has(getClass(r)) })
}

type character struct {
	codePoint       rune
	original, class bidi.Class
	level           Level
}

// ResolveLevels returns each character's level.
func ResolveLevels(text []rune) []Level {
	line, levels := make([]character, len(text)), make([]Level, len(text))
	for i, r := range text {
		class := getClass(r)
		line[i] = character{codePoint: r, original: class, class: class}
	}
	resolveFirstStrong(line)
	resolveExplicit(line)
	for _, s := range findSequences(line) {
		s.resolve()
	}
	for i, c := range line { // I1 and I2
		switch levels[i] = c.level; {
		case removed.has(c.original) && i > 0:
			levels[i] = levels[i-1]
		case numbers.has(c.class) && !c.level.IsRightToLeft():
			levels[i] += 2
		case !neutral.has(c.class) && rightToLeft.has(c.class) != c.level.IsRightToLeft():
			levels[i]++
		}
	}
	for i, isTrailing := len(text)-1, true; i >= 0; i-- { // L1
		class := line[i].original
		isTrailing = class == bidi.S || class == bidi.B || isTrailing && (isolates|removed|1<<bidi.WS).has(class)
		if isTrailing {
			levels[i] = 0
		}
	}
	return levels
}

// resolveFirstStrong turns each FSI into an LRI or an RLI (X5c).
func resolveFirstStrong(line []character) {
	var open []*character
	for i := range line {
		c := &line[i]
		switch last := len(open) - 1; {
		case initiators.has(c.class):
			open = append(open, c)
		case last < 0:
		case c.class == bidi.PDI:
			open = open[:last]
		case c.class == bidi.L && open[last].class == bidi.FSI:
			open[last].class = bidi.LRI
		case rightToLeft.has(c.class) && open[last].class == bidi.FSI:
			open[last].class = bidi.RLI
		}
	}
}

// resolveExplicit applies X1 to X8.
func resolveExplicit(line []character) {
	type entry struct {
		level                 Level
		isOverride, isIsolate bool
	}
	stack, overflowIsolates, overflowEmbeddings := []entry{{}}, 0, 0
	for i := range line {
		c := &line[i]
		class, last := c.class, len(stack)-1
		switch {
		case class == bidi.B:
			stack, overflowIsolates, overflowEmbeddings = stack[:1], 0, 0
		case class == bidi.PDI && overflowIsolates > 0:
			overflowIsolates--
		case class == bidi.PDI:
			for last > 0 && !stack[last].isIsolate {
				last--
			}
			if last > 0 {
				stack, overflowEmbeddings = stack[:last], 0
			}
		case class != bidi.PDF || overflowIsolates > 0:
		case overflowEmbeddings > 0:
			overflowEmbeddings--
		case last > 0 && !stack[last].isIsolate:
			stack = stack[:last]
		}
		top := stack[len(stack)-1]
		if c.level = top.level; top.isOverride {
			c.class = top.level.direction()
		}
		if !(initiators | embeddings).has(class) {
			continue
		}
		next := (top.level + 2) &^ 1
		if oddLevel.has(class) {
			next = (top.level + 1) | 1
		}
		switch {
		case next <= maxDepth && overflowIsolates+overflowEmbeddings == 0:
			stack = append(stack, entry{next, class == bidi.LRO || class == bidi.RLO, initiators.has(class)})
		case initiators.has(class):
			overflowIsolates++
		case overflowIsolates == 0:
			overflowEmbeddings++
		}
	}
}

// findSequences returns the isolating run sequences (X10).
func findSequences(line []character) (all []*sequence) {
	var current *sequence
	var suspended []*sequence // one for each open isolate; a PDI goes on with it
	previous := &character{}
	for i := range line {
		c := &line[i]
		if removed.has(c.original) {
			continue
		}
		boundary := max(c.level, previous.level).direction()
		if current != nil && !initiators.has(previous.original) {
			current.setEnd(boundary)
		}
		if last := len(suspended) - 1; c.original == bidi.PDI && last >= 0 {
			if (*suspended[last])[1].level == c.level {
				current = suspended[last]
			}
			suspended = suspended[:last]
		}
		if current == nil || (*current)[1].level != c.level {
			current = &sequence{{class: boundary}, {}}
			all = append(all, current)
		}
		*current, previous = slices.Insert(*current, len(*current)-1, c), c
		current.setEnd(c.level.direction())
		if initiators.has(c.original) {
			suspended = append(suspended, current)
		}
	}
	return all
}

// Reorder puts items into visual order, from the left (L2).
func Reorder[T interface{ Level() Level }](items []T) {
	highest := Level(0)
	for _, item := range items {
		highest = max(highest, item.Level())
	}
	for level := highest; level > 0; level-- {
		for start := 0; start < len(items); start++ {
			end := start
			for end < len(items) && items[end].Level() >= level {
				end++
			}
			slices.Reverse(items[start:end])
			start = end
		}
	}
}
