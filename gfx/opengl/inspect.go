package opengl

import (
	"errors"
	"fmt"
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/fillrect/fillrect/gfx"
)

// A Batch describes one draw call.
type Batch struct {
	Quads      int
	RecordSize int    // the bytes in an instance, or in a triangle's vertex
	Why        string // the batch break reason: why it could not be merged with the one before
}

// Batches returns the draw calls of the latest Draw or DrawOver. A rectangle that
// was done as a clear is in none of them.
func (r *Renderer) Batches() (all []Batch) {
	clearCount := r.clearCount
	for _, run := range r.list.Runs {
		batch := Batch{run.Count - clearCount, int(layouts[gfx.Rects].stride), run.BreakReason}
		if clearCount = 0; run.Holds != gfx.LayerRect {
			batch.RecordSize = int(layouts[run.Holds].stride)
		}
		if batch.Quads > 0 {
			all = append(all, batch)
		}
	}
	return all
}

// Packing returns the size of the latest frame's image atlas, and the origin of each image in it.
func (r *Renderer) Packing() (size int, origins map[*gfx.Image]image.Point) {
	origins = map[*gfx.Image]image.Point{}
	if r.list.ImageAtlas == nil {
		return 0, origins
	}
	for _, entry := range r.list.ImageAtlas.Entries {
		origins[entry.Key] = entry.Region.Min
	}
	return r.list.ImageAtlas.Size(), origins
}

// Finish waits until the GPU has done all that it was asked to.
func (r *Renderer) Finish() { gl.Finish() }

// Name returns the driver's name for the graphics hardware.
func (r *Renderer) Name() string { return gl.GoStr(gl.GetString(gl.RENDERER)) }

// Read returns the pixels in part of the frame last drawn. Call it before the
// buffers are swapped. It waits for the GPU, so it is not for every frame.
func (r *Renderer) Read(area image.Rectangle) *image.RGBA {
	area = area.Intersect(image.Rectangle{Max: r.state.size})
	result := image.NewRGBA(area)
	if area.Empty() {
		return result
	}
	bottomUp := make([]byte, len(result.Pix))
	gl.ReadPixels(int32(area.Min.X), int32(r.state.size.Y-area.Max.Y), int32(area.Dx()), int32(area.Dy()),
		gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(bottomUp))
	for row := range area.Dy() {
		copy(result.Pix[row*result.Stride:][:result.Stride], bottomUp[(area.Dy()-1-row)*result.Stride:])
	}
	for alpha := 3; alpha < len(result.Pix); alpha += 4 {
		result.Pix[alpha] = 255 // a window is opaque, whatever a shader wrote here
	}
	return result
}

// Offscreen sends all later frames to a buffer of the given size, which is of use
// only to Read. A hidden window may have no pixels of its own.
func (r *Renderer) Offscreen(size image.Point) error {
	new(renderTarget).bind(size)
	if status := gl.CheckFramebufferStatus(gl.FRAMEBUFFER); status != gl.FRAMEBUFFER_COMPLETE {
		return fmt.Errorf("cannot create a %dx%d framebuffer: status 0x%04X; try a smaller one", size.X, size.Y, status)
	}
	return nil
}

// ImageError returns the error for an image that was left out since the last call, or nil. Unlike
// Err it does not ask the driver, so it suits every frame.
func (r *Renderer) ImageError() error {
	err := r.imageError
	r.imageError = nil
	return err
}

// EffectError returns the errors of the effects that have failed to compile since the
// last call, or nil. Their layers are drawn without them, so a game can go on.
func (r *Renderer) EffectError() error {
	err := errors.Join(r.effects.errors...)
	r.effects.errors = nil
	return err
}

// Err returns an ImageError or the oldest GL error not yet reported, or nil.
func (r *Renderer) Err() error {
	if err := r.ImageError(); err != nil {
		return err
	}
	code := gl.GetError()
	if code == gl.NO_ERROR {
		return nil
	}
	return fmt.Errorf("GL error 0x%04X %s", code, map[uint32]string{
		gl.INVALID_ENUM: "GL_INVALID_ENUM", gl.INVALID_VALUE: "GL_INVALID_VALUE",
		gl.INVALID_OPERATION: "GL_INVALID_OPERATION", gl.OUT_OF_MEMORY: "GL_OUT_OF_MEMORY",
		gl.INVALID_FRAMEBUFFER_OPERATION: "GL_INVALID_FRAMEBUFFER_OPERATION",
	}[code])
}

// Objects counts the GL objects that exist, to show up a leak. GL cannot list
// them, so it asks about each of the low numbers that drivers hand out first.
func (r *Renderer) Objects() (count int) {
	for _, exists := range []func(uint32) bool{
		gl.IsBuffer, gl.IsVertexArray, gl.IsTexture, gl.IsFramebuffer, gl.IsShader, gl.IsProgram,
	} {
		for id := range uint32(2048) {
			if exists(id) {
				count++
			}
		}
	}
	return count
}
