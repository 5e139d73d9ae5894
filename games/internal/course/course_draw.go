package course

import (
	"cmp"
	"math"
	"slices"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/feel"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
)

func (g *run) Draw(c *gfx.Canvas, f games.Frame) {
	now := float64(g.tick) + f.Alpha
	if g.endedAt != 0 && !g.cheered() && !f.ReducedMotion {
		c.Translate(feel.Shake(3, now-float64(g.endedAt)))
	}
	g.drawEdge(c, g.look.edge)
	c.Save()
	enterBoard(c)
	c.FillStyle(g.look.marks)
	g.look.drawFloor(c)
	c.Restore()
	if g.rival {
		x, y := g.food.centre()
		feel.Viper.Watch(c, feel.ViperColors, g.mood(), now, x, y, f.ReducedMotion)
	}
	c.Save()
	enterBoard(c)
	g.look.drawWalls(c, &g.board)
	g.drawGates(c, g.progress(f))
	g.drawBonus(c, f)
	g.drawLife(c, f)
	g.drawPerks(c, f)
	c.Restore()
	if !f.ReducedMotion {
		g.drawRubble(c, now)
	}
	if g.endedAt != 0 && !f.ReducedMotion {
		g.drawEnd(c, now-float64(g.endedAt))
	}

	if g.rival {
		feel.Say(c, feel.ViperColors, g.Remark(), false)
	}
	switch {
	case g.Meals > 0: // the Gauntlet has its own top line
		return
	case g.rival:
		g.drawDuel(c, "You", "Viper")
	case g.Duel:
		g.drawDuel(c, g.playerName(0), g.playerName(1))
	default:
		g.drawFigures(c)
	}
	c.FillStyle(palette.Dim)
	c.Font(13, gfx.Bold)
	c.TextAlign(gfx.Center)
	if g.Duel {
		c.FillNumbers("First to %d", 320, 26, g.goal)
	} else {
		c.FillText(g.title, 320, 26)
	}
}

// cheered reports whether a game that has ended has pleased somebody.
func (g *run) cheered() bool { return g.Result().Winner == 1 || g.full && !g.rival }

// mood is how the computer's snake feels: about the end of the duel, or the latest meal.
func (g *run) mood() feel.Mood {
	const feelTicks = 90
	switch ate := g.ateAt != 0 && g.tick-g.ateAt < feelTicks; {
	case g.endedAt != 0:
		return [...]feel.Mood{feel.Startled, feel.Hurt, feel.Pleased}[g.Result().Winner]
	case ate && slices.Contains(g.snakes[1].body, g.eaten):
		return feel.Pleased
	case ate:
		return feel.Fierce
	default:
		return feel.Calm
	}
}

// drawEnd flashes the board. Sparks fly back from a crash, and run down a winner from head to tail.
func (g *run) drawEnd(c *gfx.Canvas, age float64) {
	const sparkTicks, waveTicks = 50, 40
	for i := range g.snakes {
		s := &g.snakes[i]
		c.FillStyle(palette.Red)
		if x, y := s.head().centre(); s.crashed {
			feel.Sparks(c, g.endedAt, x, y, float64(s.dir.opposite())*math.Pi/2, 1.6, feel.Fading(age, sparkTicks))
		}
		c.FillStyle(palette.Gold)
		for n := 0; g.Result().Winner == i+1 && n < len(s.body); n += 1 + len(s.body)/dailyMeals {
			since := age - waveTicks*float64(len(s.body)-1-n)/float64(len(s.body))
			if x, y := s.body[n].centre(); since > 0 {
				feel.Sparks(c, n, x, y, -math.Pi/2, 0.5, feel.Fading(since, sparkTicks))
			}
		}
	}
	if !g.cheered() {
		c.FillStyle(palette.Red)
	}
	c.GlobalAlpha(0.18 * feel.Fading(age, waveTicks))
	c.FillRect(boardX, boardY, columns*cellSize, rows*cellSize)
	c.GlobalAlpha(1)
}

func (g *run) playerName(player int) string {
	if g.Waiting() && g.ready[player] {
		return "Ready"
	}
	return [...]string{"Player 1", "Player 2"}[player]
}

// drawFigures shows the score with what a clear would add, the best medal that can still
// be won, the meals and the time.
func (g *run) drawFigures(c *gfx.Canvas) {
	const right, baseline = boardX + columns*cellSize, 26
	c.FillStyle(palette.Teal)
	c.Font(13, gfx.Bold)
	palette.FillDigits(c, g.Result().Score, boardX, 10, 4, gfx.Left)
	c.FillStyle(palette.Dim)
	c.TextAlign(gfx.Right)
	seconds, meals := (cmp.Or(g.endedAt, g.tick)-g.waited)/120, g.snakes[0].meals()
	c.FillNumbers("%d:%02d", right, baseline, seconds/60, seconds%60)
	if g.title == "" {
		return
	}
	c.FillNumbers("%d of %d", right-50, baseline, meals, g.goal)
	c.TextAlign(gfx.Left)
	if !g.full {
		c.FillNumbers("+ %d for a clear", boardX+70, baseline, g.goal*bestMeal)
	}
	possible := g.score + (2*g.goal-meals)*bestMeal
	for medal := len(g.medals) - 1; medal > 0 && g.medals[medal] > 0; medal-- {
		if possible >= g.medals[medal] {
			c.FillStyle([...]string{1: "#c9d1e0", 2: palette.Gold}[medal])
			c.FillNumbers([...]string{1: "Silver at %d", 2: "Gold at %d"}[medal], 400, baseline, g.medals[medal])
			return
		}
	}
}

// drawGates draws an open gate as a bar that shrinks until it shuts. A shut one is barred.
func (g *run) drawGates(c *gfx.Canvas, progress float64) {
	left := 1 - (float64(g.steps%gateSteps)+progress)/gateSteps
	for i, what := range g.board {
		at := cellAt(i)
		x, y := float64(at.x)-0.5, float64(at.y)-0.5
		switch {
		case what == wallCell:
		case what != 0 && g.board.blocks(at, g.steps):
			c.FillStyle(palette.Red)
			for bar := 0.08; bar < 1; bar += 1.0 / 3 {
				c.FillRect(x+bar, y, 0.18, 1)
			}
		case what != 0:
			c.FillStyle(palette.Wall)
			c.FillRect(x+0.5-left/2, y+0.42, left, 0.16)
		}
	}
}

// drawBonus shows what is left of the food's bonus, and what the last meal earned.
func (g *run) drawBonus(c *gfx.Canvas, f games.Frame) {
	if g.Duel || g.Meals > 0 {
		return
	}
	c.FillStyle(palette.Gold)
	if share := min((float64(g.fuse-g.steps)+1-g.progress(f))/fuseSteps, 1); share > 0 && !g.full {
		c.GlobalAlpha(0.3)
		c.FillWedge(float64(g.food.x), float64(g.food.y), 0.75, -math.Pi/2, -math.Pi/2+2*math.Pi*share)
	}
	if age := float64(g.tick-g.ateAt) / 90; g.ateAt != 0 && age < 1 {
		c.GlobalAlpha(1 - age*age)
		palette.FillDigits(c, g.earned, float64(g.eaten.x), max(float64(g.eaten.y)-1.3, -0.3), 0.12, gfx.Center)
	}
	c.GlobalAlpha(1)
}

// DrawGhost draws the snake alone, faintly, for another run to be played against.
func (g *run) DrawGhost(c *gfx.Canvas, f games.Frame) {
	if g.endedAt != 0 {
		return
	}
	c.Save()
	defer c.Restore()
	enterBoard(c)
	c.StrokeStyle(palette.Text)
	c.LineWidth(0.08)
	c.GlobalAlpha(0.45)
	s := &g.snakes[0]
	for i := range s.body {
		at, _ := s.place(i, g.progress(f))
		c.StrokeCircle(at.x, at.y, 0.2+0.16*float64((i+1)/len(s.body)))
	}
}
