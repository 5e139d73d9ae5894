package games_test

import (
	"fmt"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
)

type ball struct{ prevX, x float64 }

func (b *ball) Update(*games.Tick) { b.prevX, b.x = b.x, b.x+10 }

func (b *ball) Draw(c *gfx.Canvas, f games.Frame) { c.FillRect(f.Lerp(b.prevX, b.x), 0, 5, 5) }

// A game that ticks 10 times a second still moves on each of 40 frames a second.
func ExampleStepper() {
	b := &ball{}
	stepper := games.NewStepper(games.Spec{Rate: 10, New: func(games.Random) games.Game { return b }}, 1)
	stepper.Step()
	for range 5 {
		ticks := stepper.Due(25 * time.Millisecond)
		for range ticks {
			stepper.Step()
		}
		fmt.Println(ticks, "ticks, drawn at", stepper.Frame().Lerp(b.prevX, b.x))
	}
	// Output:
	// 0 ticks, drawn at 2.5
	// 0 ticks, drawn at 5
	// 0 ticks, drawn at 7.5
	// 1 ticks, drawn at 10
	// 0 ticks, drawn at 12.5
}
