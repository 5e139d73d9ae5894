package pong

import (
	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
)

// Arcade is the 50 Hz original in which a click serves and every return flies
// off at random.
func Arcade() games.Spec {
	return games.Spec{
		Name: "Arcade Pong", Width: 500, Height: 350, Rate: 50, Background: "#333333", HideCursor: true,
		New: func(random games.Random) games.Game {
			g := &arcade{random: random}
			g.teleportBall(ball{x: 250, y: 175})
			g.paddles[left].teleport(150)
			g.paddles[right].teleport(100)
			return g
		},
	}
}

// In arcade a paddle's y is its centre, and the ball's position is its top left corner.
type arcade struct {
	court
	random   games.Random
	offField bool // the pointer is on the bars around the field
}

func (g *arcade) Update(t *games.Tick) {
	g.savePrevious()
	b, player, cpu := &g.ball, &g.paddles[left], &g.paddles[right]
	for _, e := range t.Input.All {
		if e.Kind == input.Move {
			g.offField = !e.Inside
		}
		serves := e.Kind == input.Press && (e.Key == input.KeySpace || e.Key == input.MouseLeft && !g.offField)
		if serves && b.vx == 0 {
			b.vx, b.vy = 10, 0.4
		}
	}
	if y, moved := pointerY(t.Input.All); moved {
		player.teleport(clamp(y, 40, 310))
	}
	player.slide(readAxis(&t.Input), 9, 40, 310)

	if cpu.y < b.y {
		cpu.y += 6
	}
	if cpu.y > b.y {
		cpu.y -= 6
	}
	player.y, cpu.y = clamp(player.y, 40, 310), clamp(cpu.y, 40, 310)

	b.x += b.vx
	b.y += b.vy
	if b.vy > 0 && b.y >= 347 || b.vy < 0 && b.y <= 3 {
		b.vy = -b.vy
		g.onBounce(t)
	}
	if b.vx > 0 && 470 <= b.x && b.x <= 485 && cpu.y-40 <= b.y && b.y <= cpu.y+40 {
		b.vx = -g.randomBetween(10, 15)
		b.vy = g.randomBetween(-8, 8)
		g.onReturn(t, right)
	}
	if b.vx < 0 && 25 <= b.x && b.x <= 40 && player.y-40 <= b.y && b.y <= player.y+40 {
		b.vx = g.randomBetween(10, 15)
		b.vy = g.randomBetween(-8, 8)
		g.onReturn(t, left)
	}
	switch {
	case b.x > 500:
		g.onPoint(t, left)
		g.teleportBall(ball{x: 250, y: 175})
	case b.x < 0:
		g.onPoint(t, right)
		g.teleportBall(ball{x: 250, y: 175})
	}
}

func (g *arcade) randomBetween(low, high float64) float64 {
	return float64(g.random.Float64()*(high-low)) + low
}

func (g *arcade) Draw(c *gfx.Canvas, f games.Frame) {
	playerY := g.paddles[left].interpolate(f)
	if y, moved := pointerY(f.Pending); moved {
		playerY = clamp(y, 40, 310)
	}
	x, y := g.interpolateBall(f)

	c.FillStyle("white")
	c.FillRect(20, playerY-40, 10, 80)
	c.FillRect(470, g.paddles[right].interpolate(f)-40, 10, 80)
	c.FillRect(x, y, 8, 8)
	c.FillNumbers("PLAYER: %d", 40, 20, g.points[left])
	c.FillNumbers("CPU: %d", 420, 20, g.points[right])
}
