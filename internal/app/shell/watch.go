package shell

import (
	"errors"
	"io/fs"

	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/tools/keys"
	"github.com/fillrect/fillrect/internal/tools/meter"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/replay"
	"github.com/fillrect/fillrect/internal/tools/scenes"
	"github.com/fillrect/fillrect/internal/tools/viewer"
)

func (s *Shell) watchFile(path string) scenes.Move {
	r, err := replay.Open(path, catalog.Lookup)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		s.scenes.Toast("There is no recording of that.")
	case err != nil:
		s.scenes.Notify(err.Error())
	default:
		return scenes.Open(viewer.New(r))
	}
	return scenes.Move{}
}

// A namedReplay is one from the command line. With no page to go back to, Esc pauses.
type namedReplay struct {
	*viewer.Viewer
	shell *Shell
}

func (r *namedReplay) Handle(ctx *scenes.Context, e input.Event) scenes.Move {
	move := r.Viewer.Handle(ctx, e)
	if move.Pop == 0 {
		return move
	}
	return r.shell.pause(defaultPauseLabels, r.Game, func() scenes.Move {
		r.Rewind()
		return scenes.Back()
	})
}

// A displayTest is the scene of fillrect motion.
type displayTest struct {
	shell  *Shell
	motion *meter.Motion
	game   *play.Game
}

func (s *Shell) testDisplay() scenes.Move {
	motion, spec := meter.NewMotion(&s.scenes.Meter)
	return scenes.Only(&displayTest{s, motion, play.Start(spec, 0)})
}

func (d *displayTest) Handle(ctx *scenes.Context, e input.Event) scenes.Move {
	if asksForPause(e) {
		return d.shell.pause(defaultPauseLabels, d.game, d.shell.testDisplay)
	}
	e.Key = keys.ForMenu(e.Key)
	d.game.Feed(e, ctx.View)
	return scenes.Move{}
}

func (d *displayTest) Update(ctx *scenes.Context) scenes.Move {
	d.game.Advance(ctx.Span)
	d.motion.Frame(d.game.Frame())
	return scenes.Move{}
}

func (d *displayTest) Showing(*scenes.Context) scenes.Showing {
	return scenes.Showing{Game: d.game, Activity: scenes.Playing}
}

func (*displayTest) Draw(*scenes.Context, *gfx.Canvas) {}
