package bot

import (
	"math"
	"slices"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

// A Referee looks at a match before each tick, and returns what is wrong or "".
type Referee func(s *games.Stepper) (fault string)

var referees = map[string]func(catalog.Choice) Referee{"pong": pongReferee, "snake": snakeReferee, "daily": snakeReferee}

// NewReferee checks that a match's state is finite, and all that the game's own
// referee checks.
func NewReferee(choice catalog.Choice) Referee {
	own := func(*games.Stepper) string { return "" }
	if referee, known := referees[choice.Game]; known {
		own = referee(choice)
	}
	var state []float64
	return func(s *games.Stepper) string {
		state = stateOf(s, state)
		for _, n := range state {
			if math.IsNaN(n) || math.IsInf(n, 0) {
				return "a number is not finite"
			}
		}
		return own(s)
	}
}

func pongReferee(choice catalog.Choice) Referee {
	const patienceSeconds, leastTravel, outside = 5, 50, 40
	var state []float64
	anchor, lingered := 0.0, 0
	return func(s *games.Stepper) string {
		state = stateOf(s, state)
		lingered++
		if waitsForServe(choice, state) || math.Abs(state[ballX]-anchor) > leastTravel {
			anchor, lingered = state[ballX], 0
		}
		lost := state[ballY] < -outside || state[ballY] > float64(s.Spec.Height)+outside
		if lost || lingered > patienceSeconds*s.Spec.Rate {
			return "the ball is stuck or lost"
		}
		return ""
	}
}

// snakeReferee knows that a snake's body is the last few places of its head.
func snakeReferee(choice catalog.Choice) Referee {
	var state []float64
	var trails [2][]cell
	return func(s *games.Stepper) string {
		state = stateOf(s, state)
		for player := range max((len(state)-4)/4, 1) {
			v, trail := viewSnake(choice, state, player), trails[player]
			if len(trail) > 0 && trail[len(trail)-1] == v.head {
				continue
			}
			trail = append(trail, v.head)
			trails[player] = trail
			body := trail[max(len(trail)-v.length, 0):]
			if slices.Contains(body, v.food) && !replay.ResultOf(s).Over {
				return "food is on the snake"
			}
		}
		return ""
	}
}
