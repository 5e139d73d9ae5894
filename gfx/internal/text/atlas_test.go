package text

import (
	"image"
	"testing"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A CFF2 font has no operator that ends a glyph, so its last contour can arrive open.
func TestGlyphWhoseLastContourIsOpenIsFilledAsIfClosed(t *testing.T) {
	to := func(op sfnt.SegmentOp, x, y int) sfnt.Segment {
		return sfnt.Segment{Op: op, Args: [3]fixed.Point26_6{fixed.P(x, y)}}
	}
	const move, line = sfnt.SegmentOpMoveTo, sfnt.SegmentOpLineTo
	var a Atlas
	a.BeginFrame()
	place, _ := a.allocate(image.Pt(6, 6))
	a.rasterise(sfnt.Segments{to(move, 1, 1), to(line, 5, 1), to(line, 5, 5), to(line, 1, 5)}, fixed.Point26_6{}, place)
	for y := range 6 {
		for x := range 6 {
			if alpha, inside := a.Image.AlphaAt(x, y).A, image.Pt(x, y).In(image.Rect(1, 1, 5, 5)); (alpha > 0) != inside {
				t.Errorf("the texel at %d, %d has alpha %d", x, y, alpha)
			}
		}
	}
}
