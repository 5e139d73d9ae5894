package course

import (
	"slices"
	"time"

	"github.com/fillrect/fillrect/games"
)

const (
	columns, rows  = 30, 15
	hatchLength    = 4
	graceTicks     = 8 // a snake about to crash waits this long for a late turn
	quickestStride = 3
	queuedTurns    = 3
)

// Basics are those of snake.Options, which describes them.
type Basics struct {
	Speed      int
	Wrap, Duel bool
}

// An arena is a board with snakes and food on it. Every revision is played in one.
type arena struct {
	Basics
	random games.Random
	snakes []snake
	food   cell

	tick      int
	steppedAt int // the tick of the latest step
	stride    int // how many ticks lie between that step and the next
	tempo     int // the snakes are this many percent faster
	ateAt     int // the tick of the latest meal
	eaten     cell
	endedAt   int  // the tick on which the game ended, or 0 while it goes on
	safeUntil int  // a snake waits at an obstacle, and does not crash, until this tick
	beeps     bool // it plays plain tones, and not sounds
	holed     bool // the edges are open for this one step
	full      bool // the goal was reached, or no cell is left for food
}

type snake struct {
	body    []cell // tail first
	vacated cell   // where the tail was before the latest step
	dir     direction
	turns   []direction // the queue of turns; each step takes one
	holding bool        // the next step goes straight on, and the first turn waits
	hasHeld bool        // the latest step did that
	moved   bool
	crashed bool

	growing, grown int // how many cells it has yet to gain besides its meals, and has gained
}

func hatch(tail cell, dir direction) snake {
	s := snake{body: append(make([]cell, 0, columns*rows+1), tail), vacated: tail, dir: dir}
	s.turns = make([]direction, 0, queuedTurns)
	for len(s.body) < hatchLength {
		s.body = append(s.body, s.head().step(dir))
	}
	return s
}

func oneSnake() []snake { return []snake{hatch(cell{4, rows / 2}, east)} }

// snakesInCorners starts two snakes where they do not meet head to head.
func snakesInCorners() []snake {
	return []snake{hatch(cell{3, 4}, east), hatch(cell{columns - 4, rows - 5}, west)}
}

func (s *snake) head() cell { return s.body[len(s.body)-1] }
func (s *snake) meals() int { return len(s.body) - hatchLength - s.grown }

// queue judges a turn against the one before it, so no run of keys can reverse
// the snake.
func (s *snake) queue(d direction) {
	last := s.dir
	if len(s.turns) > 0 {
		last = s.turns[len(s.turns)-1]
	}
	if d.crosses(last) && len(s.turns) < queuedTurns {
		s.turns = append(s.turns, d)
	}
}

func (s *snake) nextDir() direction {
	if len(s.turns) > 0 && !s.holding {
		return s.turns[0]
	}
	return s.dir
}

// stepIsDue reports whether the snakes should step on this tick. If that step
// would be a crash, it waits a moment for a late turn, and then ends the game.
func (g *arena) stepIsDue(t *games.Tick, crashes func(player int) bool) bool {
	overdue := g.tick - g.steppedAt - g.stride
	if overdue < 0 {
		return false
	}
	doomed := [2]bool{crashes(0), g.Duel && crashes(1)}
	if !doomed[0] && !doomed[1] {
		return true
	}
	if overdue >= graceTicks && g.tick >= g.safeUntil {
		for i := range g.snakes {
			g.snakes[i].crashed = doomed[i]
		}
		g.endedAt = g.tick
		if g.beeps {
			t.Play(147, 350*time.Millisecond)
		}
	}
	return false
}

// ahead returns the cell that a snake's next step enters.
func (g *arena) ahead(s *snake) cell { return g.beside(s.head(), s.nextDir()) }

func (g *arena) beside(from cell, d direction) cell {
	next := from.step(d)
	if g.Wrap || g.holed {
		next = cell{(next.x + columns) % columns, (next.y + rows) % rows}
	}
	return next
}

// crashes reports whether a snake's next step is its last. All step at once.
func (g *arena) crashes(player int) bool {
	next := g.ahead(&g.snakes[player])
	for i := range g.snakes {
		other := &g.snakes[i]
		body := other.body
		if g.ahead(other) != g.food && other.growing == 0 {
			body = body[1:] // its tail is leaving
		}
		if slices.Contains(body, next) || i != player && g.ahead(other) == next {
			return true
		}
	}
	return !next.onBoard()
}

// slide moves every snake on by a cell.
func (g *arena) slide(t *games.Tick) (ate bool) {
	meals := 0
	for i := range g.snakes {
		s := &g.snakes[i]
		s.body, s.dir = append(s.body, g.ahead(s)), s.nextDir()
		s.vacated, s.moved = s.body[0], true
		if len(s.turns) > 0 && !s.holding {
			s.turns = slices.Delete(s.turns, 0, 1)
		}
		s.holding, s.hasHeld = false, s.holding
		switch {
		case s.head() == g.food:
			ate = true
		case s.growing > 0:
			s.growing, s.grown = s.growing-1, s.grown+1
		default:
			s.body = slices.Delete(s.body, 0, 1)
		}
		meals += s.meals()
	}
	// A step takes a tick less for every four meals, down to three fifths of what it took.
	first := [...]int{22, 16, 11}[min(max(g.Speed, -1), 1)+1]
	g.steppedAt, g.stride = g.tick, max(first-meals/4, (first*3+4)/5)
	g.stride = max(g.stride*100/(100+g.tempo), quickestStride)
	if ate {
		g.ateAt, g.eaten = g.tick, g.food
	}
	if ate && g.beeps { // these climb a pentatonic scale
		t.Play([...]float64{523.25, 587.33, 659.26, 783.99, 880}[meals%5], 70*time.Millisecond)
	}
	return ate
}

// withSnakes returns a board on which the snakes are walls too.
func (g *arena) withSnakes(b board) board {
	for i := range g.snakes {
		for _, c := range g.snakes[i].body {
			b[c.index()] = wallCell
		}
	}
	return b
}

func (g *arena) AppendState(to []float64) []float64 {
	to = append(to, float64(g.food.x), float64(g.food.y), float64(g.steppedAt), float64(g.endedAt))
	for i := range g.snakes {
		s := &g.snakes[i]
		to = append(to, float64(s.head().x), float64(s.head().y), float64(s.dir), float64(len(s.body)))
	}
	return to
}
