package replay

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fillrect/fillrect/games"
)

func TestSlowDiskGetsOnlyTheLatestSnapshotAndDelaysNoFrame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var frame uint64
		var written []uint64
		failure, start := errors.New("the disk is full"), time.Now()
		w := &AutosaveWriter{Interval: time.Second}
		w.Snapshot = func() Replay { return Replay{Seed: frame} }
		w.Write = func(data []byte) error {
			r, _ := Decode(data, func(Subject) (games.Spec, error) { return games.Spec{}, nil })
			written = append(written, r.Seed)
			time.Sleep(2450 * time.Millisecond)
			return failure
		}
		if w.Flush() != nil || written != nil {
			t.Error("a game that had no frame was written")
		}
		for frame = range 40 {
			w.Update(100 * time.Millisecond)
			time.Sleep(100 * time.Millisecond)
		}
		if time.Since(start) != 4*time.Second || !errors.Is(w.Err(), failure) {
			t.Error(time.Since(start), w.Err())
		}
		if err := w.Flush(); !errors.Is(err, failure) || !slices.Equal(written, []uint64{0, 20, 39}) {
			t.Error(err, written)
		}
	})
}
