package gfx_test

import (
	"fmt"
	"hash/crc32"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/observe"
	"github.com/fillrect/fillrect/internal/dev/testkit"
)

// drawFuzzFrame makes every call, with now and then a number or a colour that is wrong. Frames with an
// even seed use only the calls that release 193d94c had.
func drawFuzzFrame(c *gfx.Canvas, seed uint64, images []*gfx.Image) {
	random := rand.New(rand.NewPCG(seed, 3))
	n := func(low, high float64) float64 {
		if odd := random.IntN(250); odd < 4 {
			return [...]float64{math.NaN(), math.Inf(1), 0, -7.3}[odd]
		}
		return low + float64((high-low)*random.Float64())
	}
	at, length := func() float64 { return n(-15, 110) }, func() float64 { return n(-8, 60) }
	css := func() string {
		return [...]string{"red", "#0f08", "hsl(200 80% 60%)", "transparent", "reed"}[random.IntN(5)]
	}
	points := func() []float64 { return []float64{at(), at(), at(), at(), at(), at(), at(), at()}[:5+random.IntN(4)] }
	img := func() *gfx.Image { return append(images, nil)[random.IntN(len(images)*9+1)/9] }
	calls := []func(){
		func() { c.FillStyle(css()) }, func() { c.StrokeStyle(css()) }, func() { c.GlobalAlpha(n(0.1, 1.1)) },
		func() { c.LineWidth(n(-0.5, 9)) }, func() { c.Lighter(random.IntN(3) == 0) }, c.Save, c.Restore, c.Restore,
		func() { c.Save(); c.ClipRect(n(-9, 40), n(-9, 40), n(30, 99), n(30, 99)) },
		func() { c.Save(); c.Translate(n(-9, 30), n(-9, 30)); c.Rotate(n(-0.6, 0.6)) },
		func() { c.Save(); c.Translate(n(60, 99), 0); c.Scale(n(-1.5, 0.5), n(0.3, 1.5)) },
		func() { c.FillRect(at(), at(), length(), length()); c.FillRect(c.Snap(at(), at(), length(), length())) },
		func() { c.StrokeRect(at(), at(), length(), length()) }, func() { c.ClearRect(at(), at(), length(), length()) },
		func() { c.Line(at(), at(), at(), at()) }, func() { c.FillCircle(at(), at(), length()) },
		func() { c.StrokeCircle(at(), at(), length()) }, func() { c.FillWedge(at(), at(), length(), n(-7, 7), n(-7, 7)) },
		func() { c.FillRoundRect(at(), at(), length(), length(), n(-1, 20)) },
		func() { c.FillPolygon(points()...) }, func() { c.StrokePolyline(random.IntN(2) == 0, points()...) },
		func() { c.Font(n(4, 60), gfx.Face(random.IntN(3))); c.TextAlign(gfx.Align(random.IntN(3))) },
		func() { c.TextBaseline(gfx.Baseline(random.IntN(4))); c.FillText("AV é\tj", at(), at()) },
		func() { c.FillNumbers("%d:%02d%%", at(), at(), random.IntN(99)-20, random.IntN(20)) },
		func() {
			c.LinearGradient(at(), at(), at(), at())
			c.ColorStop(n(0, 1.1), css())
			c.ColorStop(n(0, 1), css())
		},
		func() { c.RadialGradient(at(), at(), length(), at(), at(), length()); c.ColorStop(n(0, 1), css()) },
		func() { c.ImageSmoothing(random.IntN(3) > 0) },
		func() {
			c.DrawImage(img(), at(), at(), length(), length())
			c.DrawImage(img(), at(), at(), length(), length())
		},
		func() {
			c.DrawImagePart(img(), n(-3, 9), n(-3, 9), n(-2, 30), n(-2, 30), at(), at(), length(), length())
		},
		c.BeginLayer, func() { c.Uniform("glow", n(0, 1)); c.EndLayer([]*gfx.Effect{nil, tinted}[random.IntN(2)]) },
	}
	if seed%2 == 1 {
		calls = append(calls, func() { c.Tint(css()) }, func() { c.EndLayerAs(css()) })
	}
	c.Begin(120, 110, "#123")
	if seed%5 == 0 {
		c.SetView(gfx.Fit(image.Rect(0, 0, 90, 60), image.Rect(3, 0, 120, 110)))
	}
	for range 90 {
		calls[random.IntN(len(calls))]()
	}
}

// hashNumbers adds up all the numbers in a value, each with a weight of its own.
func hashNumbers(v reflect.Value, count *float64) (sum float64) {
	switch *count++; {
	case v.Kind() == reflect.Struct && v.Type() != reflect.TypeFor[gfx.Vec4]():
		for _, field := range v.Fields() {
			sum += hashNumbers(field, count)
		}
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		for i := range v.Len() {
			sum += hashNumbers(v.Index(i), count)
		}
	case v.Kind() == reflect.Struct: // a table entry, which can hold the bits of a colour in Z and W
		sum = math.Asinh(v.Field(0).Float()) + math.Asinh(v.Field(1).Float())
	case v.CanFloat():
		sum = math.Asinh(v.Float()) // so that a huge one cannot hide the others
	case v.CanInt():
		sum = math.Asinh(float64(v.Int()))
	case v.CanUint():
		sum = math.Asinh(float64(v.Uint()))
	case v.Kind() == reflect.Bool && v.Bool():
		sum = 1
	}
	return sum * (1 + math.Mod(*count*math.Phi, 1)/4)
}

func storedImages() []*gfx.Image {
	random := rand.New(rand.NewPCG(2, 2))
	return []*gfx.Image{newNoiseImage(random, 9, 7), newNoiseImage(random, 70, 90), newNoiseImage(random, 24, 24)}
}

// Replays hold such checksums, so no flag rewrites these.
func TestPinnedChecksumsNeverChange(t *testing.T) {
	pinned, _ := os.ReadFile("testdata/checksums.txt")
	sums, images := strings.Fields(string(pinned)), storedImages()
	var c gfx.Canvas
	var checksum observe.Checksum
	checksum.Watch(&c)
	for seed := range uint64(80) {
		if drawFuzzFrame(&c, seed, images); fmt.Sprintf("%08x", checksum.Sum) != sums[seed] || c.List().Quads() > 0 {
			t.Errorf("frame %d gives %08x, want %s", seed, checksum.Sum, sums[seed])
		}
	}
}

// This is what the canvas records, what it reports, and how it is batched.
func TestStoredFramesKeepTheirInstancesAndBatches(t *testing.T) {
	images, text := storedImages(), ""
	for seed := range uint64(80) {
		drawing, traced := &gfx.Canvas{}, observe.Logged()
		drawFuzzFrame(drawing, seed, images)
		drawFuzzFrame(traced, seed, images)
		var log []byte
		for _, call := range append(traced.List().Calls, traced.List().Mistakes...) {
			if call.Name == "EndLayer" {
				call.Text = "" // it names the line that made the effect
			}
			log = fmt.Append(log, call.Name, call.Text, call.Args, call.Color, call.Quad, call.Mistake)
		}
		list := drawing.List()
		render(t, list)
		text += fmt.Sprintf("calls #%08x batches #%08x instances %f\n", crc32.ChecksumIEEE(log),
			crc32.ChecksumIEEE(fmt.Append(nil, renderer.Batches())), hashNumbers(reflect.ValueOf(*list), new(0.0)))
	}
	testkit.CheckText(t, "testdata/instances.txt", text, testkit.Tolerance{Plus: 0.01})
}

// A canvas that traces takes the slow path of every call, and copies its settings at every Save.
func TestFastPathsRecordWhatTheSlowPathsDo(t *testing.T) {
	images := storedImages()
	for seed := range uint64(400) {
		var lists [2]*gfx.List
		for index, c := range []*gfx.Canvas{{}, observe.Logged()} {
			drawFuzzFrame(c, seed, images)
			lists[index] = c.List()
		}
		hashInstances := func(l *gfx.List) float64 {
			return hashNumbers(reflect.ValueOf(l.Shapes), new(0.0)) + hashNumbers(reflect.ValueOf(l.Rects), new(0.0))
		}
		fast, slow := lists[0], lists[1]
		if !slices.Equal(fast.Runs, slow.Runs) || math.Abs(hashInstances(fast)-hashInstances(slow)) > 1e-3 {
			t.Errorf("seed %d gives the runs %s, and with tracing %s", seed, describeRuns(fast), describeRuns(slow))
		}
	}
}
