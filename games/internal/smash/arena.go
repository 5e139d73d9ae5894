package smash

import (
	"math"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/perk"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
)

// Sizes are in units. The ball's position and a paddle's y are their centres.
const (
	width, height = 640, 360
	wall          = 6
	ballHalf      = 4
	paddleHalf    = perk.PaddleHalf
	paddleWidth   = 8
	paddleInset   = 22 // the gap between the goal line and the back of a paddle

	paddleLow, paddleHigh = wall + paddleHalf, height - wall - paddleHalf
	ballLow, ballHigh     = wall + ballHalf, height - wall - ballHalf

	keySpeed   = 3.75 // how many units a key moves a paddle in one tick
	serveDelay = 120  // how many ticks pass before a serve
)

// An arena is the walled court that every revision is played in.
type arena struct {
	ball, prevBall ball
	paddles        [2]paddle
	points         [2]int
	returns        int // how often the ball has been returned in this rally
	longest        int
	beeps          bool // it plays plain tones, and not sounds

	tick     int
	serveAt  int // the tick of the next serve, or of the last during a rally
	receiver int
	speed    float64
	path     []waypoint // the ball's turns during the latest tick
	effects  effects
	passing  bool      // the ball goes through the paddles
	colors   [2]string // the colour of each side
}

func arenaSpec(players int, start func(games.Random) games.Game) games.Spec {
	return games.Spec{
		Name: "Pong", Width: width, Height: height, Rate: 120,
		Background: palette.Night, Border: "#090b10", HideCursor: players > 0, New: start,
	}
}

func newArena() arena {
	a := arena{beeps: true, serveAt: serveDelay, path: make([]waypoint, 0, 4)}
	a.colors = [2]string{palette.Teal, palette.Orange}
	a.placeBall(ball{x: width / 2, y: height / 2})
	a.paddles[left].place(height / 2)
	a.paddles[right].place(height / 2)
	return a
}

// smoothSwing returns a paddle's recent velocity, after it has moved for one more
// tick. A mouse moves in bursts, so the velocity is averaged over a few ticks.
func smoothSwing(swing, moved float64) float64 {
	const ticks = 5
	return swing + (clamp(moved, -2*keySpeed, 2*keySpeed)-swing)/ticks
}

// begin starts a tick.
func (a *arena) begin() {
	a.prevBall, a.paddles[left].prevY, a.paddles[right].prevY = a.ball, a.paddles[left].y, a.paddles[right].y
	a.tick++
	a.path = a.path[:0]
}

// out reports whether the ball has left the court, and whose point that is.
func (a *arena) out() (scorer int, out bool) {
	if a.ball.x < -ballHalf {
		return right, true
	}
	return left, a.ball.x > width+ballHalf
}

func (a *arena) point(t *games.Tick, side int) {
	a.points[side]++
	a.returns = 0
	a.beep(t, [2]float64{783.99, 196}[side], 220*time.Millisecond)
	leaving := ball{x: a.ball.x, y: a.ball.y, vx: -a.ball.vx}
	a.effects.add(impact{tick: a.tick, ball: leaving, side: side, force: 1.6, what: hitGoal})
	a.effects.trailLength = 0
	a.placeBall(ball{x: width / 2, y: height / 2})
	a.path = a.path[:0]
	a.receiver, a.serveAt = 1-side, a.tick+serveDelay
}

// now returns the moment that a frame shows, in ticks.
func (a *arena) now(f games.Frame) float64 { return float64(a.tick-1) + f.Alpha }

// shake moves all that is drawn after it.
func (a *arena) shake(c *gfx.Canvas, f games.Frame) {
	if !f.ReducedMotion {
		c.Translate(a.effects.shake(a.now(f)))
	}
}

func drawCourt(c *gfx.Canvas, walls, net string) {
	c.FillStyle(walls)
	c.FillRect(-10, -10, width+20, wall+10) // oversize, so that a shake shows no gap
	c.FillRect(-10, height-wall, width+20, wall+10)
	c.FillStyle(net)
	for y := 15.0; y < height-wall; y += 20 {
		c.FillRect(width/2-1, y, 2, 10)
	}
}

func (a *arena) drawScore(c *gfx.Canvas, side int, onTheRight bool, caption string) {
	x := width/2 - 70.0
	if onTheRight {
		x = width/2 + 70
	}
	c.FillStyle(a.colors[side])
	c.GlobalAlpha(0.6)
	palette.FillDigits(c, a.points[side], x, 28, 8, gfx.Center)
	c.GlobalAlpha(0.85)
	c.TextAlign(gfx.Center)
	c.Font(11, gfx.Bold)
	c.FillText(caption, x, 86)
	c.GlobalAlpha(1)
}

func (a *arena) drawEffects(c *gfx.Canvas, f games.Frame) {
	if !f.ReducedMotion {
		a.effects.drawTrail(c, f, a.colors)
		a.effects.drawImpacts(c, a.now(f), a.colors)
	}
}

// drawPaddle notches player 2's, so that colour is not all that tells them apart.
func (a *arena) drawPaddle(c *gfx.Canvas, f games.Frame, side int, y float64) {
	x, half := [2]float64{paddleInset, width - paddleInset - paddleWidth}[side], a.paddles[side].half()
	c.FillStyle(a.colors[side])
	c.FillRect(x, y-half, paddleWidth, 2*half)
	c.FillStyle(palette.Night)
	for notch := -14.0; side == right && notch <= 14; notch += 14 {
		c.FillRect(x+paddleWidth/2+1, y+notch*half/paddleHalf-2, paddleWidth/2-1, 4)
	}
	if flash := a.effects.flash(side, a.now(f)); flash > 0 && !f.ReducedMotion {
		c.FillRGBA(255, 255, 255, uint8(255*flash))
		c.FillRect(x-flash, y-half-2*flash, paddleWidth+2*flash, 2*half+4*flash)
	}
}

func (a *arena) drawBall(c *gfx.Canvas, f games.Frame) {
	x, y := a.shownBall(f)
	c.FillStyle(palette.Text)
	c.FillRect(x-ballHalf, y-ballHalf, 2*ballHalf, 2*ballHalf)
	// Before a serve, dots light up one by one in the direction it will take.
	waited := 1 - (float64(a.serveAt)-a.now(f))/serveDelay
	for dot := 1.0; a.tick < a.serveAt && dot <= math.Floor(waited*4); dot++ {
		c.FillStyle(palette.Dim)
		c.FillRect(x-1.5+dot*[2]float64{-12, 12}[a.receiver], y-1.5, 3, 3)
	}
}
