package hotreload

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

// A walker goes on for as long as D is held.
type walker struct{ x int }

func (w *walker) Update(t *games.Tick) {
	if t.Input.Held(input.KeyD) {
		w.x++
		t.Save("walked", "yes")
	}
}

func (*walker) Draw(*gfx.Canvas, games.Frame) {}

func TestNewVersionGoesOnFromTheSameTickWithNoKeyHeldAndNothingToSave(t *testing.T) {
	spec := games.Spec{Width: 9, Height: 9, Rate: 50, New: func(games.Random) games.Game { return &walker{} }}
	pressed := []tickStarted{{Tick: 3, Events: []input.Event{{Kind: input.Press, Key: input.KeyD}}}}
	game, err := resume(spec, &History{Ticks: 9, Inputs: pressed}, 0.25, func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	if alpha := game.Frame().Alpha; alpha != 0.25 {
		t.Errorf("the frame is %v into its tick", alpha)
	}
	if game.Advance(play.Span{Ticks: 5}); game.Game.(*walker).x != 7 || len(game.Store.Changed) > 0 {
		t.Errorf("it has walked to %d, and has %v to save", game.Game.(*walker).x, game.Store.Changed)
	}
}

// A roller adds up dice while D is held, and quits at a total.
type roller struct {
	Total, quitAt float64
	random        games.Random
}

func (r *roller) Update(t *games.Tick) {
	if t.Input.Held(input.KeyD) {
		t.CapturePointer(true)
		r.Total += r.random.Float64() + t.Input.Pointer.X + t.Input.StickX[1] + float64(len(t.Load("bonus")))
		t.Save("bonus", "yes")
	}
	if r.Total > r.quitAt {
		t.Quit()
	}
}

func (*roller) Draw(*gfx.Canvas, games.Frame)       {}
func (r *roller) MarshalBinary() ([]byte, error)    { return json.Marshal(r.Total) }
func (r *roller) UnmarshalBinary(data []byte) error { return json.Unmarshal(data, &r.Total) }

func rolling(quitAt float64) (games.Spec, History) {
	spec := games.Spec{Width: 9, Height: 9, Rate: 50, New: func(r games.Random) games.Game { return &roller{0, quitAt, r} }}
	events := []input.Event{{Kind: input.Press, Key: input.KeyD}, {Kind: input.Move, X: 2}, {Kind: input.StickX, Player: 1, X: 1}}
	return spec, History{Seed: 4, Ticks: 30, Inputs: []tickStarted{{Tick: 3, Events: events}}}
}

func TestTransferredGameGoesOnExactlyAsItWouldHave(t *testing.T) {
	spec, h := rolling(1e9)
	s := session{history: &History{Seed: h.Seed}}
	_ = s.resume(spec, newGame, 0, func(int) {})
	old := s.game
	old.Run(2, nil)
	for _, e := range h.Inputs[0].Events {
		old.Input.Apply(e)
	}
	old.Run(18, nil)
	song := &games.Sound{}
	RegisterSound(song)
	s.history.Ticks = 20
	h.Checkpoint, h.Inputs, h.Music = s.takeCheckpoint(), nil, identifyMusic(games.Cue{Sound: song, Volume: 0.5})
	h.Checkpoint.Saved = maps.Clone(h.Checkpoint.Saved)
	old.Run(10, nil)
	ticks := map[int]bool{}
	game, err := resume(spec, &h, 0, func(tick int) { ticks[tick] = true })
	if err != nil || game.Game.(*roller).Total != old.Game.(*roller).Total || ticks[19] || game.Music() != (games.Cue{Sound: song, Volume: 0.5}) || h.Music.Sound != nil {
		t.Fatal(err, game.Game, old.Game)
	}
	h.Ticks = 20
	if game, err := resume(spec, &h, 0, func(int) {}); err != nil || !game.CapturesPointer() {
		t.Error("the pointer is no longer captured:", err)
	}
	h.Checkpoint.Game = []byte("1")
	if _, err := resume(spec, &h, 0, func(int) {}); !strings.HasPrefix(fmt.Sprint(err), "field Total has another value") {
		t.Error(err)
	}
	h.Checkpoint.Game = []byte("other")
	if _, err := resume(spec, &h, 0, func(int) {}); !strings.Contains(fmt.Sprint(err), "UnmarshalBinary says") {
		t.Error(err)
	}
}

func TestCatchUpStopsJustBeforeAQuit(t *testing.T) {
	spec, h := rolling(20)
	game, err := resume(spec, &h, 0, func(int) {})
	if err != nil || game.Ended || h.Ticks != 5 || game.Game.(*roller).Total < 15 {
		t.Error(err, h.Ticks, game.Game)
	}
}

func newGame(spec games.Spec, seed uint64, saved map[string]string) *play.Game {
	return play.Record(replay.Subject{}, spec, seed, saved)
}

func resume(spec games.Spec, h *History, alpha float64, onTick func(int)) (*play.Game, error) {
	s := session{history: h}
	err := s.resume(spec, newGame, alpha, onTick)
	return s.game, err
}
