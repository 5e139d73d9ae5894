// Package text turns a text into positioned glyphs, and keeps their bitmaps in an atlas.
package text

import (
	"cmp"
	"math"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// A Layout shapes texts, and reuses its memory for each. A glyph that cannot be read has no
// advance or outline, so sfnt's errors need no handling.
type Layout struct {
	parsed   [MonoBold + 1]*sfnt.Font // each built-in font is parsed when it is first needed
	buffer   sfnt.Buffer
	text     []byte  // a copy of the latest text, so that the caller's can stay on its stack
	glyphs   []Glyph // those of that text
	composer norm.Iter
	recent   *[recentCount]recentGlyph // a direct-mapped cache of the built-in fonts' glyphs
}

const recentCount = 512

type recentGlyph struct {
	Glyph
	character rune // plus 1, so that 0 is an empty entry
	isVisible bool
}

// A typeface is a font that a game has loaded.
type typeface interface {
	shape(f *Layout, text []byte) // adds to f.glyphs
	outline(key Key) sfnt.Segments
	emTop() float64
}

const (
	em         = fixed.Int26_6(2048) // widths are asked for at this size, and then divided by it
	builtInTop = 0.8                 // how many ems the top of the em square is above the baseline
)

// A Glyph is a glyph of a font, and its position and advance in ems.
type Glyph struct {
	Face          Face
	Index         sfnt.GlyphIndex // glyph 0 is the box that stands for a missing character
	X, Y, Advance float64         // X and Y move it away from the pen, as an accent needs
}

// Shape returns the glyphs of a text, which are valid until the next call, and their width.
func (f *Layout) Shape(face Face, text string) (glyphs []Glyph, width float64) {
	f.text, f.glyphs = append(f.text[:0], text...), f.glyphs[:0]
	if face < firstLoaded || face == Pixel {
		f.addBuiltIn(face, f.text)
	} else if font := loadedFont(face); font != nil {
		font.shape(f, f.text)
	}
	for i := range f.glyphs {
		width += f.glyphs[i].Advance
	}
	return f.glyphs, width
}

func (f *Layout) loadBuiltIn(face Face) *sfnt.Font {
	if f.parsed[face] == nil {
		f.parsed[face], _ = sfnt.Parse([...][]byte{goregular.TTF, gobold.TTF, gomono.TTF, gomonobold.TTF}[face])
	}
	return f.parsed[face]
}

// addBuiltIn first composes each letter with its accent, where Unicode has one character for both.
func (f *Layout) addBuiltIn(face Face, text []byte) {
	normalLength := norm.NFC.QuickSpan(text)
	f.addCharacters(face, text[:normalLength])
	if normalLength < len(text) {
		for f.composer.Init(norm.NFC, text[normalLength:]); !f.composer.Done(); {
			f.addCharacters(face, f.composer.Next())
		}
	}
}

func (f *Layout) addCharacters(face Face, text []byte) {
	if f.recent == nil {
		f.recent = new([recentCount]recentGlyph)
	}
	for len(text) > 0 { // a conversion to string would allocate
		r, size := utf8.DecodeRune(text)
		text = text[size:]
		recent := &f.recent[(uint(r)+uint(face)*127)%recentCount]
		if recent.character != r+1 || recent.Face != face {
			*recent = recentGlyph{f.builtInGlyph(face, spaceForTab(r)), r + 1, !isInvisible(r)}
			if other := findSubstitute(r); recent.Index == 0 && other != r {
				recent.Glyph = f.builtInGlyph(face, other)
				recent.Advance = f.measureSubstitute(face, r, recent.Advance)
			}
		}
		if recent.isVisible {
			f.glyphs = append(f.glyphs, recent.Glyph)
		}
	}
}

func (f *Layout) builtInGlyph(face Face, r rune) Glyph {
	if face == Pixel {
		index, width := pixelGlyph(r)
		return Glyph{Face: face, Index: index, Advance: width}
	}
	index, _ := f.loadBuiltIn(face).GlyphIndex(&f.buffer, r)
	width, _ := f.loadBuiltIn(face).GlyphAdvance(&f.buffer, index, em, font.HintingNone)
	return Glyph{Face: face, Index: index, Advance: float64(width) / float64(em)}
}

// spaceForTab does the same for the ends of lines.
func spaceForTab(r rune) rune {
	if unicode.IsSpace(r) && !unicode.Is(unicode.Zs, r) {
		return ' '
	}
	return r
}

// findSubstitute returns what is drawn for a kind of space or hyphen that a font lacks.
func findSubstitute(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case r == '\u2010' || r == '\u2011':
		return '-'
	default:
		return r
	}
}

// emSpaces has the spaces whose widths are parts of an em.
var emSpaces = map[rune]float64{
	'\u2000': 1.0 / 2, '\u2001': 1, '\u2002': 1.0 / 2, '\u2003': 1, '\u2004': 1.0 / 3, '\u2005': 1.0 / 4,
	'\u2006': 1.0 / 6, '\u2009': 1.0 / 5, '\u200a': 1.0 / 16, '\u205f': 4.0 / 18, '\u3000': 1,
}

// measureSubstitute gives each kind of space the width that it has in a browser.
func (f *Layout) measureSubstitute(face Face, r rune, defaultWidth float64) float64 {
	const figureSpace, punctuationSpace, narrowSpace = '\u2007', '\u2008', '\u202f'
	width := cmp.Or(emSpaces[r], defaultWidth)
	switch r {
	case figureSpace:
		width = f.builtInGlyph(face, '0').Advance
	case punctuationSpace:
		width = f.builtInGlyph(face, '.').Advance
	case narrowSpace:
		width = defaultWidth / 2
	}
	if face == Pixel {
		return math.Ceil(width*pixelsInEm) / pixelsInEm
	}
	return width
}

// isInvisible is true of characters that only control others, such as U+200B, U+FE0F and the soft hyphen.
func isInvisible(r rune) bool {
	return unicode.Is(unicode.Cf, r) || unicode.Is(unicode.Variation_Selector, r)
}

// outline returns a glyph's curves, which are valid until the next call.
func (f *Layout) outline(key Key) sfnt.Segments {
	if key.face() == Pixel {
		return pixelOutline(key)
	}
	if key.face() >= firstLoaded {
		return loadedFont(key.face()).outline(key)
	}
	segments, _ := f.loadBuiltIn(key.face()).LoadGlyph(&f.buffer, key.glyphIndex(), key.size(), nil)
	return segments
}
