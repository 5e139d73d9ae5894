package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/pong"
	"github.com/fillrect/fillrect/internal/dev/testkit"
)

func sample(t testing.TB) []byte {
	data, err := os.ReadFile(filepath.Join(testkit.Root(), "testdata", "replays", "v1", "pong-arcade.replay"))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// decode knows one game, the sample's.
func decode(data []byte) (*Replay, error) {
	return Decode(data, func(s Subject) (games.Spec, error) {
		if s.Revision != 1 || len(s.Options) != 1 {
			return games.Spec{}, errors.New("an unknown game")
		}
		return pong.Arcade(), nil
	})
}

// seal gives altered data a checksum that matches, as a forger would.
func seal(data []byte) []byte {
	body := slices.Clone(data[:max(len(data)-4, 0)])
	return binary.LittleEndian.AppendUint32(body, crc32.ChecksumIEEE(body))
}

func TestEveryCutAndEveryFlippedByteIsRefused(t *testing.T) {
	data := sample(t)
	for i := range data {
		flipped := slices.Clone(data)
		flipped[i] ^= 0x10
		_, errCut := decode(data[:i])
		if _, errFlipped := decode(flipped); errCut == nil || errFlipped == nil {
			t.Fatalf("at byte %d: cut %v, flipped %v", i, errCut, errFlipped)
		}
	}
}

func TestRefusalNamesItsCause(t *testing.T) {
	altered := func(change func(r *Replay)) []byte {
		r, _ := decode(sample(t))
		change(r)
		return r.Encode()
	}
	claiming := func(data []byte, old, claim string) []byte {
		data = bytes.Replace(data, []byte(old), []byte(claim), 1)
		size := data[len(magic)+2:]
		binary.LittleEndian.PutUint16(size, binary.LittleEndian.Uint16(size)+uint16(len(claim)-len(old)))
		return seal(data)
	}
	for want, data := range map[string][]byte{
		"empty":             nil,
		"not a fillrect":    []byte("GIF89a and so on"),
		"format 6":          []byte(magic + "\x06\x00 whatever comes next"),
		"unknown game":      altered(func(r *Replay) { r.Options["level"] = "77" }),
		"24 hours":          altered(func(r *Replay) { r.Ticks = 24*3600*50 + 1 }),
		"limit of 64 KB":    altered(func(r *Replay) { r.Saved = map[string]string{"k": strings.Repeat("v", MaxSaved)} }),
		"limit of 128 MiB":  claiming(sample(t), `"streams":[`, `"streams":[9000000000`),
		"limit of 64 MiB":   append(sample(t), make([]byte, maxFile)...),
		"has been altered":  altered(func(r *Replay) { r.streams[eventStream] = append(r.streams[eventStream], 39, 0) }),
		"cut short or has ": altered(func(r *Replay) { r.streams[yStream] = append(r.streams[yStream], make([]byte, 1<<20)...) }),
	} {
		if _, err := decode(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestVerifyCatchesAForgery(t *testing.T) {
	for name, change := range map[string]func(r *Replay){
		"seed":  func(r *Replay) { r.Seed++ },
		"score": func(r *Replay) { r.Result.Score++ },
		"input": func(r *Replay) { r.streams[yStream][0] ^= 0x40 },
		"sum":   func(r *Replay) { r.streams[sumStream][9]++ },
	} {
		r, _ := decode(sample(t))
		if change(r); r.Verify() == nil {
			t.Errorf("a changed %s went unnoticed", name)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(sample(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := decode(seal(data))
		if err != nil || r.Ticks > 1e5 {
			return
		}
		again, err := decode(r.Encode())
		if err != nil || (again.Verify() == nil) != (r.Verify() == nil) {
			t.Errorf("it does not survive being saved again: %v", err)
		}
	})
}

// Random changes to a file seldom get past the compression, so this alters what is under it.
func FuzzEvents(f *testing.F) {
	f.Add([]byte{3, 1, 1, 0, 32, 5, 2}, []byte{8}, []byte{200, 1}, []byte{9})
	base, _ := decode(sample(f))
	f.Fuzz(func(t *testing.T, events, xs, ys, tilts []byte) {
		forged := *base
		copy(forged.streams[:], [][]byte{events, xs, ys, tilts})
		if r, err := decode(forged.Encode()); err == nil {
			p := NewPlayer(r)
			if p.Seek(maxLength, time.Hour); !p.Done() || p.events.more {
				t.Error("an accepted file has events that are never played")
			}
		}
	})
}

func TestDisagreementNamesItsSecondAndFusedMultiplyAddOnlyOnAnotherCPU(t *testing.T) {
	for cpu, named := range map[string]bool{thisCPU(): false, "riscv64+fma": true} {
		r, _ := decode(sample(t))
		r.CPU = cpu
		r.streams[sumStream][9]++
		if text := r.Verify().Error(); !strings.Contains(text, "in second 3 ") || strings.Contains(text, "fused multiply-add") != named {
			t.Errorf("%s: %s", cpu, text)
		}
	}
}
