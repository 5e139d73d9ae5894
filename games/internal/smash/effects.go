package smash

import (
	"math"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/feel"
	"github.com/fillrect/fillrect/gfx"
)

// effects gives hits their weight. It only remembers what happened and on which
// tick; every spark is worked out from that when drawn. The rules never read it,
// so it may use math.Sin, and turning it off changes no match.
type effects struct {
	impacts     [6]impact // the newest replaces the oldest
	count       int
	trail       [15]ball // newest first
	trailLength int
}

type impact struct {
	tick  int
	ball  ball // the ball just after the impact
	side  int
	force float64
	what  target
	smash bool
}

type target uint8

const (
	hitWall target = iota
	hitPaddle
	hitGoal
)

func (e *effects) add(i impact) {
	e.impacts[e.count%len(e.impacts)] = i
	e.count++
}

func (e *effects) follow(b ball) {
	copy(e.trail[1:], e.trail[:])
	e.trail[0], e.trailLength = b, min(e.trailLength+1, len(e.trail))
}

// fading returns 1 at the moment of impact, falling to 0 over so many ticks.
func (i impact) fading(now, ticks float64) float64 {
	if i.force == 0 {
		return 0
	}
	return feel.Fading(now-float64(i.tick-1), ticks)
}

func (e *effects) shake(now float64) (dx, dy float64) {
	for _, i := range e.impacts {
		if i.what != hitWall {
			x, y := feel.Shake(i.force, now-float64(i.tick-1))
			dx, dy = dx+x, dy+y
		}
	}
	return dx, dy
}

func (e *effects) flash(side int, now float64) (strength float64) {
	for _, i := range e.impacts {
		if i.what == hitPaddle && i.side == side {
			strength = max(strength, i.fading(now, 18))
		}
	}
	return strength
}

func (e *effects) drawTrail(c *gfx.Canvas, f games.Frame, colors [2]string) {
	side := left
	if e.trail[0].vx < 0 {
		side = right
	}
	c.FillStyle(colors[side])
	for n := e.trailLength - 2; n >= 1 && e.trail[0].vx != 0; n-- {
		newer, older := e.trail[n], e.trail[n+1]
		fade := 1 - float64(n)/float64(len(e.trail))
		half := ballHalf * (0.35 + 0.6*fade)
		c.GlobalAlpha(0.28 * fade)
		c.FillRect(f.Lerp(older.x, newer.x)-half, f.Lerp(older.y, newer.y)-half, 2*half, 2*half)
	}
	c.GlobalAlpha(1)
}

func (e *effects) drawImpacts(c *gfx.Canvas, now float64, colors [2]string) {
	for _, i := range e.impacts {
		fade := i.fading(now, 50)
		if fade == 0 {
			continue
		}
		c.FillStyle(colors[i.side])
		heading := math.Atan2(0, i.ball.vx)
		switch i.what {
		case hitWall:
			heading = math.Atan2(i.ball.vy, 0)
		case hitGoal:
			c.GlobalAlpha(0.3 * fade * fade)
			c.FillRect(clamp(i.ball.x, 0, width)-14, wall, 28, height-2*wall)
		case hitPaddle:
		}
		feel.Sparks(c, i.tick, i.ball.x, i.ball.y, heading, i.force, fade)
	}
}
