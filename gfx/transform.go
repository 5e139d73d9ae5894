package gfx

import (
	"math"

	"github.com/fillrect/fillrect/gfx/internal/geom"
	"github.com/fillrect/fillrect/gfx/internal/trig"
)

// Translate moves the origin to (x, y).
func (c *Canvas) Translate(x, y float64) {
	if c.needsValidation(x+y) && !c.validateArgs("Translate", x, y) {
		return
	}
	c.transform.X, c.transform.Y = c.transform.Apply(x, y)
}

// Scale stretches later shapes about the origin. A negative factor mirrors them.
func (c *Canvas) Scale(x, y float64) {
	if m := &c.transform; !c.needsValidation(x+y) || c.validateArgs("Scale", x, y) {
		m.XX, m.XY, m.YX, m.YY = m.XX*x, m.XY*x, m.YX*y, m.YY*y
		c.minScale *= min(math.Abs(x), math.Abs(y))
	}
}

// Rotate rotates later shapes clockwise about the origin.
func (c *Canvas) Rotate(radians float64) {
	if c.isTracing || !trig.IsInRange(radians) {
		if !c.validateArgs("Rotate", radians) {
			return
		}
		radians = trig.Reduce(radians)
	}
	c.transform.Rotate(trig.Sincos(radians))
}

// Transform multiplies the transform by a matrix, as a browser's transform(a, b, c, d, e, f)
// does. The pairs are the new x axis, y axis and origin, in the old units.
func (c *Canvas) Transform(xx, xy, yx, yy, x, y float64) {
	if c.validateArgs("Transform", xx, xy, yx, yy, x, y) {
		c.transform = c.transform.Mul(geom.Affine{XX: xx, XY: xy, YX: yx, YY: yy, X: x, Y: y})
		c.minScale = c.transform.MinScale()
	}
}

// Snap moves a rectangle's edges to the nearest device pixels, as in
// c.FillRect(c.Snap(x, y, w, h)). Snapped neighbours meet with no seam, which
// suits tiles; a snapped shape moves in whole pixels, which does not suit a
// ball. Under a rotation the rectangle is returned as it is.
func (c *Canvas) Snap(x, y, w, h float64) (sx, sy, sw, sh float64) {
	m := &c.transform
	if m.XY != 0 || m.YX != 0 || m.XX == 0 || m.YY == 0 {
		return x, y, w, h
	}
	snap := func(v, scale, shift float64) float64 { return (math.Round(v*scale+shift) - shift) / scale }
	sx, sy = snap(x, m.XX, m.X), snap(y, m.YY, m.Y)
	return sx, sy, snap(x+w, m.XX, m.X) - sx, snap(y+h, m.YY, m.Y) - sy
}
