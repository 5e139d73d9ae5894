package main

import "math"

// These are Pong's measures, as a player learns them.
const (
	width, height     = 640, 360
	ballLow, ballHigh = 10, 350
	paddleX           = 34  // the ball is returned here
	crossing          = 572 // from one paddle to the other
	paddleHalf        = 28
	chargeTicks       = 36
	cornerFromMiddle  = 162
)

type ball struct{ x, y, vx, vy float64 }

// A sight is what a person can see of Pong in one tick.
type sight struct {
	ball
	y, rivalY, half float64 // the paddles' heights, and half the length of the player's
	hot             bool    // the ball is a smash
	ring, trueRing  float64 // where the rival's wind-up points and where it aims, or 0
}

// look uses room for its numbers.
func look(pong scene, room []float64) sight {
	state := pong.AppendState(room[:0])
	more := pong.AppendSight(state[len(state):])
	return sight{
		ball: ball{state[0], state[1], state[2], state[3]}, y: state[4], rivalY: state[5],
		hot: more[0] == 1, ring: more[1], trueRing: more[2], half: more[3],
	}
}

func (b ball) distance() float64 { return math.Abs(b.x - paddleX) }

// landing returns the height at which the ball will reach the player.
func (b ball) landing() (y float64, bounces int) {
	if b.vx == 0 {
		return b.y, 0
	}
	for y = b.y + b.distance()/math.Abs(b.vx)*b.vy; y < ballLow || y > ballHigh; bounces++ {
		y = 2*clamp(y, ballLow, ballHigh) - y
	}
	return y, bounces
}

// away returns the direction of the corner that is further from a paddle.
func away(y float64) float64 { return math.Copysign(1, height/2-y) }

// reachable returns the nearest height at which the player's paddle can be.
func (s sight) reachable(y float64) float64 {
	const wall = 6
	return clamp(y, wall+s.half, height-wall-s.half)
}
