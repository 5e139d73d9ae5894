package replay

import (
	"encoding/binary"
	"unicode"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/tools/pads"
)

// An event's first byte is the low bits of its input.Kind and these flags.
const (
	kindBits   = 7
	insideFlag = 8
	playerFlag = 16
	highKind   = 32 // add 8 to the kind

	maxEvents = 1 << 16 // the most events that one tick may have
)

// A cursor is what the next event is stored relative to.
type cursor struct {
	tick int
	x, y int64 // the pointer's position, in games.PointerSteps
}

func (c *cursor) write(to *[streams][]byte, tick int, e input.Event) {
	first := byte(e.Kind&kindBits) | byte(e.Kind>>3)*highKind | byte(e.Player&1)*playerFlag
	if e.Inside {
		first |= insideFlag
	}
	unsigned := func(n int) { to[eventStream] = binary.AppendUvarint(to[eventStream], uint64(n)) }
	signed := func(stream int, n int64) { to[stream] = binary.AppendVarint(to[stream], n) }
	unsigned(int(first))
	unsigned(tick - c.tick)
	c.tick = tick
	switch e.Kind {
	case input.Press, input.Release, input.Repeat:
		unsigned(int(e.Key))
	case input.Type:
		unsigned(int(e.Rune))
	case input.Move:
		x, y := int64(e.X*games.PointerSteps), int64(e.Y*games.PointerSteps)
		signed(xStream, x-c.x)
		signed(yStream, y-c.y)
		c.x, c.y = x, y
	case input.StickY:
		signed(stickStream, int64(e.Y*pads.StickSteps))
	case input.StickX:
		signed(stickStream, int64(e.X*pads.StickSteps))
	case input.Scroll, input.Motion:
		signed(stickStream, int64(e.X*games.WheelSteps))
		signed(stickStream, int64(e.Y*games.WheelSteps))
	case input.Leave:
	}
}

// An eventReader holds the next event, which belongs to tick.
type eventReader struct {
	cursor
	event     input.Event
	more, bad bool
	streams   [streams][]byte // what is left of them
}

func newEventReader(r *Replay) eventReader {
	reader := eventReader{streams: r.streams}
	reader.advance()
	return reader
}

// give gives a tick its events. The ticks must come in order.
func (r *eventReader) give(tick int, to *input.State) {
	for ; r.more && r.tick == tick; r.advance() {
		to.Apply(r.event)
	}
}

func (r *eventReader) advance() {
	r.more = len(r.streams[eventStream]) > 0
	if !r.more {
		return
	}
	first := r.number(eventStream, 2*highKind-1)
	kind := input.Kind(first&kindBits + first/highKind*8)
	e := input.Event{Kind: kind, Inside: first&insideFlag != 0, Player: int(first / playerFlag & 1)}
	r.tick += int(r.number(eventStream, 1<<30))
	switch e.Kind {
	case input.Press, input.Release, input.Repeat:
		e.Key = input.Key(r.number(eventStream, 1<<10))
	case input.Type:
		e.Rune = rune(r.number(eventStream, unicode.MaxRune))
	case input.Move:
		r.x += r.signed(xStream, 1<<32)
		r.y += r.signed(yStream, 1<<32)
		e.X, e.Y = float64(r.x)/games.PointerSteps, float64(r.y)/games.PointerSteps
	case input.StickY:
		e.Y = float64(r.signed(stickStream, pads.StickSteps)) / pads.StickSteps
	case input.StickX:
		e.X = float64(r.signed(stickStream, pads.StickSteps)) / pads.StickSteps
	case input.Scroll, input.Motion:
		e.X = float64(r.signed(stickStream, 1<<32)) / games.WheelSteps
		e.Y = float64(r.signed(stickStream, 1<<32)) / games.WheelSteps
	case input.Leave:
	default:
		r.bad = true
	}
	r.event, r.more = e, !r.bad
}

func (r *eventReader) number(stream int, most uint64) uint64 {
	value, size := binary.Uvarint(r.streams[stream])
	if size <= 0 || value > most {
		r.bad = true
		return 0
	}
	r.streams[stream] = r.streams[stream][size:]
	return value
}

// signed undoes the zigzag in which varints keep their sign.
func (r *eventReader) signed(stream int, most uint64) int64 {
	zigzag := r.number(stream, 2*most)
	return int64(zigzag>>1) ^ -int64(zigzag&1)
}
