package pong

import (
	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
)

// Classic is the 30 Hz original that starts at once and never ends. The
// computer's paddle moves cpuSpeed units a tick; the original's moves 2.
func Classic(cpuSpeed float64) games.Spec {
	return games.Spec{
		Name: "Classic Pong", Width: 640, Height: 480, Rate: 30,
		New: func(games.Random) games.Game {
			g := &classic{cpuSpeed: cpuSpeed}
			g.teleportBall(ball{50, 50, 4, 4})
			g.paddles[left].teleport(40)
			g.paddles[right].teleport(40)
			return g
		},
	}
}

// In classic a paddle's y is its top, and the ball's position is its centre.
type classic struct {
	court
	cpuSpeed float64
}

func (g *classic) Update(t *games.Tick) {
	g.savePrevious()
	b, player, cpu := &g.ball, &g.paddles[left], &g.paddles[right]
	if y, moved := pointerY(t.Input.All); moved {
		player.teleport(y - 50)
	}
	player.slide(readAxis(&t.Input), 14, -50, 430)

	b.x += b.vx
	b.y += b.vy
	if b.y < 0 && b.vy < 0 || b.y > 480 && b.vy > 0 {
		b.vy = -b.vy
		g.onBounce(t)
	}
	if b.x < 10 {
		g.resolveHit(t, left)
	} else if b.x > 630 {
		g.resolveHit(t, right)
	}
	if b.vx > 0 {
		if cpu.y+50 < b.y {
			cpu.y += g.cpuSpeed
		} else {
			cpu.y -= g.cpuSpeed
		}
	}
}

// resolveHit decides whether one side has returned the ball or missed it.
func (g *classic) resolveHit(t *games.Tick, side int) {
	b, top := &g.ball, g.paddles[side].y
	b.vx = -b.vx
	if top < b.y && b.y < top+100 {
		b.vy = float64((b.y - (top + 50)) * 0.3)
		g.onReturn(t, side)
		return
	}
	g.onPoint(t, 1-side)
	g.teleportBall(ball{320, 240, b.vx, 3})
}

func (g *classic) Draw(c *gfx.Canvas, f games.Frame) {
	playerY := g.paddles[left].interpolate(f)
	if y, moved := pointerY(f.Pending); moved {
		playerY = y - 50 // where the next tick will put it
	}
	x, y := g.interpolateBall(f)

	c.FillStyle("black")
	c.FillRect(0, 0, 640, 480)
	c.FillStyle("white")
	c.FillRect(0, playerY, 10, 100)
	c.FillRect(630, g.paddles[right].interpolate(f), 10, 100)
	c.FillRect(x-5, y-5, 10, 10)
	c.FillNumbers("%d", 100, 100, g.points[left])
	c.FillNumbers("%d", 540, 100, g.points[right])
}
