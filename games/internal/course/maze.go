package course

import "math/rand/v2"

// A Maze is described by snake.Maze.
type Maze struct {
	Name, Idea string
	Medals     [3]int
}

// Mazes returns them, from the first.
func Mazes() (all []Maze) {
	for _, m := range mazes {
		all = append(all, m.Maze)
	}
	return all
}

// In a plan, # is a wall and a and b are gates, which take turns to be open. The
// snake hatches in the middle row, heading right from the fifth cell.
type plan [rows]string

const (
	wallCell  = '#'
	gateSteps = 12 // how many steps a gate stays open
)

var mazes = [...]struct {
	Maze
	wrap bool
	plan plan
}{
	{Maze{
		"Orchard", "Weave between the trees. The straighter your route, the more each meal is worth.",
		[3]int{1000, 1890, 1940},
	}, false, plan{
		"..............................",
		"..............................",
		"....##....##......##....##....",
		"....##....##......##....##....",
		"..............................",
		"..............##..............",
		"..............................",
		"..............................",
		"..............................",
		"..............##..............",
		"..............................",
		"....##....##......##....##....",
		"....##....##......##....##....",
		"..............................",
		"..............................",
	}},
	{Maze{
		"Tunnels", "A wall splits the board, and the gaps in its edge lead round to the other side.",
		[3]int{1000, 1885, 1935},
	}, true, plan{
		"#####...##############...#####",
		"#.............##.............#",
		"..............##..............",
		"..............##..............",
		"..............##..............",
		"#.............##.............#",
		"#.............##.............#",
		"#.............##.............#",
		"#.............##.............#",
		"#.............##.............#",
		"..............##..............",
		"..............##..............",
		"..............##..............",
		"#.............##.............#",
		"#####...##############...#####",
	}},
	{Maze{
		"Rooms", "Five rooms with narrow doors. Your own tail can shut the one that you need.",
		[3]int{1000, 1885, 1935},
	}, false, plan{
		".........#..........#.........",
		"..............................",
		".........#..........#.........",
		".........#..........#.........",
		"####..####..........####..####",
		".........#..........#.........",
		".........#..........#.........",
		"..............................",
		".........#..........#.........",
		".........#..........#.........",
		".........#..........#.........",
		".........#..........#.........",
		"..............................",
		".........#..........#.........",
		".........#..........#.........",
	}},
	{Maze{
		"Lanes", "Long lanes with few ways across. Pick yours before you enter it.",
		[3]int{1000, 1905, 1950},
	}, false, plan{
		"..............................",
		"..............................",
		"..########..########..######..",
		"..............................",
		"..............................",
		"..####..############..######..",
		"..............................",
		"..............................",
		"..............................",
		"..######..############..####..",
		"..............................",
		"..............................",
		"..######..########..########..",
		"..............................",
		"..............................",
	}},
	{Maze{
		"Gates", "The gates take turns to open, and shrink as their time runs out. Time them or go round.",
		[3]int{1000, 1890, 1935},
	}, false, plan{
		"..............................",
		"..............................",
		"...........#......#...........",
		"...........a......b...........",
		"...........a......b...........",
		"...........#......#...........",
		"...........b......a...........",
		"...........b......a...........",
		"...........b......a...........",
		"...........#......#...........",
		"...........a......b...........",
		"...........a......b...........",
		"...........#......#...........",
		"..............................",
		"..............................",
	}},
	{Maze{
		"Vault", "Rings within rings, with their doors on opposite sides. Leave yourself a way out.",
		[3]int{1000, 1900, 1945},
	}, false, plan{
		"..............................",
		"..............................",
		"..############..############..",
		"..#........................#..",
		"..#........................#..",
		"..#.......##########.......#..",
		"..#........................#..",
		"..#........................#..",
		"..#........................#..",
		"..#.......##########.......#..",
		"..#........................#..",
		"..#........................#..",
		"..####..##############..####..",
		"..............................",
		"..............................",
	}},
}

// A board says what is in each cell: 0 for nothing, or a letter of a plan.
type board [columns * rows]byte

func (c cell) index() int { return c.y*columns + c.x }

func cellAt(index int) cell { return cell{index % columns, index / columns} }

func (p *plan) board() (b board) {
	for i := range b {
		if at := cellAt(i); p[at.y][at.x] != '.' {
			b[i] = p[at.y][at.x]
		}
	}
	return b
}

// blocks reports whether a snake cannot enter a cell on a step.
func (b *board) blocks(at cell, step int) bool {
	what := b[at.index()]
	return what == wallCell || what != 0 && int(what-'a') != step/gateSteps%2
}

// dailyBoard scatters bars, the same when turned upside down. None touches another
// or the edge, so there is no dead end and every cell can be reached.
func dailyBoard(random *rand.Rand) (b board) {
	for placed, tries := 0, 0; placed < 7 && tries < 200; tries++ {
		from, along := cell{2 + random.IntN(columns/2-2), 2 + random.IntN(rows-4)}, direction(random.IntN(2))
		to := from
		for range 2 + random.IntN(4) {
			to = to.step(along)
		}
		fits := to.x < columns/2-1 && to.y < rows-2 && (to.y < rows/2 || from.y > rows/2) // clear of the middle row
		for i, what := range b {
			if at := cellAt(i); what != 0 && from.x-2 <= at.x && at.x <= to.x+2 && from.y-2 <= at.y && at.y <= to.y+2 {
				fits = false
			}
		}
		if !fits {
			continue
		}
		for at := from; at != to.step(along); at = at.step(along) {
			b[at.index()], b[len(b)-1-at.index()] = wallCell, wallCell
		}
		placed++
	}
	return b
}
