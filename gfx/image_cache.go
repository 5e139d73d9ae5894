package gfx

import (
	"image"
	"slices"
	"sync/atomic"
	"unsafe"

	"github.com/fillrect/fillrect/gfx/internal/geom"
)

// An image that is updated has several versions, each an Image of its own. A list refers to
// the version that was the latest at each call, so earlier calls keep the old pixels.
// A version is reused once no canvas's frame retains it.

const maxVersions = 16

// versions is what an Image knows of its updates.
type versions struct {
	latest      *Image // this is nil if the image has never been updated
	pool        []*Image
	retainCount atomic.Int32 // a version counts the frames that have drawn it
	version     int          // a version counts how often it has been filled
}

// Update replaces the image's pixels, and its size, with a copy of source. Calls that were
// made earlier in the frame keep the old pixels. No other goroutine may be drawing the image.
func (img *Image) Update(source image.Image) {
	index := slices.IndexFunc(img.pool, func(old *Image) bool { return old.retainCount.Load() == 0 })
	if index < 0 {
		if len(img.pool) == maxVersions { // a canvas that has been discarded never releases one
			img.pool = slices.Delete(img.pool, 0, 1)
		}
		index, img.pool = len(img.pool), append(img.pool, &Image{})
	}
	img.latest = img.pool[index]
	img.latest.copyPixels(source)
	img.latest.version++
}

func (img *Image) current() *Image {
	if img.latest != nil {
		return img.latest
	}
	return img
}

// Texels is Pixels for one of a Run's Textures, which no later Update changes. A renderer
// must upload them again if the version differs from that of its upload.
func (img *Image) Texels() (pixels *image.RGBA, version int) { return &img.pixels, img.version }

// Adding this rounds a float64 to a multiple of 1/2048, to which any origin in the atlas adds exactly.
// So an image looks the same wherever it is packed.
const roundingOffset = 1 << 41

// An imageCache is what a canvas knows of the images that it draws.
type imageCache struct {
	atlas    ImageAtlas
	retained []*Image // the versions of updated images that this frame has drawn

	recent [256]imageLocation // a direct-mapped cache of this frame's images, which is faster than the atlas
}

// An imageLocation says in which texture an image is, with nil for the atlas.
type imageLocation struct {
	image, texture   *Image
	originX, originY float64  // less roundingOffset
	fastPathBounds   geom.Box // the bounds of the image, or empty if every call must take the slow path
}

// toTexels converts a source rectangle to the texture's coordinates.
func (l *imageLocation) toTexels(source geom.Box) geom.Vec4 {
	x, y := l.originX, l.originY
	return geom.Vec4{
		X: float32(source.X0 + roundingOffset + x), Y: float32(source.Y0 + roundingOffset + y),
		Z: float32(source.X1 + roundingOffset + x), W: float32(source.Y1 + roundingOffset + y),
	}
}

// findRecent returns the entry that has an image if that was located recently.
func (c *imageCache) findRecent(img *Image) *imageLocation {
	return &c.recent[uint64(uintptr(unsafe.Pointer(img)))*0x9e3779b97f4a7c15>>56]
}

func (c *imageCache) beginFrame() {
	for _, img := range c.retained {
		img.retainCount.Add(-1)
	}
	c.retained = slices.Delete(c.retained, 0, len(c.retained))
	clear(c.recent[:])
	c.atlas.BeginFrame()
}

// retain returns an image's latest version, and keeps that as it is until the next frame.
func (c *imageCache) retain(img *Image) *Image {
	if img.latest != nil && (len(c.retained) == 0 || c.retained[len(c.retained)-1] != img.latest) {
		img.latest.retainCount.Add(1)
		c.retained = append(c.retained, img.latest)
	}
	return img.current()
}

// locate packs an image into the atlas, unless it is large or changes.
func (c *imageCache) locate(img *Image) *imageLocation {
	l := c.findRecent(img)
	if l.image == img {
		return l
	}
	*l = imageLocation{image: img, texture: img, originX: -roundingOffset, originY: -roundingOffset}
	if img.version != 0 {
		return l
	}
	if origin, ok := c.atlas.Locate(img, img.pixels.Rect.Max); ok {
		l.texture, l.originX, l.originY = nil, float64(origin.X)-roundingOffset, float64(origin.Y)-roundingOffset
	}
	return l
}
