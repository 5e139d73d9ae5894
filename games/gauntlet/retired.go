package gauntlet

import (
	"github.com/fillrect/fillrect/games/internal/course"
	"github.com/fillrect/fillrect/games/internal/feel"
	"github.com/fillrect/fillrect/games/internal/smash"
)

// This file holds revision 4, which has no perks and a clock in every round. Old replays need
// it, so it must not change.

type twist4 struct {
	twist
	lessSeconds int
}

var twists4 = [...][]twist4{
	{
		{label: "Your paddle is shorter", pong: smash.Twist{Shorter: 8}},
		{label: "The ball is faster", pong: smash.Twist{Tempo: 0.15}},
		{label: "You start a point behind", pong: smash.Twist{Behind: 1}},
	},
	{
		{label: "Your snake is faster", snake: course.Twist{Tempo: 25}},
		{label: "You need four more meals", snake: course.Twist{Meals: 4}},
		{label: "You have less time", lessSeconds: 25},
		{label: "A rival wants your food", duel: true},
	},
}

// deal4 makes the second round as hard as the one two later, with a twist too, and worth double.
func (g *run) deal4() (offers [2]round) {
	played, controls, dice := g.played, g.controls, g.dice(g.played)
	own := twists4[played%2]
	for n, with := range [...]twist4{{}, own[dice.IntN(len(own))]} {
		level, luck := played+2*n, dice.IntN(3)
		if played%2 == 0 {
			controls.Revision, controls.Rival = 4, min(1+(level+luck)/3, len(smash.Rivals()))
			with.pong.Tempo += float64(0.02 * float64(max(level-9, 0)))
			offers[n] = pongRound(controls, with.pong)
		} else {
			with.snake.Tempo, with.snake.Meals = with.snake.Tempo+4*level, with.snake.Meals+7+level/2
			maze := mazeOrder[(level/3+luck)%len(mazeOrder)]
			offers[n] = snakeRound(course.Options{Revision: 4, Twist: with.snake, Rival: with.duel, Maze: maze})
		}
		offers[n].worth = (n + 1) * (100 + 50*played)
		offers[n].twist, offers[n].seconds = with.label, 55-with.lessSeconds
	}
	return offers
}

func (*run) findCard4(x, y float64) (card int, found bool) {
	const left, top, width, height, pitch = 50, 128, 260, 170, 280
	card = min(max(int(x/(feel.Width/2)), 0), 1)
	x -= left + pitch*float64(card)
	return card, 0 <= x && x < width && top <= y && y < top+height
}
