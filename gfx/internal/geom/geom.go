// Package geom has axis-aligned boxes and affine transforms in float64.
package geom

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// A Box is an axis-aligned rectangle: its left, top, right and bottom edges.
type Box struct{ X0, Y0, X1, Y1 float64 }

// FromCorners returns the box with two opposite corners, in either order.
func FromCorners(x0, y0, x1, y1 float64) Box {
	if x0 > x1 {
		x0, x1 = x1, x0
	}
	if y0 > y1 {
		y0, y1 = y1, y0
	}
	return Box{x0, y0, x1, y1}
}

// FromCenter returns the box that extends halfWidth and halfHeight from (x, y).
func FromCenter(x, y, halfWidth, halfHeight float64) Box {
	return Box{x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight}
}

// FromRectangle converts r.
func FromRectangle(r image.Rectangle) Box {
	return Box{float64(r.Min.X), float64(r.Min.Y), float64(r.Max.X), float64(r.Max.Y)}
}

// Rectangle converts a box whose edges are integers.
func (b Box) Rectangle() image.Rectangle {
	return image.Rect(int(b.X0), int(b.Y0), int(b.X1), int(b.Y1))
}

// IsEmpty is also true if an edge is NaN.
func (b Box) IsEmpty() bool { return !(b.X0 < b.X1 && b.Y0 < b.Y1) }

// Area returns the width times the height.
func (b Box) Area() float64 { return (b.X1 - b.X0) * (b.Y1 - b.Y0) }

// A Centered is a box by its centre and half its size, as a quad's instance has it.
type Centered struct{ X, Y, HalfWidth, HalfHeight float64 }

// Centered converts b.
func (b Box) Centered() Centered {
	return Centered{(b.X0 + b.X1) / 2, (b.Y0 + b.Y1) / 2, (b.X1 - b.X0) / 2, (b.Y1 - b.Y0) / 2}
}

// Square returns the box around a circle.
func Square(x, y, radius float64) Centered { return Centered{x, y, radius, radius} }

// Box converts c.
func (c Centered) Box() Box { return FromCenter(c.X, c.Y, c.HalfWidth, c.HalfHeight) }

// Grow moves each edge outward by margin.
func (b Box) Grow(margin float64) Box {
	return Box{b.X0 - margin, b.Y0 - margin, b.X1 + margin, b.Y1 + margin}
}

// Intersect returns the part of b that is inside other.
func (b Box) Intersect(other Box) Box {
	return Box{max(b.X0, other.X0), max(b.Y0, other.Y0), min(b.X1, other.X1), min(b.Y1, other.Y1)}
}

// Contains reports whether all of other is inside b.
func (b Box) Contains(other Box) bool {
	return b.X0 <= other.X0 && b.Y0 <= other.Y0 && other.X1 <= b.X1 && other.Y1 <= b.Y1
}

// ContainsPoint is false for a point on an edge.
func (b Box) ContainsPoint(x, y float64) bool { return b.X0 < x && x < b.X1 && b.Y0 < y && y < b.Y1 }

// Overlaps reports whether b and other have some area in common.
func (b Box) Overlaps(other Box) bool {
	return other.X0 < b.X1 && other.Y0 < b.Y1 && b.X0 < other.X1 && b.Y0 < other.Y1
}

// Round moves each edge to the nearest integer.
func (b Box) Round() Box { return Box{Round(b.X0), Round(b.Y0), Round(b.X1), Round(b.Y1)} }

// RoundOut moves each edge outward to an integer.
func (b Box) RoundOut() Box {
	return Box{math.Floor(b.X0), math.Floor(b.Y0), math.Ceil(b.X1), math.Ceil(b.Y1)}
}

// Round rounds halves upward, so that it commutes with a translation by an integer.
func Round(value float64) float64 { return math.Floor(value + 0.5) }

// An Affine maps the point (x, y) to x*(XX, XY) + y*(YX, YY) + (X, Y). The three pairs are
// the x axis, the y axis and the origin.
type Affine struct{ XX, XY, YX, YY, X, Y float64 }

// Identity maps each point to itself.
var Identity = Affine{XX: 1, YY: 1}

// Apply transforms a point.
func (m *Affine) Apply(x, y float64) (float64, float64) {
	return m.XX*x + m.YX*y + m.X, m.XY*x + m.YY*y + m.Y
}

// Mul returns the transform that applies first, and then m.
func (m *Affine) Mul(first Affine) Affine {
	x, y := m.Apply(first.X, first.Y)
	return Affine{
		m.XX*first.XX + m.YX*first.XY, m.XY*first.XX + m.YY*first.XY,
		m.XX*first.YX + m.YX*first.YY, m.XY*first.YX + m.YY*first.YY, x, y,
	}
}

// Rotate makes m rotate first, by the angle with a sine and a cosine.
func (m *Affine) Rotate(sin, cos float64) {
	m.XX, m.YX = m.XX*cos+m.YX*sin, m.YX*cos-m.XX*sin
	m.XY, m.YY = m.XY*cos+m.YY*sin, m.YY*cos-m.XY*sin
}

// Determinant is the signed factor by which m scales areas.
func (m *Affine) Determinant() float64 { return m.XX*m.YY - m.XY*m.YX }

// Inverse returns the zero transform if m is singular.
func (m *Affine) Inverse() Affine {
	determinant := m.Determinant()
	if determinant == 0 {
		return Affine{}
	}
	scale := 1 / determinant
	xx, xy, yx, yy := m.YY*scale, -m.XY*scale, -m.YX*scale, m.XX*scale
	return Affine{xx, xy, yx, yy, -(xx*m.X + yx*m.Y), -(xy*m.X + yy*m.Y)}
}

// MaxScale is the largest factor by which m scales a length.
func (m *Affine) MaxScale() float64 {
	return (Length(m.XX+m.YY, m.XY-m.YX) + Length(m.XX-m.YY, m.XY+m.YX)) / 2
}

// MinScale is the smallest such factor.
func (m *Affine) MinScale() float64 { return math.Abs(m.Determinant()) / m.MaxScale() }

// IsDiagonal is true of any combination of scales and translations.
func (m *Affine) IsDiagonal() bool { return AreZero(m.XY, m.YX) }

// IsAxisAligned is true of those, and of quarter turns too.
func (m *Affine) IsAxisAligned() bool { return m.IsDiagonal() || AreZero(m.XX, m.YY) }

// AreZero is a == 0 && b == 0, with one branch instead of four.
func AreZero(a, b float64) bool { return (math.Float64bits(a)|math.Float64bits(b))<<1 == 0 }

// TransformBounds returns the bounding box of b after the transform.
func (m *Affine) TransformBounds(b Box) Box {
	alongX := FromCorners(m.XX*b.X0, m.XY*b.X0, m.XX*b.X1, m.XY*b.X1)
	alongY := FromCorners(m.YX*b.Y0, m.YY*b.Y0, m.YX*b.Y1, m.YY*b.Y1)
	return Box{
		alongX.X0 + alongY.X0 + m.X, alongX.Y0 + alongY.Y0 + m.Y,
		alongX.X1 + alongY.X1 + m.X, alongX.Y1 + alongY.Y1 + m.Y,
	}
}

// Mat3 converts m.
func (m *Affine) Mat3() mgl32.Mat3 {
	return mgl32.Mat3{float32(m.XX), float32(m.XY), 0, float32(m.YX), float32(m.YY), 0, float32(m.X), float32(m.Y), 1}
}

// Length is a faster math.Hypot, which overflows above 1e154.
func Length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// Abs32 is math.Abs for a float32.
func Abs32(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// A Vec4 is four numbers for the GPU. Unlike an array, the compiler keeps it in registers.
type Vec4 struct{ X, Y, Z, W float32 }

// NewVec4 converts its arguments.
func NewVec4(x, y, z, w float64) Vec4 { return Vec4{float32(x), float32(y), float32(z), float32(w)} }
