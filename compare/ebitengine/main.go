// This program draws a scene of fillrect bench with Ebitengine.
//
// Usage: ebitengine SCENE FRAMES
package main

import (
	"fmt"
	"image"
	"image/color"
	"log"
	"math"
	"os"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// The workload is that of internal/app/bench.
const (
	width, height         = 1280, 720
	cellsAcross, cellSide = 4, 16
)

type scene struct {
	count   int
	size    float32
	alpha   uint8
	sprites bool
}

var scenes = map[string]scene{
	"empty": {}, "game": {12, 10, 255, false}, "many": {10_000, 8, 255, false}, "swarm": {100_000, 4, 255, false},
	"blend": {2_000, 64, 128, false}, "million": {1_000_000, 2, 255, false},
	"sprites": {10_000, 16, 255, true}, "turned": {10_000, 16, 255, true}, "apart": {10_000, 16, 255, true},
	"triangles": {10_000, 16, 255, true}, "sheets": {2_000, 16, 255, true},
}

type square struct {
	x, y, vx, vy float32
	ink          color.NRGBA
}

type bench struct {
	scene
	turned       bool
	squares      []square
	white, sheet *ebiten.Image
	vertices     []ebiten.Vertex // these are nil but in the scene of triangles
	indices      []uint16
	cells        [cellsAcross * cellsAcross]*ebiten.Image

	frame, frames int // frame is negative while the program warms up
	start         time.Time
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: ebitengine SCENE FRAMES")
	}
	name := os.Args[1]
	chosen, known := scenes[name]
	frames, err := strconv.Atoi(os.Args[2])
	if !known {
		os.Exit(3)
	}
	if err != nil || frames < 1 {
		log.Fatal("that is no number of frames")
	}
	b := &bench{scene: chosen, turned: name == "turned", frames: frames, frame: -max(3, frames/5)}
	b.scatter()
	b.createImages(name)
	if name == "triangles" {
		b.vertices = make([]ebiten.Vertex, len(corners)*b.count)
		for n := range b.vertices {
			b.indices = append(b.indices, uint16(n))
		}
	}
	ebiten.SetWindowSize(width, height)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(b); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) scatter() {
	state := uint32(1)
	next := func() float32 {
		state = state*1664525 + 1013904223
		return float32(state>>8) / (1 << 24)
	}
	for range b.count {
		b.squares = append(b.squares, square{
			next() * (width - b.size), next() * (height - b.size), next()*4 - 2, next()*4 - 2,
			color.NRGBA{uint8(next() * 256), uint8(next() * 256), uint8(next() * 256), b.alpha},
		})
	}
}

func (b *bench) createImages(scene string) {
	side, sheets := cellsAcross*cellSide, make([]*ebiten.Image, 1)
	if scene == "sheets" {
		side, sheets = 1024, make([]*ebiten.Image, 8)
	}
	b.white = ebiten.NewImage(1, 1)
	b.white.Fill(color.White)
	texels := image.NewNRGBA(image.Rect(0, 0, side, side))
	for n := range side * side {
		x, y := n%side, n/side
		if dx, dy := 2*(x%cellSide)-15, 2*(y%cellSide)-15; dx*dx+dy*dy < 196 {
			texels.SetNRGBA(x, y, color.NRGBA{uint8(4 * x), uint8(4 * y), 128, 255})
		}
	}
	for n := range sheets {
		sheets[n] = ebiten.NewImageFromImage(texels)
	}
	b.sheet = sheets[0]
	for n := range b.cells {
		cell := image.Rect(0, 0, cellSide, cellSide).Add(image.Pt(n%cellsAcross, n/cellsAcross).Mul(cellSide))
		b.cells[n] = sheets[n%len(sheets)].SubImage(cell).(*ebiten.Image)
		if scene == "apart" {
			b.cells[n] = ebiten.NewImageFromImage(texels.SubImage(cell))
		}
	}
}

func (b *bench) Layout(int, int) (int, int) { return width, height }

func (b *bench) Update() error {
	if b.frame == b.frames {
		return ebiten.Termination
	}
	for i := range b.squares {
		q := &b.squares[i]
		q.x, q.y = q.x+q.vx, q.y+q.vy
		if q.x < 0 || q.x > width-b.size {
			q.vx = -q.vx
		}
		if q.y < 0 || q.y > height-b.size {
			q.vy = -q.vy
		}
	}
	return nil
}

func (b *bench) Draw(screen *ebiten.Image) {
	if b.vertices != nil {
		b.drawTriangles(screen)
	} else {
		for i := range b.squares {
			b.drawSquare(screen, i)
		}
	}
	b.frame++
	switch b.frame {
	case 0:
		screen.At(0, 0) // reading a pixel waits for the GPU
		b.start = time.Now()
	case b.frames:
		screen.At(0, 0)
		fmt.Printf("{\"ms_per_frame\":%f}\n", time.Since(b.start).Seconds()*1000/float64(b.frames))
	}
}

func (b *bench) drawSquare(screen *ebiten.Image, n int) {
	q, size, picture := &b.squares[n], float64(b.size), b.white
	var how ebiten.DrawImageOptions
	if b.sprites {
		picture, how.Filter = b.cells[n%len(b.cells)], ebiten.FilterLinear
	} else {
		alpha := float32(q.ink.A) / 255
		share := alpha / 255
		how.GeoM.Scale(size, size)
		how.ColorScale.Scale(float32(q.ink.R)*share, float32(q.ink.G)*share, float32(q.ink.B)*share, alpha)
	}
	if b.turned {
		how.GeoM.Translate(-size/2, -size/2)
		how.GeoM.Rotate(float64(q.ink.R) / 256 * 2 * math.Pi)
		how.GeoM.Translate(size/2, size/2)
	}
	how.GeoM.Translate(float64(q.x), float64(q.y))
	screen.DrawImage(picture, &how)
}

var corners = [...][2]float32{{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}

func (b *bench) drawTriangles(screen *ebiten.Image) {
	const lean = 0.25
	for i := range b.squares {
		q := &b.squares[i]
		left, top := float32(i%cellsAcross*cellSide), float32(i/cellsAcross%cellsAcross*cellSide)
		for n, at := range corners {
			b.vertices[len(corners)*i+n] = ebiten.Vertex{
				DstX: q.x + b.size*(at[0]+at[1]*lean), DstY: q.y + b.size*(at[1]-at[0]*lean),
				SrcX: left + cellSide*at[0], SrcY: top + cellSide*at[1],
				ColorR: float32(q.ink.R) / 255, ColorG: float32(q.ink.G) / 255,
				ColorB: float32(q.ink.B) / 255, ColorA: 1,
			}
		}
	}
	screen.DrawTriangles(b.vertices, b.indices, b.sheet, &ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear})
}
