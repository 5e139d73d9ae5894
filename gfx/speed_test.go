package gfx_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"
	"unsafe"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/dev/bot"
)

// The shell's tests cover each game up to the list. This covers the rest of a frame.
func TestSteadyFrameDoesNotAllocateUpToPresentation(t *testing.T) {
	renderCanvas(t, 1, 1, func(*gfx.Canvas) {})
	allocations := make(chan float64)
	mainThread <- func() {
		var c gfx.Canvas
		s := loop.Screen{Window: screen, Renderer: renderer}
		s.SetPacing(loop.Pacing{NoVsync: true})
		allocations <- testing.AllocsPerRun(1, func() {
			for n := range 50 {
				f := s.Next()
				c.Begin(f.Size.X, f.Size.Y, "navy")
				c.FillStyle("rgba(255, 255, 0, 0.5)")
				c.FillRect(float64(n), 5, 20, 20)
				c.FillCircle(50, 50, 9)
				c.FillNumbers("Score %d", 5, 90, n)
				s.Renderer.Draw(c.List())
				s.Show()
			}
		})
	}
	if n := <-allocations; n > 0 {
		t.Errorf("%v allocations in 50 frames", n)
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, count := range []int{10_000, 100_000, 1_000_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			var c gfx.Canvas
			draw := func() {
				random := rand.NewPCG(1, 1)
				c.Begin(800, 600, "black")
				for range count {
					n := random.Uint64()
					c.FillRGBA(uint8(n), uint8(n>>8), uint8(n>>16), 255)
					c.FillRect(float64(n>>24%7960)/10, float64(n>>44%5960)/10, 4, 4)
				}
			}
			draw()
			render(b, c.List())
			for done := make(chan bool); b.Loop(); <-done {
				mainThread <- func() { draw(); renderer.Draw(c.List()); renderer.Finish(); done <- true }
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*count), "ns/rect")
			b.ReportMetric(float64(cap(c.List().Rects))*float64(unsafe.Sizeof(gfx.Rect{}))/float64(count), "B/rect")
		})
	}
}

func TestEveryGameTakesFewDrawCalls(t *testing.T) {
	var c gfx.Canvas
	for _, choice := range catalog.All() {
		if choice.Pace() < 100 || choice.Shelf == catalog.Retired {
			continue
		}
		s, player := games.NewStepper(choice.Spec(), 1), bot.Keen(choice, 1)
		for tick := range 400 {
			player(s)
			if s.Step(); tick%130 == 0 {
				s.Draw(&c, image.Pt(640, 400), gfx.Fit(s.Spec.Bounds(), image.Rect(0, 0, 640, 400)), s.Frame())
				if render(t, c.List()); len(renderer.Batches()) > 8 {
					t.Fatalf("%s takes %d on tick %d", choice.Title(), len(renderer.Batches()), tick)
				}
			}
		}
	}
}

// BenchmarkTurned times the five calls that a game makes for a rotated sprite, with no renderer.
func BenchmarkTurned(b *testing.B) {
	const count = 10_000
	var c gfx.Canvas
	sheet := gfx.NewImage(image.NewRGBA(image.Rect(0, 0, 64, 64)))
	for b.Loop() {
		c.Begin(800, 600, "black")
		for n := range count {
			c.Save()
			c.Translate(float64(n%800), float64(n%600))
			c.Rotate(float64(n + 1))
			c.DrawImagePart(sheet, 16, 32, 16, 16, -8, -8, 16, 16)
			c.Restore()
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*count), "ns/sprite")
}
