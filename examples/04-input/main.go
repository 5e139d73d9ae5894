// The arrow keys push a square, a click places it and Space changes its colour.
package main

import (
	"log"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
)

type square struct {
	prevX, x, y float64
	taps        int
}

func (s *square) Update(t *games.Tick) {
	s.prevX = s.x
	// Held is for things that go on.
	if t.Input.Held(input.KeyLeft) {
		s.x -= 4
	}
	if t.Input.Held(input.KeyRight) {
		s.x += 4
	}
	// Pressed is for things that happen once.
	if t.Input.Pressed(input.MouseLeft) {
		s.x, s.y = t.Input.Pointer.X, t.Input.Pointer.Y
		s.prevX = s.x
	}
	// Events has every press in order, even two within one tick.
	for _, e := range t.Input.All {
		if e.Kind == input.Press && e.Key == input.KeySpace {
			s.taps++
		}
	}
}

func (s *square) Draw(c *gfx.Canvas, f games.Frame) {
	c.FillStyle([]string{"red", "blue", "lime"}[s.taps%3])
	c.FillRect(f.Lerp(s.prevX, s.x)-15, s.y-15, 30, 30)
	c.FillStyle("black")
	c.Font(14, gfx.Sans)
	c.FillNumbers("Left, Right, click or Space. Taps: %d", 10, 24, s.taps)
}

func main() {
	err := loop.Run(games.Spec{
		Name: "Input", Width: 480, Height: 270, Background: "white",
		New: func(games.Random) games.Game { return &square{prevX: 240, x: 240, y: 135} },
	})
	if err != nil {
		log.Fatal(err)
	}
}
