// One square that ticks five times a second, drawn with and without interpolation.
package main

import (
	"log"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/gfx"
)

type square struct{ prevX, x float64 }

func (s *square) Update(*games.Tick) {
	s.prevX, s.x = s.x, s.x+30
	if s.x > 450 {
		s.prevX, s.x = 0, 0 // a jump moves both, or it would be drawn as a dash
	}
}

func (s *square) Draw(c *gfx.Canvas, f games.Frame) {
	c.FillStyle("red")
	c.FillRect(s.x, 70, 30, 30)
	c.FillStyle("blue")
	c.FillRect(f.Lerp(s.prevX, s.x), 180, 30, 30)

	c.FillStyle("black")
	c.Font(14, gfx.Sans)
	c.FillText("where the latest tick left it", 10, 55)
	c.FillText("between the last two ticks", 10, 165)
}

func main() {
	err := loop.Run(games.Spec{
		Name: "Interpolation", Width: 480, Height: 270, Rate: 5, Background: "white",
		New: func(games.Random) games.Game { return &square{} },
	})
	if err != nil {
		log.Fatal(err)
	}
}
