package xray

import (
	"cmp"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// A polygon is the convex outline of a quad or a triangle. Its vertices are homogeneous: x*w, y*w and w.
type polygon struct {
	vertices [8]mgl64.Vec3 // clipping to a rectangle adds up to four
	count    int
}

// newParallelogram returns center + x*u + y*v, for x and y from -1 to 1. It starts at -1, -1.
func newParallelogram(center, u, v mgl64.Vec2) polygon {
	p := polygon{count: 4}
	for i, signs := range [...][2]float64{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		p.vertices[i] = center.Add(u.Mul(signs[0])).Add(v.Mul(signs[1])).Vec3(1)
	}
	return p
}

func newRectangle(x0, y0, x1, y1 float64) polygon {
	return polygon{[8]mgl64.Vec3{{x0, y0, 1}, {x1, y0, 1}, {x1, y1, 1}, {x0, y1, 1}}, 4}
}

func toVec2(v [2]float32) mgl64.Vec2 { return mgl64.Vec2{float64(v[0]), float64(v[1])} }

func cross(a, b mgl64.Vec2) float64 { return a[0]*b[1] - a[1]*b[0] }

// exact returns what the instance describes.
func (q *quad) exact() polygon {
	switch r, s := &q.rect, &q.shape; {
	case q.isShape():
		return newParallelogram(toVec2(s.Center), toVec2(s.U), toVec2(s.V))
	case q.isTriangle():
		p := polygon{count: 3}
		for i, v := range q.triangle {
			p.vertices[i] = toVec2([2]float32{v.X, v.Y}).Vec3(1).Mul(float64(cmp.Or(v.W, 1)))
		}
		return p
	default:
		return newRectangle(float64(r.X0), float64(r.Y0), float64(r.X1), float64(r.Y1))
	}
}

// shaded returns what the vertex shader grows that into.
func (q *quad) shaded() polygon {
	p, u, v := q.exact(), toVec2(q.shape.U), toVec2(q.shape.V)
	switch a, b := p.vertices[0], p.vertices[2]; {
	case q.isTriangle():
		return p
	case u[1] == 0 && v[0] == 0:
		return newRectangle(math.Floor(min(a[0], b[0])), math.Floor(min(a[1], b[1])),
			math.Ceil(max(a[0], b[0])), math.Ceil(max(a[1], b[1])))
	default:
		area := 2 * math.Abs(cross(u, v))
		return newParallelogram(toVec2(q.shape.Center), u.Mul(1+v.Len()/area), v.Mul(1+u.Len()/area))
	}
}

// clip returns the part of p that is inside bounds. As on a GPU, that also removes what has a negative w.
func (p polygon) clip(bounds image.Rectangle) polygon {
	for _, plane := range [...]mgl64.Vec3{
		{1, 0, -float64(bounds.Min.X)}, {-1, 0, float64(bounds.Max.X)},
		{0, 1, -float64(bounds.Min.Y)}, {0, -1, float64(bounds.Max.Y)},
	} {
		var inside polygon
		add := func(vertex mgl64.Vec3) {
			if inside.count < len(inside.vertices) { // rounding can make a sliver concave
				inside.vertices[inside.count], inside.count = vertex, inside.count+1
			}
		}
		for i, from := range p.vertices[:p.count] {
			to := p.vertices[(i+1)%p.count]
			a, b := plane.Dot(from), plane.Dot(to)
			if a >= 0 {
				add(from)
			}
			if a >= 0 != (b >= 0) {
				// With a distant vertex the crossing is imprecise, so it is projected back onto the plane.
				crossing := from.Mul(b / (b - a)).Add(to.Mul(a / (a - b)))
				add(crossing.Sub(plane.Vec2().Vec3(0).Mul(plane.Dot(crossing))))
			}
		}
		p = inside
	}
	return p
}

// point returns a vertex in pixels. The index wraps round.
func (p *polygon) point(index int) mgl64.Vec2 {
	vertex := p.vertices[index%p.count]
	return vertex.Vec2().Mul(1 / max(vertex[2], 1e-300))
}

func (p polygon) area() (area float64) {
	for i := range p.count {
		area += cross(p.point(i), p.point(i+1)) / 2
	}
	return math.Abs(area)
}

// covers reports whether a pixel's centre is inside a polygon that has been clipped.
func (p polygon) covers(pixel image.Point) bool {
	center, lowest, highest := mgl64.Vec2{float64(pixel.X) + 0.5, float64(pixel.Y) + 0.5}, 0.0, 0.0
	for i := range p.count {
		side := cross(p.point(i+1).Sub(p.point(i)), center.Sub(p.point(i)))
		lowest, highest = min(lowest, side), max(highest, side)
	}
	return lowest < 0 != (highest > 0)
}
