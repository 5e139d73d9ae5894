package shell

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/observe"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/store"
	"github.com/fillrect/fillrect/internal/dev/bot"
	"github.com/fillrect/fillrect/internal/dev/testkit"
)

func TestFirstLaunchLeadsThroughTheDrillsToAMatchThatWaits(t *testing.T) {
	r := start(t, theMenu)
	if strings.Contains(r.text(), "last match") {
		t.Error("it offers a match that has not been played")
	}
	r.tap(input.KeyEnter, input.KeyEnter)
	r.wait(time.Minute)
	r.expect("The ball waits for you")
	r.expect("↑ ↓ or Z S")
	r.tap(input.KeyEnter, input.KeyW)
	r.expect("hold Space or click")
	r.tap(input.KeyEscape)
	r.choose("Skip this part")
	r.wait(100 * time.Millisecond)
	r.expect("A smash is coming")
	r.tap(input.KeyEscape)
	r.choose("Skip it all")
	if r.wait(time.Minute); !r.playing(catalog.Circuit()[0].Choice) || r.state()[2] != 0 || r.game().Result().Points != [2]int{} {
		t.Fatal(r.text(), r.state())
	}
	r.expect("Stage 1. Pong: Moth|Bronze: win the match.")
	_ = r.Close()
	r = startAgain(t, theMenu)
	if r.tap(input.KeyEnter, input.KeyEnter); !r.playing(catalog.Circuit()[0].Choice) {
		t.Errorf("the next run shows %s", r.text())
	}
}

func (r *rig) win(score int) { r.endWith(games.Result{Winner: 1, Score: score}) }

func TestMedalIsShownKeptAndLeadsOn(t *testing.T) {
	stages := catalog.Circuit()
	r := start(t, stages[0].Choice)
	r.win(1450)
	r.expect("You have won silver!|Gold: win by 7 : 1 or better.")
	if r.tap(input.KeyEnter); !r.playing(stages[1].Choice) {
		t.Fatal(r.text())
	}
	r = startAgain(t, theMenu)
	r.expect("2 of 36")
	if r.tap(input.KeyEnter, input.KeyEnter); !r.playing(stages[1].Choice) {
		t.Errorf("the next run does not go on from there: %s", r.text())
	}
}

func TestLossAfterGoldShowsTheGoldAndATip(t *testing.T) {
	r := start(t, catalog.Circuit()[11].Choice)
	r.win(1700)
	r.tap(input.KeyR)
	r.playToTheEnd()
	r.wait(2 * time.Second)
	r.expect("You hold gold")
	if tip := r.game().Status().Tip; tip == "" || r.menu().Tip != tip {
		t.Errorf("the tip is %q: %s", tip, r.text())
	}
	r.tap(input.KeyEscape)
	r.expect("The Circuit|3 of 36 medals")
}

func TestMedalsOfTheEarlierRulesStayWon(t *testing.T) {
	r := start(t, theMenu)
	r.Store.AddScore("pong-smash-level-3", 1, store.Score{Score: 1610, Date: time.Now()}, nil)
	r.Store.AddScore("snake-course-maze-3-normal", 1, store.Score{Score: 1750, Date: time.Now()}, nil)
	r.Store.AddScore("pong-smash3-level-5", 1, store.Score{Score: 1410, Date: time.Now()}, nil)
	r.Store.AddScore("snake-course3-maze-1-normal-assisted", 1, store.Score{Score: 1889, Date: time.Now()}, nil)
	if got := r.progress().medals; !slices.Equal(got, []int{1: 1, 5: 3, 10: 2, 11: 2}) {
		t.Error(got)
	}
}

func TestLastMedalLeadsToTheEnding(t *testing.T) {
	r := start(t, catalog.Circuit()[0].Choice)
	for range 12 {
		r.win(3000)
		r.tap(input.KeyEnter)
	}
	if _, ended := r.scenes.Top().(ending); !ended {
		t.Fatal(r.text())
	}
	if r.tap(input.KeyEnter); !r.playing(catalog.Gauntlet()) {
		t.Error(r.text())
	}
	r.goToCircuit()
	r.expect("The ending")
}

func TestTwoPeoplePlayRoundsAndEnterNoScores(t *testing.T) {
	r := start(t, bot.Choose("snake modern 5 players=2"))
	for round := 1; round <= 2; round++ {
		r.tap(input.KeyW)
		if r.wait(time.Minute); r.match() == nil {
			t.Fatal("one player's key began the round")
		}
		r.tap(input.KeyLeft)
		r.playToTheEnd()
		r.wait(2 * time.Second)
		r.expect(fmt.Sprint("Rounds won: 0 : ", round))
		r.choose("Next round")
	}
	if tables := store.Open().Scores(); len(tables) > 0 {
		t.Errorf("%v", tables)
	}
}

// A standIn ends a match with any result.
type standIn struct {
	games.Match
	result games.Result
}

func (s standIn) Result() games.Result { return s.result }

func (r *rig) endWith(result games.Result) {
	result.Over, r.match().ghost = true, nil
	r.game().Game = standIn{r.game().Game.(games.Match), result}
	r.wait(2 * time.Second)
}

func TestEachRoundGoesToItsWinnerAndADrawToNobody(t *testing.T) {
	for _, game := range []string{"pong modern 5 players=2", "snake modern 5 players=2"} {
		r := start(t, bot.Choose(game))
		for _, round := range []struct {
			winner int
			want   string
		}{{1, "1 : 0"}, {0, "1 : 0"}, {1, "2 : 0"}, {2, "2 : 1"}} {
			r.endWith(games.Result{Winner: round.winner})
			r.expect("Rounds won: " + round.want)
			r.choose("Next round")
		}
		r.endWith(games.Result{Winner: 1})
		r.expect("Player 1 takes the match by 3 : 1 in rounds.")
		r.choose("Rematch")
		r.expect("Round 1|Rounds won: 0 : 0")
	}
}

func TestLeadOnTheGhostIsAtTheSameMealAndHasItsSign(t *testing.T) {
	pretendItIs(t, "2026-03-01")
	day := bot.Choose("daily - 4")
	r := start(t, day)
	r.playWell(100_000)
	r = startAgain(t, day)
	game, first := r.game().Game.(games.Match), r.match().ghost.scores[1]
	for lead, want := range map[int]string{6: "+6 on your ghost", -4: "-4 on your ghost"} {
		r.game().Game = standIn{game, games.Result{Score: first + lead, Points: [2]int{1}}}
		r.expect(want)
	}
}

func TestMouseCannotMoveThePaddleDuringTheCountdown(t *testing.T) {
	r := start(t, modernPong)
	r.tap(input.KeySpace)
	r.point(100, 100)
	r.tap(input.MouseRight)
	r.choose("Resume")
	before := r.state()[4]
	r.point(100, 600)
	r.paint()
	if r.wait(1600 * time.Millisecond); r.state()[4] != before {
		t.Errorf("the paddle went from %v to %v", before, r.state()[4])
	}
}

func TestRIsNotOfferedWhenItIsBoundToSomethingElse(t *testing.T) {
	r := start(t, theMenu)
	r.choose("Settings", "Controls", "Player 1 down")
	r.tap(input.KeyR)
	r = startAgain(t, modernPong)
	if r.win(1000); strings.Contains(r.text(), "|R|") {
		t.Error(r.text())
	}
}

func TestDailyCountsAStreakCopiesItsResultAndTurnsAtMidnight(t *testing.T) {
	today, clock := "2026-03-01", catalog.Date.Fresh
	catalog.Date.Fresh = func() string { return today }
	t.Cleanup(func() { catalog.Date.Fresh = clock })
	r := start(t, bot.Choose("daily - 4 date="+today))
	today = "2026-03-02"
	r.win(2000)
	r.expect("1-day streak")
	if r.tap(input.KeyR); r.match().Choice.Value(catalog.Date) != today {
		t.Fatal(r.text())
	}
	r.win(2100)
	r.choose("Copy the result")
	want := fmt.Sprintf("fillrect Daily, 2026-03-02: I ate 0 of 30 meals and scored 2100 (%+d on par) on try 1, for a 2-day streak.", 2100-r.historyOf(bot.Choose("daily - 4 date="+today)).Par)
	if r.out.Copied != want {
		t.Errorf("it copied %q", r.out.Copied)
	}
}

func TestAssistSlowsTheGameAndMarksItsScores(t *testing.T) {
	r := start(t, theMenu)
	r.choose("Settings", "Game speed")
	r.tap(input.KeyLeft, input.KeyLeft, input.KeyLeft, input.KeyLeft, input.KeyLeft, input.KeyEscape, input.KeyEscape)
	r.choose("The Circuit", "1")
	if r.wait(2 * time.Second); r.game().Replay().Ticks != 120 {
		t.Errorf("%d ticks in two seconds at half speed", r.game().Replay().Ticks)
	}
	r.win(1700)
	if tables := store.Open().Scores(); len(tables) != 1 || len(tables["pong-smash5-level-1-assisted"]) != 1 {
		t.Errorf("%v", tables)
	}
	r.tap(input.KeyEscape)
	r.expect("Moth (assisted)")
}

func TestOnlyAMatchPlayedOutAtFullSpeedIsRanked(t *testing.T) {
	r := start(t, modernSnake)
	if r.playWell(1000); r.game().Result().Score == 0 {
		t.Fatal("the bot ate nothing")
	}
	r.tap(input.KeyEscape)
	r.choose("Restart")
	r.tap(input.KeyF2, '4', input.KeyF2)
	r.win(5000)
	r.expect("not ranked")
	if tables := store.Open().Scores(); len(tables) > 0 {
		t.Errorf("%v", tables)
	}
}

func TestDailyIsPlayedAgainstTheGhostOfTheBestRun(t *testing.T) {
	pretendItIs(t, "2026-03-01")
	day := bot.Choose("daily - 4")
	r := start(t, day)
	r.wait(3 * time.Second)
	r.playWell(100_000)
	best := r.game().Result()
	r = startAgain(t, day)
	ghost := r.match().ghost
	if r.wait(time.Second); ghost == nil || best.Score == 0 || ghost.Clock() != 0 {
		t.Fatalf("after %+v the ghost is %+v", best, ghost)
	}
	r.tap(input.KeySpace)
	if r.wait(300 * time.Millisecond); ghost.Clock() == 0 || ghost.Clock() != r.game().Status().Ghost.Clock() {
		t.Errorf("the ghost is at tick %d", ghost.Clock())
	}
	c := *observe.Logged()
	r.expect("+0 on your ghost")
	c.Begin(r.size.X, r.size.Y, "")
	r.match().Draw(&r.scenes.Context, &c)
	if rings := slices.DeleteFunc(c.List().Calls, func(call gfx.Call) bool { return call.Name != "StrokeCircle" }); len(rings) < 4 {
		t.Errorf("the ghost is drawn as %d rings", len(rings))
	}
}

func TestSwappingSidesMirrorsThePictureAndKeySensitivityIsRecorded(t *testing.T) {
	r := start(t, theMenu)
	r.choose("Settings", "Swap sides", "Key sensitivity", "Back", "Back", "Pong", "Play")
	r.frame(input.Event{Kind: input.Press, Key: input.KeyDown})
	r.wait(90 * time.Millisecond)
	recording := r.game().Replay()
	if y := r.state()[4]; y != 180+12*3.75*1.1 || recording.Options["swapped"] != "true" {
		t.Errorf("the paddle is at %v, with %v", y, recording.Options)
	}
	if recording.Spec, _ = catalog.Lookup(recording.Subject); recording.Verify() != nil {
		t.Error(recording.Verify())
	}
}

func TestTablesOfTheEarlierRulesStayViewable(t *testing.T) {
	r := start(t, theMenu)
	released, _ := os.ReadFile(filepath.Join(testkit.Root(), "testdata", "saved", "v1", "scores.json"))
	r.Store.CreateSettings()
	_ = os.WriteFile(r.Store.Path("scores.json"), released, 0o644)
	r.choose("Best scores")
	r.expect("Pong, level 2 (earlier rules)|01.   1920|11 : 4")
	r.tap(input.KeyRight)
	r.expect("Snake (earlier rules)|01.   31")
}
