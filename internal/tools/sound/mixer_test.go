package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/internal/tools/play"
)

func listen(m *Mixer, count int) (samples []float64) {
	buffer := make([]byte, count*frameBytes)
	m.Fill(buffer)
	for i := 0; i < len(buffer); i += frameBytes {
		samples = append(samples, float64(int16(binary.LittleEndian.Uint16(buffer[i:])))/math.MaxInt16)
	}
	return samples
}

func mixer(volume int) *Mixer {
	m := &Mixer{}
	m.SetVolume(volume)
	listen(m, 1000)
	return m
}

func TestToneHasItsPitchAndLength(t *testing.T) {
	m := mixer(100)
	m.Play([]games.Tone{{Hz: 440, Length: 100 * time.Millisecond}})
	samples, rises := append([]float64{0}, listen(m, sampleRate/4)...), 0
	for i := range samples[1:] {
		if samples[i] <= 0 && samples[i+1] > 0 {
			rises++
		}
	}
	after := samples[sampleRate/10:]
	if rises != 44 || slices.Max(samples[:sampleRate/200]) < 0.2 || slices.Max(after) != 0 || slices.Min(after) != 0 || !m.Idle() {
		t.Errorf("%d waves; peak %v, and %v after its end", rises, slices.Max(samples), slices.Max(after))
	}
}

// A click is a jump from one sample to the next that no wave in play could make.
func TestNothingClicks(t *testing.T) {
	random, m := rand.New(rand.NewPCG(1, 1)), mixer(100)
	previous, loudest := 0.0, 0.0
	for range 400 {
		if random.IntN(3) == 0 {
			m.Play([]games.Tone{{Hz: 100 + 50*random.Float64(), Length: time.Duration(20+random.IntN(30)) * time.Millisecond}})
		}
		m.SetVolume(100 * min(random.IntN(4), 1))
		for _, sample := range listen(m, 500+random.IntN(900)) {
			if math.Abs(sample-previous) > 0.03 {
				t.Fatalf("a sample of %v follows one of %v", sample, previous)
			}
			previous, loudest = sample, max(loudest, sample)
		}
	}
	if loudest < 0.2 {
		t.Errorf("the loudest sample is %v", loudest)
	}
}

func TestVolumeScalesAndManyTonesDoNotWrapRound(t *testing.T) {
	peak := func(volume, tones int) float64 {
		m := mixer(volume)
		m.Play(slices.Repeat([]games.Tone{{Hz: 10, Length: time.Second}}, tones))
		samples := listen(m, sampleRate/25) // all in the wave's first half
		if slices.Min(samples) < 0 {
			t.Errorf("%d tones overflowed", tones)
		}
		return slices.Max(samples)
	}
	if full, half, none := peak(100, 1), peak(50, 1), peak(0, 1); math.Abs(half/full-0.25) > 0.01 || none != 0 || peak(100, 100) < 0.99 {
		t.Errorf("peaks at volumes 100, 50 and 0: %v, %v, %v", full, half, none)
	}
}

func sine(rate int, hz, seconds float64) *games.Sound {
	sound := &games.Sound{Rate: rate}
	for n := range int(seconds * float64(rate)) {
		sample := int16(16000 * math.Sin(2*math.Pi*hz*float64(n)/float64(rate)))
		sound.Samples = append(sound.Samples, [2]int16{sample, sample})
	}
	return sound
}

func TestSoundAtAnyRateKeepsItsWaveAndIsPanned(t *testing.T) {
	for _, rate := range []int{8000, 44100, 48000, 192000} {
		for pan, left := range map[float64]float64{-1: 0.5, 0: 0.5, 0.5: 0.25, 7: 0} {
			m := mixer(100)
			m.PlayCues([]games.Cue{{}, {Sound: sine(rate, 440, 0.1), Volume: 0.5, Pan: pan}}, games.Cue{}, 0)
			for n, got := range listen(m, sampleRate/4) {
				want := left * 16000 / math.MaxInt16 * math.Sin(2*math.Pi*440*float64(n)/sampleRate)
				if n > sampleRate/10 {
					want = 0
				}
				reach := max(leastTaps/2*sampleRate/rate, leastTaps/2) // within this, the filter sees the silence beyond an end
				if nearAnEnd := n < reach || n > sampleRate/10-reach && n <= sampleRate/10; !nearAnEnd && math.Abs(got-want) > 0.002 {
					t.Fatalf("rate %d, pan %v: sample %d is %v, want %v", rate, pan, n, got, want)
				}
			}
			if !m.Idle() {
				t.Error("it never ends")
			}
		}
	}
}

func TestMusicLoopsPausesAndChangesWithoutAClick(t *testing.T) {
	m, previous := mixer(100), 0.0
	low, high := sine(22050, 100, 0.1), sine(8000, 150, 0.2)
	for _, cue := range []games.Cue{{Sound: low, Volume: 1}, {Sound: low}, {Sound: low, Volume: 0.5}, {Sound: high, Volume: 1}, {}} {
		m.PlayCues(nil, cue, 0)
		samples := listen(m, sampleRate/2+77)
		for _, sample := range samples {
			const steepest = 0.488 * 2 * math.Pi * (150 + 100*0.5) / sampleRate // the new piece, over the old one
			if math.Abs(sample-previous) > steepest {
				t.Fatalf("%v: a sample of %v follows one of %v", cue.Volume, sample, previous)
			}
			previous = sample
		}
		if peak := slices.Max(samples[sampleRate/3:]); math.Abs(peak-0.488*cue.Volume) > 0.01 || m.Idle() != (cue.Volume == 0) {
			t.Errorf("at volume %v the peak is %v", cue.Volume, peak)
		}
	}
}

// loudest returns the highest sample of each speaker.
func loudest(m *Mixer, count int) (peaks [2]float64) {
	buffer := make([]byte, count*frameBytes)
	m.Fill(buffer)
	for i := 0; i < len(buffer); i += 2 {
		peaks[i/2%2] = max(peaks[i/2%2], float64(int16(binary.LittleEndian.Uint16(buffer[i:])))/math.MaxInt16)
	}
	return peaks
}

func TestEachSpeakerGetsItsOwnSideOfEverything(t *testing.T) {
	uneven := &games.Sound{Rate: 8000, Samples: slices.Repeat([][2]int16{{6554, 13107}}, 8000)}
	for name, c := range map[string]struct {
		tones []games.Tone
		cue   games.Cue
		music games.Cue
		want  [2]float64
	}{
		"tone":         {tones: []games.Tone{{Hz: 440, Length: time.Minute}}, want: [2]float64{0.347, 0.347}},
		"sound":        {cue: games.Cue{Sound: uneven, Volume: 1}, want: [2]float64{0.2, 0.4}},
		"on the left":  {cue: games.Cue{Sound: uneven, Volume: 1, Pan: -0.75}, want: [2]float64{0.2, 0.1}},
		"on the right": {cue: games.Cue{Sound: uneven, Volume: 0.5, Pan: 1}, want: [2]float64{0, 0.2}},
		"music":        {music: games.Cue{Sound: uneven, Volume: 0.5}, want: [2]float64{0.1, 0.2}},
		"both":         {cue: games.Cue{Sound: uneven, Volume: 1}, music: games.Cue{Sound: uneven, Volume: 0.5}, want: [2]float64{0.3, 0.6}},
	} {
		m := mixer(100)
		m.Play(c.tones)
		m.PlayCues([]games.Cue{c.cue}, c.music, 0)
		listen(m, sampleRate/5)
		if got := loudest(m, sampleRate/10); math.Abs(got[0]-c.want[0]) > 0.005 || math.Abs(got[1]-c.want[1]) > 0.005 {
			t.Errorf("%s: the speakers reach %v, want %v", name, got, c.want)
		}
	}
}

// ramp rises from 0 to a half, so a sample tells the place in it.
func ramp(seconds int) *games.Sound {
	sound := &games.Sound{Rate: 8000}
	for n := range seconds * 8000 {
		level := int16(n * 16384 / (seconds * 8000))
		sound.Samples = append(sound.Samples, [2]int16{level, level})
	}
	return sound
}

func TestMusicKeepsItsBeatOnlyForATrackOfTheSameLength(t *testing.T) {
	for seconds, wantPlace := range map[int]float64{2: 1.5, 4: 0.5} {
		m := mixer(100)
		m.PlayCues(nil, games.Cue{Sound: ramp(2), Volume: 1}, 0)
		listen(m, sampleRate)
		m.PlayCues(nil, games.Cue{Sound: ramp(seconds), Volume: 1}, 0)
		if place := 2 * float64(seconds) * listen(m, sampleRate/2)[sampleRate/2-1]; math.Abs(place-wantPlace) > 0.01 {
			t.Errorf("a track of %d s is at %.3f s, want %v", seconds, place, wantPlace)
		}
	}
}

func TestMusicThatIsStoppedAndPlayedInOneTickBeginsAgain(t *testing.T) {
	track, layered := ramp(2), ramp(2)
	for name, c := range map[string]struct {
		calls []*games.Sound
		want  float64
	}{
		"again": {[]*games.Sound{nil, track}, 0.5}, "by way of another": {[]*games.Sound{ramp(1), track}, 0.5},
		"the same": {[]*games.Sound{track, track}, 1.5}, "a layer": {[]*games.Sound{layered}, 1.5},
	} {
		calls := []*games.Sound{track}
		s := games.NewStepper(games.Spec{New: func(games.Random) games.Game { return jukebox{&calls} }}, 1)
		m, place := mixer(100), 0.0
		for _, samples := range []int{sampleRate, sampleRate / 2} {
			s.Step()
			m.PlayCues(nil, s.Music(), s.MusicStarts())
			calls, place = c.calls, 4*listen(m, samples)[samples-1]
		}
		if math.Abs(place-c.want) > 0.01 {
			t.Errorf("%s: the music is at %.2f s, want %v", name, place, c.want)
		}
	}
}

type jukebox struct{ calls *[]*games.Sound }

func (jukebox) Draw(*gfx.Canvas, games.Frame) {}

func (j jukebox) Update(t *games.Tick) {
	for _, sound := range *j.calls {
		t.PlayMusic(sound, 1)
	}
}

func TestSoundThatNoDeviceTookInTimeIsDropped(t *testing.T) {
	s := &Speaker{changed: make(chan struct{}, 1)} // so that no device is opened
	audio := &play.Audio{Tones: []games.Tone{{Hz: 440, Length: time.Second}}}
	s.Play(audio, 100, true)
	s.waitingSince.Add(-int64(2 * staleAfter))
	if s.Play(audio, 100, true); len(s.mixer.voices) != 1 {
		t.Errorf("%d tones are waiting", len(s.mixer.voices))
	}
}

// distortion returns how loud everything but some tones is beside them, in decibels. Each tone
// must fit the samples a whole number of times.
func distortion(samples []float64, tones ...float64) float64 {
	total, wanted := 0.0, 0.0
	for _, sample := range samples {
		total += sample * sample
	}
	for _, hz := range tones {
		var re, im float64
		for n, sample := range samples {
			sin, cos := math.Sincos(2 * math.Pi * hz * float64(n) / sampleRate)
			re, im = re+sample*cos, im+sample*sin
		}
		wanted += 2 * (re*re + im*im) / float64(len(samples))
	}
	return 10 * math.Log10(max(total-wanted, 1e-12)/wanted)
}

func TestSoundsTogetherDoNotDistortEachOther(t *testing.T) {
	tones := []float64{440, 1250, 310, 2030}
	for volume, most := range map[int]float64{70: -70, 100: -35} { // at 100 the sum does not fit
		m := mixer(volume)
		for _, hz := range tones {
			m.PlayCues([]games.Cue{{Sound: sine(sampleRate, hz, 1), Volume: 1}}, games.Cue{}, 0)
		}
		if got := distortion(listen(m, sampleRate/2)[sampleRate/10:], tones...); got > most {
			t.Errorf("at volume %d the distortion is %.0f dB", volume, got)
		}
		listen(m, sampleRate)
		m.PlayCues([]games.Cue{{Sound: sine(sampleRate, 440, 1), Volume: 1}}, games.Cue{}, 0)
		if peak, want := slices.Max(listen(m, 999)), 0.488*float64(volume*volume)/1e4; math.Abs(peak-want) > 0.002 {
			t.Errorf("afterwards a sound reaches %v, want %v", peak, want)
		}
	}
}

func TestOtherRatesGainNoFalseTones(t *testing.T) {
	for _, rate := range []int{8000, 11025, 22050, 32000, 44100, 50000, 88200, 96000, 192000} {
		lower := float64(min(rate, sampleRate))
		for _, share := range []float64{0.05, 0.25, 0.38, 0.42} {
			hz, m := 10*math.Round(lower*share/10), mixer(100)
			cues := []games.Cue{{Sound: sine(rate, hz, 0.3), Volume: 1}}
			if rate > 60000 { // the mixer's rate cannot hold this one
				cues = append(cues, games.Cue{Sound: sine(rate, 27000, 0.3), Volume: 1})
			}
			m.PlayCues(cues, games.Cue{}, 0)
			samples := listen(m, sampleRate/5)[sampleRate/10:]
			if got := distortion(samples, hz); got > -48 || slices.Max(samples) < 0.4 {
				t.Errorf("%v Hz at rate %d: false tones at %.0f dB, and a peak of %.2f", hz, rate, got, slices.Max(samples))
			}
		}
	}
}

func TestMusicHasItsFirstBeat(t *testing.T) {
	level := func(seconds int) *games.Sound {
		return &games.Sound{Rate: sampleRate, Samples: slices.Repeat([][2]int16{{8192, 8192}}, seconds*sampleRate)}
	}
	silence, m := &games.Sound{Rate: sampleRate, Samples: make([][2]int16, 99)}, &Mixer{}
	for starts, sound := range []*games.Sound{level(1), silence, level(2)} {
		m.SetVolume(100)
		m.PlayCues(nil, games.Cue{Sound: sound}, starts) // as under a countdown
		listen(m, starts*sampleRate/5)
		m.PlayCues(nil, games.Cue{Sound: sound, Volume: 1}, starts)
		if samples := listen(m, sampleRate/200); sound != silence && (samples[0] > 0.01 || samples[len(samples)-1] < 0.249) {
			t.Errorf("piece %d rises from %v to %v in 5 ms", starts, samples[0], samples[len(samples)-1])
		}
	}
}

func BenchmarkOneSecondOfSixteenSounds(b *testing.B) {
	cues, buffer := slices.Repeat([]games.Cue{{Sound: sine(44100, 440, 1), Volume: 0.1}}, 16), make([]byte, sampleRate*frameBytes)
	m := mixer(100)
	for b.Loop() {
		m.PlayCues(cues, games.Cue{}, 0)
		m.Fill(buffer)
	}
}

func TestToneThatCannotBeHeardOrSampledTakesNoVoice(t *testing.T) {
	m := &Mixer{volume: 1}
	m.Play([]games.Tone{{Hz: 0}, {Hz: -440}, {Hz: sampleRate / 2}, {Hz: math.NaN()}, {Hz: 440}})
	muted := &Mixer{}
	if muted.Play([]games.Tone{{Hz: 440}}); len(m.voices) != 1 || len(muted.voices) != 0 {
		t.Errorf("%d voices, and %d when muted", len(m.voices), len(muted.voices))
	}
}
