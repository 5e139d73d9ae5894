package gfx_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/internal/dev/testkit"
)

func newFilledImage(width, height int, level uint8) *image.RGBA {
	rendered := image.NewRGBA(image.Rect(3, 3, 3+width, 3+height))
	draw.Draw(rendered, rendered.Rect, image.NewUniform(color.Gray{level}), image.Point{}, draw.Src)
	return rendered
}

func TestEachCallKeepsThePixelsThatTheImageThenHad(t *testing.T) {
	img, other := gfx.NewImage(newFilledImage(8, 8, 0)), gfx.NewImage(newFilledImage(8, 8, 9))
	var c gfx.Canvas
	level := uint8(0)
	for frame := range 4 {
		c.Begin(400, 10, "red")
		var want []uint8
		for n := range 40 {
			if x := float64(10 * n); n%3 == 0 {
				c.DrawImage(img, x, 0, 9, 9)
			} else if width, height := img.Size(); n%3 == 1 {
				c.DrawImagePart(img, 0, 0, width, height, x, 0, 9, 9)
			} else {
				c.DrawTriangles(img, whiteByDefault([]gfx.Vertex{{X: x}, {X: x + 9}, {X: x, Y: 9}}...))
				c.DrawImage(other, x+7, 7, 2, 2)
			}
			want, level = append(want, level), level+1
			img.Update(newFilledImage(8+frame/2*60, 8, level)) // a wide one needs a mipmap
		}
		rendered := render(t, c.List())
		for n, gray := range want {
			if got := rendered.RGBAAt(10*n+2, 2); got != (color.RGBA{gray, gray, gray, 255}) {
				t.Fatalf("frame %d, call %d: %v, want %d", frame, n, got, gray)
			}
		}
	}
	if newImage := gfx.NewImage(newFilledImage(68, 8, level)); img.Checksum() != newImage.Checksum() || !bytes.Equal(img.Pixels().Pix, newImage.Pixels().Pix) {
		t.Error("it does not say what it now holds")
	}
}

func TestImageThatChangesInEveryFrameDoesNotAllocate(t *testing.T) {
	rendered, corners := newFilledImage(320, 180, 0), whiteByDefault([]gfx.Vertex{{}, {X: 9}, {Y: 9}}...)
	img, c := gfx.NewImage(rendered), &gfx.Canvas{}
	renderCanvas(t, 1, 1, func(*gfx.Canvas) {})
	frames := func() {
		for range 6 {
			for i := range rendered.Pix {
				rendered.Pix[i] = (rendered.Pix[i] + 1) | uint8(i%4/3*255)
			}
			img.Update(rendered)
			c.Begin(320, 180, "")
			c.DrawImage(img, 0, 0, 320, 180)
			c.DrawImage(img, 0, 0, 32, 18)
			c.DrawTriangles(img, corners)
			renderer.Draw(c.List())
		}
	}
	var allocations []string
	runOnMain(func() { frames(); allocations = testkit.Allocations(frames) })
	if expectColor(t, render(t, c.List()), 20, 10, color.RGBA{12, 12, 12, 255}); allocations != nil {
		t.Error(allocations)
	}
}
