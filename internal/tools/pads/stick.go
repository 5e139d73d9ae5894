package pads

import (
	"math"

	"github.com/fillrect/fillrect/input"
)

// StickSteps is how many positions a stick has on each side of its centre.
const StickSteps = 32

// DefaultDeadZone is how far a stick must be pushed before it does anything.
const DefaultDeadZone = 0.2

const (
	fullPush = 0.95 // few sticks reach 1

	// A pad is ignored until a button is pressed, or its stick has moved by firstPush.
	firstPush = 0.4
	// A stick that is first seen within worstDrift of its centre is taken to be at
	// rest there. Its dead zone then reaches driftMargin past that place.
	worstDrift  = 0.5
	driftMargin = 0.05

	// The stick is also a direction pad, one way at a time. It takes more to start a
	// direction than to keep it, or a stick on the border would chatter.
	startDirection = 0.6
	keepDirection  = 0.4
	dominance      = 1.15 // one axis must be this many times the other
	leastGain      = 0.7  // below this, a direction would be out of reach
)

// A stick remembers what is known about one pad's stick.
type stick struct {
	seen bool       // there has been a reading with the stick near its centre
	rest [2]float64 // that reading's x and y
}

// position returns the stick's x and y, and whether it has really been pushed.
func (s *stick) position(r input.Pad) (x, y float64, pushed bool) {
	if !s.seen && math.Hypot(r.X, r.Y) < worstDrift {
		s.seen, s.rest = true, [2]float64{r.X, r.Y}
	}
	// On a pad with no mapping, an axis that is never centred is a throttle or a trigger.
	if !s.seen && !r.Mapped {
		return 0, 0, false
	}
	moved := max(math.Abs(r.X-s.rest[0]), math.Abs(r.Y-s.rest[1]))
	return r.X, r.Y, moved > firstPush
}

// pointsAlong reports whether a stick holds a direction. Along is how far it is
// pushed that way, and across is how far to either side.
func pointsAlong(along, across, gain float64, wasHeld bool) bool {
	across, gain = math.Abs(across), max(gain, leastGain)
	if wasHeld {
		return along > keepDirection/gain && along*dominance > across
	}
	return along > startDirection/gain && along > across*dominance
}

// axis returns a stick's position in its steps, or the direction pad's. With a low
// gain the stick is gentler near its centre, and still reaches the end.
func axis(position, deadZone, gain float64, minus, plus bool) float64 {
	beyond := (math.Abs(position) - deadZone) / (fullPush - deadZone)
	switch {
	case minus && !plus:
		return -1
	case plus && !minus:
		return 1
	case beyond <= 0:
		return 0
	case gain < 1:
		beyond = math.Pow(beyond, 1/gain)
	default:
		beyond *= gain
	}
	return math.Copysign(math.Ceil(min(beyond, 1)*StickSteps)/StickSteps, position)
}
