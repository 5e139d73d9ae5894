package replay

import (
	"context"
	"encoding/binary"
	"maps"
	"slices"
	"sync"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/input"
)

// A Recorder is a games.TickHook that writes a game down.
type Recorder struct {
	checksummer checksummer
	pointer     input.Pointer // the pointer as the latest tick saw it
	cursor      cursor

	// The mutex lets Crash be called from another goroutine, when the game is stuck.
	// It is never held while the game's own code runs.
	mutex  sync.Mutex
	replay Replay
	sealed bool
}

// NewRecorder starts a recording of a stepper that was made with seed and has not run.
func NewRecorder(subject Subject, s *games.Stepper, seed uint64) *Recorder {
	r := &Recorder{replay: Replay{header: header{Subject: subject, Seed: seed}, Spec: s.Spec}}
	r.replay.Saved = maps.Clone(s.Store.Values)
	if subject.Revision == 0 {
		r.replay.Checks, r.replay.CPU = checksOf(s.Game), thisCPU()
	}
	r.growStreams()
	return r
}

// Resume plays a replay to its end, and returns its game with a recorder that goes on from there.
func Resume(from *Replay) (*Recorder, *games.Stepper, error) {
	player := NewPlayer(from)
	if err := player.Verify(context.Background()); err != nil {
		return nil, nil, err
	}
	r := &Recorder{replay: *from, cursor: player.events.cursor, pointer: player.Stepper.Input.Pointer}
	r.replay.Standing = Standing{}
	r.growStreams()
	return r, player.Stepper, nil
}

// growStreams allows minutes of play before the first allocation.
func (r *Recorder) growStreams() {
	for i, stream := range r.replay.streams {
		r.replay.streams[i] = slices.Grow(slices.Clip(stream), 1<<16)
	}
	r.checksummer.state, r.checksummer.bytes = make([]float64, 0, 32), make([]byte, 0, 256)
}

// Before notes a tick's input, so that it is kept even if the tick crashes.
func (r *Recorder) Before(s *games.Stepper) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !r.sealed {
		r.replay.Ticks++
		for _, e := range s.Input.All {
			r.cursor.write(&r.replay.streams, r.replay.Ticks, e)
			r.replay.HasMotion = r.replay.HasMotion || e.Kind == input.Motion
		}
	}
	return true
}

// After notes a checksum once a second.
func (r *Recorder) After(s *games.Stepper, _ *games.Tick) {
	rec := &r.replay
	r.pointer = s.Input.Pointer
	if r.sealed || rec.Ticks%s.Spec.Rate != 0 {
		return
	}
	sum := r.checksummer.sum(rec.Checks, s, r.pointer)
	r.mutex.Lock()
	rec.streams[sumStream] = binary.LittleEndian.AppendUint32(rec.streams[sumStream], sum)
	r.mutex.Unlock()

	const roomForASecond = 1 << 20
	size := 0
	for _, stream := range rec.streams {
		size += len(stream)
	}
	if rec.Ticks == maxTicks(s.Spec.Rate) || size > maxUnpacked-roomForASecond {
		r.Seal(s) // the game has outgrown the format, and only its start is kept
	}
}

// Seal ends the recording, though the game may go on.
func (r *Recorder) Seal(s *games.Stepper) {
	final := r.Replay(s)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.replay, r.sealed = final, true
}

// Replay returns the game so far. Later ticks only append to the memory that it
// shares with the recorder, so another goroutine may encode it.
func (r *Recorder) Replay(s *games.Stepper) Replay {
	snapshot := r.replay
	if !r.sealed {
		snapshot.Result = result(ResultOf(s))
		snapshot.LastSum = r.checksummer.sum(snapshot.Checks, s, r.pointer)
	}
	return snapshot
}

// Crash is Replay for a game that has panicked or is stuck, and so cannot be asked
// anything. Any goroutine may call it.
func (r *Recorder) Crash(stuck bool) Replay {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	snapshot := r.replay
	snapshot.Crashed, snapshot.Stuck = !r.sealed, stuck && !r.sealed
	if sums := &snapshot.streams[sumStream]; len(*sums) < 4*(snapshot.Ticks/snapshot.Spec.Rate) {
		*sums = append(slices.Clip(*sums), 0, 0, 0, 0)
	}
	return snapshot
}

// ResultOf returns how a game stands, which is nothing unless it is a games.Match.
func ResultOf(s *games.Stepper) games.Result {
	if match, ok := s.Game.(games.Match); ok {
		return match.Result()
	}
	return games.Result{}
}

// Ticks returns how many have been recorded.
func (r *Recorder) Ticks() int { return r.replay.Ticks }
