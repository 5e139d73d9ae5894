package opengl

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/fillrect/fillrect/gfx"
)

// A layout says how a vertex shader's attributes lie in an instance, or in a triangle's vertex.
type layout struct {
	stride      uintptr // the bytes from one to the next
	attributes  []attribute
	isInstanced bool
}

// An attribute is one or more fields of a Go struct, which the shader gets as a vector of floats.
type attribute struct {
	name         string // in the vertex shader
	offset       uintptr
	count        int32
	dataType     uint32
	isNormalized bool // bytes arrive as 0 to 1
}

var layouts = [...]layout{
	gfx.Rects: {unsafe.Sizeof(gfx.Rect{}), []attribute{
		{"edges", unsafe.Offsetof(gfx.Rect{}.X0), 4, gl.FLOAT, false},
		{"color", unsafe.Offsetof(gfx.Rect{}.Color), 4, gl.UNSIGNED_BYTE, true},
	}, true},
	gfx.Shapes: {unsafe.Sizeof(gfx.Shape{}), []attribute{
		{"center", unsafe.Offsetof(gfx.Shape{}.Center), 2, gl.FLOAT, false},
		{"axes", unsafe.Offsetof(gfx.Shape{}.U), 4, gl.FLOAT, false},
		{"color", unsafe.Offsetof(gfx.Shape{}.Color), 4, gl.UNSIGNED_BYTE, true},
		{"style", unsafe.Offsetof(gfx.Shape{}.Kind), 4, gl.UNSIGNED_BYTE, false},
		{"detail", unsafe.Offsetof(gfx.Shape{}.Detail), 4, gl.FLOAT, false},
		{"scissor", unsafe.Offsetof(gfx.Shape{}.Clip), 4, gl.UNSIGNED_SHORT, false},
		{"tableIndices", unsafe.Offsetof(gfx.Shape{}.Clip) + unsafe.Offsetof(gfx.Clip{}.Rotated), 2, gl.INT, false},
	}, true},
	gfx.Triangles: {unsafe.Sizeof(gfx.Corner{}), []attribute{
		{"position", unsafe.Offsetof(gfx.Corner{}.X), 3, gl.FLOAT, false},
		{"texel", unsafe.Offsetof(gfx.Corner{}.U), 2, gl.FLOAT, false},
		{"color", unsafe.Offsetof(gfx.Corner{}.Color), 4, gl.UNSIGNED_BYTE, true},
	}, false},
}

// A quad is two triangles that share vertices 1 and 2.
var quadIndices = [...]uint16{0, 1, 2, 2, 1, 3}

// newIndexBuffer fills a buffer with the indices of some quads. It must be called with a vertex array bound.
func newIndexBuffer(quadCount uint16) (id uint32) {
	var indices []uint16
	for quad := range quadCount {
		for _, index := range quadIndices {
			indices = append(indices, 4*quad+index)
		}
	}
	gl.GenBuffers(1, &id)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, id)
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, 2*len(indices), gl.Ptr(indices), gl.STATIC_DRAW)
	return id
}

// A vertexBuffer holds all of a frame's instances of one type.
type vertexBuffer struct {
	*layout
	id, vertexArray uint32
	first           int // the instance at which the vertex array's attributes begin
	capacity        int // in instances
}

func newVertexBuffer(l *layout, indexBuffer uint32) vertexBuffer {
	b := vertexBuffer{layout: l, first: -1}
	gl.GenVertexArrays(1, &b.vertexArray)
	gl.BindVertexArray(b.vertexArray)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, indexBuffer)
	gl.GenBuffers(1, &b.id)
	b.pointAttributes(0)
	for location := range uint32(len(l.attributes)) {
		gl.EnableVertexAttribArray(location)
		if l.isInstanced {
			gl.VertexAttribDivisor(location, 1) // advance once a quad, not once a vertex
		}
	}
	return b
}

// pointAttributes makes the bound vertex array begin at an instance. OpenGL 4.1 has no other way to.
func (b *vertexBuffer) pointAttributes(first int) {
	if b.first == first {
		return
	}
	b.first = first
	gl.BindBuffer(gl.ARRAY_BUFFER, b.id)
	for location, a := range b.attributes {
		offset := uintptr(first)*b.stride + a.offset
		gl.VertexAttribPointerWithOffset(uint32(location), a.count, a.dataType, a.isNormalized, int32(b.stride), offset)
	}
}

// upload replaces the buffer's storage, so that the driver need not wait for the GPU to finish with it.
// It copies a little of the slice's spare capacity too, since a driver can recycle storage of an unchanged size.
func upload[T gfx.Rect | gfx.Shape | gfx.Triangle](b *vertexBuffer, instances []T) {
	if len(instances) == 0 {
		return
	}
	if b.capacity < len(instances) || b.capacity > min(len(instances)+len(instances)/8, cap(instances)) {
		b.capacity = min(len(instances)+len(instances)/32, cap(instances))
	}
	data := unsafe.Pointer(&instances[0])
	gl.BindBuffer(gl.ARRAY_BUFFER, b.id)
	gl.BufferData(gl.ARRAY_BUFFER, b.capacity*int(unsafe.Sizeof(instances[0])), data, gl.STREAM_DRAW)
}

// draw makes the draw call for count instances, or triangles.
func (b *vertexBuffer) draw(s *state, first, count int) {
	s.bindVertexArray(b.vertexArray)
	if !b.isInstanced {
		gl.DrawArrays(gl.TRIANGLES, 3*int32(first), 3*int32(count))
		return
	}
	b.pointAttributes(first)
	gl.DrawElementsInstanced(gl.TRIANGLES, int32(len(quadIndices)), gl.UNSIGNED_SHORT, nil, int32(count))
}
