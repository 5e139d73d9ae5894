package smash

import "math"

// A rival has the same paddle as a person, and decides what to do with it.
type rival struct {
	style
	side    int
	heading float64 // the ball's vx when it last looked
	wait    int     // how many ticks are left until it reacts
	coming  bool    // the ball is coming towards it
	target  float64
	offset  float64 // it aims its paddle this far from where the ball will land
	ready   bool    // it means to counter a smash
	eager   bool    // it means to play its trick
	planted bool
}

func newRival(s style, side int) *rival { return &rival{style: s, side: side, target: height / 2} }

func (r *rival) decide(g *match) control {
	b, y, theirs := g.ball, g.paddles[r.side].y, g.paddles[1-r.side].y
	if b.vx != r.heading {
		r.heading, r.planted = b.vx, false
		r.wait = r.reaction + int(float64(g.random.Float64()*float64(r.reaction))/4)
	}
	r.wait--
	if r.wait == 0 {
		r.notice(g)
	}
	distance := distanceTo(r.side, b.x)
	switch {
	case r.wait > 0:
	case r.coming && distance > r.sight:
		r.target = b.y
	case r.coming:
		r.target = g.paddles[r.side].within(landing(b, r.side) + r.offset)
		ticks := distance / math.Abs(b.vx)
		inPlace := math.Abs(r.target-y) < 6
		r.planted = r.planted || inPlace && r.wantsToPlant(g, ticks)
	case r.post == facingYou:
		r.target = theirs
	}
	if r.planted {
		return control{r.shownCorner(g, theirs), true}
	}
	return control{push: float64(clamp((r.target-y)/6, -1, 1) * r.pace)}
}

// shownCorner returns the corner that a planted rival points at. It chooses once, so
// that its trick can be read.
func (r *rival) shownCorner(g *match, theirs float64) float64 {
	switch s := &g.stances[r.side]; {
	case r.trick != plainSmash && !g.hot && s.planted > 0:
		return s.aim
	case g.trickOf(r.side) == feint:
		return -away(theirs)
	default:
		return away(theirs)
	}
}

// wantsToPlant is given the ticks until the ball arrives.
func (r *rival) wantsToPlant(g *match, ticks float64) bool {
	if g.hot {
		return r.ready
	}
	inTime := ticks > chargeTicks+1 && ticks < float64(chargeTicks+16+r.windUp)
	return inTime && (r.eager || g.beyondReach(g.paddles[1-r.side].y) > r.smashes)
}

// beyondReach returns by how much someone at y, with a person's reaction, would
// fall short of the next return if it were a smash at the far corner.
func (g *match) beyondReach(y float64) float64 {
	const reaction = 28
	flight := distanceTo(left, width-paddleInset) / float64(min(float64(g.speed*g.quickening), g.fastest)*smashBoost)
	return math.Abs(corner(away(y))-y) - paddleHalf - float64((flight-reaction)*keySpeed)
}

// away returns the direction of the corner that is further from a paddle.
func away(y float64) float64 { return math.Copysign(1, height/2-y) }

func (r *rival) notice(g *match) {
	y := g.paddles[r.side].y
	r.coming = g.ball.headsFor(r.side)
	switch {
	case r.coming:
		worst := r.error + float64(r.tiring*float64(g.returns))
		if g.hot {
			worst += r.rattled
		}
		mistake := float64((g.random.Float64() + g.random.Float64() - 1) * worst)
		angle := float64(r.angle * (g.paddles[r.side].half() / paddleHalf))
		r.offset = mistake - float64(away(g.paddles[1-r.side].y)*angle)
		r.ready = g.random.Float64() < r.counters
		r.eager = r.often > 0 && g.random.Float64() < r.often
	case r.post == middle || g.ball.vx == 0:
		r.target = height / 2
	case r.post == halfway:
		r.target = (y + height/2) / 2
	default:
		r.target = y
	}
}

// soften keeps a gentle rival's ball from being steep.
func (r *rival) soften(slope float64) float64 {
	if r.gentle == 0 {
		return slope
	}
	return clamp(slope, -r.gentle, r.gentle)
}
