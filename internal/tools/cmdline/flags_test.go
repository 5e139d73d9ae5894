package cmdline

import (
	"testing"
	"time"
)

func TestTimesReadInEveryUsualForm(t *testing.T) {
	for text, seconds := range map[string]float64{"90": 90, "2.5": 2.5, "1:30": 90, "1:01:00.5": 3660.5, "1m30s": 90, "250ms": 0.25, "0": 0} {
		var got time.Duration
		if err := moment(&got)(text); err != nil || got.Seconds() != seconds {
			t.Errorf("%s is %v: %v", text, got, err)
		}
	}
}
