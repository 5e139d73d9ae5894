// Package viewer is the scene in which a replay is watched.
package viewer

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/tools/keys"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/replay"
	"github.com/fillrect/fillrect/internal/tools/scenes"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

const (
	barHeight = 30
	barMargin = 10
	skip      = 5 * time.Second
	nowhere   = -1
	// A seek plays for this long in each frame, so that input is still answered.
	seekPatience = 25 * time.Millisecond
)

// A Viewer plays a replay above a bar that seeks in it.
type Viewer struct {
	Game *play.Game

	length   time.Duration
	paused   bool
	speed    int // the replay plays at two to the power of this
	dragging bool
	seekTo   time.Duration // the time that a seek is heading for, or nowhere
	warned   bool
}

// New opens a replay at its start.
func New(r *replay.Replay) *Viewer {
	return &Viewer{Game: play.Watch(r), length: r.Length(), seekTo: nowhere}
}

// Showing keeps the game clear of the bar.
func (v *Viewer) Showing(ctx *scenes.Context) scenes.Showing {
	area := ctx.Space.Area
	area.Max = area.Max.Sub(image.Pt(0, int(barHeight*ctx.Space.Scale)))
	showing := scenes.Showing{Game: v.Game, Area: area, Activity: scenes.Playing, Busy: v.seekTo != nowhere}
	if v.paused || v.Game.Player.Done() {
		showing.Activity = scenes.Paused
	}
	return showing
}

// Update seeks and plays.
func (v *Viewer) Update(ctx *scenes.Context) scenes.Move {
	player := v.Game.Player
	if v.seekTo != nowhere && player.Seek(v.seekTo, seekPatience) {
		v.seekTo = nowhere
	}
	playing := ctx.Altered || !v.paused && !v.dragging
	if playing && v.seekTo == nowhere {
		scaled := time.Duration(math.Ldexp(float64(ctx.Span.Time), v.speed))
		v.Game.Advance(play.Span{Time: scaled, Ticks: ctx.Span.Ticks})
	}
	if v.speed > 1 {
		v.Game.Audio.Clear()
	}
	if player.Err != nil && !v.warned {
		v.warned = true
		ctx.Notify("this replay is not true to what was played: " + player.Err.Error())
	}
	return scenes.Move{}
}

var pauseKeys = []input.Key{input.KeySpace, input.KeyP, input.KeyEnter, input.MouseLeft}

// Handle takes the keys, the mouse and any pad.
func (v *Viewer) Handle(ctx *scenes.Context, e input.Event) scenes.Move {
	x, y, _ := ctx.Space.Units(ctx.Pointer.X, ctx.Pointer.Y)
	if e.Key == input.MouseLeft {
		v.dragging = e.Kind == input.Press && y > ctx.Space.H-barHeight
	}
	switch key := keys.ForMenu(e.Key); {
	case v.dragging:
		v.seekTo = time.Duration(float64(v.length) * min(max((x-barMargin)/(ctx.Space.W-2*barMargin), 0), 1))
	case e.Kind == input.Press && (key == input.KeyEscape || key == input.MouseRight):
		return scenes.Back()
	case e.Kind == input.Press && slices.Contains(pauseKeys, key):
		v.paused = !v.paused
		if v.Game.Player.Done() {
			v.Rewind()
		}
	case e.Kind == input.Press || e.Kind == input.Repeat:
		v.steer(key)
	}
	return scenes.Move{}
}

// Rewind plays from the start.
func (v *Viewer) Rewind() { v.seekTo, v.paused = 0, false }

func (v *Viewer) steer(key input.Key) {
	at := v.Game.Player.Time()
	if v.seekTo != nowhere {
		at = v.seekTo
	}
	switch key {
	case input.KeyLeft:
		v.seekTo = max(at-skip, 0)
	case input.KeyRight:
		v.seekTo = min(at+skip, v.length)
	case input.KeyHome:
		v.seekTo = 0
	case input.KeyEnd:
		v.seekTo = v.length
	case input.KeyUp:
		v.speed = min(v.speed+1, 4)
	case input.KeyDown:
		v.speed = max(v.speed-1, -2)
	}
}

// Draw paints the bar.
func (v *Viewer) Draw(ctx *scenes.Context, c *gfx.Canvas) {
	s, at := ctx.Space, v.Game.Player.Time()
	top, track := s.H-barHeight, s.W-2*barMargin
	played := track * float64(at) / float64(max(v.length, 1))
	ui.Fill(c, palette.Panel, 0, top, s.W, barHeight)
	ui.Fill(c, palette.Faint, barMargin, top+7, track, 3)
	ui.Fill(c, palette.Teal, barMargin, top+7, played, 3)
	knob := played
	if v.seekTo != nowhere { // the knob is already there, and the bar fills up to it
		knob = track * float64(v.seekTo) / float64(max(v.length, 1))
	}
	c.FillCircle(barMargin+knob, top+8.5, 4.5)

	ui.Pen(c, palette.Text, 10, gfx.Mono, gfx.Left)
	now, all := int(at.Seconds()), int(v.length.Seconds())
	c.FillNumbers("%d:%02d / %d:%02d", barMargin, top+25, now/60, now%60, all/60, all%60)
	state := [...]string{"¼ speed", "½ speed", "Playing", "2× speed", "4× speed", "8× speed", "16× speed"}[v.speed+2]
	if v.Game.Player.Done() {
		state = "The end"
	} else if v.paused {
		state = "Paused"
	}
	ui.Pen(c, palette.Gold, 10, gfx.Bold, gfx.Left)
	if v.seekTo > 0 {
		c.FillNumbers("Seeking: %d%%", 124, top+25, int(100*min(at, v.seekTo)/v.seekTo))
	} else {
		c.FillText(state, 124, top+25)
	}
	if s.W >= ui.Width {
		ui.Pen(c, palette.Dim, 10, gfx.Sans, gfx.Right)
		prompts := "Space pause    ← → seek    ↑ ↓ speed    F2 x-ray    Esc back"
		if ctx.PadInHand {
			prompts = "A pause    ← → seek    ↑ ↓ speed    B back"
		}
		c.FillText(prompts, s.W-barMargin, top+25)
	}
}
