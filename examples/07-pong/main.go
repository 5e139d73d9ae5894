// A whole Pong. The mouse or the arrow keys move the left paddle.
package main

import (
	"math"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/kit"
)

const width, height, paddleHalf = 480, 270, 25

// A world is everything that moves. Each position is a centre.
type world struct {
	ballX, ballY float64
	paddles      [2]float64
}

type pong struct {
	world
	prev   world
	vx, vy float64
	points [2]int
	random games.Random
}

func newPong(random games.Random) games.Game {
	g := &pong{random: random}
	g.paddles = [2]float64{height / 2, height / 2}
	g.serve(-1)
	return g
}

func (g *pong) serve(direction float64) {
	g.ballX, g.ballY = width/2, height/2
	// The float64 around a product makes it round alike on every CPU.
	g.vx, g.vy = float64(3*direction), float64(g.random.Float64()*4)-2
	g.prev = g.world
}

func (g *pong) Update(t *games.Tick) {
	g.prev = g.world
	if t.Input.Pointer.Moved {
		g.paddles[0] = t.Input.Pointer.Y
	}
	if t.Input.Held(input.KeyUp) {
		g.paddles[0] -= 5
	}
	if t.Input.Held(input.KeyDown) {
		g.paddles[0] += 5
	}
	g.paddles[1] += min(max(g.ballY-g.paddles[1], -2.5), 2.5)
	for side, y := range g.paddles {
		g.paddles[side] = min(max(y, paddleHalf), height-paddleHalf)
	}

	g.ballX += g.vx
	g.ballY += g.vy
	if g.ballY < 4 && g.vy < 0 || g.ballY > height-4 && g.vy > 0 {
		g.vy = -g.vy
	}
	if g.ballX < 12 && g.vx < 0 {
		g.meet(0)
	} else if g.ballX > width-12 && g.vx > 0 {
		g.meet(1)
	}
}

// meet settles the ball's arrival at one end.
func (g *pong) meet(side int) {
	if offset := g.ballY - g.paddles[side]; math.Abs(offset) <= paddleHalf+4 {
		g.vx, g.vy = min(max(float64(-1.08*g.vx), -9), 9), offset/6
		return
	}
	g.points[1-side]++
	g.serve(math.Copysign(1, g.vx))
}

func (g *pong) Draw(c *gfx.Canvas, f games.Frame) {
	c.FillStyle("white")
	for side, x := range []float64{0, width - 8} {
		c.FillRect(x, f.Lerp(g.prev.paddles[side], g.paddles[side])-paddleHalf, 8, 2*paddleHalf)
	}
	c.FillRect(f.Lerp(g.prev.ballX, g.ballX)-4, f.Lerp(g.prev.ballY, g.ballY)-4, 8, 8)
	c.Font(28, gfx.Bold)
	c.TextAlign(gfx.Center)
	c.FillNumbers("%d : %d", width/2, 36, g.points[0], g.points[1])
}

func main() {
	kit.Main(games.Spec{
		Name: "Pong", Width: width, Height: height, New: newPong,
	})
}
