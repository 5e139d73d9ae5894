package session

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/store"
	"github.com/fillrect/fillrect/internal/dev/bot"
	"github.com/fillrect/fillrect/internal/dev/testkit"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

const today = "2026-12-30" // the bots score on this day

// setUp gives a test its own saved files, and returns today's Gauntlet.
func setUp(t *testing.T) catalog.Choice {
	home, clock := t.TempDir(), catalog.Date.Fresh
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, home)
	}
	catalog.Date.Fresh = func() string { return today }
	t.Cleanup(func() { catalog.Date.Fresh = clock })
	return catalog.Gauntlet()
}

// newProcess returns what a fresh start of the program has.
func newProcess() *Manager { return &Manager{Store: store.Open()} }

func playUntilAScore(s *Session) *Session {
	player := bot.Keen(s.Choice, 1)
	if s.Choice.Game == "gauntlet" {
		player = bot.Runner(s.Choice, 3)
	}
	for before := s.Game.Result().Score; s.Game.Result().Score == before && !s.Game.Result().Over; {
		player(s.Game.Stepper)
		s.Game.Advance(play.Span{Ticks: 1})
	}
	s.Update(time.Second)
	s.WaitForAutosave()
	return s
}

func runPaths(m *Manager) []string {
	paths, _ := filepath.Glob(m.Store.Path("unfinished/*.replay*"))
	var withoutLocks []string
	for _, path := range paths {
		if !strings.HasSuffix(path, ".lock") {
			withoutLocks = append(withoutLocks, path)
		}
	}
	return withoutLocks
}

func allTimeScores(choice catalog.Choice) []store.Score {
	allTime, _ := choice.AllTime()
	return store.Open().Scores()[allTime.Table()]
}

func TestRunSurvivesAnUnwritableDiskAndIsScoredOnce(t *testing.T) {
	gauntlet, m := setUp(t), newProcess()
	blocker := m.Store.Path("unfinished")
	_ = os.MkdirAll(m.Store.Dir, 0o777)
	_ = os.WriteFile(blocker, nil, 0o666)
	s := playUntilAScore(m.Begin(gauntlet, 1))
	if s.Update(0); !strings.Contains(fmt.Sprint(m.Store.Notices()), "cannot save the run") {
		t.Error("there is no warning during play")
	}
	s.Close()
	s = playUntilAScore(m.Resume(m.Runs()[0])) // from memory
	s.Close()
	if m.Store.Flush() {
		t.Error("Flush reports success")
	}
	_ = os.Remove(blocker)
	m.Store.Retry()
	later := newProcess()
	resumed := later.Resume(later.Runs()[0])
	if entry := resumed.Commit(); entry != (Entry{Rank: 1, AllTimeRank: 1}) || resumed.Game.Result() != s.Game.Result() {
		t.Error(entry, resumed.Game.Result())
	}
	resumed.Commit()
	if resumed.Close(); len(allTimeScores(gauntlet)) != 1 || len(runPaths(m)) > 0 || len(m.Runs()) > 0 {
		t.Error(allTimeScores(gauntlet), runPaths(m))
	}
}

func TestRestoredRunIsNotScoredAgainUnderAnyName(t *testing.T) {
	for name, source := range map[string]string{
		"format 5": "replays/v5/unfinished-gauntlet.replay",
		"format 4": "saved/0406889/unfinished/gauntlet5-2026-12-30-6kf7lw73.replay",
	} {
		setUp(t)
		gauntlet := bot.Choose("gauntlet - 5")
		data, err := os.ReadFile(filepath.Join(testkit.Root(), "testdata", source))
		for n := range 3 {
			m := newProcess()
			_ = os.MkdirAll(m.Store.Path("unfinished"), 0o777)
			_ = os.WriteFile(m.Store.Path(fmt.Sprintf("unfinished/copy %d.replay", n)), data, 0o666)
			s := m.Resume(m.Runs()[0])
			for range n {
				playUntilAScore(s)
			}
			if entry := s.Commit(); err != nil || entry.AllTimeRank != 1 || len(allTimeScores(gauntlet)) != 1 {
				t.Fatal(name, err, entry, allTimeScores(gauntlet))
			}
		}
	}
}

func TestRunThatRelease0406889ScoredIsNotScoredAgain(t *testing.T) {
	setUp(t)
	gauntlet, m := bot.Choose("gauntlet - 5"), newProcess()
	_ = os.CopyFS(m.Store.Dir, os.DirFS(filepath.Join(testkit.Root(), "testdata", "saved", "0406889")))
	data, _ := os.ReadFile(m.Store.ReplayPath(allTimeScores(gauntlet)[0]))
	_ = os.WriteFile(m.Store.Path("unfinished/restored.replay"), data, 0o666)
	for _, run := range m.Runs() {
		if run.Matches(gauntlet) {
			m.Resume(run).Commit()
		}
	}
	if scores := allTimeScores(gauntlet); len(scores) != 2 { // that run, and the unfinished one
		t.Error(scores)
	}
}

func TestOnlyACorruptUnlockedRunIsQuarantined(t *testing.T) {
	gauntlet, m := setUp(t), newProcess()
	owner := playUntilAScore(m.Begin(gauntlet, 1))
	path := runPaths(m)[0]
	data, _ := os.ReadFile(path)
	edited := func(old, replacement string) []byte {
		body := bytes.Replace(data[:len(data)-4], []byte(old), []byte(replacement), 1)
		return binary.LittleEndian.AppendUint32(body, crc32.ChecksumIEEE(body))
	}
	expectUntouched := func(name string) {
		other := newProcess()
		if runs := other.Runs(); len(runs) > 0 || runPaths(m)[0] != path || !strings.Contains(fmt.Sprint(other.Store.Notices()), "left as it is") {
			t.Errorf("%s: %v, %v", name, runs, runPaths(m))
		}
	}
	_ = os.WriteFile(path, data[:50], 0o666)
	expectUntouched("corrupt, and locked by its owner")
	owner.Close()
	for name, contents := range map[string][]byte{
		"newer format": edited("replay\n\x05", "replay\n\x63"),
		"newer rules":  edited(fmt.Sprint(`"revision":`, gauntlet.Revision), `"revision":9`),
		"newer game":   edited(`"gauntlet"`, `"marathon"`),
	} {
		_ = os.WriteFile(path, contents, 0o666)
		expectUntouched(name)
	}
	_, _ = os.Remove(path), os.Mkdir(path, 0o777)
	expectUntouched("an I/O error")
	_, _ = os.Remove(path), os.WriteFile(path, nil, 0o666)
	if newProcess().Runs(); runPaths(m)[0] != path+".damaged-1" {
		t.Error(runPaths(m))
	}
}

func TestTryNumbersNeverRepeat(t *testing.T) {
	gauntlet := setUp(t)
	first, second, onlyLooking := newProcess().Begin(gauntlet, 1), newProcess().Begin(gauntlet, 1), newProcess().Begin(gauntlet, 1)
	second.Start()
	playUntilAScore(first)
	onlyLooking.Close()
	m := newProcess()
	_ = os.Remove(m.Store.Path("scores.json")) // the count is lost, but first's file has its number
	third := m.Begin(gauntlet, 1)
	if third.Start(); second.Try != 1 || first.Try != 2 || third.Try != 3 || first.RunID == second.RunID {
		t.Error(second.Standing, first.Standing, third.Standing)
	}
}

func TestPracticeRunNeverMatchesTodaysGame(t *testing.T) {
	gauntlet := setUp(t)
	yesterday := gauntlet.With(catalog.Date, "2026-12-29")
	for _, c := range []struct {
		run, requested catalog.Choice
		practice       string
		want           bool
	}{
		{gauntlet, gauntlet, "", true}, {yesterday, gauntlet, "", true}, {yesterday, yesterday, AnotherDay, true},
		{gauntlet, gauntlet, AnotherDay, false}, {gauntlet, gauntlet, Slowed, false}, {gauntlet, yesterday, "", false},
		{gauntlet, bot.Choose("daily - 4"), "", false},
	} {
		run := Run{&store.Run{Replay: &replay.Replay{}}, c.run}
		if run.Replay.Practice = c.practice; run.Matches(c.requested) != c.want {
			t.Errorf("%s (%q) for %s: want %v", c.run.Title(), c.practice, c.requested.Title(), c.want)
		}
	}
}

func TestScoreOfAKilledOriginalPongIsEnteredAtTheNextStart(t *testing.T) {
	setUp(t)
	rally, m := bot.Choose("pong rally 1"), newProcess()
	s := playUntilAScore(m.Begin(rally, 1))
	path := runPaths(m)[0]
	if newProcess().CommitKilledMatches(); len(m.Store.Scores()) > 0 || len(m.Runs()) > 0 || s.CanSuspend() {
		t.Fatal("a match that is being played was scored, or can be continued")
	}
	_ = os.Rename(path, m.Store.Path("unfinished/killed.replay")) // which no process has locked
	(&Manager{Store: store.Open(), Scripted: true}).CommitKilledMatches()
	unscored := len(m.Store.Scores()) == 0
	newProcess().CommitKilledMatches()
	s.Close()
	if scores := m.Store.Scores()[rally.Table()]; !unscored || len(scores) != 1 || scores[0].Score != s.Game.Result().Score || len(runPaths(m)) > 0 {
		t.Error(unscored, scores, runPaths(m))
	}
}
