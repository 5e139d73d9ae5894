package pong

import (
	"math"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
)

// Rally is the 60 Hz original with Start and Stop buttons. Its computer never
// misses and the ball speeds up, so the score is the longest rally.
func Rally() games.Spec {
	return games.Spec{
		Name: "Rally Pong", Width: 640, Height: 480, Header: 110, Rate: 60, Background: "white", Border: "#aeb4c0",
		New: func(games.Random) games.Game {
			g := &rally{}
			g.stop()
			return g
		},
	}
}

// In rally a paddle's y is its top, and the ball's position is its centre.
type rally struct {
	court
	running            bool
	pointerX, pointerY float64
}

// A button is in the header, where y is negative.
type button struct {
	label      string
	x, y, w, h float64
}

var (
	startButton = button{"Start", 244, -36, 70, 26}
	stopButton  = button{"Stop", 326, -36, 70, 26}
)

func (b button) contains(x, y float64) bool {
	return b.x <= x && x < b.x+b.w && b.y <= y && y < b.y+b.h
}

func (g *rally) Update(t *games.Tick) {
	g.savePrevious()
	for _, e := range t.Input.All {
		g.handleEvent(e)
	}
	g.paddles[left].slide(readAxis(&t.Input), 8, 0, 380)
	if !g.running {
		return
	}

	b := &g.ball
	g.paddles[right].y += float64(b.vy * 0.85)
	if b.y > 480 && b.vy > 0 || b.y < 0 && b.vy < 0 {
		b.vy = -b.vy
		g.onBounce(t)
	}
	if b.x > 635 {
		g.resolveHit(t, right)
	} else if b.x < 5 {
		g.resolveHit(t, left)
	}
	b.x += b.vx
	b.y += b.vy
}

// handleEvent takes the events one by one: Stop undoes a move before it, not one after.
func (g *rally) handleEvent(e input.Event) {
	if e.Kind == input.Move {
		g.pointerX, g.pointerY = e.X, e.Y
	}
	pressed := func(b button, key input.Key) bool {
		return e.Kind == input.Press && (e.Key == key || e.Key == input.MouseLeft && b.contains(g.pointerX, g.pointerY))
	}
	switch {
	case isOverField(e):
		g.paddles[left].teleport(clamp(e.Y-50, 0, 380))
	case pressed(startButton, input.KeySpace):
		g.running = true
	case pressed(stopButton, input.KeyBackspace):
		g.stop()
	}
}

// resolveHit decides whether one side has returned the ball or missed it.
func (g *rally) resolveHit(t *games.Tick, side int) {
	b, top := &g.ball, g.paddles[side].y
	if top <= b.y && b.y <= top+100 {
		b.vx = clamp(float64(b.vx*-1.2), -640, 640)
		b.vy = math.Floor(float64((b.y-top-50)*2)/10 + 0.5) // halves round up, unlike math.Round's
		g.onReturn(t, side)
		return
	}
	g.onPoint(t, 1-side)
	g.centerBall(b.vy)
}

func (g *rally) centerBall(vy float64) {
	g.teleportBall(ball{320, 240, 2, vy})
	g.paddles[left].teleport(190)
	g.paddles[right].teleport(190)
}

func (g *rally) stop() {
	g.running, g.points, g.returns = false, [2]int{}, 0
	g.centerBall(2)
}

func (g *rally) Result() games.Result {
	return games.Result{Score: g.longest, Points: g.points, Longest: g.longest}
}

func (g *rally) AppendState(to []float64) []float64 {
	running := 0.0
	if g.running {
		running = 1
	}
	return append(g.court.AppendState(to), running)
}

func (g *rally) Draw(c *gfx.Canvas, f games.Frame) {
	g.drawField(c, f)
	g.drawHeader(c, f.Pointer)
}

func (g *rally) drawField(c *gfx.Canvas, f games.Frame) {
	playerY := g.paddles[left].interpolate(f)
	if y, moved := pointerY(f.Pending); moved {
		playerY = clamp(y-50, 0, 380)
	}
	x, y := g.interpolateBall(f)

	c.FillStyle("black")
	c.FillRect(0, 0, 640, 480)
	c.FillStyle("white")
	c.StrokeStyle("white")
	c.Line(320, 0, 320, 480)
	c.FillRect(0, playerY, 5, 100)
	c.FillRect(635, g.paddles[right].interpolate(f), 5, 100)
	c.FillCircle(x, y, 5)
}

// drawHeader needs nothing to hide what strays off the top of the field, since
// that is white on white.
func (g *rally) drawHeader(c *gfx.Canvas, pointer input.Pointer) {
	buttons := [...]button{startButton, stopButton}
	for _, b := range buttons {
		x, y, w, h := c.Snap(b.x, b.y, b.w, b.h)
		c.FillStyle("#767676")
		c.FillRect(x, y, w, h)
		c.FillStyle("#efefef")
		if pointer.Inside && b.contains(pointer.X, pointer.Y) {
			c.FillStyle("#d8d8d8")
		}
		c.FillRect(x+1, y+1, w-2, h-2)
	}
	c.FillStyle("black")
	c.TextAlign(gfx.Center)
	c.Font(32, gfx.Bold)
	c.FillText("PONG", 320, -74)
	c.Font(16, gfx.Sans)
	c.FillNumbers("Player 1: %d - Player 2: %d", 320, -48, g.points[left], g.points[right])
	c.Font(14, gfx.Sans)
	for _, b := range buttons {
		c.FillText(b.label, b.x+b.w/2, b.y+18)
	}
}
