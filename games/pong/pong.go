// Package pong has four games of Pong. [Classic], [Arcade] and [Rally] are browser
// originals, reproduced tick for tick. Each has one Update that reads from top to
// bottom. The player is on the left. modern.go leads to [Smash], the modern game.
//
// The rules use only + - * / and square roots, which every CPU rounds alike, and
// wrap each product in float64(). Without that the compiler may fuse a multiply
// and an add into one rounding on some CPUs, and replays would diverge.
package pong

import (
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/input"
)

const (
	left  = 0
	right = 1
)

// A ball's velocity is in units a tick.
type ball struct{ x, y, vx, vy float64 }

// A paddle's y is its top or its centre, as each game has it.
type paddle struct{ y, prevY float64 }

// A court is what every original has on it.
type court struct {
	ball, prevBall ball
	paddles        [2]paddle
	points         [2]int
	returns        int // how often the ball has been returned in this rally
	longest        int
}

// savePrevious starts a tick by noting where everything was.
func (c *court) savePrevious() {
	c.prevBall = c.ball
	for i := range c.paddles {
		c.paddles[i].prevY = c.paddles[i].y
	}
}

// teleportBall moves the ball without it being drawn streaking across the court.
func (c *court) teleportBall(b ball) { c.ball, c.prevBall = b, b }

func (c *court) onBounce(t *games.Tick) { t.Play(330, 35*time.Millisecond) }

func (c *court) onReturn(t *games.Tick, side int) {
	c.returns++
	c.longest = max(c.longest, c.returns)
	t.Play([2]float64{523.25, 440}[side], 55*time.Millisecond)
}

func (c *court) onPoint(t *games.Tick, side int) {
	c.points[side]++
	c.returns = 0
	t.Play([2]float64{783.99, 196}[side], 220*time.Millisecond)
}

func (c *court) Result() games.Result {
	return games.Result{Score: c.points[left], Points: c.points, Longest: c.longest}
}

func (c *court) AppendState(to []float64) []float64 {
	return append(to, c.ball.x, c.ball.y, c.ball.vx, c.ball.vy, c.paddles[left].y, c.paddles[right].y,
		float64(c.points[left]), float64(c.points[right]))
}

// interpolateBall returns where to draw the ball. The originals turn it only on a
// tick, so a straight line between two ticks cuts no corner.
func (c *court) interpolateBall(f games.Frame) (x, y float64) {
	return f.Lerp(c.prevBall.x, c.ball.x), f.Lerp(c.prevBall.y, c.ball.y)
}

// teleport moves the paddle at once.
func (p *paddle) teleport(y float64) { p.y, p.prevY = y, y }

// slide moves the paddle by push, from -1 to 1, of its top speed.
func (p *paddle) slide(push, speed, low, high float64) {
	if push != 0 {
		p.y = clamp(p.y+float64(push*speed), low, high)
	}
}

func (p *paddle) interpolate(f games.Frame) float64 { return f.Lerp(p.prevY, p.y) }

// isOverField reports whether an event is the pointer moving over the field, the
// only kind of move that the originals notice.
func isOverField(e input.Event) bool { return e.Kind == input.Move && e.Inside && e.Y >= 0 }

// pointerY returns the height of the last of the moves over the field.
func pointerY(events []input.Event) (y float64, moved bool) {
	for _, e := range events {
		if isOverField(e) {
			y, moved = e.Y, true
		}
	}
	return y, moved
}

// readAxis returns how hard the keys and sticks of either player ask to go down (1) or up (-1).
func readAxis(in *input.State) (total float64) {
	for player, keys := range [...][2]input.Key{{input.KeyW, input.KeyS}, {input.KeyUp, input.KeyDown}} {
		sum := in.Stick[player]
		if in.Held(keys[0]) {
			sum--
		}
		if in.Held(keys[1]) {
			sum++
		}
		total += clamp(sum, -1, 1)
	}
	return clamp(total, -1, 1)
}

func clamp(v, low, high float64) float64 { return min(max(v, low), high) }
