//go:build linux

package e2e

import (
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/fillrect/fillrect/games/palette"
)

// A microphone is the far end of a pipe that ALSA takes for a sound card.
type microphone struct {
	*os.File
	next time.Time
}

func (r rig) microphone() *microphone {
	path := r.Home + "/sound"
	if err := unix.Mkfifo(path, 0o600); err != nil {
		r.t.Fatal(err)
	}
	pipe, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		r.t.Fatal(err)
	}
	r.t.Cleanup(func() { pipe.Close() })
	if _, err := unix.FcntlInt(pipe.Fd(), unix.F_SETPIPE_SZ, 4096); err != nil { // 21 ms, like a card's own buffer
		r.t.Fatal(err)
	}
	r.write(r.Home+"/alsa.conf", fmt.Sprintf(`pcm.!default { type file; file %q; format raw; slave.pcm { type null } }`, path))
	r.Env = append(r.Env, "ALSA_CONFIG_PATH="+r.Home+"/alsa.conf")
	return &microphone{File: pipe}
}

// hear returns the next 5 ms of the left channel, no sooner than a card would take them.
func (m *microphone) hear() (samples []float64) {
	var raw [240 * 4]byte
	if _, err := io.ReadFull(m, raw[:]); err != nil {
		return nil
	}
	if m.next.IsZero() {
		m.next = time.Now()
	}
	m.next = m.next.Add(5 * time.Millisecond)
	time.Sleep(time.Until(m.next))
	for i := 0; i < len(raw); i += 4 {
		samples = append(samples, float64(int16(binary.LittleEndian.Uint16(raw[i:])))/math.MaxInt16)
	}
	return samples
}

func TestToneReachesTheDeviceAndLosingThatCostsOneLine(t *testing.T) {
	r := open(t)
	mic := r.microphone()
	p := r.Start(fillrect, "--size", "640x360")
	for range 3 {
		for range 60 {
			mic.hear()
		}
		r.Do("key", "--delay", "0", "Down")
		var tone []float64
		for n := 0; n < 2000 && (tone == nil || slices.Max(tone) < 0.01); n++ {
			tone = mic.hear()
		}
		tone = slices.Concat(mic.hear(), mic.hear(), mic.hear(), mic.hear())
		if !slices.ContainsFunc(tone, func(sample float64) bool { return sample > 0.01 }) {
			t.Fatal("a key in the menu made no sound")
		}
	}
	p.Keys("Up", "Up", "Return", "Return")
	for range 600 { // a match with sound, for the race detector
		mic.hear()
	}
	mic.Close()
	r.Until("word of the lost device", func() bool { return p.Output() != "" })
	p.Point(100, 100)
	r.see(p, "the game going on", func(s *image.RGBA) bool { return span(s, palette.Teal, box(25, 0, 1, 360)).Min.Y == 72 })
	if r.close(p); strings.Count(p.Output(), "\n") != 1 || !strings.Contains(p.Output(), "without sound") {
		t.Error(p.Output())
	}
}

func TestNoSoundDeviceCostsOneLineAndMuteNone(t *testing.T) {
	r := open(t)
	p := r.Start(fillrect, "pong")
	r.Until("word of the missing device", func() bool { return p.Output() != "" })
	if r.close(p); strings.Count(p.Output(), "\n") != 1 {
		t.Error(p.Output())
	}
	if out, _ := r.Run(fillrect, "pong", "--mute", "--frames", "20"); out != "" {
		t.Error(out)
	}
}
