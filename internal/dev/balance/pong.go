package main

import (
	"math"
	"math/rand/v2"

	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/dev/bot"
)

type tactic int

const (
	follow tactic = iota
	neverPlant
	smashAll
	pickMoment
	onlyCounter
	bait
	tactics
)

// A batter is a model of a person who plays Pong. It sees only what is on the screen, and sees it late.
type batter struct {
	ability
	tactic
	mouse   bool
	glances bool    // it is the second kind of model
	hand    float64 // scales how long the hand takes
	charged bool    // a perk lets it smash at once
	random  *rand.Rand

	tick                     int
	room                     [16]float64
	seen                     [64]sight
	heading, mistake, timing float64
	doubt, aim               float64
	fooled, planted          bool

	pointer, from, to float64
	guess             float64
	lookAt, keyUntil  int
	moved, moveTicks  int
}

// ready returns a copy that is about to play a match.
func (m batter) ready(random *rand.Rand) *batter {
	m.random, m.pointer, m.from, m.to = random, height/2, height/2, height/2
	for n := range m.seen {
		m.seen[n].half = paddleHalf
	}
	return &m
}

// want returns where the person wants the paddle, and may decide to plant it.
func (m *batter) want(old sight, y float64) float64 {
	b := old.ball
	landing, bounces := b.landing()
	if b.vx != m.heading {
		doubt := 5 + 1.1*math.Abs(b.vx) + 1.6*math.Abs(b.vy) + 3*float64(min(bounces, 2))
		m.heading, m.planted, m.mistake = b.vx, false, m.noise*m.random.NormFloat64()*doubt
		m.timing, m.doubt = m.noise*4*m.random.NormFloat64(), 10+m.noise*22*m.random.NormFloat64()
		m.fooled = m.random.Float64() < 0.3*m.noise
	}
	counters := m.tactic >= pickMoment
	switch {
	case m.tactic == follow && b.vx != 0:
		return b.y + m.mistake*0.6
	case b.vx > 0 && old.ring != 0 && counters && m.fooled:
		return old.ring
	case b.vx > 0 && old.ring != 0 && counters:
		return old.trueRing
	case b.vx > 0 && m.tactic == bait:
		return height/2 - away(y)*85
	case b.vx >= 0:
		return height / 2
	}
	ticks := b.distance()/-b.vx - float64(m.reaction) + m.timing
	target := old.reachable(landing + m.mistake*(0.45+b.distance()/width))
	open := cornerFromMiddle + math.Abs(old.rivalY-height/2) - paddleHalf
	worthIt := m.tactic == smashAll || m.tactic == pickMoment && open > (crossing/(-b.vx*1.7)-25)*3.2+m.doubt
	atOnce := (old.hot && m.tactic >= smashAll || m.charged) && ticks < 14
	windsUp := !old.hot && !m.charged && worthIt && ticks > chargeTicks+2 && ticks < chargeTicks+14
	if (atOnce || windsUp) && !m.planted && math.Abs(target-y) < 10 {
		m.planted, m.aim = true, away(old.rivalY)
		if m.random.Float64() < 0.1*m.noise {
			m.aim = -m.aim
		}
	}
	return target
}

// glance is the second kind of model, which is unlike the first. It does not plan a return. It
// looks at the ball now and then, guesses afresh each time, and is poor at a bounce until that
// has happened. It sometimes lapses, takes no notice of rings, and smashes by a rule of thumb.
// Its mouse is quick, and its keys change at most 40 times a second.
func (m *batter) glance(old sight, y float64) float64 {
	b := old.ball
	if b.vx != m.heading {
		m.heading, m.planted, m.timing = b.vx, false, m.noise*5*m.random.NormFloat64()
		m.lookAt = m.tick + int(m.random.ExpFloat64()*4*m.noise)
	}
	if b.vx >= 0 {
		m.guess = height/2 + (y-height/2)*0.1
		return m.guess
	}
	ticks := b.distance() / -b.vx
	if m.tick >= m.lookAt {
		straight := clamp(b.y+b.vy*ticks, ballLow, ballHigh)
		landing, _ := b.landing()
		m.lookAt = m.tick + 8 + m.random.IntN(8)
		m.guess = landing + m.noise*((straight-landing)*0.3+m.random.NormFloat64()*(3+0.12*ticks+0.9*math.Abs(b.vy)))
	}
	if m.tactic == follow {
		return b.y + b.vy*float64(m.reaction)/2
	}
	ticks += m.timing - float64(m.reaction)
	smashes := m.tactic == smashAll || m.tactic == pickMoment && math.Abs(old.rivalY-height/2) > 60 && b.vx < -5
	atOnce := (old.hot && m.tactic >= smashAll || m.charged) && ticks < 12
	windsUp := !old.hot && !m.charged && smashes && ticks > chargeTicks+3 && ticks < chargeTicks+14
	if (atOnce || windsUp) && !m.planted && math.Abs(m.guess-y) < 12 {
		m.planted, m.aim = true, away(old.rivalY)
	}
	return old.reachable(m.guess)
}

// reach moves the hand in strokes. Each takes the time that Fitts's law gives, starts
// and ends slowly, and overshoots.
func (m *batter) reach(target float64) {
	far := math.Abs(target - m.to)
	if m.moved >= m.moveTicks && far > 5 || far > 60 && m.moved > m.moveTicks/2 {
		way := target - m.pointer
		m.from, m.to, m.moved = m.pointer, target+way*(0.06+0.05*m.noise*m.random.NormFloat64()), 0
		m.moveTicks = int(m.hand * (8 + 9*math.Log2(1+math.Abs(way)/(2*paddleHalf))))
	}
	m.moved++
	x := min(float64(m.moved)/float64(max(m.moveTicks, 1)), 1)
	m.pointer = m.from + (m.to-m.from)*x*x*(3-2*x)
}

// play gives the input for one tick.
func (m *batter) play(in *input.State, pong scene) {
	now := look(pong, m.room[:])
	m.seen[m.tick%len(m.seen)] = now
	old := m.seen[(m.tick+len(m.seen)-m.reaction)%len(m.seen)]
	defer func() { m.tick++ }()

	var target float64
	if m.glances {
		target = m.glance(old, now.y)
	} else {
		target = m.want(old, now.y)
	}
	if m.planted {
		target = now.y + 40*m.aim
	}
	bot.Hold(in, input.KeySpace, m.planted || pong.Waiting())
	switch {
	case m.mouse && m.glances:
		m.pointer += (target - m.pointer) / (5 * m.hand)
	case m.mouse:
		m.reach(target)
	case !m.glances || m.planted || m.tick >= m.keyUntil:
		m.keyUntil = m.tick + 3
		bot.Hold(in, input.KeyW, target < now.y-5)
		bot.Hold(in, input.KeyS, target > now.y+5)
	}
	if m.mouse {
		in.Apply(input.Event{Kind: input.Move, Y: m.pointer})
	}
}
