package pacing

import (
	"math"
	"math/cmplx"
	"slices"
	"time"
)

// A grid decides how much game time each frame lets pass.
//
// It rests on one idea: frames appear exactly one refresh apart, so each should
// move the game by exactly one refresh. The clock is a poor guide to that, because
// the program wakes a little late, by a different amount each time.
//
// So we keep a grid of evenly spaced moments, as a model of the refreshes,
// and move it a little towards each clock sample. While the samples fit the
// grid, every frame gets one period. When they do not, as with variable refresh,
// a frame gets the time that the clock says.
type grid struct {
	estimate
	lastSample time.Duration
	isStalled  bool               // the previous interval was a stall
	intervals  [128]time.Duration // a ring buffer of the latest frame times

	refresh   time.Duration // the latest moment of the grid
	fit       float64       // 1 if samples fall on the grid, 0 if they fall anywhere
	early     time.Duration // how far ahead of the grid recent samples have come
	agreement complex128    // its length is 1 if samples keep time with the nominal rate, and 0 if not

	gameTime time.Duration // the game has been moved up to this clock sample
}

// An estimate is what the grid knows of the display.
type estimate struct {
	frameCount int
	period     time.Duration // the spacing of the grid
	isSteady   bool          // the samples fit the grid well enough to use it
	wasIdle    bool          // the previous sample did not follow a refresh
}

const (
	maxStep        = 100 * time.Millisecond // one frame lets at most this much game time pass
	stallThreshold = 250 * time.Millisecond // a longer gap is a stop, not a slow frame

	// Game time that falls behind is caught up over about catchUpFrames frames, by
	// steps of at most maxCatchUp of a period. Beyond maxDebt it jumps instead.
	catchUpFrames = 16
	maxCatchUp    = 0.05
	maxDebt       = 25 * time.Millisecond

	// Each sample moves the grid by positionGain of its error, and changes the
	// period by periodGain of it. An error counts as at most maxError of a period.
	positionGain = 0.1
	periodGain   = 0.0025
	maxError     = 0.2

	// The fit and the agreement are running averages over about this many frames.
	averageFrames = 32
	// The grid is used once the fit reaches goodFit, until it falls to poorFit.
	goodFit, poorFit = 0.45, 0.2
	// The grid is given up if the frame time changes by this fraction, as on another monitor.
	rateChange = 0.25
	// The nominal rate is believed above this agreement, unless frames take
	// halfRateRatio times as long as it says.
	minAgreement  = 0.3
	halfRateRatio = 1.75

	// An early sample is remembered for about earlyFrames frames, and counts as at
	// most maxEarly of a period.
	earlyFrames = 64
	maxEarly    = 1.0 / 3

	// The frame time is measured over a window of this length. A frame up to
	// oneRefreshRatio times as long as the median spans one refresh.
	windowLength    = 400 * time.Millisecond
	oneRefreshRatio = 1.6
)

// clamp keeps a duration between -bound and bound.
func clamp(d, bound time.Duration) time.Duration { return min(max(d, -bound), bound) }

// advance takes the clock sample at the start of a frame. Frames that are free-running
// are known not to wait for a refresh, however regular they may look.
func (g *grid) advance(now time.Duration, nominalRate int, isFreeRunning bool) Schedule {
	interval := now - g.lastSample
	g.lastSample = now
	if g.frameCount == 0 {
		g.frameCount, g.refresh, g.gameTime = 1, now, now
		return Schedule{}
	}
	if g.wasIdle { // the period still holds, but the grid has lost its phase
		g.wasIdle, g.refresh, g.gameTime = false, now, now
		return Schedule{Elapsed: min(interval, maxStep), Period: g.period, Steady: g.isSteady}
	}
	wasStalled := g.isStalled
	g.isStalled = interval > stallThreshold
	if g.isStalled {
		// The game goes on from where it was, unless every frame is this slow.
		step := min(g.period, maxStep)
		if wasStalled {
			step = maxStep
		}
		g.refresh, g.gameTime = now, now
		return Schedule{Elapsed: step, Interval: interval, Period: g.period}
	}

	g.intervals[g.frameCount%len(g.intervals)] = interval
	g.frameCount++
	refreshes := g.track(now, nominalRate)
	if isFreeRunning {
		g.fit, g.isSteady = 0, false
	}
	frame := Schedule{Interval: interval, Period: g.period, Steady: g.isSteady}

	step := max(now-g.gameTime, 0)
	if g.isSteady {
		// Catch up a little on each frame, too gently to be seen. A double step
		// after a missed refresh would be a second jolt.
		debt := g.refresh - (g.gameTime + g.period)
		if debt.Abs() < maxDebt+g.period/2 {
			step = g.period + clamp(debt/catchUpFrames, scale(g.period, maxCatchUp))
		}
		frame.Missed = max(refreshes-1, 0)
	}
	g.gameTime += step
	frame.Elapsed = min(step, maxStep)
	return frame
}

// track moves the grid on to a clock sample, and returns how many periods that
// took. Engineers call this a phase-locked loop.
func (g *grid) track(now time.Duration, nominalRate int) int {
	measured := g.measureInterval()
	nominal, isConfirmed := g.confirmNominalRate(now, nominalRate)
	if isConfirmed && measured < scale(nominal, halfRateRatio) {
		measured = nominal
	}
	if (measured - g.period).Abs() > scale(measured, rateChange) {
		g.fit, g.isSteady = 0, false
	}
	if !g.isSteady {
		g.period = measured
	}
	refreshes := (now - g.refresh + g.period/2) / g.period
	g.refresh += refreshes * g.period
	late := now - g.refresh
	correction := clamp(late, scale(g.period, maxError))
	g.refresh += scale(correction, positionGain)
	g.period += scale(correction, periodGain)

	// The cosine is 1 for a sample on the grid, and -1 for one half way between.
	onGrid := math.Cos(2 * math.Pi * float64(late) / float64(g.period))
	g.fit += (onGrid - g.fit) / averageFrames
	g.isSteady = g.fit > goodFit || g.isSteady && g.fit > poorFit
	g.early = max(g.early-g.early/earlyFrames, min(-late, scale(g.period, maxEarly)))
	return int(refreshes)
}

// confirmNominalRate returns the monitor's nominal period, and whether the samples keep
// time with it.
//
// Think of a phasor, a unit vector that turns once in each nominal period. If the rate is true,
// it points the same way at every sample, so its average position is far
// from the centre. That holds even when frames are missed.
func (g *grid) confirmNominalRate(now time.Duration, nominalRate int) (period time.Duration, isConfirmed bool) {
	phasor := cmplx.Rect(1, 2*math.Pi*now.Seconds()*float64(nominalRate))
	g.agreement += (phasor - g.agreement) / averageFrames
	period = time.Second / time.Duration(max(nominalRate, 1))
	return period, nominalRate > 0 && cmplx.Abs(g.agreement) > minAgreement
}

// measureInterval returns the time that the recent frames took, divided by the number
// of refreshes in that time. Waking late makes one interval longer and the next
// shorter, so it does not change the total.
func (g *grid) measureInterval() time.Duration {
	var scratch [len(g.intervals)]time.Duration
	recent, span := scratch[:0], time.Duration(0)
	for i := g.frameCount - 1; i > 0 && len(recent) < len(scratch) && span < windowLength; i-- {
		recent = append(recent, g.intervals[i%len(scratch)])
		span += recent[len(recent)-1]
	}
	slices.Sort(recent)
	// First find a rough period from the frames that missed no refresh.
	median, sum, count := recent[len(recent)/2], time.Duration(0), time.Duration(0)
	for _, interval := range recent {
		if interval <= scale(median, oneRefreshRatio) {
			sum, count = sum+interval, count+1
		}
	}
	rough, refreshes := max(sum/count, time.Microsecond), time.Duration(0)
	for _, interval := range recent {
		// This rounds up from oneRefreshRatio, as above.
		refreshes += max((interval+scale(rough, 2-oneRefreshRatio))/rough, 1)
	}
	return max(span/refreshes, time.Microsecond)
}

// nextRefresh returns when the frame now beginning can first be shown. Samples
// are never early, so the true refreshes lie with the earliest of them.
func (g *grid) nextRefresh() time.Duration { return g.refresh + g.period - g.early }

// idle takes a sample that follows no refresh, and returns the time since the last.
func (g *grid) idle(now time.Duration) time.Duration {
	elapsed := min(now-g.lastSample, maxStep)
	g.lastSample, g.wasIdle, g.frameCount = now, true, max(g.frameCount, 1)
	return elapsed
}
