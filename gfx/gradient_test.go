package gfx_test

import (
	"cmp"
	"fmt"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"github.com/fillrect/fillrect/gfx"
)

type stop struct{ offset, level float64 }

// interpolateStops is the browser's rule, for stops in the order in which they were added.
func interpolateStops(stops []stop, t float64) float64 {
	stops = slices.SortedStableFunc(slices.Values(stops), func(a, b stop) int { return cmp.Compare(a.offset, b.offset) })
	next := slices.IndexFunc(stops, func(s stop) bool { return s.offset > t })
	switch next {
	case -1:
		return stops[len(stops)-1].level
	case 0:
		return stops[0].level
	}
	from, to := stops[next-1], stops[next]
	return from.level + (to.level-from.level)*(t-from.offset)/(to.offset-from.offset)
}

func TestEachFillHasTheStopsAndTheTransformOfItsCall(t *testing.T) {
	const width, rowCount = 64, 20
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 1))
		var stops []stop
		var stopCounts, shifts [rowCount]int
		got := renderCanvas(t, width, rowCount, func(c *gfx.Canvas) {
			if seed%2 == 0 {
				c.LinearGradient(0, 0, width, 0)
			} else { // so far from the centre, a circle is a vertical line
				c.RadialGradient(-900, 10, 900, -900, 10, 900+width)
			}
			for row := range rowCount {
				if row == 0 || random.IntN(8) < int(seed%9) {
					added := stop{float64(random.IntN(5)) / 4, float64(random.IntN(100))}
					stops = append(stops, added)
					c.Save()
					c.ColorStop(added.offset, fmt.Sprintf("rgb(%v, 0, 0)", added.level))
					c.Restore()
				}
				stopCounts[row], shifts[row] = min(len(stops), 16), random.IntN(9)
				c.Save()
				c.Translate(float64(shifts[row]), 0)
				c.FillRect(-9, float64(row), 99, 1)
				c.LinearGradient(0, 0, 1, 1)
				c.ColorStop(0, "lime")
				c.Restore()
			}
		})
		for index := range width * rowCount {
			x, row := index%width, index/width
			want := interpolateStops(stops[:stopCounts[row]], (float64(x-shifts[row])+0.5)/width)
			expectColor(t, got, x, row, color.RGBA{R: uint8(want + 0.5)})
		}
		if t.Failed() {
			t.Fatalf("seed %d has the stops %v", seed, stops)
		}
	}
}

func TestOnlyARadialGradientOrAThirdStopNeedsTheComplexVariant(t *testing.T) {
	for _, test := range []struct {
		isRadial  bool
		stopCount int
		want      gfx.Features
	}{{false, 1, 0}, {false, 2, 0}, {false, 3, gfx.HasComplexGradient}, {true, 2, gfx.HasComplexGradient}} {
		var c gfx.Canvas
		c.Begin(9, 9, "")
		if c.LinearGradient(0, 0, 0, 9); test.isRadial {
			c.RadialGradient(0, 0, 0, 0, 0, 9)
		}
		for index := range test.stopCount {
			c.ColorStop(float64(index)/2, "red")
		}
		c.FillRect(0, 0, 9, 9)
		if got := c.List().Runs[0].Features; got != gfx.Box.Feature()|gfx.HasGradient|test.want {
			t.Errorf("%+v has the features %b", test, got)
		}
	}
}

func TestColorsThatReuseOneBufferStayDistinct(t *testing.T) {
	var buffer []byte
	got := renderCanvas(t, 200, 2, func(c *gfx.Canvas) {
		for x := range 200 {
			buffer = fmt.Appendf(buffer[:0], "#%02x0000", x)
			c.FillStyle(unsafe.String(&buffer[0], len(buffer)))
			c.FillRect(float64(x), 0, 1, 1)
			buffer = fmt.Appendf(buffer[:0], "#00%02x00", x)
			c.LinearGradient(0, 0, 1, 0)
			c.ColorStop(0, unsafe.String(&buffer[0], len(buffer)))
			c.FillRect(float64(x), 1, 1, 1)
		}
	})
	for x := range 200 {
		expectColor(t, got, x, 0, color.RGBA{R: uint8(x)})
		expectColor(t, got, x, 1, color.RGBA{G: uint8(x)})
	}
}
