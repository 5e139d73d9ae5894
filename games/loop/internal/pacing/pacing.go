// Package pacing decides when each frame begins, and how much game time it lets pass.
//
// It reads no clock and never sleeps. [Scheduler.Next] takes the timestamps of one frame and returns
// the schedule of the next. Its parts know nothing of each other: a grid predicts the refreshes, a
// margin learns how long a frame takes, and a limiter stands in for a vsync that does not work.
package pacing

import "time"

// Options are those of loop.Pacing.
type Options struct {
	NoVsync    bool
	MaxFPS     int
	LowLatency bool
}

// Timestamps describe the frame that has just been presented. All times are on one clock.
type Timestamps struct {
	Now, Start  time.Duration // Start is when the frame really began
	Work        time.Duration // how long it took to draw
	NominalRate int           // the refresh rate that the monitor claims, which may be wrong or 0

	// These are as in window.Shown.
	PresentTime, Refresh, RefreshPeriod time.Duration
	IsExact, IsReplaceable, IsUnsynced  bool
	DiscardedCount                      int
}

// A Schedule is the plan for one frame.
type Schedule struct {
	Start           time.Duration // sleep until this time, and then read the input
	SwapTime        time.Duration // do not swap before this time
	EarliestPresent time.Duration // the frame cannot be presented before this time; 0 if that is unknown

	// These are as in loop.Report.
	Elapsed, Interval, Period time.Duration
	Steady, Synced            bool
	Missed                    int
}

const (
	// If frames always began late, they would not notice a display that has become faster: they
	// would hit every second refresh. So now and then a probe frame begins at once. If it takes
	// under probeRatio of a period, all frames do for a while.
	probeInterval = 500 * time.Millisecond
	probeRatio    = 0.7

	// A frame limit counts as in force for this long after it last delayed a frame.
	limitTimeout = 500 * time.Millisecond
	// Under a frame limit, a swap is delayed by at most this fraction of a frame.
	maxSwapDelay = 2.0 / 3
	// A sleep may end late, so one that waits for a refresh ends this much before it.
	wakeMargin = 600 * time.Microsecond
)

// A Scheduler plans frames. The zero value makes one for each refresh.
type Scheduler struct {
	options Options
	phase   callbackPhase
	grid    grid
	limiter limiter
	margin  margin

	nominalRate   int
	plannedStart  time.Duration
	lastDelayTime time.Duration // when the limiter last delayed a frame

	isProbe       bool // the latest frame is a probe frame
	lastProbeTime time.Duration
	probeUntil    time.Duration // every frame is one until this time
}

// SetOptions reports whether they have changed.
func (s *Scheduler) SetOptions(options Options) (changed bool) {
	if changed = options != s.options; changed {
		s.options, s.limiter = options, limiter{}
	}
	return changed
}

// Next is called once a frame has been presented.
func (s *Scheduler) Next(t Timestamps) Schedule {
	// Find the best estimate of when that was.
	if t.RefreshPeriod > 0 {
		t.PresentTime, t.IsExact = s.phase.removeWakeDelay(t.PresentTime, t.Refresh, t.RefreshPeriod), true
	}
	sample := t.Now
	if t.IsExact {
		sample = max(t.PresentTime, s.grid.lastSample)
	}
	if t.NominalRate != s.nominalRate { // the window is on another monitor
		s.nominalRate, s.probeUntil = t.NominalRate, t.Now+probeInterval
	}

	// Delay the frame if nothing else will.
	delay, probeSleep := s.limiter.computeDelay(t, sample, s.options, s.grid.estimate)
	if delay > 0 {
		s.lastDelayTime = t.Now
	}
	isLimited := s.options.MaxFPS > 0 && t.Now-s.lastDelayTime < limitTimeout
	if isLimited || delay > 0 {
		sample = t.Now + delay
	}

	// Decide how far the game moves.
	next := s.grid.advance(sample, t.NominalRate, s.limiter.isFreeRunning || s.options.NoVsync)
	next.Synced, next.Missed = next.Steady && !isLimited, next.Missed+t.DiscardedCount
	s.margin.record(t.Start+t.Work-s.plannedStart, next.Period, next.Missed > 0)

	// Decide when it begins.
	next.Start = t.Now + delay + probeSleep
	switch {
	case isLimited:
		// With variable refresh a frame appears when it is swapped, so a fast one
		// waits for as long as a slow one takes.
		maxDelay := scale(time.Second, maxSwapDelay) / time.Duration(s.options.MaxFPS)
		next.SwapTime = next.Start + min(s.margin.cost, maxDelay)
	case next.Synced && s.limiter.state != probing && !s.startProbe(t, next):
		refresh := s.grid.nextRefresh()
		next.EarliestPresent = refresh - min(next.Period/4, wakeMargin)
		if t.IsExact {
			refresh, next.EarliestPresent = t.PresentTime+next.Period, t.PresentTime+next.Period
		}
		if s.options.LowLatency {
			next.Start = max(refresh-s.margin.leadTime(next.Period), t.Now)
		}
	}
	s.plannedStart = next.Start
	return next
}

// startProbe reports whether the next frame is a probe frame.
func (s *Scheduler) startProbe(t Timestamps, next Schedule) bool {
	if s.isProbe && next.Interval < scale(next.Period, probeRatio) {
		s.probeUntil = t.Now + probeInterval
	}
	isDue := t.Now-s.lastProbeTime > probeInterval
	if t.IsReplaceable { // there a probe frame could replace the one before it, so we go by the nominal rate
		isDue = next.Period.Seconds()*float64(t.NominalRate) > halfRateRatio
	}
	if s.isProbe = isDue || t.Now < s.probeUntil; s.isProbe {
		s.lastProbeTime = t.Now
	}
	return s.isProbe
}

// Idle is Next while no frames are presented.
func (s *Scheduler) Idle(now time.Duration) Schedule {
	s.plannedStart = now
	return Schedule{Start: now, Elapsed: s.grid.idle(now), Period: s.grid.period}
}

func scale(d time.Duration, factor float64) time.Duration { return time.Duration(float64(d) * factor) }
