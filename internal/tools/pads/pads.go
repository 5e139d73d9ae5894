// Package pads turns readings of gamepads into input events.
package pads

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/fillrect/fillrect/input"
)

// The buttons, counted from input.PadUp.
const (
	up = iota
	down
	left
	right
	buttons = int(input.PadBack-input.PadUp) + 1
)

const (
	repeatAfter = 400 * time.Millisecond
	repeatEvery = 110 * time.Millisecond
)

// Pads follows the gamepads from frame to frame. A pad takes a player's seat when
// it is first used, not when it is plugged in, since it may be lying idle. The seat
// is kept for it while it is unplugged. Events of a pad that came too late for a
// seat have the first pad's keys and a Player of -1.
type Pads struct {
	// Gain is added to 1 to scale the sticks: above 0, less of a push is a full one.
	Gain float64
	// DeadZone is how far a stick must be pushed to do anything. 0 means DefaultDeadZone.
	DeadZone float64

	known  []pad
	seats  [2]seat
	events []input.Event
}

type seat struct {
	taken, away bool
	slot        int
	model       string
}

type pad struct {
	slot           int
	model          string
	player         int
	used           bool // someone has pressed a button or pushed the stick
	stick          stick
	stickX, stickY float64
	held           [buttons]bool
	repeat         [buttons]time.Duration
}

// Update takes this frame's readings. It returns what changed, and whether a
// player's pad has just gone. While deaf, nothing is pressed and sticks are
// centred. The slice is reused by the next call.
func (p *Pads) Update(readings []input.Pad, elapsed time.Duration, deaf bool) (events []input.Event, unplugged bool) {
	p.events = p.events[:0]
	for i := len(p.known) - 1; i >= 0; i-- {
		if k := &p.known[i]; !slices.ContainsFunc(readings, k.is) {
			p.press(k, [buttons]bool{}, 0, deaf)
			p.steer(k, 0, 0)
			if k.player >= 0 {
				p.seats[k.player].away, unplugged = true, true
			}
			p.known = slices.Delete(p.known, i, i+1)
		}
	}
	for _, reading := range readings {
		i := slices.IndexFunc(p.known, func(k pad) bool { return k.is(reading) })
		if i < 0 {
			i = len(p.known)
			p.known = append(p.known, pad{slot: reading.Slot, model: reading.Model, player: -1})
			leftBySameModel := func(s seat) bool { return s.away && s.model == reading.Model }
			p.sit(&p.known[i], func(s seat) bool { return leftBySameModel(s) && s.slot == reading.Slot })
			p.sit(&p.known[i], leftBySameModel)
		}
		k := &p.known[i]
		held, stickX, stickY := k.read(reading, cmp.Or(p.DeadZone, DefaultDeadZone), 1+p.Gain)
		if deaf {
			stickX, stickY = 0, 0
		} else if stickY != 0 || held != [buttons]bool{} {
			p.sit(k, func(s seat) bool { return !s.taken })
			p.sit(k, func(s seat) bool { return s.away })
		}
		p.press(k, held, elapsed, deaf)
		p.steer(k, stickX, stickY)
	}
	return p.events, unplugged
}

// InUse reports whether a player has a pad in hand.
func (p *Pads) InUse() bool {
	return slices.ContainsFunc(p.seats[:], func(s seat) bool { return s.taken && !s.away })
}

// StickY returns where a player's stick is now.
func (p *Pads) StickY(player int) float64 {
	for i := range p.known {
		if p.known[i].player == player {
			return p.known[i].stickY
		}
	}
	return 0
}

func (k *pad) is(reading input.Pad) bool { return k.slot == reading.Slot && k.model == reading.Model }

// sit gives a pad that has no seat the first one that suits.
func (p *Pads) sit(k *pad, suits func(seat) bool) {
	if n := slices.IndexFunc(p.seats[:], suits); n >= 0 && k.player < 0 {
		k.player, p.seats[n] = n, seat{taken: true, slot: k.slot, model: k.model}
	}
}

func (k *pad) read(r input.Pad, deadZone, gain float64) (held [buttons]bool, stickX, stickY float64) {
	// GLFW's gamepad order has the direction pad from 11. With no mapping, Start is
	// nearly always somewhere from 6 up.
	bit := func(n int) bool { return r.Buttons>>n&1 != 0 }
	hat, start := uint32(r.Hat), r.Buttons>>6 != 0
	if r.Mapped {
		hat, start = r.Buttons>>11, bit(7)
	}
	held = [buttons]bool{
		hat&1 != 0, hat&4 != 0, hat&8 != 0, hat&2 != 0,
		bit(0), bit(1), start, bit(2), bit(3), bit(4), bit(5), r.Mapped && bit(6),
	}
	x, y, pushed := k.stick.position(r)
	k.used = k.used || pushed || held != [buttons]bool{}
	if !k.used {
		return held, 0, 0
	}
	zone := func(rest float64) float64 { return max(deadZone, math.Abs(rest)+driftMargin) }
	zoneX, zoneY := zone(k.stick.rest[0]), zone(k.stick.rest[1])
	stickX, stickY = axis(x, zoneX, gain, held[left], held[right]), axis(y, zoneY, gain, held[up], held[down])
	if math.Abs(x) <= zoneX && math.Abs(y) <= zoneY {
		return held, stickX, stickY
	}
	for b, way := range [...][2]float64{up: {-y, x}, down: {y, x}, left: {-x, y}, right: {x, y}} {
		held[b] = held[b] || pointsAlong(way[0], way[1], gain, k.held[b])
	}
	return held, stickX, stickY
}

func (p *Pads) press(k *pad, held [buttons]bool, elapsed time.Duration, deaf bool) {
	for b := range buttons {
		key := input.PadUp + input.Key(b) + input.SecondPad*input.Key(max(k.player, 0))
		e := input.Event{Player: k.player, Key: key}
		k.repeat[b] -= elapsed
		switch {
		case !held[b] && k.held[b]:
			e.Kind = input.Release
		case deaf:
			continue
		case held[b] && !k.held[b]:
			e.Kind, k.repeat[b] = input.Press, repeatAfter
		case held[b] && b <= right && k.repeat[b] <= 0:
			e.Kind, k.repeat[b] = input.Repeat, repeatEvery
		default:
			continue
		}
		p.events = append(p.events, e)
	}
	k.held = held
}

func (p *Pads) steer(k *pad, stickX, stickY float64) {
	if stickY != k.stickY {
		p.events = append(p.events, input.Event{Kind: input.StickY, Player: k.player, Y: stickY})
	}
	if stickX != k.stickX {
		p.events = append(p.events, input.Event{Kind: input.StickX, Player: k.player, X: stickX})
	}
	k.stickX, k.stickY = stickX, stickY
}
