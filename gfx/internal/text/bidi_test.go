package text

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/internal/dev/testkit"
)

// Capitals stand for Hebrew letters. The wanted orders are those of UAX #9, from left to right.
func TestMixedDirectionsAreInTheirOrder(t *testing.T) {
	file, err := os.ReadFile("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
	if err != nil {
		testkit.Lacking(t, "there is no DejaVu Sans")
	}
	face, _ := Load(file, 400)
	var layout Layout
	hebrew := strings.NewReplacer("A", "א", "B", "ב", "C", "ג", "D", "ד").Replace
	glyphs := func(text string) (all []Glyph) {
		letters, _ := layout.Shape(face, hebrew(text))
		for _, l := range letters {
			all = append(all, Glyph{Face: l.Face, Index: l.Index})
		}
		return all
	}
	for text, seen := range map[string]string{
		"AB 170": "170 BA", "AB, CD": "DC ,BA", "AB 1,250% xy": "1,250% BA xy", "xy AB 12 CD 3.5, z": "xy 3.5 DC 12 BA, z",
		"AB (CD)": "(DC) BA", "xy (AB) CD": "xy (BA) DC", "AB (CD x)": "BA (DC x)", "xy 12 AB!": "xy 12 BA!", "AB 12xy": "12 BAxy",
		"x ١٢ AB": "x BA ١٢", "AB 字1 CD": "BA 字1 DC", "AB ★\u2e2e CD": "DC \u2e2e★ BA", "AB 1₿2": "1₿2 BA",
		"xy (AB) 3 - 5": "xy (BA) 5 - 3", "\u2067AB xy CD\u2069": "DC xy BA", "x \u2068AB\u2069 30 y": "x BA 30 y",
		"\u202bAB \u202axy CD\u202c!\u202c": "!xy DC BA",
	} {
		var want []Glyph
		for _, r := range seen {
			want = append(want, glyphs(string(r))...)
		}
		if got := glyphs(text); !slices.Equal(got, want) {
			t.Errorf("%q is not seen as %q", text, seen)
		}
	}
}
