// Package session owns the lifecycle of a match: its ID and try number, its rank, its autosaves,
// and the one time that its score is entered. It draws nothing.
//
//	new ──Start──▶ running ──Close──▶ suspended ──Manager.Resume──▶ running
//	                  ├────Commit───▶ committed
//	                  └────Close────▶ abandoned, if the match cannot be continued
package session

import (
	"cmp"
	"time"

	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/store"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

type state uint8

const (
	stateNew       state = iota // the player has only looked, so there is nothing to keep
	stateRunning                // it has its ID and try number, and is autosaved
	stateSuspended              // it waits as an unfinished run
	stateCommitted              // it has ended, and its score has been entered if it counts
	stateAbandoned              // it was left before its end, and is only the last match
)

// A match is practice, and not ranked, for one of these reasons. Unfinished runs store the strings.
const (
	Slowed         = "Slowed"
	XRayed         = "X-rayed"
	AnotherDay     = "Another day"
	PausedTooOften = "Paused too often"
)

// A player may stop a moving game this often, and once more for each minute of it.
const freePauseCount = 5

// A Session is one match in one process.
type Session struct {
	Choice catalog.Choice
	Game   *play.Game
	replay.Standing

	manager    *Manager
	state      state
	run        *store.Run // nil unless a kill must not lose the match
	recordPath string     // the file of --record, or ""

	runWriter, lastWriter, recordWriter *replay.AutosaveWriter // each may be nil
}

// An Entry is what became of a match's score.
type Entry struct {
	Rank        int // in its table, from 1, or 0 for none
	AllTimeRank int // the same among the runs of every day
	Unsaved     bool
}

// Start is called when the player first acts. Later calls do nothing.
func (s *Session) Start() {
	if s.state != stateNew {
		return
	}
	s.state = stateRunning
	if s.Choice.Value(catalog.Date) != "" {
		s.Try = s.manager.reserveTry(s.Choice)
	}
}

// Update is called after each frame of play.
func (s *Session) Update(elapsed time.Duration) {
	if result := s.Game.Result(); result.Score > 0 || result.Points != [2]int{} {
		s.Start()
	}
	if s.Game.Recorder.Ticks() >= int(lastReplayInterval.Seconds())*s.Game.Spec.Rate {
		s.lastWriter.Update(elapsed) // until then, the match before is the better one to keep
	}
	s.recordWriter.Update(elapsed)
	if s.state == stateRunning {
		s.runWriter.Update(elapsed)
		s.manager.Store.WarnOfUnsavedRun(s.runWriter.Err())
	}
}

// Checkpoint starts an autosave now, as when the match is paused.
func (s *Session) Checkpoint() {
	s.lastWriter.Save()
	s.recordWriter.Save()
	if s.state == stateRunning {
		s.runWriter.Save()
	}
}

// WaitForAutosave waits for the writes in the background.
func (s *Session) WaitForAutosave() {
	s.runWriter.Wait()
	s.lastWriter.Wait()
	s.recordWriter.Wait()
}

// CanSuspend reports whether Close would leave an unfinished run.
func (s *Session) CanSuspend() bool {
	return s.state == stateRunning && s.run != nil && IsResumable(s.Choice)
}

// Close is called when the player leaves the match. A game with no end of its own ends then.
func (s *Session) Close() {
	switch {
	case s.state > stateRunning:
	case s.Game.Result().Over || s.Choice.Endless:
		s.Commit()
	case s.CanSuspend():
		s.stop(stateSuspended)
		s.manager.Store.SuspendRun(s.run, new(s.runSnapshot()))
	default:
		s.stop(stateAbandoned)
	}
}

// Commit ends the match where it stands, and enters its score unless it is practice.
func (s *Session) Commit() Entry { return s.commitAt(time.Now()) }

func (s *Session) commitAt(date time.Time) (entry Entry) {
	if s.state > stateRunning {
		return entry
	}
	// A daily game that was played to its end counts for the streak, even with no score.
	result := s.Game.Result()
	counts := result.Score > 0 || result.Over && s.Choice.Value(catalog.Date) != ""
	if counts {
		s.Start()
	}
	hasRun := s.state == stateRunning && s.run != nil
	if hasRun { // so that the next start can enter the score, if this one cannot
		s.Checkpoint()
	}
	s.stop(stateCommitted)
	if counts && s.IsRanked() {
		entry = s.enterScore(date)
	}
	if hasRun {
		s.manager.Store.EndRun(s.run)
	}
	return entry
}

// stop ends the autosaves, and writes the replays that every match leaves.
func (s *Session) stop(final state) {
	s.state = final
	s.WaitForAutosave()
	if s.lastWriter != nil && s.Game.Recorder.Ticks() > 0 {
		s.manager.Store.SaveLastReplay(s.Game.Replay().Encode())
	}
	if s.recordWriter != nil {
		s.manager.reportRecording(s.recordPath, s.recordWriter.Flush())
	}
}

// enterScore keeps only the best of a day. The Gauntlet has a table of all days too.
func (s *Session) enterScore(date time.Time) (entry Entry) {
	result, recording := s.Game.Result(), s.Game.Replay().Encode()
	var saved bool
	score := store.Score{Score: result.Score, Points: result.Points, Date: date, Try: s.Try, Run: s.RunID}
	size := store.TableSize
	if s.Choice.Value(catalog.Date) != "" {
		size = 1
	}
	entry.Rank, saved = s.manager.Store.AddScore(s.Choice.Table(), size, score, recording)
	if allTime, has := s.Choice.AllTime(); has && result.Score > 0 { // this save retries the one before
		entry.AllTimeRank, saved = s.manager.Store.AddScore(allTime.Table(), store.TableSize, score, recording)
	}
	entry.Unsaved = !saved
	return entry
}

func (s *Session) snapshot() replay.Replay { return s.Game.Recorder.Replay(s.Game.Stepper) }

func (s *Session) runSnapshot() replay.Replay {
	snapshot := s.snapshot()
	snapshot.Standing = s.Standing
	return snapshot
}

// IsRanked reports whether the match can still enter a table.
func (s *Session) IsRanked() bool { return s.Choice.Ranked() && s.Practice == "" }

// MarkPractice keeps the first reason.
func (s *Session) MarkPractice(reason string) { s.Practice = cmp.Or(s.Practice, reason) }

// PausesLeft returns how many more pauses keep the rank.
func (s *Session) PausesLeft() int {
	minutes := s.Game.Recorder.Ticks() / s.Game.Spec.Rate / 60
	return freePauseCount + minutes - s.Pauses
}

// CountPause is called when the player chooses to stop a moving game.
func (s *Session) CountPause() {
	if s.Pauses++; s.PausesLeft() < 0 {
		s.MarkPractice(PausedTooOften)
	}
}
