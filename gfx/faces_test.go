package gfx_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/internal/dev/testkit"
)

var fontFiles = map[string]float64{ // the fraction of each dot that is covered
	"../examples/27-starfall/assets/dots.ttf": 1, "../testdata/fonts/dots.otf": 0.6,
}

func TestLoadedFaceIsDrawnKernedAndFallsBackToSans(t *testing.T) {
	for path, fraction := range fontFiles {
		file, _ := os.ReadFile(path)
		face, err := gfx.NewFace(file)
		if again, _ := gfx.NewFace(file); err != nil || again != face {
			t.Fatal(path, err, face, again)
		}
		text := func(face gfx.Face, text string) (pixels []byte, width, area float64) {
			rendered := renderCanvas(t, 200, 100, func(c *gfx.Canvas) { c.Font(80, face); c.FillText(text, 5, 80); width = c.MeasureText(text) })
			return rendered.Pix, width, sumCoverage(rendered)
		}
		if _, width, area := text(face, "TL"); width != 80 || math.Abs(area-14*100*fraction) > 100*(1-fraction)+1 {
			t.Errorf("%s: TL is %v wide, with ink %v", path, width, area)
		}
		if pixels, width, _ := text(face, "LT"); width != 70 || pixels[4*(38*200+40)] == 0 {
			t.Errorf("%s: LT is %v wide, or T has not moved left", path, width)
		}
		got, _, _ := text(face, "é?")
		if want, _, _ := text(gfx.Sans, "é?"); !bytes.Equal(got, want) {
			t.Errorf("%s: what the font lacks is not in Sans", path)
		}
	}
}

func TestCorruptFontIsRejectedOrHarmless(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for path := range fontFiles {
		file, _ := os.ReadFile(path)
		for want, bad := range map[string][]byte{"not a TTF": nil, "corrupt": file[:len(file)/2], "WOFF": []byte("wOF2"), "32 MB": make([]byte, 33<<20)} {
			if _, err := gfx.NewFace(bad); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("want %q: %v", want, err)
			}
		}
		for range 100 {
			bad := slices.Clone(file)
			for range 6 {
				bad[random.IntN(len(bad))] = byte(random.Uint32())
			}
			face, _ := gfx.NewFace(bad)
			var c gfx.Canvas
			c.Begin(4000, 400, "")
			c.Font(200, face)
			if c.FillText("THE QUICK BROWN FOX LT 0123", 0, 300); len(c.List().Atlas.Pix) > 16<<20 {
				t.Fatalf("the atlas has %d bytes", len(c.List().Atlas.Pix))
			}
		}
	}
}

func systemFont(t *testing.T, path string) []byte {
	file, err := os.ReadFile("/usr/share/fonts/" + path)
	if err != nil {
		testkit.Lacking(t, "there is no font "+path)
	}
	return file
}

func renderText(t *testing.T, face gfx.Face, text string) (rendered *image.RGBA, width float64) {
	rendered = renderCanvas(t, 300, 80, func(c *gfx.Canvas) { c.Font(40, face); c.FillText(text, 20, 55); width = c.MeasureText(text) })
	return rendered, width
}

func loadFace(t *testing.T, path string, weight float64) gfx.Face {
	face, err := gfx.NewFaceWithWeight(systemFont(t, path), weight)
	if err != nil {
		t.Fatal(err)
	}
	return face
}

const (
	dejaVu   = "truetype/dejavu/DejaVuSans.ttf"
	variable = "truetype/inter-vf/Inter-roman.var.ttf"
)

func TestAccentSitsOnItsLetterAndControlCharactersAreInvisible(t *testing.T) {
	for _, face := range []gfx.Face{gfx.Sans, gfx.Mono, loadFace(t, dejaVu, 400)} {
		for typed, meant := range map[string]string{"cafe\u0301s": "cafés", "a\u200bb": "ab", "\u200bab\ufe0f": "ab", "a\tb": "a b"} {
			got, gotWidth := renderText(t, face, typed)
			if want, width := renderText(t, face, meant); !bytes.Equal(got.Pix, want.Pix) || gotWidth != width {
				t.Errorf("face %d: %+q is not drawn as %q", face, typed, meant)
			}
		}
	}
	// No one character is an N with this accent, so the font has to place it: above, and not beside.
	plain, plainWidth := renderText(t, loadFace(t, dejaVu, 400), "N")
	accented, width := renderText(t, loadFace(t, dejaVu, 400), "N\u0308")
	above := accented.SubImage(image.Rect(25, 10, 45, 24)).(*image.RGBA)
	if inAbove := sumRegionCoverage(above); width != plainWidth || inAbove < 10 || math.Abs(sumCoverage(accented)-sumCoverage(plain)-inAbove) > 1 {
		t.Errorf("the accent has %v of ink, of which %v is above the letter", sumCoverage(accented)-sumCoverage(plain), inAbove)
	}
}

func sumRegionCoverage(part *image.RGBA) (sum float64) {
	for n := range part.Rect.Dx() * part.Rect.Dy() {
		sum += float64(part.RGBAAt(part.Rect.Min.X+n%part.Rect.Dx(), part.Rect.Min.Y+n/part.Rect.Dx()).R) / 255
	}
	return sum
}

func TestArabicIsJoinedFromTheRightAndLatinHasNoLigatures(t *testing.T) {
	face := loadFace(t, dejaVu, 400)
	merged, _ := renderText(t, face, "fi \u0628\u0627\u0628")
	if forms, _ := renderText(t, face, "f\u200ci \ufe91\ufe8e\ufe8f"); !bytes.Equal(merged.Pix, forms.Pix) {
		t.Error("the letters do not take the forms of their places")
	}
	// The tall alef comes last in this word, so it is on the left.
	word, width := renderText(t, face, "\u0633\u0627")
	if middle := 20 + int(width/2); sumRegionCoverage(word.SubImage(image.Rect(0, 0, middle, 32)).(*image.RGBA)) < 10 {
		t.Error("the word runs from the left")
	}
}

func TestVariableFontIsKernedAtTheWeightAskedFor(t *testing.T) {
	usual, _ := gfx.NewFace(systemFont(t, variable))
	last := 0.0
	for _, weight := range []float64{100, 400, 700} {
		face := loadFace(t, variable, weight)
		rendered, width := renderText(t, face, "AVAV")
		_, one := renderText(t, face, "A")
		_, other := renderText(t, face, "V")
		if sumCoverage(rendered) < 1.3*last || width > 2*(one+other)-3 || (face == usual) != (weight == 400) {
			t.Errorf("weight %v has %v of ink, and is %v wide", weight, sumCoverage(rendered), width)
		}
		last = sumCoverage(rendered)
	}
	if _, err := gfx.NewFaceWithWeight(systemFont(t, variable), 0); err == nil {
		t.Error("a weight of 0 is taken")
	}
}

// Release 1.2.0 gave these widths, and kit replays depend on them.
func TestLatinTextInAStaticFontKeepsItsReleasedWidth(t *testing.T) {
	var c gfx.Canvas
	c.Font(40, loadFace(t, dejaVu, 400))
	for text, want := range map[string]float64{"Score 1234567890": 379.23828125, "AVATAR To Ya": 261.328125, "The quick brown fox, office waffle (12:30) -> 1/2!": 986.640625} {
		if got := c.MeasureText(text); got != want {
			t.Errorf("%q is %v wide, want %v", text, got, want)
		}
	}
}

// DejaVu Sans has an ascent of 1556 and a descent of 492, which Chromium scales to fill the em.
func TestBaselinesOfALoadedFontComeFromTheFont(t *testing.T) {
	const top = 100 * 1556.0 / 2048
	face := loadFace(t, dejaVu, 400)
	at := func(baseline gfx.Baseline, y float64) []byte {
		return renderCanvas(t, 100, 240, func(c *gfx.Canvas) { c.Font(100, face); c.TextBaseline(baseline); c.FillText("H", 0, y) }).Pix
	}
	for baseline, y := range map[gfx.Baseline]float64{gfx.Top: 120 - top, gfx.Middle: 170 - top, gfx.Bottom: 220 - top} {
		if !bytes.Equal(at(baseline, y), at(gfx.Alphabetic, 120)) {
			t.Errorf("baseline %d is elsewhere", baseline)
		}
	}
}

func TestCollectionGivesItsFirstFont(t *testing.T) {
	font, _ := os.ReadFile("../testdata/fonts/dots.otf")
	file := append([]byte("ttcf\x00\x01\x00\x00\x00\x00\x00\x01\x00\x00\x00\x10"), font...)
	for table := range int(font[5]) { // each table is now 16 bytes further on
		offset := file[16+12+16*table+8:]
		binary.BigEndian.PutUint32(offset, binary.BigEndian.Uint32(offset)+16)
	}
	face, err := gfx.NewFace(file)
	if _, width := renderText(t, face, "TL"); err != nil || width != 40 {
		t.Error(err, width)
	}
}

func TestSteadyTextDoesNotAllocateInAnyFont(t *testing.T) {
	var c gfx.Canvas
	for _, face := range []gfx.Face{gfx.Sans, loadFace(t, dejaVu, 400), loadFace(t, variable, 700)} {
		draw := func() {
			c.Begin(400, 100, "")
			c.Font(20, face)
			c.FillText("AVATAR e\u0301 \u03bb \u0633\u0627 \u4e2d", 0, 50)
			c.FillNumbers("%d", 0, 20, 12)
		}
		draw()
		if lines := testkit.Allocations(draw); lines != nil {
			t.Errorf("face %d: %v", face, lines)
		}
	}
}

func TestAFaceThatWasNeverLoadedDoesNoHarm(t *testing.T) {
	var c gfx.Canvas
	c.Begin(9, 9, "")
	for _, face := range []int{100, 255} {
		if c.Font(10, gfx.Face(face)); !(c.MeasureText("a") > 0) {
			t.Fatal("face", face, "has no width")
		}
	}
}
