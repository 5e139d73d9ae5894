package gfx_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/observe"
)

func TestEachOutlineCoversItsAreaUnderAnyTransform(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		r, angle, sx, sy := 15+random.Float64()*30, 0.2+random.Float64()*6, 0.6+random.Float64(), 0.6+random.Float64()
		for name, shape := range map[string]struct {
			area float64
			draw func(c *gfx.Canvas)
		}{
			"triangle": {r * r, func(c *gfx.Canvas) { c.FillPolygon(-r, 0, r, 0, 9, r) }},
			"twice round": {4 * r * r, func(c *gfx.Canvas) {
				c.FillPolygon(-r, -r, r, -r, r, r, -r, r, -r, -r, 0, 0, -r/2, -r/2, r/2, -r/2, r/2, r/2, -r/2, r/2, -r/2, -r/2)
			}},
			"there and back": {12*r + 9*math.Pi, func(c *gfx.Canvas) { c.StrokePolyline(true, -r, 0, 0, 0, r, 0) }},
			"ring":           {12 * math.Pi * r, func(c *gfx.Canvas) { c.StrokeCircle(0, 0, r) }},
			"wedge":          {r * r * angle / 2, func(c *gfx.Canvas) { c.FillWedge(0, 0, r, 1, 1+angle) }},
			"round":          {2*r*r - (4-math.Pi)*49, func(c *gfx.Canvas) { c.FillRoundRect(-r, 0, 2*r, -r, 7) }},
		} {
			got := sumCoverage(renderCanvas(t, 240, 240, func(c *gfx.Canvas) {
				c.Translate(120.3, 119.6)
				c.Rotate(angle)
				c.Scale(sx, -sy)
				c.LineWidth(6)
				shape.draw(c)
			}))
			if want := shape.area * sx * sy; math.Abs(got-want) > 0.01*want+1 {
				t.Errorf("%s of %.1f at %.2f: %.1f pixels, want %.1f", name, r, angle, got, want)
			}
		}
	}
}

func TestOutlinesFarLargerThanTheViewKeepTheirEdges(t *testing.T) {
	for name, draw := range map[string]func(c *gfx.Canvas){
		"polygon":  func(c *gfx.Canvas) { c.FillPolygon(-1e9, -1e9, 1e9, 1e9, -1e9, 1e9) },
		"polyline": func(c *gfx.Canvas) { c.LineWidth(50); c.StrokePolyline(false, -1e9, 40, 1e9, 40) },
		"round":    func(c *gfx.Canvas) { c.FillRoundRect(50, -1e9, 1e9, 2e9, 20) },
	} {
		if got := sumCoverage(renderCanvas(t, 100, 100, draw)); math.Abs(got-5000) > 5 {
			t.Errorf("%s: %.1f pixels, want 5000", name, got)
		}
	}
}

func TestExtremeNumbersNeitherHangNorPanic(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	wild := []float64{0, 1, -3, 40, 1e-300, 1e-9, 1e9, -1e30, 1e300, -math.MaxFloat64, math.MaxFloat64}
	n := func() float64 { return wild[random.IntN(len(wild))] }
	img := newNoiseImage(random, 3, 3)
	for range 3000 {
		renderCanvas(t, 40, 40, func(c *gfx.Canvas) {
			c.Rotate(float64(random.IntN(2)))
			c.Scale(n(), n())
			c.LineWidth(n())
			c.FillPolygon(n(), n(), n(), n(), n(), n(), n())
			c.StrokePolyline(true, n(), n(), n(), n(), n(), n())
			c.ClipRect(n(), n(), n(), n())
			c.DrawImagePart(img, n(), n(), n(), n(), n(), n(), n(), n())
			c.FillWedge(n(), n(), n(), n(), n())
			c.FillRoundRect(n(), n(), n(), n(), n())
			if quads := c.List().Quads(); quads > 21 {
				t.Fatalf("%d quads for nine tiles", quads)
			}
		})
	}
}

func TestBaselinePositionsTextAboutItsY(t *testing.T) {
	for baseline, want := range map[gfx.Baseline]float32{gfx.Top: 32, gfx.Middle: 12, gfx.Bottom: -8} {
		var c gfx.Canvas
		c.Begin(100, 200, "")
		c.Font(40, gfx.Sans)
		c.FillText("x", 10, 100)
		c.TextBaseline(baseline)
		c.FillText("x", 10, 100)
		if shapes := c.List().Shapes; shapes[1].Center[1]-shapes[0].Center[1] != want {
			t.Errorf("baseline %d: %+v", baseline, shapes)
		}
	}
}

func TestMistakeIsReportedOnceWithItsLine(t *testing.T) {
	c := *observe.Logged()
	for _, want := range []int{3, 0} {
		c.Begin(9, 9, "")
		c.FillStyle("red")
		c.FillStyle("gren")
		c.FillNumbers("%d", math.NaN(), 0, 1)
		c.Translate(math.Inf(1), 0)
		got := c.List().Mistakes
		if len(got) != want || want > 0 && (got[0].Text != "gren" || got[1].Line != got[0].Line+1 || filepath.Base(got[1].File) != "outline_test.go") {
			t.Errorf("want %d: %+v", want, got)
		}
	}
}

func TestEachKindOfMistakeIsReportedAndCorrectCodeIsNot(t *testing.T) {
	sheet := gfx.NewImage(image.NewRGBA(image.Rect(0, 0, 16, 16)))
	c := observe.Logged()
	for want, draw := range map[string]func(){
		"is nil":      func() { c.DrawImage(nil, 0, 0, 9, 9) },
		"image is n":  func() { c.DrawImagePart(nil, 0, 0, 1, 1, 0, 0, 9, 9) },
		"outside":     func() { c.DrawImagePart(sheet, 16, 0, 16, 16, 0, 0, 9, 9) },
		"odd number":  func() { c.FillPolygon(0, 0, 9, 0, 9, 9, 5) },
		"an odd":      func() { c.StrokePolyline(false, 0, 0, 9) },
		"from 0 to 1": func() { c.GlobalAlpha(128) },
		"above 0":     func() { c.LineWidth(0) },
		"one %d":      func() { c.FillNumbers("%.1f", 0, 0, 3) },
		"each of its": func() { c.FillNumbers("%d : %d", 0, 0, 3) },
		"": func() {
			c.DrawImagePart(sheet, 8, 0, 16, 16, 0, 0, 9, 9) // a scrolling backdrop overhangs
			c.DrawImagePart(sheet, 16, 0, 0, 16, 0, 0, 9, 9)
			c.StrokePolyline(false, 1, 1)
			c.FillNumbers("%d% done", 0, 0, 50)
		},
	} {
		c.Begin(20, 20, "")
		draw()
		got := c.List().Mistakes
		if want == "" && len(got) > 0 || want != "" && (len(got) != 1 || !strings.Contains(got[0].Mistake, want)) {
			t.Errorf("want %q: %+v", want, got)
		}
	}
}

func BenchmarkTenThousandPoints(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	var round, scribble []float64
	for n := range 10_000 {
		sin, cos := math.Sincos(float64(n) * 2 * math.Pi / 10_000)
		round = append(round, 640+300*cos, 360+300*sin)
		scribble = append(scribble, random.Float64()*1280, random.Float64()*720)
	}
	var c gfx.Canvas
	for name, draw := range map[string]func(){
		"fill round": func() { c.FillPolygon(round...) }, "fill scribble": func() { c.FillPolygon(scribble...) },
		"stroke round": func() { c.StrokePolyline(true, round...) }, "stroke scribble": func() { c.StrokePolyline(true, scribble...) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				c.Begin(1280, 720, "")
				c.LineWidth(2)
				draw()
			}
		})
	}
}

func TestPolylineIsAsSoftAsALineUnderAnyTransform(t *testing.T) {
	for _, angle := range []float64{0.4, 0.8, 2.2} {
		var frames [2]*image.RGBA
		for n := range frames {
			frames[n] = renderCanvas(t, 40, 40, func(c *gfx.Canvas) {
				c.Translate(20, 20)
				c.Rotate(angle)
				c.Scale(2, 1)
				c.LineWidth(4)
				if n == 0 {
					c.Line(-60, -50, 60, 50)
				} else {
					c.StrokePolyline(false, -60, -50, 60, 50)
				}
			})
		}
		if _, worst, _, _ := compare(frames[0], frames[1]); worst > 16 {
			t.Errorf("at %v they differ by %v", angle, worst)
		}
	}
}

func TestMistakeNamesTheCallThatWasMade(t *testing.T) {
	c, img := observe.Logged(), newSolidImage(4, 4, color.White)
	for _, attention := range []gfx.Attention{gfx.OnlyMistakes, gfx.EveryCall} {
		c.SetObserver(&observe.Log{KeepMistakes: true}, attention)
		c.Begin(50, 50, "")
		c.DrawImage(img, 0, 0, 9, 9)
		c.DrawImage(img, 0, 0, 9, 9)
		c.DrawImage(img, math.NaN(), 0, 9, 9)
		if got := c.List().Mistakes; len(got) != 1 || got[0].Name != "DrawImage" || len(got[0].Args) != 4 {
			t.Errorf("%+v", got)
		}
	}
}

type callRecorder []string

func (r *callRecorder) Observe(call *gfx.Call, _ *gfx.List) {
	*r = append(*r, fmt.Sprint(call.Name, call.Args))
}

func TestObserverIsNotifiedOnceOfEachChangeOfState(t *testing.T) {
	var c gfx.Canvas
	var calls callRecorder
	c.SetObserver(&calls, gfx.EveryCall)
	c.Begin(9, 9, "")
	calls = nil
	c.Save()
	c.Lighter(true)
	c.ImageSmoothing(false)
	c.Rotate(1)
	c.Rotate(1e5)
	c.LinearGradient(1, 2, 3, 4)
	c.ColorStop(1, "red")
	c.Restore()
	const want = "[Save[] Lighter[1] ImageSmoothing[0] Rotate[1] Rotate[100000] LinearGradient[1 2 3 4] ColorStop[1] Restore[]]"
	if got := fmt.Sprint(calls); got != want {
		t.Errorf("got %s", got)
	}
}
