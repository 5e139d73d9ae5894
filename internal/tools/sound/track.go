package sound

import (
	"math"

	"github.com/fillrect/fillrect/games"
)

// A track is a games.Sound that is being played.
type track struct {
	sound       *games.Sound
	filter      *filter
	at          float64 // the place in the sound, in its own samples
	left, right float64 // how loud each side is
}

func playable(c games.Cue) bool {
	return c.Sound != nil && c.Sound.Rate > 0 && len(c.Sound.Samples) > 0
}

// between keeps a number in a range. A NaN becomes 0.
func between(n, low, high float64) float64 {
	if math.IsNaN(n) {
		return 0
	}
	return min(max(n, low), high)
}

func newTrack(c games.Cue, f *filter) track {
	volume, pan := between(c.Volume, 0, 1), between(c.Pan, -1, 1)
	return track{sound: c.Sound, filter: f, left: volume * min(1-pan, 1), right: volume * min(1+pan, 1)}
}

func (t *track) ended() bool { return t.at >= float64(len(t.sound.Samples)) }

// next returns one sample at the mixer's rate.
func (t *track) next(loops bool) (left, right float64) {
	if t.ended() {
		return 0, 0
	}
	l, r := t.filter.at(t.sound.Samples, t.at, loops)
	t.at += float64(t.sound.Rate) / sampleRate
	if loops && t.ended() {
		t.at = math.Mod(t.at, float64(len(t.sound.Samples)))
	}
	return float64(l) * t.left / math.MaxInt16, float64(r) * t.right / math.MaxInt16
}

// music is the track that loops, and the one before it while that fades out.
type music struct {
	now, before track
	volume      float64 // the track slides towards this
	beginning   bool    // it is rising to that for the first time, which must not swallow its first beat
	starts      int     // as in play.Audio
}

const slowFade = 1.0 / (sampleRate / 10) // how much the volume may change in a sample

func (m *music) set(c games.Cue, f *filter, starts int) {
	if !playable(c) {
		c = games.Cue{}
	}
	m.volume = between(c.Volume, 0, 1)
	again := starts != m.starts
	if c.Sound == m.now.sound && !again {
		return
	}
	m.starts, m.beginning = starts, true
	next := track{sound: c.Sound, filter: f}
	if old := m.now.sound; !again && old != nil && c.Sound != nil && len(old.Samples) == len(c.Sound.Samples) {
		next.at, m.beginning = m.now.at, false
	}
	if m.now.left >= m.before.left { // after two quick changes, the louder one fades out
		m.before = m.now
	}
	m.now = next
}

func (m *music) next() (left, right float64) {
	step := slowFade
	if m.beginning {
		step = quickFade
	}
	left, right = m.now.fadeTo(m.volume, step)
	m.beginning = m.beginning && (m.now.left < m.volume || m.volume == 0)
	oldLeft, oldRight := m.before.fadeTo(0, slowFade)
	return left + oldLeft, right + oldRight
}

// fadeTo is next for music. A silent track keeps its place.
func (t *track) fadeTo(volume, step float64) (left, right float64) {
	t.left += min(max(volume-t.left, -step), step)
	t.right = t.left
	if t.sound == nil || t.left <= 0 {
		return 0, 0
	}
	return t.next(true)
}
