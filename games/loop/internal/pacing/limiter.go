package pacing

import (
	"cmp"
	"time"
)

// A limiter delays frames when nothing else does: when the player has set a
// frame limit, or when the driver ignores vsync.
//
// It rests on one idea: a short sleep shows whether vsync works. Fast frames alone
// prove nothing, because the monitor may be faster than it says. So the limiter
// probes by sleeping during alternate frames. If the swap waits for the refresh,
// the frame time stays the same. If it does not, the frame grows by the sleep.
type limiter struct {
	state         vsyncState
	isFreeRunning bool          // the latest finished probe found that the swap does not wait
	lastSample    time.Duration // when the previous frame was presented
	deadline      time.Duration // when the previous frame was due to begin
	decisionTime  time.Duration // when the state was decided
	period        time.Duration // the longest frame time in the state swapWaits

	votes      int           // each probe adds 1 if the swap did not wait, and takes 1 if it did
	baseline   time.Duration // the average time of the frames with no sleep
	probeFrame int           // how many frames the probe has lasted
}

type vsyncState uint8

const (
	unknown vsyncState = iota
	probing
	swapWaits
	swapReturns
)

const (
	// Without vsync, frames are limited to the monitor's nominal rate, and to at least
	// minRate. They run a little faster than that, so that vsync can take over again.
	minRate  = 60
	headroom = 1.05

	// A probe begins when frames are this much shorter than the nominal rate allows.
	tooFastRatio = 0.95
	warmUpFrames = 4 // the first few frame times mean nothing
	// The state swapWaits is checked again if the frame time falls to this fraction,
	// or if frames have been uneven for a while.
	speedUpRatio         = 0.75
	waitsRecheckInterval = 500 * time.Millisecond
	// The state swapReturns is checked again this often.
	returnsRecheckInterval = 750 * time.Millisecond

	// The probe sleeps for sleepRatio of a frame. A frame that grows by something
	// between minGrowth and maxGrowth has shown the sleep. More is a missed refresh.
	sleepRatio = 0.4
	minGrowth  = 0.2
	maxGrowth  = 0.8
	// No display refreshes faster than this.
	minPeriod = 1500 * time.Microsecond

	// Waking late can look like a swap that does not wait, so a new state takes
	// more votes than confirming that one does.
	votesToDecide  = 4
	votesToConfirm = 3
)

// computeDelay takes when the previous frame was presented. It returns how long to delay the
// next frame, and how long to sleep after that frame has sampled the clock.
func (l *limiter) computeDelay(
	t Timestamps, sample time.Duration, options Options, e estimate,
) (delay, sleep time.Duration) {
	now, interval := t.Now, sample-l.lastSample
	l.lastSample = sample
	fallback := scale(time.Second, 1/headroom) / time.Duration(max(t.NominalRate, minRate))
	var spacing time.Duration
	switch {
	case options.MaxFPS > 0:
		spacing = time.Second / time.Duration(options.MaxFPS)
	case options.NoVsync, t.IsReplaceable: // the system's vblank signal is sure to wait
		l.state, l.isFreeRunning = unknown, false
	case t.IsUnsynced:
		spacing, l.isFreeRunning = time.Second/time.Duration(cmp.Or(t.NominalRate, minRate)), true
	case e.wasIdle:
		l.probeFrame = 0
	case l.state == probing:
		sleep = l.probe(now, interval)
	case l.needsProbe(now, e, fallback):
		l.state, l.votes, l.probeFrame = probing, 0, 0
	case l.state == swapWaits:
		l.period = max(l.period, e.period)
	case l.state == swapReturns:
		spacing = fallback
	}
	// Counting from the deadline, not from now, makes up for a sleep that ended late.
	l.deadline = max(l.deadline+spacing, now-spacing/2)
	return max(l.deadline-now, 0), sleep
}

func (l *limiter) needsProbe(now time.Duration, e estimate, fallback time.Duration) bool {
	age := now - l.decisionTime
	tooFast := e.frameCount > warmUpFrames && e.period < scale(fallback, tooFastRatio)
	switch l.state {
	case swapReturns:
		return age > returnsRecheckInterval
	case swapWaits:
		spedUp := e.period < scale(l.period, speedUpRatio)
		uneven := !e.isSteady && age > waitsRecheckInterval
		return tooFast && (spedUp || uneven)
	default:
		return tooFast
	}
}

// probe takes the previous frame's time, and returns how long the next should sleep.
func (l *limiter) probe(now, interval time.Duration) (sleep time.Duration) {
	l.probeFrame++
	if l.probeFrame%2 == 1 { // the previous frame had no sleep
		samples := time.Duration(l.probeFrame/2 + 1)
		l.baseline += (interval - l.baseline) / samples
		return scale(l.baseline, sleepRatio)
	}
	growth := interval - l.baseline
	showedSleep := growth > scale(l.baseline, minGrowth) && growth < scale(l.baseline, maxGrowth)
	if showedSleep || l.baseline < minPeriod {
		l.votes++
	} else {
		l.votes--
	}
	switch {
	case l.votes == votesToDecide, l.votes == votesToConfirm && l.isFreeRunning:
		l.state, l.decisionTime, l.isFreeRunning = swapReturns, now, true
	case l.votes == -votesToDecide:
		l.state, l.decisionTime, l.period, l.isFreeRunning = swapWaits, now, 0, false
	}
	return 0
}
