package pacing

import "time"

// A callbackPhase is how long after a refresh a compositor sends its frame callback.
//
// The compositor calls back once it has taken a frame, so its deadline is a period after that. We wake
// a little later, by a different amount each time. The earliest calls show the true phase.
type callbackPhase time.Duration

// removeWakeDelay returns when the callback that woke us at wakeTime was sent, given the time of any refresh.
func (p *callbackPhase) removeWakeDelay(wakeTime, refresh, period time.Duration) time.Duration {
	const earlyDivisor, lateDivisor = 4, 32 // the phase follows an early call sooner than a late one
	phase := time.Duration(*p)
	delay := ((wakeTime-refresh-phase)%period+period+period/2)%period - period/2
	if delay < 0 {
		*p = callbackPhase((phase + delay/earlyDivisor) % period)
		return wakeTime
	}
	*p = callbackPhase((phase + delay/lateDivisor) % period)
	return wakeTime - delay
}
