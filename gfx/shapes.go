package gfx

import (
	"math"

	"github.com/fillrect/fillrect/gfx/internal/geom"
)

// ClearRect draws the background again, or makes part of a layer transparent. As in a
// browser, its edges are not antialiased.
func (c *Canvas) ClearRect(x, y, w, h float64) {
	p := material{color: packColor(c.batcher.list.Background), features: c.clipFeatures | HasAliasing, flags: Aliased}
	if c.batcher.target != 0 {
		p.blend = DestinationOut
	}
	if c.validateDraw("ClearRect", p, x, y, w, h) {
		c.drawRect(&c.transform, x, y, x+w, y+h, p)
	}
}

// StrokeRect draws an outline that is centred on a rectangle's edge.
func (c *Canvas) StrokeRect(x, y, w, h float64) {
	p, edge, halfWidth := c.solidMaterial(c.stroke), geom.FromCorners(x, y, x+w, y+h), c.style.LineWidth/2
	switch outer, hole := edge.Grow(halfWidth), edge.Grow(-halfWidth); {
	case !c.validateDraw("StrokeRect", p, x, y, w, h):
	case c.isPixelArt() && c.transform.IsAxisAligned():
		c.strokePixelRect(edge, p)
	case w == 0 || h == 0:
		c.drawLine(x, y, x+w, y+h, p)
	case hole.IsEmpty():
		c.drawRect(&c.transform, outer.X0, outer.Y0, outer.X1, outer.Y1, p)
	default:
		c.drawBox(&c.transform, outer, hole, p)
	}
}

// Line draws a straight line with butt caps.
func (c *Canvas) Line(x0, y0, x1, y1 float64) {
	if p := c.solidMaterial(c.stroke); c.validateDraw("Line", p, x0, y0, x1, y1) {
		c.drawLine(x0, y0, x1, y1, p)
	}
}

// drawLine draws a line as a rectangle, in a space whose x axis runs along it.
func (c *Canvas) drawLine(x0, y0, x1, y1 float64, p material) {
	length := geom.Length(x1-x0, y1-y0)
	if length == 0 {
		return
	}
	cos, sin := (x1-x0)/length, (y1-y0)/length
	m := c.transform.Mul(geom.Affine{XX: cos, XY: sin, YX: -sin, YY: cos, X: x0, Y: y0})
	c.drawRect(&m, 0, -c.style.LineWidth/2, length, c.style.LineWidth/2, p)
}

// drawBox draws b less its hole as a Shape. Both are in the units that m maps to pixels.
func (c *Canvas) drawBox(m *geom.Affine, b, hole geom.Box, p material) {
	if isHuge(m, b) {
		view := c.visibleBounds(m)
		if b, hole = b.Intersect(view), hole.Intersect(view); b.IsEmpty() {
			return
		}
	}
	var d geom.Vec4
	quad := b.Centered()
	if x, y, w, h := quad.X, quad.Y, quad.HalfWidth, quad.HalfHeight; !hole.IsEmpty() {
		d = geom.NewVec4((hole.X0-x)/w, (hole.Y0-y)/h, (hole.X1-x)/w, (hole.Y1-y)/h)
	}
	c.addShape(m, quad, Box, p, nil, d)
}

// isHuge reports whether a quad should be cut down to what is visible. In one that is a
// billion pixels wide, float32 could not locate an edge.
func isHuge(m *geom.Affine, b geom.Box) bool {
	const maxPixels = 1024
	width, height := b.X1-b.X0, b.Y1-b.Y0
	return !((m.XX*m.XX+m.XY*m.XY)*(width*width)+(m.YX*m.YX+m.YY*m.YY)*(height*height) < maxPixels*maxPixels)
}

// addShape appends the instance for b, which is in the units that m maps to pixels, unless none of it is visible.
func (c *Canvas) addShape(m *geom.Affine, b geom.Centered, kind Kind, p material, texture *Image, d geom.Vec4) {
	// The instance is appended first, which frees the CPU's registers for the tests.
	batch := &c.batcher
	shapes := batch.list.Shapes[:len(batch.list.Shapes)+1]
	s := &shapes[len(batch.list.Shapes)]
	batch.list.Shapes = batch.list.Shapes[:len(shapes)]
	s.Detail[0], s.Detail[1], s.Detail[2], s.Detail[3] = d.X, d.Y, d.Z, d.W
	s.Color, s.Kind, s.Blend, s.Slot, s.Flags = p.color.unpack(), kind, p.blend, batch.slot, p.flags
	s.Clip, s.Gradient = c.clip, p.gradient
	x, y := m.Apply(b.X, b.Y)
	w, h := b.HalfWidth, b.HalfHeight
	s.Center[0], s.Center[1] = float32(x), float32(y)
	ux, uy, vx, vy := float32(m.XX*w), float32(m.XY*w), float32(m.YX*h), float32(m.YY*h)
	s.U[0], s.U[1], s.V[0], s.V[1] = ux, uy, vx, vy

	features, area := p.features|kind.Feature(), geom.Abs32(ux*vy-uy*vx)
	if !m.IsDiagonal() {
		features |= HasRotation
	}
	continuesStreak := features == batch.key.features && texture == batch.key.texture
	if continuesStreak && len(shapes) < cap(batch.list.Shapes) && c.visible.ContainsPoint(x, y) && isDrawable(area) {
		batch.streakArea += area
		return
	}
	c.batchLastShape(batchKey{holds: Shapes, features: features, texture: texture}, area)
}

// isDrawable takes a quarter of a shape's area. The shader divides by that, and a millionth of a pixel shows nothing.
// Positive floats are in the order of their bits, so one unsigned comparison tests both limits.
func isDrawable(area float32) bool {
	return math.Float32bits(area)-math.Float32bits(1e-6) < math.Float32bits(1e30)-math.Float32bits(1e-6)
}

// batchLastShape is the slow path of addShape. It removes a shape that cannot be seen, and otherwise gives it a streak.
func (c *Canvas) batchLastShape(key batchKey, area float32) {
	b := &c.batcher
	shapes := b.list.Shapes
	s := &shapes[len(shapes)-1]
	b.list.Shapes = shapes[:len(shapes)-1]
	reachX, reachY := geom.Abs32(s.U[0])+geom.Abs32(s.V[0]), geom.Abs32(s.U[1])+geom.Abs32(s.V[1])
	bounds := geom.FromCenter(float64(s.Center[0]), float64(s.Center[1]), float64(reachX), float64(reachY))
	if !isDrawable(area) || !c.visible.Overlaps(bounds) {
		return
	}
	if key != b.key {
		b.beginStreak(key)
	}
	s.Slot, b.streakArea, b.list.Shapes = b.slot, b.streakArea+area, shapes
	reserve(&b.list.Shapes)
}
