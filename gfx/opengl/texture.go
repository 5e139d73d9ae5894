package opengl

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// A texture is a two-dimensional one, whose edge texels repeat outward.
type texture struct {
	id     uint32
	format *textureFormat
	size   image.Point
	filter int32
}

type textureFormat struct {
	internal           int32
	channels, dataType uint32
	filter             int32
}

var (
	colorFormat    = &textureFormat{gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, gl.LINEAR}
	coverageFormat = &textureFormat{gl.R8, gl.RED, gl.UNSIGNED_BYTE, gl.LINEAR}
	tableFormat    = &textureFormat{gl.RGBA32UI, gl.RGBA_INTEGER, gl.UNSIGNED_INT, gl.NEAREST}
)

// newTexture returns a texture of one texel, whose value is undefined.
func newTexture(format *textureFormat) texture {
	t := texture{format: format}
	gl.GenTextures(1, &t.id)
	t.setFilter(format.filter)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	t.resize(image.Pt(1, 1))
	return t
}

// newSolidTexture returns a texture of one texel, with level in each channel.
func newSolidTexture(level uint8) texture {
	t := newTexture(colorFormat)
	t.upload(image.Rect(0, 0, 1, 1), []uint8{level, level, level, level}, 1)
	return t
}

func (t *texture) bindForEditing() {
	gl.ActiveTexture(gl.TEXTURE0 + editUnit)
	gl.BindTexture(gl.TEXTURE_2D, t.id)
}

// resize reports whether the size has changed, which leaves the texels undefined.
func (t *texture) resize(size image.Point) (changed bool) {
	if t.size == size {
		return false
	}
	t.size = size
	t.bindForEditing()
	f := t.format
	gl.TexImage2D(gl.TEXTURE_2D, 0, f.internal, int32(size.X), int32(size.Y), 0, f.channels, f.dataType, nil)
	return true
}

func (t *texture) setFilter(filter int32) {
	if t.filter != filter {
		t.filter = filter
		t.bindForEditing()
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter)
	}
}

// upload replaces a region. The rows in data are rowLength texels apart.
func (t *texture) upload(region image.Rectangle, data []uint8, rowLength int) {
	if region.Empty() {
		return
	}
	t.bindForEditing()
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(rowLength))
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, int32(region.Min.X), int32(region.Min.Y), int32(region.Dx()), int32(region.Dy()),
		t.format.channels, t.format.dataType, gl.Ptr(&data[0]))
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, 0)
}
