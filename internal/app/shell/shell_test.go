package shell

import (
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/settings"
	"github.com/fillrect/fillrect/internal/app/store"
	"github.com/fillrect/fillrect/internal/dev/bot"
	"github.com/fillrect/fillrect/internal/dev/testkit"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

func TestEnterTwiceStartsTheGameLastPlayed(t *testing.T) {
	r := start(t, theMenu)
	for _, c := range []struct {
		path []string
		want catalog.Choice
	}{{[]string{"Pong", "Play"}, modernPong}, {[]string{"Snake", "Play"}, modernSnake}, {[]string{"Today", "Daily"}, bot.Choose("daily - 4")}} {
		r.choose(c.path...)
		_ = r.Close()
		r = startAgain(t, theMenu)
		if r.tap(input.KeyEnter, input.KeyEnter); !r.playing(c.want) {
			t.Errorf("after %v the next run shows %s", c.path, r.text())
		}
		r.tap(input.KeyEscape)
		r.choose("Menu")
	}
}

func TestMouseAloneWorksTheMenuButARestingOneDoesNot(t *testing.T) {
	r := start(t, theMenu)
	click := func(item, turn int) {
		for n := range r.size.X * r.size.Y / 100 {
			px, py := float64(n*10%r.size.X), float64(n*10/r.size.X*10)
			x, y, _ := r.scenes.Space.Units(px, py)
			if under, way := r.menu().At(r.scenes.Space, x, y); under == item && way == turn {
				r.point(px, py)
				r.tap(input.MouseLeft)
				return
			}
		}
	}
	if r.point(200, 360); r.menu().selected != 1 {
		t.Error("the pointer that the window opened under chose an item")
	}
	r.wait(time.Second)
	click(2, 1)
	click(2, -1)
	if click(0, 1); !r.playing(modernPong.With(catalog.Level, "1")) {
		t.Error(r.text())
	}
}

func TestGamepadAloneStartsSteersAndPausesWhenUnplugged(t *testing.T) {
	r := start(t, theMenu)
	r.Settings.Turn(settings.Drilled, true)
	for _, buttons := range []uint32{1, 0, 1, 0} {
		r.devices = []input.Pad{{Mapped: true, Buttons: buttons}}
		r.frame()
	}
	if r.frame(); strings.Contains(r.text(), "Space") || !strings.Contains(r.text(), "Press A") {
		t.Errorf("someone on a pad is told: %s", r.text())
	}
	travel := func(y float64) float64 {
		from := r.state()[4]
		r.devices[0].Y = y
		r.wait(200 * time.Millisecond)
		return r.state()[4] - from
	}
	if half, full := travel(0.55), travel(-1); half < 30 || half > 60 || full > -85 {
		t.Errorf("half a tilt down moved the paddle %v, and a full one up %v", half, full)
	}
	r.devices = nil
	r.frame()
	r.expect("Paused")
}

func TestPauseFreesKeysAndResumingCountsDown(t *testing.T) {
	for _, f := range []loop.Report{
		{LostFocus: true}, {Minimized: true},
		{Events: []input.Event{{Kind: input.Press, Key: input.KeyP}}}, {Events: []input.Event{{Kind: input.Press, Key: input.KeyEscape}}},
	} {
		r := start(t, classicPong)
		r.frame(input.Event{Kind: input.Press, Key: input.KeyDown})
		r.wait(100 * time.Millisecond)
		paused := r.state()
		r.update(f)
		r.wait(time.Second)
		r.expect("Paused")
		r.tap(input.KeyEnter)
		r.expect("|3")
		if r.wait(1400 * time.Millisecond); !slices.Equal(r.state(), paused) {
			t.Errorf("%+v: the match moved before the countdown ended", f)
		}
		if r.wait(500 * time.Millisecond); r.state()[0] == paused[0] || r.state()[4] != paused[4] {
			t.Errorf("%+v: from %v to %v; only the ball should move", f, paused, r.state())
		}
	}
}

func TestScoreIsOnDiskBeforeItIsShownAndItsReplayPlays(t *testing.T) {
	r := start(t, classicSnake)
	r.playWell(100_000)
	table := store.Open().Scores()[classicSnake.Table()]
	if len(table) != 1 || table[0].Score != r.game().Result().Score || strings.Contains(r.text(), "Play again") {
		t.Fatalf("stored %+v; shown %s", table, r.text())
	}
	r.wait(time.Second)
	r.expect("A new best")
	final := r.state()
	if r.tap(input.KeyEnter); !r.playing(classicSnake) || r.game().Result().Score != 0 {
		t.Error("Enter did not start a rematch")
	}

	r = startAgain(t, theMenu)
	for _, path := range [][]string{{"Watch the last match"}, {"Best scores", "01."}} {
		r.choose(path...)
		if r.tap(input.KeyEnd); !slices.Equal(r.state(), final) || r.log.Len() > 0 {
			t.Errorf("%v ends at %v, want %v; %s", path, r.state(), final, &r.log)
		}
		r.tap(input.KeyEscape)
	}
	r.expect("Best scores")
}

func TestLeavingAnEndlessGameKeepsItsScore(t *testing.T) {
	r := start(t, bot.Choose("pong rally 1"))
	r.tap(input.KeySpace)
	r.wait(5 * time.Second)
	if err := r.Close(); err != nil || len(store.Open().Scores()["pong-rally"]) != 1 {
		t.Errorf("%v; scores %v", err, store.Open().Scores())
	}
}

func TestRematchDoesNotOverwriteTheRecording(t *testing.T) {
	r := start(t, theMenu)
	r.RecordPath = filepath.Join(t.TempDir(), "m.replay")
	r.scenes.Make(r.play(classicSnake))
	r.playToTheEnd()
	r.tap(input.KeyR)
	r.wait(time.Second)
	_ = r.Close()
	for name, over := range map[string]bool{"m.replay": true, "m-2.replay": false} {
		if got, err := replay.Open(filepath.Join(filepath.Dir(r.RecordPath), name), catalog.Lookup); err != nil || got.Final().Over != over {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestReboundKeyPlaysAndIsRemembered(t *testing.T) {
	r := start(t, theMenu)
	r.choose("Settings", "Controls", "Player 1 down")
	r.tap(input.KeyM, input.KeyJ)
	r = startAgain(t, modernPong)
	for _, key := range []input.Key{input.KeyS, input.KeyJ} {
		from := r.state()[4]
		if r.tap(key); (r.state()[4] > from) != (key == input.KeyJ) || r.Settings.On(settings.Mute) {
			t.Errorf("%c moved the paddle from %v to %v", key, from, r.state()[4])
		}
	}
}

func TestWithNoHomeTheGamePlaysAndSaysSo(t *testing.T) {
	setHome(t, "")
	r := startAgain(t, classicSnake)
	r.expect("cannot save")
	r.playWell(100_000)
	r.wait(time.Second)
	r.expect("It is not saved")
	if _, err := os.Stat("fillrect"); err == nil || strings.Count(r.log.String(), "\n") != 1 {
		t.Errorf("it wrote to the working folder, or said more than a line: %s", &r.log)
	}
}

func TestReplayPausesSeeksAndChangesSpeed(t *testing.T) {
	r := start(t, modernPong)
	r.playToTheEnd()
	r.wait(2 * time.Second)
	r.choose("Watch the replay")
	for _, step := range []struct {
		keys []input.Key
		want time.Duration // after another second
	}{
		{[]input.Key{input.KeySpace, input.KeyHome}, 0},
		{[]input.Key{input.KeyRight, input.KeyRight, input.KeyLeft}, 5 * time.Second},
		{[]input.Key{input.KeyUp, input.KeyUp, input.KeySpace}, 9 * time.Second},
	} {
		r.tap(step.keys...)
		r.wait(time.Second)
		if at := r.game().Player.Time(); (at - step.want).Abs() > 60*time.Millisecond {
			t.Errorf("after %v it is at %v, want %v", step.keys, at, step.want)
		}
	}
}

// Each try is the same start of a new match. The rehearsal draws every glyph, lets
// the canvas grow, and finds out for how many frames the match lasts.
func TestSteadyFrameMakesNoGarbage(t *testing.T) {
	newHome(t)
	const warmUp = 30
	for _, choice := range slices.DeleteFunc(catalog.All(), func(c catalog.Choice) bool { return c.Shelf == catalog.Retired || c.Pace() < 100 }) {
		choice = choice.With(catalog.Date, "2026-03-02")
		r, events := startAgain(t, choice), make([]input.Event, 1)
		r.Scripted = true // or last.replay would be handed to its writer
		var player bot.Bot
		frames := 0
		playTo := func(end int) {
			for ; frames < end && r.match() != nil; frames++ {
				if choice.Scored() { // a lesson's keys would turn to another
					player(r.game().Stepper)
				}
				events[0] = input.Event{Kind: input.Move, X: 300, Y: float64(frames * 7 % 700)}
				r.frame(events...)
				if r.match() != nil {
					r.paint()
				}
			}
		}
		begin := func() {
			r.Seed, frames, player = 1, 0, bot.Keen(choice, 1)
			r.scenes.Make(r.play(choice))
			r.match().Start()
			for range 32 { // the lists of events grow to their full size
				r.game().Input.Apply(input.Event{Kind: input.Leave})
			}
			r.game().Input.EndTick()
			playTo(warmUp)
		}
		begin()
		playTo(200)
		lasts := frames - 2
		begin()
		allocations := testkit.Allocations(func() { playTo(lasts) })
		if len(allocations) > 0 || r.match() == nil || lasts <= warmUp {
			t.Errorf("%s: %d frames allocate %v, and end with %T showing", choice.Title(), lasts, allocations, r.scenes.Top())
		}
	}
}

// A quitter ends itself on its tenth tick.
type quitter struct {
	games.Match
	ticks int
}

func (q *quitter) Result() games.Result { return games.Result{Score: q.ticks} }

func (q *quitter) Update(t *games.Tick) {
	if q.ticks++; q.ticks == 10 {
		t.Quit()
	}
}

func TestGameThatQuitsEndsItsMatchAndKeepsItsScore(t *testing.T) {
	mode := &catalog.Mode{Game: "quits", Name: "Quits", Key: "quits", New: func(catalog.Choice) games.Spec {
		spec := classicPong.Spec()
		inner := spec.New
		spec.New = func(random games.Random) games.Game { return &quitter{Match: inner(random).(games.Match)} }
		return spec
	}}
	r := start(t, mode.Defaults())
	r.wait(2 * time.Second)
	r.expect("Game over|You scored 10. A new best!")
}

func TestDisplaySettingsReachTheLoopAndTheGame(t *testing.T) {
	r := start(t, theMenu)
	r.choose("Settings", "Low latency", "Reduced motion", "Vsync", "Frame limit")
	if r.frame(); r.out.Pacing != (loop.Pacing{NoVsync: true, MaxFPS: 30}) || !r.scenes.ReducedMotion {
		t.Errorf("%+v, reduced motion %v", r.out.Pacing, r.scenes.ReducedMotion)
	}
}

func TestPadIsIgnoredWithoutTheFocus(t *testing.T) {
	r := start(t, modernPong)
	r.unfocused = true
	r.update(loop.Report{LostFocus: true})
	for _, buttons := range []uint32{1, 0, 1 << 7, 0, 1 << 11, 0, 1} {
		r.devices = []input.Pad{{Mapped: true, Buttons: buttons}}
		r.frame()
	}
	r.unfocused = false
	if r.wait(time.Second); r.menu() == nil || r.menu().selected != 0 {
		t.Error(r.text())
	}
}

func TestPlayKeysDoNotDismissTheResult(t *testing.T) {
	r := start(t, modernPong)
	r.playToTheEnd()
	for range 55 {
		r.tap(input.KeySpace, input.KeyDown)
	}
	if r.menu() == nil || r.menu().selected != 0 || strings.Contains(r.text(), "new best") {
		t.Fatal(r.text())
	}
	r.wait(200 * time.Millisecond)
	if r.tap(input.KeySpace); !r.playing(modernPong) {
		t.Error(r.text())
	}
}

func TestMouseTakesThePaddleFromTheKeysOnlyByARealMove(t *testing.T) {
	r := start(t, modernPong)
	r.point(600, 600)
	r.tap(input.KeyUp, input.KeyUp)
	byKeys := r.state()[4]
	if r.point(601, 602); r.state()[4] != byKeys || byKeys >= 300 {
		t.Errorf("a nudge took the paddle from %v to %v", byKeys, r.state()[4])
	}
	if r.point(-40, 200); r.state()[4] != 100 || !r.out.FollowPointer {
		t.Errorf("a move out of the window took it to %v", r.state()[4])
	}
}

func TestMatchInProgressIsKeptOnDiskUnlessScripted(t *testing.T) {
	for _, scripted := range []bool{true, false} {
		r := start(t, theMenu)
		r.Scripted = scripted
		r.scenes.Make(r.play(classicPong))
		r.wait(3 * time.Second)
		r.match().WaitForAutosave()
		if scripted {
			_ = r.Close()
		}
		last, err := replay.Open(r.Store.LastReplayPath(), catalog.Lookup)
		if scripted != (err != nil) || !scripted && (last.Verify() != nil || last.Length() < 2*time.Second) {
			t.Errorf("scripted %v: %v", scripted, err)
		}
	}
}

func TestStillPictureRestsAndAMatchNeverDoes(t *testing.T) {
	drawn := func(r *rig) (frames int) {
		for range 500 {
			if r.frame(); !r.out.Still {
				r.paint()
				frames++
			}
		}
		return frames
	}
	r := start(t, modernSnake) // which stands still until the first key
	if n := drawn(r); n != 500 || !r.out.KeepAwake {
		t.Errorf("a match drew %d frames", n)
	}
	r.tap(input.KeyEscape)
	if n := drawn(r); n > 15 || r.out.KeepAwake {
		t.Errorf("a pause drew %d frames", n)
	}
	r.devices = []input.Pad{{Mapped: true, Y: 1}}
	if r.frame(); r.out.Still {
		t.Error("a pad did not wake it")
	}
	if still, moving := drawn(start(t, bot.Choose("components - 1"))), drawn(start(t, bot.Choose("components - 1 lesson=move"))); still > 200 || moving != 500 {
		t.Errorf("a still lesson drew %d frames, and a moving one %d", still, moving)
	}
}

func TestReplayBarLeavesTheWholeGameInView(t *testing.T) {
	r := start(t, modernPong)
	r.playToTheEnd()
	r.wait(2 * time.Second)
	if r.choose("Watch the replay"); r.scenes.View.Area.Max.Y > 720-60 {
		t.Errorf("the game reaches down to %d", r.scenes.View.Area.Max.Y)
	}
}

func TestXRayStepsAndChangesNoMatch(t *testing.T) {
	plain, r := start(t, classicPong), start(t, classicPong)
	r.tap(input.KeyF2, input.KeyEnter)
	frozen := r.state()
	r.wait(time.Second)
	if r.tap('2'); r.state()[0] != frozen[0]+4 {
		t.Errorf("a second frozen and one tick took the ball from %v to %v", frozen[0], r.state()[0])
	}
	r.tap('5', '6', '7', '8', '9', '0', '-', '[', '4')
	for range 400 {
		r.frame()
		r.paint()
	}
	if ticks := r.game().Replay().Ticks; ticks != 31 {
		t.Errorf("%d ticks, want one step and four seconds at a quarter speed", ticks)
	}
	r.tap(input.KeyF2)
	for _, each := range []*rig{plain, r} {
		for each.game().Replay().Ticks < 500 {
			each.frame()
		}
	}
	if !slices.Equal(r.state(), plain.state()) {
		t.Errorf("%v with the x-ray, %v without", r.state(), plain.state())
	}
}

func TestAnyInputLeavesTheShellSound(t *testing.T) {
	keys := []input.Key{
		input.KeyEnter, input.KeyEnter, input.KeyEscape, input.KeyUp, input.KeyDown, input.KeyDown, input.KeyLeft, input.KeyRight,
		input.KeySpace, input.MouseLeft, input.MouseRight, input.KeyP, input.KeyR, input.KeyM, input.KeyTab, input.KeyEnd,
		input.KeyF2, input.KeyF3, '1', '2', '6', '7', '8', '0', '-', '=', '[', ']',
	}
	for seed := range uint64(8) {
		random, r := rand.New(rand.NewPCG(seed, 1)), start(t, []catalog.Choice{{}, modernSnake}[seed%2])
		for range 3000 {
			switch random.IntN(20) {
			case 0:
				r.size = image.Pt(random.IntN(3)*random.IntN(600), random.IntN(3)*random.IntN(600))
			case 1:
				r.devices = []input.Pad{{Slot: random.IntN(3), Buttons: random.Uint32() & random.Uint32(), Y: random.Float64()}}[:random.IntN(2)]
			case 2:
				r.wait(time.Second)
			case 3, 4, 5:
				r.frame(input.Event{Kind: input.Move, X: random.Float64()*1000 - 50, Y: random.Float64()*800 - 50})
			default:
				r.frame(input.Event{Kind: []input.Kind{input.Press, input.Press, input.Release, input.Repeat}[random.IntN(4)], Key: keys[random.IntN(len(keys))]})
			}
			if r.out.Quit {
				r = startAgain(t, modernPong)
			}
			r.paint()
		}
		_ = r.Close()
		last, err := replay.Open(r.Store.LastReplayPath(), catalog.Lookup)
		if err != nil || last.Verify() != nil || r.log.Len() > 0 {
			t.Errorf("seed %d: %v; %s", seed, err, &r.log)
		}
	}
}

func TestPausedReplayRestsOnlyOnceItsSeekIsDone(t *testing.T) {
	r := start(t, modernPong)
	r.playToTheEnd()
	r.wait(2 * time.Second)
	r.choose("Watch the replay")
	r.tap(input.KeySpace)
	top, ctx := r.scenes.Top(), &r.scenes.Context
	top.Handle(ctx, input.Event{Kind: input.Press, Key: input.KeyRight})
	seeking := top.Showing(ctx).Busy
	if r.wait(5 * time.Second); !seeking || !r.out.Still {
		t.Errorf("busy while it seeks: %v; still afterwards: %v", seeking, r.out.Still)
	}
	length := r.game().Player.Time()
	for _, step := range []struct {
		key  input.Key
		want string
	}{{input.KeyEnd, "The end"}, {input.KeySpace, "Playing"}, {input.KeyDown, "½ speed"}, {input.KeyP, "Paused"}} {
		r.tap(step.key)
		r.wait(300 * time.Millisecond)
		r.expect(step.want)
		length = max(length, r.game().Player.Time())
	}
	r.point(320, 700) // a quarter of the way along the bar
	r.tap(input.MouseLeft)
	if r.wait(time.Second); (r.game().Player.Time() - length/4).Abs() > length/50 {
		t.Errorf("a click leads to %v of %v", r.game().Player.Time(), length)
	}
}

func TestResumingCountsDownWithABeepForEachNumber(t *testing.T) {
	r := start(t, modernPong)
	r.tap(input.KeySpace)
	r.wait(time.Second)
	r.tap(input.KeyEscape)
	r.choose("Resume")
	var beeps []time.Duration
	for m := r.match(); m.countdown > 0; {
		if r.frame(); len(r.out.Tones) > 0 {
			beeps = append(beeps, m.countdown.Round(countdownBeat)/countdownBeat)
		}
	}
	if !slices.Equal(beeps, []time.Duration{2, 1}) {
		t.Errorf("it beeps with %d numbers to go", beeps)
	}
}

func TestPromptsAreForWhateverWasPressedLast(t *testing.T) {
	for words, afterKey := range map[string]string{"pong modern 5": "Move: mouse", "pong modern 5 players=2": "Pad: stick"} {
		r := start(t, bot.Choose(words))
		for _, buttons := range []uint32{0, 1 << 11, 0} {
			r.devices = []input.Pad{{Mapped: true, Buttons: buttons}}
			r.frame()
		}
		r.expect("Pause: Start")
		r.tap(input.KeyUp)
		r.expect(afterKey)
	}
}

func TestAClickLandsWhereThePointerMovedUnderAMenu(t *testing.T) {
	r := start(t, modernSnake)
	r.point(100, 100)
	r.tap(input.KeyEscape)
	r.point(1200, 40)
	r.tap(input.KeyEscape)
	r.wait(2 * time.Second)
	r.frame(input.Event{Kind: input.Press, Key: input.MouseLeft})
	if p := r.game().Input.Pointer; p.X < 590 || p.Y > 30 {
		t.Errorf("the game has the pointer at %v", p)
	}
}
