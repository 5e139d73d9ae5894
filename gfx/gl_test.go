package gfx_test

import (
	"image"
	"io/fs"
	"os"
	"testing"

	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/opengl"
	"github.com/fillrect/fillrect/input/window"
)

// GL calls must be made on the main thread, so the tests run on another and send
// it their work.
var mainThread = make(chan func())

func TestMain(m *testing.M) {
	go func() { os.Exit(m.Run()) }()
	for work := range mainThread {
		work()
	}
}

var (
	screen     *window.Window
	renderer   *opengl.Renderer
	targetSize image.Point
)

// openRenderer makes sure of an image off the screen that has capacity for size. A hidden window's own pixels are undefined.
func openRenderer(size image.Point) (err error) {
	if screen != nil {
		if targetSize.X >= size.X && targetSize.Y >= size.Y {
			return nil
		}
		screen.Close()
	}
	targetSize = image.Pt(max(size.X, 800), max(size.Y, 600))
	if screen, err = window.Open(window.Config{Hidden: true, Size: image.Pt(64, 64)}); err == nil {
		renderer, err = opengl.New()
	}
	if err == nil {
		err = renderer.Offscreen(targetSize)
	}
	return err
}

// resetRenderer gives the next image a new renderer, which keeps nothing from earlier tests.
func resetRenderer() {
	runOnMain(func() {
		if screen != nil {
			screen.Close()
			screen = nil
		}
	})
}

// render draws a list with the real renderer and reads it back.
func render(t testing.TB, list *gfx.List) (rendered *image.RGBA) {
	t.Helper()
	done := make(chan error)
	mainThread <- func() {
		err := openRenderer(list.Size)
		if err == nil {
			renderer.Draw(list)
			rendered, err = renderer.Read(image.Rectangle{Max: list.Size}), renderer.Err()
		}
		done <- err
	}
	if err := <-done; screen == nil {
		if os.Getenv("CI") != "" { // so that a broken set-up cannot pass unnoticed
			t.Fatal(err)
		}
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	return rendered
}

// renderCanvas draws in white on black.
func renderCanvas(t *testing.T, width, height int, draw func(c *gfx.Canvas)) *image.RGBA {
	t.Helper()
	var c gfx.Canvas
	c.Begin(width, height, "black")
	c.FillStyle("white")
	c.StrokeStyle("white")
	draw(&c)
	return render(t, c.List())
}

// sumCoverage returns how many pixels' worth of white an image has.
func sumCoverage(rendered *image.RGBA) (sum float64) {
	for i := 0; i < len(rendered.Pix); i += 4 {
		sum += float64(rendered.Pix[i]) / 255
	}
	return sum
}

// withShaders runs part of a test with other GLSL, and so with no shader variants.
func withShaders(t *testing.T, files fs.FS, test func()) {
	renderCanvas(t, 1, 1, func(*gfx.Canvas) {})
	done := make(chan error)
	mainThread <- func() { done <- renderer.LoadShaders(files) }
	defer resetRenderer()
	if err := <-done; err != nil {
		t.Fatal(err)
	}
	test()
}

func runOnMain(work func()) {
	done := make(chan bool)
	mainThread <- func() { work(); close(done) }
	<-done
}
