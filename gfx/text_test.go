package gfx_test

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/observe"
)

func TestMissingGlyphIsAVisibleBox(t *testing.T) {
	for face := gfx.Sans; face <= gfx.MonoBold; face++ {
		for _, text := range []string{"漢", "🙂", "\U0010FFFF"} {
			rendered := renderCanvas(t, 40, 40, func(c *gfx.Canvas) { c.Font(20, face); c.FillText(text, 5, 30) })
			if sumCoverage(rendered) < 15 {
				t.Errorf("face %d: %q has ink %v", face, text, sumCoverage(rendered))
			}
		}
	}
}

func TestAnyBytesAreSafeAsText(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	var c gfx.Canvas
	for range 500 {
		text := []byte(string(rune(random.IntN(0x3000))))
		for range 12 {
			text = append(text, byte(random.IntN(256)))
		}
		c.Begin(400, 40, "")
		c.FillText(string(text), 5, 30)
		if width := c.MeasureText(string(text)); width <= 0 || width > 200 || len(c.List().Shapes) == 0 {
			t.Fatalf("%q is %v wide and has %d quads", text, width, len(c.List().Shapes))
		}
	}
}

func TestAlignmentUsesTheMeasuredWidth(t *testing.T) {
	draw := func(align gfx.Align, fraction float64) []byte {
		return renderCanvas(t, 200, 40, func(c *gfx.Canvas) {
			c.Font(18, gfx.Bold)
			c.TextAlign(align)
			c.FillText("Pong 42", 20+fraction*c.MeasureText("Pong 42"), 30)
		}).Pix
	}
	if left := draw(gfx.Left, 0); !bytes.Equal(left, draw(gfx.Center, 0.5)) || !bytes.Equal(left, draw(gfx.Right, 1)) {
		t.Error("the three alignments do not put the text in the same position")
	}
}

func TestScaledTextIsRasterisedAtItsRealSize(t *testing.T) {
	for _, scale := range []float64{1.5, 3} {
		scaled := renderCanvas(t, 200, 40, func(c *gfx.Canvas) { c.Scale(scale, scale); c.FillText("Crisp 10", 2, 10) })
		direct := renderCanvas(t, 200, 40, func(c *gfx.Canvas) { c.Font(10*scale, gfx.Sans); c.FillText("Crisp 10", 2*scale, 10*scale) })
		if !bytes.Equal(scaled.Pix, direct.Pix) || sumCoverage(direct) < 50 {
			t.Errorf("10 px text at scale %v differs from %v px text", scale, 10*scale)
		}
	}
}

func TestFillNumbersIsFillTextWithDigits(t *testing.T) {
	c := *observe.Logged()
	c.Begin(1, 1, "")
	c.FillNumbers("%d to %d, 5% %d", 0, 0, -12, 7)
	if got := c.List().Calls[0].Text; got != "-12 to 7, 5% %d" {
		t.Errorf("drew %q", got)
	}
}

func TestAtlasStaysBoundedThroughADragResize(t *testing.T) {
	var c gfx.Canvas
	draw := func(c *gfx.Canvas, scale float64) *gfx.List {
		c.Begin(800, 200, "black")
		c.Scale(scale, scale)
		c.FillStyle("white")
		c.FillText("The quick brown fox 0123456789", 2, 20)
		return c.List()
	}
	for frame := range 1500 {
		scale := 3 + 2*math.Sin(float64(frame)/50)
		list := draw(&c, scale)
		if len(list.Atlas.Pix) > 2<<20 {
			t.Fatalf("frame %d: the atlas is %d bytes", frame, len(list.Atlas.Pix))
		}
		if frame%97 == 0 && !bytes.Equal(render(t, list).Pix, render(t, draw(&gfx.Canvas{}, scale)).Pix) {
			t.Fatalf("frame %d differs from the same text on a new canvas", frame)
		}
	}
}

func TestAtlasGivesBackTheMemoryOfHugeTextThatHasGone(t *testing.T) {
	var c gfx.Canvas
	held := func(sizes ...float64) int {
		c.Begin(800, 800, "black")
		for _, size := range sizes {
			c.Font(size, gfx.Bold)
			c.FillText("WMQ", 0, 600)
		}
		return cap(c.List().Atlas.Pix)
	}
	held(10)
	if huge, after := held(500, 520, 540, 560, 580, 600), held(10); huge < 2<<20 || after > 64<<10 {
		t.Errorf("it holds %d bytes for the huge text, and %d after it", huge, after)
	}
}

func TestFrameThatFillsTheAtlasKeepsItsEarlierText(t *testing.T) {
	draw := func(flood bool) []byte {
		return renderCanvas(t, 100, 40, func(c *gfx.Canvas) {
			c.FillText("first", 5, 20)
			c.GlobalAlpha(0)
			for size := 400.0; flood && size < 640; size++ {
				c.Font(size, gfx.Bold)
				c.FillText("W", 0, 30)
			}
			if rows := c.List().Atlas.Rect.Dy(); rows > 16384 || flood && rows < 15000 {
				t.Errorf("the atlas has %d rows", rows)
			}
		}).Pix
	}
	if !bytes.Equal(draw(true), draw(false)) {
		t.Error("filling the atlas changed text that was already drawn")
	}
}

func TestFillNumbersFormatsAsFmtDoes(t *testing.T) {
	c := *observe.Logged()
	for _, format := range []string{"%05d", "%5d|", "%-5d|", "%+d", "%+06d", "%-05d|", "%02d%%", "é%1dé", "%012d"} {
		for _, n := range []int{0, 7, -42, 1234567, math.MinInt} {
			c.Begin(99, 99, "")
			c.FillNumbers(format, 0, 0, n)
			if got := c.List().Calls[0].Text; got != fmt.Sprintf(format, n) || len(c.List().Mistakes) > 0 {
				t.Errorf("%q of %d gives %q", format, n, got)
			}
		}
	}
}

func TestGlyphsThatArriveFrameByFrameAreAllOnTheGPU(t *testing.T) {
	var growing gfx.Canvas
	draw := func(c *gfx.Canvas, frame int) *gfx.List {
		c.Begin(300, 120, "white")
		c.Font(20, gfx.Sans)
		c.FillText("always", 0, 20)
		c.Font(float64(30+frame), gfx.Bold)
		c.FillText("Wig"+fmt.Sprint(frame), 0, 100)
		return c.List()
	}
	var frames []*image.RGBA
	for frame := range 90 {
		frames = append(frames, render(t, draw(&growing, frame)))
	}
	for frame, got := range frames {
		if _, worst, _, _ := compare(got, render(t, draw(&gfx.Canvas{}, frame))); worst > 1 {
			t.Fatalf("frame %d differs by %v", frame, worst)
		}
	}
}
