//go:build linux

package window

import (
	"image"
	"os"
	"runtime"
	"testing"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// scripts/check-desktops runs this under real compositors.
func TestSizeSurvivesFullscreenAndRestartsOnThisDesktop(t *testing.T) {
	if os.Getenv("FILLRECT_DESKTOP") == "" {
		t.Skip("make proof runs this")
	}
	runtime.LockOSThread()
	size := image.Pt(640, 480)
	place := image.Rectangle{Max: size}.Add(image.Pt(100, 100))
	for start := range 10 {
		w, err := Open(Config{Place: place})
		if err != nil {
			t.Fatal(err)
		}
		if err := gl.Init(); err != nil {
			t.Fatal(err)
		}
		settle := func() {
			for end := w.Now() + 10*time.Second; w.Now() < end && (w.areBoundsStale || w.Now() < w.returnedAt); w.Swap() {
				w.Poll(10 * time.Millisecond)
				gl.Viewport(0, 0, int32(w.Size().X), int32(w.Size().Y))
				gl.Clear(gl.COLOR_BUFFER_BIT)
			}
		}
		settle()
		for trip := 0; start == 0 && trip < 10; trip++ {
			w.ToggleFullscreen()
			if settle(); w.Size().X <= size.X {
				t.Errorf("in fullscreen it is %v", w.Size())
			}
			w.ToggleFullscreen()
			if settle(); w.Size() != size {
				t.Errorf("after round trip %d it is %v", trip+1, w.Size())
			}
		}
		if place = w.Place(); place.Size() != size || w.Size() != size {
			t.Errorf("at start %d it is %v, and would be saved as %v", start+1, w.Size(), place.Size())
		}
		w.Close()
	}
}
