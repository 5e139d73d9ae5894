// Package opengl draws a gfx.List with OpenGL 4.1. It is the only package that
// calls GL.
//
// Every quad is the same two triangles. What differs is its instance, such as a
// gfx.Rect, so a frame is drawn by uploading the instances as they are, and making one
// instanced draw call for each run. The vertex shader positions the quad and the
// fragment shader works out how much of each pixel is covered.
//
// All calls must come from the thread on which the GL context is current.
package opengl

import (
	"fmt"
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/fillrect/fillrect/gfx"
)

// A Renderer holds the GL objects that frames are drawn with. They last as long
// as the context does, and several renderers can share one.
type Renderer struct {
	// Time is what shaders get as the uniform of that name, in seconds.
	Time float64

	state      state
	programs   programs
	buffers    [len(layouts)]vertexBuffer // one for each gfx.Content
	emptyArray uint32                     // a vertex array with indices and no attributes
	list       *gfx.List                  // the latest
	clearCount int                        // how many of its instances were done as a clear

	bufferTexture       uint32 // a vertex shader that pulls reads its buffer through this
	blank, white, table texture
	glyphs              atlasTexture[image.Alpha]
	imageAtlas          atlasTexture[gfx.ImageAtlas]
	images              map[*gfx.Image]*imageTexture
	imageError          error
	layers              layerTargets
	effects             effects

	maxTextureSize, maxBufferTexels int

	// These are fields, since locals would move to the heap on their way to C.
	projection        mgl32.Mat4
	texelSizes        [gfx.TextureSlots][2]float32
	windowFramebuffer int32
}

// New sets up a renderer in the current context.
func New() (*Renderer, error) {
	if err := gl.Init(); err != nil {
		return nil, fmt.Errorf("the graphics driver lacks part of OpenGL 4.1 (%w); try updating it", err)
	}
	gl.Enable(gl.BLEND)
	gl.Disable(gl.DITHER)
	gl.Disable(gl.MULTISAMPLE) // the shaders compute coverage themselves
	r := newRenderer()
	return r, r.programs.link()
}

func newRenderer() *Renderer {
	r := &Renderer{
		list: &gfx.List{}, blank: newSolidTexture(0), white: newSolidTexture(255), table: newTexture(tableFormat),
		images:         map[*gfx.Image]*imageTexture{},
		layers:         layerTargets{targets: map[int]*renderTarget{}},
		effects:        newEffects(),
		maxTextureSize: getInteger(gl.MAX_TEXTURE_SIZE), maxBufferTexels: getInteger(gl.MAX_TEXTURE_BUFFER_SIZE),
	}
	r.glyphs.texture, r.imageAtlas.texture = newTexture(coverageFormat), newTexture(colorFormat)
	gl.GenTextures(1, &r.bufferTexture)
	gl.BindTexture(gl.TEXTURE_BUFFER, r.bufferTexture) // an object exists only once it has been bound
	gl.GenVertexArrays(1, &r.emptyArray)
	gl.BindVertexArray(r.emptyArray)
	indexBuffer := newIndexBuffer(quadsPerGroup)
	for holds := gfx.Rects; holds <= gfx.Triangles; holds++ {
		r.buffers[holds] = newVertexBuffer(&layouts[holds], indexBuffer)
	}
	return r
}

func getInteger(name uint32) int {
	var value int32
	gl.GetIntegerv(name, &value)
	return int(value)
}

// Draw draws a frame into the back buffer and returns the draw calls it took.
func (r *Renderer) Draw(list *gfx.List) (calls int) {
	r.beginFrame(list)
	defer r.endFrame()
	if list.Pixels != (image.Point{}) {
		return r.drawPixelArt(list)
	}
	background, clearCount := list.Background, 0
	if list.StartsWithBackdrop() && !r.programs.isEdited() { // an edited rect.frag must draw every Rect
		background, clearCount = list.Rects[list.Runs[0].First].Color, 1
	}

	// Clearing the whole frame is faster than clearing most of it. So the border goes on
	// top, as four bars that are usually thin.
	size := list.Size
	r.state.clear(image.Rectangle{Max: size}, background)
	if field := list.Field; list.Border.A > 0 && list.Border != background {
		r.state.clear(image.Rect(0, 0, size.X, field.Min.Y), list.Border)
		r.state.clear(image.Rect(0, field.Max.Y, size.X, size.Y), list.Border)
		r.state.clear(image.Rect(0, field.Min.Y, field.Min.X, field.Max.Y), list.Border)
		r.state.clear(image.Rect(field.Max.X, field.Min.Y, size.X, field.Max.Y), list.Border)
	}
	return r.drawRuns(list, clearCount)
}

// DrawOver is Draw on top of what is already there, with no background.
func (r *Renderer) DrawOver(list *gfx.List) (calls int) {
	r.beginFrame(list)
	defer r.endFrame()
	return r.drawRuns(list, 0)
}

// beginFrame uploads all that the frame needs, once.
func (r *Renderer) beginFrame(list *gfx.List) {
	r.list, r.state = list, state{}
	r.state.setViewport(list.Size, image.Point{})
	gl.Enable(gl.SCISSOR_TEST)
	upload(&r.buffers[gfx.Rects], list.Rects)
	upload(&r.buffers[gfx.Shapes], list.Shapes)
	upload(&r.buffers[gfx.Triangles], list.Triangles)
	r.uploadTable(list)
	r.uploadGlyphs(list)
	r.uploadImageAtlas(list)
	r.state.bindTexture(tableUnit, r.table.id)
	r.state.bindTexture(glyphUnit, r.glyphs.id)
}

func (r *Renderer) endFrame() {
	gl.Disable(gl.SCISSOR_TEST)
	r.state.enableClipDistances(false)
	r.freeIdleTextures()
	r.effects.trim()
	r.layers.endFrame()
}

// drawRuns makes one draw call for each run. It leaves out the first clearCount instances.
func (r *Renderer) drawRuns(list *gfx.List, clearCount int) (calls int) {
	r.clearCount = clearCount
	for index := range r.scheduleRuns { // in a frame with no layers, that is each in turn
		run := &list.Runs[index]
		first, count := run.First, run.Count
		if index == 0 {
			first, count = first+clearCount, count-clearCount
		}
		if count == 0 {
			continue
		}
		calls++
		if run.Holds == gfx.LayerRect {
			r.drawLayer(run)
			continue
		}
		buffer := &r.buffers[run.Holds]
		p := r.programs.selectProgram(run, !list.KeepRuns && buffer.canPull(r.maxBufferTexels))
		r.applyRunState(run, p)
		r.bindTextures(run, p)
		if p.instanceRange < 0 {
			buffer.draw(&r.state, first, count)
		} else {
			r.drawPulled(buffer, p, first, count)
		}
	}
	return calls
}

// applyRunState sets the render target, scissor, blending and program.
func (r *Renderer) applyRunState(run *gfx.Run, p *program) {
	r.bindTarget(run.Target)
	switch {
	case run.Clip != gfx.Clip{}:
		r.state.setScissor(run.Clip.Bounds())
	case run.Target != 0: // other layers lie around it
		r.state.setScissor(r.list.Layers[run.Target-1].Bounds)
	default:
		r.state.setScissor(image.Rectangle{Max: r.state.size})
	}
	if run.Holds == gfx.Shapes {
		r.state.setBlend(dualSource)
	} else {
		r.state.setBlend(blendFactors[run.Blend])
	}
	r.useProgram(p)
	if run.Clip.Rotated != 0 {
		gl.Uniform1i(p.rotatedClip, run.Clip.Rotated)
	}
}

// useProgram also sets the uniforms that every program may have.
func (r *Renderer) useProgram(p *program) {
	r.state.useProgram(p.id)
	r.state.enableClipDistances(p.writesClipDistances)
	if size := r.state.size; p.uniforms.size != size {
		p.uniforms.size = size
		r.projection = mgl32.Ortho2D(0, float32(size.X), float32(size.Y), 0)
		gl.UniformMatrix4fv(p.projection, 1, false, &r.projection[0])
		gl.Uniform2f(p.size, float32(size.X), float32(size.Y))
	}
	if p.time >= 0 {
		gl.Uniform1f(p.time, float32(r.Time))
	}
}
