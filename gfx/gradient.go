package gfx

import (
	"math"
	"slices"

	"github.com/fillrect/fillrect/gfx/internal/geom"
)

// A gradient is defined in List.Table, by one entry for its geometry and then one for each stop, in
// rising order. Each fill adds two entries with the transform, and those are what a Shape refers to.

const (
	maxStops     = 16
	linearRadius = -1 // this marks the geometry of a linear gradient
)

// A gradient runs from one circle to another, in the caller's units. A linear one uses only their centres.
type gradient struct {
	origin     point   // the first centre
	first, end int     // its definition is Table[first:end]
	maxOffset  float64 // of its stops
}

type point struct{ x, y float64 }

// LinearGradient makes the fill a gradient along a line, until the next FillStyle.
// It is transparent until ColorStop gives it colours.
//
//	c.LinearGradient(0, 0, 0, 270)
//	c.ColorStop(0, "navy")
//	c.ColorStop(1, "orange")
//	c.FillRect(0, 0, 480, 270)
//
// As in a browser, the line is in the units that are in force when a shape is filled.
func (c *Canvas) LinearGradient(x0, y0, x1, y1 float64) {
	if c.needsValidation((x1-x0)+(y1-y0)) && !c.validateArgs("LinearGradient", x0, y0, x1, y1) {
		return
	}
	c.setGradient(x0, y0, geom.NewVec4(x1-x0, y1-y0, 0, linearRadius))
}

// RadialGradient is LinearGradient for a gradient from one circle to another.
func (c *Canvas) RadialGradient(x0, y0, r0, x1, y1, r1 float64) {
	const message = "is ignored: a radius cannot be negative"
	if isValid := r0 >= 0 && r1 >= 0; isValid && !c.needsValidation((x1-x0)+(y1-y0)+(r1-r0)) ||
		c.validateSetter("RadialGradient", isValid, message, x0, y0, r0, x1, y1, r1) {
		c.setGradient(x0, y0, geom.NewVec4(x1-x0, y1-y0, r1-r0, r0))
	}
}

// setGradient takes the change in x, y and radius from the first circle to the second, and the first radius.
func (c *Canvas) setGradient(x, y float64, geometry Vec4) {
	table := &c.batcher.list.Table
	c.gradients = append(c.gradients, gradient{point{x, y}, len(*table), len(*table) + 1, 0})
	c.fill = fillStyle{white.unpack(), int32(len(c.gradients) - 1)}
	*table = append(*table, geometry)
}

// ColorStop gives the fill's gradient a CSS colour at an offset from 0 to 1. A
// gradient can have 16 stops. Two at one offset make a sharp edge.
func (c *Canvas) ColorStop(offset float64, css string) {
	// The usual stop has a colour that was parsed recently, and follows the one before it at the end of the table.
	if parsed := c.colors.Find(css); parsed.Text == css && parsed.IsValid && !c.isTracing {
		g, table := &c.gradients[c.fill.gradient], &c.batcher.list.Table
		if n := len(*table); g.end == n && n < cap(*table) && g.stopCount() < maxStops &&
			g.maxOffset <= offset && offset <= 1 {
			*table, g.end, g.maxOffset = (*table)[:n+1], n+1, offset
			(*table)[n] = encodeStop(offset, parsed.Packed)
			return
		}
	}
	c.insertStop(offset, css)
}

func encodeStop(offset float64, color uint32) Vec4 {
	return Vec4{X: float32(offset), W: math.Float32frombits(color)}
}

func (g *gradient) stopCount() int { return g.end - g.first - 1 }

// insertStop is the slow path of ColorStop. It validates the call, and copies the gradient to the
// end of the table. So what has been filled already keeps the stops that it had.
func (c *Canvas) insertStop(offset float64, css string) {
	c.traceCall("ColorStop", css, offset)
	g, table, parsed := &c.gradients[c.fill.gradient], &c.batcher.list.Table, c.colors.Parse(css)
	if !c.require(c.fill.gradient != 0, "is ignored: it must follow LinearGradient or RadialGradient") ||
		!c.require(0 <= offset && offset <= 1, "is ignored: an offset goes from 0 to 1") ||
		!c.require(g.stopCount() < maxStops, "is ignored: a gradient can have only 16 stops") ||
		!c.require(parsed.IsValid, notAColor) {
		return
	}
	if g.end != len(*table) {
		g.first, *table = len(*table), append(*table, (*table)[g.first:g.end]...)
	}
	index := len(*table)
	for index > g.first+1 && (*table)[index-1].X > float32(offset) {
		index--
	}
	*table = slices.Insert(*table, index, encodeStop(offset, parsed.Packed))
	g.end, g.maxOffset = len(*table), max(g.maxOffset, offset)
}

// resolveFill returns the fill's material, with its gradient if it has one. It reports false if that draws nothing.
func (c *Canvas) resolveFill() (p material, ok bool) {
	if p = c.solidMaterial(packColor(c.fill.color)); c.fill.gradient == 0 {
		return p, true
	}
	g, m, table := &c.gradients[c.fill.gradient], &c.transform, &c.batcher.list.Table
	geometry, stopCount := &(*table)[g.first], g.stopCount()
	if stopCount == 0 || geometry.Y == 0 && geometry.X == 0 && geometry.Z == 0 {
		return p, false
	}
	p.gradient, p.features = int32(len(*table)), p.features|HasGradient
	if stopCount > 2 || geometry.W >= 0 {
		p.features |= HasComplexGradient
	}
	x, y := m.Apply(g.origin.x, g.origin.y)
	*table = append(*table, geom.NewVec4(m.XX, m.XY, m.YX, m.YY),
		Vec4{X: float32(x), Y: float32(y), Z: float32(g.first), W: float32(g.end)})
	return p, true
}
