package gfx

import (
	"image"
	"sync"

	"github.com/fillrect/fillrect/gfx/internal/geom"
	"github.com/fillrect/fillrect/gfx/internal/mipmap"
)

// Linear filtering blends only four texels for a pixel. If an image is drawn at under half its size,
// some texels are skipped, and it sparkles as it moves. So it is drawn from a mip level, which is a
// smaller copy. Ours are made for each source rectangle, because a mipmap of a whole sprite sheet
// would mix neighbouring cells.

const (
	maxMinification = 2 // how many texels a pixel may span before a mip level is used

	// A source rectangle that scrolls needs a new level on every frame, which is too slow for one of
	// more texels than this. It is taken from a level of the whole image.
	maxOwnLevelArea = 512 * 512
	minSharedSize   = 8 // unless it would then be fewer texels across than this

	// An image discards its levels when they have twice its own texels, and this many more.
	extraTexels   = 1 << 20
	levelOverhead = 256 // each level counts for this many texels besides its own
)

type mipmapCache struct {
	mutex      sync.Mutex // canvases on several goroutines may draw one image
	levels     map[mipKey]*Image
	texelCount int
}

type mipKey struct {
	source  image.Rectangle
	divisor image.Point // a power of two for each axis
}

// selectDivisor returns by how much to shrink so many texels over so many units, along one axis of the transform.
func selectDivisor(texels, units, axisX, axisY float64) int {
	const limit = maxMinification + 1e-3 // so that rounding cannot make an image at half size flicker as it rotates
	divisor, maxTexels := 1, max(limit*units*geom.Length(axisX, axisY), 1)
	for ; texels > maxTexels; texels /= 2 {
		divisor *= 2
	}
	return divisor
}

// selectMipLevel returns the image and the source rectangle to draw instead.
func (img *Image) selectMipLevel(m *geom.Affine, source, target geom.Box) (*Image, geom.Box) {
	width, height := source.X1-source.X0, source.Y1-source.Y0
	divisor := image.Pt(
		selectDivisor(width, target.X1-target.X0, m.XX, m.XY), selectDivisor(height, target.Y1-target.Y0, m.YX, m.YY))
	if divisor == image.Pt(1, 1) {
		return img, source
	}
	cell, stepX, stepY := source.RoundOut().Rectangle(), float64(divisor.X), float64(divisor.Y)
	if cell != img.pixels.Rect && width*height > maxOwnLevelArea && min(width/stepX, height/stepY) >= minSharedSize {
		// The level's texels along the source's edge are mixed with what lies outside. They are
		// left out, which moves that edge by a pixel at most.
		cell = img.pixels.Rect
		source = geom.Box{X0: source.X0 + stepX, Y0: source.Y0 + stepY, X1: source.X1 - stepX, Y1: source.Y1 - stepY}
	}
	level := img.findMipLevel(mipKey{cell, divisor})
	scaleX, scaleY := level.width/float64(cell.Dx()), level.height/float64(cell.Dy())
	toLevel := geom.Affine{XX: scaleX, YY: scaleY, X: -float64(cell.Min.X) * scaleX, Y: -float64(cell.Min.Y) * scaleY}
	return level, toLevel.TransformBounds(source)
}

// findMipLevel computes a level, unless the cache has it.
func (img *Image) findMipLevel(key mipKey) *Image {
	cache := &img.mipmaps
	cache.mutex.Lock()
	defer cache.mutex.Unlock()
	level := cache.levels[key]
	if level != nil && level.version == img.version {
		return level
	}
	if level == nil {
		if cache.levels == nil || cache.texelCount > int(2*img.width*img.height)+extraTexels {
			cache.levels, cache.texelCount = map[mipKey]*Image{}, 0
		}
		size := image.Pt((key.source.Dx()-1)/key.divisor.X+1, (key.source.Dy()-1)/key.divisor.Y+1)
		level = &Image{width: float64(size.X), height: float64(size.Y)}
		level.pixels = *image.NewRGBA(image.Rectangle{Max: size})
		cache.levels[key], cache.texelCount = level, cache.texelCount+size.X*size.Y+levelOverhead
	}
	mipmap.Downsample(&level.pixels, &img.pixels, key.source)
	level.version = img.version
	return level
}
