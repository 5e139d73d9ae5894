package smash

import (
	"math"

	"github.com/fillrect/fillrect/games/internal/feel"
	"github.com/fillrect/fillrect/gfx"
)

// Scenery is dim and still, so that the ball and paddles stay the clearest things. It
// is all upright rectangles, which cost the least to paint.

const ground = height - wall

func drawMarkings(c *gfx.Canvas, _ *look) {
	for _, x := range [...]float64{110, width - 112} {
		c.FillRect(x, wall, 2, height-2*wall)
	}
	c.FillRect(112, height/2-1, width-224, 2)
}

// drawDisc paints a disc in steps, as a few rectangles.
func drawDisc(c *gfx.Canvas, x, y, radius, step float64) {
	for row := -radius; row < radius; row += step {
		half := step * math.Round(math.Sqrt(radius*radius-(row+step/2)*(row+step/2))/step)
		c.FillRect(c.Snap(x-half, y+row, 2*half, step))
	}
}

// drawGarden is a lamp in long grass, at night.
func drawGarden(c *gfx.Canvas, l *look) {
	drawDisc(c, 160, 170, 60, 10)
	c.FillRect(156, 230, 8, ground-230)
	for n := range 64 {
		tall := 12 + 34*feel.Scatter(n, 1)*feel.Scatter(n, 2)
		c.FillRect(float64(n)*10+2, ground-tall, 4, tall)
	}
	c.FillStyle(l.Skin)
	c.FillRect(146, 152, 28, 36)
	c.FillRect(140, 146, 40, 6)
	c.FillRect(152, 138, 16, 8)
	c.FillRect(150, 188, 20, 5)
	c.FillRect(157, 193, 6, 37)
}

// drawHarbour is a ship on the waves.
func drawHarbour(c *gfx.Canvas, _ *look) {
	for row := range 4 {
		for x := float64(row%2)*-32 + 8; x < width; x += 64 {
			y := ground - 12 - 14*float64(row)
			c.FillRect(x, y, 44-8*float64(row), 4)
			c.FillRect(x+8, y-4, 20-4*float64(row), 4)
		}
	}
	for step := range 3 {
		inset := 10 * float64(step)
		c.FillRect(c.Snap(80+inset, 258+inset, 160-2*inset, 10))
	}
	c.FillRect(158, 120, 5, 138)
	for step := range 11 {
		y, wide := 138+10*float64(step), 6*float64(step+1)
		c.FillRect(c.Snap(168, y, wide, 10))
		c.FillRect(c.Snap(153-wide*0.7, y, wide*0.7, 10))
	}
}

// drawForge is an anvil on a brick floor.
func drawForge(c *gfx.Canvas, _ *look) {
	for row := range 3 {
		for x := float64(row%2) * -20; x < width; x += 40 {
			c.FillRect(x+2, ground-14*float64(row+1), 36, 11)
		}
	}
	for _, part := range [...][4]float64{
		{72, 214, 170, 10}, {88, 224, 154, 10}, {112, 234, 120, 12},
		{146, 246, 56, 34}, {132, 280, 84, 12}, {116, 292, 116, 16},
	} {
		c.FillRect(c.Snap(part[0], part[1], part[2], part[3]))
	}
	for _, x := range [...]float64{96, 204} { // chains hang from the roof
		for y := 10.0; y < x/2+50; y += 16 {
			c.FillRect(x, y, 8, 12)
		}
	}
}

// drawColonnade is a row of columns under a thin moon.
func drawColonnade(c *gfx.Canvas, l *look) {
	for x := 62.0; x < width; x += 100 {
		const top = 274
		c.FillRect(x, top+6, 16, ground-top-12)
		c.FillRect(x-6, top, 28, 6)
		c.FillRect(x-6, ground-6, 28, 6)
	}
	c.FillRect(0, 265, width, 6)
	drawDisc(c, 150, 170, 56, 8)
	c.FillStyle(l.Floor)
	drawDisc(c, 174, 162, 48, 8)
}

// drawCastle is a wall with battlements, and a tower with a flag.
func drawCastle(c *gfx.Canvas, l *look) {
	c.FillRect(c.Snap(0, ground-20, width, 20))
	for x := 8.0; x < width; x += 40 {
		c.FillRect(c.Snap(x, ground-34, 24, 14))
	}
	c.FillRect(c.Snap(128, 200, 64, ground-220))
	c.FillRect(c.Snap(118, 184, 84, 16))
	for x := 118.0; x < 202; x += 32 {
		c.FillRect(c.Snap(x, 170, 20, 14))
	}
	c.FillRect(158, 118, 4, 52)
	c.FillRect(162, 120, 34, 20)
	c.FillStyle(l.Floor)
	c.FillRect(155, 220, 10, 26)
	c.FillRect(155, 270, 10, 26)
}
