package gfx_test

import (
	"image"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/observe"
)

var tinted = gfx.NewEffect("uniform vec3 tint = vec3(0, 1, 0);\nvec4 effect(vec2 at) { return source(at) * vec4(tint, 1); }")

func expectColor(t *testing.T, rendered *image.RGBA, x, y int, want color.RGBA) {
	t.Helper()
	if got := rendered.RGBAAt(x, y); max(absDifference(got.R, want.R), absDifference(got.G, want.G), absDifference(got.B, want.B)) > 1 {
		t.Errorf("%d, %d is %v, want %v", x, y, got, want)
	}
}

func TestPlainLayerLooksAsItsContentsDo(t *testing.T) {
	same := gfx.NewEffect("vec4 effect(vec2 at) { return source(at); }")
	images := []*gfx.Image{newNoiseImage(rand.New(rand.NewPCG(1, 1)), 5, 7)}
	var c gfx.Canvas
	draw := func(depth int, effect *gfx.Effect) *image.RGBA {
		random := rand.New(rand.NewPCG(2, 2))
		c.Begin(200, 150, "#234")
		c.Translate(90, 5)
		c.Rotate(0.4)
		for range depth {
			c.BeginLayer()
		}
		for range 40 {
			c.FillRGBA(uint8(random.Uint32()), 200, 9, 150)
			c.FillCircle(random.Float64()*99, random.Float64()*99, 9)
			c.DrawImage(images[0], random.Float64()*99, random.Float64()*99, 9, 9)
		}
		for range depth {
			c.EndLayer(effect)
		}
		return render(t, c.List())
	}
	for depth := range 11 {
		for _, effect := range []*gfx.Effect{nil, same} {
			if _, worst, _, _ := compare(draw(depth, effect), draw(0, nil)); worst > 3 {
				t.Errorf("%d layers change it by up to %v", depth, worst)
			}
		}
	}
}

func TestLayerIsCompositedAsAWholeWithTheStateAtItsBeginning(t *testing.T) {
	rendered := renderCanvas(t, 40, 10, func(c *gfx.Canvas) {
		c.FillStyle("#000040")
		c.FillRect(0, 0, 40, 10)
		c.GlobalAlpha(0.5)
		c.Lighter(true)
		c.BeginLayer()
		c.Restore() // which cannot undo BeginLayer
		c.FillStyle("red")
		c.FillRect(0, 0, 30, 10)
		c.FillStyle("lime")
		c.FillRect(10, 0, 20, 10)
		c.ClearRect(20, 0, 10, 10)
		c.Save()
		c.Translate(99, 0)
		c.EndLayer(nil)
		c.FillRect(30, 0, 10, 10)
	})
	for x, want := range map[int]color.RGBA{5: {128, 0, 64, 255}, 15: {0, 128, 64, 255}, 25: {0, 0, 64, 255}, 35: {0, 0, 96, 255}} {
		expectColor(t, rendered, x, 5, want)
	}
}

func TestEffectGetsTheUnitsOfBeginLayerAndNothingFromOutsideTheClip(t *testing.T) {
	places := gfx.NewEffect("\ufeff#version 410 core\r\n// é\r\nvec4 effect(vec2 at) { return vec4(at / 10.0, source(at + vec2(5, 0)).a, 1); }")
	rendered := renderCanvas(t, 100, 60, func(c *gfx.Canvas) {
		c.BeginLayer()
		c.FillRect(0, 0, 100, 60)
		c.EndLayer(nil)
		c.Translate(20, 10)
		c.Scale(4, 4)
		c.ClipRect(0, 0, 10, 10)
		c.BeginLayer()
		c.Scale(9, 9)
		c.FillRect(0, 0, 9, 0.5)
		c.EndLayer(places)
	})
	expectColor(t, rendered, 30, 14, color.RGBA{67, 29, 255, 255})
	expectColor(t, rendered, 50, 14, color.RGBA{194, 29, 0, 255})
	expectColor(t, rendered, 30, 44, color.RGBA{67, 220, 0, 255})
	expectColor(t, rendered, 60, 14, color.RGBA{255, 255, 255, 255})
}

func TestUniformsBelongToOneLayer(t *testing.T) {
	kinds := gfx.NewEffect("uniform int n, list[2];\nuniform bool on; uniform float size;\nvec4 effect(vec2 p) { return vec4(n + list[1], on, size, 4) / 4.0; }")
	rendered := renderCanvas(t, 30, 10, func(c *gfx.Canvas) {
		c.BeginLayer()
		c.Uniform("tint", 1, 1, 0)
		c.BeginLayer()
		c.Uniform("tint", 1, 0, 1)
		c.FillRect(0, 0, 10, 10)
		c.EndLayer(tinted)
		c.EndLayer(tinted)
		c.BeginLayer()
		c.FillRect(10, 0, 10, 10)
		c.EndLayer(tinted)
		c.ClipRect(20, 0, 10, 10)
		c.BeginLayer()
		for name, n := range map[string]float64{"n": 1, "list[1]": 2, "on": 1, "size": 2} {
			c.Uniform(name, n)
		}
		c.EndLayer(kinds)
	})
	for x, want := range map[int]color.RGBA{5: {255, 0, 0, 255}, 15: {0, 255, 0, 255}, 25: {191, 64, 128, 255}} {
		expectColor(t, rendered, x, 5, want)
	}
}

func TestEachNumberOfAUniformArrivesAtItsIndex(t *testing.T) {
	for kind, count := range map[string]int{"float": 1, "vec2": 2, "vec3": 3, "vec4": 4, "int": 1, "ivec2": 2, "ivec3": 3, "ivec4": 4, "uint": 1, "uvec2": 2, "uvec3": 3, "uvec4": 4, "mat2": 4} {
		padding := strings.Repeat(", 0", 4-count)
		effect := gfx.NewEffect("uniform " + kind + " u;\nvec4 effect(vec2 at) { return vec4(vec4(u" + padding + ")[int(at.x)] / 255.0, 0, 0, 1); }")
		numbers := []float64{40, 80, 120, 160}[:count]
		rendered := renderCanvas(t, 4, 1, func(c *gfx.Canvas) { c.BeginLayer(); c.Uniform("u", numbers...); c.EndLayer(effect) })
		for x, want := range numbers {
			if got := rendered.RGBAAt(x, 0).R; got != uint8(want) {
				t.Errorf("number %d of a %s is %d, want %v", x, kind, got, want)
			}
		}
	}
}

func TestPackedImagesKeepTheirOwnBlendingSmoothingClipAndLayer(t *testing.T) {
	red, green := newSolidImage(4, 4, color.RGBA{200, 0, 0, 255}), newSolidImage(4, 4, color.RGBA{0, 200, 0, 255})
	for name, c := range map[string]struct {
		between func(*gfx.Canvas)
		want    color.RGBA
	}{
		"nothing": {func(*gfx.Canvas) {}, color.RGBA{0, 200, 0, 255}},
		"Lighter": {func(c *gfx.Canvas) { c.Lighter(true) }, color.RGBA{200, 200, 0, 255}},
		"a clip":  {func(c *gfx.Canvas) { c.ClipRect(0, 0, 2, 2) }, color.RGBA{200, 0, 0, 255}},
		"a layer": {func(c *gfx.Canvas) { c.GlobalAlpha(0.5); c.BeginLayer() }, color.RGBA{100, 100, 0, 255}},
	} {
		t.Run(name, func(t *testing.T) {
			expectColor(t, renderCanvas(t, 8, 8, func(canvas *gfx.Canvas) {
				canvas.DrawImage(red, 0, 0, 8, 8)
				c.between(canvas)
				canvas.DrawImage(green, 0, 0, 8, 8)
			}), 5, 5, c.want)
		})
	}
}

func TestEffectsTimeFollowsTheTicks(t *testing.T) {
	for _, declaration := range []string{"", "uniform float time;"} {
		clock := gfx.NewEffect(declaration + "vec4 effect(vec2 at) { return vec4(time, 0, 0, 1); }")
		s := games.NewStepper(games.Spec{Width: 9, Height: 9, Rate: 10, New: func(games.Random) games.Game {
			return drawing(func(c *gfx.Canvas) { c.BeginLayer(); c.EndLayer(clock) })
		}}, 1)
		var c gfx.Canvas
		s.Run(6, nil)
		s.Draw(&c, image.Pt(9, 9), s.Spec.Fit(image.Rect(0, 0, 9, 9)), games.Frame{Alpha: 0.5})
		expectColor(t, render(t, c.List()), 4, 4, color.RGBA{140, 0, 0, 255})
	}
}

func TestBrokenEffectIsReportedOnceByItsLineAndCompositedPlainly(t *testing.T) {
	broken := gfx.NewEffect("/* one\ntwo */\nvec4 effect(vec2 at) {\n\treturn sauce(at);\n}")
	for _, want := range []string{"layer_test.go:", ""} {
		got := sumCoverage(renderCanvas(t, 9, 9, func(c *gfx.Canvas) { c.BeginLayer(); c.FillRect(0, 0, 3, 3); c.EndLayer(broken) }))
		err := renderer.EffectError()
		named := err != nil && strings.Contains(err.Error(), want) && strings.Contains(err.Error(), "effect:4: ")
		if got != 9 || (err == nil) != (want == "") || err != nil && !named {
			t.Errorf("ink %v, error %v", got, err)
		}
	}
}

func TestMistakesWithLayersAndGradientsAreReported(t *testing.T) {
	c := observe.Logged()
	for want, draw := range map[string]func(){
		"no uniform of that": func() { c.BeginLayer(); c.Uniform("tnit", 1, 1, 1); c.EndLayer(tinted) },
		"another count":      func() { c.BeginLayer(); c.Uniform("tint", 1); c.EndLayer(tinted) },
		"one to four":        func() { c.BeginLayer(); c.Uniform("tint"); c.EndLayer(tinted) },
		"between Begin":      func() { c.Uniform("tint", 1) },
		"has no EndLayer":    func() { c.BeginLayer() },
		"no layer is open":   func() { c.EndLayer(nil) },
		"must follow":        func() { c.ColorStop(0, "red") },
		"from 0 to 1":        func() { c.LinearGradient(0, 0, 1, 1); c.ColorStop(50, "red") },
		"negative":           func() { c.RadialGradient(0, 0, -1, 0, 0, 1) },
		"":                   func() { c.BeginLayer(); c.Uniform("tint", 1, 1, 1); c.EndLayer(tinted) },
	} {
		c.Begin(20, 20, "")
		draw()
		got := c.List().Mistakes
		if want == "" && len(got) > 0 || want != "" && (len(got) != 1 || !strings.Contains(got[0].Mistake, want) || !strings.HasSuffix(got[0].File, "layer_test.go")) {
			t.Errorf("want %q: %+v", want, got)
		}
	}
	if got := sumCoverage(renderCanvas(t, 9, 9, func(c *gfx.Canvas) { c.BeginLayer(); c.BeginLayer(); c.FillRect(0, 0, 3, 3) })); got != 9 {
		t.Errorf("unended layers paint %v", got)
	}
}

func TestKeptLayerIsClearOutsideItsClipWhateverAnEarlierFrameDrew(t *testing.T) {
	lit := gfx.NewEffect("uniform sampler2D lamps; vec4 effect(vec2 at) { return source(lamps, at); }")
	var c gfx.Canvas
	for _, width := range []float64{20, 10} {
		c.Begin(20, 20, "black")
		c.Save()
		c.ClipRect(0, 0, width, 20)
		c.BeginLayer()
		c.FillStyle("white")
		c.FillRect(0, 0, 20, 20)
		c.EndLayerAs("lamps")
		c.Restore()
		c.BeginLayer()
		c.EndLayer(lit)
		rendered := render(t, c.List())
		if inside, outside := rendered.RGBAAt(5, 5).R, rendered.RGBAAt(15, 5).R; inside != 255 || outside == 255 != (width == 20) {
			t.Errorf("with a clip of %v, it is %d on the left and %d on the right", width, inside, outside)
		}
	}
}

func TestEffectThatCannotBeLinkedIsNamedAsAnEffect(t *testing.T) {
	renderCanvas(t, 4, 4, func(c *gfx.Canvas) {
		c.BeginLayer()
		c.EndLayer(gfx.NewEffect("vec4 missing(); vec4 effect(vec2 at) { return missing(); }"))
	})
	if err := renderer.EffectError(); err == nil || !strings.Contains(err.Error(), "effect:") || strings.Contains(err.Error(), "layer.") {
		t.Error(err)
	}
}

// These fill the textures that layers share several times over.
func TestManyLayersLookAsEachDoesInAFrameOfItsOwn(t *testing.T) {
	blur := gfx.NewEffect("vec4 effect(vec2 at) { return (source(at - 1.25) + source(at + 1.25)) / 2.0 + 0.1; }")
	size := image.Pt(150, 101)
	var drawLayer func(c *gfx.Canvas, random *rand.Rand, depth int)
	drawLayer = func(c *gfx.Canvas, random *rand.Rand, depth int) {
		c.Save()
		c.ClipRect(float64(random.IntN(120)-20), float64(random.IntN(80)-20), float64(random.IntN(150)), float64(random.IntN(110)))
		c.GlobalAlpha(0.6)
		c.BeginLayer()
		for range random.IntN(4) {
			c.FillRGBA(uint8(random.Uint32()), uint8(random.Uint32()), 200, 200)
			c.FillCircle(random.Float64()*150, random.Float64()*100, 60)
			c.DrawTriangles(nil, quadOf([4]gfx.Vertex{{X: -99, Y: 20}, {X: 300, Y: 20}, {X: -99, Y: 24}, {X: 300, Y: 24}}))
			if depth < 2 {
				drawLayer(c, random, depth+1)
			}
		}
		c.EndLayer([]*gfx.Effect{nil, blur}[random.IntN(2)])
		c.Restore()
	}
	for seed := range uint64(12) {
		var c gfx.Canvas
		drawRange := func(first, end uint64) *gfx.List {
			c.Begin(size.X, size.Y, "#234")
			for index := first; index < end; index++ {
				drawLayer(&c, rand.New(rand.NewPCG(seed, index)), 0)
				c.FillRect(float64(index*9), 0, 4, 101)
			}
			return c.List()
		}
		got, want := render(t, drawRange(0, 15)), render(t, drawRange(0, 1))
		runOnMain(func() {
			for index := range uint64(14) {
				renderer.DrawOver(drawRange(index+1, index+2))
			}
			want = renderer.Read(want.Rect)
		})
		if _, worst, _, _ := compare(got, want); worst > 2 {
			t.Errorf("seed %d: they differ by up to %v", seed, worst)
		}
	}
}

func TestIdleRenderTargetIsFreed(t *testing.T) {
	resetRenderer()
	countObjectsAfter := func(frameCount int, draw func(c *gfx.Canvas)) (count int) {
		var c gfx.Canvas
		c.Begin(4, 4, "")
		draw(&c)
		render(t, c.List())
		runOnMain(func() {
			for range frameCount - 1 {
				renderer.DrawOver(c.List())
			}
			count = renderer.Objects()
		})
		return count
	}
	drawNothing := func(*gfx.Canvas) {}
	before := countObjectsAfter(1, drawNothing)
	inUse := countObjectsAfter(1, func(c *gfx.Canvas) { c.BeginLayer(); c.FillRect(0, 0, 2, 2); c.EndLayer(nil) })
	soon, later := countObjectsAfter(3000, drawNothing), countObjectsAfter(1000, drawNothing)
	if inUse != before+2 || soon != inUse || later != before {
		t.Errorf("%d GL objects became %d with a layer, and then %d and %d", before, inUse, soon, later)
	}
}
