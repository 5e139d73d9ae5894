package course

import (
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
)

// A look is how a board is drawn. The rules never read it.
type look struct {
	floor, marks, edge string
	drawFloor          func(c *gfx.Canvas)
	wall               []patch // each cell of a wall is made of these
}

// A patch is a part of a cell, whose sides run from 0 to 1.
type patch struct {
	color      string
	x, y, w, h float64
}

const gatesMaze = 4 // the index of that maze

var plain = look{
	floor: palette.Night, marks: "#151a24", edge: palette.Wall, drawFloor: drawFloor,
	wall: []patch{{palette.Wall, 0, 0, 1, 1}, {"#7d8aa8", 0.15, 0.15, 0.7, 0.7}},
}

// looks has one for each maze.
var looks = [len(mazes)]look{
	{ // Orchard is trees on mown grass.
		floor: "#0f1f14", marks: "#132819", edge: "#7a5a38", drawFloor: drawLawn,
		wall: []patch{
			{"#7a5230", 0.38, 0.7, 0.24, 0.3}, {"#2c7a3a", 0.15, 0, 0.7, 0.78}, {"#2c7a3a", 0, 0.15, 1, 0.48},
			{"#459a48", 0.2, 0.12, 0.4, 0.28}, {"#e0574c", 0.66, 0.26, 0.16, 0.16}, {"#e0574c", 0.26, 0.5, 0.16, 0.16},
		},
	},
	{ // Tunnels is rock, with rails that lead through the gaps.
		floor: "#1a130e", marks: "#2b2017", edge: "#80634a", drawFloor: drawRails,
		wall: []patch{
			{"#6e5440", 0, 0, 1, 1}, {"#8c6d52", 0.05, 0.1, 0.5, 0.35}, {"#55402f", 0.45, 0.55, 0.5, 0.35},
			{"#806249", 0.05, 0.6, 0.3, 0.25},
		},
	},
	{ // Rooms is brick walls on floorboards.
		floor: "#21160f", marks: "#160e09", edge: "#a65442", drawFloor: drawBoards,
		wall: []patch{
			{"#5c3a30", 0, 0, 1, 1}, {"#a65442", 0.05, 0.05, 0.9, 0.4}, {"#b8664c", 0, 0.55, 0.45, 0.4},
			{"#b8664c", 0.55, 0.55, 0.45, 0.4},
		},
	},
	{ // Lanes is a road with striped barriers. They are dark, since to some eyes a light grey is the snake's colour.
		floor: "#17191d", marks: "#3a3d44", edge: "#7c818c", drawFloor: drawRoad,
		wall: []patch{{"#6b707c", 0, 0, 1, 1}, {"#2b2e36", 0, 0.2, 0.5, 0.6}, {"#a8652c", 0.5, 0.2, 0.5, 0.6}},
	},
	{ // Gates is stone posts in a paved yard.
		floor: "#12161f", marks: "#1a202d", edge: "#7681a0", drawFloor: drawPaving,
		wall: []patch{{"#59637f", 0, 0, 1, 1}, {"#8793b5", 0.12, 0.12, 0.76, 0.76}, {"#aab4d1", 0.35, 0.35, 0.3, 0.3}},
	},
	{ // Vault is riveted steel, round a dial.
		floor: "#15131c", marks: "#242032", edge: "#a08a4c", drawFloor: drawDial,
		wall: []patch{
			{"#4e5261", 0, 0, 1, 1}, {"#7b8194", 0.06, 0.06, 0.88, 0.88}, {"#c9b26b", 0.18, 0.18, 0.16, 0.16},
			{"#c9b26b", 0.66, 0.66, 0.16, 0.16},
		},
	},
}

func lookOf(options Options) *look {
	if options.Maze <= 0 || options.Day != "" {
		return &plain
	}
	return &looks[min(options.Maze, len(looks))-1]
}

// The floors are drawn in cells, with the fill already set. Each keeps lines along the
// cells, by which a player judges a turn.

func drawLawn(c *gfx.Canvas) {
	drawFloor(c)
	c.FillStyle("#20422a")
	for n := range 40 {
		x, y := float64(n*n*7%columns), float64(n*11%rows)
		c.FillRect(x-0.2, y, 0.08, 0.25)
		c.FillRect(x, y-0.12, 0.08, 0.37)
		c.FillRect(x+0.2, y, 0.08, 0.25)
	}
}

func drawRails(c *gfx.Canvas) {
	for _, y := range [...]float64{3, 11} {
		for x := range columns {
			c.FillRect(float64(x)-0.12, y-0.7, 0.24, 1.4)
		}
		c.FillRect(-1, y-0.5, columns+1, 0.12)
		c.FillRect(-1, y+0.38, columns+1, 0.12)
	}
	for _, x := range [...]float64{6, 23} {
		for y := range rows {
			c.FillRect(x-0.7, float64(y)-0.12, 1.4, 0.24)
		}
		c.FillRect(x-0.5, -1, 0.12, rows+1)
		c.FillRect(x+0.38, -1, 0.12, rows+1)
	}
	drawCorners(c)
}

// drawCorners marks where the cells meet.
func drawCorners(c *gfx.Canvas) {
	for n := range columns * rows {
		if at := cellAt(n); (at.x+at.y)%2 == 0 {
			c.FillRect(float64(at.x)+0.44, float64(at.y)+0.44, 0.12, 0.12)
		}
	}
}

func drawBoards(c *gfx.Canvas) {
	for y := range rows {
		c.FillRect(-1, float64(y)+0.45, columns+1, 0.1)
		for x := y * 3 % 4; x < columns; x += 4 {
			c.FillRect(float64(x)+0.45, float64(y)-0.5, 0.1, 1)
		}
	}
}

func drawRoad(c *gfx.Canvas) {
	for _, y := range [...]float64{0.5, 3.5, 6.5, 7.5, 10.5, 13.5} {
		for x := 0.0; x < columns; x += 2 {
			c.FillRect(x-0.5, y-0.05, 1, 0.1)
		}
	}
}

func drawPaving(c *gfx.Canvas) {
	for n := range columns * rows {
		if at := cellAt(n); (at.x+at.y)%2 == 0 {
			c.FillRect(float64(at.x)-0.42, float64(at.y)-0.42, 0.84, 0.84)
		}
	}
}

func drawDial(c *gfx.Canvas) {
	const x, y = (columns - 1) / 2.0, (rows - 1) / 2.0
	drawCorners(c)
	for _, spoke := range [...][2]float64{{3.8, 0.2}, {0.2, 2.8}, {0.8, 0.8}} {
		c.FillRect(x-spoke[0]/2, y-spoke[1]/2, spoke[0], spoke[1])
	}
	c.StrokeStyle("#242032")
	c.LineWidth(0.22)
	c.StrokeCircle(x, y, 1.2)
}

// drawWalls paints one patch of every wall before the next patch, so that no cell
// covers its neighbour's detail.
func (l *look) drawWalls(c *gfx.Canvas, b *board) {
	for _, p := range l.wall {
		c.FillStyle(p.color)
		for i, what := range b {
			at := cellAt(i)
			x, y := float64(at.x)-0.5+p.x, float64(at.y)-0.5+p.y
			if what == wallCell {
				c.FillRect(c.Snap(x, y, p.w, p.h))
			}
		}
	}
}
