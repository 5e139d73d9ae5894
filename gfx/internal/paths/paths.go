// Package paths prepares polygons and polylines for shaders/shape.frag, which computes each
// pixel's coverage from a list of segments.
//
// That costs pixels times segments. So a small path is one quad, and a larger one is binned:
// a grid of tiles is laid over it, and each tile lists only the segments that affect it.
package paths

import (
	"math"
	"slices"

	"github.com/fillrect/fillrect/gfx/internal/geom"
)

const (
	// A path is one quad if it has at most so many points, and its pixels times its points are at most this cost.
	maxUnbinnedPoints, maxUnbinnedCost = 32, 150_000

	// MaxTableLength is the largest index that a float32 holds exactly.
	MaxTableLength = 1 << 24
)

// A Segment is one entry of the frame's table. Fill and Stroke each give their format.
type Segment = geom.Vec4

// A Tile is one quad of a path.
type Tile struct {
	Bounds     geom.Box // in whole device pixels
	First, End int      // its segments are table[First:End]
	Backdrop   int      // the coverage, or for a fill the winding number, before those are counted
}

// A Binner reuses its memory for each path.
type Binner struct {
	Table *[]Segment // segments are appended to this

	points []point
	tiles  []Tile

	bounds                  geom.Box // of the grid
	tileSize, tilesPerPixel float64
	columnCount, rowCount   int
	cells                   []cell
	entries                 []entry
}

type point struct{ x, y float64 }

type cell struct{ count, backdrop int32 }

// An entry says that a segment affects a cell.
type entry struct {
	cellIndex int32
	segment   Segment
}

// transformPoints returns the bounds of the points xy in device pixels.
func (b *Binner) transformPoints(m *geom.Affine, xy []float64) geom.Box {
	b.points = slices.Grow(b.points[:0], len(xy)/2+1)[:len(xy)/2]
	x0, y0, x1, y1 := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for i := range b.points {
		x, y := m.Apply(xy[2*i], xy[2*i+1])
		b.points[i] = point{x, y}
		x0, y0, x1, y1 = min(x0, x), min(y0, y), max(x1, x), max(y1, y)
	}
	return geom.Box{X0: x0, Y0: y0, X1: x1, Y1: y1}
}

// beginPath lays the grid over a path. It reports false if none of the path is visible.
func (b *Binner) beginPath(bounds, clip geom.Box) (isVisible, isBinned bool) {
	bounds = bounds.RoundOut()
	b.bounds, b.tiles, b.entries = bounds.Intersect(clip), b.tiles[:0], b.entries[:0]
	if b.bounds.IsEmpty() || !(bounds.Area() < 1e200) { // larger coordinates would overflow when squared
		return false, false
	}
	if len(b.points) <= maxUnbinnedPoints && bounds.Area()*float64(len(b.points)) <= maxUnbinnedCost {
		return true, false
	}
	b.tileSize = 16
	if len(b.points) <= maxUnbinnedPoints {
		b.tileSize = 32
	}
	b.tilesPerPixel = 1 / b.tileSize
	b.columnCount = int(math.Ceil((b.bounds.X1 - b.bounds.X0) / b.tileSize))
	b.rowCount = int(math.Ceil((b.bounds.Y1 - b.bounds.Y0) / b.tileSize))
	b.cells = slices.Grow(b.cells[:0], b.columnCount*b.rowCount)[:b.columnCount*b.rowCount]
	clear(b.cells)
	return true, true
}

// locate returns the column or row of a coordinate. It is -1 before the grid, and count after it.
func (b *Binner) locate(coordinate, origin float64, count int) int {
	index := (coordinate - origin) * b.tilesPerPixel
	if !(index >= 0) {
		return -1
	}
	if index >= float64(count) {
		return count
	}
	return int(index)
}

func (b *Binner) addEntry(cellIndex int, segment Segment) {
	b.cells[cellIndex].count++
	b.entries = append(b.entries, entry{int32(cellIndex), segment})
}

func (b *Binner) hasOverflowed() bool { return len(*b.Table)+len(b.entries) > MaxTableLength }

// wholePath returns the one tile of a path that is not binned.
func (b *Binner) wholePath(first int) []Tile {
	b.tiles = append(b.tiles, Tile{Bounds: b.bounds, First: first, End: len(*b.Table)})
	return b.tiles
}

// collectTiles moves the entries into the table, by a counting sort on their cells.
func (b *Binner) collectTiles() []Tile {
	end := len(*b.Table)
	for row := range b.rowCount {
		top := b.bounds.Y0 + float64(row)*b.tileSize
		for column := range b.columnCount {
			c := &b.cells[row*b.columnCount+column]
			if *c == (cell{}) {
				continue
			}
			left := b.bounds.X0 + float64(column)*b.tileSize
			bounds := geom.Box{X0: left, Y0: top, X1: left + b.tileSize, Y1: top + b.tileSize}
			b.appendTile(Tile{bounds, end, end + int(c.count), int(c.backdrop)})
			c.count, end = int32(end), end+int(c.count) // from here on, count is the cell's next index
		}
	}
	table := slices.Grow(*b.Table, len(b.entries))[:end]
	for i := range b.entries {
		c := &b.cells[b.entries[i].cellIndex]
		table[c.count] = b.entries[i].segment
		c.count++
	}
	*b.Table = table
	return b.tiles
}

// appendTile merges neighbours in a row that have no segments.
func (b *Binner) appendTile(tile Tile) {
	if n := len(b.tiles) - 1; n >= 0 && b.tiles[n].First == tile.End {
		if last := &b.tiles[n].Bounds; last.X1 == tile.Bounds.X0 && last.Y0 == tile.Bounds.Y0 {
			last.X1 = tile.Bounds.X1
			return
		}
	}
	b.tiles = append(b.tiles, tile)
}
