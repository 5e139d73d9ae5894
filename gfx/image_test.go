package gfx_test

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/shaders"
)

func newSolidImage(width, height int, c color.Color) *gfx.Image {
	rendered := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(rendered, rendered.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return gfx.NewImage(rendered)
}

func TestSpritesFromManyImagesTakeFewDrawCallsAndLookTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var images []*gfx.Image
	for range 300 {
		images = append(images, newNoiseImage(random, 4+random.IntN(60), 4+random.IntN(60)))
	}
	for _, labelEvery := range []int{7, 300, 1100} {
		var c gfx.Canvas
		c.Begin(800, 600, "#123")
		for n := range 3000 {
			img := images[random.IntN(len(images))]
			w, h := img.Size()
			c.Save()
			c.Translate(random.Float64()*800, random.Float64()*600)
			if n%labelEvery == 3 {
				c.Rotate(random.Float64())
			}
			c.DrawImage(img, 0, 0, w*0.9, h*1.2)
			if n%labelEvery == 0 {
				c.FillRect(0, -4, 20, 2)
				c.FillText("Orc", 0, -6)
			}
			c.Restore()
		}
		packed := render(t, c.List())
		if calls := len(renderer.Batches()); calls > 10 {
			t.Errorf("with a label every %d it takes %d draw calls", labelEvery, calls)
		}
		withShaders(t, shaders.Files, func() { // which packs nothing
			if _, worst, _, mean := compare(packed, render(t, c.List())); worst > 4 || mean > 0.2 {
				t.Errorf("packing changes the image by up to %v, and %v on average", worst, mean)
			}
		})
	}
}

func TestNoNeighbourShowsAndTheAtlasIsReused(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	kept, largest, objects := newSolidImage(5, 5, color.White), 0, 0
	for frame := range 1500 {
		shade := uint8(frame)
		newImage := newSolidImage(1+random.IntN(90), 1+random.IntN(90), color.RGBA{0, shade, 9, 255})
		w, h := newImage.Size()
		rendered := renderCanvas(t, 200, 100, func(c *gfx.Canvas) {
			c.ImageSmoothing(frame%2 == 0)
			c.DrawImagePart(newImage, w-0.3, h-0.3, 0.3, 0.3, 0, 0, 100, 100)
			c.DrawImagePart(kept, 0, 0, 0.2, 5, 100, 0, 100, 100)
		})
		for _, at := range []image.Point{{0, 0}, {99, 99}} {
			if rendered.RGBAAt(at.X, at.Y) != (color.RGBA{0, shade, 9, 255}) || rendered.RGBAAt(at.X+100, at.Y).R != 255 {
				t.Fatalf("frame %d: %v and %v", frame, rendered.RGBAAt(at.X, at.Y), rendered.RGBAAt(at.X+100, at.Y))
			}
		}
		side, origins := renderer.Packing()
		if len(origins) != 2 {
			t.Fatalf("frame %d: %d images are packed", frame, len(origins))
		}
		largest = max(largest, side)
		if frame == 100 {
			runOnMain(func() { objects = renderer.Objects() })
		}
	}
	if runOnMain(func() { objects -= renderer.Objects() }); largest > 1024 || objects < 0 {
		t.Errorf("the texture grew to %d, and there are %d more GL objects", largest, -objects)
	}
}

func TestImagesThatOverflowTheAtlasAreStillDrawn(t *testing.T) {
	var images []*gfx.Image
	for n := range 70 {
		images = append(images, newSolidImage(512, 512, color.RGBA{uint8(n), 0, 0, 255}))
	}
	rendered := renderCanvas(t, 70, 1, func(c *gfx.Canvas) {
		c.ImageSmoothing(false)
		for n, img := range images {
			c.DrawImage(img, float64(n), 0, 1, 1)
		}
	})
	for n := range images {
		if got := rendered.RGBAAt(n, 0).R; got != uint8(n) {
			t.Errorf("image %d is drawn as %d", n, got)
		}
	}
	renderCanvas(t, 1, 1, func(*gfx.Canvas) {})
	runOnMain(func() { screen.Close(); screen = nil }) // so that later tests start with a small texture
}

func TestNearestFilteredSpritesNeitherTearNorDropLines(t *testing.T) {
	sheet := image.NewGray(image.Rect(0, 0, 120, 120))
	for n := range 120 * 120 {
		sheet.Pix[n] = uint8(20 + n%120%24*10)
	}
	stripes, other := gfx.NewImage(sheet), newSolidImage(300, 300, color.Black)
	for _, scale := range []float64{1, 2, 2.5, 3} {
		for _, runs := range []int{0, 9} { // among many runs, sprites are packed and sent as shapes
			for n := range 12 {
				x := (float64(3+7*n) + 0.5/scale) * scale
				rendered := renderCanvas(t, 400, 100, func(c *gfx.Canvas) {
					c.ImageSmoothing(false)
					for range runs {
						c.DrawImage(other, 0, 0, 1, 1)
						c.FillText(".", 0, 9)
					}
					c.DrawImagePart(stripes, float64(n%4*24), 24, 24, 24, x, 10.5, 24*scale, 24*scale)
				})
				for column := int(x) + 2; column < int(x+22*scale); column++ {
					top, step := rendered.RGBAAt(column, 12).R, rendered.RGBAAt(column+int(scale), 12).R
					for y := 12; y < int(9+24*scale); y++ {
						if rendered.RGBAAt(column, y).R != top || scale != 2.5 && step != top+10 {
							t.Fatalf("scale %v, sprite %d, %d runs: column %d has %d and %d, then %d", scale, n, runs, column, top, rendered.RGBAAt(column, y).R, step)
						}
					}
				}
			}
		}
	}
}

func TestMinifiedCellIsItsAverageAndKeepsItsNeighboursOut(t *testing.T) {
	sheet := image.NewRGBA(image.Rect(0, 0, 300, 300))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(color.RGBA{0, 0, 255, 255}), image.Point{}, draw.Src)
	for n := range 101 * 101 {
		sheet.SetRGBA(99+n%101, 99+n/101, color.RGBA{uint8(n % 2 * 255), 0, 0, 255})
	}
	img, random := gfx.NewImage(sheet), rand.New(rand.NewPCG(3, 3))
	for n := range 40 {
		size := 6 + 18*random.Float64()
		rendered := renderCanvas(t, 80, 80, func(c *gfx.Canvas) {
			c.Translate(40+random.Float64(), 40+random.Float64())
			c.Rotate(float64(n % 2))
			c.DrawImagePart(img, 99, 99, 101, 101, -size/2, -size/2, size, size)
		})
		for i := 0; i < len(rendered.Pix); i += 4 {
			if rendered.Pix[i+2] > 0 || rendered.Pix[i] > 140 {
				t.Fatalf("size %v: a pixel is %v", size, rendered.Pix[i:i+3])
			}
		}
		if middle := rendered.RGBAAt(40, 40).R; middle < 115 {
			t.Fatalf("size %v: the middle is %d", size, middle)
		}
	}
}

type drawing func(*gfx.Canvas)

func (drawing) Update(*games.Tick)                  {}
func (d drawing) Draw(c *gfx.Canvas, _ games.Frame) { d(c) }

func TestPixelArtHasEvenPixelsAndNoSeamsAtAnySize(t *testing.T) {
	tile := newSolidImage(8, 8, color.White)
	spec := games.Spec{Width: 64, Height: 32, Header: 8, PixelArt: true, Border: "black", New: func(games.Random) games.Game {
		return drawing(func(c *gfx.Canvas) {
			c.BeginLayer()
			for n := range 9 * 6 {
				c.DrawImage(tile, float64(n%9*8)-3.4, float64(n/9*8)-8.7, 8, 8)
			}
			c.EndLayer(nil)
			c.FillRect(0, -8, 1, 1)
		})
	}}
	for size, scale := range map[image.Point]float64{{64, 40}: 1, {191, 333}: 2, {777, 205}: 5, {32, 50}: 0.5} {
		var c gfx.Canvas
		view := spec.Fit(image.Rectangle{Max: size})
		games.NewStepper(spec, 1).Draw(&c, size, view, games.Frame{})
		rendered, corner := render(t, c.List()), view.Area.Min
		if got, want := sumCoverage(rendered), (64*40-1)*scale*scale; got < want-0.01 || got > want+0.01 || rendered.RGBAAt(corner.X, corner.Y).R == 255 {
			t.Errorf("%v: ink %v, want %v, with a dark top left corner", size, got, want)
		}
	}
}

func TestMinifiedSourceRectangleShowsNoNeighbourWhateverWasDrawnBefore(t *testing.T) {
	for _, side := range []int{80, 700} { // the larger is cut from a copy of the whole sheet
		sheet := image.NewRGBA(image.Rect(0, 0, side+180, side+180))
		draw.Draw(sheet, sheet.Rect, image.NewUniform(color.RGBA{255, 0, 0, 255}), image.Point{}, draw.Src)
		draw.Draw(sheet, image.Rect(83, 83, 83+side, 83+side), image.NewUniform(color.RGBA{0, 0, 255, 255}), image.Point{}, draw.Src)
		img, s := gfx.NewImage(sheet), float64(side)
		cell := func(size float64) *image.RGBA {
			return renderCanvas(t, 50, 50, func(c *gfx.Canvas) { c.DrawImagePart(img, 83, 83, s, s, 0, 0, size, size) })
		}
		first := cell(11)
		var c gfx.Canvas
		for x := range 100 {
			c.Begin(50, 50, "")
			c.DrawImagePart(img, float64(x), 1, s+60, s+170, 0, 0, 40, 40)
		}
		if _, worst, _, _ := compare(cell(11), first); worst > 0 {
			t.Errorf("side %d: scrolling changed the image by %v", side, worst)
		}
		for _, size := range []float64{1, 3, 10, 23, 39} {
			rendered := cell(size)
			if corner := rendered.RGBAAt(int(size)-1, int(size)-1); sumCoverage(rendered) > 0 || corner.B != 255 {
				t.Errorf("side %d at size %v: %v of red, and the corner is %v", side, size, sumCoverage(rendered), corner)
			}
		}
	}
}

func TestMipLevelsOfAScrollingSourceTakeBoundedMemory(t *testing.T) {
	img := newSolidImage(300, 300, color.White)
	var c gfx.Canvas
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	for n := range 1500 { // each of these is 22 KB
		c.Begin(50, 50, "")
		c.DrawImagePart(img, float64(n%150), float64(n/150), 150, 150, 0, 0, 50, 50)
	}
	runtime.GC()
	runtime.ReadMemStats(&after)
	if runtime.KeepAlive(img); after.HeapAlloc > before.HeapAlloc+8<<20 {
		t.Errorf("the copies take %d MB", (after.HeapAlloc-before.HeapAlloc)>>20)
	}
}

// The shader divides by a sprite's size.
func TestImageTooThinForAnInstanceMakesNone(t *testing.T) {
	var c gfx.Canvas
	c.Begin(99, 99, "")
	img := gfx.NewImage(image.NewRGBA(image.Rect(0, 0, 1, 1)))
	c.DrawImage(img, 50, 50, 1e-9, 9)
	c.DrawImage(img, 50, 50, 9, 1e-9)
	if sprites := c.List().Shapes; len(sprites) > 0 {
		t.Error(sprites)
	}
}

func TestImageAtHalfSizeKeepsItsTexelsAtEveryAngle(t *testing.T) {
	img := newSolidImage(32, 32, color.White)
	var c gfx.Canvas
	c.Begin(99, 99, "")
	for _, scale := range []float64{0.1, 0.3, 1, 7} {
		for step := range 500 {
			c.Save()
			c.Translate(50, 50)
			c.Rotate(float64(step))
			c.Transform(scale, 0, 0, scale, 0, 0)
			c.DrawImage(img, 0, 0, 16/scale, 16/scale)
			c.Scale(1, 0.9)
			c.DrawImage(img, 0, 0, 16/scale, 16/scale)
			c.Restore()
		}
	}
	for index, s := range c.List().Shapes {
		if got, want := [2]float32{s.Detail[2] - s.Detail[0], s.Detail[3] - s.Detail[1]}, [2]float32{32, 32 - 16*float32(index%2)}; got != want {
			t.Fatalf("shape %d has a source of %v texels, want %v", index, got, want)
		}
	}
}
