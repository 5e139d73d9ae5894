package cmdline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/fillrect/fillrect/internal/tools/export"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

// A Describer returns a replay's title, and how it ended.
type Describer func(*replay.Replay) (title, ending string)

// Replay opens a replay, and verifies or exports it if the flags say so. Otherwise
// it returns the replay, to be watched.
func (f *Flags) Replay(
	ctx context.Context, path string, lookup replay.Lookup, describe Describer,
) (*replay.Replay, error) {
	for flag, output := range map[string]string{"screenshot": f.Screenshot, "export": f.Export} {
		if isSameFile(path, output) {
			return nil, fmt.Errorf("--%s %s would overwrite the replay; name another file", flag, output)
		}
	}
	r, err := replay.Open(path, lookup)
	if err != nil || !f.Verify && f.Export == "" {
		return r, err
	}
	var verdict error
	if f.Verify {
		verdict = verify(ctx, path, r, describe)
	}
	if f.Export == "" || verdict != nil && !errors.Is(verdict, errUnchecked) {
		return nil, verdict
	}
	err = export.Run(ctx, r, export.Config{
		Path: f.Export, From: f.From, To: f.To, Size: f.Size, FPS: f.FPS, Shaders: f.Shaders, Progress: os.Stderr,
	})
	return nil, cmp.Or(err, verdict)
}

var errUnchecked = errors.New("a replay in format 2 has checksums of a renderer that has since changed")

func verify(ctx context.Context, path string, r *replay.Replay, describe Describer) error {
	player := replay.NewPlayer(r)
	if err := player.Verify(ctx); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	verdict, err := "verified", error(nil)
	if player.Unchecked() {
		verdict, err = "played, but could not be checked", errUnchecked
	}
	title, ending := describe(r)
	fmt.Printf("%s: %s\n", path, verdict)
	fmt.Printf("%s, seed %d, %s (%d ticks)\n%s\n", title, r.Seed, replay.Clock(r.Length()), r.Ticks, ending)
	return err
}
