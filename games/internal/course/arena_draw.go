package course

import (
	"math"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
)

// The board is drawn in cells, with (0, 0) the middle of the first.
const (
	boardX, boardY = 20, 40
	cellSize       = 20
	girth          = 0.8 // the width of a snake, in cells
)

type point struct{ x, y float64 }

func (c cell) towards(d direction, by float64) point {
	next := c.step(d)
	return point{float64(c.x) + by*float64(next.x-c.x), float64(c.y) + by*float64(next.y-c.y)}
}

// centre returns where a cell is on the field.
func (c cell) centre() (x, y float64) {
	return boardX + cellSize*(float64(c.x)+0.5), boardY + cellSize*(float64(c.y)+0.5)
}

// progress returns how far the snakes have slid through their latest step.
func (g *arena) progress(f games.Frame) float64 {
	return min((float64(g.tick-g.steppedAt)+f.Alpha)/float64(g.stride), 1)
}

// enterBoard makes the unit a cell, and hides what slides off the board.
func enterBoard(c *gfx.Canvas) {
	c.ClipRect(boardX, boardY, columns*cellSize, rows*cellSize)
	c.Translate(boardX+cellSize/2, boardY+cellSize/2)
	c.Scale(cellSize, cellSize)
}

func drawFloor(c *gfx.Canvas) {
	for y := range rows {
		for x := y % 2; x < columns; x += 2 {
			c.FillRect(c.Snap(float64(x)-0.5, float64(y)-0.5, 1, 1))
		}
	}
}

func (g *arena) drawLife(c *gfx.Canvas, f games.Frame) {
	g.drawFood(c, f, float64(g.tick)+f.Alpha, g.progress(f))
	for i := range g.snakes {
		g.snakes[i].draw(c, i, g.progress(f))
	}
}

func (g *arena) drawFood(c *gfx.Canvas, f games.Frame, now, progress float64) {
	c.FillStyle(palette.Gold)
	radius := 0.33
	if g.ateAt != 0 && g.ateAt == g.steppedAt && progress < 1 {
		c.FillCircle(float64(g.eaten.x), float64(g.eaten.y), radius) // the head has yet to slide over it
		radius *= progress
	} else if !f.ReducedMotion {
		radius += 0.025 * math.Sin(now/16)
	}
	if !g.full {
		c.FillCircle(float64(g.food.x), float64(g.food.y), radius)
	}
	if age := (now - float64(g.ateAt)) / 45; g.ateAt != 0 && age < 1 && !f.ReducedMotion {
		c.GlobalAlpha(1 - age)
		for spark := range 8 {
			sin, cos := math.Sincos(float64(spark) * math.Pi / 4)
			flown := 0.4 + 0.9*math.Sqrt(age)
			c.FillCircle(float64(g.eaten.x)+cos*flown, float64(g.eaten.y)+sin*flown, 0.08)
		}
		c.GlobalAlpha(1)
	}
}

// draw paints the snake part of the way through its latest step. Each straight
// stretch is one rectangle, and they overlap at the corners, so there is no seam.
func (s *snake) draw(c *gfx.Canvas, player int, progress float64) {
	if !s.moved {
		progress = 1
	}
	c.FillStyle(palette.Player(player))
	from, cells, start := s.vacated, s.body, progress
	if from == cells[0] { // it is growing, so its tail stays
		cells, start = cells[1:], 0
	}
	dir := heading(from, cells[0])
	begin, end := from.towards(dir, start), point{}
	for i, to := range cells {
		if turn := heading(from, to); turn != dir {
			stretch(c, begin, end)
			begin, dir = end, turn
		}
		reached := 1.0
		if i == len(cells)-1 {
			reached = progress
		}
		end = from.towards(dir, reached)
		if from.step(dir) != to { // it goes out by one edge and comes in by the other
			stretch(c, begin, end)
			begin, end = to.towards(dir, start-1), to.towards(dir, reached-1)
		}
		from, start = to, 0
	}
	stretch(c, begin, end)
	s.drawBands(c, player, progress)

	if s.crashed {
		c.FillStyle(palette.Red)
		stretch(c, end, end)
	}
	c.FillStyle(palette.Night)
	ahead := cell{}.towards(dir, 1)
	for _, aside := range [...]float64{-0.19, 0.19} {
		c.FillRect(end.x+0.14*ahead.x+aside*ahead.y-0.085, end.y+0.14*ahead.y+aside*ahead.x-0.085, 0.17, 0.17)
	}
}

// place returns where a cell of the body is part of the way through the latest
// step, and which way it is going.
func (s *snake) place(i int, progress float64) (point, direction) {
	from := s.vacated
	if i > 0 {
		from = s.body[i-1]
	}
	if from == s.body[i] || !s.moved {
		return s.body[i].towards(s.dir, 0), heading(s.body[max(i-1, 0)], s.body[max(i, 1)])
	}
	dir := heading(from, s.body[i])
	if progress > 0.5 { // which matters across an edge
		return s.body[i].towards(dir, progress-1), dir
	}
	return from.towards(dir, progress), dir
}

// drawBands marks each cell behind the head, so that coils can be told apart: with
// a bar for player 1 and a spot for player 2.
func (s *snake) drawBands(c *gfx.Canvas, player int, progress float64) {
	c.FillRGBA(16, 19, 26, 95)
	for i := range s.body[1:] {
		switch at, dir := s.place(i, progress); {
		case player == 1:
			c.FillCircle(at.x, at.y, 0.2)
		case dir.crosses(north):
			c.FillRect(at.x-0.12, at.y-girth/2, 0.24, girth)
		default:
			c.FillRect(at.x-girth/2, at.y-0.12, girth, 0.24)
		}
	}
}

func stretch(c *gfx.Canvas, a, b point) {
	c.FillRect(min(a.x, b.x)-girth/2, min(a.y, b.y)-girth/2, math.Abs(b.x-a.x)+girth, math.Abs(b.y-a.y)+girth)
}

// heading returns the direction from a cell to its neighbour, across an edge or not.
func heading(from, to cell) direction {
	switch {
	case to.x == (from.x+1)%columns:
		return east
	case to.x != from.x:
		return west
	case to.y == (from.y+1)%rows:
		return south
	default:
		return north
	}
}

// drawEdge draws the walls, or the dashes that stand for an open edge.
func (g *arena) drawEdge(c *gfx.Canvas, color string) {
	const w, h = columns * cellSize, rows * cellSize
	c.FillStyle(color)
	if !g.Wrap {
		c.FillRect(c.Snap(boardX-4, boardY-4, w+8, 4))
		c.FillRect(c.Snap(boardX-4, boardY+h, w+8, 4))
		c.FillRect(c.Snap(boardX-4, boardY, 4, h))
		c.FillRect(c.Snap(boardX+w, boardY, 4, h))
		return
	}
	for x := float64(boardX + 6); x < boardX+w; x += cellSize {
		c.FillRect(c.Snap(x, boardY-2, 8, 2))
		c.FillRect(c.Snap(x, boardY+h, 8, 2))
	}
	for y := float64(boardY + 6); y < boardY+h; y += cellSize {
		c.FillRect(c.Snap(boardX-2, y, 2, 8))
		c.FillRect(c.Snap(boardX+w, y, 2, 8))
	}
}

func (g *arena) drawDuel(c *gfx.Canvas, one, two string) {
	c.Font(13, gfx.Bold)
	for i, name := range [...]string{one, two} {
		x, inward, align := float64(boardX+i*columns*cellSize), float64(1-2*i), gfx.Align(i)*gfx.Right
		c.FillStyle(palette.Player(i))
		palette.FillDigits(c, g.snakes[i].meals(), x, 10, 4, align)
		c.TextAlign(align)
		c.FillText(name, x+36*inward, 26)
	}
}
