package observe

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"strings"

	"github.com/fillrect/fillrect/gfx"
)

// Replay files store these checksums, so what goes into one must never change. For the same reason
// a Checksum takes only what calls were given, and nothing that the canvas has computed from that.

// Numbers are rounded to this many steps in a unit, because the last bits of a sine
// differ between CPUs. The offset keeps round numbers away from the edge of a step.
const (
	sumSteps  = 4096
	sumOffset = 0.381966
)

// A colour is summed by its text, even if that is not valid, because turning hsl() into a real colour may
// round differently on another CPU. These index gfx.Style.Tags, where the canvas saves and restores them.
const (
	fillTag = iota
	strokeTag
	tintTag
	replacedGradientTag // the gradient that was the fill at the latest FillStyle
)

const black, white = 0x000000ff, 0xffffffff

// initialTags has the value that each tag stands for while it is 0.
var initialTags = [...]uint32{fillTag: black, strokeTag: black, tintTag: white}

// A Checksum hashes the calls of a frame.
type Checksum struct {
	Sum uint32 // this is of the calls since Begin

	scratch []byte
}

// Watch makes the checksum a canvas's observer. That canvas then records no instances.
func (s *Checksum) Watch(c *gfx.Canvas) { c.SetObserver(s, gfx.Unpainted) }

// Observe makes a Checksum a gfx.Observer.
func (s *Checksum) Observe(call *gfx.Call, _ *gfx.List) {
	if call.Mistake != "" {
		return
	}
	setColor := func(tag int, value uint32) { call.Style.Tags[tag] = value ^ initialTags[tag] }
	switch c := call.Color; call.Name {
	case "Begin":
		s.Sum = 0
	case "Save", "Restore", "Translate", "Scale", "Rotate", "Transform", "ClipRect",
		"LinearGradient", "RadialGradient", "ColorStop":
		s.add(call.Name, call.Text, call.Args...)
	case "FillRGBA":
		setColor(fillTag, binary.BigEndian.Uint32([]byte{c.R, c.G, c.B, c.A}))
	case "FillStyle":
		setColor(fillTag, s.hashText(call.Text))
		call.Style.Tags[replacedGradientTag] = uint32(call.Gradient)
	case "StrokeStyle":
		setColor(strokeTag, s.hashText(call.Text))
	case "Tint":
		setColor(tintTag, s.hashText(call.Text))
	}
	if call.Draws {
		s.addDrawing(call)
	}
}

// addDrawing adds a call that draws, and the styles that it draws with.
func (s *Checksum) addDrawing(call *gfx.Call) {
	style := call.Style
	getColor := func(tag int) float64 { return float64(style.Tags[tag] ^ initialTags[tag]) }
	if call.Image != nil {
		width, _ := call.Image.Size()
		s.add("image", "", float64(call.Image.Checksum()), width)
	}
	switch {
	case strings.HasPrefix(call.Name, "Draw") && getColor(tintTag) != white:
		s.add("tint", "", getColor(tintTag))
	case call.Closed:
		s.add("closed", "", 1)
	case call.Name == "StrokePolyline":
		s.add("closed", "", 0)
	}
	fill, nearest, additive := getColor(fillTag), 0.0, 0.0
	hasGradient := call.Gradient != 0 && uint32(call.Gradient) != style.Tags[replacedGradientTag]
	if hasGradient {
		fill = white
	}
	if style.Flags&gfx.Nearest != 0 {
		nearest = 1
	}
	if style.Blend == gfx.Additive {
		additive = 1
	}
	s.add(call.Name, call.Text, call.Args...)
	s.add("", "", fill, getColor(strokeTag), style.Alpha, style.LineWidth,
		style.FontSize, float64(style.Face), float64(style.Align), float64(style.Baseline), nearest, additive)
	if hasGradient {
		s.add("gradient", "", float64(call.Gradient))
	}
}

func (s *Checksum) add(name, text string, args ...float64) {
	data := append(append(s.scratch[:0], name...), text...)
	for _, n := range args {
		step := math.Floor(float64(n*sumSteps) + sumOffset)
		if math.IsNaN(step) { // the bits of a NaN differ between CPUs too
			step = math.MaxFloat64
		}
		data = binary.LittleEndian.AppendUint64(data, math.Float64bits(step))
	}
	s.scratch = append(data, 0)
	s.Sum = crc32.Update(s.Sum, crc32.IEEETable, s.scratch)
}

func (s *Checksum) hashText(text string) uint32 {
	s.scratch = append(s.scratch[:0], text...)
	return crc32.ChecksumIEEE(s.scratch)
}
