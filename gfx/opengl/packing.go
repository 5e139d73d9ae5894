package opengl

import (
	"image"
	"math/bits"
	"unsafe"

	"github.com/fillrect/fillrect/gfx"
)

// An atlasTexture is the GPU's copy of an atlas, which gains entries until its version changes.
type atlasTexture[Source any] struct {
	texture
	source        *Source
	version       int
	uploadedCount int
}

// sync returns the index of the first entry that must be uploaded, of entryCount.
func (t *atlasTexture[Source]) sync(source *Source, version int, size image.Point, entryCount int) (first int) {
	if !t.resize(size) && source == t.source && version == t.version {
		first = min(t.uploadedCount, entryCount)
	}
	t.source, t.version, t.uploadedCount = source, version, entryCount
	return first
}

// fitRows returns a power of two that is at least rowCount, and keeps the present height unless that is far too much.
func (t *texture) fitRows(rowCount int) int {
	const alwaysKept = 2048
	needed := 1 << bits.Len(uint(rowCount-1))
	if needed <= t.size.Y && t.size.Y <= max(alwaysKept, 2*needed) {
		return t.size.Y
	}
	return needed
}

func (r *Renderer) uploadGlyphs(list *gfx.List) {
	source, t := list.Atlas, &r.glyphs
	if source == nil || source.Rect.Empty() {
		return
	}
	size := image.Pt(source.Rect.Dx(), t.fitRows(source.Rect.Dy()))
	for _, region := range list.Glyphs[t.sync(source, list.AtlasVersion, size, len(list.Glyphs)):] {
		t.upload(region, source.Pix[source.PixOffset(region.Min.X, region.Min.Y):], source.Stride)
	}
}

func (r *Renderer) uploadImageAtlas(list *gfx.List) {
	source, t := list.ImageAtlas, &r.imageAtlas
	if source == nil {
		return
	}
	size := image.Pt(max(source.Size(), 1), max(source.Size(), 1))
	for _, entry := range source.Entries[t.sync(source, source.Version, size, len(source.Entries)):] {
		pixels, _ := entry.Key.Texels()
		t.upload(entry.Region, pixels.Pix, pixels.Rect.Dx())
	}
}

// The table is a two-dimensional texture, because a buffer texture may be limited to 65,536 texels.
const tableRowBits = 11

func (r *Renderer) uploadTable(list *gfx.List) {
	const width, entrySize = 1 << tableRowBits, int(unsafe.Sizeof(list.Table[0]))
	length := min(len(list.Table), width*r.maxTextureSize)
	if length <= 1 {
		return
	}
	data := unsafe.Slice((*uint8)(unsafe.Pointer(&list.Table[0])), length*entrySize)
	fullRows := length / width
	r.table.resize(image.Pt(width, r.table.fitRows((length+width-1)/width)))
	r.table.upload(image.Rect(0, 0, width, fullRows), data, width)
	r.table.upload(image.Rect(0, fullRows, length%width, fullRows+1), data[fullRows*width*entrySize:], width)
}
