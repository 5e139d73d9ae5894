package gfx

import (
	"github.com/fillrect/fillrect/gfx/internal/geom"
	"github.com/fillrect/fillrect/gfx/internal/paths"
)

// FillPolygon draws the polygon with the vertices x0, y0, x1, y1 and so on. It may be
// concave or cross itself: it is filled by the nonzero winding rule.
func (c *Canvas) FillPolygon(xy ...float64) {
	if !c.validatePath("FillPolygon", c.solidMaterial(packColor(c.fill.color)), false, xy) || len(xy) < 6 {
		return
	}
	if p, ok := c.resolveFill(); ok {
		c.drawPolygon(&c.transform, xy, p)
	}
}

// StrokePolyline draws a line through the points x0, y0, x1, y1 and so on, and
// back to the first if it is closed. Its joins and caps are round, and it blends
// no pixel twice.
func (c *Canvas) StrokePolyline(closed bool, xy ...float64) {
	if p := c.solidMaterial(c.stroke); c.validatePath("StrokePolyline", p, closed, xy) && len(xy) >= 4 {
		tiles, penIndex, ok := c.binner.Stroke(&c.transform, xy, closed, c.style.LineWidth, c.visible)
		c.drawTiles(tiles, ok, Polyline, penIndex, p)
	}
}

func (c *Canvas) validatePath(name string, p material, closed bool, xy []float64) bool {
	if len(xy)%2 == 0 && !c.needsValidation(sum(xy)) {
		return true
	}
	c.notifyObserver(Call{Name: name, Draws: true, Color: p.color.unpack(), Closed: closed}, "", xy)
	if !c.shouldDraw(xy) {
		return false
	}
	c.require(len(xy)%2 == 0, "has an odd number of coordinates, so the last is ignored")
	return true
}

func (c *Canvas) drawPolygon(m *geom.Affine, xy []float64, p material) {
	tiles, ok := c.binner.Fill(m, xy, c.visible)
	c.drawTiles(tiles, ok, Polygon, 0, p)
}

func (c *Canvas) drawTiles(tiles []paths.Tile, fitsTable bool, kind Kind, penIndex int, p material) {
	if !fitsTable {
		name := map[Kind]string{Polygon: "FillPolygon", Polyline: "StrokePolyline"}[kind]
		c.reportError(Call{Name: name}, "is ignored: a frame's paths are limited to 16,777,216 segments in tiles")
	}
	for i := range tiles {
		tile := &tiles[i]
		d := geom.NewVec4(float64(tile.First), float64(tile.End), float64(tile.Backdrop), float64(penIndex))
		c.addShape(&geom.Identity, tile.Bounds.Centered(), kind, p, nil, d)
	}
}
