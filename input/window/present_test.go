package window

import (
	"strings"
	"testing"
	"time"
)

const period = 5 * time.Millisecond

// A machine is a fake clock and driver, which shows a frame on the next refresh.
type machine struct {
	waiter
	time, presentTime, spun time.Duration
	shown, made             int64
	covered, broken         bool
	finishSpins             bool
	finishCost              time.Duration
}

func newMachine(offers waitMethod) *machine {
	m := &machine{}
	const early = 1 // swaps that were made before ours
	m.shown = early
	m.now, m.sleep = func() time.Duration { return m.time }, func(d time.Duration) { m.time += max(d, 0) }
	switch offers {
	case byCounters:
		m.counters = func() (int64, time.Duration, bool) {
			if m.time >= m.presentTime && !m.covered {
				m.shown = early + m.made
			}
			return m.shown, m.time % period, !m.broken
		}
	case bySignal:
		m.signal = fakePulse(func(presentTimeout time.Duration) bool {
			m.time = m.presentTime
			if m.covered {
				m.time += presentTimeout
			}
			return !m.covered && !m.broken
		})
	}
	return m
}

func (m *machine) Finish() {
	m.time += m.finishCost
	if wait := m.presentTime - m.time; m.finishSpins && wait > 0 {
		m.time, m.spun = m.presentTime, m.spun+wait
	}
}

func (m *machine) frame() Shown {
	m.time += 1300 * time.Microsecond
	method := m.selectMethod(false)
	m.swaps++
	m.made++
	m.presentTime = (m.time/period + 1) * period
	return m.wait(method, m, m.presentTime-500*time.Microsecond)
}

func TestEachDriverIsWaitedForUntilItsFrameIsShown(t *testing.T) {
	for _, offers := range []waitMethod{byCounters, bySignal, byFinish} {
		m := newMachine(offers)
		m.finishSpins = offers == byFinish
		for range 200 {
			if got := m.frame(); got.At != m.presentTime || m.time < got.At || m.time > got.At+period/10 || got.Exact != (offers == byCounters) {
				t.Fatalf("method %d: %+v and woke at %v, for a frame shown at %v", offers, got, m.time, m.presentTime)
			}
		}
		if m.spun > m.time/8 {
			t.Errorf("method %d: it spun for %v of %v", offers, m.spun, m.time)
		}
	}
}

func TestWayThatFailsOrNeverAnswersIsDroppedAndTriedAgain(t *testing.T) {
	for _, offers := range []waitMethod{byCounters, bySignal} {
		for _, covered := range []bool{true, false} {
			m := newMachine(offers)
			good := m.frame().Way
			m.covered, m.broken = covered, !covered
			stalls := 0
			for m.time < 20*time.Second {
				start := m.time
				m.frame()
				if took := m.time - start; took > 2*presentTimeout {
					t.Fatalf("method %d hung for %v", offers, took)
				} else if took > presentTimeout/2 {
					stalls++
				}
			}
			if method := m.frame().Way; stalls > 5 || method != "glFinish" {
				t.Errorf("method %d: %d stalls, and now by %s", offers, stalls, method)
			}
			m.covered, m.broken = false, false
			m.time += maxBackoff
			if method := m.frame().Way; method != good {
				t.Errorf("method %d: once it worked again, it was by %s", offers, method)
			}
		}
	}
}

func TestRefreshTimeFromAnotherClockIsNotBelieved(t *testing.T) {
	m := newMachine(byFinish)
	m.counters = func() (int64, time.Duration, bool) { return m.swaps, -time.Hour, true }
	if got := m.frame(); got.Exact || got.At != m.time {
		t.Errorf("%+v at %v", got, m.time)
	}
}

type fakePulse func(presentTimeout time.Duration) bool

func (f fakePulse) Wait(presentTimeout time.Duration) bool { return f(presentTimeout) }
func (fakePulse) Name() string                             { return "fake" }
func (fakePulse) Follow(uintptr)                           {}
func (fakePulse) Stop()                                    {}

func TestRefreshTimeALittleInTheFutureIsBelieved(t *testing.T) {
	m := newMachine(byFinish)
	m.counters = func() (int64, time.Duration, bool) { return m.swaps, -4 * time.Millisecond, true }
	if got := m.frame(); !got.Exact || got.At != m.time+4*time.Millisecond {
		t.Errorf("%+v at %v", got, m.time)
	}
}

func TestWindowThatWasLongHiddenWaitsProperlyAsSoonAsItIsExposed(t *testing.T) {
	m := newMachine(bySignal)
	for m.covered = true; m.time < 80*time.Second; {
		m.frame()
	}
	w := Window{waiter: m.waiter}
	w.expose()
	if m.covered, m.waiter = false, w.waiter; m.frame().Way != "fake" {
		t.Errorf("it backs off for %v more", m.retryAt-m.time)
	}
}

func TestPulseOfASlowerMonitorIsNotUsed(t *testing.T) {
	m := newMachine(byFinish)
	m.signal = fakePulse(func(time.Duration) bool { m.time += time.Second / 60; return true })
	for rate, want := range map[int]waitMethod{144: byFinish, 75: byFinish, 60: bySignal, 59: bySignal, 0: bySignal} {
		if m.timeSignal(rate); m.selectMethod(false) != want {
			t.Errorf("at %d Hz it chose method %d", rate, m.selectMethod(false))
		}
	}
}

func TestSleepingBeforeFinishStopsWhenFinishNoLongerWaits(t *testing.T) {
	m := newMachine(byFinish)
	m.finishCost = 40 * time.Microsecond
	for _, spins := range []bool{true, false, true} {
		m.finishSpins = spins
		for range 4 * maxEvidence {
			m.frame()
		}
		if sleeps := strings.HasPrefix(m.frame().Way, "sleep"); sleeps != spins {
			t.Errorf("glFinish waits: %v, but it sleeps first: %v", spins, sleeps)
		}
	}
}
