package gfx

import "image/color"

// A Style is the settings of a canvas as its calls have given them. An Observer can read it.
type Style struct {
	Alpha, LineWidth, FontSize float64
	Face                       Face
	Align                      Align
	Baseline                   Baseline
	Flags                      Flags
	Blend                      BlendMode
	Tags                       [4]uint32 // an Observer may set these, and Save and Restore keep them
}

type fillStyle struct {
	color    color.NRGBA
	gradient int32 // it is this gradient of the frame, from 1, or the colour if 0
}

// A material is how a shape is coloured and blended.
type material struct {
	color        packedColor
	gradient     int32    // an index in List.Table, or 0
	features     Features // what it and the clip need of the shaders
	materialMode          // this is apart because the compiler keeps at most four fields in registers
}

type materialMode struct {
	blend BlendMode
	flags Flags
}

// A packedColor is a color.NRGBA that fits in one register. Red is the lowest byte.
type packedColor uint32

const black, white packedColor = 0xff000000, 0xffffffff

func packColor(c color.NRGBA) packedColor {
	return packedColor(c.R) | packedColor(c.G)<<8 | packedColor(c.B)<<16 | packedColor(c.A)<<24
}

func (c packedColor) unpack() color.NRGBA {
	return color.NRGBA{uint8(c), uint8(c >> 8), uint8(c >> 16), uint8(c >> 24)}
}

// FillStyle sets the CSS colour of filled shapes and text.
func (c *Canvas) FillStyle(css string) {
	if parsed, ok := c.parseColor("FillStyle", css); ok {
		c.fill = fillStyle{color: parsed.unpack()}
	}
}

// FillRGBA is FillStyle for a colour that is computed, not written out. The
// channels are not premultiplied by a.
func (c *Canvas) FillRGBA(r, g, b, a uint8) {
	c.fill = fillStyle{color: color.NRGBA{r, g, b, a}}
	if c.isTracing {
		c.traceFill()
	}
}

// traceFill is apart from FillRGBA, so that the compiler can inline that.
//
//go:noinline
func (c *Canvas) traceFill() {
	c.notifyObserver(Call{Name: "FillRGBA", Color: c.fill.color}, "", nil)
}

// StrokeStyle sets the CSS colour of lines and outlines.
func (c *Canvas) StrokeStyle(css string) {
	if parsed, ok := c.parseColor("StrokeStyle", css); ok {
		c.editSettings().stroke = parsed
	}
}

// parseColor is the first step of the call of that name, which sets a colour.
func (c *Canvas) parseColor(name, css string) (_ packedColor, isValid bool) {
	parsed := c.colors.Find(css)
	if parsed.Text != css {
		parsed = c.colors.Parse(css)
	}
	if !parsed.IsValid || c.isTracing {
		c.traceCall(name, css)
		c.require(parsed.IsValid, notAColor)
	}
	return packedColor(parsed.Packed), parsed.IsValid
}

// solidMaterial applies the global alpha and the blend mode to a colour.
func (c *Canvas) solidMaterial(packed packedColor) material {
	if c.style.Alpha < 1 {
		packed = packed&0xffffff | packedColor(float64(packed>>24)*c.style.Alpha+0.5)<<24
	}
	return material{color: packed, features: c.clipFeatures, blend: c.style.Blend}
}

// GlobalAlpha sets the opacity of later shapes. Values outside 0 to 1 are ignored.
func (c *Canvas) GlobalAlpha(alpha float64) {
	if c.validateSetter("GlobalAlpha", 0 <= alpha && alpha <= 1, "is ignored: an alpha goes from 0 to 1", alpha) {
		c.editSettings().style.Alpha = alpha
	}
}

// LineWidth sets the width of lines and outlines. It is ignored unless above 0.
func (c *Canvas) LineWidth(width float64) {
	if c.validateSetter("LineWidth", width > 0, "is ignored: a width must be above 0", width) {
		c.editSettings().style.LineWidth = width
	}
}

// Lighter switches additive blending: whether later shapes add their light to what is
// there, as flames and lasers do, or cover it, as they do at first.
func (c *Canvas) Lighter(on bool) {
	c.traceSwitch("Lighter", on)
	c.editSettings().style.Blend = SourceOver
	if on {
		c.style.Blend = Additive
	}
}
