package replay_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/dev/bot"
	"github.com/fillrect/fillrect/internal/dev/testkit"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

func TestStoredRecordingOfEveryGameStillVerifies(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(testkit.Root(), "testdata", "replays", "*", "*.replay"))
	seen := map[string]bool{}
	for _, path := range paths {
		r, err := replay.Open(path, catalog.Lookup)
		if err != nil {
			t.Fatal(err)
		}
		if seen[fmt.Sprint(r.Game, r.Options["rules"], r.Revision)] = true; r.Verify() != nil || r.Ticks == 0 {
			t.Errorf("%s: %v", path, r.Verify())
		}
	}
	for _, released := range []string{
		"pongclassic1", "pongarcade1", "pongrally1", "pongmodern1", "snakeclassic1", "snakemodern1", "components1",
		"pongmodern2", "snakemodern2", "daily2", "pongmodern3", "snakemodern3", "daily3", "drills3",
		"pongmodern4", "snakemodern4", "daily4", "gauntlet4", "pongmodern5", "snakemodern5", "gauntlet5", "gauntlet6",
	} {
		if !seen[released] {
			t.Errorf("testdata has no recording of %s", released)
		}
	}
}

func TestAnyInputToAnyGameComesBackFromItsFile(t *testing.T) {
	for n, choice := range catalog.All() {
		recorded := bot.Record(choice, ^uint64(n), 3000, bot.Random(uint64(n)))
		read, err := replay.Decode(recorded.Encode(), catalog.Lookup)
		if err != nil || read.Verify() != nil || read.Final() != recorded.Final() || read.Seed != ^uint64(n) {
			t.Errorf("%s: %v, %v", choice.Title(), err, recorded.Verify())
		}
	}
}

var twoPlayers = bot.Choose("pong modern 1 players=2")

// anHour has a mouse and a stick moving on every tick, and never ends.
func anHour() *replay.Replay {
	random := rand.New(rand.NewPCG(1, 1))
	return bot.Record(twoPlayers, 1, 3600*120, func(s *games.Stepper) {
		state := s.Game.(games.Match).AppendState(nil)
		tilt := min(max(int((state[1]+3*state[3]-state[4])*8)+random.IntN(5)-2, -32), 32)
		s.Input.Apply(input.Event{Kind: input.StickY, Y: float64(tilt) / 32})
		s.Input.Apply(input.Event{Kind: input.Move, Y: float64(int(state[1]*8)+random.IntN(64)-32) / 8})
	})
}

func TestAnHourTakesUnderAMegabyte(t *testing.T) {
	r := anHour()
	size := len(r.Encode())
	if t.Log(size, "bytes"); size >= 1e6 || r.Length() != time.Hour {
		t.Errorf("%v takes %d bytes", r.Length(), size)
	}
}

func BenchmarkVerifyAnHour(b *testing.B) {
	data := anHour().Encode()
	for b.Loop() {
		if r, err := replay.Decode(data, catalog.Lookup); err != nil || r.Verify() != nil {
			b.Fatal(err)
		}
	}
}

// A diary is a game that offers no state, and draws all the input that it has had.
type diary struct {
	total float64
}

func (d *diary) Update(t *games.Tick) {
	for _, e := range t.Input.All {
		d.total = math.Mod(d.total*3+float64(e.Kind)+float64(e.Key)+float64(e.Rune)+float64(e.Player)+8*e.X+16*e.Y+500, 97)
	}
}

func (d *diary) Draw(c *gfx.Canvas, _ games.Frame) { c.FillText("dear", d.total, 50) }

func recordDiary(ticks int) *replay.Replay {
	spec := games.Spec{Width: 200, Height: 100, New: func(games.Random) games.Game { return &diary{} }}
	game, random := play.Record(replay.Subject{Game: "Diary"}, spec, 1, nil), rand.New(rand.NewPCG(1, 1))
	for range ticks {
		e := input.Event{Kind: input.Kind(1 + random.IntN(9))}
		switch amount := float64(random.IntN(65)-32) / 32; e.Kind {
		case input.Press, input.Release, input.Repeat:
			e.Key = []input.Key{input.KeyA, input.KeyF12, input.PadB + input.SecondPad}[random.IntN(3)]
		case input.Type:
			e.Rune = []rune("aé😀")[random.IntN(3)]
		case input.Scroll, input.Move:
			e.X, e.Y = amount/3, amount*7
		case input.StickY:
			e.Player, e.Y = 1, amount
		case input.StickX:
			e.X = amount
		}
		game.Feed(e, gfx.View{Scale: 1})
		game.Advance(play.Span{Ticks: 1})
	}
	return game.Replay()
}

func TestEveryKindOfInputIsKeptAndAGameWithNoStateIsHeldToItsCalls(t *testing.T) {
	r := recordDiary(600)
	read, err := replay.Decode(r.Encode(), func(replay.Subject) (games.Spec, error) { return r.Spec, nil })
	if err != nil || read.Verify() != nil {
		t.Fatal(err, r.Verify())
	}
	read.Spec.New = func(games.Random) games.Game { return &diary{total: 1} }
	if read.Verify() == nil {
		t.Error("an edited game went unnoticed")
	}
}

func BenchmarkSeekToTheEndOfTwoMinutes(b *testing.B) {
	r := bot.Record(bot.Choose("pong classic 1"), 1, 120*120, bot.Random(1))
	for b.Loop() {
		replay.NewPlayer(r).Seek(r.Length(), time.Hour)
	}
}

func TestMatchPastTheLimitKeepsItsFirstDay(t *testing.T) {
	r := bot.Record(bot.Choose("pong classic 1"), 1, 25*3600*30, func(*games.Stepper) {})
	if read, err := replay.Decode(r.Encode(), catalog.Lookup); err != nil || read.Verify() != nil || read.Length() != 24*time.Hour {
		t.Errorf("%v long: %v", r.Length(), err)
	}
}
