package gfx

import (
	"math"

	"github.com/fillrect/fillrect/gfx/internal/geom"
)

// ClipRect keeps later shapes inside a rectangle, and inside any earlier one, until Restore.
// Its edges move to the nearest device pixels, unless they are rotated.
func (c *Canvas) ClipRect(x, y, w, h float64) {
	if !c.validateArgs("ClipRect", x, y, w, h) {
		return
	}
	c.editSettings()
	m, b := &c.transform, geom.FromCorners(x, y, x+w, y+h)
	if m.IsAxisAligned() {
		c.setScissor(m.TransformBounds(b).Intersect(c.visible).Round())
		return
	}
	view := c.visibleBounds(m)
	if b = b.Intersect(view); b.IsEmpty() {
		c.setScissor(geom.Box{})
	}
	if b.IsEmpty() || b == view { // the second removes nothing
		return
	}
	c.setScissor(m.TransformBounds(b).RoundOut().Intersect(c.visible))

	// A rotated clip is three entries of the table: a slab for each axis, and the index of the clip before.
	toUnits, table := m.Inverse(), &c.batcher.list.Table
	parent := c.clip.Rotated
	c.clip.Rotated, c.clipFeatures = int32(len(*table)), HasRotatedClip
	*table = append(*table,
		encodeSlab(toUnits.XX, toUnits.YX, b.X0-toUnits.X, b.X1-toUnits.X),
		encodeSlab(toUnits.XY, toUnits.YY, b.Y0-toUnits.Y, b.Y1-toUnits.Y),
		Vec4{X: float32(parent)})
}

// encodeSlab describes the pixels p with low <= dot(p, (x, y)) <= high, scaled so that (x, y) is a unit normal.
func encodeSlab(x, y, low, high float64) Vec4 {
	length := math.Hypot(x, y)
	return geom.NewVec4(x/length, y/length, low/length, high/length)
}

func (c *Canvas) setScissor(b geom.Box) {
	const maxEdge = math.MaxUint16
	if b = b.Intersect(geom.Box{X1: maxEdge, Y1: maxEdge}); b.IsEmpty() {
		b = geom.Box{X0: math.Inf(1), Y0: math.Inf(1), X1: math.Inf(-1), Y1: math.Inf(-1)} // which overlaps nothing
		c.visible, c.clip.Scissor = b, [4]uint16{}
		return
	}
	c.visible, c.clip.Scissor = b, [4]uint16{uint16(b.X0), uint16(b.Y0), uint16(b.X1), uint16(b.Y1)}
}

// visibleBounds returns a box, in the units that m maps to pixels, that contains all that is
// visible and a margin for antialiasing. It is empty if m is singular.
func (c *Canvas) visibleBounds(m *geom.Affine) geom.Box {
	toUnits := m.Inverse()
	return toUnits.TransformBounds(c.visible.Grow(2))
}
