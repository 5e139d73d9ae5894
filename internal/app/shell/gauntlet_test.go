package shell

import (
	"strings"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/dev/bot"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

func TestGauntletKeepsEachDaysBestAndTheBestEverAndSharesThem(t *testing.T) {
	pretendItIsMarchThe4th(t)
	r := start(t, theMenu)
	allTime, _ := catalog.Gauntlet().AllTime()
	r.addScore(catalog.Gauntlet().With(catalog.Date, "2026-03-03"), 900)
	r.addScore(allTime, 900)
	r.addScore(catalog.Gauntlet().With(catalog.Assist, "50"), 5000)
	r.choose("Today", "Gauntlet")
	for _, run := range []struct {
		score int
		words string
	}{{700, "Try 1. Number 2 of all time. Best ever 900, 2-day streak"}, {950, "Try 2. That is your best run ever!"}, {800, "Try 3. Number 3 of all time."}} {
		r.endWith(games.Result{Score: run.score, Points: [2]int{4}})
		r.expect(run.words)
		r.choose("Copy the result")
		if r.tap(input.KeyR); !r.playing(catalog.Gauntlet()) {
			t.Fatal(r.text())
		}
	}
	r.expect("fillrect Gauntlet, 2026-03-04: I won 4 rounds and scored 800 on try 3, for a 2-day streak.")
	if table := r.Store.Scores()["gauntlet6-2026-03-04"]; len(table) != 1 || table[0].Score != 950 || table[0].Try != 2 {
		t.Error(table)
	}
	r.tap(input.KeyEscape)
	r.choose("Menu", "Best scores")
	for !strings.Contains(r.text(), "Gauntlet of all time") {
		r.tap(input.KeyRight)
	}
	r.expect("01.   950|try 2")
	r.expect("04.   700|try 1")
}

func TestGauntletGivesEachRoundItsOwnControlsAndIsOneReplay(t *testing.T) {
	r := start(t, bot.Choose("gauntlet - 6 date=2026-03-01"))
	for _, hint := range []string{"Plant: hold", "Turn:", "Plant: hold", "Turn:", "Plant: hold"} {
		r.wait(2 * time.Second)
		if r.match() == nil {
			break
		}
		if r.expect("Choose:"); strings.Contains(r.text(), "Choose a perk") {
			r.tap(input.KeySpace)
			r.wait(time.Second)
		}
		r.tap(input.KeySpace)
		r.wait(time.Minute)
		r.expect("to begin")
		r.expect(hint)
		if r.match().inputMapper.reads.Stick != (hint != "Turn:") {
			t.Errorf("with %q it reads %+v", hint, r.match().inputMapper.reads)
		}
		played := r.state()[0]
		r.frame(input.Event{Kind: input.Press, Key: input.KeySpace})
		r.wait(100 * time.Millisecond)
		r.frame(input.Event{Kind: input.Release, Key: input.KeySpace})
		for r.point(300, 0); r.state()[0] == played; {
			r.frame()
		}
	}
	r.wait(2 * time.Second)
	r.expect("Out of lives")
	if last, err := replay.Open(r.Store.LastReplayPath(), catalog.Lookup); err != nil || last.Verify() != nil {
		t.Error(err)
	}
}

func TestThreeLossesInARowOfferASlowerGameInOneKey(t *testing.T) {
	r := start(t, modernPong)
	for n, winner := range []int{2, 2, 1, 2, 2, 2} {
		r.tap(input.KeyR)
		if r.endWith(games.Result{Winner: winner}); strings.Contains(r.text(), "80% speed") != (n == 5) {
			t.Fatalf("after match %d: %s", n, r.text())
		}
	}
	if r.tap(input.KeyL); r.match() == nil || r.match().Choice.Pace() != 80 {
		t.Fatal(r.text())
	}
	_ = r.Close()
	if r = startAgain(t, modernPong); r.match().Choice.Pace() != 100 {
		t.Error("it is still slow in the next run")
	}
}

func TestBeatingParGetsAWord(t *testing.T) {
	for over, want := range map[int]string{0: " Par ", 25: "You beat par by 25!"} {
		pretendItIs(t, "2026-03-01")
		r := start(t, bot.Choose("daily - 4"))
		r.win(r.match().diary.Par + over)
		r.expect(want)
	}
}

func TestResumingLeavesThePaddleWhereItWasUntilTheMouseHasCaughtUp(t *testing.T) {
	r := start(t, modernPong)
	r.tap(input.KeySpace)
	r.point(100, 100)
	r.wait(50 * time.Millisecond)
	before := r.state()[4]
	r.tap(input.MouseRight)
	r.choose("Resume")
	r.point(100, 300)
	r.wait(1600 * time.Millisecond)
	r.point(100, 301)
	if r.wait(50 * time.Millisecond); r.state()[4] != before {
		t.Errorf("the paddle went from %v to %v", before, r.state()[4])
	}
	for _, y := range []float64{500, 200, 100} {
		r.point(100, y)
	}
	if r.wait(50 * time.Millisecond); r.state()[4] != before {
		t.Errorf("the paddle is at %v, and not back under the pointer at %v", r.state()[4], before)
	}
}

func TestKeyHeldSinceTheMatchDoesNotMoveTheCardsSelection(t *testing.T) {
	r := start(t, modernPong)
	r.frame(input.Event{Kind: input.Press, Key: input.KeyDown})
	r.endWith(games.Result{Winner: 2})
	repeat := input.Event{Kind: input.Repeat, Key: input.KeyDown}
	r.frame(repeat)
	held := r.menu().selected
	if r.frame(input.Event{Kind: input.Press, Key: input.KeyDown}, repeat); held != 0 || r.menu().selected != 2 {
		t.Errorf("row %d, and then row %d", held, r.menu().selected)
	}
}

func TestTwoPlayersSeeTheirKeysThoughOneHasAPad(t *testing.T) {
	labels := catalog.Labels{Up: [2]string{"W", "↑"}, Serve: "A", ServeKey: "Space", Pad: true}
	for game, want := range map[string]string{"pong": "plant Space", "snake": "Player 2: ↑"} {
		c := bot.Choose(game + " modern 5 players=2")
		if hint := c.Hint(c, labels); !strings.Contains(hint, want) || !strings.Contains(hint, "Pad: stick") {
			t.Error(hint)
		}
	}
}
