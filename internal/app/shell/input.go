package shell

import (
	"cmp"
	"math"
	"slices"

	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/controls"
	"github.com/fillrect/fillrect/internal/tools/keys"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/scenes"
)

// nudge is how far, in ui units, the mouse must move to take over from the keys.
const nudge = 8

// An inputMapper gives a game the input that its mode reads, as the few fixed keys that
// the games know. It comes before the recording, so it can change and old replays
// stay true.
type inputMapper struct {
	game     *play.Game
	reads    catalog.Reads
	bindings *controls.Bindings

	pointed bool        // the player has steered with the mouse
	parked  input.Event // where the pointer was when keys or a stick took over

	// A menu leaves the pointer somewhere else. So that the paddle does not jump there, the game
	// is told of a height that is off by slack. That melts away as the mouse moves.
	resumed      bool
	lastY, slack float64
}

func (f *inputMapper) following() bool { return f.reads.PointerY && f.pointed }

// catchUp tells the game of any stick that was tilted while a menu had the input.
func (f *inputMapper) catchUp(ctx *scenes.Context) {
	for player := range 2 {
		if stickY := ctx.Pads.StickY(player); stickY != 0 {
			f.feed(ctx, input.Event{Kind: input.StickY, Player: player, Y: stickY})
		}
	}
}

func (f *inputMapper) feed(ctx *scenes.Context, e input.Event) {
	switch e.Kind {
	case input.Move, input.Leave:
		f.point(ctx, e)
	case input.StickY:
		if f.reads.Stick && e.Player >= 0 {
			f.park(ctx)
			f.game.Feed(e, ctx.View)
		}
	case input.Press, input.Release, input.Repeat:
		f.press(ctx, input.Event{Kind: e.Kind, Key: f.translate(e)})
	default:
	}
}

func (f *inputMapper) translate(e input.Event) input.Key {
	switch button := keys.Button(e.Key); {
	case button == 0 && f.reads.RawKeys:
		return keys.Arrow(e.Key)
	case button == 0:
		return f.bindings.Translate(e.Key)
	case e.Player < 0:
		return 0
	case button == input.PadA:
		return cmp.Or(f.reads.PadA[e.Player], input.KeySpace)
	case button <= input.PadRight && !f.reads.Stick:
		return controls.Defaults[4*e.Player+int(button-input.PadUp)]
	default:
		return 0
	}
}

func (f *inputMapper) press(ctx *scenes.Context, e input.Event) {
	steers := f.reads.Stick && slices.Contains([]input.Key{input.KeyW, input.KeyS, input.KeyUp, input.KeyDown}, e.Key)
	if steers {
		f.park(ctx)
	}
	// A click must land where the pointer is, though it moved there under a menu.
	clicked := e.Kind == input.Press && e.Key == input.MouseLeft
	unreported := ctx.Pointer.Kind == input.Move && !f.game.Input.Pointer.Moved
	if clicked && f.reads.Pointer && unreported {
		f.game.Feed(ctx.Pointer, ctx.View)
	}
	// A key that was down before the game had the input shows itself by repeating.
	if e.Kind == input.Repeat && steers && !f.game.Input.Held(e.Key) {
		e.Kind = input.Press
	}
	if e.Kind != input.Repeat {
		f.game.Feed(e, ctx.View)
	}
}

func (f *inputMapper) park(ctx *scenes.Context) {
	if f.reads.PointerY && !f.game.Input.Pointer.Moved {
		f.parked = ctx.Pointer
	}
}

func (f *inputMapper) point(ctx *scenes.Context, e input.Event) {
	switch {
	case f.reads.Pointer:
		f.game.Feed(e, ctx.View)
	case !f.reads.PointerY || e.Kind == input.Leave:
	case f.parked.Kind == input.Move && math.Hypot(e.X-f.parked.X, e.Y-f.parked.Y) < nudge*ctx.Space.Scale:
	default:
		if f.resumed && f.pointed && f.parked.Kind != input.Move {
			f.slack += f.lastY - e.Y
		} else {
			f.slack = math.Copysign(max(math.Abs(f.slack)-math.Abs(e.Y-f.lastY)/2, 0), f.slack)
		}
		f.pointed, f.resumed, f.parked, f.lastY = true, false, input.Event{}, e.Y
		e.X, e.Y = ctx.View.X, e.Y+f.slack
		f.game.Feed(e, ctx.View)
	}
}
