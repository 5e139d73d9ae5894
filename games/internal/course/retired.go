package course

import (
	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
)

// This file holds revision 1. Old replays need it, so it must not change.

const readyTicks = 120 // the wait before the first step

type modern struct{ arena }

// Retired returns a game of revision 1.
func Retired(options Basics) games.Spec {
	return games.Spec{
		Name: "Snake", Width: 640, Height: 360, Rate: 120,
		Background: palette.Night, Border: palette.Night, HideCursor: true,
		New: func(random games.Random) games.Game {
			g := &modern{arena{Basics: options, random: random, stride: readyTicks, snakes: oneSnake(), beeps: true}}
			if options.Duel {
				g.snakes = snakesInCorners()
			}
			g.placeFood()
			return g
		},
	}
}

func (g *modern) Update(t *games.Tick) {
	g.tick++
	if g.endedAt != 0 {
		return
	}
	for _, e := range t.Input.All {
		if d, player, ok := turnOf(e); ok {
			g.snakes[player%len(g.snakes)].queue(d)
		}
	}
	if g.stepIsDue(t, g.crashes) && g.slide(t) {
		g.placeFood()
	}
}

// placeFood picks one of the free cells, or ends the game if there is none.
func (g *modern) placeFood() {
	free := make([]cell, 0, columns*rows)
	for i, what := range g.withSnakes(board{}) {
		if what == 0 {
			free = append(free, cellAt(i))
		}
	}
	if len(free) == 0 {
		g.full, g.endedAt = true, g.tick
		return
	}
	g.food = free[int(g.random.Float64()*float64(len(free)))]
}

func (g *modern) Result() games.Result {
	result := games.Result{Over: g.endedAt != 0}
	for i := range g.snakes {
		result.Points[i] = g.snakes[i].meals()
	}
	result.Score = max(result.Points[0], result.Points[1])
	switch {
	case g.full && result.Points[0] > result.Points[1], g.Duel && g.snakes[1].crashed && !g.snakes[0].crashed:
		result.Winner = 1
	case g.full && result.Points[1] > result.Points[0], g.Duel && g.snakes[0].crashed && !g.snakes[1].crashed:
		result.Winner = 2
	}
	return result
}

func (g *modern) Draw(c *gfx.Canvas, f games.Frame) {
	g.drawEdge(c, palette.Wall)
	c.Save()
	enterBoard(c)
	c.FillStyle(plain.marks)
	drawFloor(c)
	g.drawLife(c, f)
	c.Restore()
	if g.Duel {
		g.drawDuel(c, "Player 1", "Player 2")
	} else {
		c.FillStyle(palette.Teal)
		palette.FillDigits(c, g.snakes[0].meals(), boardX, 10, 4, gfx.Left)
	}
	if g.steppedAt == 0 {
		c.FillStyle(palette.Text)
		c.Font(17, gfx.Bold)
		c.TextAlign(gfx.Center)
		c.FillText("Get ready", 320, 26)
	}
}
