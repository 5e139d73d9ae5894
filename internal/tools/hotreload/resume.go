package hotreload

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"
	"weak"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/snapshot"
)

// A serializable game can transfer its state to its next version.
type serializable interface {
	encoding.BinaryMarshaler
	encoding.BinaryUnmarshaler
}

// A GameFactory starts a game with a seed and a store.
type GameFactory func(spec games.Spec, seed uint64, saved map[string]string) *play.Game

// A session is one version's game, with its history.
type session struct {
	history *History
	game    *play.Game // nil if the game has stopped
	taker   snapshot.Taker
	initial snapshot.Snapshot // of the game when it was new; nil unless it is serializable
}

// isResource selects images, effects and sounds. They are large or have caches, and are no state.
func isResource(pointer reflect.Type) bool {
	home := pointer.Elem().PkgPath()
	return strings.HasPrefix(home, reflect.TypeFor[gfx.Image]().PkgPath()) || pointer == reflect.TypeFor[*games.Sound]()
}

func (s *session) takeSnapshot() snapshot.Snapshot { return s.taker.Take(reflect.ValueOf(s.game.Game)) }

// resume brings this version's code to the end of the history, and then alpha into the next tick.
// It goes on from the checkpoint, if there is one. Before each tick it calls onTick.
func (s *session) resume(spec games.Spec, newGame GameFactory, alpha float64, onTick func(tick int)) error {
	h := s.history
	game, inputs, tick := newGame(spec, h.Seed, h.Saved), h.Inputs, 0
	s.game, s.taker = game, snapshot.Taker{IsOpaque: isResource}
	if _, ok := game.Game.(serializable); ok {
		s.initial = s.takeSnapshot()
	}
	if h.Checkpoint != nil {
		tick = h.Checkpoint.Tick
		onTick(tick)
		if err := s.restore(h.Checkpoint); err != nil {
			return err
		}
	}
	for tick < h.Ticks {
		tick++
		onTick(tick)
		if len(inputs) > 0 && inputs[0].Tick == tick {
			applyEvents(game, inputs[0].Events)
			inputs = inputs[1:]
		}
		if game.Run(1, game); game.Ended { // a tick cannot be undone, so all before it are played again
			h.Ticks = tick - 1
			return s.resume(spec, newGame, alpha, onTick)
		}
	}
	game.Due(time.Duration(alpha * float64(time.Second) / float64(spec.Rate)))
	onTick(tick)
	game.DrawUnseen() // it must fail now, if at all, while the old version is still there
	game.Audio.Clear()
	game.Store.Changed = nil // the player has not done these things
	game.Input.ReleaseAll()  // the new window knows of no keys that are down
	return nil
}

func applyEvents(game *play.Game, events []input.Event) {
	for _, e := range events {
		game.Input.Apply(e)
	}
}

// takeCheckpoint returns nil for a game that is not serializable.
func (s *session) takeCheckpoint() *checkpoint {
	game, ok := s.game.Game.(serializable)
	if !ok {
		return nil
	}
	in := &s.game.Input
	c := &checkpoint{Tick: s.history.Ticks, Saved: s.game.Store.Values, Initial: s.initial, Live: s.takeSnapshot()}
	var err error
	if c.Game, err = game.MarshalBinary(); err != nil {
		c.Error = "MarshalBinary says: " + err.Error()
	}
	c.Stepper, _ = s.game.MarshalBinary() // which cannot fail
	c.Held = []input.Event{{Kind: input.Move, X: in.Pointer.X, Y: in.Pointer.Y, Inside: in.Pointer.Inside}}
	for player := range in.Stick {
		c.Held = append(c.Held, input.Event{Kind: input.StickY, Player: player, Y: in.Stick[player]},
			input.Event{Kind: input.StickX, Player: player, X: in.StickX[player]})
	}
	const keyLimit = 1 << 10
	for key := range input.Key(keyLimit) {
		if in.Held(key) && !in.Pressed(key) || in.Released(key) {
			c.Held = append(c.Held, input.Event{Kind: input.Press, Key: key})
		}
	}
	return c
}

// restore decodes a checkpoint, and verifies that nothing of the old game has been lost.
func (s *session) restore(from *checkpoint) error {
	game, ok := s.game.Game.(serializable)
	if !ok {
		return errors.New("it has no MarshalBinary and UnmarshalBinary")
	} else if from.Error != "" {
		return errors.New(from.Error)
	} else if err := game.UnmarshalBinary(from.Game); err != nil {
		return fmt.Errorf("UnmarshalBinary says: %w", err)
	}
	applyEvents(s.game, from.Held)
	s.game.Input.EndTick()
	s.game.Store.Values = maps.Clone(from.Saved)
	if m := s.history.Music; m != nil {
		s.game.SetMusic(games.Cue{Sound: cmp.Or(m.Sound, findSound(m.FileID)), Volume: m.Volume})
	}
	err := s.game.UnmarshalBinary(from.Stepper)
	return cmp.Or(err, snapshot.Verify(from.Initial, from.Live, s.initial, s.takeSnapshot()))
}

// soundFiles has the sounds in the order of their loading. An ID is an index plus 1. It keeps none alive.
var soundFiles struct {
	sync.Mutex
	all []weak.Pointer[games.Sound]
}

// RegisterSound lets one version of a game tell the next which file's music it is playing.
func RegisterSound(sound *games.Sound) {
	soundFiles.Lock()
	defer soundFiles.Unlock()
	soundFiles.all = append(soundFiles.all, weak.Make(sound))
}

func identifyMusic(cue games.Cue) *music {
	soundFiles.Lock()
	defer soundFiles.Unlock()
	m := &music{Cue: cue, FileID: 1 + slices.Index(soundFiles.all, weak.Make(cue.Sound))}
	if m.FileID != 0 {
		m.Sound = nil
	}
	return m
}

func findSound(id int) *games.Sound {
	soundFiles.Lock()
	defer soundFiles.Unlock()
	if id < 1 || id > len(soundFiles.all) {
		return nil
	}
	return soundFiles.all[id-1].Value()
}
