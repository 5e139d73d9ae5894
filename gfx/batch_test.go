package gfx_test

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/observe"
	"github.com/fillrect/fillrect/internal/dev/testkit"
	"github.com/fillrect/fillrect/shaders"
)

func newNoiseImage(random *rand.Rand, width, height int) *gfx.Image {
	rendered := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range rendered.Pix {
		rendered.Pix[i] = uint8(random.Uint32())
	}
	return gfx.NewImage(rendered)
}

// drawRandomKinds makes calls of the first so many kinds, in no order.
func drawRandomKinds(c *gfx.Canvas, random *rand.Rand, images []*gfx.Image, kinds int) {
	c.Begin(200, 200, "#234")
	c.SetView(gfx.View{Area: image.Rect(10, 10, 190, 190), Scale: 1})
	for range 300 {
		x, y, size := random.Float64()*220-20, random.Float64()*220-20, 2+random.Float64()*30
		c.FillRGBA(uint8(random.Uint32()), uint8(random.Uint32()), uint8(random.Uint32()), 220)
		switch random.IntN(kinds) {
		case 0:
			c.FillRect(x, y, size, 12)
		case 1:
			c.StrokeRect(x, y, size, size)
		case 2:
			c.FillText("Tetris", x, y)
		case 3:
			c.FillCircle(x, y, size/2)
		case 4:
			c.StrokeCircle(x, y, size/2)
		case 5:
			c.FillPolygon(x, y, x+size, y+3, x+5, y+size)
		case 6:
			c.StrokePolyline(true, x, y, x+size, y+3, x+5, y+size)
		case 7:
			c.DrawImage(images[0], x, y, size, size)
		case 8:
			c.DrawImagePart(images[random.IntN(len(images))], 1, 1, 3, 2, x, y, size, size)
		case 9:
			c.Lighter(random.IntN(4) == 0)
		case 10:
			c.Restore()
			c.Save()
			c.ClipRect(x-60, y-60, 120, 120)
		case 11:
			c.RadialGradient(x, y, 0, x, y, size)
			c.ColorStop(0, "red")
			c.FillRect(x, y, size, size)
		case 12:
			c.BeginLayer()
			c.Uniform("tint", 1, 0, 1)
			c.DrawImage(images[0], x, y, 2, 2)
			c.EndLayer(tinted)
			c.BeginLayer()
			c.Tint("orange")
			c.DrawImage(images[0], x, y, 9, 9)
			c.EndLayerAs("lamps")
		}
	}
}

func TestAlternatingKindsShareADrawCallInPaintersOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	images := []*gfx.Image{newNoiseImage(random, 5, 7), newNoiseImage(random, 8, 4)}
	var c gfx.Canvas
	for _, kinds := range []int{3, 8, 9, 10, 11, 11, 11, 11} {
		drawRandomKinds(&c, random, images, kinds)
		list := c.List()
		merged := render(t, list)
		if calls := len(renderer.Batches()); kinds <= 9 && calls > 5 {
			t.Errorf("%d kinds take %d draw calls, the second because %s", kinds, calls, renderer.Batches()[1].Why)
		}
		list.KeepRuns = true
		if _, worst, _, mean := compare(merged, render(t, list)); worst > 3 || mean > 0.1 || len(renderer.Batches()) != len(list.Runs) {
			t.Errorf("%d kinds: with the general shaders they differ by up to %v, and %v on average", kinds, worst, mean)
		}
	}
}

// editShaders returns the built-in shaders, each with a change.
func editShaders(change func(name, glsl string) string) fstest.MapFS {
	files := fstest.MapFS{}
	entries, _ := shaders.Files.ReadDir(".")
	for _, entry := range entries {
		glsl, _ := shaders.Files.ReadFile(entry.Name())
		files[entry.Name()] = &fstest.MapFile{Data: []byte(change(entry.Name(), string(glsl)))}
	}
	return files
}

func TestShaderDirectoryDrawsEveryKindAsTheBuiltInOnesDo(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	var c gfx.Canvas
	drawRandomKinds(&c, random, []*gfx.Image{newNoiseImage(random, 5, 7)}, 11)
	want := render(t, c.List())
	withShaders(t, editShaders(func(_, glsl string) string { return glsl }), func() {
		if _, worst, _, mean := compare(render(t, c.List()), want); worst > 3 || mean > 0.1 {
			t.Errorf("the images differ by up to %v, and %v on average", worst, mean)
		}
	})
}

func TestEveryKindDoesNotAllocate(t *testing.T) {
	source := rand.NewPCG(3, 3)
	random := rand.New(source)
	images := []*gfx.Image{newNoiseImage(random, 5, 7), newNoiseImage(random, 8, 4)}
	var c gfx.Canvas
	(&observe.Log{KeepMistakes: true}).Watch(&c)
	var allocations []string
	renderCanvas(t, 1, 1, func(*gfx.Canvas) {})
	frames := func() {
		for range 5 {
			source.Seed(3, 3)
			drawRandomKinds(&c, random, images, 13)
			renderer.Draw(c.List())
		}
	}
	runOnMain(func() {
		for range 2 { // the canvas remembers each stack that has called it
			allocations = testkit.Allocations(frames)
		}
	})
	if allocations != nil {
		t.Error(allocations)
	}
}

func TestTexturesOfImagesNoLongerDrawnAreFreed(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	objects := func(images []*gfx.Image, frames int) (count int) {
		for range frames {
			renderCanvas(t, 8, 8, func(c *gfx.Canvas) {
				for _, img := range images {
					c.DrawImage(img, 0, 0, 513, 4)
				}
			})
		}
		runOnMain(func() { count = renderer.Objects() })
		return count
	}
	before := objects(nil, 62)
	var images []*gfx.Image
	for range 300 {
		images = append(images, newNoiseImage(random, 513, 1)) // too wide to be packed
	}
	if during, after := objects(images, 1), objects(images[:1], 62); during != before+300 || after != before+1 {
		t.Errorf("%d GL objects before, %d with 300 images and %d with one", before, during, after)
	}
}

func TestRendererThatOnlyDrawsOverFreesTexturesToo(t *testing.T) {
	var c gfx.Canvas
	var before, during, after int
	renderCanvas(t, 1, 1, func(*gfx.Canvas) {})
	img := newNoiseImage(rand.New(rand.NewPCG(5, 5)), 513, 2) // too wide for the atlas
	runOnMain(func() {
		over := func(frames int) int {
			for range frames {
				renderer.DrawOver(c.List())
			}
			return renderer.Objects()
		}
		c.Begin(8, 8, "")
		before = over(62)
		c.DrawImage(img, 0, 0, 513, 4)
		during = over(62)
		c.Begin(8, 8, "")
		after = over(62)
	})
	if during != before+1 || after != before {
		t.Errorf("%d GL objects before, %d with an image and %d after", before, during, after)
	}
}

func TestImageOverTheGPUsLimitIsRejectedByName(t *testing.T) {
	var c gfx.Canvas
	var err error
	renderCanvas(t, 1, 1, func(*gfx.Canvas) {})
	c.Begin(8, 8, "")
	c.DrawImage(gfx.NewImage(image.NewGray(image.Rect(0, 0, 70000, 1))), 0, 0, 70000, 8)
	runOnMain(func() { renderer.Draw(c.List()); err = renderer.Err() })
	if err == nil || !strings.Contains(err.Error(), "70000x1") {
		t.Errorf("got %v", err)
	}
}

func TestTracingDoesNotChangeTheImage(t *testing.T) {
	images := []*gfx.Image{newNoiseImage(rand.New(rand.NewPCG(5, 5)), 5, 7), newNoiseImage(rand.New(rand.NewPCG(6, 5)), 7, 9)}
	for seed := range uint64(120) {
		var frames [2]*image.RGBA
		for n, c := range []*gfx.Canvas{{}, observe.Logged()} {
			random := rand.New(rand.NewPCG(seed, 5))
			c.Begin(60, 60, "")
			for range 60 {
				v := func() float64 { return float64(random.IntN(120)-20) / 2 }
				switch random.IntN(24) {
				case 0:
					c.Scale(-1, 1)
					c.Translate(-60, 0)
				case 1:
					c.ImageSmoothing(v() > 20)
					c.Lighter(v() > 30)
				case 2:
					c.Save()
					c.ClipRect(v()/3, v()/3, 40, 40)
				case 3:
					c.Restore()
				case 4:
					c.GlobalAlpha(0.5)
				case 7:
					c.Translate(30, 30)
					c.Rotate(v())
					c.Translate(-30, -30)
				case 8:
					c.BeginLayer()
				case 9:
					c.EndLayer(nil)
				case 11:
					c.Tint([]string{"white", "lime"}[random.IntN(2)])
				case 10: // one style changes for a few images, and comes back
					c.Save()
					[]func(){func() { c.Lighter(true) }, func() { c.ImageSmoothing(false) }, func() { c.Tint("white") }}[random.IntN(3)]()
					c.DrawImage(images[0], 9, 9, 20, 20)
					c.DrawImage(images[0], 19, 9, 20, 20)
					c.Restore()
					c.DrawImage(images[0], 14, 19, 20, 20)
				case 5, 6:
					c.FillRect(v(), v(), 9, 9)
				default:
					c.DrawImagePart(images[random.IntN(2)], v()/20, 1, 3, v()/8, v(), v(), v()/2, 9.5)
				}
			}
			list := c.List()
			list.KeepRuns = true
			frames[n] = render(t, list)
		}
		if _, worst, _, _ := compare(frames[0], frames[1]); worst > 1 {
			t.Errorf("seed %d: they differ by up to %v", seed, worst)
		}
	}
}

func TestImageAfterAClippedOneIsNotClipped(t *testing.T) {
	img := newNoiseImage(rand.New(rand.NewPCG(5, 5)), 8, 8)
	for _, angle := range []float64{0, 0.1} {
		var c gfx.Canvas
		c.Begin(60, 60, "")
		c.Save()
		c.ClipRect(0, 0, 10, 10)
		c.Rotate(angle)
		c.DrawImage(img, 5, 5, 8, 8)
		c.Restore()
		c.Rotate(angle)
		c.DrawImage(img, 30, 30, 8, 8)
		shapes := c.List().Shapes
		if len(c.List().Runs) != 1 || shapes[0].Clip.Bounds() != image.Rect(0, 0, 10, 10) || shapes[1].Clip.Bounds() != image.Rect(0, 0, 60, 60) {
			t.Errorf("at angle %v the shapes are %+v", angle, shapes)
		}
	}
}

func TestIdleTexturesAreFreedEarlyPastTheirCap(t *testing.T) {
	var before, after int
	renderCanvas(t, 1, 1, func(*gfx.Canvas) {})
	runOnMain(func() { before = renderer.Objects() })
	var images []*gfx.Image
	for range 12 { // 16 MB each, and all of them alive
		images = append(images, gfx.NewImage(image.NewRGBA(image.Rect(0, 0, 2048, 2048))))
		renderCanvas(t, 8, 8, func(c *gfx.Canvas) { c.DrawImage(images[len(images)-1], 0, 0, 2048, 2048) })
	}
	runOnMain(func() { after = renderer.Objects() })
	if runtime.KeepAlive(images); after-before > 4+2 {
		t.Errorf("%d textures are kept", after-before)
	}
}

func TestOversizeImageCostsOnlyItself(t *testing.T) {
	var c gfx.Canvas
	var rendered *image.RGBA
	renderCanvas(t, 1, 1, func(*gfx.Canvas) {})
	c.Begin(100, 10, "black")
	c.FillStyle("white")
	c.ImageSmoothing(false) // or a smaller copy would be drawn
	huge := gfx.NewImage(image.NewGray(image.Rect(0, 0, 70000, 1)))
	for x := 0.0; x < 100; x += 10 {
		c.FillRect(x, 0, 2, 10)
		c.DrawImage(huge, x+5, 0, 2, 2)
	}
	runOnMain(func() {
		renderer.Draw(c.List())
		rendered, _ = renderer.Read(image.Rect(0, 0, 100, 10)), renderer.Err()
	})
	if got := sumCoverage(rendered); math.Abs(got-200) > 1 {
		t.Errorf("%v pixels of the bars are drawn", got)
	}
}

func TestEditedShaderDrawsManyAsItDrawsOne(t *testing.T) {
	red := func(name, glsl string) string {
		if strings.HasSuffix(name, ".frag") {
			return "#version 410 core\nout vec4 pixel;\nvoid main() { pixel = vec4(1, 0, 0, 1); }"
		}
		return glsl
	}
	withShaders(t, editShaders(red), func() {
		for _, count := range []int{1, 5000} {
			rendered := renderCanvas(t, 40, 20, func(c *gfx.Canvas) {
				for range count {
					c.FillRect(0, 0, 9, 9)
				}
				for range count {
					c.FillCircle(30, 10, 5)
				}
			})
			expectColor(t, rendered, 5, 5, color.RGBA{255, 0, 0, 255})
			expectColor(t, rendered, 30, 10, color.RGBA{255, 0, 0, 255})
		}
	})
}
