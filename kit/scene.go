//go:build cgo

package kit

import (
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/replay"
	"github.com/fillrect/fillrect/internal/tools/saves"
	"github.com/fillrect/fillrect/internal/tools/scenes"
)

// playing is the scene in which the game has the window to itself.
type playing struct {
	game      *play.Game
	file      *saves.File
	recording *replay.AutosaveWriter
	err       error  // why the game had to stop
	refused   string // the latest refusal to save that has been reported
}

func (p *playing) Handle(ctx *scenes.Context, e input.Event) scenes.Move {
	if e.Kind == input.Press && e.Key == input.KeyEscape && !p.game.Spec.KeepEscape {
		return scenes.Quit()
	}
	if e.Player >= 0 { // not a third pad
		p.game.Feed(e, ctx.View)
	}
	return scenes.Move{}
}

func (p *playing) Update(ctx *scenes.Context) scenes.Move {
	p.game.Advance(ctx.Span)
	if p.game.Store.Used && p.file.Second() {
		p.err = saves.ErrOpen
		return scenes.Quit()
	}
	p.save()
	p.recording.Update(ctx.Elapsed)
	for _, notice := range p.file.Notices() {
		ctx.Notify(notice)
	}
	if err := p.game.Store.Refusal; err != nil && err.Error() != p.refused {
		p.refused = err.Error()
		ctx.Notify(p.refused)
	}
	if p.game.Ended {
		return scenes.Quit()
	}
	return scenes.Move{}
}

// save passes on what the game has saved since the last call.
func (p *playing) save() {
	store := &p.game.Store
	for _, name := range store.Changed {
		p.file.Set(name, store.Values[name])
	}
	store.Changed = store.Changed[:0]
}

func (p *playing) Showing(*scenes.Context) scenes.Showing {
	return scenes.Showing{Game: p.game, Activity: scenes.Contest, HideCursor: p.game.Spec.HideCursor}
}

func (*playing) Draw(*scenes.Context, *gfx.Canvas) {}
