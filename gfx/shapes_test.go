package gfx_test

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fillrect/fillrect/gfx"
)

func TestCoverageOfARectangleIsItsArea(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for n := range 400 {
		reach := []float64{0.9, 3, 30, 90}[n%4]
		x, y, w, h := 95+random.Float64()*5, 95+random.Float64()*5, (random.Float64()*2-1)*reach, (random.Float64()*2-1)*reach
		got := sumCoverage(renderCanvas(t, 200, 200, func(c *gfx.Canvas) { c.FillRect(x, y, w, h) }))
		// Each pixel on the rim is rounded to 8 bits.
		if rim := 2*(math.Abs(w)+math.Abs(h)) + 4; math.Abs(got-math.Abs(w*h)) > rim/255 {
			t.Fatalf("FillRect(%v, %v, %v, %v) has ink %v, want %v", x, y, w, h, got, math.Abs(w*h))
		}
	}
}

func TestCoverageOfARotatedShapeIsItsArea(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for n := range 300 {
		size, angle, stretch := 6+random.Float64()*14, random.Float64()*7, 0.7+random.Float64()
		want := stretch * []float64{size * size, math.Pi * size * size, 8 * size, 2 * size}[n%4]
		got := sumCoverage(renderCanvas(t, 100, 100, func(c *gfx.Canvas) {
			c.Translate(50+random.Float64(), 50+random.Float64())
			c.Rotate(angle)
			c.Scale(-stretch, 1)
			c.LineWidth(2)
			[]func(){
				func() { c.FillRect(0, 0, size, size) },
				func() { c.FillCircle(0, 0, size) },
				func() { c.StrokeRect(0, 0, size, size) },
				func() { c.Line(0, 0, 0, size) },
			}[n%4]()
		}))
		if math.Abs(got-want) > 0.03*want+0.5 {
			t.Fatalf("shape %d of size %v at %v radians has ink %v, want %v", n%4, size, angle, got, want)
		}
	}
}

func TestEdgesOfHugeShapesAreAtTheRightPosition(t *testing.T) {
	for name, draw := range map[string]func(*gfx.Canvas){
		"rectangle": func(c *gfx.Canvas) { c.FillRect(20.5, 1e9, -1e9, -2e9) },
		"disc":      func(c *gfx.Canvas) { c.FillCircle(20.5-1e9, 20, 1e9) },
		"line":      func(c *gfx.Canvas) { c.LineWidth(41); c.Line(0, -1e9, 0, 1e9) },
		"outline":   func(c *gfx.Canvas) { c.LineWidth(41); c.StrokeRect(0, -1e9, 1e9, 2e9) },
		"turned":    func(c *gfx.Canvas) { c.Rotate(math.Pi); c.FillRect(-20.5, -1e9, 1e9, 2e9) },
		"tiny unit": func(c *gfx.Canvas) { c.Scale(1e-9, 1e-9); c.FillRect(0, 0, 20.5e9, 40e9) },
	} {
		if got := sumCoverage(renderCanvas(t, 40, 40, draw)); math.Abs(got-20.5*40) > 1 {
			t.Errorf("%s: ink %v, want %v", name, got, 20.5*40)
		}
	}
}

func TestAnyNumbersGiveOnlyFiniteInstances(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	odd := []float64{0, 1, -1, 7.5, 30, 1e-30, 1e9, -1e9, 1e38, 1e300, math.MaxFloat64, math.NaN(), math.Inf(1), math.Inf(-1)}
	v := func() float64 { return odd[random.IntN(len(odd))] }
	var c gfx.Canvas
	calls := []func(){
		func() { c.FillRect(v(), v(), v(), v()) }, func() { c.ClearRect(v(), v(), v(), v()) },
		func() { c.StrokeRect(v(), v(), v(), v()) }, func() { c.Line(v(), v(), v(), v()) },
		func() { c.FillCircle(v(), v(), v()) }, func() { c.Font(v(), gfx.Bold); c.FillText("Ag", v(), v()) },
		func() { c.Translate(v(), v()) }, func() { c.Scale(v(), v()) }, func() { c.Rotate(v()) },
		func() { c.LineWidth(v()) }, func() { c.GlobalAlpha(v()) }, c.Save, c.Restore,
	}
	for round := range 20000 {
		c.Begin(40, 40, "")
		for range 8 {
			calls[random.IntN(len(calls))]()
		}
		var numbers []float32
		for _, r := range c.List().Rects {
			numbers = append(numbers, r.X0, r.Y0, r.X1, r.Y1)
		}
		for _, s := range c.List().Shapes {
			numbers = append(numbers, s.Center[0], s.Center[1], s.U[0], s.U[1], s.V[0], s.V[1], s.Detail[0], s.Detail[1], s.Detail[2], s.Detail[3])
		}
		for _, n := range numbers {
			if n-n != 0 {
				t.Fatalf("round %d: %+v %+v", round, c.List().Rects, c.List().Shapes)
			}
		}
	}
}

func TestSaveHasNoLimit(t *testing.T) {
	rendered := renderCanvas(t, 10, 10, func(c *gfx.Canvas) {
		for range 100_000 {
			c.Save()
			c.Translate(1, 0)
			c.FillStyle("black")
		}
		for range 100_005 {
			c.Restore()
		}
		c.FillRect(0, 0, 3, 3)
	})
	if sumCoverage(rendered) != 9 {
		t.Errorf("ink is %v, want 9", sumCoverage(rendered))
	}
}

func TestDrawingOrderHoldsAcrossBatches(t *testing.T) {
	const size = 300 // more pixels than any batch has quads
	want := image.NewRGBA(image.Rect(0, 0, size, size))
	got := renderCanvas(t, size, size, func(c *gfx.Canvas) {
		for n := range 2 * size * size {
			x, y, r, g := n%size, n/size%size, uint8(n), uint8(n>>8)
			if c.FillRGBA(r, g, 9, 255); n == size*size/2 {
				c.FillCircle(0, 0, 1000)
			}
			c.FillRect(float64(x), float64(y), 1, 1)
			copy(want.Pix[want.PixOffset(x, y):], []uint8{r, g, 9, 255})
		}
	})
	if !bytes.Equal(got.Pix, want.Pix) {
		t.Error("some pixel does not have the colour last drawn there")
	}
}

func TestNothingIsDrawnOutsideTheView(t *testing.T) {
	rendered := renderCanvas(t, 60, 40, func(c *gfx.Canvas) {
		c.SetView(gfx.Fit(image.Rect(0, 0, 10, 10), image.Rect(0, 0, 60, 40)))
		c.FillStyle("white")
		c.FillRect(-50, -50, 100, 100)
		c.FillCircle(5, 5, 50)
	})
	if got := sumCoverage(rendered); got != 40*40 || rendered.RGBAAt(9, 20).R != 0 || rendered.RGBAAt(10, 20).R != 255 {
		t.Errorf("ink is %v, want a centred square of 1600", got)
	}
}

func TestSnappedTilesLeaveNoSeamAtAnyScale(t *testing.T) {
	for scale := 1.0; scale < 3; scale += 0.137 {
		rendered := renderCanvas(t, 50, 50, func(c *gfx.Canvas) {
			c.Scale(scale, scale)
			for n := range 100 {
				c.FillRect(c.Snap(float64(n%10*5), float64(n/10*5), 5, 5))
			}
		})
		if sumCoverage(rendered) != 2500 {
			t.Errorf("scale %v: ink is %v, want 2500", scale, sumCoverage(rendered))
		}
	}
}

func TestEmptyAndOnePixelFramesAreHarmless(t *testing.T) {
	for _, size := range []image.Point{{0, 0}, {1, 1}, {0, 9}, {9, 1}} {
		rendered := renderCanvas(t, size.X, size.Y, func(c *gfx.Canvas) {
			c.FillRect(0, 0, 9, 9)
			c.SetView(gfx.Fit(image.Rect(0, 0, 640, 480), image.Rectangle{Max: size}))
			c.FillStyle("white")
			c.FillText("small", 0, 100)
			c.FillCircle(5, 5, 50)
		})
		if sumCoverage(rendered) != float64(size.X*size.Y) {
			t.Errorf("%v: ink is %v", size, sumCoverage(rendered))
		}
	}
}

func TestFirstRectangleIsTakenForAClearOnlyWhenThatLooksTheSame(t *testing.T) {
	var c gfx.Canvas
	for n := range 64 {
		c.Begin(60, 40, "blue")
		c.SetField(gfx.Field{View: gfx.Fit(image.Rect(0, 0, 20, 20), image.Rect(0, 0, 60, 40)), Border: "lime"})
		c.FillRGBA(200, 0, 0, uint8(255-n&1*100))
		if c.Lighter(n&2 != 0); n&4 != 0 {
			c.ClipRect(0, 0, 20, 15)
		}
		if n&8 != 0 {
			c.LinearGradient(0, 0, 20, 0)
			c.ColorStop(0, "black")
		}
		c.FillRect(0, float64(n&16)/64, 20-float64(n&32)/128, 20)
		c.FillRect(5, 5, 5, 5)
		list := c.List()
		first, got := slices.Clone(list.Rects), render(t, list)
		if !slices.Equal(list.Rects, first) {
			t.Fatalf("case %d: the list was changed", n)
		}
		list.KeepRuns = true
		if _, worst, _, _ := compare(got, render(t, list)); worst > 0 {
			t.Errorf("case %d: off by %v", n, worst)
		}
	}
}
