package export

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"

	"github.com/soniakeys/quant/median"
)

// A frame of a GIF has at most 256 colours, and one of them is transparent.
const (
	transparent = 0
	maxColors   = 255

	maxRestored = 150 // at most this many are kept for pixels that go back to the backdrop
	maxFlat     = 48  // at most this many are kept exact because they fill large areas
	flatShare   = 200 // a large area is one pixel in this many
	maxRare     = 40  // this many are kept for small things whose colour is unlike any other

	maxSamples = 1 << 16 // the quantiser looks at no more pixels than this
)

// A change is a pixel that a frame must paint.
type change struct {
	at       image.Point
	color    color.RGBA
	restored bool // the pixel goes back to how the backdrop was shown
}

// paletteFor chooses colours for some pixels, and returns the index for each colour
// that they have. If there is room for all of them, every one is exact.
func paletteFor(changes []change) (color.Palette, map[color.RGBA]uint8) {
	counts, restored := map[color.RGBA]int{}, map[color.RGBA]bool{}
	for _, c := range changes {
		counts[c.color]++
		if c.restored {
			restored[c.color] = true
		}
	}
	commonest := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	chosen := commonest
	if len(commonest) > maxColors {
		chosen = nil
		for n, c := range commonest {
			flat := n < maxFlat && counts[c] > len(changes)/flatShare
			if flat || restored[c] && len(restored) <= maxRestored {
				chosen = append(chosen, c)
			}
		}
		chosen = append(chosen, quantise(changes, chosen, maxColors-maxRare-len(chosen))...)
	}
	return match(commonest, chosen)
}

// quantise finds so many colours, by median cut, for the pixels that have none yet.
func quantise(changes []change, exact []color.RGBA, count int) (found []color.RGBA) {
	var samples []uint8
	for i := 0; i < len(changes); i += len(changes)/maxSamples + 1 {
		if c := changes[i].color; !slices.Contains(exact, c) {
			samples = append(samples, c.R, c.G, c.B, 255)
		}
	}
	if len(samples) == 0 {
		return nil
	}
	row := &image.RGBA{Pix: samples, Stride: len(samples), Rect: image.Rect(0, 0, len(samples)/4, 1)}
	for _, c := range median.Quantizer(count).Paletted(row).Palette {
		found = append(found, color.RGBAModel.Convert(c).(color.RGBA))
	}
	return found
}

// match gives each colour the nearest of those chosen. While the palette has room,
// the colour that is matched worst is added to it.
func match(colors, chosen []color.RGBA) (color.Palette, map[color.RGBA]uint8) {
	palette := color.Palette{transparent: color.Transparent}
	nearest, errors := make([]uint8, len(colors)), slices.Repeat([]int{1 << 30}, len(colors))
	add := func(entry color.RGBA) {
		for i, c := range colors {
			r, g, b := int(c.R)-int(entry.R), int(c.G)-int(entry.G), int(c.B)-int(entry.B)
			if distance := r*r + g*g + b*b; distance < errors[i] {
				nearest[i], errors[i] = uint8(len(palette)), distance
			}
		}
		palette = append(palette, entry)
	}
	for _, entry := range chosen {
		add(entry)
	}
	for len(palette) <= maxColors && len(colors) > 0 && slices.Max(errors) > 0 {
		add(colors[slices.Index(errors, slices.Max(errors))])
	}
	indices := make(map[color.RGBA]uint8, len(colors))
	for i, c := range colors {
		indices[c] = nearest[i]
	}
	return palette, indices
}
