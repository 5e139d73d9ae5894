package opengl

import (
	"image"
	"image/color"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/fillrect/fillrect/gfx"
)

// A shader samples textures through numbered units. The first ones are a run's texture slots.
const (
	glyphUnit = gfx.TextureSlots + iota
	tableUnit
	instanceUnit // for the buffer texture of vertex pulling
	editUnit     // a texture is bound here to be changed
	blankUnit    // an effect samples this for a layer that was not kept
	layerUnit    // the kept layers that an effect samples follow it
	unitCount    = layerUnit + 5
)

// A state is the parts of OpenGL's state that a draw call reads. It makes a GL call only for a change.
// Its zero value matches nothing, which suits the start of a frame, since other code may share the context.
type state struct {
	size, offset image.Point // of the viewport

	program, vertexArray uint32
	pulledBuffer         uint32 // the one that the buffer texture shows
	blendFactors         [2]uint32
	hasClipDistances     bool
	scissor              image.Rectangle
	textures             [unitCount]uint32
}

// A shader's output is premultiplied by alpha. These are the factors for it, and for the old pixel.
var blendFactors = [...][2]uint32{
	gfx.SourceOver:     {gl.ONE, gl.ONE_MINUS_SRC_ALPHA}, // new = source + old * (1 - source alpha)
	gfx.Additive:       {gl.ONE, gl.ONE},                 // new = source + old
	gfx.DestinationOut: {gl.ZERO, gl.ONE_MINUS_SRC_ALPHA},
}

// dualSource takes the old pixel's factor from shape.frag's second output.
var dualSource = [2]uint32{gl.ONE, gl.ONE_MINUS_SRC1_ALPHA}

func (s *state) setBlend(factors [2]uint32) {
	if s.blendFactors != factors {
		s.blendFactors = factors
		gl.BlendFunc(factors[0], factors[1])
	}
}

// setScissor keeps all drawing inside area, which must not be empty.
func (s *state) setScissor(area image.Rectangle) {
	if s.scissor != area {
		s.scissor = area
		x, y := area.Min.X+s.offset.X, s.size.Y-area.Max.Y+s.offset.Y // GL's y is up
		gl.Scissor(int32(x), int32(y), int32(area.Dx()), int32(area.Dy()))
	}
}

// clear sets an area to a colour. It needs no shader, so it is not a draw call.
func (s *state) clear(area image.Rectangle, c color.NRGBA) {
	if area.Empty() {
		return
	}
	if s.setScissor(area); area.Size() == s.size { // Zink can lose a scissored clear that begins a frame
		gl.Disable(gl.SCISSOR_TEST)
		defer gl.Enable(gl.SCISSOR_TEST)
	}
	gl.ClearColor(float32(c.R)/255, float32(c.G)/255, float32(c.B)/255, float32(c.A)/255)
	gl.Clear(gl.COLOR_BUFFER_BIT)
}

// setViewport puts the frame's bottom left corner at an offset in the render target.
func (s *state) setViewport(size, offset image.Point) {
	if s.size != size || s.offset != offset {
		s.size, s.offset, s.scissor = size, offset, image.Rectangle{}
		gl.Viewport(int32(offset.X), int32(offset.Y), int32(size.X), int32(size.Y))
	}
}

func (s *state) useProgram(id uint32) {
	if s.program != id {
		s.program = id
		gl.UseProgram(id)
	}
}

// enableClipDistances must be given true only while the vertex shader writes gl_ClipDistance.
func (s *state) enableClipDistances(on bool) {
	if s.hasClipDistances == on {
		return
	}
	s.hasClipDistances = on
	for edge := range uint32(4) {
		if on {
			gl.Enable(gl.CLIP_DISTANCE0 + edge)
		} else {
			gl.Disable(gl.CLIP_DISTANCE0 + edge)
		}
	}
}

func (s *state) bindVertexArray(id uint32) {
	if s.vertexArray != id {
		s.vertexArray = id
		gl.BindVertexArray(id)
	}
}

func (s *state) bindTexture(unit int, id uint32) {
	if s.textures[unit] != id {
		s.textures[unit] = id
		gl.ActiveTexture(gl.TEXTURE0 + uint32(unit))
		gl.BindTexture(gl.TEXTURE_2D, id)
	}
}
