package paths

import (
	"math"

	"github.com/fillrect/fillrect/gfx/internal/geom"
)

// Stroke is Fill for a line with round joins and caps. A segment is x, y, dx and dy in pen space,
// where the pen is a circle of radius 1. The matrix from pixels to that space is table[penIndex].
func (b *Binner) Stroke(
	m *geom.Affine, xy []float64, closed bool, width float64, clip geom.Box,
) (tiles []Tile, penIndex int, ok bool) {
	penToPixels := geom.Affine{XX: m.XX * width / 2, XY: m.XY * width / 2, YX: m.YX * width / 2, YY: m.YY * width / 2}
	toPen, reach := penToPixels.Inverse(), penToPixels.MaxScale()+0.5
	isVisible, isBinned := b.beginPath(b.transformPoints(m, xy).Grow(reach), clip)
	penPerPixel := toPen.MaxScale()
	if !isVisible || !(1e-9 < penPerPixel && penPerPixel < 1e6) { // float32 cannot hold other pens
		return nil, 0, true
	}
	if closed {
		b.points = append(b.points, b.points[0])
	}
	penIndex = len(*b.Table)
	*b.Table = append(*b.Table, geom.NewVec4(toPen.XX, toPen.XY, toPen.YX, toPen.YY))
	s := stroke{b, toPen, reach, 1 - (0.71*b.tileSize+0.5)*penPerPixel}
	for i, to := range b.points[1:] {
		if from := b.points[i]; from == to {
			continue
		} else if isBinned {
			s.binSegment(from, to)
		} else {
			*b.Table = append(*b.Table, s.encodeSegment(from, to))
		}
		if b.hasOverflowed() {
			return nil, 0, false
		}
	}
	if !isBinned {
		return b.wholePath(penIndex + 1), penIndex, true
	}
	return b.collectTiles(), penIndex, true
}

type stroke struct {
	*Binner
	toPen geom.Affine
	reach float64 // the most pixels from the line that the pen can touch

	solidDistance float64 // the pen covers all of a tile whose centre is this near the line, in pen space
}

func (s *stroke) encodeSegment(from, to point) Segment {
	x, y := s.toPen.Apply(from.x, from.y)
	dx, dy := s.toPen.Apply(to.x-from.x, to.y-from.y)
	return geom.NewVec4(x, y, dx, dy)
}

// binSegment adds a segment to each tile within its reach.
func (s *stroke) binSegment(from, to point) {
	extent := geom.FromCorners(from.x, from.y, to.x, to.y)
	if relevant := s.bounds.Grow(s.reach); !relevant.Contains(extent) {
		// A distant end would cost float32 its precision.
		var crossesX, crossesY bool
		from, to, crossesY = clipToRows(from, to, relevant.Y0, relevant.Y1)
		from, to, crossesX = clipToRows(point{from.y, from.x}, point{to.y, to.x}, relevant.X0, relevant.X1)
		if from, to = (point{from.y, from.x}), (point{to.y, to.x}); !crossesX || !crossesY {
			return
		}
		extent = geom.FromCorners(from.x, from.y, to.x, to.y)
	}
	segment := s.encodeSegment(from, to)
	firstRow, lastRow := s.locateRange(extent.Y0, extent.Y1, s.bounds.Y0, s.rowCount)
	first, last := s.locateRange(extent.X0, extent.X1, s.bounds.X0, s.columnCount)
	isDiagonal := last-first > 1 && lastRow-firstRow > 1
	for row := firstRow; row <= lastRow; row++ {
		if top := s.bounds.Y0 + float64(row)*s.tileSize; isDiagonal { // most of its bounding box is out of reach
			start, end, _ := clipToRows(from, to, top-s.reach, top+s.tileSize+s.reach)
			first, last = s.locateRange(min(start.x, end.x), max(start.x, end.x), s.bounds.X0, s.columnCount)
		}
		for column := first; column <= last; column++ {
			switch index := row*s.columnCount + column; {
			case s.cells[index].backdrop != 0:
			case s.solidDistance > 0 && s.coversTile(segment, column, row):
				s.cells[index].backdrop = 1
			default:
				s.addEntry(index, segment)
			}
		}
	}
}

// locateRange returns the first and last column or row within reach of the interval from low to high.
func (s *stroke) locateRange(low, high, origin float64, count int) (first, last int) {
	return max(s.locate(low-s.reach, origin, count), 0), min(s.locate(high+s.reach, origin, count), count-1)
}

// clipToRows returns the part of a segment whose y is from top to bottom, and whether there is any.
func clipToRows(from, to point, top, bottom float64) (_, _ point, ok bool) {
	clipEnd := func(end point) point {
		if y := min(max(end.y, top), bottom); y != end.y {
			return point{from.x + (y-from.y)/(to.y-from.y)*(to.x-from.x), y}
		}
		return end
	}
	return clipEnd(from), clipEnd(to), max(from.y, to.y) >= top && min(from.y, to.y) <= bottom
}

func (s *stroke) coversTile(segment Segment, column, row int) bool {
	x, y := s.toPen.Apply(s.bounds.X0+(float64(column)+0.5)*s.tileSize, s.bounds.Y0+(float64(row)+0.5)*s.tileSize)
	x, y, dx, dy := x-float64(segment.X), y-float64(segment.Y), float64(segment.Z), float64(segment.W)
	along := math.Min(math.Max((x*dx+y*dy)/(dx*dx+dy*dy), 0), 1)
	return geom.Length(x-along*dx, y-along*dy) < s.solidDistance
}
