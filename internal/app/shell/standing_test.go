package shell

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/dev/bot"
)

// intoARound starts the marked round of the Gauntlet, and its first serve.
func (r *rig) intoARound() {
	r.wait(time.Second)
	r.tap(input.KeySpace)
	r.frame()
	r.frame(input.Event{Kind: input.Press, Key: input.KeySpace})
	r.wait(50 * time.Millisecond)
}

// endCountdown leaves the game where it is, so that no round ends.
func (r *rig) endCountdown() { r.match().countdown = 0 }

func TestXRayHidesAMovingRankedFieldUntilThePlayerGivesUpTheRank(t *testing.T) {
	pretendItIs(t, today)
	r := start(t, todaysGauntlet)
	r.tap(input.KeyF2)
	r.expect("makes this match practice")
	r.tap(input.KeyF2)
	r.intoARound()
	m := r.match()
	r.tap(input.KeyF2)
	ticks := m.Game.Recorder.Ticks()
	r.tap('1', '2', '4')
	if r.wait(time.Second); r.game() == m.Game || m.Game.Recorder.Ticks() != ticks || strings.Contains(r.text(), "Stake") {
		t.Error("the field shows or moves: ", r.text())
	}
	if r.tap(input.KeyF2); m.countdown <= 0 || !m.IsRanked() {
		t.Error("closing it starts no countdown, or has cost the rank")
	}
	if r.tap(input.KeyF2, input.KeyEnter); r.game() != m.Game || m.IsRanked() {
		t.Error(r.text())
	}
	r.expect("PRACTICE")
}

func TestFinishedRunWithNoScoreCountsForTheStreak(t *testing.T) {
	pretendItIs(t, today)
	r := start(t, todaysGauntlet)
	r.endWith(games.Result{})
	r.choose("Copy the result")
	if want := "fillrect Gauntlet, 2026-12-30: I won no rounds on try 1."; r.out.Copied != want || strings.Contains(r.text(), "best!") {
		t.Errorf("%q: %s", r.out.Copied, r.text())
	}
	startAgain(t, theMenu).expect("1-day streak")
}

func TestScreensNameAnEarlierDaysRunByItsDateBesideTodays(t *testing.T) {
	pretendItIs(t, "2026-12-29")
	old := bot.Choose("gauntlet - 5 date=2026-12-29")
	r := start(t, old)
	for player := bot.Runner(old, 3); len(r.game().Status().Run.Perks()) < 2 || r.game().Status().AtRest; r.frame() {
		player(r.game().Stepper)
	}
	progress := r.game().Status().Run
	_ = r.Close()
	pretendItIs(t, today)
	r = startAgain(t, theMenu)
	for _, text := range []string{"Gauntlet of 2026-12-29", progress.Summary(), progress.Perks()[1].Name} {
		r.expect(text)
	}
	r.looksLike("menu-continue")
	r.choose("Today")
	r.looksLike("menu-today-earlier-run")
	if r.choose("Gauntlet"); !r.playing(todaysGauntlet) {
		t.Fatal(r.text())
	}
	r = startAgain(t, theMenu)
	r.choose("Today", "Continue")
	r.expect(progress.Perks()[0].Text[:20])
	r.looksLike("gauntlet-paused")
	r.shows("shape-tall-gauntlet-paused", image.Pt(300, 400))
	r.choose("Give up")
	r.expect("It counts for 2026-12-29")
	r.looksLike("result-earlier-day")
	if len(r.Store.Scores()[old.Table()]) != 1 || strings.Contains(r.text(), "day's best") {
		t.Error(r.Store.Scores(), r.text())
	}
	if r.tap(input.KeyR); !r.playing(todaysGauntlet) {
		t.Error("the next run is not under today's rules: ", r.text())
	}
}

func TestEnterThatWasMeantForTheMenuSkipsNoDrill(t *testing.T) {
	r := start(t, catalog.Drills())
	r.tap(input.KeyEnter)
	r.wait(2 * time.Second)
	r.expect("Move your paddle to the ring")
	r.tap(input.KeyEnter)
	r.wait(50 * time.Millisecond)
	r.expect("glow gold")
	r.expect("Skipped")
}

func (r *rig) endsRanked() bool {
	table := r.match().Choice.Table()
	r.endWith(games.Result{Score: 500})
	r.wait(time.Second) // there may have been a countdown
	return len(r.Store.Scores()[table]) > 0
}

func TestMainMenuHasSixRows(t *testing.T) {
	var labels []string
	for _, each := range start(t, theMenu).menu().rows {
		labels = append(labels, each.Label)
	}
	for _, mode := range catalog.Front.Modes() { // a reader's own game adds a row
		if !slices.Contains([]string{"pong", "snake", "daily", "drills", "gauntlet", "components"}, mode.Game) {
			labels = slices.DeleteFunc(labels, func(label string) bool { return label == mode.Name })
		}
	}
	if got := strings.Join(labels, ", "); got != "Today, The Circuit, Pong, Snake, More, Quit" {
		t.Error(got)
	}
}

func TestPauseHidesAMovingGameOnlyWhileItIsRanked(t *testing.T) {
	pretendItIs(t, today)
	r := start(t, todaysGauntlet)
	for range 20 {
		if r.tap(input.KeyEscape); r.game() == nil {
			t.Fatal("the choices are hidden")
		}
		if r.tap(input.KeyEscape); r.match().countdown > 0 {
			t.Fatal("it counts down on the choices")
		}
	}
	r.intoARound()
	r.tap(input.KeyEscape)
	hidden := r.game() == nil
	if r.choose("Settings"); !hidden || r.game() != nil {
		t.Error("the field can be studied")
	}
	if r.tap(input.KeyEscape, input.KeyEscape); r.match().countdown == 0 || !r.endsRanked() {
		t.Error("there is no countdown, or pauses on the choices have cost the rank")
	}

	r = start(t, bot.Choose("snake modern 5 players=2"))
	if r.tap(input.KeyW, input.KeyUp, input.KeyEscape); r.game() == nil {
		t.Error("two people's field is hidden")
	}
}

func TestOnlyTooManyChosenPausesCostTheRank(t *testing.T) {
	pretendItIs(t, today)
	byKey := func(r *rig) { r.tap(input.KeyEscape, input.KeyEscape); r.endCountdown() }
	for name, c := range map[string]struct {
		stop   func(r *rig)
		times  int
		ranked bool
	}{
		"a few pauses":            {byKey, 5, true},
		"many pauses":             {byKey, 6, false},
		"pauses in the countdown": {func(r *rig) { r.tap(input.KeyEscape, input.KeyEscape) }, 30, true},
		"lost focus": {func(r *rig) {
			r.update(loop.Report{LostFocus: true})
			r.tap(input.KeyEscape)
		}, 30, true},
		"restarts of the program": {func(r *rig) {
			_ = r.Close()
			*r = *startAgain(t, todaysGauntlet)
			r.choose("Continue")
		}, 7, true},
		"pauses across restarts": {func(r *rig) {
			r.tap(input.KeyEscape)
			_ = r.Close()
			*r = *startAgain(t, theMenu) // today's game does not open a run that has become practice
			r.choose("Continue", "Continue")
			r.endCountdown()
		}, 6, false},
		"the x-ray's freezes": {func(r *rig) { r.tap(input.KeyF2, input.KeyF2); r.endCountdown() }, 6, false},
	} {
		r := start(t, todaysGauntlet)
		r.intoARound()
		for range c.times {
			c.stop(r)
		}
		if r.endsRanked() != c.ranked || strings.Contains(strings.ReplaceAll(r.text(), "|", " "), "Paused too often, so not ranked") == c.ranked {
			t.Errorf("%s: %s", name, r.text())
		}
	}
}

func TestPausesAreWarnedOfAndEarnedBackByPlaying(t *testing.T) {
	r := start(t, classicPong)
	for n, want := range []string{2: "practice: 2", 3: "practice: 1", 4: "Another pause this soon"} {
		r.tap(input.KeyEscape)
		if strings.Contains(r.text(), "practice") != (want != "") || !strings.Contains(r.text(), want) {
			t.Errorf("pause %d: %s", n+1, r.text())
		}
		r.tap(input.KeyEscape)
		r.endCountdown()
	}
	r.wait(62 * time.Second)
	r.tap(input.KeyEscape)
	r.expect("Another pause this soon")
	r.tap(input.KeyEscape)
	r.endCountdown()
	r.tap(input.KeyEscape)
	r.expect("Paused too often, so this is practice.")
	r.tap(input.KeyEscape)
	r.expect("PRACTICE")
}

func TestAnotherDaysRunIsPracticeEvenWhenItsDayComes(t *testing.T) {
	for _, game := range []string{"daily - 4", "gauntlet - 6"} {
		for _, date := range []string{"2026-12-29", "2026-12-31"} {
			pretendItIs(t, today)
			r := start(t, bot.Choose(game+" date="+date))
			if r.endsRanked() || strings.Contains(r.text(), "Copy") {
				t.Errorf("%s of %s: %s", game, date, r.text())
			}
			r.expect("Another day, so not ranked.")
		}
	}
	tomorrows := todaysGauntlet.With(catalog.Date, "2026-12-31")
	r := start(t, tomorrows)
	r.intoARound()
	_ = r.Close()
	if r = startAgain(t, todaysGauntlet); !r.playing(todaysGauntlet) {
		t.Fatal("practice is in the way of today's run: ", r.text())
	}
	pretendItIs(t, "2026-12-31")
	r = startAgain(t, theMenu)
	if r.choose("Continue", "Continue"); r.endsRanked() {
		t.Error("it has become ranked overnight")
	}
}

func TestEveryBegunRunIsATryThoughItScoresNothing(t *testing.T) {
	pretendItIs(t, today)
	r := start(t, todaysGauntlet)
	r.tap(input.KeyEscape)
	r.choose("Restart") // only looking is no try
	r.intoARound()
	r.tap(input.KeyEscape)
	r.choose("Restart")
	r.intoARound()
	_ = r.Close()
	r = startAgain(t, todaysGauntlet)
	r.choose("Continue")
	r.endsRanked()
	r.expect("Try 2.")
	_ = r.Close()
	gauntlet, daily := startAgain(t, todaysGauntlet), startAgain(t, bot.Choose("daily - 4"))
	gauntlet.tap(input.KeyUp)
	if daily.tap(input.KeyUp); gauntlet.match().Try != 3 || daily.match().Try != 1 {
		t.Error("the count is lost, or the games share it")
	}
}

func TestBestRunIsCopiedWithItsStripFromTheResultAndFromToday(t *testing.T) {
	pretendItIs(t, today)
	r := start(t, todaysGauntlet)
	for player := bot.Runner(todaysGauntlet, 3); r.match() != nil; r.frame() {
		player(r.game().Stepper)
	}
	r.wait(2 * time.Second)
	r.choose("Copy the result")
	copied := r.out.Copied
	line, strip, _ := strings.Cut(copied, "\n")
	if !strings.HasPrefix(line, "fillrect Gauntlet, 2026-12-30: I won ") || strings.Count(strip, "❌") != 3 || !strings.Contains(strip, "🟩") {
		t.Fatal(copied)
	}
	if r.choose("Menu", "Today", "Copy your best"); r.out.Copied != copied {
		t.Errorf("%q, and then %q", copied, r.out.Copied)
	}
}
