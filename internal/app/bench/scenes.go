package bench

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/fillrect/fillrect/gfx"
)

// A scene draws itemCount moving items, each of which is size pixels across.
type scene struct {
	name       string
	itemCount  int
	size       float64
	frameCount int // to time, unless told otherwise
	draw       func(w *workload, it *item, x, y float64)
}

var scenes = []scene{
	{"empty", 0, 0, 200, nil},
	{"game", 12, 10, 200, (*workload).drawSquare},
	{"many", 10_000, 8, 60, (*workload).drawSquare},
	{"swarm", 100_000, 4, 15, (*workload).drawSquare},
	{"million", 1_000_000, 2, 3, (*workload).drawSquare},
	{"blend", 2_000, 64, 30, func(w *workload, it *item, x, y float64) {
		w.FillRGBA(it.r, it.g, it.b, 128)
		w.FillRect(x, y, w.size, w.size)
	}},
	{"sprites", 10_000, 16, 30, func(w *workload, it *item, x, y float64) { w.drawCell(w.sheet, it.index, x, y, 16) }},
	{"turned", 10_000, 16, 20, func(w *workload, it *item, x, y float64) {
		w.Save()
		w.Translate(x+8, y+8)
		w.Rotate(float64(it.r) / 128 * math.Pi)
		w.drawCell(w.sheet, it.index, -8, -8, 16)
		w.Restore()
	}},
	{"apart", 10_000, 16, 30, func(w *workload, it *item, x, y float64) {
		w.DrawImage(w.cells[it.index%cellCount], x, y, 16, 16)
	}},
	{"triangles", 10_000, 16, 20, (*workload).addTriangles},
	{"sheets", 2_000, 16, 30, func(w *workload, it *item, x, y float64) {
		w.drawCell(largeSheets()[it.index%8], it.index, x, y, 16)
	}},
	{"additive", 4_000, 16, 30, func(w *workload, it *item, x, y float64) {
		w.Lighter(it.index%2 == 1)
		w.drawCell(w.sheet, it.index, x, y, 16)
	}},
	{"circles", 10_000, 16, 30, func(w *workload, it *item, x, y float64) {
		w.FillRGBA(it.r, it.g, it.b, 255)
		w.FillCircle(x+8, y+8, 8)
	}},
	{"lines", 10_000, 32, 30, func(w *workload, it *item, x, y float64) {
		w.Line(x+16, y+16, x+16+8*float64(it.vx), y+16+8*float64(it.vy))
	}},
	{"roundrects", 10_000, 24, 20, func(w *workload, it *item, x, y float64) {
		w.FillRGBA(it.r, it.g, it.b, 255)
		w.FillRoundRect(x, y, 24, 24, 6)
	}},
	{"polygons", 5_000, 32, 10, func(w *workload, it *item, x, y float64) {
		w.FillRGBA(it.r, it.g, it.b, 255)
		w.FillPolygon(w.translatePoints(hexagon, x+16, y+16)...)
	}},
	{"outlines", 1_000, 64, 10, func(w *workload, _ *item, x, y float64) {
		w.StrokePolyline(true, w.translatePoints(star, x+32, y+32)...)
	}},
	{"charts", 20, 100, 20, func(w *workload, it *item, _, y float64) {
		w.points = w.points[:0]
		for i := range wave {
			w.points = append(w.points, float64(i)*width/float64(len(wave)), y+wave[(i+w.frame+37*it.index)%len(wave)])
		}
		w.StrokePolyline(false, w.points...)
	}},
	{"text", 2_000, 96, 20, func(w *workload, it *item, x, y float64) {
		w.FillText(fmt.Sprint("Score ", 7*w.frame+it.index), x, y+16)
	}},
	{"clips", 1_000, 48, 10, (*workload).drawPanel},
	{"layers", 50, 128, 20, (*workload).drawLayer},
	{"stream", 1, 0, 60, func(w *workload, _ *item, _, _ float64) {
		screenPixels().SetRGBA(8, 8, color.RGBA{uint8(w.frame), 0, 0, 255})
		w.sheet.Update(screenPixels())
		w.DrawImage(w.sheet, 0, 0, width, height)
	}},
	{"units", 2_000, 48, 10, (*workload).drawUnit},
	{"gradients", 2_000, 32, 20, func(w *workload, _ *item, x, y float64) {
		w.LinearGradient(x, y, x, y+32)
		w.ColorStop(0, "red")
		w.ColorStop(1, "blue")
		w.FillRect(x, y, 32, 32)
	}},
}

func (w *workload) drawSquare(it *item, x, y float64) {
	w.FillRGBA(it.r, it.g, it.b, 255)
	w.FillRect(x, y, w.size, w.size)
}

func (w *workload) drawCell(sheet *gfx.Image, index int, x, y, size float64) {
	origin := cellOrigin(index)
	w.DrawImagePart(sheet, float64(origin.X), float64(origin.Y), cellSize, cellSize, x, y, size, size)
}

// addTriangles shears its quad, so that no driver can take it for a rectangle.
func (w *workload) addTriangles(it *item, x, y float64) {
	const shear = 0.25
	origin := cellOrigin(it.index)
	for _, corner := range [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}} {
		u, v := float64(corner.X), float64(corner.Y)
		w.vertices = w.vertices[:len(w.vertices)+1]
		vertex := &w.vertices[len(w.vertices)-1]
		vertex.X, vertex.Y = x+w.size*(u+v*shear), y+w.size*(v-u*shear)
		vertex.U, vertex.V = float64(origin.X)+cellSize*u, float64(origin.Y)+cellSize*v
		vertex.Color = color.NRGBA{it.r, it.g, it.b, 255}
	}
}

func (w *workload) drawPanel(it *item, x, y float64) {
	w.Save()
	w.ClipRect(x, y, w.size, w.size)
	w.drawSquare(it, x, y)
	w.drawCell(w.sheet, it.index, x-8, y-8, 64)
	w.FillStyle("white")
	w.FillText("Clipped label", x+2, y+30)
	w.Restore()
}

func (w *workload) drawLayer(_ *item, x, y float64) {
	w.Save()
	w.ClipRect(x, y, w.size, w.size)
	w.GlobalAlpha(0.5)
	w.BeginLayer()
	for i := range 20 {
		w.drawCell(w.sheet, i, x+float64(i%5*20), y+float64(i/5*24), 40)
	}
	w.EndLayer(nil)
	w.Restore()
}

func (w *workload) drawUnit(it *item, x, y float64) {
	w.FillRGBA(it.r, it.g, it.b, 128)
	w.FillCircle(x+24, y+32, 14)
	w.drawCell(w.sheet, it.index, x+12, y+20, 24)
	w.FillStyle("lime")
	w.FillRect(x, y+14, float64(it.r)/6, 3)
	w.FillText(fmt.Sprint((w.frame+it.index)%1000), x, y+12)
}
