package snake

import (
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/trace"
	"github.com/fillrect/fillrect/gfx"
)

func TestReferenceClassic(t *testing.T) {
	trace.Run(t, "snake", func(r *trace.Trace) trace.Subject {
		g := Classic().New(r).(*classic)
		return trace.Subject{
			Game:  g,
			State: func(games.Frame) []float64 { return g.AppendState(nil) },
			Draw:  g.Draw,
			Body: func() (cells [][2]int) {
				for _, c := range g.body {
					cells = append(cells, [2]int{c.x, c.y})
				}
				return cells
			},
		}
	})
}

func TestLongestSnakeTakesFewDrawCalls(t *testing.T) {
	g := games.NewStepper(Classic(), 1).Game.(*classic)
	for g.status = won; len(g.body) < gridSize*gridSize; {
		g.body = append(g.body, cell{len(g.body) % gridSize, len(g.body) / gridSize})
	}
	var c gfx.Canvas
	c.Begin(640, 480, "")
	if g.Draw(&c, games.Frame{}); len(c.List().Runs) > 4 {
		t.Errorf("it takes %d runs, and the shell needs two more", len(c.List().Runs))
	}
}
