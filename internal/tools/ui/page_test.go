package ui

import (
	"image"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/gfx/observe"
)

func TestAnyValueFitsBetweenItsArrowsAndEachPartOfARowCanBePointedAt(t *testing.T) {
	for _, layout := range []Layout{Card, Side, Compact} {
		for _, length := range []int{1, 12, 40} {
			s := SpaceOf(image.Pt(1280, 720))
			p := Page{Layout: layout, Items: []Item{{}, {Value: strings.Repeat("W", length), Turns: true}}}
			c := *observe.Logged()
			c.Begin(1280, 720, "")
			p.Draw(&c, s, image.Rectangle{}, 1)
			b := p.box(s)
			from, to := p.Items[1].arrows(b)
			shapes := c.List().Shapes
			first, last := shapes[len(shapes)-length], shapes[len(shapes)-1]
			if float64(first.Center[0]) < from || float64(last.Center[0]) > to || first.U[0] < 1 {
				t.Errorf("layout %d: %d letters go from %v to %v, and the arrows are at %v and %v", layout, length, first.Center, last.Center, from, to)
			}
			y := b.top + 1.5*b.pitch
			for _, at := range [][4]float64{{from, y, 1, -1}, {to, y, 1, 1}, {from, y - b.pitch, 0, 0}, {b.right + 1, y, -1, 0}, {to, b.bottom + 1, -1, 0}} {
				if item, turn := p.At(s, at[0], at[1]); item != int(at[2]) || item == 1 && turn != int(at[3]) {
					t.Errorf("layout %d: %v is item %d, turn %d", layout, at, item, turn)
				}
			}
		}
	}
}
