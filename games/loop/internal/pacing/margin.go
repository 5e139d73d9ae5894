package pacing

import (
	"slices"
	"time"
)

// A margin learns how long before a refresh a frame must begin.
//
// It rests on one idea: the margin is what recent frames took, plus some slack for
// what we cannot measure, such as the swap and a compositor's deadline. The slack
// grows quickly after a missed refresh and shrinks slowly while none is missed.
type margin struct {
	costs      [64]time.Duration // a ring buffer of how long the latest frames took
	frameCount int
	cost       time.Duration // nearly every recent frame took this long or less
	slack      float64       // the extra slack that misses have added, as a fraction of the period
}

const (
	// outlierCount is how many of the slowest frames are left out of the cost.
	outlierCount = 2

	// The slack is at least minSlack, and at least one slackDivisor-th of the period.
	minSlack     = 2200 * time.Microsecond
	slackDivisor = 6

	// A miss widens the slack as much as hitsPerMiss frames on time reduce it. So
	// the margin settles where one frame in that many misses.
	hitsPerMiss = 300
	widenStep   = 0.03
	narrowStep  = widenStep / hitsPerMiss
	// recovery makes a wide slack shrink faster, so that a bad moment is soon forgotten.
	recovery = 4
)

// record takes how long the previous frame took, and whether it was on time.
func (m *margin) record(cost, period time.Duration, wasMissed bool) {
	m.costs[m.frameCount%len(m.costs)] = cost
	m.frameCount++
	sorted := m.costs
	slices.Sort(sorted[:])
	m.cost = sorted[len(sorted)-1-outlierCount]

	// A frame that takes longer than a period misses however early it begins.
	isAvoidable := cost < period
	switch {
	case wasMissed && isAvoidable:
		m.slack = min(m.slack+widenStep, 1)
	case !wasMissed:
		m.slack = max(m.slack-narrowStep*(1+recovery*m.slack), 0)
	}
}

// leadTime returns how long before the refresh the next frame should begin.
func (m *margin) leadTime(period time.Duration) time.Duration {
	return m.cost + max(minSlack, period/slackDivisor) + scale(period, m.slack)
}
