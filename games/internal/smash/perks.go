package smash

import (
	"github.com/fillrect/fillrect/games/internal/perk"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
)

// This file is all that the Gauntlet adds to a match. Replays depend on its numbers.

// A Twist changes one match of the Gauntlet. The zero value changes nothing.
type Twist struct {
	Points  int     // how many win the match
	Behind  int     // how many the rival has at the start
	Tempo   float64 // this is added to the rival's
	Shorter float64 // this is cut from each end of the player's paddle
	Keener  float64 // the rival is quicker and surer by this share
	Pack    *perk.Pack
}

const (
	// These limit what is cut from, or added to, each end of a paddle.
	maxCut, maxSiegeCut, maxArmGain = 22, 24, 44

	siegeTiring = 0.65 // a rival under siege misjudges by this much more with each return of a rally
	curveShare  = 0.7  // a curved smash sets out this far towards the other corner

	// In a truce, overtime begins late and the ball gains speed slowly.
	truceRally, truceQuickening = 24, 1.025

	topLine = 14 // the Gauntlet's takes this much room
)

// twist sets a match up.
func (g *match) twist(with Twist) {
	cut := with.Shorter
	if g.pack = with.Pack; with.Points > 0 {
		g.topLine = topLine
	}
	if g.pack.Has(perk.Bounty) {
		cut += g.pack.Rules.BountyCut
	}
	if g.pack.Has(perk.Truce) {
		cut, g.longRally, g.quickening = cut-g.pack.Rules.TruceGain, truceRally, truceQuickening
	}
	if g.pack.Has(perk.LongArm) {
		cellCount := max(g.pack.Stock[perk.LongArm]-g.pack.Rules.ArmFrom, 0)
		cut -= min(float64(g.pack.Rules.ArmPerCell*float64(cellCount)), maxArmGain)
	}
	g.points[right], g.paddles[left].shorter = with.Behind, min(cut, maxCut)
}

// twisted returns a rival's style in a match with a twist.
func (s style) twisted(with Twist) style {
	keen := 1 + with.Keener
	s.tempo += with.Tempo
	if with.Pack.Has(perk.Siege) {
		s.tiring += siegeTiring / keen
	}
	if with.Pack.Has(perk.Truce) {
		s.smashes, s.often = never, 0
	}
	s.reaction, s.pace, s.error = max(int(float64(s.reaction)/keen), 1), float64(s.pace*keen), s.error/keen
	return s
}

// perksAtPlant is called in each tick for the player's planted paddle.
func (g *match) perksAtPlant(s *stance) {
	switch {
	case g.pack.Uses(perk.Battery) > 0:
		s.planted = max(s.planted, chargeTicks)
	case g.pack.Has(perk.Truce):
		s.planted = 1
	}
}

// perksAtReturn is called once the ball has left a paddle.
func (g *match) perksAtReturn(side int, countered bool) {
	g.bend = 0
	if side != left {
		return
	}
	if g.pack.Has(perk.Toll) {
		g.pack.Bonus += g.pack.Rules.TollPay * max(g.returns/2-g.pack.Rules.FreeReturns+1, 0)
	}
	g.pack.Fill(perk.Brake)
	if theirs := &g.paddles[right]; g.pack.Has(perk.Siege) {
		theirs.shorter = min(theirs.shorter+g.pack.Rules.SiegeCut, maxSiegeCut)
	}
	if !g.hot {
		return
	}
	if !countered {
		g.pack.Fill(perk.Ram)
		if g.pack.Has(perk.Bounty) {
			g.pack.Bonus += g.pack.Rules.BountyPay
		}
		g.stances[left].spent = !g.pack.Spend(perk.Battery)
	}
	if g.pack.Has(perk.Curve) { // it sets out for a false target, and falls evenly towards the true one
		ticks := distanceTo(right, g.ball.x) / g.ball.vx
		astray := float64((height - 2*corner(g.stances[left].aim)) * curveShare)
		g.ball.vy += astray / ticks
		g.bend = -2 * astray / float64(ticks*(ticks+1))
	}
}

// perksAtPoint gives the rival a whole paddle again.
func (g *match) perksAtPoint() { g.bend, g.paddles[right].shorter = 0, 0 }

// GainPosition returns where the stake last rose: in front of the player's paddle.
func (g *match) GainPosition() (x, y float64) {
	const inset = paddleInset + 44
	if g.Swapped {
		return width - inset, g.paddles[left].y
	}
	return inset, g.paddles[left].y
}

// drawCharges draws a cell on the player's paddle for each stored smash.
func (g *match) drawCharges(c *gfx.Canvas, y float64) {
	count := float64(g.pack.Uses(perk.Battery))
	if count <= 0 {
		return
	}
	pitch := min(7, (2*g.paddles[left].half()-3)/count)
	top := y - pitch*count/2
	c.FillStyle(palette.Night)
	c.FillRect(paddleInset+1, top-0.5, paddleWidth-2, pitch*count+1)
	c.FillStyle(palette.Gold)
	for n := 0.0; n < count; n++ {
		c.FillRect(paddleInset+2, top+pitch*(n+0.1), paddleWidth-4, pitch*0.8)
	}
}
