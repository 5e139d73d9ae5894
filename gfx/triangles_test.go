package gfx_test

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/observe"
)

// whiteByDefault gives white to each vertex that has no colour.
func whiteByDefault(vertices ...gfx.Vertex) []gfx.Vertex {
	for i := range vertices {
		vertices[i].Color = cmp.Or(vertices[i].Color, color.NRGBA{255, 255, 255, 255})
	}
	return vertices
}

func quadOf(corners [4]gfx.Vertex) []gfx.Vertex {
	return whiteByDefault(corners[0], corners[1], corners[2], corners[3], corners[1], corners[2]) // in both windings
}

func TestTranslucentTrianglesThatShareEdgesLeaveNoSeam(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		ink := color.NRGBA{255, 255, 255, 128}
		hub := gfx.Vertex{X: 20 + float64(random.IntN(40))/2, Y: 30.5, W: 0.1 + 9*random.Float64(), Color: ink}
		var fan []gfx.Vertex
		for n := range 9 {
			rim := func(n int) gfx.Vertex {
				sin, cos := math.Sincos(float64(n%9) * 2 * math.Pi / 9)
				return gfx.Vertex{X: 30 + 99*cos, Y: 30.5 + 99*sin, W: float64(n % 9), Color: ink}
			}
			fan = append(fan, hub, rim(n+n%2), rim(n+1-n%2))
		}
		rendered := renderCanvas(t, 60, 60, func(c *gfx.Canvas) { c.DrawTriangles(nil, fan) })
		for i := 0; i < len(rendered.Pix); i += 4 {
			if absDifference(rendered.Pix[i], 128) > 1 {
				t.Fatalf("pixel %d is %d", i/4, rendered.Pix[i])
			}
		}
	}
}

func TestTexelsAndColoursFollowThePerspective(t *testing.T) {
	ramp := image.NewNRGBA(image.Rect(0, 0, 256, 1))
	for x := range 256 {
		ramp.SetNRGBA(x, 0, color.NRGBA{uint8(x), 255, 255, 255})
	}
	near, far := gfx.Vertex{Color: color.NRGBA{255, 0, 255, 255}}, gfx.Vertex{X: 50, W: 4, U: 256}
	lowNear, lowFar := near, far
	lowNear.Y, lowFar.Y = 10, 10
	rendered := renderCanvas(t, 100, 20, func(c *gfx.Canvas) {
		c.Scale(2, 2)
		c.DrawTriangles(gfx.NewImage(ramp), quadOf([4]gfx.Vertex{near, far, lowNear, lowFar}))
	})
	for x := range 100 {
		fraction := (float64(x) + 0.5) / 100
		want := uint8(255 * fraction / 4 / (fraction/4 + 1 - fraction))
		if got := rendered.RGBAAt(x, x%20); absDifference(got.R, want) > 2 || absDifference(got.G, want) > 2 || got.B != 255 {
			t.Fatalf("column %d is %v, want %d", x, got, want)
		}
	}
}

func TestTrianglesObeyTheStateAsAnImageDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	img, other := newNoiseImage(random, 4, 4), newNoiseImage(random, 5, 5)
	for seed := range uint64(40) {
		scene := func(draw func(c *gfx.Canvas)) *image.RGBA {
			random := rand.New(rand.NewPCG(seed, 1))
			return renderCanvas(t, 60, 60, func(c *gfx.Canvas) {
				changes := []func(){
					func() { c.GlobalAlpha(0.5) }, func() { c.Lighter(true) }, func() { c.ImageSmoothing(false) }, c.BeginLayer,
					func() { c.ClipRect(5, 5, 30, 30) }, func() { c.Transform(0, 1, -1, 0, 60, 0) }, func() { c.Tint("#f80c") },
					func() { c.FillRect(20, 20, 9, 9) }, func() { c.DrawImage(other, 9, 9, 10, 10) }, func() { c.DrawImage(img, 0, 0, 8, 8) },
					func() { c.LinearGradient(0, 0, 9, 9) },
				}
				for range 8 {
					changes[random.IntN(len(changes))]()
					c.Translate(1, 2)
					draw(c)
				}
			})
		}
		got := scene(func(c *gfx.Canvas) {
			c.DrawTriangles(img, quadOf([4]gfx.Vertex{{}, {X: 32, U: 4}, {Y: 32, V: 4}, {X: 32, Y: 32, U: 4, V: 4}}))
		})
		if _, worst, _, _ := compare(got, scene(func(c *gfx.Canvas) { c.DrawImage(img, 0, 0, 32, 32) })); worst > 5 {
			t.Errorf("seed %d: they differ by %v", seed, worst)
		}
	}
}

func TestTrianglesWithAndWithoutAnImageAreNotMerged(t *testing.T) {
	corners := whiteByDefault([]gfx.Vertex{{}, {X: 9}, {Y: 9}}...)
	rendered := renderCanvas(t, 30, 9, func(c *gfx.Canvas) {
		for _, img := range []*gfx.Image{nil, newSolidImage(1, 1, color.RGBA{255, 0, 0, 255}), nil, newSolidImage(0, 0, color.Black)} {
			c.DrawTriangles(img, corners)
			c.Translate(10, 0)
		}
	})
	for x, green := range map[int]uint8{1: 255, 11: 0, 21: 255} {
		expectColor(t, rendered, x, 1, color.RGBA{255, green, green, 255})
	}
}

func TestMistakenTrianglesAreIgnoredAndEveryNumberIsInTheChecksum(t *testing.T) {
	for want, last := range map[string][]gfx.Vertex{"three vertices": {{}, {}}, "vertices[5] has a NaN": {{V: math.NaN()}}, "X:+Inf": {{X: math.Inf(1)}}} {
		c := observe.Logged()
		c.Begin(9, 9, "")
		c.DrawTriangles(nil, whiteByDefault(append([]gfx.Vertex{{}, {X: 9}, {Y: 9}, {}, {}}, last...)...))
		if expectMistake(t, c, want); c.List().Quads() > 0 {
			t.Error(want, "is drawn")
		}
	}
	var c gfx.Canvas
	var checksum observe.Checksum
	checksum.Watch(&c)
	sums := map[uint32]bool{}
	for _, v := range []gfx.Vertex{{}, {X: 1}, {Y: 1}, {W: 2}, {U: 1}, {V: 1}, {Color: color.NRGBA{R: 1}}, {Color: color.NRGBA{A: 1}}} {
		for _, shear := range []float64{0, 1} {
			c.Begin(9, 9, "")
			c.Transform(1, shear, 0, 1, 0, 0)
			c.DrawTriangles(nil, []gfx.Vertex{{}, {}, v})
			sums[checksum.Sum] = true
		}
	}
	if len(sums) != 16 {
		t.Error(len(sums))
	}
}

func TestTransformAndEllipseAreTheirLongerForms(t *testing.T) {
	sin, cos := math.Sincos(0.4)
	got := renderCanvas(t, 90, 90, func(c *gfx.Canvas) {
		c.FillRect(0, 0, 2, 2)
		c.Transform(2*cos, 2*sin, -sin, cos, 40, 9)
		c.FillRect(0, 0, 5, 5)
		c.FillEllipse(3, 30, 15, 4)
		c.FillEllipse(3, 30, -25, 9)
	})
	want := renderCanvas(t, 90, 90, func(c *gfx.Canvas) {
		c.FillRect(0, 0, 2, 2)
		c.Translate(40, 9)
		c.Rotate(0.4)
		c.Scale(2, 1)
		c.FillRect(0, 0, 5, 5)
		c.Scale(15, 4)
		c.FillCircle(0.2, 7.5, 1)
	})
	if _, worst, _, _ := compare(got, want); worst > 1 || math.Abs(sumCoverage(got)-54-120*math.Pi) > 4 {
		t.Error(worst, sumCoverage(got))
	}
}

func TestVertexFadesToTransparentBlack(t *testing.T) {
	near, far := gfx.Vertex{Color: color.NRGBA{A: 255}}, gfx.Vertex{X: 100}
	lowNear, lowFar := near, far
	lowNear.Y, lowFar.Y = 9, 9
	rendered := renderCanvas(t, 100, 9, func(c *gfx.Canvas) {
		c.FillRect(0, 0, 100, 9)
		c.DrawTriangles(nil, []gfx.Vertex{near, far, lowNear, lowFar, far, lowNear})
	})
	for x, level := range map[int]uint8{0: 1, 50: 129, 99: 254} {
		expectColor(t, rendered, x, 4, color.RGBA{level, level, level, 255})
	}
}

func TestOnlyACallThatHasNeverHadAColourIsReported(t *testing.T) {
	c := observe.Logged()
	for _, alpha := range []uint8{9, 0} {
		c.Begin(9, 9, "")
		c.DrawTriangles(nil, []gfx.Vertex{{}, {X: 9}, {Y: 9, Color: color.NRGBA{A: alpha}}})
		c.DrawTriangles(nil, nil)
		expectMistake(t, c, "")
	}
	c.DrawTriangles(nil, []gfx.Vertex{{}, {X: 9}, {Y: 9}})
	expectMistake(t, c, "every Color is zero")
}

// A floor runs from depth 10 to behind the eye. It must cover all of the view below its far edge, and no more.
func TestTriangleIsClippedWhereItPassesBehindTheEye(t *testing.T) {
	project := func(x, depth float64) gfx.Vertex { return gfx.Vertex{X: 50 + 100*x/depth, Y: 100 / depth, W: depth} }
	rendered := renderCanvas(t, 100, 100, func(c *gfx.Canvas) {
		c.DrawTriangles(nil, quadOf([4]gfx.Vertex{project(-9, 10), project(9, 10), project(-9, -5), project(9, -5)}))
	})
	if got := sumCoverage(rendered); got != 100*90 || rendered.RGBAAt(50, 9).R != 0 {
		t.Errorf("%v pixels are covered", got)
	}
}

func TestPerspectiveHoldsAfterTrianglesThatHaveNone(t *testing.T) {
	black := color.NRGBA{A: 255}
	rendered := renderCanvas(t, 100, 9, func(c *gfx.Canvas) {
		c.DrawTriangles(nil, whiteByDefault([]gfx.Vertex{{}, {X: 1}, {Y: 1}}...))
		c.DrawTriangles(nil, quadOf([4]gfx.Vertex{{Color: black}, {X: 100, W: 4}, {Y: 9, Color: black}, {X: 100, Y: 9, W: 4}}))
	})
	if got := rendered.RGBAAt(50, 4); absDifference(got.R, 52) > 2 {
		t.Errorf("half way along it is %v", got)
	}
}
