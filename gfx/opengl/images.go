package opengl

import (
	"fmt"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/fillrect/fillrect/gfx"
)

// An image's texture outlasts its last use by so many frames, so that one which
// blinks is not uploaded again and again, unless such textures take too much memory.
const (
	maxIdleFrames = 60
	maxIdleBytes  = 64 << 20
)

// An imageTexture is the GPU's copy of an image that is not in the atlas.
type imageTexture struct {
	texture
	version    int
	idleFrames int
}

// bindTextures fills the texture slots that a program samples.
func (r *Renderer) bindTextures(run *gfx.Run, p *program) {
	for slot := range p.slotCount {
		t := &r.blank // Apple's driver complains of a sampler with no texture
		switch img := run.Textures[slot]; {
		case img != nil:
			t = r.findTexture(img)
		case run.Holds == gfx.Triangles:
			t = &r.white
		case slot < run.TextureCount:
			t = &r.imageAtlas.texture
		}
		if run.Features&gfx.HasNearestFilter != 0 { // shape.frag rounds its own texture coordinates instead
			t.setFilter(gl.NEAREST)
		} else {
			t.setFilter(gl.LINEAR)
		}
		r.state.bindTexture(slot, t.id)
		r.texelSizes[slot] = [2]float32{1 / float32(t.size.X), 1 / float32(t.size.Y)}
	}
	if p.slotCount > 0 && p.uniforms.texelSizes != r.texelSizes {
		p.uniforms.texelSizes = r.texelSizes
		gl.Uniform2fv(p.texelSizes, int32(p.slotCount), &r.texelSizes[0][0])
	}
}

// findTexture uploads an image, unless the GPU has it already.
func (r *Renderer) findTexture(img *gfx.Image) *texture {
	pixels, version := img.Texels()
	size := pixels.Rect.Size()
	if max(size.X, size.Y) > r.maxTextureSize {
		r.imageError = fmt.Errorf(
			"cannot draw an image of %dx%d: this GPU's textures are limited to %d texels each way",
			size.X, size.Y, r.maxTextureSize)
		return &r.blank
	}
	t := r.images[img]
	if t == nil {
		t = &imageTexture{texture: newTexture(colorFormat), version: -1}
		r.images[img] = t
	}
	if t.idleFrames = 0; t.version != version {
		t.version = version
		t.resize(size)
		t.upload(pixels.Rect, pixels.Pix, size.X)
	}
	return &t.texture
}

// freeIdleTextures is called after each list, which counts as a frame.
func (r *Renderer) freeIdleTextures() {
	idleBytes := 0
	for key, t := range r.images {
		if t.idleFrames > 1 {
			idleBytes += 4 * t.size.X * t.size.Y
		}
		t.idleFrames++
		if t.idleFrames > maxIdleFrames || t.idleFrames > 2 && idleBytes > maxIdleBytes {
			gl.DeleteTextures(1, &t.id)
			delete(r.images, key)
		}
	}
}
