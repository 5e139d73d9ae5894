package smash

import (
	"cmp"
	"math"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/feel"
	"github.com/fillrect/fillrect/games/internal/perk"
)

// These hold in every revision. rules.go has the numbers that do not.
const (
	smashBoost  = 1.6
	sledgeBoost = 1.75
	chargeTicks = 36
	spentPace   = 0.4 // a paddle moves at this share of its speed, from its smash until the ball comes back
	cornerInset = 8
	bankInset   = 70 // a smash off the wall lands this far from the corner
	smashToWin  = 7
)

// Options are those of pong.SmashOptions, which describes them.
type Options struct {
	Players, Rival int
	Swapped        bool
	KeySpeed       float64
	Revision       int
	Toggle         bool
}

// New returns a match of revision 2 or later.
func New(options Options) games.Spec { return Twisted(options, Twist{}) }

// Twisted is New with a twist.
func Twisted(options Options, twist Twist) games.Spec {
	spec := arenaSpec(options.Players, func(random games.Random) games.Game { return newMatch(options, twist, random) })
	spec.Background = lookOf(options).Floor
	return spec
}

type match struct {
	Options
	arena
	ruleSet
	look    *look
	toWin   int
	random  games.Random
	rivals  [2]*rival // nil where a person plays
	hands   [2]hand
	stances [2]stance

	hot       bool  // the ball has been smashed
	lastTrick trick // how it was smashed
	heldUntil int   // the smash leaves the paddle after this tick
	story     story
	music     feel.Music

	pack    *perk.Pack // nil outside the Gauntlet
	topLine float64    // the points are drawn this much lower
	bend    float64    // this is added to the ball's vy in each tick
}

// A stance is what a paddle is doing besides moving.
type stance struct {
	planted int     // for how many ticks it has been planted
	aim     float64 // -1 for the top corner and 1 for the bottom one
	spent   bool    // it is slow, because it has smashed
	swing   float64 // its recent velocity
}

// A control is what a person or a rival asks of a paddle in one tick.
type control struct {
	push  float64 // down, as a share of keySpeed; planted, it chooses the corner
	plant bool
}

func newMatch(options Options, twist Twist, random games.Random) *match {
	options.KeySpeed, options.Rival = cmp.Or(options.KeySpeed, 1), min(max(options.Rival, 1), rivalCount)
	g := &match{Options: options, arena: newArena(), look: lookOf(options), random: random}
	g.ruleSet, g.toWin = revisions[min(max(options.Revision, 2), Latest)], cmp.Or(twist.Points, smashToWin)
	if options.Players == 2 {
		g.toWin = cmp.Or(g.sofaPoints, g.toWin)
	}
	g.twist(twist)
	g.beeps, g.colors[right] = g.plainTones, g.look.Bright
	g.music = sounds().music.Faster(g.look.musicSpeed)
	if options.Players < 2 {
		own := g.styles[options.Rival-1].twisted(twist)
		g.rivals[right] = newRival(own, right)
		g.firstSpeed, g.fastest = float64(g.firstSpeed*(1+own.tempo)), float64(g.fastest*(1+own.tempo))
	}
	if options.Players < 1 {
		g.rivals[left] = newRival(g.styles[rivalCount-1], left)
	}
	return g
}

func (g *match) Update(t *games.Tick) {
	g.begin()
	defer g.playSounds(t)
	if g.winner() != 0 {
		return
	}
	for side, computer := range g.rivals {
		if computer != nil {
			g.movePaddle(t, side, computer.decide(g))
		} else {
			g.movePerson(t, side)
		}
	}
	if g.Waiting() {
		g.serveAt = g.tick + serveDelay
	}
	if g.tick == g.serveAt {
		g.serve()
	}
	if g.tick > g.heldUntil {
		g.passing = g.mostReturns > 0 && g.returns >= g.mostReturns
		if g.bend != 0 {
			g.ball.vy += g.bend
		}
		g.fly(t, g)
	}
	if scorer, out := g.out(); out {
		g.story.notePoint(g, scorer)
		g.perksAtPoint()
		g.point(t, scorer)
		g.endRally()
	}
}

var _, _ games.StatusReporter = (*match)(nil), (*drills)(nil)

func (g *match) Status() games.Status {
	return games.Status{Waiting: g.Waiting(), AtRest: g.Waiting(), Advice: g.Advice(), Tip: g.Tip(), Remark: g.Remark()}
}

// Waiting reports whether the first serve is waiting for a player.
func (g *match) Waiting() bool {
	unready := func(side int) bool { return g.rivals[side] == nil && !g.hands[side].ready }
	return g.waitsToServe && (unready(left) || unready(right))
}

func (g *match) serve() {
	slope := float64((g.random.Float64() - 0.5) * 0.7)
	if computer := g.rivals[right]; computer != nil && g.receiver == left {
		slope = computer.soften(slope)
	}
	g.speed = g.firstSpeed
	g.send(1-g.receiver, g.speed, slope)
}

func (g *match) endRally() {
	g.hot = false
	for side := range g.stances {
		g.stances[side].spent, g.hands[side].latched = false, false
	}
}

func (g *match) movePaddle(t *games.Tick, side int, c control) {
	p, s := &g.paddles[side], &g.stances[side]
	from := p.y
	switch {
	case !c.plant && s.spent:
		p.slide(c.push, g.spentSpeed(side))
	case !c.plant:
		p.slide(c.push, keySpeed)
	case math.Abs(c.push) > 0.25:
		s.aim = math.Copysign(1, c.push)
	case s.planted == 0: // it aims across the court, until it is told otherwise
		s.aim = math.Copysign(1, height/2-p.y)
	}
	s.swing = smoothSwing(s.swing, p.y-from)
	s.planted++
	if !c.plant {
		s.planted = 0
	} else if side == left {
		g.perksAtPlant(s)
	}
	if s.planted == chargeTicks {
		g.beep(t, 1046.5, 30*time.Millisecond)
	}
}

func (g *match) spentSpeed(side int) float64 {
	if computer := g.rivals[side]; computer != nil {
		return keySpeed * (spentPace + computer.fitness)
	}
	return keySpeed * spentPace
}

// strike returns the ball.
func (g *match) strike(t *games.Tick, side int) {
	s := &g.stances[side]
	overtime := float64(min(max(g.returns-g.longRally, 0), g.overtime))
	g.speed = min(float64(g.speed*g.quickening), g.fastest+float64(overtime*g.overtimeStep))
	countered := g.hot && s.planted > 0
	g.story.noteHit(g, side, countered)
	g.hot, g.lastTrick = countered || s.planted >= chargeTicks, g.trickOf(side)
	s.spent = g.hot && !countered
	s.planted, g.hands[side].latched = 0, false
	hit := impact{tick: g.tick, side: side, force: g.speed / g.fastest, what: hitPaddle}
	if g.hot {
		g.sendSmash(side)
		g.beep(t, 130.81, 140*time.Millisecond)
		hit.force, hit.smash = hit.force+0.7, true
	} else {
		g.send(side, g.speed, g.slopeOff(side, overtime))
	}
	g.perksAtReturn(side, countered)
	g.returned(t, side)
	hit.ball = g.ball
	g.effects.add(hit)
}

// slopeOff returns how steeply a plain return leaves a paddle.
func (g *match) slopeOff(side int, overtime float64) float64 {
	const byOffset, bySwing, byOvertime, steepest = 0.7, 0.05, 0.1, 0.85
	offset := (g.ball.y - g.paddles[side].y) / (g.paddles[side].half() + ballHalf)
	slope := float64(offset*byOffset) + float64(g.stances[side].swing*bySwing)
	if computer := g.rivals[side]; computer != nil {
		slope = computer.soften(slope)
	}
	return math.Copysign(min(max(math.Abs(slope), float64(overtime*byOvertime)), steepest), slope)
}

// trickOf returns the kind of smash that a side is winding up. A counter is plain.
func (g *match) trickOf(side int) trick {
	if g.rivals[side] == nil || g.hot {
		return plainSmash
	}
	return g.rivals[side].trick
}

// targetOf returns the height that a smash heads for. For a bank it is beyond the wall.
func targetOf(kind trick, aim float64) float64 {
	switch kind {
	case feint:
		return corner(-aim)
	case bank:
		return corner(aim) + float64(aim*(2*cornerInset+bankInset))
	default:
		return corner(aim)
	}
}

func (g *match) sendSmash(side int) {
	boost := smashBoost
	if g.lastTrick == sledge {
		boost = sledgeBoost
	}
	rise := targetOf(g.lastTrick, g.stances[side].aim) - g.ball.y
	g.send(side, float64(g.speed*boost), rise/distanceTo(1-side, g.ball.x))
	g.heldUntil = g.tick + g.hold
}

func corner(aim float64) float64 { return height/2 + float64(aim*(height/2-ballLow-cornerInset)) }

// winner returns 1 or 2, or 0 while the match goes on.
func (g *match) winner() int {
	for side, points := range g.points {
		if points >= g.toWin {
			return side + 1
		}
	}
	return 0
}

// Result scores the person playing the computer, or the winner of two people. A
// win is worth 1000 more than its margin, so it outranks any loss.
func (g *match) Result() games.Result {
	mine, theirs := g.points[left], g.points[right]
	if g.Players == 2 && theirs > mine {
		mine, theirs = theirs, mine
	}
	score := 100 * mine
	if mine == g.toWin {
		score = 1000 + 100*(mine-theirs)
	}
	score += min(g.longest, 99)
	return games.Result{Over: g.winner() != 0, Winner: g.winner(), Score: score, Points: g.points, Longest: g.longest}
}

func (g *match) AppendState(to []float64) []float64 {
	return append(g.arena.AppendState(to), float64(g.stances[left].planted), float64(g.stances[right].planted))
}
