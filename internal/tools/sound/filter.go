package sound

import "math"

// A filter finds a sound's value between two of its samples, so that it can be played at the
// mixer's rate. It is a windowed sinc: a low-pass filter that lets through only the tones
// that both rates can hold. Any others would be heard as false tones.
type filter struct {
	taps    int       // how many samples it looks at
	weights []float32 // a row of that many for each phase
}

const (
	phases     = 512   // places between two samples
	leastTaps  = 32    // a sound with a higher rate than the mixer's needs more
	cutoff     = 0.455 // as a share of the lower rate; a half is the most that a rate can hold
	windowBeta = 6     // a larger one stops more, but makes the cut less sharp

	// Sounds whose rates are this close share a filter, so there can be only so many.
	stretchSteps = 16
	mostStretch  = 16
)

// filters has a filter for each step of stretch that has been needed.
type filters [mostStretch*stretchSteps + 1]*filter

// forRate returns nil for a sound that needs no filter.
func (all *filters) forRate(rate int) *filter {
	if rate == sampleRate {
		return nil
	}
	stretch := min(max(float64(rate)/sampleRate, 1), mostStretch)
	step := int(math.Ceil(stretch * stretchSteps))
	if all[step] == nil {
		all[step] = newFilter(float64(step) / stretchSteps)
	}
	return all[step]
}

// newFilter makes the filter for a rate that is stretch times the mixer's, or 1 for any lower rate.
func newFilter(stretch float64) *filter {
	half := int(math.Ceil(leastTaps / 2 * stretch))
	f := &filter{taps: 2 * half}
	for phase := range phases + 1 {
		for tap := range f.taps {
			distance := float64(tap-half+1) - float64(phase)/phases
			across := distance / float64(half)
			window := math.Exp(windowBeta * (math.Sqrt(max(1-across*across, 0)) - 1))
			width := 2 * cutoff / stretch
			f.weights = append(f.weights, float32(width*sinc(width*distance)*window))
		}
	}
	return f
}

func sinc(x float64) float64 {
	if x == 0 {
		return 1
	}
	return math.Sin(math.Pi*x) / (math.Pi * x)
}

// at returns a sound's value at a place. Beyond its ends it is silent, unless it loops.
func (f *filter) at(samples [][2]int16, place float64, loops bool) (left, right float32) {
	whole := int(place)
	if f == nil {
		return float32(samples[whole][0]), float32(samples[whole][1])
	}
	phase := int((place-float64(whole))*phases + 0.5)
	first, count, weights := whole-f.taps/2+1, len(samples), f.weights[phase*f.taps:][:f.taps]
	if first >= 0 && first+f.taps <= count { // this is the loop below, without its tests for the ends
		for tap, sample := range samples[first:][:len(weights)] {
			left, right = left+weights[tap]*float32(sample[0]), right+weights[tap]*float32(sample[1])
		}
		return left, right
	}
	for tap, weight := range weights {
		n := first + tap
		if n < 0 || n >= count {
			if !loops {
				continue
			}
			n = (n%count + count) % count
		}
		left, right = left+weight*float32(samples[n][0]), right+weight*float32(samples[n][1])
	}
	return left, right
}
