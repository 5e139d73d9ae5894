package course

import (
	"math"
	"slices"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/feel"
	"github.com/fillrect/fillrect/games/internal/perk"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
)

// This file is all that the Gauntlet adds to a game. Replays depend on its numbers.

// A Twist changes one game of the Gauntlet. The zero value changes nothing.
type Twist struct {
	Meals  int // how many clear it
	Tempo  int // the snakes are this many percent faster
	Longer int // the player's snake grows by this many cells as it sets out
	Pack   *perk.Pack
}

const (
	longestGrown  = 150 // only meals make a snake longer than this
	maxClickTicks = 24  // a shorter press of the mouse button only steers, and does not brake
)

// perks is what they remember during one game.
type perks struct {
	door       cell
	doorOpen   bool
	passing    bool // the head is in the snake's own body
	braking    bool
	mouseTicks int // how long its button has been held
	rammed     cell
	rammedAt   int // the tick on which that cell was broken through, or 0
}

// hollow reports whether the player's snake can pass through itself. One pass takes the head all the way across.
func (g *run) hollow() bool { return g.passing || g.Pack.Uses(perk.Phantom) > 0 }

// passes reports whether the player is about to step into a cell of their own body, and may.
func (g *run) passes(player int) bool {
	me := &g.snakes[0]
	return player == 0 && g.hollow() && slices.Contains(me.body[1:], g.ahead(me))
}

// ram breaks the wall or the edge that the player is about to crash into, at the last moment.
func (g *run) ram() {
	me := &g.snakes[0]
	next := g.ahead(me)
	blocked := !next.onBoard() || g.board.blocks(next, g.steps)
	if !blocked || g.tick-g.steppedAt-g.stride < graceTicks || g.tick < g.safeUntil || !g.Pack.Spend(perk.Ram) {
		return
	}
	g.rammed, g.rammedAt, g.holed = me.head(), g.tick, !next.onBoard()
	if !g.holed {
		g.board[next.index()] = 0
	}
}

func (g *run) trackMouseButton(in *input.State) {
	if g.mouseTicks++; !in.Held(input.MouseLeft) {
		g.mouseTicks = 0
	}
}

// GainPosition returns where the stake last rose: at the latest meal.
func (g *run) GainPosition() (x, y float64) { return g.eaten.centre() }

// perksAtStep is called once the snakes have moved.
func (g *run) perksAtStep(in *input.State) {
	me := &g.snakes[0]
	inside := slices.Contains(me.body[:len(me.body)-1], me.head())
	if inside && !g.passing {
		g.Pack.Spend(perk.Phantom)
	}
	g.passing, g.holed = inside, false
	brakesByMouse := g.mouseTicks > maxClickTicks && g.Pack.Has(perk.Brake) && g.Pack.Rules.MouseBrakes
	if g.braking = (in.Held(input.KeySpace) || brakesByMouse) && g.Pack.Spend(perk.Brake); g.braking {
		g.stride *= 2
	}
	if g.Pack != nil {
		g.Pack.Stock[perk.LongArm] = len(me.body)
	}
	if g.doorOpen && me.head() == g.door {
		g.full, g.endedAt = true, g.tick
	}
}

// perksAtMeal is called after any snake's meal. It reports whether the game goes on past its goal.
func (g *run) perksAtMeal() (goesOn bool) {
	me := &g.snakes[0]
	if me.head() != g.food {
		return false
	}
	g.Pack.Fill(perk.Battery)
	g.Pack.Fill(perk.Phantom)
	if g.Pack.Has(perk.Glutton) {
		if g.Pack.Bonus += g.Pack.Rules.GluttonPay; len(me.body) < longestGrown {
			me.growing += g.Pack.Rules.GluttonGrowth
		}
	}
	if g.doorOpen {
		g.Pack.Bonus += g.Pack.Rules.DessertPay(len(me.body))
	} else if g.Pack.Has(perk.Dessert) && !g.Duel && me.meals() == g.goal {
		g.door, g.doorOpen = g.freeCell(), true
	}
	return g.doorOpen && me.meals() < g.goal+g.Pack.Rules.DessertCount
}

// drawPerks paints the door, and what the perks have put on the player's head. The unit is a cell.
func (g *run) drawPerks(c *gfx.Canvas, f games.Frame) {
	if x, y := float64(g.door.x), float64(g.door.y); g.doorOpen {
		c.FillStyle(palette.Text)
		c.FillRoundRect(x-0.45, y-0.55, 0.9, 1.05, 0.2)
		c.FillStyle(palette.Night)
		c.FillRect(x-0.25, y-0.3, 0.5, 0.8)
	}
	me := &g.snakes[0]
	head, _ := me.place(len(me.body)-1, g.progress(f))
	if g.Pack.Uses(perk.Ram) > 0 {
		c.StrokeStyle(palette.Gold)
		c.LineWidth(0.14)
		c.StrokeRect(head.x-0.45, head.y-0.45, 0.9, 0.9)
	}
	if g.braking {
		c.StrokeStyle(palette.Text)
		c.LineWidth(0.1)
		c.StrokeCircle(head.x, head.y, 0.85)
	}
	if !g.hollow() {
		return
	}
	for i := range len(me.body) - 1 {
		at, _ := me.place(i, g.progress(f))
		c.FillStyle(palette.Night)
		c.FillRect(at.x-0.24, at.y-0.24, 0.48, 0.48)
	}
}

// drawRubble paints the sparks of the latest wall that was broken. The unit is the field's.
func (g *run) drawRubble(c *gfx.Canvas, now float64) {
	const sparkTicks = 50
	if fade := feel.Fading(now-float64(g.rammedAt), sparkTicks); g.rammedAt > 0 && fade > 0 {
		x, y := g.rammed.centre()
		c.FillStyle(palette.Gold)
		feel.Sparks(c, g.rammedAt, x, y, float64(g.snakes[0].dir)*math.Pi/2, 1.2, fade)
	}
}

// DrawMaze paints a small picture of a maze, around the origin, in cells of one unit.
func DrawMaze(c *gfx.Canvas, maze int) {
	l, plan := &looks[maze-1], &mazes[maze-1].plan
	c.Translate(-columns/2.0, -rows/2.0)
	c.FillStyle(l.edge)
	c.FillRect(-0.3, -0.3, columns+0.6, rows+0.6)
	c.FillStyle(l.floor)
	c.FillRect(0, 0, columns, rows)
	for i, what := range plan.board() {
		if c.FillStyle(l.edge); what != wallCell {
			c.FillStyle(palette.Red)
		}
		if at := cellAt(i); what != 0 {
			c.FillRect(c.Snap(float64(at.x), float64(at.y), 1, 1))
		}
	}
}
