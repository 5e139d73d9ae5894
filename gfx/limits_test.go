package gfx_test

import (
	"os"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/internal/dev/testkit"
)

// Fonts are never unloaded, so this test uses up the limit in a process of its own.
func TestFontPastTheLimitIsRejectedAndTheOthersStayApart(t *testing.T) {
	if !testkit.Alone(t) {
		return
	}
	file, _ := os.ReadFile("../testdata/fonts/dots.otf")
	faces := map[gfx.Face]bool{gfx.Sans: true, gfx.Bold: true, gfx.Mono: true, gfx.MonoBold: true}
	for n := range 252 {
		file = append(file, 0) // which makes it another file
		face, err := gfx.NewFace(file)
		var c gfx.Canvas
		if c.Font(80, face); err != nil || faces[face] || c.MeasureText("TL") != 80 {
			t.Fatalf("font %d is face %d: %v", n, face, err)
		}
		faces[face] = true
	}
	if _, err := gfx.NewFace(append(file, 0)); err == nil || !strings.Contains(err.Error(), "252 fonts") {
		t.Error(err)
	}
	if _, err := gfx.NewFace(file); err != nil {
		t.Errorf("a font that is already loaded: %v", err)
	}
}
