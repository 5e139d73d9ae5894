package xray

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/observe"
	"github.com/fillrect/fillrect/gfx/opengl"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/dev/screens"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

func TestMain(m *testing.M) { screens.Main(m) }

type scene func(c *gfx.Canvas, f games.Frame)

func (scene) Update(*games.Tick)                  {}
func (s scene) Draw(c *gfx.Canvas, f games.Frame) { s(c, f) }

func squares(c *gfx.Canvas, f games.Frame) {
	c.FillStyle("red")
	c.FillRect(f.Lerp(10, 20), 10, 30, 30)
	c.FillRect(30, 30, 30, 30)
	c.FillCircle(100, 100, 10)
}

type sight struct {
	*XRay
	calls    []gfx.Call
	text     string
	rendered *image.RGBA
}

func look(t *testing.T, draw scene, pointer image.Point, keys ...input.Key) sight {
	spec := games.Spec{Background: "#345", New: func(games.Random) games.Game { return draw }}
	return lookAt(t, spec, gfx.View{Area: image.Rect(0, 0, 280, 250), Scale: 1}, pointer, keys...)
}

func lookAt(t *testing.T, spec games.Spec, view gfx.View, pointer image.Point, keys ...input.Key) sight {
	s, space := sight{XRay: New(func(input.Key) string { return "" }, pointer)}, ui.SpaceOf(image.Pt(480, 360))
	stepper := games.NewStepper(spec, 1)
	canvas, over := *observe.Logged(), *observe.Logged()
	screens.Do(t, func(game, panels *opengl.Renderer) {
		for _, key := range append([]input.Key{0}, keys...) {
			s.Take(input.Event{Kind: input.Press, Key: key}, space)
			over.Begin(480, 360, "")
			s.Draw(&canvas, &over, GPUs{game, panels}, space, stepper, view, games.Frame{Alpha: 0.525})
		}
		panels.DrawOver(over.List())
		s.rendered = panels.Read(space.Area)
	})
	s.calls = over.List().Calls
	for _, call := range s.calls {
		s.text += call.Text + "|"
	}
	return s
}

func (s sight) expect(t *testing.T, labels ...string) {
	t.Helper()
	for _, want := range labels {
		if !strings.Contains(s.text, want) {
			t.Errorf("%q is not in %s", want, strings.Join(strings.FieldsFunc(s.text, func(r rune) bool { return r == '|' }), "|"))
		}
	}
}

func TestPanelShowsTheCallAndInstanceUnderThePointer(t *testing.T) {
	look(t, squares, image.Pt(35, 35)).expect(t, "Quad 2, from xray_test.go:34", "FillRect(30, 30, 30, 30)", "left, top|30, 30 px",
		"255 0 0 255 of 255", "shaded 2×", "2 calls, not 3", "Draw call 1: it is the first")
	look(t, squares, image.Pt(100, 100), '=').expect(t, "FillCircle(100, 100, 10)", "2|1|these are Shapes")
}

func TestSwitchesRewriteTheFrame(t *testing.T) {
	for key, want := range map[input.Key]float32{0: 15.25, '9': 20, '0': 15} {
		if quads := look(t, squares, image.Point{}, key).quads; quads[0].rect.X0 != want || (quads[2].shape.Flags == gfx.Aliased) != (key == '0') {
			t.Errorf("key %d: %+v", key, quads)
		}
	}
	s := look(t, squares, image.Pt(35, 35), '-')
	if s.expect(t, "3 calls, one a quad", "Draw call 2: batching is off"); s.quads[2].batch != 2 {
		t.Errorf("unbatched: %+v", s.quads)
	}
}

func TestScrubberBuildsTheFrameQuadByQuad(t *testing.T) {
	for keys, want := range map[string]int{"[": 2, "[[[[[": 0, "[[[]": 1, "[[]]]]": 3} {
		var presses []input.Key
		for _, r := range keys {
			presses = append(presses, input.Key(r))
		}
		drawn := 0
		for _, b := range look(t, squares, image.Point{}, presses...).seen.batches {
			drawn += b.Quads
		}
		if drawn != want {
			t.Errorf("%s draws %d quads, want %d", keys, drawn, want)
		}
	}
}

func TestGhostsOutlineOnlyWhatMoved(t *testing.T) {
	calls := look(t, squares, image.Pt(35, 35), '5', '7').calls
	var lefts []float64
	for _, call := range calls {
		if call.Name == "Line" && call.Args[1] == 40 && call.Args[3] == 10 {
			lefts = append(lefts, call.Args[0])
		}
	}
	lines := len(slices.DeleteFunc(calls, func(c gfx.Call) bool { return c.Name != "Line" }))
	if !slices.Equal(lefts, []float64{10, 20}) || lines != 12 { // and the quad under the pointer
		t.Errorf("%d lines; the left edges are at %v", lines, lefts)
	}
}

// everyKind piles see-through shapes on the pixels around 50, 50.
func everyKind(seed uint64) scene {
	rendered := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	rendered.SetNRGBA(0, 0, color.NRGBA{200, 40, 90, 150})
	img := gfx.NewImage(rendered)
	return func(c *gfx.Canvas, _ games.Frame) {
		random := rand.New(rand.NewPCG(seed, 1))
		for range 1 + random.IntN(12) {
			c.Save()
			c.Translate(47+6*random.Float64(), 47+6*random.Float64())
			c.FillRGBA(uint8(random.Uint32()), uint8(random.Uint32()), uint8(random.Uint32()), uint8(random.IntN(200)))
			c.Lighter(random.IntN(5) == 0)
			[]func(){
				func() { c.FillRect(-3, -3, 6, 6) },
				func() { c.FillCircle(0, 0, 4) },
				func() { c.FillText("W", -4, 4) },
				func() { c.StrokeCircle(0, 0, 3) },
				func() { c.FillWedge(0, 0, 9, 1, 5) },
				func() { c.FillRoundRect(-4, -4, 8, 8, 3) },
				func() { c.FillPolygon(-5, -5, 6, 0, 0, 6) },
				func() { c.DrawImage(img, -4, -4, 8, 8) },
				func() { c.Rotate(1); c.DrawImage(img, -4, -4, 8, 8) },
			}[random.IntN(9)]()
			c.Restore()
		}
	}
}

func TestPixelHistoryEndsInThePixelThatTheGPUDrew(t *testing.T) {
	partial, kinds := 0, ""
	for seed := range uint64(150) {
		s := look(t, everyKind(seed), image.Pt(50, 50), '8')
		blends, read := s.seen.blends, s.seen.colors.RGBAAt(50, 50)
		if kinds += s.text; len(blends) == 0 {
			continue
		}
		last := blends[len(blends)-1]
		for i, channel := range []uint8{read.R, read.G, read.B} {
			if math.Abs(last.after[i]-float64(channel)) > 2.5 { // the GPU rounds after each blend
				t.Fatalf("seed %d: %+v, but the GPU drawn %v", seed, blends, read)
			}
		}
		if last.coverage > 0.05 && last.coverage < 0.95 {
			partial++
		}
	}
	if partial < 10 {
		t.Errorf("only %d pixels were partly covered", partial)
	}
	sight{text: kinds}.expect(t, "(Ring)", "(Wedge)", "(RoundBox)", "(Polygon)", "(Picture)", "Image atlas (images: 1)", "Glyph atlas, 1024×")
}

func TestPixelHistoryShowsTheBlendWithItsNumbers(t *testing.T) {
	look(t, func(c *gfx.Canvas, _ games.Frame) {
		c.FillStyle("rgba(255, 0, 0, 0.8)")
		c.FillRect(10.5, 0, 9, 9)
	}, image.Pt(10, 4)).expect(t, "1 FillRect|255 0 0 0.8|50%|102 0 0|+ 51 68 85 × 0.60|= 133 41 51", "reads back as 133 41 51")
}

func TestEveryQuadOfALongRunIsTracedToItsDrawCall(t *testing.T) {
	s := look(t, func(c *gfx.Canvas, _ games.Frame) {
		for n := range 20_000 {
			c.FillRect(float64(n%50), float64(n%131)+0.5, 3, 3)
		}
	}, image.Point{}, '5')
	drawn := 0
	for _, b := range s.seen.batches {
		drawn += b.Quads
	}
	if last := s.quads[len(s.quads)-1].batch; drawn != 20_000 || last != len(s.seen.batches)-1 {
		t.Errorf("%d quads in %d draw calls, the last in number %d", drawn, len(s.seen.batches), last)
	}
}

func TestBorderAddsNoQuadAndNoDrawCall(t *testing.T) {
	s := look(t, func(c *gfx.Canvas, _ games.Frame) {
		for x := 10.0; x < 100; x += 30 {
			c.FillRect(x, 10, 10, 10)
			c.FillCircle(x+20, 15, 5)
		}
	}, image.Pt(290, 260))
	if len(s.quads) != 6 || len(s.seen.batches) != 2 || s.seen.colors.RGBAAt(290, 260) != (color.RGBA{0x1b, 0x1e, 0x26, 255}) {
		t.Errorf("%d quads in %+v, and the border is %v", len(s.quads), s.seen.batches, s.seen.colors.RGBAAt(290, 260))
	}
}

func TestQuadFromAHelperShowsTheLineThatCalledTheHelper(t *testing.T) {
	helper := func(c *gfx.Canvas, x float64) { c.FillRect(x, 10, 10, 10) }
	var line int
	s := look(t, func(c *gfx.Canvas, _ games.Frame) {
		helper(c, 10)
		helper(c, 30)
		_, _, line, _ = runtime.Caller(0)
	}, image.Pt(35, 15))
	if want := fmt.Sprint("called from xray_test.go:", line-1); !strings.Contains(s.text, want) || strings.Contains(s.text, "stepper.go") {
		t.Errorf("want %q in %s", want, s.text)
	}
}

var swapped = gfx.NewEffect("vec4 effect(vec2 at) { return source(at - vec2(20, 0)).bgra; }")

func layered(c *gfx.Canvas, _ games.Frame) {
	c.ClipRect(0, 0, 100, 60)
	c.GlobalAlpha(0.6)
	c.BeginLayer()
	c.FillStyle("red")
	c.FillRect(0, 0, 20, 20)
	c.FillStyle("lime")
	c.FillRect(25, 0, 20, 20)
	c.EndLayer(swapped)
}

func TestPixelHistoryGoesThroughALayerAndItsEffect(t *testing.T) {
	look(t, layered, image.Pt(30, 10)).expect(t, "Quad 2, from", "›2 FillRect|0 255 0 1|100%|0 255 0|+ 0 0 0 × 0.00|= 0 255 0",
		"3 EndLayer|layer, effect|100%|0 0 153|+ 51 68 85 × 0.40|= 20 27 187", "reads back as 20 27 187")
}

func TestTextureViewShowsALayerBeforeAndAfterItsEffect(t *testing.T) {
	s := look(t, layered, image.Pt(30, 10), '8')
	s.expect(t, "Layer, 100×60", "After its effect")
	if before, after := s.seen.before.RGBAAt(22, 10), s.seen.after.RGBAAt(22, 10); before.R != transparentColor.R || after.B != 255 {
		t.Errorf("%v before and %v after", before, after)
	}
	look(t, layered, image.Pt(30, 10), '8', '8').expect(t, "Glyph atlas")
}

func TestTextureViewShowsThePacking(t *testing.T) {
	first, second := gfx.NewImage(image.NewGray(image.Rect(0, 0, 9, 9))), gfx.NewImage(image.NewGray(image.Rect(0, 0, 7, 9)))
	look(t, func(c *gfx.Canvas, _ games.Frame) {
		c.DrawImage(first, 0, 0, 9, 9)
		c.DrawImage(second, 20, 0, 9, 9)
	}, image.Pt(4, 4), '8').expect(t, "Image atlas (images: 2)", "1 call, not 2")
}

func TestMergingChangesTheDrawCallsAndNotTheImage(t *testing.T) {
	labelled := func(c *gfx.Canvas, _ games.Frame) {
		c.FillStyle("navy")
		c.FillRect(0, 0, 280, 250)
		c.FillStyle("white")
		for x := 0.0; x < 100; x += 20 {
			c.FillCircle(x, 40, 5)
			c.FillRect(x, 10, 10, 10)
		}
	}
	on, off := look(t, labelled, image.Pt(200, 200), '5'), look(t, labelled, image.Pt(200, 200), '5', '\\')
	on.expect(t, "1 call, not 11", "No draw call")
	off.expect(t, "10 calls, not 11")
	for n := range 280 * 250 {
		if a, b := on.rendered.RGBAAt(n%280, n/280), off.rendered.RGBAAt(n%280, n/280); a != b {
			t.Fatalf("pixel %d, %d is %v with merging and %v without", n%280, n/280, a, b)
		}
	}
}

func TestOverdrawIsCountedInTheGamesOwnPixels(t *testing.T) {
	for _, pixelArt := range []bool{false, true} {
		spec := games.Spec{Width: 70, Height: 50, PixelArt: pixelArt, New: func(games.Random) games.Game {
			return scene(func(c *gfx.Canvas, _ games.Frame) { c.FillRect(0, 0, 70, 50); c.FillRect(0, 0, 35, 50) })
		}}
		lookAt(t, spec, spec.Fit(image.Rect(0, 0, 280, 250)), image.Point{}).expect(t, "overdraw 1.50×")
	}
}

func TestOverdrawCountsOnlyWhatIsInsideTheViewport(t *testing.T) {
	for _, c := range []struct {
		vertices [3]gfx.Vertex
		want     string
	}{
		{[3]gfx.Vertex{{X: -5000, Y: -5000}, {X: 15000, Y: -5000}, {X: -5000, Y: 15000}}, "1.00"},
		{[3]gfx.Vertex{{X: -1e30, Y: -1e30}, {X: 3e30, Y: -1e30}, {X: -1e30, Y: 3e30}}, "1.00"},
		{[3]gfx.Vertex{{Y: 125}, {X: 280, Y: 125}, {X: 140, W: -1}}, "0.50"},
		{[3]gfx.Vertex{{W: -1}, {X: 280, W: -1}, {Y: 250, W: -1}}, "0.00"},
	} {
		draw := func(canvas *gfx.Canvas, _ games.Frame) { canvas.DrawTriangles(nil, c.vertices[:]) }
		look(t, draw, image.Point{}).expect(t, "overdraw "+c.want+"×")
	}
	look(t, func(c *gfx.Canvas, _ games.Frame) { c.FillCircle(0, 0, 500) }, image.Point{}).expect(t, "overdraw 1.00×")
}

func TestMergingSwitchNamesEachChangeOfState(t *testing.T) {
	large := gfx.NewImage(image.NewGray(image.Rect(0, 0, 600, 1)))
	s := look(t, func(c *gfx.Canvas, _ games.Frame) {
		c.DrawImage(swatches[0], 0, 0, 9, 9)
		c.DrawImagePart(large, 0, 0, 9, 1, 0, 0, 9, 9)
		c.FillCircle(5, 5, 5)
		c.Lighter(true)
		c.FillCircle(5, 5, 5)
		c.ClipRect(0, 0, 9, 9)
		c.FillCircle(5, 5, 5)
		c.LinearGradient(0, 0, 9, 9)
		c.ColorStop(0, "red")
		c.FillCircle(5, 5, 5)
	}, image.Point{}, '=', '\\')
	s.expect(t, "2|1|the texture", "3|1|the kind", "4|1|the blend mode", "5|1|the clip", "6|1|the gradient")
}

func TestKeptLayerAndTintAreFollowedToThePixel(t *testing.T) {
	lit := gfx.NewEffect("uniform sampler2D lamps; vec4 effect(vec2 at) { return source(at) * source(lamps, at); }")
	night := func(c *gfx.Canvas, _ games.Frame) {
		c.BeginLayer()
		c.FillStyle("white")
		c.FillRect(0, 0, 50, 50)
		c.BeginLayer()
		c.BeginLayer()
		c.Tint("rgba(255, 128, 0, 0.5)")
		c.DrawImage(swatches[0], 0, 0, 100, 100)
		c.EndLayer(nil)
		c.EndLayerAs("lamps")
		c.EndLayer(lit)
	}
	s := look(t, night, image.Pt(30, 30))
	last, seen := s.seen.blends[len(s.seen.blends)-1].after, s.seen.colors.RGBAAt(30, 30)
	if s.expect(t, "× 255 128 0"); math.Abs(last[0]-float64(seen.R)) > 2 || math.Abs(last[1]-float64(seen.G)) > 2 || seen.R < 140 {
		t.Errorf("the history ends in %v, and the pixel is %v", last, seen)
	}
	look(t, func(c *gfx.Canvas, _ games.Frame) {
		c.BeginLayer()
		c.FillRect(0, 0, 50, 50)
		c.EndLayerAs("mask")
	}, image.Pt(30, 30), '8').expect(t, `Kept as "mask"`)
}

func TestMouseAndKeysWorkTheXRayAndTheRestGoesToTheGame(t *testing.T) {
	x, space := look(t, squares, image.Pt(5, 5)).XRay, ui.SpaceOf(image.Pt(480, 360))
	x.quads = make([]quad, 100)
	left := space.W - panelWidth
	to := func(x, y float64) input.Event {
		return input.Event{Kind: input.Move, X: x * space.Scale, Y: y * space.Scale}
	}
	along := func(fraction float64) input.Event { return to(left+margin+fraction*(panelWidth-2*margin), scrubY) }
	key := func(kind input.Kind, key input.Key) input.Event { return input.Event{Kind: kind, Key: key} }
	click, letGo := key(input.Press, input.MouseLeft), key(input.Release, input.MouseLeft)
	for n, step := range []struct {
		event         input.Event
		taken         bool
		shown, scroll int
	}{
		{to(30, 40), true, -1, 0}, {input.Event{Kind: input.Scroll, Y: 1.2}, true, -1, 2}, {input.Event{Kind: input.Scroll, Y: -0.3}, true, -1, 1},
		{key(input.Press, '='), true, -1, 0}, {input.Event{Kind: input.Scroll, Y: -3}, true, -1, 3}, {key(input.Press, '1'), true, -1, 0},
		{key(input.Repeat, '1'), true, -1, 0}, {to(30, 40), false, -1, 0}, {click, false, -1, 0}, {input.Event{Kind: input.Scroll, Y: 1}, false, -1, 0},
		{input.Event{Kind: input.Type, Rune: 'a'}, false, -1, 0}, {input.Event{Kind: input.Type, Rune: '5'}, true, -1, 0},
		{along(0.3), true, -1, 0}, {click, true, 30, 0}, {along(0.7), true, 70, 0}, {to(0, 0), true, 0, 0}, {along(1), true, -1, 0},
		{letGo, false, -1, 0}, {along(0.5), true, -1, 0}, {key(input.Press, '['), true, 99, 0}, {key(input.Repeat, '['), true, 98, 0},
		{key(input.Press, ']'), true, 99, 0}, {key(input.Press, ']'), true, -1, 0}, {key(input.Press, input.KeyW), false, -1, 0},
	} {
		if taken := x.Take(step.event, space); taken != step.taken || x.shown != step.shown || x.scroll != step.scroll {
			t.Fatalf("step %d: taken %v, %d shown, scrolled by %d", n, taken, x.shown, x.scroll)
		}
	}
	other := New(nil, image.Point{})
	if other.Set(x.Settings()); other.Frozen() || other.pointed != image.Pt(int(30*space.Scale), int(40*space.Scale)) {
		t.Errorf("the settings come back as %+v", other.Settings())
	}
}

func TestEachControlOfTimeLetsItsFractionOfAFramePass(t *testing.T) {
	const frame = 1600
	x := New(nil, image.Point{})
	for _, step := range []struct {
		key     input.Key
		passing time.Duration
		ticks   int
	}{
		{0, 0, 0}, {'3', frame, 0}, {0, 0, 0}, {'2', 0, 1}, {'1', frame, 0}, {'3', frame, 0}, {0, 0, 0},
		{'4', frame / 4, 0}, {'4', frame / 16, 0}, {'2', 0, 1}, {'3', frame / 16, 0}, {'4', frame, 0},
	} {
		x.Take(input.Event{Kind: input.Press, Key: step.key}, ui.Space{})
		altered := step.passing+time.Duration(step.ticks) > 0 && step.key != '1' && (step.key != '4' || step.passing < frame)
		if passing, ticks, got := x.Time(frame); passing != step.passing || ticks != step.ticks || got != altered {
			t.Fatalf("%c: %d passes, and %d ticks; altered is %v", step.key, passing, ticks, got)
		}
	}
}

func TestKeptLayerInsideAnotherIsNoPartOfThatOnesImage(t *testing.T) {
	s := look(t, func(c *gfx.Canvas, _ games.Frame) {
		c.BeginLayer()
		c.FillStyle("red")
		c.FillRect(0, 0, 40, 40)
		c.BeginLayer()
		c.FillStyle("blue")
		c.FillCircle(10, 10, 9)
		c.EndLayerAs("lamps")
		c.EndLayer(nil)
	}, image.Pt(30, 30), '8')
	if before := s.seen.before; before == nil || before.RGBAAt(10, 10) != (color.RGBA{255, 0, 0, 255}) {
		t.Errorf("the layer is shown as %v: %s", before != nil, s.text)
	}
}

func TestTriangleIsFoundOnlyUnderItsOwnHalf(t *testing.T) {
	draw := func(c *gfx.Canvas, _ games.Frame) {
		ink := color.NRGBA{255, 0, 0, 128}
		c.DrawTriangles(nil, []gfx.Vertex{{X: 200}, {X: 200}, {X: 200},
			{X: 10, Y: 10, Color: ink}, {X: 10, Y: 90, Color: ink}, {X: 90, Y: 10, W: 3, Color: color.NRGBA{255, 0, 1, 128}}})
	}
	inside, outside := look(t, draw, image.Pt(40, 40), '6'), look(t, draw, image.Pt(60, 60))
	for _, labels := range []string{"DrawTriangles(10, 10", "gfx.Triangle, 3 × 24 bytes", "90 10 3; 0 0", "ff000080 ff000080 ff000180", "100%", "128 0 0"} {
		if !strings.Contains(inside.text, labels) {
			t.Errorf("%q is not in %s", labels, inside.text)
		}
	}
	if !strings.Contains(outside.text, "touch it: 0") || math.Abs(inside.seen.shaded-3200) > 1e-6 || inside.rendered.RGBAAt(20, 20) == inside.rendered.RGBAAt(80, 80) {
		t.Error(inside.seen.shaded, outside.text)
	}
}
