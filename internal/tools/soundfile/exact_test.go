package soundfile

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// scripts/make-test-sounds wrote each of these files, and beside it the samples that it must give.
func TestEachFileGivesItsStoredSamples(t *testing.T) {
	paths, _ := filepath.Glob("../../../testdata/sounds/exact/*.raw")
	if len(paths) == 0 {
		t.Fatal("there are no files")
	}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".raw")
		raw := sample(t, "exact/"+name+".raw")
		want := make([][2]int16, len(raw)/4)
		_, _ = binary.Decode(raw, binary.LittleEndian, want)
		sound, err := Decode(sample(t, "exact/"+name))
		length := cmp.Or(map[string]int{"six.ogg": 2205, "cover.ogg": 1600}[name], len(want))
		if err != nil || len(sound.Samples) != length {
			t.Errorf("%s: %v; want %d samples", name, err, length)
			continue
		}
		for i, pair := range sound.Samples[:len(want)] {
			if off := max(pair[0]-want[i][0], want[i][0]-pair[0], pair[1]-want[i][1], want[i][1]-pair[1]); off > 100 {
				t.Errorf("%s: sample %d is %v, want %v", name, i, pair, want[i])
				break
			}
		}
	}
}

func TestChainedOggIsItsPartsInTurn(t *testing.T) {
	first, second := sample(t, "exact/cover.ogg"), sample(t, "exact/cut.ogg")
	a, _ := Decode(first)
	b, _ := Decode(second)
	if both, err := Decode(slices.Concat(first, second, first)); err != nil || !slices.Equal(both.Samples, slices.Concat(a.Samples, b.Samples, a.Samples)) {
		t.Error(err)
	}
}

func decoded(t *testing.T, file []byte) [][2]int16 {
	t.Helper()
	sound, err := Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return sound.Samples
}

func TestJoinedMP3sPlayInTurn(t *testing.T) {
	one := sample(t, "exact/vbr.mp3")
	if once, twice := len(decoded(t, one)), len(decoded(t, slices.Concat(one, []byte("TAG"), make([]byte, 124), []byte{9}, one))); twice < 2*once {
		t.Errorf("one has %d samples, and two have %d", once, twice)
	}
}

func TestTagsAndPaddingInFrontChangeNothing(t *testing.T) {
	tag := append([]byte("ID3\x04\x00\x00\x00\x00\x01\x02"), bytes.Repeat([]byte{0xff}, 130)...)
	withFooter := slices.Concat(tag, []byte("3DI......."))
	withFooter[5] = 0x10
	for _, name := range []string{"a440.wav", "a440.mp3", "a440.ogg", "exact/four.flac"} {
		file := sample(t, name)
		for _, front := range [][]byte{tag, make([]byte, 999), slices.Concat(tag, make([]byte, 7), tag), withFooter} {
			if !slices.Equal(decoded(t, slices.Concat(front, file)), decoded(t, file)) {
				t.Errorf("%s differs after %.12q", name, front)
			}
		}
	}
}

func TestFileThatIsCutShortPlaysAsFarAsItGoes(t *testing.T) {
	for _, name := range []string{"a440.wav", "a440.mp3", "exact/vbr.mp3", "exact/cut.ogg", "exact/long.flac", "exact/ima.wav", "exact/microsoft.wav"} {
		file := sample(t, name)
		end := len(file) * 3 / 4
		if strings.HasSuffix(name, ".ogg") {
			end = len(file) - 1
		}
		whole, part := decoded(t, file), decoded(t, file[:end])
		if len(part) < len(whole)/3 || len(part) > len(whole) || !slices.Equal(part, whole[:len(part)]) {
			t.Errorf("%s: %d of %d samples", name, len(part), len(whole))
		}
	}
	mp3 := sample(t, "a440.mp3")
	if whole, end := decoded(t, mp3), decoded(t, mp3[len(mp3)/3:]); len(end) < len(whole)/3 {
		t.Errorf("the end of an MP3 has %d of %d samples", len(end), len(whole))
	}
}

func TestEightBitWAVHasItsSilenceAtZero(t *testing.T) {
	file := []byte("RIFF\x28\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x40\x1f\x00\x00\x01\x00\x08\x00data\x04\x00\x00\x00\x80\x00\xff\x81")
	if got := decoded(t, file); !slices.Equal(got, [][2]int16{{0, 0}, {-32768, -32768}, {32512, 32512}, {256, 256}}) {
		t.Error(got)
	}
}

// forged changes some bytes in the page of an Ogg file that has them, and mends its checksum.
func forged(file []byte, at int, with ...byte) []byte {
	file = slices.Clone(file)
	copy(file[at:], with)
	page := file[bytes.LastIndex(file[:at], []byte("OggS")):]
	if next := bytes.Index(page[4:], []byte("OggS")); next >= 0 {
		page = page[:4+next]
	}
	clear(page[22:26])
	reversed := slices.Clone(page)
	for i, b := range reversed {
		reversed[i] = bits.Reverse8(b)
	}
	binary.LittleEndian.PutUint32(page[22:], bits.Reverse32(^crc32.Update(^uint32(0), crc32.IEEETable, reversed)))
	return file
}

func TestHugeClaimTakesLittleMemory(t *testing.T) {
	ogg, flac := sample(t, "left.ogg"), sample(t, "exact/six.flac")
	if _, err := Decode(forged(ogg, bytes.Index(ogg, []byte("\x03vorbis"))+7, 255, 255, 255, 255)); err != nil {
		t.Errorf("only its comments are damaged: %v", err)
	}
	wav := sample(t, "exact/s24.wav")
	binary.LittleEndian.PutUint32(wav[bytes.Index(wav, []byte("fmt "))+4:], 1<<31-2)
	copy(flac[22:], []byte{0, 0x40, 0, 0})
	for name, file := range map[string][]byte{
		"a codebook": forged(ogg, bytes.Index(ogg, []byte("\x05vorbis"))+11, 255, 255, 255, 255, 255, 1),
		"a length":   forged(ogg, bytes.LastIndex(ogg, []byte("OggS"))+6, 0, 0, 0, 1),
		"a long one": forged(ogg, bytes.LastIndex(ogg, []byte("OggS"))+6, 0, 0, 0, 0, 1),
		"a chunk":    wav, "a FLAC": flac,
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		sound, err := Decode(file)
		tooLong := err == nil && (len(sound.Samples) > 100_000 || name == "a long one" || name == "a codebook")
		if runtime.ReadMemStats(&after); tooLong || after.TotalAlloc-before.TotalAlloc > 20<<20 {
			t.Errorf("%s: %v, with %d MB", name, err, (after.TotalAlloc-before.TotalAlloc)>>20)
		}
	}
}

// SOUND names the file to time.
func BenchmarkDecode(b *testing.B) {
	file, err := os.ReadFile(os.Getenv("SOUND"))
	if err != nil {
		b.Skip(err)
	}
	for b.Loop() {
		if _, err := Decode(file); err != nil {
			b.Fatal(err)
		}
	}
}

func TestCorruptMiddleIsAnErrorOrKeepsTheLength(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, name := range []string{"a440.mp3", "exact/8000.mp3", "exact/long.flac", "a440.ogg", "a440.wav"} {
		file := sample(t, name)
		want := len(decoded(t, file))
		for n := range 60 {
			corrupt := slices.Clone(file)
			start := len(file)/3 + random.IntN(len(file)/20)
			span := corrupt[start:][:1+random.IntN(len(file)/8)]
			for i := range span {
				span[i] = byte(random.Uint32()) * byte(n%2) // zeros or noise
			}
			if sound, err := Decode(corrupt); err == nil && len(sound.Samples) != want {
				t.Errorf("%s with %d bad bytes at %d: %d of %d samples", name, len(span), start, len(sound.Samples), want)
			}
		}
	}
}

func TestPCMInAnUnknownContainerIsNeverTakenForMP3(t *testing.T) {
	for header, want := range map[string]string{"FORM\x00\x01\x00\x00AIFF": "is AIFF", ".snd": "is AU", "raw!": "not a WAV"} {
		for hz := 50.0; hz < 3000; hz *= 1.3 {
			file := []byte(header)
			for i := range 40_000 {
				file = binary.BigEndian.AppendUint16(file, uint16(int16(20000*math.Exp(-float64(i)/3000)*math.Sin(hz*float64(i)/7000))))
			}
			if _, err := Decode(file); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q at %v Hz: %v, want %q", header, hz, err, want)
			}
		}
	}
}

func TestTrailingTagsChangeNothing(t *testing.T) {
	id3v1 := append([]byte("TAG"), make([]byte, 125)...)
	for _, name := range []string{"exact/vbr.mp3", "exact/untagged.mp3", "exact/free.mp3", "exact/pipe.flac", "a440.wav"} {
		if file := sample(t, name); !slices.Equal(decoded(t, slices.Concat(file, id3v1)), decoded(t, file)) {
			t.Errorf("%s differs with an ID3v1 tag", name)
		}
	}
}

func TestSamplesAreAllocatedOnceAndNeverForAFileOverTheLimit(t *testing.T) {
	for name, maxMB := range map[string]uint64{"silence-9-minutes.flac": 18, "silence-11-minutes.flac": 1} {
		file := sample(t, name)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Decode(file)
		runtime.ReadMemStats(&after)
		if mb := (after.TotalAlloc - before.TotalAlloc) >> 20; mb > maxMB || errors.Is(err, errTooLong) != (maxMB == 1) {
			t.Errorf("%s: %d MB, %v", name, mb, err)
		}
	}
}
