package gauntlet

import (
	"math"
	"reflect"
	"slices"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/input"
)

// A player makes no slips. The pinned states depend on every move that it makes.
type player struct {
	trail []cell
	state []float64
}

type cell [2]int

// play gives the input for one tick. It reads each choice for three seconds.
func (m *player) play(s *games.Stepper, g *run, bold bool) {
	switch {
	case g.part == nil && g.ticks > 3*rate:
		if m.trail = nil; bold {
			tap(s, input.KeyRight)
		}
		tap(s, input.KeySpace)
	case g.part == nil:
	case g.part.Waiting():
		tap(s, input.KeySpace)
	case g.Playing() == "pong":
		m.state = g.part.AppendState(m.state[:0])
		m.pong(s, m.state)
	default:
		m.state = g.part.AppendState(m.state[:0])
		m.snake(s, reflect.ValueOf(g.part).Elem(), m.state)
	}
}

// pong goes to where the ball will land, and counters a smash.
func (m *player) pong(s *games.Stepper, state []float64) {
	x, y, vx, vy, target := state[0], state[1], state[2], state[3], 180.0
	if vx < 0 {
		target = 350 - math.Abs(math.Mod(math.Abs(y+vy*(x-34)/-vx-10), 680)-340)
	}
	s.Input.Apply(input.Event{Kind: input.Move, Y: state[4] + min(max(target-state[4], -5), 5)})
	if vx < 0 && x < 34-2*vx {
		tap(s, input.KeySpace)
	}
}

// snake goes the shortest way round the walls, the gates and its own tail.
func (m *player) snake(s *games.Stepper, game reflect.Value, state []float64) {
	food, head, dir := cell{int(state[0]), int(state[1])}, cell{int(state[4]), int(state[5])}, int(state[6])
	if len(m.trail) > 0 && m.trail[len(m.trail)-1] == head {
		return
	}
	m.trail = append(m.trail[max(len(m.trail)-int(state[7])+1, 0):], head)
	board, wraps := game.FieldByName("board"), game.FieldByName("Wrap").Bool()
	beside := func(c cell, d int) (cell, bool) {
		c = cell{c[0] + []int{1, 0, -1, 0}[d], c[1] + []int{0, 1, 0, -1}[d]}
		if wraps {
			c = cell{(c[0] + 30) % 30, (c[1] + 15) % 15}
		}
		return c, min(c[0], c[1]) >= 0 && c[0] < 30 && c[1] < 15 && board.Index(30*c[1]+c[0]).Uint() == 0 && !slices.Contains(m.trail, c)
	}
	var steps [30][15]int
	steps[food[0]][food[1]] = 1
	for queue := []cell{food}; len(queue) > 0; queue = queue[1:] {
		for d := range 4 {
			if c, free := beside(queue[0], d); free && steps[c[0]][c[1]] == 0 {
				steps[c[0]][c[1]], queue = steps[queue[0][0]][queue[0][1]]+1, append(queue, c)
			}
		}
	}
	best, least := dir, math.MaxInt
	for _, d := range []int{dir, (dir + 1) % 4, (dir + 3) % 4} {
		if c, free := beside(head, d); free && (steps[c[0]][c[1]]+999)%1000 < least {
			best, least = d, (steps[c[0]][c[1]]+999)%1000
		}
	}
	tap(s, []input.Key{input.KeyD, input.KeyS, input.KeyA, input.KeyW}[best])
}
