package opengl

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/internal/atlas"
)

// Changing the render target is slow, above all on a tile-based GPU. So the layers of one depth are
// packed into one texture as large as the frame, and the frame's own runs wait until that is full.
// A layer's instances keep the frame's coordinates, and the viewport shifts them into its region.

const pixelArtKey = math.MinInt

// A renderTarget is a texture that can be drawn into.
type renderTarget struct {
	texture
	framebuffer uint32
	packer      atlas.Packer // its size is 0 until the texture has been cleared in this frame
	idleFrames  int
}

// bind sends all drawing to the target, which it creates or resizes if need be.
func (t *renderTarget) bind(size image.Point) {
	if t.idleFrames = 0; t.framebuffer == 0 {
		t.texture = newTexture(colorFormat)
		gl.GenFramebuffers(1, &t.framebuffer)
		gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
		gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, t.id, 0)
	}
	t.resize(size)
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
}

type layerTargets struct {
	targets map[int]*renderTarget // by depth, or for a kept layer by a negative number
	regions []layerRegion         // for each of the list's layers

	frameFramebuffer int32         // the one that was bound before this frame's layers
	bound            *renderTarget // nil for that one
}

// A layerRegion says where a layer is. It is zero until something is drawn into that.
type layerRegion struct {
	target *renderTarget
	offset image.Point // of the viewport
}

// scheduleRuns yields the index of each run, in the order in which to draw them. It cannot be stopped early.
func (r *Renderer) scheduleRuns(yield func(index int) bool) {
	l, runs, layerCount := &r.layers, r.list.Runs, len(r.list.Layers)
	if l.regions = slices.Grow(l.regions[:0], layerCount)[:layerCount]; layerCount > 0 {
		clear(l.regions)
		gl.GetIntegerv(gl.DRAW_FRAMEBUFFER_BINDING, &l.frameFramebuffer)
	}
	next := 0 // the frame's own runs from here on are waiting
	flushUntil := func(end int) {
		for ; next < end; next++ {
			if runs[next].Target == 0 {
				yield(next)
			}
		}
	}
	for index := range runs {
		if target := runs[index].Target; target != 0 {
			if l.regions[target-1].target == nil {
				r.allocateLayer(target, func() { flushUntil(index) })
			}
			yield(index)
		}
	}
	flushUntil(len(runs))
	r.bindTarget(0)
}

func (l *layerTargets) endFrame() {
	const maxIdle = 60 * maxIdleFrames // creating a target again is slow enough to be seen
	for key, t := range l.targets {
		t.packer.Reset(image.Point{})
		if t.idleFrames++; t.idleFrames > maxIdle {
			gl.DeleteFramebuffers(1, &t.framebuffer)
			gl.DeleteTextures(1, &t.id)
			delete(l.targets, key)
		}
	}
}

func (l *layerTargets) findTarget(key int) *renderTarget {
	if l.targets[key] == nil {
		l.targets[key] = &renderTarget{}
	}
	return l.targets[key]
}

// allocateLayer finds a transparent region for a layer. If it must clear the texture for that, it calls flush first.
func (r *Renderer) allocateLayer(number int32, flush func()) {
	layer, frame := &r.list.Layers[number-1], image.Rectangle{Max: r.state.size}
	t, area := r.layers.findTarget(cmp.Or(-layer.Kept, layer.Depth)), layer.Bounds
	if layer.Kept > 0 { // it must outlast later layers, and they may sample it anywhere
		area = frame
	}
	region, fits := t.packer.Allocate(area.Size())
	if !fits {
		flush()
		t.bind(frame.Max)
		r.layers.bound = t
		r.state.setViewport(frame.Max, image.Point{})
		r.state.clear(frame, color.NRGBA{})
		t.packer.Reset(frame.Max)
		region, _ = t.packer.Allocate(area.Size())
	}
	r.layers.regions[number-1] = layerRegion{t, image.Pt(region.Min.X-area.Min.X, region.Min.Y+area.Max.Y-frame.Max.Y)}
}

// bindTarget sends drawing to a layer, or with 0 to the frame.
func (r *Renderer) bindTarget(number int32) {
	l, region, framebuffer := &r.layers, layerRegion{}, uint32(r.layers.frameFramebuffer)
	if number != 0 {
		region = l.regions[number-1]
		framebuffer = region.target.framebuffer
	}
	if region.target != l.bound {
		l.bound = region.target
		gl.BindFramebuffer(gl.FRAMEBUFFER, framebuffer)
	}
	r.state.setViewport(r.state.size, region.offset)
}

// bindLayerTexture lets a shader sample what has been drawn into a layer.
func (r *Renderer) bindLayerTexture(unit int, number int32) {
	t := &r.blank
	if target := r.layers.regions[number-1].target; target != nil {
		t = &target.texture
	}
	r.state.bindTexture(unit, t.id)
}

// drawPixelArt draws a list at its own small size, and then enlarges that to fill the field.
// A blit would fail in a multisampled window, so that is a quad too.
func (r *Renderer) drawPixelArt(list *gfx.List) (calls int) {
	gl.GetIntegerv(gl.DRAW_FRAMEBUFFER_BINDING, &r.windowFramebuffer)
	target := r.layers.findTarget(pixelArtKey)
	target.bind(list.Pixels)
	r.state.setViewport(list.Pixels, image.Point{})
	r.state.clear(image.Rectangle{Max: list.Pixels}, list.Background)
	calls = r.drawRuns(list, 0)

	gl.BindFramebuffer(gl.FRAMEBUFFER, uint32(r.windowFramebuffer))
	r.state.setViewport(list.Size, image.Point{})
	r.state.clear(image.Rectangle{Max: list.Size}, list.Border)
	field, filter := list.Field, int32(gl.NEAREST)
	if field.Empty() {
		return calls
	}
	if field.Dx() < list.Pixels.X { // the window is too small for even pixels
		filter = gl.LINEAR
	}
	target.setFilter(filter)
	r.state.bindTexture(layerUnit, target.id)
	r.state.setBlend([2]uint32{gl.ONE, gl.ZERO})
	r.drawEffect(r.effects.find(enlargeEffect, "", 0), field, image.Point{}, 255)
	return calls
}
