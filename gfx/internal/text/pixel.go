package text

import (
	_ "embed" // for the glyphs
	"image"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// Each line has a character, and then the rows of its glyph from the top. Seven rows stand on the baseline.
//
//go:embed pixel.txt
var pixelGlyphs string

const (
	pixelsInEm  = 8
	pixelsAbove = 7
	smallTop    = 2 // this is the first row of a small letter

	missingRows = "##### #...# #...# #...# #...# #...# #####"
	spaceRows   = "..."
)

// accents has the rows of each mark that a letter may have.
var accents = map[rune]string{
	'\u0300': "#.. .#.", '\u0301': "..# .#.", '\u0302': ".#. #.#", '\u0303': ".#.# #.#.", '\u0307': ". #",
	'\u0308': "... #.#", '\u030a': "## ##", '\u030c': "#.# .#.", cedilla: ".# #.", ogonek: "#. ##",
}

const cedilla, ogonek = '\u0327', '\u0328'

// A pattern is the pixels of a glyph, counted from its left edge and its top row.
type pattern struct {
	pixels []image.Point
	width  int
}

// patterns has the glyphs by their characters. A character is its own index in this font, and 0 is the box.
var patterns = sync.OnceValue(func() map[rune]pattern {
	const firstAccented, lastAccented = 'À', 'ž'
	all := map[rune]pattern{0: parsePattern(missingRows), ' ': parsePattern(spaceRows)}
	for line := range strings.Lines(pixelGlyphs) {
		r, size := utf8.DecodeRuneInString(line)
		all[r] = parsePattern(line[size:])
	}
	for r := firstAccented; r <= lastAccented; r++ {
		if parts := []rune(norm.NFD.String(string(r))); len(parts) == 2 && accents[parts[1]] != "" {
			all[r] = addAccent(all, parts[0], parts[1])
		}
	}
	return all
})

func parsePattern(rows string) (b pattern) {
	for y, row := range strings.Fields(rows) {
		b.width = len(row)
		for x, mark := range row {
			if mark == '#' {
				b.pixels = append(b.pixels, image.Pt(x, y))
			}
		}
	}
	return b
}

func addAccent(all map[rune]pattern, letter, mark rune) pattern {
	const clearance = 3 // a mark has two rows, and a blank one under it
	top := -clearance
	switch {
	case mark == cedilla || mark == ogonek:
		top = pixelsAbove
	case letter == 'i':
		letter, top = 'ı', smallTop-clearance
	case all[letter].pixels[0].Y >= smallTop:
		top = smallTop - clearance
	}
	b, accent := all[letter], parsePattern(accents[mark])
	b.pixels = slices.Clone(b.pixels)
	for _, p := range accent.pixels {
		b.pixels = append(b.pixels, p.Add(image.Pt((b.width-accent.width+1)/2, top)))
	}
	return b
}

// pixelGlyph returns a character's index and its width in ems.
func pixelGlyph(r rune) (sfnt.GlyphIndex, float64) {
	if _, has := patterns()[r]; !has {
		r = 0
	}
	return sfnt.GlyphIndex(r), float64(patterns()[r].width+1) / pixelsInEm
}

// pixelOutline makes a square of each pixel.
func pixelOutline(key Key) (outline sfnt.Segments) {
	size := key.size()
	for _, p := range patterns()[rune(key.glyphIndex())].pixels {
		op := sfnt.SegmentOpMoveTo
		for _, corner := range [...]image.Point{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
			x, y := fixed.Int26_6(p.X+corner.X), fixed.Int26_6(p.Y+corner.Y-pixelsAbove)
			at := fixed.Point26_6{X: x * size / pixelsInEm, Y: y * size / pixelsInEm}
			outline, op = append(outline, sfnt.Segment{Op: op, Args: [3]fixed.Point26_6{at}}), sfnt.SegmentOpLineTo
		}
	}
	return outline
}
