package session

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/store"
	"github.com/fillrect/fillrect/internal/tools/files"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

// last.replay matters less than a run, so it is written less often.
const lastReplayInterval = 2 * time.Second

// A Manager begins and resumes the sessions of one process. Its notices go to the store's.
type Manager struct {
	Store      *store.Store
	RecordPath string // a file for the replay of the first match, or ""
	Scripted   bool   // nobody is playing, so no match is kept but by RecordPath
	NoResume   bool   // no unfinished run is continued, and none is left
	// RecordErr says that a match could not be written to RecordPath.
	RecordErr error

	recordCount int
}

// A Run is an unfinished match.
type Run struct {
	*store.Run
	Choice catalog.Choice
}

// IsResumable reports whether a match of a choice can be continued after it has been left.
func IsResumable(choice catalog.Choice) bool {
	return choice.Value(catalog.Date) != "" || catalog.StageOf(choice) >= 0
}

// Begin returns the session of a new match.
func (m *Manager) Begin(choice catalog.Choice, seed uint64) *Session {
	var run *store.Run
	// A game with no end has a run too, from which CommitKilledMatches takes its score.
	if IsResumable(choice) && !m.NoResume || choice.Endless && !m.Scripted {
		run = m.Store.NewRun(choice.Table())
	}
	s := m.newSession(choice, play.Record(choice.Subject(), choice.Spec(), seed, nil), run)
	s.RunID = strings.ToLower(rand.Text()[:16])
	if !choice.Is(choice.Fresh()) {
		s.MarkPractice(AnotherDay)
	}
	m.startAutosave(s)
	return s
}

func (m *Manager) newSession(choice catalog.Choice, game *play.Game, run *store.Run) *Session {
	game.SealWhenOver = true
	s := &Session{Choice: choice, Game: game, manager: m, run: run}
	if run != nil {
		s.runWriter = &replay.AutosaveWriter{
			Interval: replay.AutosaveInterval, Snapshot: s.runSnapshot, Write: run.Write,
		}
	}
	return s
}

// startAutosave adds the writers of a match that is played, and not only scored.
func (m *Manager) startAutosave(s *Session) {
	if s.Choice.Scored() && !m.Scripted {
		s.lastWriter = &replay.AutosaveWriter{
			Interval: lastReplayInterval, Snapshot: s.snapshot, Write: m.Store.WriteLastReplay,
		}
	}
	if m.RecordPath != "" {
		s.recordPath = m.nextRecordPath()
		write := func(data []byte) error { return files.Replace(s.recordPath, data) }
		s.recordWriter = &replay.AutosaveWriter{Interval: replay.AutosaveInterval, Snapshot: s.snapshot, Write: write}
	}
}

// Runs lists the matches that can be continued, with the latest first.
func (m *Manager) Runs() []Run {
	if m.NoResume {
		return nil
	}
	return m.listRuns(IsResumable)
}

func (m *Manager) listRuns(include func(catalog.Choice) bool) (runs []Run) {
	for _, run := range m.Store.Unfinished(catalog.Lookup) {
		if choice, _ := catalog.Recorded(run.Replay.Subject); include(choice) { // the lookup has succeeded once
			runs = append(runs, Run{run, choice})
		}
	}
	return runs
}

// Matches reports whether a player who asks for a choice should get this run. Assists make no difference.
// Today's game matches a ranked run of any day, and no practice run.
func (r Run) Matches(choice catalog.Choice) bool {
	switch date := choice.Value(catalog.Date); {
	case date == "":
		return IsResumable(choice) && catalog.StageOf(r.Choice) == catalog.StageOf(choice)
	case choice.Is(choice.Fresh()):
		return r.Choice.Game == choice.Game && r.Replay.Practice == ""
	default:
		return r.Choice.Game == choice.Game && r.Choice.Value(catalog.Date) == date
	}
}

// Resume claims a run and replays it to its end. It returns nil, after a notice, if it cannot.
func (m *Manager) Resume(run Run) *Session {
	s := m.claim(run)
	if s != nil {
		m.startAutosave(s)
	} else if run.Locked {
		m.Store.Say("an unfinished run is being played in another window")
	}
	return s
}

func (m *Manager) claim(run Run) *Session {
	if !m.Store.Claim(run.Run, catalog.Lookup) {
		return nil
	}
	game, err := play.Resume(run.Replay)
	if err != nil {
		m.Store.Quarantine(run.Run, err)
		return nil
	}
	s := m.newSession(run.Choice, game, run.Run)
	s.state, s.Standing = stateRunning, run.Replay.Standing
	if s.RunID == "" {
		s.RunID = m.findLegacyID(run)
	}
	if game.Result().Over { // the process ended before the score was safe
		game.Recorder.Seal(game.Stepper)
	}
	return s
}

// findLegacyID identifies a run in replay format 4, which has no ID. Its seed is as unique. A score from
// that time has no ID either, so if its replay has the same seed, the run takes the name of that.
func (m *Manager) findLegacyID(run Run) string {
	table := run.Choice.Table()
	if allTime, has := run.Choice.AllTime(); has {
		table = allTime.Table()
	}
	for _, score := range m.Store.Scores()[table] {
		scored, err := replay.Open(m.Store.ReplayPath(score), catalog.Lookup)
		if err == nil && scored.Seed == run.Replay.Seed {
			return score.RunID()
		}
	}
	return fmt.Sprintf("%016x", run.Replay.Seed)
}

// CommitKilledMatches enters the score of each game with no end that a killed process was playing.
func (m *Manager) CommitKilledMatches() {
	if m.Scripted {
		return
	}
	for _, run := range m.listRuns(func(choice catalog.Choice) bool { return choice.Endless }) {
		if run.Locked {
			continue
		}
		if s := m.claim(run); s != nil {
			s.commitAt(run.SavedAt)
		}
	}
}

// reserveTry looks at the unfinished runs too, since the count of tries may not have been saved.
func (m *Manager) reserveTry(choice catalog.Choice) int {
	lastTry := 0
	for _, run := range m.listRuns(func(other catalog.Choice) bool { return other.Occasion() == choice.Occasion() }) {
		lastTry = max(lastTry, run.Replay.Try)
	}
	return m.Store.ReserveTry(choice.Occasion(), lastTry)
}

// nextRecordPath returns RecordPath for the first match, and an unused name beside it for each later one.
func (m *Manager) nextRecordPath() string {
	path := m.RecordPath
	for extension := filepath.Ext(path); m.recordCount > 0; m.recordCount++ {
		path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(m.RecordPath, extension), m.recordCount+1, extension)
		if _, err := os.Lstat(path); err != nil {
			break
		}
	}
	m.recordCount++
	return path
}

func (m *Manager) reportRecording(path string, err error) {
	if err != nil {
		m.RecordErr = errors.New("the match could not be recorded to " + path)
		m.Store.Say(fmt.Sprintf("cannot record to %s: %v", path, err))
	} else if path != m.RecordPath {
		m.Store.Say("this match is recorded in " + path)
	}
}
