package smash

import (
	"sync"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/feel"
	"github.com/fillrect/fillrect/games/synth"
)

// sounds are made once, when they are first needed.
var sounds = sync.OnceValue(func() (s soundSet) {
	click := synth.Note{Length: 0.02, Pitch: 100, Volume: 0.25, Wave: synth.Noise}
	s.wall = synth.Mix(0.06, synth.Note{Length: 0.06, Pitch: 57, Slide: -3, Volume: 0.3})
	s.serve = synth.Mix(0.12, synth.Note{Length: 0.12, Pitch: 64, Slide: 7, Volume: 0.22})
	for side, pitch := range [...]float64{72, 65} {
		s.paddle[side] = synth.Mix(0.1, click, synth.Note{Length: 0.1, Pitch: pitch, Volume: 0.35, Wave: synth.Bright})
	}
	s.windUp = synth.Mix(0.4, synth.Note{Length: 0.4, Pitch: 48, Slide: 26, Volume: 0.2, Wave: synth.Bright})
	s.charged = synth.Mix(0.15, synth.Run(synth.Note{Length: 0.1, Pitch: 88, Volume: 0.18}, 0.04, 0, 5)...)
	thump := synth.Note{Length: 0.3, Pitch: 52, Slide: -24, Volume: 0.6}
	rush := synth.Note{Length: 0.3, Pitch: 96, Slide: -36, Volume: 0.45, Wave: synth.Noise}
	s.smash = synth.Mix(0.3, thump, rush)
	s.counter = synth.Mix(0.4, append(synth.Run(synth.Note{Length: 0.4, Pitch: 84, Volume: 0.14}, 0, 0, 6.3), thump)...)
	chime := synth.Note{Length: 0.22, Pitch: 72, Volume: 0.25, Wave: synth.Bright}
	sigh := synth.Note{Length: 0.3, Pitch: 55, Slide: -1, Volume: 0.35}
	s.point[left] = synth.Mix(0.4, synth.Run(chime, 0.07, 0, 4, 7)...)
	s.point[right] = synth.Mix(0.5, synth.Run(sigh, 0.12, 0, -4)...)
	chime.Length, sigh.Length = 0.45, 0.6
	s.match[left] = synth.Mix(1.2, synth.Run(chime, 0.1, 0, 4, 7, 12, 7, 12, 16)...)
	s.match[right] = synth.Mix(1.3, synth.Run(sigh, 0.2, 2, 0, -2, -7)...)
	s.music = tune.Compose()
	return s
})

type soundSet struct {
	wall, serve, windUp, charged, smash, counter *games.Sound
	paddle, point, match                         [2]*games.Sound // these have one for each side
	music                                        feel.Music
}

const rest = feel.Rest

// tune is brisk, and in A minor.
var tune = feel.Tune{
	Key: 69, Beat: 0.45, Voice: synth.Bright, Chords: [...][3]float64{{0, 3, 7}, {-4, 0, 3}, {3, 7, 10}, {-2, 2, 5}},
	Melody: [...][8]float64{
		{7, rest, rest, 3, 7, rest, 12, rest}, {8, rest, 7, rest, 3, rest, rest, rest},
		{10, rest, rest, 7, 10, rest, 15, rest}, {14, rest, 10, rest, 5, rest, rest, rest},
		{7, rest, rest, 3, 7, rest, 12, 14}, {15, rest, 12, rest, 8, rest, 12, rest},
		{10, rest, 7, rest, 3, 5, 7, rest}, {5, rest, 2, rest, -2, rest, 2, rest},
	},
}

// playSounds plays what has happened in this tick, each from where it happened.
func (g *match) playSounds(t *games.Tick) {
	if g.beeps {
		return
	}
	s := sounds()
	for i := range g.effects.impacts {
		if hit := &g.effects.impacts[i]; hit.tick == g.tick {
			t.PlaySound(g.soundOf(hit), 1, g.pan(hit.ball.x))
		}
	}
	for side, x := range [...]float64{0, width} {
		if g.winner() != 0 {
			break
		}
		if g.stances[side].planted == 1 && g.rivals[side] != nil && !g.hot {
			t.PlaySound(s.windUp, 1, g.pan(x))
		}
		if g.stances[side].planted == chargeTicks {
			t.PlaySound(s.charged, 1, g.pan(x))
		}
	}
	if g.tick == g.serveAt && g.winner() == 0 {
		t.PlaySound(s.serve, 1, 0)
	}
	g.music.Play(t, max(g.points[left], g.points[right]), g.toWin)
	if g.winner() != 0 {
		t.PlayMusic(nil, 0)
	}
}

func (g *match) soundOf(hit *impact) *games.Sound {
	s, cheered := sounds(), hit.side
	if g.Players == 2 { // somebody is always pleased
		cheered = left
	}
	switch {
	case hit.what == hitWall:
		return s.wall
	case hit.what == hitGoal && g.winner() != 0:
		return s.match[cheered]
	case hit.what == hitGoal:
		return s.point[cheered]
	case hit.smash && g.story.countered:
		return s.counter
	case hit.smash:
		return s.smash
	default:
		return s.paddle[hit.side]
	}
}

// pan returns where a place on the court is between the speakers.
func (g *match) pan(x float64) float64 {
	const widest = 0.7 // a sound in one ear alone is tiring
	if g.Swapped {
		x = width - x
	}
	return widest * clamp(2*x/width-1, -1, 1)
}
