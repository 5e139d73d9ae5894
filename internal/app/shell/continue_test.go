package shell

import (
	"bufio"
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/session"
	"github.com/fillrect/fillrect/internal/app/store"
	"github.com/fillrect/fillrect/internal/dev/bot"
	"github.com/fillrect/fillrect/internal/dev/testkit"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

// The bots score on this day.
const today = "2026-12-30"

var todaysGauntlet = bot.Choose("gauntlet - 6 date=" + today)

func (r *rig) runFiles() []string {
	paths, _ := filepath.Glob(r.Store.Path("unfinished/*.replay"))
	return paths
}

func (r *rig) bot() bot.Bot {
	if choice := r.match().Choice; choice.Mode == todaysGauntlet.Mode {
		return bot.Runner(choice, 3)
	}
	return bot.Keen(r.match().Choice, 1)
}

// playOn has a bot play for some frames, or to the end.
func (r *rig) playOn(frames int) {
	player := r.bot()
	for ; r.match() != nil && frames > 0; frames-- {
		player(r.game().Stepper)
		r.frame()
	}
}

func (r *rig) playToAScore() {
	player := r.bot()
	for r.game().Result().Score == 0 {
		if r.match() == nil {
			r.t.Fatal("the bot did not score: ", r.text())
		}
		player(r.game().Stepper)
		r.frame()
	}
}

// leftWithAScore plays a match until it has a score, and closes the program.
func leftWithAScore(t *testing.T, choice catalog.Choice) (state []float64, score int) {
	r := start(t, choice)
	r.playToAScore()
	state, score = r.state(), r.game().Result().Score
	if err := r.Close(); err != nil || score == 0 || len(r.Store.Scores()) > 0 || len(r.runFiles()) != 1 {
		t.Fatal(err, score, r.Store.Scores(), r.runFiles())
	}
	return state, score
}

func TestRunGoesOnFromWhereItWasLeftAndVerifiesAsOne(t *testing.T) {
	pretendItIs(t, today)
	for _, choice := range []catalog.Choice{todaysGauntlet, bot.Choose("daily - 4 date=" + today), catalog.Circuit()[0].Choice, catalog.Circuit()[1].Choice} {
		state, _ := leftWithAScore(t, choice)
		r := startAgain(t, choice)
		r.wait(time.Second)
		r.expect("Unfinished run")
		hidden := r.game() == nil // it then shows during the countdown
		if hidden {
			r.tap(input.KeyEnter)
		}
		if !slices.Equal(r.state(), state) {
			t.Fatalf("%s: %v, want %v", choice.Title(), r.state(), state)
		}
		if !hidden {
			r.tap(input.KeyEnter)
		}
		r.playOn(200)
		if r.match() != nil {
			r.tap(input.KeyEscape)
			r.choose("Menu")
			r.tap(input.KeyEnter, input.KeyEnter) // Continue is the default on both pages
			r.playToTheEndIdly()
		}
		scores := r.Store.Scores()[choice.Table()]
		if len(scores) != 1 || len(r.runFiles()) > 0 {
			t.Fatal(choice.Title(), scores, r.runFiles(), r.text())
		}
		whole, err := replay.Open(r.Store.ReplayPath(scores[0]), catalog.Lookup)
		if err != nil || whole.Verify() != nil || !whole.Final().Over || whole.Final().Score != scores[0].Score {
			t.Error(choice.Title(), err)
		}
	}
}

func (r *rig) playToTheEndIdly() {
	for r.match() != nil {
		r.tap(input.KeySpace, input.KeyUp)
		r.wait(time.Second)
	}
}

func TestGivingUpOrRestartingScoresARunUnderItsOwnDay(t *testing.T) {
	pretendItIs(t, today)
	yesterday := todaysGauntlet.With(catalog.Date, "2026-12-29")
	for _, way := range []string{"Give up", "Restart"} {
		pretendItIs(t, "2026-12-29")
		_, score := leftWithAScore(t, yesterday)
		pretendItIs(t, today)
		if other := startAgain(t, yesterday.With(catalog.Date, "2020-01-01")); other.match() == nil {
			t.Fatal("a third day does not stand for it")
		}
		r := startAgain(t, todaysGauntlet)
		r.choose(way)
		if tables := r.Store.Scores(); len(tables) != 2 || tables[yesterday.Table()][0].Score != score || len(r.runFiles()) > 0 {
			t.Fatal(way, tables, r.runFiles())
		}
		if way == "Give up" {
			r.expect("Given up")
			r.tap(input.KeyR)
		}
		if !r.playing(todaysGauntlet) {
			t.Error(way, r.text())
		}
	}
}

func TestMenusPointToTheRun(t *testing.T) {
	pretendItIs(t, today)
	leftWithAScore(t, catalog.Circuit()[1].Choice)
	r := startAgain(t, theMenu)
	r.choose(circuitLabel)
	if label := r.menu().rows[r.menu().selected].Label; label != "Continue: "+catalog.Circuit()[1].Label {
		t.Error(label)
	}
	r.choose("1")
	if r.match() == nil {
		t.Error("another stage does not stand for it")
	}
	leftWithAScore(t, todaysGauntlet)
	r = startAgain(t, theMenu)
	r.choose("Today", "Continue: Gauntlet")
	r.expect("You have scored")
}

func TestOnlyAPlayedRunIsKept(t *testing.T) {
	pretendItIs(t, today)
	for _, choice := range []catalog.Choice{todaysGauntlet, classicPong} {
		r := start(t, choice)
		if r.wait(time.Second); choice.Is(classicPong) {
			r.tap(input.KeySpace)
		}
		r.tap(input.KeyEscape)
		if text := r.text(); r.Close() != nil || strings.Contains(text, "Give up") || len(r.runFiles()) > 0 {
			t.Error(choice.Title(), text, r.runFiles())
		}
	}
}

func TestFreshStartLeavesTheRunAlone(t *testing.T) {
	pretendItIs(t, today)
	leftWithAScore(t, todaysGauntlet)
	r := startAgain(t, theMenu)
	before, _ := os.ReadFile(r.runFiles()[0])
	r.NoResume = true
	r.scenes.Make(r.play(todaysGauntlet))
	r.playToAScore()
	_ = r.Close()
	if after, _ := os.ReadFile(r.runFiles()[0]); len(r.runFiles()) != 1 || !bytes.Equal(before, after) {
		t.Error(r.runFiles())
	}
}

func TestTwoCopiesCannotBothContinue(t *testing.T) {
	pretendItIs(t, today)
	leftWithAScore(t, todaysGauntlet)
	first, second, menu := startAgain(t, todaysGauntlet), startAgain(t, todaysGauntlet), startAgain(t, theMenu)
	first.expect("Unfinished run")
	if second.expect("another window"); second.game().Result().Score > 0 || strings.Contains(menu.text(), "Continue") {
		t.Error(second.text(), menu.text())
	}
}

func TestCorruptRunIsQuarantined(t *testing.T) {
	pretendItIs(t, today)
	for name, damage := range map[string]func(path string, data []byte) error{
		"cut": func(path string, data []byte) error { return os.WriteFile(path, data[:len(data)/2], 0o666) },
		"other rules": func(path string, _ []byte) error {
			run, _ := replay.Open(path, catalog.Lookup)
			run.LastSum++
			return os.WriteFile(path, run.Encode(), 0o666)
		},
	} {
		leftWithAScore(t, todaysGauntlet)
		path := startAgain(t, classicPong).runFiles()[0]
		data, _ := os.ReadFile(path)
		if err := damage(path, data); err != nil {
			t.Fatal(err)
		}
		r := startAgain(t, todaysGauntlet)
		left, _ := filepath.Glob(path + "*")
		if r.expect("cannot continue"); r.match() == nil || len(left) != 1 || left[0] != path+".damaged-1" {
			t.Error(name, left, r.text())
		}
	}
}

func TestSlowedRunIsStillPracticeWhenContinued(t *testing.T) {
	pretendItIs(t, today)
	r := start(t, todaysGauntlet)
	r.playToAScore()
	r.match().MarkPractice(session.Slowed)
	_ = r.Close()
	r = startAgain(t, theMenu)
	r.choose("Continue", "Give up")
	if r.expect("not ranked"); len(r.Store.Scores()) > 0 || len(r.runFiles()) > 0 {
		t.Error(r.Store.Scores())
	}
}

func TestRunThatEndedJustBeforeAKillIsScoredOnce(t *testing.T) {
	pretendItIs(t, today)
	choice := catalog.Circuit()[0].Choice
	for _, scoreWasSaved := range []bool{true, false} {
		r := start(t, choice)
		r.playOn(1 << 20)
		data, _ := os.ReadFile(r.Store.LastReplayPath())
		if !scoreWasSaved {
			_ = os.Remove(r.Store.Path("scores.json"))
		}
		_ = os.WriteFile(r.Store.Path("unfinished/a.replay"), data, 0o666)
		r = startAgain(t, choice)
		if r.expect("Play again"); len(r.Store.Scores()[choice.Table()]) != 1 || len(r.runFiles()) > 0 {
			t.Error(scoreWasSaved, r.Store.Scores())
		}
	}
}

// With this variable set, the test program is a victim. It plays on until it is killed, and prints
// each tick that is over a second behind, once the disk has had its time.
const victimVariable = "FILLRECT_TEST_VICTIM"

func TestProofKillsInMidRun(t *testing.T) {
	pretendItIs(t, today)
	if home := os.Getenv(victimVariable); home != "" {
		setHome(t, home)
		playAsVictim(t)
	}
	home, random := t.TempDir(), rand.New(rand.NewPCG(1, 1))
	setHome(t, home)
	for range testkit.Proof(4, 60) {
		victim := exec.Command(os.Args[0], "-test.run", t.Name())
		victim.Env = append(os.Environ(), victimVariable+"="+home)
		out, _ := victim.StdoutPipe()
		if err := victim.Start(); err != nil {
			t.Fatal(err)
		}
		shown := 0
		for lines := bufio.NewScanner(out); lines.Scan(); {
			if shown == 0 {
				time.AfterFunc(time.Duration(random.IntN(900))*time.Millisecond, func() { _ = victim.Process.Kill() })
			}
			_, _ = fmt.Sscan(lines.Text(), &shown)
		}
		_ = victim.Wait()
		saved := store.Open()
		runs := saved.Unfinished(catalog.Lookup)
		if len(runs) == 0 && len(saved.Scores()) > 0 { // it was killed on the result
			_ = os.Remove(saved.Path("scores.json"))
			continue
		}
		if len(runs) != 1 || runs[0].Locked || runs[0].Replay.Verify() != nil || len(saved.Untold) > 0 {
			t.Fatal(runs, saved.Untold)
		}
		if kept := runs[0].Replay; shown == 0 || shown-kept.Ticks > kept.Spec.Rate {
			t.Fatalf("tick %d was shown, and %d are kept", shown, kept.Ticks)
		}
	}
}

func playAsVictim(t *testing.T) {
	r := startAgain(t, todaysGauntlet)
	if r.match() == nil {
		r.tap(input.KeyEnter)
	}
	r.tap(input.KeySpace)
	player := bot.Runner(todaysGauntlet, 3)
	for m, frames := r.match(), 1; r.match() != nil; frames++ {
		player(m.Game.Stepper)
		if r.frame(); r.match() != nil && frames%10 == 0 {
			m.WaitForAutosave() // so that a slow disk does not count
			if frames > 60 {
				fmt.Println(m.Game.Replay().Ticks)
			}
		}
	}
	os.Exit(0)
}

func BenchmarkCatchingUpWithTenMinutes(b *testing.B) {
	game := play.Record(todaysGauntlet.Subject(), todaysGauntlet.Spec(), 1, nil)
	player := bot.Runner(todaysGauntlet, 3)
	for !game.Result().Over {
		player(game.Stepper)
		game.Advance(play.Span{Ticks: 1})
	}
	run := game.Replay()
	for b.Loop() {
		if _, err := play.Resume(run); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N)*10/run.Length().Minutes(), "ms/10min")
}
