package gfx_test

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/fillrect/fillrect/gfx"
)

// expectCoverage checks each pixel that lies wholly inside or wholly outside. No pixel may exceed level.
func expectCoverage(t *testing.T, name string, got *image.RGBA, level uint8, isInside func(p mgl64.Vec2) bool) {
	t.Helper()
	for n := range got.Rect.Dx() * got.Rect.Dy() {
		x, y := n%got.Rect.Dx(), n/got.Rect.Dx()
		red, center := got.RGBAAt(x, y).R, mgl64.Vec2{float64(x) + 0.5, float64(y) + 0.5}
		inside := isInside(center)
		if inside && absDifference(red, level) <= 1 || !inside && red == 0 {
			continue
		}
		isEdge := false
		for i := range 21 * 21 {
			isEdge = isEdge || isInside(center.Add(mgl64.Vec2{float64(i%21-10) / 14, float64(i/21-10) / 14})) != inside
		}
		if !isEdge || int(red) > int(level)+1 {
			t.Fatalf("%s: pixel %d, %d is %d", name, x, y, red)
		}
	}
}

func randomPath(random *rand.Rand, pointCount int, onGrid bool) (xy []float64, points []mgl64.Vec2) {
	for range pointCount {
		p := mgl64.Vec2{random.Float64()*260 - 50, random.Float64()*200 - 40}
		if onGrid { // vertices and edges then lie exactly on the lines between tiles
			p = mgl64.Vec2{math.Round(p[0]/16) * 16, math.Round(p[1]/16) * 16}
		}
		xy, points = append(xy, p[0], p[1]), append(points, p)
	}
	return xy, points
}

// Each polygon is star-shaped, since coverage is approximate where edges cross inside a pixel.
func TestPolygonCoversWhatItWindsAroundInEveryTile(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for n := range 40 {
		var xy []float64
		var points []mgl64.Vec2
		pointCount, radius := []int{5, 12, 40}[n%3], []float64{30, 150}[n/3%2]
		for i := range pointCount {
			sin, cos := math.Sincos(float64(i*(n%2*2-1)) * 2 * math.Pi / float64(pointCount))
			p := mgl64.Vec2{cos, sin}.Mul(radius * (0.4 + 0.6*random.Float64())).Add(mgl64.Vec2{80, 64})
			if n%5 == 0 && pointCount < 40 && radius > 30 { // vertices then lie exactly on the lines between tiles
				p = mgl64.Vec2{math.Round(p[0]/16) * 16, math.Round(p[1]/16) * 16}
			}
			xy, points = append(xy, p[0], p[1]), append(points, p)
		}
		got := renderCanvas(t, 160, 120, func(c *gfx.Canvas) { c.GlobalAlpha(0.5); c.FillPolygon(xy...) })
		expectCoverage(t, "a polygon", got, 128, func(p mgl64.Vec2) bool {
			winding := 0
			for i, a := range points {
				b := points[(i+1)%len(points)]
				if (a[1] <= p[1]) != (b[1] <= p[1]) && a[0]+(p[1]-a[1])/(b[1]-a[1])*(b[0]-a[0]) < p[0] {
					winding += int(math.Copysign(1, b[1]-a[1]))
				}
			}
			return winding != 0
		})
	}
}

func TestPolylineCoversWhatIsNearItAndBlendsNoPixelTwice(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for n := range 18 {
		xy, points := randomPath(random, []int{2, 5, 40}[n%3], n%2 == 0)
		width := []float64{3, 12, 70}[n/3%3]
		got := renderCanvas(t, 160, 120, func(c *gfx.Canvas) { c.GlobalAlpha(0.5); c.LineWidth(width); c.StrokePolyline(false, xy...) })
		for index := range 160 * 120 {
			p, distance := mgl64.Vec2{float64(index%160) + 0.5, float64(index/160) + 0.5}, math.Inf(1)
			for i, b := range points[1:] {
				if offset, along := p.Sub(points[i]), b.Sub(points[i]); b != points[i] {
					distance = min(distance, offset.Sub(along.Mul(mgl64.Clamp(offset.Dot(along)/along.LenSqr(), 0, 1))).Len())
				}
			}
			if red, want := got.Pix[4*index], 128*mgl64.Clamp(width/2-distance+0.5, 0, 1); math.Abs(float64(red)-want) > 1.5 {
				t.Fatalf("path %d: %v is %d, want %v", n, p, red, want)
			}
		}
	}
}

func TestNestedRotatedClipsLimitEveryKindOfDrawing(t *testing.T) {
	white, everywhere := newSolidImage(2, 2, image.White), gfx.NewEffect("float DISC = 1.0; vec4 effect(vec2 at) { return vec4(DISC); }")
	for name, draw := range map[string]func(c *gfx.Canvas){
		"rectangle": func(c *gfx.Canvas) { c.FillRect(0, 0, 99, 99) },
		"disc":      func(c *gfx.Canvas) { c.FillCircle(40, 40, 99) },
		"polygon":   func(c *gfx.Canvas) { c.FillPolygon(-9, -9, 300, -9, -9, 300) },
		"image":     func(c *gfx.Canvas) { c.DrawImage(white, 0, 0, 99, 99) },
		"triangle": func(c *gfx.Canvas) {
			c.DrawTriangles(nil, whiteByDefault(gfx.Vertex{X: -9, Y: -9}, gfx.Vertex{X: 300, Y: -9, W: 5}, gfx.Vertex{X: -9, Y: 300}))
		},
		"layer":  func(c *gfx.Canvas) { c.BeginLayer(); c.FillRect(0, 0, 99, 99); c.EndLayer(nil) },
		"effect": func(c *gfx.Canvas) { c.BeginLayer(); c.EndLayer(everywhere) },
	} {
		got := renderCanvas(t, 80, 80, func(c *gfx.Canvas) {
			c.ClipRect(0, 0, 80, 55)
			for _, angle := range []float64{0.5, 2} {
				c.Translate(40, 40)
				c.Rotate(angle)
				c.ClipRect(-30, -20, 60, 40)
				c.Rotate(-angle)
				c.Translate(-40, -40)
			}
			draw(c)
		})
		expectCoverage(t, name, got, 255, func(p mgl64.Vec2) bool {
			a, b := mgl64.Rotate2D(-0.5).Mul2x1(p.Sub(mgl64.Vec2{40, 40})), mgl64.Rotate2D(-2).Mul2x1(p.Sub(mgl64.Vec2{40, 40}))
			return p[1] < 55 && max(math.Abs(a[0]), math.Abs(b[0])) < 30 && max(math.Abs(a[1]), math.Abs(b[1])) < 20
		})
	}
	got := sumCoverage(renderCanvas(t, 99, 99, func(c *gfx.Canvas) { c.Rotate(0.3); c.ClipRect(30, 10, 40.5, 0.4); c.FillRect(0, 0, 99, 99) }))
	if math.Abs(got-40.5*0.4) > 0.5 {
		t.Errorf("a thin clip lets %v pixels through", got)
	}
}

func TestFlattenedCurvesCoverTheirArea(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for n := range 90 {
		thickness, angle := 0.1+2.5*random.Float64(), float64(n%2)*random.Float64()
		got := sumCoverage(renderCanvas(t, 120, 120, func(c *gfx.Canvas) {
			c.Translate(60+float64(n%4)/4, 60+float64(n%4)/4)
			c.Rotate(angle)
			c.Scale(1, thickness/50)
			c.LineWidth(20)
			[]func(){func() { c.FillCircle(0, 0, 50) }, func() { c.StrokeCircle(0, 0, 40) }, func() { c.FillWedge(0, 0, 50, 1, 3) }}[n%3]()
		}))
		if want := thickness / 50 * []float64{2500 * math.Pi, 1600 * math.Pi, 2500}[n%3]; math.Abs(got-want) > 0.05*want+0.3 {
			t.Errorf("shape %d, %v thick at %v: %v pixels, want %v", n%3, thickness, angle, got, want)
		}
	}
}
