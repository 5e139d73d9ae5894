package gfx

import (
	"math"
	"unsafe"

	"github.com/fillrect/fillrect/gfx/internal/geom"
	"github.com/fillrect/fillrect/gfx/internal/numbers"
	"github.com/fillrect/fillrect/gfx/internal/text"
)

// A Face is one of the built-in fonts, or a font from [NewFace].
type Face text.Face

// The faces.
const (
	Sans     = Face(text.Sans)
	Bold     = Face(text.Bold)
	Mono     = Face(text.Mono)
	MonoBold = Face(text.MonoBold)

	// Pixel is crisp under PixelArt. It is drawn at the nearest multiple of 8 to the size asked for.
	Pixel = Face(text.Pixel)
)

// NewFace reads a TrueType or OpenType font of up to 32 MB, or the first font of a
// collection, for [Canvas.Font]. A variable font is drawn at weight 400. Text is kerned,
// and its accents and joined letters are shaped. A character that the font lacks is
// drawn in Sans.
//
// The same file always gives the same Face. A program can load 252 different fonts.
func NewFace(ttf []byte) (Face, error) { return NewFaceWithWeight(ttf, 400) }

// NewFaceWithWeight is NewFace for a variable font at another weight, from 1 to 1000.
// As in CSS, 700 is bold, and a font gives the nearest weight that it has.
func NewFaceWithWeight(ttf []byte, weight float64) (Face, error) {
	face, err := text.Load(ttf, weight)
	return Face(face), err
}

// Measure returns the width of a line of text at a size. It needs no canvas.
func (f Face) Measure(line string, size float64) float64 { return text.Face(f).Measure(line, size) }

// Wrap breaks a text into lines of at most some width, where Unicode's rules allow and at each
// line feed. It keeps empty lines, and breaks a word that is too long. It allocates, so
// wrap a text when it changes and not in every frame.
func (f Face) Wrap(paragraphs string, size, width float64) []string {
	return text.Face(f).Wrap(paragraphs, size, width)
}

// An Align says which part of a text is at the x given to FillText.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// A Baseline says which part of a text is at the y given to FillText.
type Baseline uint8

// The baselines. Letters stand on the first, and the others are of the em square.
const (
	Alphabetic Baseline = iota
	Top
	Middle
	Bottom
)

// TextBaseline sets the baseline of text. It starts as Alphabetic.
func (c *Canvas) TextBaseline(baseline Baseline) {
	if c.validateSetter("TextBaseline", baseline <= Bottom, "is ignored: that is no baseline", float64(baseline)) {
		c.editSettings().style.Baseline = baseline
	}
}

// Font sets the size and face of text. They start as 10 and Sans.
func (c *Canvas) Font(size float64, face Face) {
	const message = "is ignored: it needs a size of 0 or more and a face"
	if c.validateSetter("Font", size >= 0 && text.Face(face).Exists(), message, size, float64(face)) {
		style := &c.editSettings().style
		style.FontSize, style.Face = size, face
	}
}

// TextAlign sets the alignment of text. It starts as Left.
func (c *Canvas) TextAlign(align Align) {
	if c.validateSetter("TextAlign", align <= Right, "is ignored: that is no alignment", float64(align)) {
		c.editSettings().style.Align = align
	}
}

// MeasureText returns the width of a line of text in the current font.
func (c *Canvas) MeasureText(line string) float64 {
	face := text.Face(c.style.Face)
	_, ems := c.layout.Shape(face, line)
	return ems * face.Size(c.style.FontSize)
}

// FillText draws one line of text at the alignment and baseline that are set. A
// character that the font lacks shows as a box.
func (c *Canvas) FillText(line string, x, y float64) {
	p, ok := c.validateFill("FillText", line, x, y)
	if !ok {
		return
	}
	face := text.Face(c.style.Face)
	fontSize := face.Size(c.style.FontSize)
	glyphs, width := c.layout.Shape(face, line)
	x -= width * fontSize * float64(c.style.Align) / 2
	if c.style.Baseline != Alphabetic {
		y += fontSize * (face.Top() - float64(c.style.Baseline-Top)/2)
	}

	// Glyphs are rasterised at the size that they will have on the screen. From here
	// on the unit is the texel, which is then exactly one pixel.
	m := &c.transform
	pixelSize := fontSize * math.Sqrt(max(m.XX*m.XX+m.XY*m.XY, m.YX*m.YX+m.YY*m.YY))
	if !(pixelSize >= 0.25) {
		return
	}
	size := min(pixelSize, text.MaxSize)
	toPixels := m.Mul(geom.Affine{XX: fontSize / size, YY: fontSize / size, X: x, Y: y})
	if m.IsDiagonal() {
		toPixels.X, toPixels.Y = geom.Round(toPixels.X), geom.Round(toPixels.Y)
	}
	c.drawGlyphs(&toPixels, glyphs, size, p)
}

// drawGlyphs draws glyphs of size texels to an em, from the origin of the texels that m maps to pixels.
func (c *Canvas) drawGlyphs(m *geom.Affine, glyphs []text.Glyph, size float64, p material) {
	// Whole-pixel steps would space small letters unevenly.
	stepsPerTexel, subpixelsPerStep := 1.0, text.Subpixels
	if size < 32 {
		stepsPerTexel, subpixelsPerStep = text.Subpixels, 1
	}
	pen, fixedSize := 0.0, int32(size*64+0.5)
	for i := range glyphs {
		glyph := &glyphs[i]
		subpixels := int(geom.Round((pen+glyph.X*size)*stepsPerTexel)) * subpixelsPerStep
		shift := subpixels & (text.Subpixels - 1)
		x, y := float64(subpixels-shift)/text.Subpixels, geom.Round(glyph.Y*size)
		pen += glyph.Advance * size

		key := text.NewKey(glyph, shift, fixedSize)
		bitmap := c.glyphs.Find(key)
		if bitmap == nil {
			if !c.visibleBounds(m).Overlaps(geom.FromCenter(x, 0, 2*size, 2*size)) { // it is not worth rasterising
				continue
			}
			bitmap = c.glyphs.Load(&c.layout, key)
		}
		quad := bitmap.Bounds
		quad.X, quad.Y = quad.X+x, quad.Y+y
		if bitmap.IsMissing {
			c.drawBox(m, quad.Box(), quad.Box().Grow(-size/16), p)
			continue
		}
		c.addShape(m, quad, Glyph, p, nil, bitmap.Region)
	}
}

// FillNumbers is FillText with each %d in format replaced by the next number.
// Unlike fmt.Sprintf it allocates nothing, so it suits a score drawn every frame.
//
// As in fmt, %5d pads a number with spaces on the left, %-5d on the right, and %05d
// with zeros. %+d always shows the sign, and %% is a percent sign.
func (c *Canvas) FillNumbers(format string, x, y float64, values ...int) {
	text, matched := numbers.Append(c.numberText[:0], format, values)
	if !matched || c.isTracing {
		c.traceCall("FillNumbers", format, x, y)
		c.require(matched, "needs one %d for each of its numbers")
	}
	c.numberText = text
	c.FillText(unsafe.String(unsafe.SliceData(text), len(text)), x, y) // FillText does not keep the text
}
