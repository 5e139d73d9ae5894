package kittest_test

import (
	"fmt"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/kit/kittest"
)

type square struct{ x float64 }

func (s *square) Update(t *games.Tick) {
	if t.Input.Held(input.KeyRight) {
		s.x += 5
	}
}

func (s *square) Draw(c *gfx.Canvas, _ games.Frame) { c.FillRect(s.x, 10, 20, 20) }

func Example() {
	spec := games.Spec{Width: 480, Height: 270, New: func(games.Random) games.Game { return &square{} }}
	g := kittest.Start(spec, 1)
	g.Press(input.KeyRight)
	g.Run(10)
	g.Release(input.KeyRight)
	g.Run(10)
	fmt.Println(g.Calls("FillRect")[0].Args)
	// Output: [50 10 20 20]
}
