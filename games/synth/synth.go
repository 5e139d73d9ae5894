// Package synth makes sounds from a few numbers, for a game that has no sound files.
//
//	blip := synth.Mix(0.1, synth.Note{Length: 0.1, Pitch: 72, Volume: 0.4})
//	t.PlaySound(blip, 1, 0)
package synth

import (
	"math"

	"github.com/fillrect/fillrect/games"
)

const (
	rate   = 24000 // samples a second
	attack = 0.003 // seconds; a wave that starts at full height clicks
)

// A Wave is the shape of a note, which gives it its character.
type Wave uint8

// The waves.
const (
	Round  Wave = iota // soft, like a sine
	Bright             // hollow, like a square with its corners rounded
	Noise              // a hiss, which is duller at a low pitch
)

// A Note swells at once and then fades.
type Note struct {
	Start, Length float64 // in seconds
	Pitch         float64 // in semitones, where 60 is middle C and 69 is 440 Hz
	Slide         float64 // how many semitones the pitch rises by the end
	Volume        float64 // from 0 to 1
	Wave          Wave
}

// Mix adds notes up into a sound of so many seconds. What runs past the end comes
// round to the start, so that music loops with no gap.
func Mix(seconds float64, notes ...Note) *games.Sound {
	sum := make([]float32, max(int(seconds*rate), 1))
	for _, note := range notes {
		note.addTo(sum)
	}
	sound := &games.Sound{Rate: rate, Samples: make([][2]int16, len(sum))}
	for i, sample := range sum {
		whole := int16(min(max(sample, -1), 1) * math.MaxInt16)
		sound.Samples[i] = [2]int16{whole, whole}
	}
	return sound
}

func (n Note) addTo(sum []float32) {
	count := n.Length * rate
	step := 440 * math.Exp2((n.Pitch-69)/12) / rate // in waves a sample
	bend := math.Exp2(n.Slide / 12 / count)
	at, phase, random, hiss := max(int(n.Start*rate), 0)%len(sum), 0.0, uint32(1), 0.0
	for age := 0.0; age < count; age++ {
		phase, step = phase+step, step*bend
		phase -= math.Floor(phase)
		x := 2*phase - 1
		wave := 4 * x * (math.Abs(x) - 1) // two parabolas, which are quicker than a sine
		switch n.Wave {
		case Bright:
			wave = 1.2 * wave / (math.Abs(wave) + 0.5)
		case Noise:
			random = random*1664525 + 1013904223
			hiss += (float64(int32(random))/math.MaxInt32 - hiss) * min(4*step, 1)
			wave = hiss
		case Round:
		}
		left := 1 - age/count
		sum[at] += float32(wave * n.Volume * left * left * min(age/(attack*rate), 1))
		at++
		if at == len(sum) {
			at = 0
		}
	}
}

// Run returns notes like one note that follow each other, so many seconds apart and
// so many semitones above it.
func Run(like Note, apart float64, semitones ...float64) (notes []Note) {
	for i, above := range semitones {
		note := like
		note.Start, note.Pitch = like.Start+float64(i)*apart, like.Pitch+above
		notes = append(notes, note)
	}
	return notes
}
