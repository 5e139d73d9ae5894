package synth

import (
	"math"
	"slices"
	"testing"
)

func TestNoteHasItsPitchAndComesRoundToTheStart(t *testing.T) {
	for _, wave := range []Wave{Round, Bright} {
		samples := Mix(1, Note{Start: 0.75, Length: 0.5, Pitch: 69, Volume: 0.5, Wave: wave}).Samples
		rises := [4]int{}
		for i := range samples[1:] {
			if samples[i][0] < 0 && samples[i+1][0] >= 0 {
				rises[4*i/rate]++
			}
		}
		if rises[3] < 109 || rises[3] > 110 || rises[0] < 100 || rises[1]+rises[2] > 0 {
			t.Errorf("wave %d: each quarter of a second has %v waves", wave, rises)
		}
	}
}

func peak(samples [][2]int16) (most float64) {
	for _, pair := range samples {
		most = max(most, math.Abs(float64(min(pair[0], pair[1])))/math.MaxInt16)
	}
	return most
}

func waves(samples [][2]int16) (count int) {
	for i := range samples[1:] {
		if samples[i][0] < 0 && samples[i+1][0] >= 0 {
			count++
		}
	}
	return count
}

func TestNoteSwellsToItsVolumeAndFades(t *testing.T) {
	for wave, height := range map[Wave]float64{Round: 1, Bright: 0.8, Noise: 0.98} {
		for _, volume := range []float64{0.1, 0.8} {
			samples := Mix(2, Note{Length: 2, Pitch: 115 - 46*float64(1-wave/Noise), Volume: volume, Wave: wave}).Samples
			start, top, middle := peak(samples[:8]), peak(samples[:rate/20]), peak(samples[rate:][:rate/20])
			if want := volume * height; start > want/8 || math.Abs(top/want-1) > 0.04 || math.Abs(middle/want-0.25) > 0.02 {
				t.Errorf("wave %d at %v: it starts at %v, reaches %v and is %v half way", wave, volume, start, top, middle)
			}
		}
	}
}

func TestNotesAddUpAndNeverWrapRound(t *testing.T) {
	note := Note{Length: 1, Pitch: 69, Volume: 0.3}
	if two, nine := peak(Mix(1, note, note).Samples), Mix(1, slices.Repeat([]Note{note}, 9)...).Samples; math.Abs(two-0.6) > 0.01 || peak(nine) < 1 || waves(nine[:rate/2]) > 220 {
		t.Errorf("two notes reach %v, and nine reach %v in %d waves", two, peak(nine), waves(nine[:rate/2]))
	}
}

func TestRunClimbsItsScaleInTime(t *testing.T) {
	samples := Mix(4, Run(Note{Start: 1, Length: 1, Pitch: 57, Volume: 0.5}, 1, 0, 12, 19)...).Samples
	for second, hz := range []int{0, 220, 440, 659} {
		if got := 2 * waves(samples[second*rate:][:rate/2]); got < hz-3 || got > hz+3 {
			t.Errorf("second %d has %d Hz, want %d", second, got, hz)
		}
	}
}

func TestSlideEndsAtItsPitchAndLowNoiseIsDull(t *testing.T) {
	// Half of the way up an octave from 440 Hz, there have been 440 * (sqrt(2) - 1) / ln(2) waves.
	if got := waves(Mix(1, Note{Length: 1, Pitch: 69, Slide: 12, Volume: 1}).Samples[:rate/2]); got < 261 || got > 264 {
		t.Errorf("%d waves", got)
	}
	noise := func(pitch float64) int {
		return waves(Mix(1, Note{Length: 1, Pitch: pitch, Volume: 1, Wave: Noise}).Samples[:rate/2])
	}
	if low, high := noise(50), noise(115); low == 0 || high < 3*low {
		t.Errorf("low noise crosses zero %d times, and high noise %d", low, high)
	}
}
