package gfx

import (
	"math"

	"github.com/fillrect/fillrect/gfx/internal/geom"
)

// Each shape here is one quad, in which shaders/shape.frag measures the distance to the curve.

// FillCircle draws a disc.
func (c *Canvas) FillCircle(x, y, radius float64) {
	if p, ok := c.validateFill("FillCircle", "", x, y, radius); ok && radius > 0 {
		c.drawDisc(&c.transform, x, y, radius, p)
	}
}

// FillEllipse draws a disc that has one radius in x and another in y.
func (c *Canvas) FillEllipse(x, y, rx, ry float64) {
	if p, ok := c.validateFill("FillEllipse", "", x, y, rx, ry); ok && rx > 0 && ry > 0 {
		m := c.transform.Mul(geom.Affine{XX: rx, YY: ry, X: x, Y: y})
		c.drawDisc(&m, 0, 0, 1, p)
	}
}

// StrokeCircle draws a ring that is centred on a circle's edge.
func (c *Canvas) StrokeCircle(x, y, radius float64) {
	p, inner, outer := c.solidMaterial(c.stroke), radius-c.style.LineWidth/2, radius+c.style.LineWidth/2
	switch m := &c.transform; {
	case !c.validateDraw("StrokeCircle", p, x, y, radius) || radius <= 0:
	case inner <= 0:
		c.drawDisc(m, x, y, outer, p)
	case isSliver(m, outer):
		c.drawSector(m, x, y, inner, outer, 2*math.Pi, p)
	default:
		c.addShape(m, geom.Square(x, y, outer), Ring, p, nil, geom.NewVec4(inner/outer, 0, 0, 0))
	}
}

// FillWedge draws a sector of a disc, clockwise from one angle to another. The
// angles are in radians, and 0 points right.
func (c *Canvas) FillWedge(x, y, radius, from, to float64) {
	p, ok := c.validateFill("FillWedge", "", x, y, radius, from, to)
	if !ok || radius <= 0 || from == to {
		return
	}
	sweep := to - from
	if sweep < 0 {
		sweep = math.Mod(sweep, 2*math.Pi) + 2*math.Pi
	}
	if sweep >= 2*math.Pi {
		c.drawDisc(&c.transform, x, y, radius, p)
		return
	}
	// The quad is rotated so that its x axis bisects the sector.
	sin, cos := math.Sincos(from + sweep/2)
	m := c.transform.Mul(geom.Affine{XX: cos, XY: sin, YX: -sin, YY: cos, X: x, Y: y})
	if isSliver(&m, radius) {
		c.drawSector(&m, 0, 0, 0, radius, sweep, p)
		return
	}
	sin, cos = math.Sincos(sweep / 2)
	c.addShape(&m, geom.Square(0, 0, radius), Wedge, p, nil, geom.NewVec4(sin, cos, 0, 0))
}

// FillRoundRect is FillRect with round corners. The radius is limited to half the shorter side.
func (c *Canvas) FillRoundRect(x, y, w, h, radius float64) {
	p, ok := c.validateFill("FillRoundRect", "", x, y, w, h, radius)
	if !ok || radius < 0 {
		return
	}
	m, b := &c.transform, geom.FromCorners(x, y, x+w, y+h)
	if radius = min(radius, math.Abs(w)/2, math.Abs(h)/2); radius == 0 {
		c.drawRect(m, x, y, x+w, y+h, p)
		return
	}
	if isHuge(m, b) {
		if b = b.Intersect(c.visibleBounds(m).Grow(2 * radius)); b.IsEmpty() {
			return
		}
	}
	quad := b.Centered()
	c.addShape(m, quad, RoundBox, p, nil, geom.NewVec4(radius/quad.HalfWidth, radius/quad.HalfHeight, 0, 0))
}

func (c *Canvas) drawDisc(m *geom.Affine, x, y, radius float64, p material) {
	if isSliver(m, radius) {
		c.drawSector(m, x, y, 0, radius, 2*math.Pi, p)
		return
	}
	quad, d := geom.Square(x, y, radius), geom.NewVec4(0, 0, 1, 1)
	if isHuge(m, quad.Box()) {
		view := c.visibleBounds(m)
		if !view.Overlaps(quad.Box()) {
			return
		}
		// A disc that is larger than the view gets a square that just covers the view.
		if v := view.Centered(); radius > max(v.HalfWidth, v.HalfHeight) {
			dx, dy, halfSize := (v.X-x)/radius, (v.Y-y)/radius, max(v.HalfWidth, v.HalfHeight)
			depth := min(max((1-dx*dx-dy*dy)*radius/halfSize, -1e9), 1e9)
			quad, d = geom.Square(v.X, v.Y, halfSize), geom.NewVec4(dx, dy, halfSize/radius, depth)
		}
	}
	c.addShape(m, quad, Disc, p, nil, d)
}

// isSliver reports whether m flattens a circle to an ellipse of a few pixels' thickness. The
// distance to the curve then says too little about a pixel's coverage.
func isSliver(m *geom.Affine, radius float64) bool {
	const maxMinorRadius, minAspect = 2, 1.5
	if m.XX == m.YY && m.XY == -m.YX { // the usual transform keeps a circle round
		return false
	}
	minor := m.MinScale()
	return minor*radius < maxMinorRadius && m.MaxScale() > minAspect*minor
}

// drawSector draws a polygon for the part of a ring that is within sweep/2 of the x axis.
func (c *Canvas) drawSector(m *geom.Affine, x, y, inner, outer, sweep float64, p material) {
	const stepCount = 24
	var xy [4 * (stepCount + 1)]float64
	step := sweep / stepCount
	scale := math.Sqrt(step / math.Sin(step)) // which gives the polygon the area of the curve
	for i := range stepCount + 1 {
		sin, cos := math.Sincos(float64(i)*step - sweep/2)
		back := len(xy) - 2*(i+1)
		xy[2*i], xy[2*i+1] = x+scale*outer*cos, y+scale*outer*sin
		xy[back], xy[back+1] = x+scale*inner*cos, y+scale*inner*sin
	}
	c.drawPolygon(m, xy[:], p)
}
