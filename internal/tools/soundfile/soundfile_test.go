package soundfile

import (
	"encoding/binary"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

func sample(t *testing.T, name string) []byte {
	file, err := os.ReadFile("../../../testdata/sounds/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestEachFormatKeepsItsRatePitchAndLoudness(t *testing.T) {
	for name, rate := range map[string]int{"a440.wav": 8000, "a440.mp3": 44100, "a440.ogg": 96000} {
		sound, err := Decode(sample(t, name))
		if err != nil || sound.Rate != rate {
			t.Fatal(name, err)
		}
		middle, rises, peak := sound.Samples[rate/8:][:rate/4+1], 0, int16(0)
		for i, pair := range middle[1:] {
			if peak = max(peak, pair[1]); middle[i][0] < 0 && pair[0] >= 0 {
				rises++
			}
		}
		if rises != 110 || peak < 15000 || peak > 17500 {
			t.Errorf("%s: %d waves in a quarter of a second, of height %d", name, rises, peak)
		}
	}
}

func TestBadFileGetsItsCause(t *testing.T) {
	wav := sample(t, "a440.wav")
	with := func(at int, n uint32) []byte {
		bad := slices.Clone(wav)
		binary.LittleEndian.PutUint32(bad[at:], n)
		return bad
	}
	for want, bad := range map[string][]byte{
		"not a WAV, MP3, FLAC or Ogg": []byte("<html>Not found</html>"), "has no sound": nil, "128 MB": make([]byte, 129<<20), "Opus": []byte("OggS....OpusHead"),
		"10 minutes": with(24, 1), "AAC": {0xff, 0xf1, 0, 0, 0, 0, 0, 0, 0}, "WAV file is corrupt": with(16, 1<<31),
		"is AAC":     []byte("\x00\x00\x00\x1cftypM4A "),
		"is corrupt": with(24, 0), "different rates": append(sample(t, "a440.ogg"), sample(t, "left.ogg")...),
		"corrupt": sample(t, "a440.ogg")[:999], "no sound": wav[:44],
	} {
		if _, err := Decode(bad); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q: %v", want, err)
		}
	}
}

func TestCorruptFileGivesASoundOrAnError(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, name := range []string{"a440.wav", "a440.mp3", "a440.ogg"} {
		for range 100 {
			bad := sample(t, name)
			bad[random.IntN(60)], bad[random.IntN(len(bad))] = byte(random.Uint32()), byte(random.Uint32())
			if sound, err := Decode(bad); (err == nil) == (sound == nil) || err == nil && len(sound.Samples) == 0 {
				t.Fatal(name, sound, err)
			}
		}
	}
}

// Each of these files has a loud left side and a quiet right one.
func TestLeftStaysLeft(t *testing.T) {
	for _, name := range []string{"left.wav", "left.mp3", "left.ogg"} {
		sound, err := Decode(sample(t, name))
		if err != nil {
			t.Fatal(name, err)
		}
		var left, right int16
		for _, pair := range sound.Samples {
			left, right = max(left, pair[0]), max(right, pair[1])
		}
		if left < 15000 || left > 18000 || right < 3500 || right > 4700 {
			t.Errorf("%s: the sides reach %d and %d", name, left, right)
		}
	}
}
