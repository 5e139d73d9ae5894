package gfx_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/gfx"
)

// describeRuns gives each run a letter for what it holds, and its count.
func describeRuns(list *gfx.List) string {
	var runs []string
	for _, run := range list.Runs {
		runs = append(runs, fmt.Sprintf("%c%d", " RSTL"[run.Holds], run.Count))
	}
	return strings.Join(runs, " ")
}

func TestRunEndsOnlyWhereItMustOrWhereAVariantPays(t *testing.T) {
	small := gfx.NewImage(image.NewGray(image.Rect(0, 0, 8, 8)))
	var large []*gfx.Image
	for range 9 {
		large = append(large, gfx.NewImage(image.NewGray(image.Rect(0, 0, 513, 8))))
	}
	var c gfx.Canvas
	repeat := func(count int, calls ...func()) {
		for range count {
			for _, call := range calls {
				call()
			}
		}
	}
	rect, disc, text := func() { c.FillRect(1, 1, 4, 4) }, func() { c.FillCircle(9, 9, 2) }, func() { c.FillText("a", 9, 9) }
	polygon, triangle := func() { c.FillPolygon(0, 0, 9, 0, 0, 9) }, func() { c.DrawTriangles(nil, []gfx.Vertex{{}, {X: 9}, {Y: 9}}) }
	sprite := func(img *gfx.Image, size float64) { c.DrawImagePart(img, 0, 0, 8, 8, 0, 0, size, size) }
	for _, test := range []struct {
		name, want string
		draw       func()
	}{
		{"every change of state", "S600", func() {
			repeat(100, disc, rect, text, polygon, func() {
				c.Save()
				c.Rotate(0.1)
				c.ClipRect(0, 0, 50, 50)
				c.Lighter(true)
				sprite(small, 8)
				c.LinearGradient(0, 0, 9, 9)
				c.ColorStop(0, "red")
				rect()
				c.Restore()
			})
		}},
		{"rectangles and text", "R1 S1 R1 S197", func() { repeat(100, rect, text) }},
		{"a long streak of rectangles", "S1 S204 R796", func() { disc(); repeat(1000, rect) }},
		{"a large rectangle", "S1 R1 S1", func() { disc(); c.FillRect(0, 0, 130, 130); disc() }},
		{"a smaller one", "S3", func() { disc(); c.FillRect(0, 0, 120, 120); disc() }},
		{"a long streak of discs", "S2 S1000 S2", func() { text(); polygon(); repeat(1000, disc); text(); polygon() }},
		{"a costlier kind after many", "S1000 S1", func() { repeat(500, disc, text); polygon() }},
		{"a kind that costs no more", "S1001", func() { repeat(500, disc, text); c.StrokeCircle(9, 9, 5) }},
		{"nine textures", "S16 S1", func() {
			for n := range 17 {
				sprite(large[max(n%8, n-8)], 8)
			}
		}},
		{"a large sprite in a second slot", "S1 S1", func() { sprite(small, 8); sprite(large[0], 200) }},
		{"additive rectangles", "R2 R1", func() { rect(); rect(); c.Lighter(true); rect() }},
		{"triangles", "T2 T1 T1", func() { repeat(2, triangle); c.ClipRect(0, 0, 5, 5); triangle(); c.Lighter(true); triangle() }},
		{"a layer", "S1 S1 L1 S1", func() { disc(); c.BeginLayer(); disc(); c.EndLayer(nil); disc() }},
		{"an early List", "S2", func() { disc(); c.List(); disc() }},
		{"an empty clip", "", func() { c.ClipRect(5, 5, 0, 0); c.FillCircle(0, 0, 50); rect(); polygon(); triangle() }},
	} {
		c.Begin(400, 400, "")
		if test.draw(); describeRuns(c.List()) != test.want {
			t.Errorf("%s: got %s, want %s", test.name, describeRuns(c.List()), test.want)
		}
		for _, run := range c.List().Runs {
			if run.Holds == gfx.Shapes && int(c.List().Shapes[run.First].Slot) != 0 {
				t.Errorf("%s: a run begins with another slot than 0", test.name)
			}
		}
	}

	c.Begin(400, 400, "")
	repeat(1000, func() { c.FillCircle(99, 99, 99) }, func() { sprite(small, 200) })
	if runCount := len(c.List().Runs); runCount < 2 || runCount > 8 {
		t.Errorf("large shapes in turn take %d runs", runCount)
	}
	c.KeepRects(true)
	c.Begin(400, 400, "")
	if repeat(2, disc, rect); describeRuns(c.List()) != "S1 R1 S1 R1" {
		t.Errorf("with KeepRects: %s", describeRuns(c.List()))
	}
}

func TestVariantIsTheFirstThatHasTheFeatures(t *testing.T) {
	for holds := gfx.Rects; holds <= gfx.LayerRect; holds++ {
		for index, features := range holds.Variants() {
			if got := holds.SelectVariant(features); got != index {
				t.Errorf("variant %d of content %d is hidden by variant %d", index, holds, got)
			}
		}
	}
}
