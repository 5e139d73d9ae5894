// A ship among rocks, in polygons, polylines, rings and wedges.
package main

import (
	"math"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/kit"
)

type rock struct {
	x, y, spin float64
	outline    []float64 // x, y, x, y and so on
}

type scene struct {
	rocks []rock
	ticks float64
}

func newScene(random games.Random) games.Game {
	g := &scene{}
	for n := 0.0; n < 6; n++ {
		r := rock{x: 240 + float64(175*math.Cos(n)), y: 135 + float64(90*math.Sin(n)), spin: random.Float64() - 0.5}
		for angle := 0.0; angle < 6; angle += 0.7 {
			reach := 18 + float64(18*random.Float64())
			r.outline = append(r.outline, reach*math.Cos(angle), reach*math.Sin(angle))
		}
		g.rocks = append(g.rocks, r)
	}
	return g
}

func (g *scene) Update(*games.Tick) { g.ticks++ }

func (g *scene) Draw(c *gfx.Canvas, f games.Frame) {
	seconds := f.Lerp(g.ticks-1, g.ticks) / 60
	c.LineWidth(2)
	c.StrokeStyle("white")
	for _, r := range g.rocks {
		c.Save()
		c.Translate(r.x, r.y)
		c.Rotate(r.spin * seconds)
		c.StrokePolyline(true, r.outline...)
		c.Restore()
	}
	c.Translate(240, 135)
	c.StrokeStyle("aqua")
	c.StrokeCircle(0, 0, 40)
	c.Rotate(seconds)
	c.FillStyle("rgba(0, 255, 255, 0.25)")
	c.FillWedge(0, 0, 110, -0.3, 0.3)
	c.FillStyle("orange")
	c.FillPolygon(24, 0, -16, 15, -8, 0, -16, -15)
}

func main() {
	kit.Main(games.Spec{Name: "Outlines", Width: 480, Height: 270, New: newScene})
}
