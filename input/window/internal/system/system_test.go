package system

import (
	"testing"
	"time"
)

func TestPulseWaitsForANewBeatAndGivesUp(t *testing.T) {
	p := newPulse()
	p.beat(true)
	if p.Wait(time.Millisecond) {
		t.Error("an old beat was taken for the next refresh")
	}
	for _, ok := range []bool{true, false} {
		p.ask = func() { go p.beat(ok) }
		if p.Wait(time.Minute) != ok {
			t.Errorf("a beat of %v was misread", ok)
		}
	}
}
