package window

import "time"

// A frame callback says when to draw, and not when a frame appeared. A compositor with
// wp_presentation tells that too, though often only after the next frame has begun.

// A presentation is the presentation feedback for one frame. Its times are on the clock of Window.Now.
type presentation struct {
	inputTime, presentTime time.Duration
	period                 time.Duration // or 0 if the compositor does not say
	isDiscarded            bool
}

// feedback is given its connection to the compositor, so tests can fake one.
type feedback struct {
	request func(inputTime time.Duration) // this is for the next swap, and is nil where there is no feedback
	next    func() (presentation, bool)

	latest presentation // the latest that was not discarded
}

// addTo adds what the compositor has reported to what waiting found out.
func (f *feedback) addTo(shown *Shown) {
	for p, ok := f.next(); ok; p, ok = f.next() {
		if p.isDiscarded {
			shown.Discarded++
		} else {
			f.latest = p
		}
	}
	if f.latest != (presentation{}) && shown.At-f.latest.presentTime <= presentTimeout && shown.Replaceable {
		shown.Age, shown.Way = f.latest.presentTime-f.latest.inputTime, "presentation times"
		shown.Refresh, shown.RefreshPeriod = f.latest.presentTime, f.latest.period
	}
}

// refreshRate returns that of the output that shows the window, or 0.
func (f *feedback) refreshRate() int {
	if f.latest.period == 0 {
		return 0
	}
	return int((time.Second + f.latest.period/2) / f.latest.period)
}
