package ui

import (
	"math"

	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
)

// A Medal is shown by its colour and by a count of stars.
type Medal uint8

// The medals. NoMedals is for where there are none to be won.
const (
	NoMedals Medal = iota
	Unwon
	Bronze
	Silver
	Gold
)

func (m Medal) String() string { return [...]string{"", "No medal yet", "Bronze", "Silver", "Gold"}[m] }

func (m Medal) color() string {
	return [...]string{"", palette.Faint, "#d08c5b", "#c9d1e0", palette.Gold}[m]
}

// drawSmall paints three stars that end at x.
func (m Medal) drawSmall(c *gfx.Canvas, x, y float64) {
	for needed := Bronze; m != NoMedals && needed <= Gold; needed++ {
		c.FillStyle(palette.Faint)
		radius := 3.0
		if m >= needed {
			c.FillStyle(m.color())
			radius = 5.5
		}
		star(c, x-12*float64(Gold-needed), y, radius)
	}
}

// drawLarge paints a medal on its ribbon. While it is being presented, shown is the
// seconds since that began: the medal swings down, and rays turn behind it.
func (m Medal) drawLarge(c *gfx.Canvas, x, y, shown float64) {
	c.Save()
	defer c.Restore()
	c.Translate(x, y)
	if shown > 0 && shown < PresentFor {
		m.drawRays(c, shown)
		grown := 1 - math.Exp(-5*shown)*math.Cos(11*shown)
		c.Scale(grown, grown)
	}
	if m >= Bronze {
		c.FillStyle(palette.Teal)
		c.FillPolygon(-14, 10, -2, 18, -9, 31, -13, 25, -21, 25)
		c.FillPolygon(14, 10, 2, 18, 9, 31, 13, 25, 21, 25)
		c.FillStyle(palette.Panel)
		c.FillCircle(0, 0, 23)
		c.FillStyle(m.color())
		c.FillCircle(0, 0, 20)
	}
	c.StrokeStyle(m.color())
	c.LineWidth(2)
	c.StrokeCircle(0, 0, 23)
	c.FillStyle(palette.Panel)
	stars := float64(m - Unwon)
	for n := 0.0; n < stars; n++ {
		sin, cos := math.Sincos(2*math.Pi*n/stars + math.Pi/2*(3-stars))
		apart := min(stars-1, 1) * 9
		star(c, apart*sin, -apart*cos, 14-4*min(stars-1, 1.5))
	}
}

// PresentFor is how many seconds the presentation of a medal takes.
const PresentFor = 2.5

func (m Medal) drawRays(c *gfx.Canvas, shown float64) {
	const rays = 12
	c.FillStyle(m.color())
	c.GlobalAlpha(0.6 * math.Sin(math.Pi*shown/PresentFor))
	for n := range rays {
		from := shown/2 + 2*math.Pi*float64(n)/rays
		c.FillWedge(0, 0, 34, from, from+math.Pi/rays)
	}
	c.GlobalAlpha(1)
}

func star(c *gfx.Canvas, x, y, radius float64) {
	var xy [20]float64
	for n := range 10 {
		sin, cos := math.Sincos(float64(n) * math.Pi / 5)
		reach := radius * (1 - 0.55*float64(n%2))
		xy[2*n], xy[2*n+1] = x+reach*sin, y-reach*cos
	}
	c.FillPolygon(xy[:]...)
}
