package pacing

import (
	"testing"
	"time"
)

// probeUntilDecided counts the sleeps that a probe takes, when each frame's time follows from its sleep.
func probeUntilDecided(l *limiter, frameTime func(sleep time.Duration) time.Duration) (sleeps int) {
	l.state, l.votes, l.probeFrame = probing, 0, 0
	for sleep := time.Duration(0); l.state == probing && sleeps < 100; {
		if sleep = l.probe(0, frameTime(sleep)); sleep > 0 {
			sleeps++
		}
	}
	return sleeps
}

func TestProbeConfirmsSoonerThanItDecides(t *testing.T) {
	var l limiter
	free := func(sleep time.Duration) time.Duration { return 4*ms + sleep }
	if first, again := probeUntilDecided(&l, free), probeUntilDecided(&l, free); first != 4 || again != 3 || l.state != swapReturns {
		t.Errorf("%d sleeps and then %d gave the state %d", first, again, l.state)
	}
}

func TestProbeBelievesNoRefreshThatIsTooShortForADisplay(t *testing.T) {
	for period, want := range map[time.Duration]vsyncState{ms: swapReturns, 2 * ms: swapWaits} {
		var l limiter
		if probeUntilDecided(&l, func(time.Duration) time.Duration { return period }); l.state != want {
			t.Errorf("frames of %v gave the state %d", period, l.state)
		}
	}
}

func TestEvenFramesAreProbedAgainOnlyIfTheyHaveSpedUp(t *testing.T) {
	l := limiter{state: swapWaits, period: 8 * ms}
	for period, want := range map[time.Duration]bool{7 * ms: false, 5 * ms: true} {
		if l.needsProbe(time.Minute, estimate{frameCount: 100, period: period, isSteady: true}, 16*ms) != want {
			t.Errorf("after 8 ms, frames of %v need a probe: %v", period, !want)
		}
	}
}
