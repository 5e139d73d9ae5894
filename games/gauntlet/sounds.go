package gauntlet

import (
	"sync"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/synth"
)

type soundSet struct{ mark, round, perk, won, lifeLost, second *games.Sound }

// sounds are made once, when they are first needed.
var sounds = sync.OnceValue(func() *soundSet {
	pluck := synth.Note{Length: 0.16, Pitch: 67, Volume: 0.25, Wave: synth.Bright}
	bell := synth.Note{Length: 0.5, Pitch: 79, Volume: 0.16}
	coin := synth.Note{Length: 0.12, Pitch: 88, Volume: 0.14}
	beat := synth.Note{Length: 0.3, Pitch: 50, Slide: -12, Volume: 0.45, Wave: synth.Bright}
	crack := synth.Note{Length: 0.12, Pitch: 92, Volume: 0.3, Wave: synth.Noise}
	return &soundSet{
		mark:     synth.Mix(0.05, synth.Note{Length: 0.05, Pitch: 76, Volume: 0.2}),
		round:    synth.Mix(0.25, synth.Run(pluck, 0.07, 0, 5)...),
		perk:     synth.Mix(0.75, synth.Run(bell, 0.06, 0, 4, 7, 11, 14)...),
		won:      synth.Mix(0.55, synth.Run(coin, 0.06, 0, 2, 0, 4, 0, 5, 0, 7)...),
		lifeLost: synth.Mix(0.6, append(synth.Run(beat, 0.22, 0, -5), crack)...),
		second:   synth.Mix(0.06, synth.Note{Length: 0.06, Pitch: 84, Volume: 0.2, Wave: synth.Bright}),
	}
})

// soundVerdict is heard as the round's verdict appears.
func (g *run) soundVerdict(t *games.Tick) {
	switch {
	case g.rested != verdictTicks:
	case g.earned > 0:
		t.PlaySound(sounds().won, 1, 0)
	default:
		t.PlaySound(sounds().lifeLost, 1, 0)
	}
}

// soundClock counts the last seconds aloud.
func (g *run) soundClock(t *games.Tick) {
	if g.hurried() && g.ticks%rate == 0 && !g.part.Waiting() {
		t.PlaySound(sounds().second, 1, 0)
	}
}
