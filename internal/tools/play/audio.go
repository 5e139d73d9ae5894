package play

import "github.com/fillrect/fillrect/games"

// A game may run with nobody listening, so only this many tones and cues are kept.
const maxWaiting = 64

// Audio is what there is to hear.
type Audio struct {
	Tones []games.Tone
	Cues  []games.Cue
	Music games.Cue
	// When MusicStarts changes, the music begins again.
	MusicStarts int
}

func newAudio() Audio {
	return Audio{Tones: make([]games.Tone, 0, 8), Cues: make([]games.Cue, 0, 8)}
}

// Add adds tones and cues.
func (a *Audio) Add(tones []games.Tone, cues []games.Cue) {
	if len(a.Tones) < maxWaiting && len(a.Cues) < maxWaiting {
		a.Tones, a.Cues = append(a.Tones, tones...), append(a.Cues, cues...)
	}
}

// Clear drops the tones and cues.
func (a *Audio) Clear() { a.Tones, a.Cues = a.Tones[:0], a.Cues[:0] }
