package palette

import (
	"math"
	"testing"

	"github.com/mazznoer/csscolorparser"

	"github.com/fillrect/fillrect/gfx"
)

func TestWallsStandOutThreeToOne(t *testing.T) {
	luminance := func(css string) float64 {
		c, _ := csscolorparser.Parse(css)
		linear := func(v float64) float64 { return math.Pow((v+0.055)/1.055, 2.4) }
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	if contrast := luminance(Wall) / luminance(Panel); contrast < 3 || luminance(Night) > luminance(Panel) {
		t.Errorf("the contrast is %.2f", contrast)
	}
}

func TestDigitsAreBlocksEndingAtTheirAlignment(t *testing.T) {
	var c gfx.Canvas
	c.Begin(100, 20, "")
	FillDigits(&c, 17, 90, 0, 2, gfx.Right)
	left, right := float32(100), float32(0)
	for _, r := range c.List().Rects {
		left, right = min(left, r.X0), max(right, r.X1)
	}
	if blocks := len(c.List().Rects); blocks != 8+7 || left != 76 || right != 90 {
		t.Errorf("%d blocks from %v to %v", blocks, left, right)
	}
}
