package main

import (
	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
)

// These are the sheet's cells, from the left.
const (
	starCell   = 0 // a star has two, and twinkles between them
	rockCell   = 2
	basketCell = 3
	cellSize   = 16
)

const hurtTicks = 20

var ripple = gfx.NewEffect(`
uniform float strength;

vec4 effect(vec2 at) {
	return source(at + vec2(strength * sin(at.y / 6.0 + 40.0 * time), 0.0));
}`)

func (g *starfall) Draw(c *gfx.Canvas, f games.Frame) {
	c.LinearGradient(0, 0, 0, height)
	c.ColorStop(0, "#0b1030")
	c.ColorStop(1, "#59306b")
	c.FillRect(0, 0, width, height)

	if since := g.Ticks - g.HurtAt; g.HurtAt > 0 && since < hurtTicks {
		c.BeginLayer()
		c.Uniform("strength", float64(hurtTicks-since)/5)
		g.drawWorld(c, f)
		c.EndLayer(ripple)
	} else {
		g.drawWorld(c, f)
	}
	g.drawWords(c)
}

func (g *starfall) drawWorld(c *gfx.Canvas, f games.Frame) {
	c.FillStyle("#8f9bd9")
	for n := range 50 {
		c.FillRect(float64(n*n*37%width), float64(n*53%130), 1, 1)
	}
	c.FillStyle("#1a1233")
	c.FillPolygon(0, 180, 0, 150, 50, 128, 110, 156, 190, 136, 250, 158, 320, 132, 320, 180)
	for _, one := range g.Fallers {
		cell := starCell + g.Ticks/12%2
		if one.Rock {
			cell = rockCell
		}
		drawCell(c, cell, one.X, f.Lerp(one.PrevY, one.Y), 1)
	}
	drawCell(c, basketCell, f.Lerp(g.PrevBasketX, g.BasketX), basketY+4, 2)
}

func drawCell(c *gfx.Canvas, cell int, x, y, scale float64) {
	size := cellSize * scale
	c.DrawImagePart(sheet, float64(cell*cellSize), 0, cellSize, cellSize, x-size/2, y-size/2, size, size)
}

// The font is sharp at multiples of 8, where each of its dots is whole pixels.
func (g *starfall) drawWords(c *gfx.Canvas) {
	for n := range g.Lives {
		drawCell(c, basketCell, width/2+float64(n-1)*20, 9, 1)
	}
	c.FillStyle("white")
	c.Font(16, dots)
	c.FillNumbers("Score %d", 6, 16, g.Score)
	c.TextAlign(gfx.Right)
	c.FillNumbers("Best %d", width-4, 16, g.Best)
	if g.Lives > 0 {
		return
	}
	c.TextAlign(gfx.Center)
	c.FillText("Catch stars. Dodge rocks.", width/2, 98)
	c.FillText("Press Space", width/2, 116)
	c.FillStyle("#ffd447")
	c.Font(40, dots)
	c.FillText("Starfall", width/2, 76)
}
