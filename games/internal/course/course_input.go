package course

import (
	"math"

	"github.com/fillrect/fillrect/games/internal/perk"
	"github.com/fillrect/fillrect/input"
)

func (g *run) readKeys(in *input.State) {
	for _, e := range in.All {
		d, player, turns := turnOf(e)
		if g.rival || !g.Duel {
			player = 0
		}
		if turns && g.readyStart && g.Waiting() { // only the last key before the start counts
			g.snakes[player].turns = g.snakes[player].turns[:0]
		}
		if turns {
			g.snakes[player].queue(d)
		}
		if turns || e.Kind == input.Press && e.Key == input.KeySpace {
			g.ready[player] = true
		}
	}
}

// readMouse turns the snake towards a click. While the button is held, the snake goes
// on until it is level with the pointer, and then turns to it.
func (g *run) readMouse(in *input.State) {
	s, clicked := &g.snakes[0], in.Pressed(input.MouseLeft)
	if !clicked && (!in.Held(input.MouseLeft) || len(s.turns) > 0) {
		return
	}
	from, dir := s.head(), s.dir
	for _, dir = range s.turns {
		from = from.step(dir)
	}
	column, row := math.Floor((in.Pointer.X-boardX)/cellSize), math.Floor((in.Pointer.Y-boardY)/cellSize)
	pointed := cell{int(column), int(row)}
	towards := func(d direction) int {
		unit := cell{}.step(d)
		return unit.x*(pointed.x-from.x) + unit.y*(pointed.y-from.y)
	}
	turn := (dir + 1) % 4
	if towards(turn) < 0 {
		turn = turn.opposite()
	}
	ahead, aside := towards(dir), towards(turn)
	if aside > 0 && (ahead <= 0 || clicked && aside >= ahead) || ahead < 0 {
		s.queue(turn)
	}
	g.ready[0] = true
}

// Waiting reports whether the game is waiting for a player's first key.
func (g *run) Waiting() bool {
	if g.readyStart && g.Duel && !g.rival && !g.demo {
		return !g.ready[0] || !g.ready[1]
	}
	return !g.demo && !g.ready[0] && !g.ready[1]
}

// Advice returns what the player should do now, or "".
func (g *run) Advice() string {
	switch {
	case g.doorOpen && g.endedAt == 0 && g.snakes[0].meals() == g.goal:
		return "Eat on for more, or leave by the white door."
	case !g.Waiting():
		return ""
	case g.Duel && !g.rival:
		return "Each player: press a direction when you are ready."
	case g.Pack.Has(perk.Brake):
		return "Press a direction to begin. Hold %s to brake."
	default:
		return "Press a direction to begin."
	}
}
