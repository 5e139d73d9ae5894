// A square that moves at the same speed on every display.
package main

import (
	"log"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/gfx"
)

type square struct {
	x, speed float64 // speed is in units a tick
}

// Update is called Rate times a second, so 3 units a tick is 150 a second.
func (s *square) Update(*games.Tick) {
	s.x += s.speed
	if s.x <= 0 || s.x >= 450 {
		s.speed = -s.speed
	}
}

func (s *square) Draw(c *gfx.Canvas, _ games.Frame) {
	c.FillStyle("red")
	c.FillRect(s.x, 120, 30, 30)
}

func main() {
	err := loop.Run(games.Spec{
		Name: "Motion", Width: 480, Height: 270, Rate: 50, Background: "white",
		New: func(games.Random) games.Game { return &square{speed: 3} },
	})
	if err != nil {
		log.Fatal(err)
	}
}
