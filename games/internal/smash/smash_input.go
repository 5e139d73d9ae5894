package smash

import (
	"math"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/input"
)

// A hand is what is remembered of a person's controls.
type hand struct {
	ready    bool // the person has pressed their button, so the match may begin
	latched  bool // with Toggle, a press has planted the paddle
	pointing bool // the mouse has moved since a key or stick did
}

// plantKeys are each player's. Someone playing alone has them all.
var plantKeys = [...]input.Key{input.KeySpace, input.KeyD, input.MouseLeft, input.KeyLeft}

// aimMove is how far the pointer must be from a planted paddle to choose a corner.
const aimMove = 12

// plants reports whether a person wants their paddle planted.
func (g *match) plants(in *input.State, side int) bool {
	keys := plantKeys[2*side:][:2]
	if g.Players == 1 {
		keys = plantKeys[:]
	}
	h, held, pressed := &g.hands[side], false, false
	for _, key := range keys {
		held, pressed = held || in.Held(key), pressed || in.Pressed(key)
	}
	if pressed && !g.Waiting() {
		h.latched = !h.latched
	}
	h.ready = h.ready || held
	if g.Toggle {
		return h.latched
	}
	return held
}

func (g *match) movePerson(t *games.Tick, side int) {
	in, h := &t.Input, &g.hands[side]
	c := control{push(in, side), g.plants(in, side)}
	if g.Players == 1 {
		c.push = soloPush(in)
	}
	c.push = float64(c.push * g.KeySpeed)
	h.pointing = g.hasMouse(side) && (h.pointing || in.Pointer.Moved) && c.push == 0
	if !h.pointing {
		g.movePaddle(t, side, c)
		return
	}
	p, free := &g.paddles[side], !c.plant && g.mouseIsFree(side)
	target := p.within(in.Pointer.Y)
	switch {
	case c.plant && math.Abs(in.Pointer.Y-p.y) > aimMove:
		c.push = in.Pointer.Y - p.y
	case c.plant:
	case free:
		c.push = (target - p.y) / keySpeed
	case g.stances[side].spent:
		c.push = clamp((target-p.y)/(keySpeed*spentPace), -1, 1)
	default:
		c.push = clamp((target-p.y)/keySpeed, -1, 1)
	}
	g.movePaddle(t, side, c)
	if free {
		p.place(target)
	}
}

// hasMouse reports whether a side is that of the only player, or of player 2.
func (g *match) hasMouse(side int) bool { return side == g.Players-1 }

// mouseIsFree reports whether a paddle is as quick as the hand. It is not after its own
// smash, nor while it faces a smash or an overtime ball. In those moments speed wins
// points, and keys could not keep up with a mouse.
func (g *match) mouseIsFree(side int) bool {
	underPressure := g.ball.headsFor(side) && (g.hot || g.speed > g.fastest)
	return !g.stances[side].spent && (!g.braced || !underPressure)
}
