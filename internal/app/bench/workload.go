package bench

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/fillrect/fillrect/gfx"
)

// The sprite sheet is 4 by 4 cells, each with a disc.
const cellsPerRow, cellCount, cellSize = 4, 16, 16

// A workload is a scene in motion. The programs in compare use the same numbers.
type workload struct {
	gfx.Canvas
	scene
	items []item
	frame int

	sheet *gfx.Image
	cells [cellCount]*gfx.Image // the same discs, each in an image of its own

	points   []float64 // scratch
	vertices []gfx.Vertex
}

type item struct {
	index        int
	x, y, vx, vy float32
	r, g, b      uint8
}

func newWorkload(s scene) *workload {
	state := uint32(1)
	random := func() float32 {
		state = state*1664525 + 1013904223
		return float32(state>>8) / (1 << 24)
	}
	w, size := &workload{scene: s, items: make([]item, s.itemCount)}, float32(s.size)
	for i := range w.items {
		w.items[i] = item{
			i, random() * (width - size), random() * (height - size), random()*4 - 2, random()*4 - 2,
			uint8(random() * 256), uint8(random() * 256), uint8(random() * 256),
		}
	}
	if s.name == "triangles" {
		w.vertices = make([]gfx.Vertex, 0, 6*s.itemCount)
	}
	sheet := newSheet(cellsPerRow*cellSize, cellsPerRow*cellSize)
	w.sheet = gfx.NewImage(sheet)
	for i := range w.cells {
		w.cells[i] = gfx.NewImage(sheet.SubImage(image.Rect(0, 0, cellSize, cellSize).Add(cellOrigin(i))))
	}
	return w
}

func (w *workload) moveItems() {
	maxX, maxY := float32(width-w.size), float32(height-w.size)
	for i := range w.items {
		it := &w.items[i]
		it.x, it.y = it.x+it.vx, it.y+it.vy
		if it.x < 0 || it.x > maxX {
			it.vx = -it.vx
		}
		if it.y < 0 || it.y > maxY {
			it.vy = -it.vy
		}
	}
}

// drawItems must follow Begin.
func (w *workload) drawItems() {
	w.FillStyle("white")
	w.StrokeStyle("white")
	w.LineWidth(2)
	w.Font(16, gfx.Sans)
	w.vertices = w.vertices[:0]
	for i := range w.items {
		it := &w.items[i]
		w.draw(w, it, float64(it.x), float64(it.y))
	}
	w.DrawTriangles(w.sheet, w.vertices)
	w.frame++
}

func cellOrigin(index int) image.Point {
	return image.Pt(index&(cellsPerRow-1), index/cellsPerRow&(cellsPerRow-1)).Mul(cellSize)
}

func newSheet(width, height int) *image.RGBA {
	sheet := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			if dx, dy := 2*(x%cellSize)-15, 2*(y%cellSize)-15; dx*dx+dy*dy < 196 {
				sheet.SetRGBA(x, y, color.RGBA{uint8(4 * x), uint8(4 * y), 128, 255})
			}
		}
	}
	return sheet
}

var (
	screenPixels = sync.OnceValue(func() *image.RGBA { return newSheet(width, height) })
	largeSheets  = sync.OnceValue(func() []*gfx.Image {
		sheets := make([]*gfx.Image, 8)
		for i := range sheets {
			sheets[i] = gfx.NewImage(newSheet(1024, 1024))
		}
		return sheets
	})
	hexagon, star, wave = newStar(6, 16, 16), newStar(12, 30, 18), newWave()
)

// newStar returns the coordinates of points around the origin, at two radii in turn.
func newStar(pointCount int, radii ...float64) (xy []float64) {
	for i := range pointCount {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(pointCount))
		xy = append(xy, radii[i%2]*cos, radii[i%2]*sin)
	}
	return xy
}

func newWave() (samples [1000]float64) {
	for i := range samples {
		samples[i] = 50 + 40*math.Sin(0.05*float64(i)) + 10*math.Sin(0.9*float64(i))
	}
	return samples
}

// translatePoints returns a slice that is valid until the next call.
func (w *workload) translatePoints(xy []float64, x, y float64) []float64 {
	w.points = w.points[:0]
	for i := 0; i < len(xy); i += 2 {
		w.points = append(w.points, x+xy[i], y+xy[i+1])
	}
	return w.points
}
