package gfx_test

import (
	"image"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
)

func TestWrapBreaksWhereAReaderWould(t *testing.T) {
	for text, want := range map[string]string{
		"one two three four": "one two|three four", "a\r\n\r\nb\n": "a||b|", "": "", "well-known-words": "well-|known-|words",
		"abcdefghijklmnopqrstuvw x": "abcdefghij|klmnopqrst|uvw x", "abcdefghij   k": "abcdefghij|k", "  in": "  in",
		"abcde 1\u202f250\u00a0000": "abcde|1\u202f250\u00a0000", "abc Donau\u00addampf": "abc Donau-|dampf",
		"abc Donaus\u00addampf": "abc|Donaus-|dampf", "abcdefghij\u00adklm": "abcdefghi|j\u00adklm", "ab\u00adcdefghij\u00adk": "ab-|cdefghij\u00adk",
		"一二三四五六七八九十。百": "一二三四五六七八九|十。百", "abcdefghie\u0301e\u0301": "abcdefghie\u0301|e\u0301",
	} {
		if got := strings.Join(gfx.Mono.Wrap(text, 10, 61), "|"); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestWrapAllocatesInProportionToATextWithNoBreakOpportunity(t *testing.T) {
	for _, face := range []gfx.Face{gfx.Sans, loadFace(t, dejaVu, 400)} {
		random, text := rand.New(rand.NewPCG(1, 1)), make([]byte, 10_000)
		for i := range text {
			text[i] = byte('a' + random.IntN(26))
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		face.Wrap(string(text), 16, 300)
		runtime.ReadMemStats(&after)
		if perCharacter := (after.TotalAlloc - before.TotalAlloc) / 10_000; perCharacter > map[bool]uint64{true: 200, false: 2500}[face == gfx.Sans] {
			t.Errorf("face %d allocates %d bytes for a character", face, perCharacter)
		}
	}
}

func TestWrappedLinesFitAndLoseNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, face := range []gfx.Face{gfx.Sans, gfx.Pixel, loadFace(t, dejaVu, 400)} {
		for n := range 100 {
			text, width := "", []float64{random.Float64() * 300, 0, math.NaN(), math.Inf(1)}[max(n%20-16, 0)]
			for range random.IntN(200) {
				text += string([]rune("AVTo ee  ,-\n字é")[random.IntN(14)])
			}
			lines, bare := face.Wrap(text, 16, width), strings.NewReplacer(" ", "", "\n", "")
			if bare.Replace(strings.Join(lines, "")) != bare.Replace(text) || width > 1e9 && len(lines) != 1+strings.Count(text, "\n") {
				t.Fatalf("%q gives %q", text, lines)
			}
			var c gfx.Canvas
			c.Font(16, face)
			for _, line := range lines {
				if got := face.Measure(line, 16); got != c.MeasureText(line) || got > width && len([]rune(line)) > 1 {
					t.Fatalf("%q is %v wide, in %v", line, got, width)
				}
			}
		}
	}
}

func TestSpacesAndHyphensThatAFontLacksAreNoBoxes(t *testing.T) {
	for _, face := range []gfx.Face{gfx.Sans, gfx.Bold, gfx.Pixel, loadFace(t, dejaVu, 400)} {
		bare, _ := renderText(t, face, "II")
		for _, space := range "\u00a0\u00ad\u2000\u2001\u2004\u2007\u2008\u2009\u200a\u2028\u202f\u205f\u3000" {
			if rendered, _ := renderText(t, face, "I"+string(space)+"I"); math.Abs(sumCoverage(rendered)-sumCoverage(bare)) > 3 {
				t.Errorf("face %d draws %U", face, space)
			}
		}
	}
	for text, want := range map[string]float64{
		"\u2003": 1, "\u2009": 0.2, "\u00ad": 0, "\u202f": gfx.Sans.Measure(" ", 0.5), "\u2007": gfx.Sans.Measure("0", 1),
		"\u2008": gfx.Sans.Measure(".", 1), "\u2010": gfx.Sans.Measure("-", 1), "\u2011": gfx.Sans.Measure("-", 1),
	} {
		if got := gfx.Sans.Measure(text, 1); got != want {
			t.Errorf("%+q is %v wide, want %v", text, got, want)
		}
	}
}

func TestPixelArtHasCrispTextAndOutlines(t *testing.T) {
	for n := range 12 {
		size, shift := float64(5+2*n), float64(n)*0.37
		spec := games.Spec{Width: 200, Height: 90, PixelArt: true, Background: "black", New: func(games.Random) games.Game {
			return drawing(func(c *gfx.Canvas) {
				c.FillStyle("white")
				c.StrokeStyle("white")
				c.Font(size, gfx.Pixel)
				c.TextAlign(gfx.Center)
				c.TextBaseline(gfx.Baseline(n % 4))
				c.FillText("Zoë\u202f49% ç字", 100+shift, 30+shift)
				c.LineWidth(0.3 + float64(n)/4)
				c.StrokeRect(10+shift, 70+shift, 20, 10)
			})
		}}
		var c gfx.Canvas
		games.NewStepper(spec, 1).Draw(&c, image.Pt(200, 90), spec.Fit(image.Rect(0, 0, 200, 90)), games.Frame{})
		rendered := render(t, c.List())
		if slices.ContainsFunc(rendered.Pix, func(level uint8) bool { return level != 0 && level != 255 }) {
			t.Errorf("size %v is blurred", size)
		}
		outline, width := sumCoverage(&image.RGBA{Pix: rendered.Pix[rendered.PixOffset(0, 66):]}), max(math.Round(0.3+float64(n)/4), 1)
		if full := sumCoverage(rendered); outline != 60*width || full < outline+50 {
			t.Errorf("a line of %v has %v pixels, of %v", width, outline, full)
		}
	}
}

// Version 0.3.5 of go-text skips the lookups of these.
func TestVariableFontKernsItsUsualPairs(t *testing.T) {
	face := loadFace(t, variable, 400)
	for _, pair := range []string{"To", "VA", "AV", "Te"} {
		if face.Measure(pair, 100) > face.Measure(pair[:1], 100)+face.Measure(pair[1:], 100)-3 {
			t.Errorf("%s is not kerned", pair)
		}
	}
}
