package smash

import (
	"math"
	"strings"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
)

const (
	waitX     = 130 // inside this distance from the goal, the ball moves only while the player is ready
	caughtX   = width - 90
	feedSpeed = 2.6
	feedDelay = 100 // how many ticks pass before each ball
)

// A drill is one thing to learn.
type drill struct {
	name, advice string
	balls        int
	planted      int  // the paddle must have been planted for this many ticks
	smashed      bool // the ball comes as a smash
}

var drillList = [...]drill{
	{name: "Return", balls: 3, advice: "Move your paddle to the ring. The ball waits for you."},
	{name: "Smash", balls: 2, planted: chargeTicks,
		advice: "Move to the ring, then hold %s until you glow gold.\nOnce planted, up or down picks a corner."},
	{name: "Counter", balls: 2, planted: 1, smashed: true,
		advice: "A smash is coming. Move to its ring, and hold %s there.\nIt goes straight back, with no wait."},
}

// Drills is pong.Drills.
func Drills(options Options) games.Spec {
	options.Players, options.Rival, options.Revision = 1, 1, 3
	return arenaSpec(1, func(random games.Random) games.Game {
		g := &drills{match: newMatch(options, Twist{}, random)}
		g.look, g.colors[right], g.waitsToServe, g.serveAt, g.feedAt = &friendly, friendly.Bright, false, 0, feedDelay
		for n, d := range drillList {
			g.advice[n] = d.advice
			if g.Toggle {
				g.advice[n] = strings.NewReplacer("hold", "press", "until", "and wait until").Replace(d.advice)
			}
		}
		return g
	})
}

type drills struct {
	*match
	drill, done int // which drill it is, and how many of its balls have been hit
	advice      [len(drillList)]string
	feedAt      int // the tick of the next ball, or of the one in play
}

func (g *drills) Update(t *games.Tick) {
	g.begin()
	defer g.playSounds(t)
	if t.Input.Pressed(input.KeyEnter) && !g.over() {
		g.drill, g.done = g.drill+1, 0
		g.takeBall()
	}
	if g.over() {
		return
	}
	g.movePerson(t, left)
	d := &drillList[g.drill]
	windingUp := d.smashed && g.tick < g.feedAt && g.tick > g.feedAt-2*chargeTicks
	g.movePaddle(t, right, control{plant: windingUp})
	if g.stances[right].planted == 1 {
		g.stances[right].aim = away(g.paddles[left].y)
	}
	switch {
	case g.tick < g.feedAt:
		g.placeBall(ball{x: width - paddleInset - paddleWidth - ballHalf, y: g.paddles[right].y})
	case g.tick == g.feedAt:
		g.feed(d)
	case g.ball.vx > 0 && g.ball.x > caughtX:
		g.succeed(d)
	case g.ball.vx > 0 || g.ball.x > waitX || g.ready(d):
		g.fly(t, g.match)
	default:
		g.effects.follow(g.ball)
	}
}

// feed sends a ball that the player must move for.
func (g *drills) feed(d *drill) {
	aim := away(g.paddles[left].y)
	target, speed := height/2+float64(aim*(50+float64(60*g.random.Float64()))), feedSpeed
	if d.smashed {
		target, speed = corner(g.stances[right].aim), feedSpeed*smashBoost
	}
	g.speed, g.hot = feedSpeed, d.smashed
	g.send(right, speed, (target-g.ball.y)/distanceTo(left, g.ball.x))
	g.effects.add(impact{tick: g.tick, ball: g.ball, side: right, force: 0.3, what: hitPaddle, smash: d.smashed})
}

func (g *drills) inLine() bool {
	return math.Abs(landing(g.ball, left)-g.paddles[left].y) < paddleHalf
}

func (g *drills) ready(d *drill) bool { return g.inLine() && g.stances[left].planted >= d.planted }

func (g *drills) succeed(d *drill) {
	g.effects.add(impact{tick: g.tick, ball: ball{x: width, y: g.ball.y, vx: -1}, force: 1, what: hitGoal})
	g.done++
	if g.done == d.balls {
		g.drill, g.done = g.drill+1, 0
	}
	g.takeBall()
}

func (g *drills) takeBall() {
	g.endRally()
	g.story.countered, g.effects.trailLength, g.feedAt = false, 0, g.tick+feedDelay
	g.placeBall(ball{x: width - paddleInset - paddleWidth - ballHalf, y: g.paddles[right].y})
}

func (g *drills) over() bool { return g.drill == len(drillList) }

func (g *drills) Result() games.Result {
	if g.over() {
		return games.Result{Over: true, Winner: 1}
	}
	return games.Result{}
}

func (g *drills) AppendState(to []float64) []float64 {
	return append(g.match.AppendState(to), float64(g.drill), float64(g.done))
}

func (g *drills) Status() games.Status { return games.Status{Advice: g.Advice()} }

// Advice stays the same for a whole drill, unless the player is stuck.
func (g *drills) Advice() string {
	const stuckTicks = 90
	switch {
	case g.over():
		return ""
	case g.ball.headsFor(left) && g.ball.x <= waitX && g.stances[left].planted > stuckTicks && !g.inLine():
		return "A planted paddle cannot move.\nFree it, and go to the ring first."
	default:
		return g.advice[g.drill]
	}
}

func (g *drills) Draw(c *gfx.Canvas, f games.Frame) {
	g.shake(c, f)
	g.drawBackdrop(c, f)
	c.Font(15, gfx.Bold)
	c.TextAlign(gfx.Center)
	for n, d := range drillList {
		x := width/2 + 130*float64(n-1)
		c.FillStyle(palette.Night)
		c.FillRect(x-20, 22, 40, 42)
		c.FillStyle(palette.Wall)
		if n == g.drill {
			c.FillStyle(palette.Text)
		}
		c.FillText(d.name, x, 42)
		for ball := range d.balls {
			c.FillStyle(palette.Raised)
			if n < g.drill || n == g.drill && ball < g.done {
				c.FillStyle(palette.Teal)
			}
			c.FillRect(x+22*float64(ball)-11*float64(d.balls)+2, 52, 18, 4)
		}
	}
	g.drawPlay(c, f)
}
