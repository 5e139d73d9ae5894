package replay

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/fillrect/fillrect/games"
)

// A Player is a games.TickHook that plays a replay to its Stepper.
type Player struct {
	Replay  *Replay
	Stepper *games.Stepper // rewinding changes what this holds, but not the pointer
	Tick    int            // how many ticks have been played
	Err     error          // describes the first checksum that did not match

	events      eventReader
	checksummer checksummer
}

// NewPlayer starts at the beginning.
func NewPlayer(r *Replay) *Player {
	p := &Player{Replay: r, Stepper: &games.Stepper{}}
	p.rewind()
	return p
}

func (p *Player) rewind() {
	*p.Stepper = *games.NewStepper(p.Replay.Spec, p.Replay.Seed)
	p.Stepper.Store.Values = maps.Clone(p.Replay.Saved)
	p.Tick, p.events = 0, newEventReader(p.Replay)
	p.check()
}

// Done reports whether the end has been reached.
func (p *Player) Done() bool { return p.Tick == p.Replay.lastTick() || p.Stepper.Ended }

// Time returns how much has been played.
func (p *Player) Time() time.Duration { return p.Replay.timeOf(p.Tick) }

// Before gives the next tick its input, unless the replay is over.
func (p *Player) Before(s *games.Stepper) bool {
	if p.Done() {
		return false
	}
	p.Tick++
	p.events.give(p.Tick, &s.Input)
	return true
}

// After compares the game with the checksums.
func (p *Player) After(*games.Stepper, *games.Tick) { p.check() }

// Unchecked reports whether the replay's checksums are of no use. Before format 3,
// a game with no AppendState was checked by how that release's renderer drew it.
func (p *Player) Unchecked() bool {
	return p.Replay.Checks == "" && checksOf(p.Stepper.Game) == checksCalls
}

func (p *Player) check() {
	if p.Replay.HandedOver && p.Tick == p.Replay.SafeTicks() {
		p.Err = cmp.Or(p.Err,
			errors.New("this is only the start of a game: under --watch, new code then took over its state"))
	}
	if p.Err != nil || p.agrees() {
		return
	}
	rate := p.Stepper.Spec.Rate
	second := max((p.Tick+rate-1)/rate, 1)
	cause := "it has been changed since this was recorded, or it reads more than its input and random numbers"
	if recorded := p.Replay.CPU; recorded != "" && recorded != thisCPU() {
		cause += fmt.Sprintf("; or, as this was recorded on %.20s and is played on %s, "+
			"fused multiply-add or a math function rounds differently: write a*b + c as float64(a*b) + c",
			recorded, thisCPU())
	}
	p.Err = fmt.Errorf("in second %d (by %s, tick %d) the game no longer agrees with its checksums; %s",
		second, Clock(p.Time()), p.Tick, cause)
}

func (p *Player) agrees() bool {
	r, rate := p.Replay, p.Stepper.Spec.Rate
	if p.Tick == r.Ticks && r.Crashed {
		return true
	}
	if p.Tick > 0 && p.Tick%rate == 0 {
		stored := r.streams[sumStream][4*(p.Tick/rate-1):]
		if !p.matches(binary.LittleEndian.Uint32(stored)) {
			return false
		}
	}
	if p.Tick < r.Ticks {
		return !p.Stepper.Ended
	}
	return p.matches(r.LastSum) && ResultOf(p.Stepper) == r.Final()
}

func (p *Player) matches(sum uint32) bool {
	return p.Unchecked() || p.checksummer.sum(p.Replay.Checks, p.Stepper, p.Stepper.Input.Pointer) == sum
}

// Seek plays towards a time in silence, from the start if that time has passed. It
// gives up once patience has run out, and reports whether it has arrived. Call it
// again to go on.
//
// Playing is the only way to reach a moment that is right for every game. A copy of
// a game's memory would not be, because its pointers may lead anywhere.
func (p *Player) Seek(to, patience time.Duration) (arrived bool) {
	to = min(max(to, 0), maxLength)
	tick := int((to*time.Duration(p.Stepper.Spec.Rate) + time.Second/2) / time.Second)
	start := time.Now()
	if tick < p.Tick {
		p.rewind()
	}
	for p.Tick < tick && !p.Done() {
		p.Stepper.Run(1, p)
		if time.Since(start) >= patience {
			break
		}
	}
	return p.Tick == tick || p.Done()
}

// Verify plays on until the end, or until a checksum does not match. It stops short
// of a crash.
func (p *Player) Verify(ctx context.Context) error {
	for p.Tick < p.Replay.SafeTicks() && !p.Done() && p.Err == nil {
		if ctx.Err() != nil {
			return errors.New("the check was interrupted")
		}
		p.Stepper.Run(1, p)
	}
	return p.Err
}

// Verify plays the whole game and compares it with its checksums.
func (r *Replay) Verify() error { return NewPlayer(r).Verify(context.Background()) }

// Clock writes a time as 1:05 or 2:01:05.
func Clock(d time.Duration) string {
	seconds := int(d.Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
