package course

import (
	"sync"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/feel"
	"github.com/fillrect/fillrect/games/synth"
)

const rest = feel.Rest

// tune ambles, in C major.
var tune = feel.Tune{
	Key: 72, Beat: 0.56, Voice: synth.Round, Chords: [...][3]float64{{0, 4, 7}, {-3, 0, 4}, {-7, -3, 0}, {-5, -1, 2}},
	Melody: [...][8]float64{
		{0, 2, 4, rest, 7, rest, 4, 2}, {4, rest, 0, rest, -3, rest, rest, rest},
		{-3, 0, 2, rest, 5, rest, 2, 0}, {2, rest, rest, -1, -5, rest, rest, rest},
		{0, 2, 4, rest, 7, rest, 9, 7}, {12, rest, 9, rest, 4, rest, rest, 7},
		{9, rest, 5, 4, 5, rest, 0, rest}, {2, 4, 2, -1, 0, rest, rest, rest},
	},
}

type soundSet struct {
	meals              [5]*games.Sound // these climb a pentatonic scale
	gate, crash, clear *games.Sound
	music              feel.Music
}

// sounds are made once, when they are first needed.
var sounds = sync.OnceValue(func() *soundSet {
	s := &soundSet{}
	bite := synth.Note{Length: 0.04, Pitch: 90, Volume: 0.2, Wave: synth.Noise}
	for n, pitch := range [...]float64{72, 74, 76, 79, 81} {
		chirp := synth.Run(synth.Note{Length: 0.14, Pitch: pitch, Volume: 0.3}, 0.05, 0, 12)
		s.meals[n] = synth.Mix(0.2, append(chirp, bite)...)
	}
	s.gate = synth.Mix(0.1, synth.Note{Length: 0.1, Pitch: 45, Slide: -2, Volume: 0.15, Wave: synth.Bright})
	s.crash = synth.Mix(0.6,
		synth.Note{Length: 0.6, Pitch: 52, Slide: -19, Volume: 0.4, Wave: synth.Bright},
		synth.Note{Length: 0.3, Pitch: 80, Slide: -20, Volume: 0.5, Wave: synth.Noise})
	chime := synth.Note{Length: 0.45, Pitch: 72, Volume: 0.25, Wave: synth.Bright}
	s.clear = synth.Mix(1.1, synth.Run(chime, 0.09, 0, 2, 4, 7, 9, 12, 16)...)
	s.music = tune.Compose()
	return s
})

// playSounds plays what has happened in this tick, each from where it happened.
func (g *run) playSounds(t *games.Tick) {
	if g.beeps {
		return
	}
	s, meals := sounds(), g.snakes[0].meals()
	pan := func(at cell) float64 { return 0.7 * (2*float64(at.x)/(columns-1) - 1) }
	switch {
	case g.tick == g.endedAt && g.cheered():
		t.PlaySound(s.clear, 1, 0)
	case g.tick == g.endedAt:
		t.PlaySound(s.crash, 1, pan(g.snakes[0].head()))
	case g.tick == g.rammedAt:
		t.PlaySound(s.crash, 0.5, pan(g.rammed))
	case g.tick == g.ateAt:
		t.PlaySound(s.meals[meals%len(s.meals)], 1, pan(g.eaten))
	case g.tick == g.steppedAt && g.steps > 0 && g.steps%gateSteps == 0 && g.look == &looks[gatesMaze]:
		t.PlaySound(s.gate, 1, 0)
	}
	s.music.Play(t, max(meals, g.snakes[len(g.snakes)-1].meals()), min(g.goal, dailyMeals))
	if g.endedAt != 0 {
		t.PlayMusic(nil, 0)
	}
}
