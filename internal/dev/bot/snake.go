package bot

import (
	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
)

type cell [2]float64

// A snakeView is what a state's numbers say about one snake.
type snakeView struct {
	head, food      cell
	heading, length int
}

func viewSnake(choice catalog.Choice, state []float64, player int) snakeView {
	if choice.Rules == "classic" {
		return snakeView{head: cell(state[0:2]), length: int(state[4]), heading: int(state[5]), food: cell(state[6:8])}
	}
	own := state[4+4*player:]
	return snakeView{food: cell(state[0:2]), head: cell(own[0:2]), heading: int(own[2]), length: int(own[3])}
}

// snakePlayer heads for the food, and takes no notice of walls.
func snakePlayer(choice catalog.Choice, _ uint64) Bot {
	state := make([]float64, 0, 32)
	var lastHead cell
	return func(s *games.Stepper) {
		state = stateOf(s, state)
		v := viewSnake(choice, state, 0)
		if v.head == lastHead { // it has already chosen its turn for this step
			return
		}
		lastHead = v.head
		Tap(&s.Input, input.KeySpace)
		if choice.Revision > 2 && choice.Players() == 2 {
			Tap(&s.Input, input.KeyLeft) // player 2 is ready, and goes straight on
		}
		dx, dy := v.food[0]-v.head[0], v.food[1]-v.head[1]
		gains := [...]float64{dx, dy, -dx, -dy}
		if gains[v.heading] > 0 {
			return
		}
		turn := (v.heading + 1) % 4
		if gains[turn] < 0 {
			turn = (turn + 2) % 4
		}
		Tap(&s.Input, [...]input.Key{input.KeyD, input.KeyS, input.KeyA, input.KeyW}[turn])
	}
}
