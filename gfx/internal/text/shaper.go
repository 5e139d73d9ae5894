package text

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	unicodebidi "golang.org/x/text/unicode/bidi"

	"github.com/fillrect/fillrect/gfx/internal/bidi"
)

// A shaper is a font from Load. To shape a text is to choose its glyphs and their positions.
// Only Load leads to this file, so a program that loads no font does not link the library.
type shaper struct {
	mutex         sync.Mutex // canvases on several goroutines may use one font
	id            Face
	face          *font.Face
	font          *harfbuzz.Font
	buffer        *harfbuzz.Buffer
	top           float64 // how many ems the top of the em square is above the baseline
	latinFeatures []harfbuzz.Feature

	shaped cache
}

func newShaper(ttf []byte, id Face, weight float64) (s *shaper, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the font is corrupt: %v", cause)
		}
	}()
	files, err := opentype.NewLoaders(bytes.NewReader(ttf))
	var parsed *font.Font
	if err == nil {
		parsed, err = font.NewFont(files[0])
	}
	if err != nil {
		return nil, fmt.Errorf("this is not a TTF, OTF or TTC font, or it is corrupt: %w", err)
	}
	s = &shaper{id: id, face: font.NewFace(parsed), buffer: harfbuzz.NewBuffer(), top: readTop(files[0])}
	s.face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(weight)}})
	s.font = harfbuzz.NewFont(s.face)
	for _, optional := range []string{"-liga", "-clig", "-calt"} { // these would join Latin letters
		feature, _ := harfbuzz.ParseFeature(optional)
		s.latinFeatures = append(s.latinFeatures, feature)
	}
	for all := s.face.Cmap.Iter(); all.Next(); {
		_, index := all.Char()
		if outline := findOutline(s.face.GlyphDataOutline, index); len(outline.Segments) > 0 {
			return s, nil
		}
	}
	return nil, errors.New("the font is corrupt, or its glyphs are not outlines")
}

// findOutline is generic because the library's versions differ in the type of an index, and
// a game's module may ask for a later version than ours does.
func findOutline[ID ~uint16 | ~uint32](find func(ID) (font.GlyphOutline, bool), index font.GID) font.GlyphOutline {
	outline, _ := find(ID(index))
	return outline
}

// readTop divides the em between a font's ascent and descent, as Chromium does.
func readTop(file *opentype.Loader) float64 {
	for _, table := range []struct {
		name         string
		ascentOffset int
	}{{"OS/2", 68}, {"hhea", 4}} {
		var metrics struct{ Ascent, Descent int16 }
		data, _ := file.RawTable(opentype.MustNewTag(table.name))
		_, err := binary.Decode(data[min(table.ascentOffset, len(data)):], binary.BigEndian, &metrics)
		if err == nil && metrics.Ascent > 0 && metrics.Descent <= 0 {
			return float64(metrics.Ascent) / (float64(metrics.Ascent) - float64(metrics.Descent))
		}
	}
	return builtInTop
}

func (s *shaper) emTop() float64 { return s.top }

func (s *shaper) shape(f *Layout, text []byte) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if glyphs, known := s.shaped.get(text); known {
		f.glyphs = append(f.glyphs, glyphs...)
		return
	}
	s.shapeRuns(f, text)
	s.shaped.put(text, f.glyphs)
}

// A run is some characters that have one script and one level, and are either in this font or not.
type run struct {
	text     []rune
	isInFont bool
	script   language.Script
	level    bidi.Level
}

func (r run) Level() bidi.Level { return r.level }

// shapeRuns shapes a text's runs in the order in which they are seen.
func (s *shaper) shapeRuns(f *Layout, text []byte) {
	all := s.splitRuns([]rune(string(text)))
	bidi.Reorder(all)
	for _, item := range all {
		if item.isInFont {
			s.shapeRun(f, item)
		} else if item.level.IsRightToLeft() {
			f.addBuiltIn(Sans, []byte(unicodebidi.ReverseString(string(item.text))))
		} else {
			f.addBuiltIn(Sans, []byte(string(item.text)))
		}
	}
}

func (s *shaper) splitRuns(text []rune) (all []run) {
	for n, r := range text {
		text[n] = spaceForTab(r)
	}
	var levels []bidi.Level
	if bidi.NeedsLevels(text) {
		levels = bidi.ResolveLevels(text)
	}
	for n, r := range text {
		level := bidi.Level(0)
		if levels != nil {
			level = levels[n]
		}
		_, isInFont := s.face.NominalGlyph(r)
		if substitute := findSubstitute(r); !isInFont && substitute != r {
			if _, isInFont = s.face.NominalGlyph(substitute); isInFont && !unicode.IsSpace(r) {
				text[n], r = substitute, substitute // harfbuzz makes a space of the right width itself
			}
		}
		script, last := language.LookupScript(r), len(all)-1
		otherScript := last >= 0 && script.Strong() && all[last].script.Strong() && script != all[last].script
		joinsPrevious := r > unicode.MaxASCII && (unicode.IsMark(r) || isInvisible(r))
		if last < 0 || level != all[last].level || !joinsPrevious && (otherScript || isInFont != all[last].isInFont) {
			all, last = append(all, run{text[n:n], isInFont, language.Common, level}), last+1
		}
		all[last].text = all[last].text[:len(all[last].text)+1]
		if script.Strong() && !joinsPrevious {
			all[last].script = script
		}
	}
	return all
}

func (s *shaper) shapeRun(f *Layout, item run) {
	defer func() { _ = recover() }() // a corrupt font loses this run, and does not end the game
	b, features, script := s.buffer, s.latinFeatures, item.script
	b.Clear()
	b.AddRunes(item.text, 0, len(item.text))
	b.Props.Script, b.Props.Language, b.Flags = script, "und", harfbuzz.RemoveDefaultIgnorables
	b.Props.Direction = harfbuzz.LeftToRight
	if item.level.IsRightToLeft() {
		b.Props.Direction = harfbuzz.RightToLeft
	}
	if script.Strong() && script != language.Latin { // some scripts cannot do without them
		features = nil
	}
	b.Shape(s.font, features)
	// Replays depend on MeasureText, so a glyph's width and its kerning are rounded each on its own.
	ems := func(units float64) float64 { return math.Round(units*float64(em)/float64(s.face.Upem())) / float64(em) }
	for i, position := range b.Pos {
		width := math.Round(float64(s.face.HorizontalAdvance(b.Info[i].Glyph)))
		f.glyphs = append(f.glyphs, Glyph{
			Face: s.id, Index: sfnt.GlyphIndex(b.Info[i].Glyph),
			Advance: ems(width) + ems(float64(position.XAdvance)-width),
			X:       ems(float64(position.XOffset)), Y: -ems(float64(position.YOffset)),
		})
	}
}

func (s *shaper) outline(key Key) (segments sfnt.Segments) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	defer func() { _ = recover() }() // a corrupt glyph is blank
	outline := findOutline(s.face.GlyphDataOutline, font.GID(key.glyphIndex()))
	scale := float64(key.size()) / float64(s.face.Upem())
	for _, from := range outline.Segments {
		to := sfnt.Segment{Op: sfnt.SegmentOp(from.Op)} // both packages number them alike
		for i, p := range from.Args {
			to.Args[i].X = fixed.Int26_6(math.Round(float64(p.X) * scale))
			to.Args[i].Y = fixed.Int26_6(math.Round(float64(-p.Y) * scale))
		}
		segments = append(segments, to)
	}
	return segments
}
