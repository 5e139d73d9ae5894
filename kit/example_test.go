package kit_test

import (
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/kit"
)

type counter struct{ presses int }

func (g *counter) Update(t *games.Tick) {
	if t.Input.Pressed(input.KeySpace) || t.Input.Pressed(input.PadA) {
		g.presses++
		t.Play(880, 50*time.Millisecond)
	}
}

func (g *counter) Draw(c *gfx.Canvas, _ games.Frame) {
	c.FillStyle("white")
	c.FillNumbers("%d presses", 20, 30, g.presses)
}

// This is a whole program, with sound, gamepads, the x-ray and replays.
func ExampleMain() {
	kit.Main(games.Spec{
		Name: "Counter", Width: 480, Height: 270,
		New: func(games.Random) games.Game { return &counter{} },
	})
}
