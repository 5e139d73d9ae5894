package paths

import (
	"cmp"
	"math"

	"github.com/fillrect/fillrect/gfx/internal/geom"
)

// A pixel's winding number is the sum of the heights of the edges to its left, signed by their
// direction. The edges to the left of a tile form chains, and a chain's sum depends only on where
// it ends. One that crosses a row's bottom line adds 1 to the backdrop of the tiles further right.
// One that crosses a tile's left side adds a vertical segment to that tile.

// Fill returns the tiles of the polygon xy, in the units that m maps to pixels. They are valid until
// the next call. A segment is y0, y1, x0 and dx/dy, in pixels. It reports false if the table is full.
func (b *Binner) Fill(m *geom.Affine, xy []float64, clip geom.Box) (tiles []Tile, ok bool) {
	isVisible, isBinned := b.beginPath(b.transformPoints(m, xy), clip)
	if !isVisible {
		return nil, true
	}
	from, first := b.points[len(b.points)-1], len(*b.Table)
	for _, to := range b.points {
		if isBinned {
			b.binEdge(from, to)
		} else if hasHeight(from, to) {
			*b.Table = append(*b.Table, encodeEdge(from, to))
		}
		if from = to; b.hasOverflowed() {
			return nil, false
		}
	}
	if !isBinned {
		return b.wholePath(first), true
	}
	for index := range b.cells {
		if index%b.columnCount > 0 {
			b.cells[index].backdrop += b.cells[index-1].backdrop
		}
	}
	return b.collectTiles(), true
}

// hasHeight is false for a horizontal edge, which adds nothing to a winding number.
func hasHeight(from, to point) bool { return math.Abs(to.y-from.y) > 1e-6 }

func encodeEdge(from, to point) Segment {
	return geom.NewVec4(from.y, to.y, from.x, (to.x-from.x)/(to.y-from.y))
}

// binEdge walks an edge from cell to cell, and splits it at each line of the grid.
func (b *Binner) binEdge(from, to point) {
	column, row := b.locate(from.x, b.bounds.X0, b.columnCount), b.locate(from.y, b.bounds.Y0, b.rowCount)
	lastColumn, lastRow := b.locate(to.x, b.bounds.X0, b.columnCount), b.locate(to.y, b.bounds.Y0, b.rowCount)
	stepX, stepY := cmp.Compare(lastColumn, column), cmp.Compare(lastRow, row)
	dx, dy, start := to.x-from.x, to.y-from.y, from
	for column != lastColumn || row != lastRow {
		right, lower := max(column, column+stepX), max(row, row+stepY) // the cells that begin at the next lines
		x, y := b.bounds.X0+float64(right)*b.tileSize, b.bounds.Y0+float64(lower)*b.tileSize
		timeX, timeY := (x-from.x)/dx, (y-from.y)/dy
		if row == lastRow || column != lastColumn && timeX < timeY {
			crossing := point{x, from.y + timeX*dy}
			b.addPiece(column, row, start, crossing)
			if top := (point{x, b.bounds.Y0 + float64(row)*b.tileSize}); stepX > 0 {
				b.addPiece(right, row, top, crossing)
			} else {
				b.addPiece(right, row, crossing, top)
			}
			start, column = crossing, column+stepX
			continue
		}
		crossing := point{from.x + timeY*dx, y}
		b.addPiece(column, row, start, crossing)
		if lower > 0 && column+1 < b.columnCount {
			b.cells[(lower-1)*b.columnCount+column+1].backdrop += int32(stepY)
		}
		start, row = crossing, row+stepY
	}
	b.addPiece(column, row, start, to)
}

func (b *Binner) addPiece(column, row int, from, to point) {
	if 0 <= column && column < b.columnCount && 0 <= row && row < b.rowCount && hasHeight(from, to) {
		b.addEntry(row*b.columnCount+column, encodeEdge(from, to))
	}
}
