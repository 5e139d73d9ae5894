// Package smash is the modern Pong, in every revision. Package pong exports it.
//
// smash.go has the rules, and rules.go the numbers that differ between revisions. The
// files named retired keep revision 1, for its replays.
//
// The rules use only + - * / and square roots, and wrap each product in float64(), so
// that every CPU gives the same match. The player, or player 1, is on the left.
package smash

import (
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/input"
)

const left, right = 0, 1

// A ball's velocity is in units a tick.
type ball struct{ x, y, vx, vy float64 }

type paddle struct {
	y, prevY float64
	shorter  float64 // this is cut from each end
}

func (p *paddle) half() float64 { return paddleHalf - p.shorter }

// within returns the nearest height at which the paddle fits between the walls.
func (p *paddle) within(y float64) float64 {
	return clamp(y, paddleLow-p.shorter, paddleHigh+p.shorter)
}

// place moves the paddle at once.
func (p *paddle) place(y float64) { p.y, p.prevY = y, y }

// slide moves the paddle by push, from -1 to 1, of a speed.
func (p *paddle) slide(push, speed float64) { p.y = p.within(p.y + float64(push*speed)) }

func (p *paddle) shown(f games.Frame) float64 { return f.Lerp(p.prevY, p.y) }

// placeBall moves the ball without it being drawn streaking across the court.
func (a *arena) placeBall(b ball) { a.ball, a.prevBall = b, b }

// send sends the ball away from one side, at a speed across the court.
func (a *arena) send(from int, speed, slope float64) {
	a.ball.vx, a.ball.vy = speed, float64(speed*slope)
	if from == right {
		a.ball.vx = -speed
	}
}

func (a *arena) beep(t *games.Tick, hz float64, length time.Duration) {
	if a.beeps {
		t.Play(hz, length)
	}
}

func (a *arena) returned(t *games.Tick, side int) {
	a.returns++
	a.longest = max(a.longest, a.returns)
	a.beep(t, [2]float64{523.25, 440}[side], 55*time.Millisecond)
}

func (a *arena) AppendState(to []float64) []float64 {
	return append(to, a.ball.x, a.ball.y, a.ball.vx, a.ball.vy, a.paddles[left].y, a.paddles[right].y,
		float64(a.points[left]), float64(a.points[right]))
}

// push returns how hard one player's keys and stick ask to go down (1) or up (-1).
func push(in *input.State, player int) float64 {
	keys := [2][2]input.Key{{input.KeyW, input.KeyS}, {input.KeyUp, input.KeyDown}}[player]
	sum := in.Stick[player]
	if in.Held(keys[0]) {
		sum--
	}
	if in.Held(keys[1]) {
		sum++
	}
	return clamp(sum, -1, 1)
}

// soloPush is push for someone playing alone, who may use either player's controls.
func soloPush(in *input.State) float64 { return clamp(push(in, 0)+push(in, 1), -1, 1) }

func clamp(v, low, high float64) float64 { return min(max(v, low), high) }
