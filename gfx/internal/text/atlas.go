package text

import (
	"image"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/fillrect/fillrect/gfx/internal/atlas"
	"github.com/fillrect/fillrect/gfx/internal/geom"
)

const (
	atlasWidth = 1024
	cheapRows  = 1024  // rows that may always be kept from frame to frame
	maxRows    = 16384 // the tallest texture that OpenGL 4.1 guarantees
	recentBits = 11

	// MaxSize is the most pixels to an em that a glyph should have.
	MaxSize = 640
	// Subpixels is at how many positions within a pixel a glyph can start. It is a power of two.
	Subpixels = 4
)

// An Atlas is one texture that holds every glyph in use. During a frame it only grows, so an
// instance that is already in the list always finds its glyph. Between frames it is emptied if it
// has become mostly stale.
type Atlas struct {
	Image   image.Alpha
	Regions []image.Rectangle // where each glyph is, in the order in which they were added
	Version int               // how often it has been emptied

	bitmaps        map[Key]*Bitmap
	recent         *[1 << recentBits]*Bitmap // a direct-mapped cache, which is faster than the map
	packer         atlas.Packer
	frameCount     int // frames begun since it was emptied
	firstFrameRows int // rows that the first of those frames filled
	isFull         bool
	raster         vector.Rasterizer
}

// A Key identifies one bitmap of a glyph.
type Key uint64

// NewKey takes the shift to the right in subpixels, and the size in 64ths of a pixel to an em.
func NewKey(glyph *Glyph, shift int, size int32) Key {
	return Key(size)<<40 | Key(shift)<<32 | Key(glyph.Face)<<16 | Key(glyph.Index)
}

func (k Key) size() fixed.Int26_6         { return fixed.Int26_6(k >> 40) }
func (k Key) shift() fixed.Int26_6        { return fixed.Int26_6(uint8(k>>32)) * 64 / Subpixels }
func (k Key) face() Face                  { return Face(k >> 16) }
func (k Key) glyphIndex() sfnt.GlyphIndex { return sfnt.GlyphIndex(k) }
func (k Key) hash() Key                   { return k * 0x9e3779b97f4a7c15 >> (64 - recentBits) }

// A Bitmap is a rasterised glyph.
type Bitmap struct {
	key       Key
	Bounds    geom.Centered // around the pen's position, in texels
	Region    geom.Vec4     // the same box in the atlas
	IsMissing bool          // this one frame has used up the whole atlas, so there is no Region
}

// BeginFrame must be called before each frame's first glyph.
func (a *Atlas) BeginFrame() {
	frames.Add(1)
	rowCount := a.Image.Rect.Dy()
	a.frameCount++
	if a.frameCount == 1 {
		a.firstFrameRows = rowCount
	}
	if a.bitmaps == nil || rowCount > max(cheapRows, 2*a.firstFrameRows) || a.isFull && a.frameCount > 1 {
		*a = Atlas{
			Image: image.Alpha{Stride: atlasWidth}, Version: a.Version + 1,
			bitmaps: map[Key]*Bitmap{}, recent: new([1 << recentBits]*Bitmap),
			packer: atlas.Packer{Size: image.Pt(atlasWidth, maxRows)},
		}
	}
}

// Find returns a bitmap that was loaded recently, or nil.
func (a *Atlas) Find(key Key) *Bitmap {
	if bitmap := a.recent[key.hash()]; bitmap != nil && bitmap.key == key {
		return bitmap
	}
	return nil
}

// Load returns a bitmap, which it rasterises if it is new.
func (a *Atlas) Load(f *Layout, key Key) *Bitmap {
	bitmap := a.bitmaps[key]
	if bitmap == nil {
		bitmap = &Bitmap{key: key}
		a.bitmaps[key] = bitmap
		if outline := f.outline(key); len(outline) > 0 {
			a.add(bitmap, outline)
		}
	}
	a.recent[key.hash()] = bitmap
	return bitmap
}

func (a *Atlas) add(bitmap *Bitmap, outline sfnt.Segments) {
	shift := fixed.Point26_6{X: bitmap.key.shift()}
	exact := outline.Bounds().Add(shift)
	// A texel of padding keeps the neighbours out when text is rotated.
	bounds := image.Rect(exact.Min.X.Floor(), exact.Min.Y.Floor(), exact.Max.X.Ceil(), exact.Max.Y.Ceil()).Inset(-1)
	region, ok := a.allocate(bounds.Size())
	r := geom.FromRectangle(region)
	bitmap.Bounds, bitmap.IsMissing = geom.FromRectangle(bounds).Centered(), !ok
	bitmap.Region = geom.NewVec4(r.X0, r.Y0, r.X1, r.Y1)
	if ok {
		a.rasterise(outline, shift.Sub(fixed.P(bounds.Min.X, bounds.Min.Y)), region)
		a.Regions = append(a.Regions, region)
	}
}

// allocate finds a blank region, and makes the image taller if need be.
func (a *Atlas) allocate(size image.Point) (image.Rectangle, bool) {
	if max(size.X, size.Y) > atlasWidth { // only an unusual font has such a glyph
		return image.Rectangle{}, false
	}
	region, ok := a.packer.Allocate(size)
	a.isFull = a.isFull || !ok
	a.Image.Pix = append(a.Image.Pix, make([]byte, a.packer.Bottom()*atlasWidth-len(a.Image.Pix))...)
	a.Image.Rect = image.Rect(0, 0, atlasWidth, a.packer.Bottom())
	return region, ok
}

func (a *Atlas) rasterise(outline sfnt.Segments, offset fixed.Point26_6, region image.Rectangle) {
	xy := func(p fixed.Point26_6) (x, y float32) { return float32(p.X+offset.X) / 64, float32(p.Y+offset.Y) / 64 }
	a.raster.Reset(region.Dx(), region.Dy())
	for _, segment := range outline {
		x, y := xy(segment.Args[0])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			a.raster.ClosePath()
			a.raster.MoveTo(x, y)
		case sfnt.SegmentOpLineTo:
			a.raster.LineTo(x, y)
		case sfnt.SegmentOpQuadTo: // the curves of a TTF
			endX, endY := xy(segment.Args[1])
			a.raster.QuadTo(x, y, endX, endY)
		case sfnt.SegmentOpCubeTo: // the curves of an OTF
			middleX, middleY := xy(segment.Args[1])
			endX, endY := xy(segment.Args[2])
			a.raster.CubeTo(x, y, middleX, middleY, endX, endY)
		}
	}
	a.raster.ClosePath()
	a.raster.Draw(&a.Image, region, image.Opaque, image.Point{})
}
