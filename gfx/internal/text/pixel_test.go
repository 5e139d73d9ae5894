package text

import "testing"

func TestPixelAccentIsCentredOverItsLetter(t *testing.T) {
	for accented, plain := range map[rune]rune{'ö': 'o', 'Â': 'A', 'ü': 'u'} {
		with, letter := patterns()[accented], patterns()[plain]
		if len(with.pixels) <= len(letter.pixels) {
			t.Fatalf("%c has no accent", accented)
		}
		middle := func(from, to int) (x float64) {
			for _, p := range with.pixels[from:to] {
				x += float64(p.X) / float64(to-from)
			}
			return x
		}
		off := middle(len(letter.pixels), len(with.pixels)) - middle(0, len(letter.pixels))
		if off < -0.6 || off > 0.6 || with.pixels[len(with.pixels)-1].Y >= letter.pixels[0].Y {
			t.Errorf("%c has its accent %.1f aside: %v", accented, off, with.pixels)
		}
	}
}
