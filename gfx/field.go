package gfx

import (
	"image"

	"github.com/fillrect/fillrect/gfx/internal/geom"
)

// A Field says where a game is in a frame. The frame loop makes one; a game does not.
type Field struct {
	View   View
	Border string  // the CSS colour around the view
	Time   float64 // the game's time in seconds, which effects get

	// If PixelArt is not empty, these units are drawn at one pixel each, with axis-aligned edges
	// rounded to whole pixels. The renderer then enlarges that image to fill the view.
	PixelArt image.Rectangle
}

// SetField is SetView for a game's field. The frame loop calls it after Begin.
func (c *Canvas) SetField(f Field) {
	list := &c.batcher.list
	list.Field = f.View.Area.Intersect(image.Rectangle{Max: list.Size})
	list.Time, list.Pixels = f.Time, f.PixelArt.Size()
	border, _ := c.parseColor("SetField", f.Border)
	list.Border = (border | black).unpack()
	if f.PixelArt.Empty() {
		c.SetView(f.View)
		return
	}
	c.SetView(Fit(f.PixelArt, image.Rectangle{Max: list.Pixels}))
	c.ImageSmoothing(false)
}

func (c *Canvas) isPixelArt() bool { return c.batcher.list.Pixels.X != 0 }

// strokePixelRect is StrokeRect for pixel art. Each of its four sides is at least one pixel thick.
func (c *Canvas) strokePixelRect(edge geom.Box, p material) {
	if edge.X0 == edge.X1 && edge.Y0 == edge.Y1 {
		return
	}
	pen := c.transform.TransformBounds(geom.Box{X1: c.style.LineWidth, Y1: c.style.LineWidth})
	width, height := max(geom.Round(pen.X1-pen.X0), 1), max(geom.Round(pen.Y1-pen.Y0), 1)
	quad := c.transform.TransformBounds(edge).Centered()
	b := geom.FromCenter(quad.X, quad.Y, quad.HalfWidth+width/2, quad.HalfHeight+height/2).Round()
	holeLeft, holeTop := min(b.X0+width, b.X1), min(b.Y0+height, b.Y1)
	holeRight, holeBottom := max(b.X1-width, holeLeft), max(b.Y1-height, holeTop)
	c.drawRect(&geom.Identity, b.X0, b.Y0, b.X1, holeTop, p)
	c.drawRect(&geom.Identity, b.X0, holeBottom, b.X1, b.Y1, p)
	c.drawRect(&geom.Identity, b.X0, holeTop, holeLeft, holeBottom, p)
	c.drawRect(&geom.Identity, holeRight, holeTop, b.X1, holeBottom, p)
}
