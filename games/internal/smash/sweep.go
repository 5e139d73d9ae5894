package smash

import (
	"math"
	"time"

	"github.com/fillrect/fillrect/games"
)

// A waypoint is where the ball turned, and how far through the tick.
type waypoint struct{ at, x, y float64 }

// A striker has the rules for a return.
type striker interface{ strike(t *games.Tick, side int) }

// fly moves the ball through one tick. Moving it and then looking for an
// overlap would let a fast ball jump a paddle, so this works out when it first
// touches anything, moves it there, turns it, and goes on with the time left.
func (a *arena) fly(t *games.Tick, rules striker) {
	b := &a.ball
	for now := 0.0; ; {
		// Only the paddle ahead counts, so a returned ball cannot be caught again.
		side := left
		if b.vx > 0 {
			side = right
		}
		toWall, toPaddle := b.timeToWall(), b.timeToPaddle(side, &a.paddles[side])
		if a.passing {
			toPaddle = math.Inf(1)
		}
		step := min(toWall, toPaddle, 1-now)
		b.x += float64(b.vx * step)
		b.y = clamp(b.y+float64(b.vy*step), ballLow, ballHigh)
		now += step

		switch step {
		case toPaddle:
			rules.strike(t, side)
		case toWall:
			b.vy = -b.vy
			a.beep(t, 330, 35*time.Millisecond)
			a.effects.add(impact{tick: a.tick, ball: *b, side: 1 - side, force: 0.3, what: hitWall})
		default:
			a.effects.follow(*b)
			return
		}
		now = min(now, 1)
		a.path = append(a.path, waypoint{now, b.x, b.y})
	}
}

// timeToWall returns the ticks until the ball reaches the wall ahead.
func (b ball) timeToWall() float64 {
	_, leave := crossing(b.y, b.vy, ballLow, ballHigh)
	return leave
}

// timeToPaddle returns the ticks until the ball touches a paddle: infinity if it
// will pass, and 0 if the paddle has moved onto it.
func (b ball) timeToPaddle(side int, p *paddle) float64 {
	low, high := reach(side)
	enterX, leaveX := crossing(b.x, b.vx, low, high)
	enterY, leaveY := crossing(b.y, b.vy, p.y-p.half()-ballHalf, p.y+p.half()+ballHalf)
	if enter := max(enterX, enterY, 0); enter <= min(leaveX, leaveY) {
		return enter
	}
	return math.Inf(1)
}

// reach returns the span of x in which a paddle can return the ball's centre:
// from touching its face to being level with its back.
func reach(side int) (low, high float64) {
	const face = paddleInset + paddleWidth + ballHalf
	if side == left {
		return paddleInset, face
	}
	return width - face, width - paddleInset
}

// distanceTo returns how far across the court it is from x to a paddle's reach.
func distanceTo(side int, x float64) float64 {
	low, high := reach(side)
	return min(math.Abs(x-low), math.Abs(x-high))
}

// landing returns the height at which a ball will arrive at a side.
func landing(b ball, side int) float64 {
	y, _ := bounceTo(b, side)
	return y
}

func bounceTo(b ball, side int) (y float64, bounces int) {
	y = b.y + float64(distanceTo(side, b.x)/math.Abs(b.vx)*b.vy)
	for ; y < ballLow || y > ballHigh; bounces++ {
		nearest := clamp(y, ballLow, ballHigh)
		y = nearest + (nearest - y)
	}
	return y, bounces
}

// crossing returns when a point moving at v enters and leaves a span.
func crossing(at, v, low, high float64) (enter, leave float64) {
	switch {
	case v != 0:
		first, second := (low-at)/v, (high-at)/v
		return min(first, second), max(first, second)
	case low <= at && at <= high:
		return math.Inf(-1), math.Inf(1)
	default:
		return math.Inf(1), math.Inf(-1)
	}
}

// shownBall follows the ball round its turns. A straight line from one tick to
// the next would cut the corner of a bounce.
func (a *arena) shownBall(f games.Frame) (x, y float64) {
	from, to := waypoint{0, a.prevBall.x, a.prevBall.y}, waypoint{1, a.ball.x, a.ball.y}
	for _, turn := range a.path {
		if turn.at > f.Alpha {
			to = turn
			break
		}
		from = turn
	}
	if to.at == from.at {
		return to.x, to.y
	}
	leg := games.Frame{Alpha: (f.Alpha - from.at) / (to.at - from.at)}
	return leg.Lerp(from.x, to.x), leg.Lerp(from.y, to.y)
}

func (b ball) headsFor(side int) bool { return b.vx < 0 && side == left || b.vx > 0 && side == right }
