package course

// AppendSight adds what a person can see and AppendState leaves out, for the models of players.
// The numbers are the ticks of a step, 1 if the edges are open, the door's x and y or -1, and the
// meals. Then each cell, row by row, has 1 for a wall or a gate, 2 for the player's body, 3 for
// another snake's, or 0.
func (g *run) AppendSight(to []float64) []float64 {
	wraps, door := 0.0, cell{-1, -1}
	if g.Wrap {
		wraps = 1
	}
	if g.doorOpen {
		door = g.door
	}
	to = append(to, float64(g.stride), wraps, float64(door.x), float64(door.y), float64(g.snakes[0].meals()))
	first := len(to)
	for _, what := range g.board {
		to = append(to, float64(min(what, 1)))
	}
	for player := range g.snakes {
		for _, c := range g.snakes[player].body {
			to[first+c.index()] = float64(2 + player)
		}
	}
	return to
}
