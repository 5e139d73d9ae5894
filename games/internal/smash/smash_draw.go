package smash

import (
	"math"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/feel"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
)

func (g *match) Draw(c *gfx.Canvas, f games.Frame) {
	g.shake(c, f)
	g.drawBackdrop(c, f)
	c.Save()
	c.Translate(0, g.topLine)
	for side := range g.paddles {
		g.drawScore(c, side, (side == right) != g.Swapped, g.caption(side))
	}
	c.Restore()
	g.drawWords(c)
	g.drawPlay(c, f)
}

// mirror swaps the sides of all that is drawn after it. The rules know nothing of this.
func mirror(c *gfx.Canvas, on bool) {
	if on {
		c.Translate(width, 0)
		c.Scale(-1, 1)
	}
}

func (g *match) drawBackdrop(c *gfx.Canvas, f games.Frame) {
	c.Save()
	defer c.Restore()
	mirror(c, g.Swapped)
	c.FillStyle(g.look.scenery)
	g.look.drawScenery(c, g.look)
	drawCourt(c, g.look.Trim, g.look.Skin)
	if x, y := g.shownBall(f); g.look.face.Rows != nil {
		g.look.face.Watch(c, g.look.Colors, g.mood(g.now(f)), g.now(f), x, y, f.ReducedMotion)
	}
}

// mood returns how the rival feels at a moment, which is in ticks.
func (g *match) mood(now float64) feel.Mood {
	const feelTicks = 110
	justScored := g.story.scoredAt > 0 && (now-float64(g.story.scoredAt) < feelTicks || g.winner() != 0)
	switch {
	case justScored && g.story.scorer == right:
		return feel.Pleased
	case justScored:
		return feel.Hurt
	case g.hot && g.ball.headsFor(right):
		return feel.Startled
	case g.hot || g.stances[right].planted > 0:
		return feel.Fierce
	default:
		return feel.Calm
	}
}

func (g *match) caption(side int) string {
	switch {
	case g.winner() == 0 && g.points[side] == g.toWin-1:
		return "MATCH POINT"
	case g.Players == 2 && g.Waiting() && g.hands[side].ready:
		return "READY"
	case g.Players == 2:
		return [...]string{"PLAYER 1", "PLAYER 2"}[side]
	case side == left:
		return "You"
	default:
		return g.look.Name
	}
}

// drawWords names the trick that the rival is winding up, or gives its last word.
func (g *match) drawWords(c *gfx.Canvas) {
	words := g.Remark()
	if words == "" && g.stances[right].planted > 0 && g.trickOf(right) != plainSmash {
		words = g.look.trickName
	}
	feel.Say(c, g.look.Colors, words, g.Swapped)
}

func (g *match) drawPlay(c *gfx.Canvas, f games.Frame) {
	mirror(c, g.Swapped)
	g.drawEffects(c, f)
	if g.Players == 1 && g.Rival == 1 && g.ball.headsFor(left) { // this helps a beginner
		c.StrokeStyle(palette.Dim)
		c.LineWidth(1.5)
		c.StrokeCircle(paddleInset+paddleWidth+ballHalf, landing(g.ball, left), 7)
	}
	for side := range g.paddles {
		g.drawStance(c, f, side)
	}
	if g.winner() == 0 {
		g.drawGlow(c, f)
		g.drawBall(c, f)
	}
}

// glow turns a layer's clear pixels into light, the brighter the nearer they are to the
// origin. Two thin rays cross there.
var glow = gfx.NewEffect(`
uniform float reach, rays;

vec4 effect(vec2 at) {
	float near = max(1.0 - length(at) / reach, 0.0);
	float ray = rays * max(1.0 - min(abs(at.x), abs(at.y)) / 1.5, 0.0);
	return source(at) + vec4(1.0, 0.72, 0.25, 1.0) * (near * near * near + ray * near);
}`)

// drawGlow lights a smash up, most of all as it leaves the paddle. The ball also glows for
// a moment as a match opens, so that the effect is compiled before it matters.
func (g *match) drawGlow(c *gfx.Canvas, f games.Frame) {
	const steady, burst, burstTicks, openingTicks = 24, 34, 22, 40
	opening := 1 - g.now(f)/openingTicks
	if !g.hot && opening <= 0 {
		return
	}
	fresh := 0.0
	if g.hot && !f.ReducedMotion {
		fresh = clamp(1-(g.now(f)-float64(g.heldUntil))/burstTicks, 0, 1)
	}
	reach := steady + burst*fresh
	c.Save()
	c.Translate(g.shownBall(f))
	if !g.hot {
		c.GlobalAlpha(min(opening, 1))
	}
	c.ClipRect(-reach, -reach, 2*reach, 2*reach)
	c.Lighter(true)
	c.BeginLayer()
	c.Uniform("reach", reach)
	c.Uniform("rays", fresh)
	c.EndLayer(glow)
	c.Restore()
}

func (g *match) drawStance(c *gfx.Canvas, f games.Frame, side int) {
	s, y := &g.stances[side], g.paddles[side].shown(f)
	follows := g.hasMouse(side) && s.planted == 0 && g.mouseIsFree(side) && g.winner() == 0
	for _, e := range f.Pending {
		if e.Kind == input.Move && follows {
			y = g.paddles[side].within(e.Y) // this is where the next tick will put it
		}
	}
	if s.spent {
		c.GlobalAlpha(0.75)
	}
	g.drawPaddle(c, f, side, y)
	c.GlobalAlpha(1)
	if side == left {
		g.drawCharges(c, y)
	}
	if s.planted > 0 && g.winner() == 0 {
		g.drawAim(c, f, side, y)
	}
}

// drawAim paints a planted paddle's charge behind it, an arrow in front, and a ring
// where it aims. It draws as for the left paddle.
func (g *match) drawAim(c *gfx.Canvas, f games.Frame, side int, y float64) {
	const front, far = paddleInset + paddleWidth, width - paddleInset - paddleWidth - ballHalf
	c.Save()
	defer c.Restore()
	mirror(c, side == right)
	s, kind, ink := &g.stances[side], g.trickOf(side), g.colors[side]
	charge := min((float64(s.planted-1)+f.Alpha)/chargeTicks, 1)
	if charge == 1 {
		ink = palette.Gold
	}
	c.FillStyle(ink)
	c.StrokeStyle(ink)
	half := g.paddles[side].half()
	c.FillRect(paddleInset-7, y-half*charge, 4, 2*half*charge)
	c.LineWidth(2)
	ring, radius, target := corner(s.aim), 14-6*charge, targetOf(kind, s.aim)
	if kind == bank {
		ring -= s.aim * bankInset
	}
	c.StrokeCircle(far, ring, radius)
	c.GlobalAlpha(0.45)
	switch kind {
	case sledge:
		c.StrokeCircle(far, ring, 2*radius)
	case feint:
		c.StrokeCircle(far, target, radius)
	case bank:
		wallY := clamp(target, ballLow, ballHigh)
		wallX := front + (far-front)*(wallY-y)/(target-y)
		c.Line(wallX, wallY, far-radius, ring)
	case plainSmash:
	}
	c.GlobalAlpha(1)
	c.Translate(front+8, y+s.aim*(half-6))
	c.Rotate(s.aim * math.Pi / 6)
	c.FillPolygon(0, -5, 10, 0, 0, 5, 3, 0)
}

// Advice returns what the player should do now, or "". In it, %s stands for the button
// that plants.
func (g *match) Advice() string {
	switch {
	case !g.Waiting():
		return ""
	case g.Players == 2:
		return "Each player: press your plant button when you are ready."
	default:
		return "Press %s to begin."
	}
}
