package gfx

import (
	"hash/crc32"
	"image"
	"image/draw"
	"math"
	"slices"
	"sync/atomic"

	"github.com/fillrect/fillrect/gfx/internal/geom"
)

// An Image is a texture that a canvas can draw. The renderer uploads it when it is first drawn
// and frees the upload when it is no longer used, so make it once and not in Draw.
type Image struct {
	width, height float64
	versions
	pixels   image.RGBA
	checksum atomic.Uint64 // a CRC-32 with bit 32 set, or 0 until it is needed
	mipmaps  mipmapCache
}

// NewImage copies an image, such as one from png.Decode.
func NewImage(source image.Image) *Image {
	img := &Image{}
	img.copyPixels(source)
	return img
}

func (img *Image) copyPixels(source image.Image) {
	bounds := source.Bounds()
	if img.pixels.Rect.Size() != bounds.Size() {
		img.pixels, img.mipmaps.levels = *image.NewRGBA(image.Rectangle{Max: bounds.Size()}), nil
	}
	draw.Draw(&img.pixels, img.pixels.Rect, source, bounds.Min, draw.Src)
	img.width, img.height = float64(bounds.Dx()), float64(bounds.Dy())
	img.checksum.Store(0)
}

// Size returns the image's width and height in texels.
func (img *Image) Size() (width, height float64) { return img.current().width, img.current().height }

// Pixels returns the texels, premultiplied by alpha. Do not change them.
func (img *Image) Pixels() *image.RGBA { return &img.current().pixels }

// Checksum tells images apart in a replay.
func (img *Image) Checksum() uint32 {
	img = img.current()
	if img.checksum.Load() == 0 {
		img.checksum.Store(1<<32 | uint64(crc32.ChecksumIEEE(img.pixels.Pix)))
	}
	return uint32(img.checksum.Load())
}

// ImageSmoothing selects linear filtering, in which a stretched image blends its texels, as it
// does at first, or nearest filtering, which shows each texel as a block.
func (c *Canvas) ImageSmoothing(on bool) {
	c.traceSwitch("ImageSmoothing", on)
	c.editSettings().style.Flags = Nearest
	if on {
		c.style.Flags = 0
	}
}

// Tint sets a CSS colour by which the colour and alpha of images are multiplied. It
// starts as white, which changes nothing.
func (c *Canvas) Tint(css string) {
	if parsed, ok := c.parseColor("Tint", css); ok {
		c.editSettings().tint = parsed
	}
}

// DrawImage stretches an image over a rectangle. A nil image draws nothing.
func (c *Canvas) DrawImage(img *Image, x, y, w, h float64) {
	var width, height float64
	if img != nil {
		width, height = img.Size()
	}
	c.drawImage("DrawImage", img, 0, 0, width, height, x, y, w, h)
}

// DrawImagePart is DrawImage for the source rectangle sx, sy, sw, sh of the image, such
// as one cell of a sprite sheet. The texels around that never show.
func (c *Canvas) DrawImagePart(img *Image, sx, sy, sw, sh, x, y, w, h float64) {
	c.drawImage("DrawImagePart", img, sx, sy, sw, sh, x, y, w, h)
}

func (c *Canvas) drawImage(name string, img *Image, sx, sy, sw, sh, x, y, w, h float64) {
	// The usual image has been drawn in this frame, and needs no cropping and no mip level. A NaN fails these tests.
	location, maxDensity := c.images.findRecent(img), maxMinification*c.minScale
	source := geom.Box{X0: sx, Y0: sy, X1: sx + sw, Y1: sy + sh}
	if location.image == img && 0 < sw && sw <= w*maxDensity && 0 < sh && sh <= h*maxDensity &&
		location.fastPathBounds.Contains(source) && img.latest == nil && isFinite(x+y+w+h) {
		quad := geom.Centered{X: x + w/2, Y: y + h/2, HalfWidth: w / 2, HalfHeight: h / 2}
		c.addShape(&c.transform, quad, Picture, c.imageMaterial(), location.texture, location.toTexels(source))
		return
	}
	c.drawAnyImage(name, img, sx, sy, sw, sh, x, y, w, h)
}

func (c *Canvas) imageMaterial() material {
	p := c.solidMaterial(c.tint)
	p.flags = c.style.Flags
	return p
}

func (img *Image) bounds() geom.Box { return geom.Box{X1: img.width, Y1: img.height} }

// drawAnyImage is the slow path. It validates a call, selects the version and the mip level to
// draw, and locates their texture.
func (c *Canvas) drawAnyImage(name string, img *Image, sx, sy, sw, sh, x, y, w, h float64) {
	source, target := geom.FromCorners(sx, sy, sx+sw, sy+sh), geom.FromCorners(x, y, x+w, y+h)
	isOutside := img != nil && !source.IsEmpty() && !img.current().bounds().Overlaps(source)
	if img == nil || isOutside || c.needsValidation(sx+sy+sw+sh+x+y+w+h) {
		args := []float64{sx, sy, sw, sh, x, y, w, h}
		if name == "DrawImage" {
			args = args[4:]
		}
		tint := c.solidMaterial(c.tint).color.unpack()
		c.notifyObserver(Call{Name: name, Draws: true, Color: tint, Image: img}, "", args)
		if !c.require(img != nil, "draws nothing: its image is nil") || !c.shouldDraw(args) ||
			!c.require(!isOutside, "draws nothing: the source rectangle is outside the image") {
			return
		}
	}
	if source.IsEmpty() || target.IsEmpty() {
		return
	}
	img, m := c.images.retain(img), &c.transform
	if !img.bounds().Contains(source) { // what overhangs the image draws nothing
		inside, scaleX, scaleY := source.Intersect(img.bounds()), math.Abs(w/sw), math.Abs(h/sh)
		source, target = inside, geom.Box{
			X0: target.X0 + (inside.X0-source.X0)*scaleX, Y0: target.Y0 + (inside.Y0-source.Y0)*scaleY,
			X1: target.X0 + (inside.X1-source.X0)*scaleX, Y1: target.Y0 + (inside.Y1-source.Y0)*scaleY,
		}
	}
	if c.style.Flags&Nearest == 0 {
		img, source = img.selectMipLevel(m, source, target)
	}
	if c.isPixelArt() && m.IsDiagonal() {
		m, target = snapToPixels(m, target)
	}
	location := c.images.locate(img)
	if !c.isPixelArt() && !c.isTracing {
		location.fastPathBounds = img.bounds()
	}
	c.addShape(m, target.Centered(), Picture, c.imageMaterial(), location.texture, location.toTexels(source))
}

// mirrors has the transforms that only flip x, y or both.
var mirrors = [2][2]geom.Affine{{{XX: 1, YY: 1}, {XX: 1, YY: -1}}, {{XX: -1, YY: 1}, {XX: -1, YY: -1}}}

// snapToPixels returns a transform and a box for the same quad, with its edges rounded to whole pixels.
func snapToPixels(m *geom.Affine, b geom.Box) (*geom.Affine, geom.Box) {
	mirror := &mirrors[math.Float64bits(m.XX)>>63][math.Float64bits(m.YY)>>63] // by their sign bits
	return mirror, mirror.TransformBounds(m.TransformBounds(b).Round())
}

func (r *Run) assignSlot(texture *Image) uint8 {
	slot := slices.Index(r.Textures[:r.TextureCount], texture)
	if slot < 0 {
		slot, r.Textures[r.TextureCount] = r.TextureCount, texture
		r.TextureCount++
	}
	return uint8(slot)
}
