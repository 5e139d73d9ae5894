// Package screens gives tests the real renderer, and holds what they draw to stored pictures.
package screens

import (
	"image"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/fillrect/fillrect/gfx/opengl"
	"github.com/fillrect/fillrect/input/window"
	"github.com/fillrect/fillrect/internal/dev/testkit"
	"github.com/fillrect/fillrect/internal/tools/export"
)

// GL calls must be made on the main thread, so the tests send it their work.
var mainThread = make(chan func())

// Main must be called from a package's TestMain.
func Main(m *testing.M) {
	go func() { os.Exit(m.Run()) }()
	for work := range mainThread {
		work()
	}
}

var open = sync.OnceValues(func() (renderers [2]*opengl.Renderer, err error) {
	_, err = window.Open(window.Config{Hidden: true, Size: image.Pt(640, 400)})
	if err == nil {
		renderers[0], err = opengl.New()
	}
	if err == nil { // a hidden window's own pixels are undefined
		renderers[1] = renderers[0].NewSibling()
		err = renderers[0].Offscreen(image.Pt(640, 400))
	}
	return renderers, err
})

// Do calls work with two renderers, which share a picture of 640 by 400 pixels.
func Do(t *testing.T, work func(game, over *opengl.Renderer)) {
	t.Helper()
	done := make(chan error)
	mainThread <- func() {
		renderers, err := open()
		if err == nil {
			work(renderers[0], renderers[1])
		}
		done <- err
	}
	if err := <-done; err != nil {
		testkit.Lacking(t, err.Error())
	}
}

// Drivers round differently, so a channel may be this far from the stored one.
const tolerance = 6

// Check compares a picture with testdata/screens/NAME.png.
func Check(t *testing.T, name string, got *image.RGBA) {
	t.Helper()
	path := filepath.Join(testkit.Root(), "testdata", "screens", name+".png")
	wrong := got.Rect
	if _, err := os.Stat(path); err == nil {
		wrong = differences(got, testkit.ReadPNG(t, path).(*image.RGBA))
	}
	switch {
	case wrong.Empty():
	case *testkit.Update:
		t.Log("rewriting", path)
		if err := export.SavePNG(path, got); err != nil {
			t.Fatal(err)
		}
	default:
		testkit.Keep(t, name, got)
		t.Errorf("%s differs within %v; if that is meant, run make screens and look at the new picture", name, wrong)
	}
}

// differences returns the box around the pixels that differ.
func differences(a, b *image.RGBA) (box image.Rectangle) {
	if a.Rect != b.Rect {
		return a.Rect.Union(b.Rect)
	}
	for i := range a.Pix {
		if max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i]) > tolerance {
			x, y := i%a.Stride/4, i/a.Stride
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return box
}
