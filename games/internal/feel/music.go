package feel

import (
	"slices"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/synth"
)

// Rest stands for a silence in a melody.
const Rest = 99

// A Tune is eight bars of four beats. Its pitches are in semitones above its key.
type Tune struct {
	Key, Beat float64       // the pitch of the key, and the seconds of a beat
	Chords    [4][3]float64 // each lasts a bar, and they go round twice
	Melody    [8][8]float64 // each bar has a note or a Rest for every half beat
	Voice     synth.Wave
}

// Music is a tune at each stage of a match. Every stage adds an instrument.
type Music [4]games.Sound

// Compose begins with bass and chords, and adds the melody, drums, and the melody again an
// octave higher. All but the bass is above 200 Hz, where a small speaker begins.
func (t *Tune) Compose() (m Music) {
	var parts [len(m)][]synth.Note
	for bar, melody := range t.Melody {
		start, chord, half := float64(bar)*4*t.Beat, t.Chords[bar%len(t.Chords)], t.Beat/2
		note := func(above, length, volume float64, wave synth.Wave) synth.Note {
			return synth.Note{Start: start, Length: length, Pitch: t.Key + above, Volume: volume, Wave: wave}
		}
		low, middle, high := chord[0], chord[1], chord[2]
		bass := synth.Run(note(low-24, t.Beat, 0.16, synth.Bright), 3*half, 0, 0, 7)
		broken := []float64{low + 12, middle, high, middle + 12, high, middle, high, low + 12}
		parts[0] = slices.Concat(parts[0], bass, synth.Run(note(-12, t.Beat, 0.2, synth.Bright), half, broken...))
		cymbal := synth.Run(note(44, 0.05, 0.16, synth.Noise), half, 0, -9, 0, -9, 0, -9, 0, -9)
		drum := synth.Run(note(20, 0.14, 0.3, synth.Noise), t.Beat, -30, 0, -30, 0)
		parts[2] = slices.Concat(parts[2], cymbal, drum)
		for _, pitch := range melody {
			if pitch != Rest {
				parts[1] = append(parts[1], note(pitch, 1.2*t.Beat, 0.26, t.Voice))
				parts[3] = append(parts[3], note(pitch+12, 0.7*t.Beat, 0.12, synth.Round))
			}
			start += half
		}
	}
	for n, part := range parts {
		m[n] = *synth.Mix(float64(len(t.Melody))*4*t.Beat, part...)
		for i := 0; n > 0 && i < len(m[n].Samples); i++ {
			sum := m[n].Samples[i][0] + m[n-1].Samples[i][0] // the volumes above leave room for this
			m[n].Samples[i] = [2]int16{sum, sum}
		}
	}
	return m
}

// Faster returns the music at another speed. Played faster, it is also higher.
func (m Music) Faster(speed float64) Music {
	for n := range m {
		m[n].Rate = int(float64(m[n].Rate) * speed)
	}
	return m
}

// Play plays the stage for a score on its way to a goal. The melody comes with the first point.
func (m *Music) Play(t *games.Tick, score, goal int) {
	const volume = 0.45
	last := len(m) - 1
	t.PlayMusic(&m[min((score*last+goal-1)/goal, last)], volume)
}
