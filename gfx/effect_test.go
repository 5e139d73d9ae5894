package gfx_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/observe"
)

func TestTintMultipliesImagesOnlyAndIsSavedAndRestored(t *testing.T) {
	grey := newSolidImage(4, 4, color.RGBA{200, 200, 200, 255})
	rendered := renderCanvas(t, 60, 10, func(c *gfx.Canvas) {
		c.DrawImage(grey, 0, 0, 10, 10)
		c.Save()
		c.Tint("#ff8000")
		c.Tint("no colour")
		c.DrawImage(grey, 10, 0, 10, 10)
		c.Translate(25, 5)
		c.Rotate(1)
		c.Tint("#0000ff80")
		c.DrawImage(grey, -3, -3, 6, 6)
		c.Restore()
		c.DrawImage(grey, 30, 0, 10, 10)
		c.Tint("red")
		c.BeginLayer()
		c.FillRect(40, 0, 10, 10)
		c.EndLayer(nil)
		c.GlobalAlpha(0.5)
		c.Scale(-1, 1)
		c.DrawImage(grey, -60, 0, 10, 10)
	})
	for n, want := range []color.RGBA{{R: 200, G: 200, B: 200}, {R: 200, G: 100}, {B: 100}, {R: 200, G: 200, B: 200}, {R: 255, G: 255, B: 255}, {R: 100}} {
		expectColor(t, rendered, 10*n+5, 5, want)
	}
}

func TestSpritesOfManyTintsShareADrawCall(t *testing.T) {
	img := newSolidImage(4, 4, color.White)
	for _, count := range []int{2, 3, 2000} {
		rendered := renderCanvas(t, 100, 100, func(c *gfx.Canvas) {
			for n := range count {
				c.Tint(fmt.Sprintf("rgb(255, %d, 255)", 255-n%5*50))
				c.DrawImage(img, float64(n%50*2), float64(n/50*2), 2, 2)
			}
		})
		if expectColor(t, rendered, 2, 0, color.RGBA{255, 205, 255, 255}); len(renderer.Batches()) != 1 {
			t.Errorf("%d sprites take %+v", count, renderer.Batches())
		}
	}
}

func TestTintedPixelArtIsSnappedAndMirroredAsAnyOther(t *testing.T) {
	arrow := image.NewGray(image.Rect(0, 0, 3, 2))
	arrow.Pix = []uint8{250, 150, 50, 0, 90, 0}
	img, frames := gfx.NewImage(arrow), [2]*image.RGBA{}
	for n, tint := range []string{"white", "red"} {
		spec := games.Spec{Width: 20, Height: 20, PixelArt: true, New: func(games.Random) games.Game {
			return drawing(func(c *gfx.Canvas) { c.Tint(tint); c.Scale(-1, 1); c.DrawImage(img, -12.4, 3.6, 6, 4) })
		}}
		var c gfx.Canvas
		games.NewStepper(spec, 1).Draw(&c, image.Pt(40, 40), spec.Fit(image.Rect(0, 0, 40, 40)), games.Frame{})
		frames[n] = render(t, c.List())
	}
	for i := 0; i < len(frames[0].Pix); i += 4 {
		if frames[0].Pix[i] != frames[1].Pix[i] || sumCoverage(frames[1]) == 0 {
			t.Fatalf("pixel %d has %d of red, and %d when tinted", i/4, frames[0].Pix[i], frames[1].Pix[i])
		}
	}
}

func keepLayer(c *gfx.Canvas, name, css string, x, w float64) {
	c.Save()
	c.ClipRect(x, 0, w, 10)
	c.BeginLayer()
	c.FillStyle(css)
	c.FillRect(0, 0, 99, 10)
	c.EndLayerAs(name)
	c.Restore()
}

func TestEffectReadsFourKeptLayersInItsOwnUnits(t *testing.T) {
	sum := gfx.NewEffect(`uniform sampler2D image, b; uniform sampler2D c; uniform highp sampler2D projection;
		vec4 effect(vec2 at) { return source(image, at) + source(b, at + vec2(5, 0)) + source(c, at) + source(projection, at - 999.0); }`)
	for _, empty := range []bool{false, true} { // the second frame must not show the first's layers
		rendered := renderCanvas(t, 50, 10, func(c *gfx.Canvas) {
			keepLayer(c, "image", "white", 0, 50)
			keepLayer(c, "image", "red", 0, 10)
			keepLayer(c, "b", "lime", 20, 10)
			keepLayer(c, "projection", "white", 0, 50)
			if c.BeginLayer(); !empty {
				keepLayer(c, "c", "blue", 30, 10)
			}
			c.EndLayer(nil)
			c.Scale(2, 2)
			c.BeginLayer()
			c.EndLayer(sum)
		})
		blue := map[bool]uint8{false: 255}[empty]
		for n, want := range []color.RGBA{{R: 255}, {G: 255}, {}, {B: blue}, {}} {
			expectColor(t, rendered, 10*n+5, 5, want)
		}
	}
}

const declarations = `#define COUNT 3
const int pairs = 2;
struct Light { vec2 place; float power[pairs]; };
uniform Light lights[COUNT], sun;
uniform float[2] both = float[2](0.5, max(0.0, 1.0)), others;
uniform float sums[COUNT + 1];
uniform bvec2 on; uniform mat3 turn; uniform double exact; uniform float image, projection, size, color;
vec4 effect(vec2 at) { return vec4(lights[2].power[1] + sun.place.y + sums[3], both[0] * float(on.y), image + projection + size + color, 1); }`

func TestEveryUniformCanBeSetOrGetsItsReason(t *testing.T) {
	effect := gfx.NewEffect(declarations)
	expectColor(t, renderCanvas(t, 4, 4, func(c *gfx.Canvas) {
		c.BeginLayer()
		for _, name := range []string{"lights[2].power[1]", "sums[3]", "image", "projection", "size", "color"} {
			c.Uniform(name, 0.2)
		}
		c.Uniform("sun.place", 0, 0.2)
		c.Uniform("on", 0, 1)
		c.Uniform("both[0]", 1, 1) // which is ignored
		c.EndLayer(effect)
	}), 1, 1, color.RGBA{153, 128, 204, 255})
	for name, want := range map[string]string{
		"others[1]": "", "lights[0].power[0]": "", "sums[3]": "", "lights[3].place": "no such element", "sun.power[2]": "no such element",
		"both[2]": "no such element", "both[-1]": "no such element", "both[01]": "no such element", "both[x]": "no such element",
		"size[0]": "no such element", "both": "an array", "sun": "a struct", "sun.size": "no uniform", "turn": "or a mat2",
		"exact": "or a mat2", "time": "ticks", "on": "another count",
	} {
		c := observe.Logged()
		c.Begin(9, 9, "")
		c.BeginLayer()
		c.Uniform(name, 1)
		c.EndLayer(effect)
		expectMistake(t, c, want)
	}
}

func expectMistake(t *testing.T, c *gfx.Canvas, want string) {
	t.Helper()
	if got := c.List().Mistakes; (len(got) == 0) != (want == "") || want != "" && !strings.Contains(got[0].Mistake, want) {
		t.Errorf("want %q: %+v", want, got)
	}
}

func TestSamplerThatCannotBeFilledGetsANoticeAndReadsAsClear(t *testing.T) {
	for glsl, want := range map[string]string{
		"uniform sampler2D a;": "", "uniform sampler2D typo;\n#define a typo\n": "unbound sampler", "uniform sampler2D b, c, d, e, a;": "four samplers",
		"uniform sampler2D many[2];\n#define a many[1]\n": "four samplers", "uniform sampler2D a; uniform Block { float x; };": "uniform block",
	} {
		c := observe.Logged()
		c.Begin(10, 10, "")
		c.FillText("the atlas must not show", 0, -20)
		keepLayer(c, "a", "white", 0, 10)
		c.BeginLayer()
		c.EndLayer(gfx.NewEffect(glsl + "vec4 effect(vec2 at) { return source(a, at); }"))
		expectMistake(t, c, want)
		if got := sumCoverage(render(t, c.List())); (got == 100) != (want == "" || want == "uniform block") || got != 100 && got != 0 {
			t.Errorf("%s draws %v", glsl, got)
		}
	}
	c := observe.Logged()
	c.Begin(10, 10, "")
	for n := range 17 {
		expectMistake(t, c, "")
		keepLayer(c, fmt.Sprint("layer", n), "white", 0, 10)
	}
	expectMistake(t, c, "only 16")
}

func TestNewEffectInEveryFrameGetsANoticeButNotOneNowAndThen(t *testing.T) {
	for every, want := range map[int]bool{1: true, 3: true, 100: false} {
		c, noticed := observe.Logged(), false
		var effect *gfx.Effect
		for frame := range 1000 {
			if frame%every == 0 {
				effect = gfx.NewEffect("vec4 effect(vec2 at) { return source(at); }")
			}
			c.Begin(9, 9, "")
			for range 9 {
				c.BeginLayer()
				c.EndLayer(effect)
			}
			noticed = noticed || len(c.List().Mistakes) > 0
		}
		if noticed != want {
			t.Errorf("with a new effect every %d frames, the notice is %v", every, noticed)
		}
	}
}

func TestDarkWideGradientHasNoBandsAndStandsStill(t *testing.T) {
	sky := func(c *gfx.Canvas) {
		c.LinearGradient(0, 0, 400, 0)
		c.ColorStop(0, "#101010")
		c.ColorStop(1, "#141414")
		c.FillRect(0, 0, 400, 100)
	}
	rendered := renderCanvas(t, 400, 100, sky)
	for x := range 400 {
		sum := 0.0
		for y := range 100 {
			sum += float64(rendered.RGBAAt(x, y).R)
		}
		if off := sum/100 - (16 + (float64(x)+0.5)/100); off < -0.15 || off > 0.15 { // a band's edge is off by a half
			t.Fatalf("column %d is off by %v on average", x, off)
		}
	}
	if !bytes.Equal(rendered.Pix, renderCanvas(t, 400, 100, sky).Pix) {
		t.Error("the next frame differs")
	}
}
