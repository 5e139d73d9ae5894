//go:build cgo

package kit

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/internal/tools/files"
	"github.com/fillrect/fillrect/internal/tools/hotreload"
	"github.com/fillrect/fillrect/internal/tools/replay"
	"github.com/fillrect/fillrect/internal/tools/saves"
)

// watch is the job of each of the processes that package hotreload describes.
func (p *program) watch(ctx context.Context) error {
	if p.client = hotreload.Connect(); p.client == nil {
		return p.supervise(ctx)
	}
	if !p.client.CanRecord() {
		p.flags.Record = ""
	}
	err := p.play(ctx)
	p.client.Finish(err)
	return err
}

func registerSound(sound *games.Sound) { hotreload.RegisterSound(sound) }

func (p *program) supervise(ctx context.Context) error {
	file := p.openStore()
	defer file.Close()
	if file.Own() != nil || file.Second() { // any later version may use the store
		return saves.ErrOpen
	}
	isTransferred, err := hotreload.Supervise(ctx, func() hotreload.History {
		return hotreload.History{Seed: p.flags.Seed, Saved: file.Values()}
	})
	if isTransferred && p.flags.Record != "" {
		err = errors.Join(err, p.markUnfinished())
	}
	return err
}

// markUnfinished keeps the recording from being taken for that of the whole game.
func (p *program) markUnfinished() error {
	fmt.Fprintf(os.Stderr,
		"%s: %s ends where the game's state was first transferred to new code, so it will not verify\n",
		p.name, p.flags.Record)
	r, err := replay.Open(p.flags.Record, func(s replay.Subject) (spec games.Spec, err error) {
		spec.Rate, err = strconv.Atoi(s.Options["rate"])
		return spec, err
	})
	if err != nil {
		return err
	}
	r.HandedOver = true
	return files.Replace(p.flags.Record, r.Encode())
}
