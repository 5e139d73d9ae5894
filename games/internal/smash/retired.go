package smash

import (
	"math"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
)

// This file and retired_opponent.go hold revision 1. Old replays need them, so they must not change.

// Speeds are in units a tick.
const (
	serveSpeed = 2.4
	speedUp    = 1.06 // each return multiplies the speed by this
	topSpeed   = 6.5
	steepest   = 1.2 // the greatest slope of a return
	toWin      = 11
)

// Retired returns a match of revision 1.
func Retired(players, level int) games.Spec {
	return arenaSpec(players, func(random games.Random) games.Game {
		g := &modern{arena: newArena(), random: random, players: players}
		for side := max(players, 0); side < len(g.computers); side++ {
			g.computers[side] = newOpponent(side, level)
		}
		return g
	})
}

type modern struct {
	arena
	random    games.Random
	players   int
	computers [2]*opponent // nil where a person plays
	swing     [2]float64   // each paddle's recent velocity
}

func (g *modern) Update(t *games.Tick) {
	g.begin()
	if g.winner() != 0 {
		return
	}
	for side := range g.paddles {
		g.movePaddle(side, &t.Input)
	}
	if g.tick == g.serveAt {
		g.speed = serveSpeed
		g.launch(1-g.receiver, float64((g.random.Float64()-0.5)*0.9))
	}
	g.fly(t, g)
	if scorer, out := g.out(); out {
		g.point(t, scorer)
	}
}

func (g *modern) movePaddle(side int, in *input.State) {
	p := &g.paddles[side]
	from := p.y
	switch computer := g.computers[side]; {
	case computer != nil:
		p.slide(computer.push(g.ball, p.y, g.random), computer.speed)
	case g.players == 1:
		p.slide(soloPush(in), keySpeed)
	default:
		p.slide(push(in, side), keySpeed)
	}
	if y, moved := g.aimedAt(side, in.All); moved {
		p.place(y)
	}
	g.swing[side] = smoothSwing(g.swing[side], p.y-from)
}

// aimedAt returns where the pointer puts a paddle. The mouse belongs to the last
// person to join, since of two players the right-hand one sits nearer to it.
func (g *modern) aimedAt(side int, events []input.Event) (y float64, moved bool) {
	for _, e := range events {
		if e.Kind == input.Move && side == g.players-1 {
			y, moved = clamp(e.Y, paddleLow, paddleHigh), true
		}
	}
	return y, moved
}

// strike returns the ball: more steeply the further from the paddle's middle,
// and dragged the way that the paddle is moving.
func (g *modern) strike(t *games.Tick, side int) {
	offset := (g.ball.y - g.paddles[side].y) / (paddleHalf + ballHalf)
	g.speed = min(float64(g.speed*speedUp), topSpeed)
	g.launch(side, clamp(float64(offset*0.9)+float64(g.swing[side]*0.08), -steepest, steepest))
	g.returned(t, side)
	g.effects.add(impact{tick: g.tick, ball: g.ball, side: side, force: g.speed / topSpeed, what: hitPaddle})
}

// launch sends the ball away from one side at the current speed.
func (g *modern) launch(from int, slope float64) {
	across := g.speed / math.Sqrt(1+float64(slope*slope))
	g.send(from, across, slope)
}

// winner returns 1 or 2, or 0 while the match goes on.
func (g *modern) winner() int {
	for side, points := range g.points {
		if points >= toWin && points >= g.points[1-side]+2 {
			return side + 1
		}
	}
	return 0
}

// Result scores the person playing the computer, or the leader of two people.
func (g *modern) Result() games.Result {
	mine, theirs := g.points[left], g.points[right]
	if g.players == 2 && theirs > mine {
		mine, theirs = theirs, mine
	}
	score := 100*min(mine, toWin) + 100*max(mine-theirs, 0) + 10*g.longest
	return games.Result{Over: g.winner() != 0, Winner: g.winner(), Score: score, Points: g.points, Longest: g.longest}
}

func (g *modern) Draw(c *gfx.Canvas, f games.Frame) {
	g.shake(c, f)
	drawCourt(c, palette.Wall, palette.Raised)
	for side, points := range g.points {
		caption := ""
		if g.winner() == 0 && points >= toWin-1 && points > g.points[1-side] {
			caption = "MATCH POINT"
		}
		if g.players > 0 {
			g.drawScore(c, side, side == right, caption)
		}
	}
	g.drawEffects(c, f)
	for side := range g.paddles {
		y := g.paddles[side].shown(f)
		if aimed, moved := g.aimedAt(side, f.Pending); moved && g.winner() == 0 {
			y = aimed // where the next tick will put it
		}
		g.drawPaddle(c, f, side, y)
	}
	if g.winner() == 0 {
		g.drawBall(c, f)
	}
}
