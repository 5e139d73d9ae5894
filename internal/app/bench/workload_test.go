package bench

import (
	"image"
	"testing"

	"github.com/fillrect/fillrect/gfx/opengl"
	"github.com/fillrect/fillrect/internal/dev/screens"
)

func TestMain(m *testing.M) { screens.Main(m) }

// The peers in compare draw these same scenes, so a change here would make the ratios untrue.
func TestScreensOfTheWorkload(t *testing.T) {
	for _, s := range scenes[5:] {
		s.itemCount = min(s.itemCount, 500)
		w := newWorkload(s)
		for range 400 { // which is long enough for most to bounce
			w.moveItems()
		}
		w.Begin(200, 120, "black")
		w.Translate(200-width, 120-height)
		w.drawItems()
		var picture *image.RGBA
		screens.Do(t, func(r, _ *opengl.Renderer) {
			r.Draw(w.List())
			picture = r.Read(image.Rect(0, 0, 200, 120))
		})
		screens.Check(t, "bench-"+s.name, picture)
	}
}
