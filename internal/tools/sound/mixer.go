// Package sound mixes a game's tones, sounds and music, and plays them.
package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"

	"github.com/fillrect/fillrect/games"
)

const (
	sampleRate = 48000
	frameBytes = 4                               // two channels of 16 bits
	maxVoices  = 16                              // tones at a time
	maxTracks  = 32                              // sounds at a time
	attack     = sampleRate * 3 / 1000           // samples; a wave that starts at full height clicks
	quickFade  = 1.0 / (sampleRate * 4.5 / 1000) // how much a volume may change in a sample
)

// A Mixer is an endless stream of samples, silent until it is given tones. The
// game and the sound device may use it at the same time.
type Mixer struct {
	filters filters // only the game's goroutine uses these

	mutex   sync.Mutex
	voices  []voice
	tracks  []track
	music   music
	gain    float64 // slides towards volume, since a jump would click
	volume  float64
	limiter limiter
	silence int // samples since anything was heard
}

type voice struct {
	turn        float64 // radians a sample
	age, length float64 // samples
}

// Play starts tones.
func (m *Mixer) Play(tones []games.Tone) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for _, tone := range tones {
		if len(m.voices) < maxVoices && m.volume > 0 && tone.Hz > 0 && tone.Hz < sampleRate/2 { // which a NaN is not
			m.silence = 0
			turn := 2 * math.Pi * tone.Hz / sampleRate
			m.voices = append(m.voices, voice{turn: turn, length: tone.Length.Seconds() * sampleRate})
		}
	}
}

// PlayCues starts sounds, and says what music there is.
func (m *Mixer) PlayCues(cues []games.Cue, music games.Cue, musicStarts int) {
	for _, cue := range cues { // making a filter takes too long to keep the device waiting
		m.filterFor(cue)
	}
	musicFilter := m.filterFor(music)
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for _, cue := range cues {
		if len(m.tracks) < maxTracks && m.volume > 0 && playable(cue) {
			m.tracks, m.silence = append(m.tracks, newTrack(cue, m.filterFor(cue))), 0
		}
	}
	m.music.set(music, musicFilter, musicStarts)
}

func (m *Mixer) filterFor(cue games.Cue) *filter {
	if !playable(cue) {
		return nil
	}
	return m.filters.forRate(cue.Sound.Rate)
}

// Clear drops the tones and sounds that no device was there to play.
func (m *Mixer) Clear() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.voices, m.tracks, m.silence = m.voices[:0], m.tracks[:0], sampleRate
}

// SetVolume takes 0 to 100. The ear hears ratios, so the scale is squared.
func (m *Mixer) SetVolume(percent int) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.volume = float64(percent*percent) / (100 * 100)
}

// Idle reports whether everything has been played out, so that stopping the device
// would neither click nor leave the end of one for later.
func (m *Mixer) Idle() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.silence > sampleRate/10 && len(m.tracks) == 0
}

// Fill fills buffer with little-endian 16-bit stereo samples.
func (m *Mixer) Fill(buffer []byte) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for n := 0; n+frameBytes <= len(buffer); n += frameBytes {
		left, right := m.next()
		m.gain += min(max(m.volume-m.gain, -quickFade), quickFade)
		m.silence = min(m.silence+1, sampleRate)
		if m.gain > 0 && (left != 0 || right != 0) {
			m.silence = 0
		}
		scale := m.gain * m.limiter.next(m.gain*max(math.Abs(left), math.Abs(right))) * math.MaxInt16
		binary.LittleEndian.PutUint16(buffer[n:], uint16(int16(math.Round(left*scale))))
		binary.LittleEndian.PutUint16(buffer[n+2:], uint16(int16(math.Round(right*scale))))
	}
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return v.age >= v.length })
	m.tracks = slices.DeleteFunc(m.tracks, func(t track) bool { return t.ended() })
}

func (m *Mixer) next() (left, right float64) {
	left, right = m.music.next()
	for i := range m.voices {
		tone := m.voices[i].next()
		left, right = left+tone, right+tone
	}
	for i := range m.tracks {
		l, r := m.tracks[i].next(false)
		left, right = left+l, right+r
	}
	return left, right
}

// A limiter turns everything down while the sum would clip, and changes nothing while it fits.
// It comes back up slowly, because a gain that followed the wave would distort it.
type limiter struct {
	peak float64
	age  int // samples since the wave came near the peak
}

// next takes a sample's size, of which 1 is full scale, and returns what to multiply it by.
func (l *limiter) next(size float64) float64 {
	const (
		hold  = sampleRate / 20 // this is a whole wave of the lowest tone that can be heard
		near  = 0.9
		decay = 1 - 1.0/(sampleRate/10)
	)
	if l.age++; size >= near*l.peak {
		l.age = 0
	} else if l.age > hold {
		l.peak *= decay
	}
	l.peak = max(l.peak, size, 1)
	return 1 / l.peak
}

// next is a sine with a little of its third harmonic, as in a softened square
// wave, that swells quickly and fades to nothing.
func (v *voice) next() float64 {
	v.age++
	if v.age >= v.length {
		return 0
	}
	phase, through := v.turn*v.age, v.age/v.length
	loudness := 0.4 * min(v.age/attack, 1) * (1 - through*through) * (1 - through)
	return loudness * (math.Sin(phase) + math.Sin(3*phase)/5)
}
