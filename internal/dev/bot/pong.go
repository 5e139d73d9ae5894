package bot

import (
	"math"
	"math/rand/v2"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
)

// These are the places of the numbers in a Pong's state.
const (
	ballX = iota
	ballY
	ballVX
	ballVY
	paddleY
	// extra is how long the paddle has been planted, or in Rally whether it is running.
	extra = 8
)

func waitsForServe(choice catalog.Choice, state []float64) bool {
	return state[ballVX] == 0 || choice.Rules == "rally" && state[extra] == 0
}

// pongPlayer follows the ball with a shaky mouse.
func pongPlayer(choice catalog.Choice, seed uint64) Bot {
	random := rand.New(rand.NewPCG(seed, 2))
	state := make([]float64, 0, 32)
	hand, seconds := 180.0, 0.0
	return func(s *games.Stepper) {
		state = stateOf(s, state)
		seconds += 1 / float64(s.Spec.Rate)
		if choice.Revision > 1 {
			unstarted := choice.Revision > 2 && seconds < 0.1
			Hold(&s.Input, input.KeySpace, unstarted || worthSmashing(state))
			Hold(&s.Input, input.KeyLeft, unstarted) // this is player 2's
		} else if waitsForServe(choice, state) {
			Tap(&s.Input, input.KeySpace)
		}
		wobble := 22 * math.Sin(seconds*1.3)
		hand += (state[ballY] + wobble - hand) * 24 / float64(s.Spec.Rate)
		point(s, 100+random.Float64()*8, max(hand+random.Float64()-0.5, 0))
	}
}

// worthSmashing reports whether the ball is near, slow and coming straight at the paddle.
func worthSmashing(state []float64) bool {
	const paddleX, fast, warningTicks, reach = 34, 5.5, 50, 20
	speed := -state[ballVX]
	ticks := (state[ballX] - paddleX) / speed
	linedUp := math.Abs(state[ballY]+state[ballVY]*ticks-state[paddleY]) < reach
	return speed > 0 && speed < fast && ticks < warningTicks && (state[extra] > 0 || linedUp)
}
