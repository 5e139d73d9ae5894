package ui

import (
	"time"

	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
)

// A Calendar is some whole weeks, from a Monday. Each day is a square with its date, and a bar
// for the fraction of its two games that were played.
type Calendar struct {
	Days  []float64 // each is from 0 to 1, or below 0 for a day that is still to come
	Today int
	First time.Time
}

func (cal *Calendar) draw(c *gfx.Canvas, left, top float64) {
	const week, size, pitch, barHeight = "MTWTFSS", 21, 24, 5
	if len(cal.Days) == 0 {
		return
	}
	Pen(c, palette.Dim, 11, gfx.Sans, gfx.Center)
	for n := range week {
		c.FillText(week[n:n+1], left+float64(n)*pitch+size/2.0, top)
	}
	for n, fraction := range cal.Days {
		x, y := left+float64(n%len(week))*pitch, top+6+float64(n/len(week))*pitch
		if n == cal.Today {
			Fill(c, palette.Gold, x-1.5, y-1.5, size+3, size+3)
		}
		if fraction >= 0 {
			Fill(c, palette.Raised, x, y, size, size)
			Fill(c, palette.Teal, x, y+size-barHeight, size*fraction, barHeight)
			Pen(c, palette.Text, 10, gfx.Sans, gfx.Center)
			c.FillNumbers("%d", x+size/2.0, y+12, cal.First.AddDate(0, 0, n).Day())
		}
	}
	y := top + 16 + float64(len(cal.Days)/len(week))*pitch
	for n, label := range [...]string{"one game", "both"} {
		x, width := left+float64(n)*80, size/2.0*float64(n+1)
		Fill(c, palette.Teal, x, y-barHeight-1, width, barHeight)
		Pen(c, palette.Dim, 11, gfx.Sans, gfx.Left)
		c.FillText(label, x+width+5, y)
	}
}
