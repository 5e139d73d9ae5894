// Package snake has two games of Snake. [Classic] is a browser original, reproduced
// tick for tick. modern.go leads to [Course], the modern game.
package snake

import (
	"math"
	"slices"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
)

const (
	gridSize    = 40 // cells each way
	startLength = 7
)

type cell struct{ x, y int }

// A direction is an index of these: east, south, west and north.
var (
	steps = [...]cell{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	turns = map[input.Key]int{
		input.KeyRight: 0, input.KeyDown: 1, input.KeyLeft: 2, input.KeyUp: 3,
		input.KeyD: 0, input.KeyS: 1, input.KeyA: 2, input.KeyW: 3,
	}
)

type status int

const (
	playing status = iota
	dead
	won
)

// Classic is the original: five steps a second, a whole cell at a time.
func Classic() games.Spec {
	return games.Spec{
		Name: "Classic Snake", Width: 420, Height: 420, Rate: 5, Background: "#00ffff", Border: "#00ffff",
		New: func(random games.Random) games.Game {
			g := &classic{random: random, body: make([]cell, 0, gridSize*gridSize+1)}
			for i := range startLength {
				g.body = append(g.body, cell{17 + i, 20})
			}
			g.placeFood()
			return g
		},
	}
}

type classic struct {
	random   games.Random
	body     []cell // tail first
	dir      int
	lastStep int
	food     cell
	status   status
}

func (g *classic) Update(t *games.Tick) {
	if g.status != playing {
		return
	}
	for _, e := range t.Input.All {
		// Without the last test, two quick turns would fold the snake into its neck.
		if d, ok := turns[e.Key]; ok && e.Kind == input.Press && d%2 != g.dir%2 && d != (g.lastStep+2)%4 {
			g.dir = d
		}
	}

	neck := g.body[len(g.body)-1]
	head := cell{neck.x + steps[g.dir].x, neck.y + steps[g.dir].y}
	g.body, g.lastStep = append(g.body, head), g.dir
	switch {
	case head != g.food:
		g.body = slices.Delete(g.body, 0, 1)
	case len(g.body) == gridSize*gridSize:
		g.status = won
	default:
		g.placeFood()
		t.Play([...]float64{523.25, 587.33, 659.26, 783.99, 880}[g.meals()%5], 70*time.Millisecond)
	}
	if min(head.x, head.y) < 0 || max(head.x, head.y) >= gridSize || slices.Contains(g.body[:len(g.body)-1], head) {
		g.status = dead
		t.Play(147, 350*time.Millisecond)
	}
}

func (g *classic) placeFood() {
	// The original picked a pixel and then its cell, which rounds differently
	// from picking a cell.
	pick := func() int { return int(math.Floor(float64(g.random.Float64()*400) / 10)) }
	for {
		g.food.x = pick()
		g.food.y = pick()
		if !slices.Contains(g.body, g.food) {
			return
		}
	}
}

func (g *classic) meals() int { return len(g.body) - startLength }

func (g *classic) Result() games.Result {
	result := games.Result{Over: g.status != playing, Score: g.meals(), Points: [2]int{g.meals()}}
	if g.status == won {
		result.Winner = 1
	}
	return result
}

func (g *classic) AppendState(to []float64) []float64 {
	head, tail := g.body[len(g.body)-1], g.body[0]
	state := [...]int{head.x, head.y, tail.x, tail.y, len(g.body), g.dir, g.food.x, g.food.y, int(g.status)}
	for _, n := range state {
		to = append(to, float64(n))
	}
	return to
}

// Draw snaps every edge to a pixel. Two antialiased edges that meet inside a
// pixel would let a thread of backdrop show between cells.
func (g *classic) Draw(c *gfx.Canvas, _ games.Frame) {
	c.FillStyle("black")
	c.FillRect(c.Snap(0, 0, 420, 10))
	c.FillRect(c.Snap(0, 410, 420, 10))
	c.FillRect(c.Snap(0, 10, 10, 400))
	c.FillRect(c.Snap(410, 10, 10, 400))
	fill := func(at cell) { c.FillRect(c.Snap(float64(10+10*at.x), float64(10+10*at.y), 10, 10)) }
	fill(g.food)
	for _, part := range g.body {
		fill(part)
	}
	if g.status != playing {
		g.drawPanel(c)
	}
	c.FillStyle("#00ffff")
	c.Font(9, gfx.MonoBold)
	c.FillNumbers("Score %d", 10, 8, g.meals())
}

// drawPanel shrinks the original's panel, which is wider than the field, to fit.
func (g *classic) drawPanel(c *gfx.Canvas) {
	c.Save()
	defer c.Restore()
	c.Translate(210, 210)
	c.Scale(0.76, 0.76)
	c.FillStyle("black")
	c.FillRect(c.Snap(-250, -100, 500, 200))
	c.FillStyle("#ff00ff")
	c.FillRect(c.Snap(-245, -95, 490, 190))
	c.FillStyle("black")
	c.Font(32, gfx.MonoBold)
	c.TextAlign(gfx.Center)
	c.FillText([...]string{dead: "Game Over", won: "You Win"}[g.status], 0, 11)
}
