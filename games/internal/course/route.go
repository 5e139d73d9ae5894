package course

// A search spreads out from a cell, a step at a time. It knows that tails move on
// and that gates open and shut.
type search struct {
	clearAt [columns * rows]int // the steps from now until a cell has no snake in it
	steps   [columns * rows]int // the steps to each cell, or 0 if it was not reached
	reached int
}

func (g *run) newSearch() (s search) {
	for i := range g.snakes {
		stays := 1
		if g.Duel && g.ahead(&g.snakes[i]) == g.food { // it is about to grow
			stays = 2
		}
		for fromTail, c := range g.snakes[i].body {
			s.clearAt[c.index()] = fromTail + stays
		}
	}
	return s
}

// enter returns the cell beside another, and whether a snake could enter it so
// many steps from now.
func (g *run) enter(s *search, from cell, d direction, steps int) (cell, bool) {
	to := g.beside(from, d)
	return to, to.onBoard() && !g.board.blocks(to, g.steps+steps-1) && s.clearAt[to.index()] <= steps
}

// spread searches from a cell that is one step away.
func (g *run) spread(s *search, first cell) {
	var queue [columns * rows]cell
	clear(s.steps[:])
	queue[0], s.steps[first.index()], s.reached = first, 1, 1
	for next := 0; next < s.reached; next++ {
		steps := s.steps[queue[next].index()] + 1
		for d := range direction(4) {
			if to, free := g.enter(s, queue[next], d, steps); free && s.steps[to.index()] == 0 {
				s.steps[to.index()], queue[s.reached] = steps, to
				s.reached++
			}
		}
	}
}

// route returns the fewest steps from a snake to the food, and what each way of
// setting off is like.
func (g *run) route(snake *snake) (shortest int, ways [4]way) {
	s := g.newSearch()
	shortest = columns + rows // a guess, in case its own body blocks every way
	found := false
	for d := range direction(4) {
		first, free := g.enter(&s, snake.head(), d, 1)
		if !free || d == snake.dir.opposite() {
			continue
		}
		g.spread(&s, first)
		ways[d] = way{first, s.steps[g.food.index()], s.reached}
		if steps := ways[d].toFood; steps > 0 && (!found || steps < shortest) {
			shortest, found = steps, true
		}
	}
	return shortest, ways
}

// A way is one of the steps that a snake might take.
type way struct {
	to     cell
	toFood int // steps, or 0 if it does not lead there
	room   int // cells that it leads to, or 0 for a crash
}

// steer is the computer's snake. It takes a few steps to notice new food, heads
// for it by the shortest route, and keeps out of tight spots and head-on meetings.
func (g *run) steer(player int) {
	me := &g.snakes[player]
	_, ways := g.route(me)
	best, leastCost := me.dir, 1<<30
	for d, w := range ways {
		cost := 10_000 * max(2*len(me.body)+10-w.room, 0)
		switch {
		case g.dazed > 0 && (g.Duel || g.demo && g.humanDemo):
		case w.toFood == 0:
			cost += 1000
		default:
			cost += 2 * w.toFood
		}
		if direction(d) != me.dir {
			cost++
		}
		for other := range direction(4) {
			if g.Duel && g.beside(g.snakes[1-player].head(), other) == w.to {
				cost += 5000
			}
		}
		if w.room > 0 && cost < leastCost {
			best, leastCost = direction(d), cost
		}
	}
	me.turns = me.turns[:0]
	me.queue(best)
}
