package components

import "github.com/fillrect/fillrect/gfx"

// Each function here draws one lesson, and Tab shows it as it is written. Keep
// the lines short enough for the panel.

func square(c *gfx.Canvas, _ moment) {
	c.FillStyle("red")
	c.FillRect(10, 120, 30, 30) // x, y, w, h
}

func frames(c *gfx.Canvas, _ moment) {
	// The field has just been cleared,
	// so the square is painted again.
	c.FillStyle("red")
	c.FillRect(10, 120, 30, 30)
}

func move(c *gfx.Canvas, m moment) {
	// Between two ticks, m.ticks
	// has a fraction.
	c.FillStyle("red")
	c.FillRect(10+m.ticks, 120, 30, 30)
}

func trail(c *gfx.Canvas, m moment) {
	// A window keeps no old pixels, so
	// each stamp is painted again, until
	// they are far out of sight.
	c.FillStyle("red")
	for k := 1.0; k < min(m.ticks, 5000); k++ {
		c.FillRect(10+k, 120, 30, 30)
	}
	c.FillRect(10+m.ticks, 120, 30, 30)
}

func size(c *gfx.Canvas, _ moment) {
	c.FillStyle("red")
	c.FillRect(10, 120, 140, 10)
}

func colorName(c *gfx.Canvas, _ moment) {
	c.FillStyle("blue")
	c.FillRect(10, 120, 30, 30)
}

func colorHex(c *gfx.Canvas, _ moment) {
	c.FillStyle("#0000ff")
	c.FillRect(10, 120, 30, 30)
}

func colorRGB(c *gfx.Canvas, _ moment) {
	c.FillStyle("rgb(0, 0, 255)")
	c.FillRect(10, 120, 30, 30)
}

func colorRGBA(c *gfx.Canvas, _ moment) {
	c.FillStyle("rgba(0, 0, 255, 0.5)")
	c.FillRect(10, 120, 30, 30)
}

func position(c *gfx.Canvas, _ moment) {
	c.FillStyle("red")
	c.FillRect(2, 2, 30, 30)
}

func pointer(c *gfx.Canvas, m moment) {
	if m.inside {
		c.FillStyle("black")
		c.Font(24, gfx.Mono)
		c.TextAlign(gfx.Center)
		c.FillNumbers("x: %d  y: %d",
			240, 140, m.x, m.y)
	}
}

func many(c *gfx.Canvas, _ moment) {
	c.FillStyle("red")
	c.FillRect(10, 10, 75, 75)
	c.FillStyle("yellow")
	c.FillRect(50, 60, 75, 75)
	c.FillStyle("blue")
	c.FillRect(10, 110, 75, 75)
}

func manyMoving(c *gfx.Canvas, m moment) {
	n := m.ticks
	c.FillStyle("red")
	c.FillRect(10+n, 10, 75, 75)
	c.FillStyle("yellow")
	c.FillRect(50+n, 60+n, 75, 75)
	c.FillStyle("blue")
	c.FillRect(10+n, 110-n, 75, 75)
}
