package gfx

import (
	"fmt"
	"image/color"
	"runtime"
	"slices"
	"unsafe"
)

// A Vertex is one vertex of a triangle.
type Vertex struct {
	X, Y  float64     // these are in the canvas's units, and are already divided by W
	W     float64     // its depth in front of the eye, for perspective; 0 means 1
	U, V  float64     // its texture coordinates, in texels
	Color color.NRGBA // the image is multiplied by this
}

// A Triangle is three vertices as the GPU gets them.
type Triangle [3]Corner

// A Corner is a Vertex in device pixels.
type Corner struct {
	X, Y, W, U, V float32
	Color         color.NRGBA
}

// DrawTriangles draws a triangle for each three vertices, in either winding. U, V and the colour
// are interpolated with correct perspective, and what has a negative W is clipped away. A nil image
// draws the colours alone.
//
// The edges are not antialiased, so that neighbours meet with no seam and no overlap.
func (c *Canvas) DrawTriangles(img *Image, vertices []Vertex) {
	p := c.solidMaterial(white)
	if img != nil {
		p = c.solidMaterial(c.tint)
	}
	if c.observer != nil && !c.validateTriangles(img, vertices, p) || len(vertices) == 0 || len(vertices)%3 != 0 {
		return
	}

	// The vertices are transformed into the list's spare capacity, and join it only if all are finite.
	b := &c.batcher
	first := len(b.list.Triangles)
	triangles := slices.Grow(b.list.Triangles, len(vertices)/3)[:first+len(vertices)/3]
	corners := unsafe.Slice(&triangles[first][0], len(vertices))
	key := batchKey{holds: Triangles, blend: p.blend, clip: c.clip, features: c.clipFeatures}
	if !c.transformVertices(corners, vertices) {
		index := slices.IndexFunc(corners, func(v Corner) bool { return 0*((v.X+v.Y)+(v.W+v.U+v.V)) != 0 })
		c.require(false, fmt.Sprintf("is ignored: vertices[%d] has a NaN or an infinity: %+v", index, vertices[index]))
		return
	}
	if img != nil {
		key.texture = c.images.retain(img)
	}
	if c.visible.IsEmpty() || img != nil && key.texture.pixels.Rect.Empty() {
		return
	}
	if c.style.Flags&Nearest != 0 {
		key.features |= HasNearestFilter
	}
	if p.color != white {
		multiplyColors(corners, p.color.unpack())
	}
	if key != b.key {
		b.beginStreak(key)
	}
	b.list.Triangles = triangles
}

// transformVertices reports whether all the numbers are finite.
func (c *Canvas) transformVertices(corners []Corner, vertices []Vertex) (isFinite bool) {
	m := &c.transform
	xx, xy, yx, yy, originX, originY := m.XX, m.XY, m.YX, m.YY, m.X, m.Y
	var zero float32 // zero times a number is zero, unless that is a NaN or an infinity
	for i := range vertices {
		from, to := &vertices[i], &corners[i]
		x, y := float32(xx*from.X+yx*from.Y+originX), float32(xy*from.X+yy*from.Y+originY)
		w, u, v := float32(from.W), float32(from.U), float32(from.V)
		to.X, to.Y, to.W, to.U, to.V, to.Color = x, y, w, u, v, packColor(from.Color).unpack()
		zero += 0 * ((x + y) + (w + u + v))
	}
	return zero == 0
}

func multiplyColors(corners []Corner, factor color.NRGBA) {
	times := func(a, b uint8) uint8 { return uint8((int(a)*int(b) + 127) / 255) }
	for i := range corners {
		c := &corners[i].Color
		*c = color.NRGBA{times(c.R, factor.R), times(c.G, factor.G), times(c.B, factor.B), times(c.A, factor.A)}
	}
}

// validateTriangles traces the call with nine numbers for each vertex.
func (c *Canvas) validateTriangles(img *Image, vertices []Vertex, p material) bool {
	args, traced := c.call.Args[:0], vertices
	if !c.isTracing {
		traced = vertices[:min(len(vertices), 1)] // this is enough to know the call by
	}
	for _, v := range traced {
		args = append(args, v.X, v.Y, v.W, v.U, v.V)
		args = append(args, float64(v.Color.R), float64(v.Color.G), float64(v.Color.B), float64(v.Color.A))
	}
	c.call.Args = args
	c.notifyObserver(Call{Name: "DrawTriangles", Draws: true, Color: p.color.unpack(), Image: img}, "", args)
	if !c.shouldDraw(nil) || !c.require(len(vertices)%3 == 0, "is ignored: it needs three vertices for each triangle") {
		return false
	}

	// A shadow may fade to zero, but a call that has never had a colour has probably left Color out.
	var caller [1]uintptr
	runtime.Callers(3, caller[:])
	if slices.ContainsFunc(vertices, func(v Vertex) bool { return v.Color != color.NRGBA{} }) {
		if c.coloredCallers == nil {
			c.coloredCallers = map[uintptr]bool{}
		}
		c.coloredCallers[caller[0]] = true
	}
	c.require(len(vertices) == 0 || c.coloredCallers[caller[0]],
		"draws nothing: every Color is zero, which is transparent; use color.NRGBA{255, 255, 255, 255} for white")
	return true
}
