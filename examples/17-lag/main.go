// Three bars follow the mouse, each a little further behind it.
package main

import (
	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/kit"
)

type follower struct{ prevX, x float64 }

func (g *follower) Update(t *games.Tick) { g.prevX, g.x = g.x, t.Input.Pointer.X }

func (g *follower) Draw(c *gfx.Canvas, f games.Frame) {
	bar(c, 30, "lime", f.Pointer.X, "where the pointer was when this frame began")
	bar(c, 110, "yellow", g.x, "where the latest tick saw it")
	bar(c, 190, "red", f.Lerp(g.prevX, g.x), "between the last two ticks")
}

func bar(c *gfx.Canvas, y float64, color string, x float64, label string) {
	c.FillStyle(color)
	c.FillRect(x-3, y, 6, 55)
	c.Font(13, gfx.Sans)
	c.FillText(label, 12, y-6)
}

func main() {
	kit.Main(games.Spec{
		Name: "Lag", Width: 480, Height: 270, Rate: 10,
		New: func(games.Random) games.Game { return &follower{} },
	})
}
