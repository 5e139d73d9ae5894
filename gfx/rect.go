package gfx

import "github.com/fillrect/fillrect/gfx/internal/geom"

// FillRect draws a rectangle whose top left corner is (x, y).
func (c *Canvas) FillRect(x, y, w, h float64) {
	// The usual rectangle is axis-aligned, in full view and follows another, so it needs only an instance.
	// A NaN fails these tests.
	if m := &c.transform; m.IsDiagonal() && c.continuesRects() {
		left, top := x*m.XX+m.X, y*m.YY+m.Y
		b := geom.Box{X0: left, Y0: top, X1: left + w*m.XX, Y1: top + h*m.YY}
		if c.visible.Contains(b) && !b.IsEmpty() {
			c.batcher.addRect(b, c.solidMaterial(packColor(c.fill.color)).color)
			return
		}
	}
	c.fillAnyRect(x, y, w, h)
}

// continuesRects reports whether the fill needs no more than the colour of a Rect in the present streak.
func (c *Canvas) continuesRects() bool {
	b := &c.batcher
	return b.key.holds == Rects && b.key.blend == c.style.Blend && len(b.list.Rects) < cap(b.list.Rects) &&
		int(c.fill.gradient|c.clip.Rotated)|int(c.attention)|b.list.Pixels.X == 0
}

func (c *Canvas) fillAnyRect(x, y, w, h float64) {
	if c.needsValidation(x+y+w+h) &&
		!c.traceDraw("FillRect", "", c.solidMaterial(packColor(c.fill.color)), x, y, w, h) {
		return
	}
	if p, ok := c.resolveFill(); ok {
		c.drawRect(&c.transform, x, y, x+w, y+h, p)
	}
}

// drawRect draws the rectangle with two opposite corners, in the units that m maps to pixels.
func (c *Canvas) drawRect(m *geom.Affine, x0, y0, x1, y1 float64, p material) {
	if p.gradient != 0 && !c.isPixelArt() || !m.IsAxisAligned() { // it cannot be a Rect
		if b := (geom.Box{X0: x0, Y0: y0, X1: x1, Y1: y1}); !isHuge(m, b) {
			c.addShape(m, b.Centered(), Box, p, nil, geom.Vec4{})
		} else {
			c.drawBox(m, geom.FromCorners(x0, y0, x1, y1), geom.Box{}, p)
		}
		return
	}
	x0, y0 = m.Apply(x0, y0)
	x1, y1 = m.Apply(x1, y1)
	b := geom.FromCorners(x0, y0, x1, y1)
	if !c.visible.Contains(b) {
		b = b.Intersect(c.visible)
	}
	if p.flags&Aliased != 0 || c.isPixelArt() {
		b, p.flags, p.features = b.Round(), 0, p.features&^HasAliasing
	}
	if b.IsEmpty() {
		return
	}

	// A Rect has a colour and no other state.
	key := batchKey{holds: Rects, blend: p.blend}
	if p.features != 0 || key != c.batcher.key && c.batcher.prefersShape(b.Area()) {
		c.addShape(&geom.Identity, b.Centered(), Box, p, nil, geom.Vec4{})
		return
	}
	if key != c.batcher.key {
		c.batcher.beginStreak(key)
	}
	reserve(&c.batcher.list.Rects)
	c.batcher.addRect(b, p.color)
}
