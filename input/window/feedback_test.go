package window

import (
	"testing"
	"time"
)

func newFakeFeedback(fates ...presentation) func() (presentation, bool) {
	return func() (next presentation, ok bool) {
		if ok = len(fates) > 0; ok {
			next, fates = fates[0], fates[1:]
		}
		return next, ok
	}
}

func TestFeedbackGivesTheAgeTheRateAndTheDiscardedFrames(t *testing.T) {
	const ms = time.Millisecond
	f := feedback{next: newFakeFeedback(presentation{isDiscarded: true}, presentation{isDiscarded: true})}
	shown := Shown{At: 50 * ms, Way: "frame callback", Replaceable: true}
	if f.addTo(&shown); shown != (Shown{At: 50 * ms, Way: "frame callback", Replaceable: true, Discarded: 2}) || f.refreshRate() != 0 {
		t.Errorf("with no frame shown: %+v at %d Hz", shown, f.refreshRate())
	}
	f.next = newFakeFeedback(presentation{inputTime: 40 * ms, presentTime: 47 * ms})
	if f.addTo(&shown); shown.Age != 7*ms || shown.RefreshPeriod != 0 || shown.At != 50*ms || shown.Way != "presentation times" {
		t.Errorf("with no period: %+v", shown)
	}
	f.latest.period = 6944445
	if f.addTo(&shown); shown.Refresh != 47*ms || shown.RefreshPeriod != 6944445 {
		t.Errorf("with a period: %+v", shown)
	}
	for _, unrefined := range []Shown{{At: time.Second, Replaceable: true}, {At: 50 * ms}} {
		shown = unrefined
		if f.addTo(&shown); shown != unrefined || f.refreshRate() != 144 {
			t.Errorf("%+v became %+v, at %d Hz", unrefined, shown, f.refreshRate())
		}
	}
}
