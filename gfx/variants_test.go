package gfx_test

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"math/rand/v2"
	"testing"

	"github.com/fillrect/fillrect/gfx"
)

// randomFrame mixes every kind and every change of state.
func randomFrame(c *gfx.Canvas, random *rand.Rand, images []*gfx.Image) {
	c.Begin(120, 120, "#234")
	if random.IntN(3) == 0 {
		c.FillStyle("#432")
		c.FillRect(0, 0, 120, 120)
	}
	for range 5 + random.IntN(70) {
		x, y, size := random.Float64()*120-10, random.Float64()*120-10, 3+random.Float64()*40
		img := images[random.IntN(len(images))]
		switch random.IntN(20) {
		case 0:
			c.FillRGBA(uint8(random.Uint32()), uint8(random.Uint32()), uint8(random.Uint32()), uint8(128+random.IntN(128)))
		case 1, 2:
			c.FillRect(x, y, size, 9)
		case 3:
			c.FillText("Pass", x, y)
		case 4:
			c.FillCircle(x, y, size/3)
		case 5, 6:
			c.ImageSmoothing(random.IntN(2) == 0)
		case 7:
			c.Lighter(random.IntN(3) == 0)
		case 8:
			c.Save()
			c.ClipRect(x-40, y-40, 90, 90)
		case 9:
			c.Restore()
		case 10:
			c.LinearGradient(x, y, y, x)
			c.ColorStop(0, "red")
			c.ColorStop(1, "#0ff8")
		case 11:
			c.BeginLayer()
		case 12:
			c.EndLayer([]*gfx.Effect{nil, tinted}[random.IntN(2)])
		case 17:
			c.FillPolygon(x, y, x+size*3, y+9, x+9, y+size*3)
			c.StrokePolyline(false, x, y, x+size, y+9, x+9, y+size)
			c.FillRoundRect(y, x, size, 9, 3)
		case 18:
			c.Save()
			c.Rotate(0.2)
			c.ClipRect(x-40, y-40, 90, 90)
			c.Rotate(-0.2)
		case 13:
			c.GlobalAlpha(0.3 + 0.7*random.Float64())
		case 14:
			c.DrawImage(img, x, y, size, size)
		case 15:
			c.DrawImagePart(img, random.Float64(), 1, 3, 2+random.Float64(), x, y, size, size)
		case 16:
			c.ClearRect(x, y, 9, 9)
			c.Tint([]string{"white", "#f808"}[int(size)%2])
		default:
			c.Save()
			c.Translate(x, y)
			c.Rotate(random.Float64() * 7)
			c.DrawImagePart(img, float64(random.IntN(3))/3, 0, 4, 4, 0, 0, size, size)
			c.DrawImage(img, 0, 0, -size, size)
			c.Restore()
		}
	}
}

// compareWithGeneral draws a list with the variants and with the general shaders, and returns how far they differ.
func compareWithGeneral(t *testing.T, list *gfx.List) (worst, mean float64) {
	t.Helper()
	fast := render(t, list)
	list.KeepRuns = true
	_, worst, _, mean = compare(fast, render(t, list))
	if len(renderer.Batches()) != len(list.Runs) {
		t.Fatalf("%d runs take %d draw calls", len(list.Runs), len(renderer.Batches()))
	}
	return worst, mean
}

func TestBatchingAndVariantsNeverChangeTheImage(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	var images []*gfx.Image
	for n := range 40 {
		images = append(images, newNoiseImage(random, 5+random.IntN(40), 5+random.IntN(40)))
		if n%3 == 0 { // which keeps it out of the atlas
			images[n].Update(images[n].Pixels())
		}
	}
	var batched gfx.Canvas
	for seed := range uint64(300) {
		var plain gfx.Canvas // its atlas is laid out differently too
		plain.KeepRects(true)
		randomFrame(&plain, rand.New(rand.NewPCG(seed, 8)), images)
		randomFrame(&batched, rand.New(rand.NewPCG(seed, 8)), images)
		list := plain.List()
		list.KeepRuns = true
		if _, worst, _, mean := compare(render(t, batched.List()), render(t, list)); worst > 4 || mean > 0.2 {
			t.Errorf("seed %d: they differ by up to %v, and %v on average", seed, worst, mean)
		}
	}
}

func TestLongRunsGetTheirOwnShadersWithNoChange(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	sheet := newNoiseImage(random, 12, 12)
	var c gfx.Canvas
	rotated := func(draw func(size float64)) func(x, y, size float64) {
		return func(x, y, size float64) {
			c.Save()
			c.Translate(x, y)
			c.Rotate(float64(1 + random.IntN(50)))
			c.Scale(1.5, -1)
			c.GlobalAlpha(0.75)
			draw(size)
			c.Restore()
		}
	}
	for name, draw := range map[string]func(x, y, size float64){
		"rectangles": func(x, y, size float64) { c.FillRect(x, y, size, size*random.Float64()) },
		"sprites":    func(x, y, size float64) { c.DrawImage(sheet, x, y, 7+size, 9) },
		"discs":      func(x, y, size float64) { c.FillCircle(x, y, size) },
		"round":      func(x, y, size float64) { c.FillRoundRect(x, y, 9, 3+size, 3) },
		"polygons":   func(x, y, size float64) { c.FillPolygon(x, y, x+9, y+size, x+size, y+9) },
		"polylines":  func(x, y, size float64) { c.StrokePolyline(false, x, y, x+9, y+size, x+size, y+9) },
		"gradients": func(x, y, size float64) {
			c.RadialGradient(x, y, 0, x, y, 9)
			c.ColorStop(0, "red")
			c.ColorStop(1, "#00f8")
			c.FillRect(x, y, size, 9)
		},
		"glyphs": func(x, y, _ float64) { c.FillText("g", x, y) },
		"boxes":  rotated(func(size float64) { c.StrokeRect(0, 0, size, 5) }),
		"images": rotated(func(size float64) { c.DrawImagePart(sheet, 2, 3, 6, 5, 0, 0, 4+size, 6) }),
		"blocks": rotated(func(size float64) { c.ImageSmoothing(false); c.DrawImage(sheet, 0, 0, 4+size, 6) }),
	} {
		c.Begin(400, 400, "#345")
		for n := range 5043 {
			c.FillRGBA(uint8(random.Uint32()), uint8(random.Uint32()), uint8(random.Uint32()), uint8(255-n%2*100))
			draw(random.Float64()*400, random.Float64()*400, 9*random.Float64())
		}
		c.StrokeCircle(200, 200, 50)
		if render(t, c.List()); len(renderer.Batches()) != 2 || renderer.Batches()[len(renderer.Batches())-1].Quads != 1 {
			t.Errorf("%s: the long run is not on its own: %+v", name, renderer.Batches())
		}
		if worst, mean := compareWithGeneral(t, c.List()); worst > 3 || mean > 0.3 {
			t.Errorf("%s: they differ by up to %v, and %v on average", name, worst, mean)
		}
	}
}

func TestALongRunMakesNoGLObject(t *testing.T) {
	resetRenderer()
	objectsAfter := func(squares int) (count int) {
		renderCanvas(t, 20, 20, func(c *gfx.Canvas) {
			for range squares {
				c.FillRect(1, 1, 2, 2)
			}
		})
		runOnMain(func() { count = renderer.Objects() })
		return count
	}
	if few, many := objectsAfter(1), objectsAfter(5000); many != few {
		t.Errorf("%d objects became %d", few, many)
	}
}

func TestAnimationAndAStreamOfNewImagesShareOneDrawCall(t *testing.T) {
	resetRenderer()
	random := rand.New(rand.NewPCG(9, 9))
	var frames []*gfx.Image
	for range 24 {
		frames = append(frames, newNoiseImage(random, 100, 100))
	}
	var c gfx.Canvas
	for n := range 200 {
		c.Begin(60, 20, "")
		c.ImageSmoothing(false)
		for i, img := range []*gfx.Image{frames[n/3%24], newNoiseImage(random, 120, 90+n%40), frames[0]} {
			c.DrawImagePart(img, 50, 50, 20, 20, float64(20*i), 0, 20, 20)
		}
		if worst, _ := compareWithGeneral(t, c.List()); worst > 0 || len(c.List().Runs) != 1 {
			t.Fatalf("frame %d is off by %v, and takes %d draw calls", n, worst, len(c.List().Runs))
		}
	}
	if size, _ := renderer.Packing(); size > 1024 {
		t.Errorf("the atlas grew to %d", size)
	}
	for range 62 {
		c.Begin(1, 1, "")
		render(t, c.List())
	}
	if size, origins := renderer.Packing(); size != 0 || len(origins) > 0 {
		t.Errorf("an idle atlas keeps a size of %d", size)
	}
}

// Mesa 22 interpolates a noperspective varying wrongly in a triangle that it clips at a corner of the viewport.
func TestShapeOverACornerOfTheFrameLooksAsInALargerFrame(t *testing.T) {
	const margin = 200
	random := rand.New(rand.NewPCG(4, 4))
	sheet := newNoiseImage(random, 4, 4)
	red, blue := color.NRGBA{R: 255, A: 255}, color.NRGBA{B: 255, A: 255}
	for name, draw := range map[string]func(c *gfx.Canvas){
		"box":   func(c *gfx.Canvas) { c.StrokeRect(-90, -9, 180, 18) },
		"image": func(c *gfx.Canvas) { c.DrawImage(sheet, -90, -90, 180, 180) },
		"triangle": func(c *gfx.Canvas) {
			c.DrawTriangles(nil, []gfx.Vertex{{X: -130, Y: -90, Color: red}, {X: 130, Y: -90, Color: blue}, {Y: 170, Color: blue}})
		},
		"backdrop": func(c *gfx.Canvas) {
			c.SetView(gfx.View{Area: image.Rect(0, 0, 999, 999), Scale: 1})
			c.FillRoundRect(-9, -9, 999, 999, 1)
		},
	} {
		for range 150 {
			size, angle := image.Pt(20+random.IntN(40), 20+random.IntN(40)), random.Float64()*7
			renderWithMargin := func(margin int) *image.RGBA {
				whole := renderCanvas(t, size.X+2*margin, size.Y+2*margin, func(c *gfx.Canvas) {
					c.Translate(float64(margin+15), float64(margin+15))
					c.Rotate(angle)
					draw(c)
				})
				cropped := image.NewRGBA(image.Rectangle{Max: size})
				imagedraw.Draw(cropped, cropped.Rect, whole, image.Pt(margin, margin), imagedraw.Src)
				return cropped
			}
			if _, worst, _, _ := compare(renderWithMargin(0), renderWithMargin(margin)); worst > 3 {
				t.Errorf("%s: at angle %v in a frame of %v, they differ by up to %v", name, angle, size, worst)
				break
			}
		}
	}
}
