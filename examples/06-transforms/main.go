// A sun, a planet and a moon, each drawn at (0, 0) of its own axes.
package main

import (
	"log"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/gfx"
)

type system struct{ ticks float64 }

func (s *system) Update(*games.Tick) { s.ticks++ }

func (s *system) Draw(c *gfx.Canvas, f games.Frame) {
	seconds := f.Lerp(s.ticks-1, s.ticks) / 60

	c.Save()
	c.Translate(240, 135)
	square(c, "yellow")
	c.Rotate(seconds)
	c.Translate(90, 0)
	c.Scale(0.5, 0.5)
	square(c, "blue")
	c.Rotate(3 * seconds)
	c.Translate(64, 0)
	c.Scale(0.5, 0.5)
	square(c, "white")
	c.Restore()

	c.StrokeStyle("gray")
	c.StrokeRect(10, 10, 460, 250) // in the first axes again
}

func square(c *gfx.Canvas, color string) {
	c.FillStyle(color)
	c.FillRect(-24, -24, 48, 48)
}

func main() {
	err := loop.Run(games.Spec{
		Name: "Transforms", Width: 480, Height: 270,
		New: func(games.Random) games.Game { return &system{} },
	})
	if err != nil {
		log.Fatal(err)
	}
}
