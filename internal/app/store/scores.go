package store

import (
	"cmp"
	"encoding/json/jsontext"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/fillrect/fillrect/internal/tools/files"
)

// TableSize is how many scores a table usually keeps.
const TableSize = 10

const replayDir = "replays"

// A Score is one line of a table of best scores.
type Score struct {
	Score  int       `json:"score"`
	Points [2]int    `json:"points"`
	Date   time.Time `json:"date"`
	Replay string    `json:"replay,omitempty"` // a file in the replays folder
	Try    int       `json:"try,omitempty"`    // which of the day's tries it was, in a daily game
	Run    string    `json:"run,omitempty"`    // the ID of its match, which a table has only once

	Unknown jsontext.Value `json:",embed"` // the members of another release
}

// RunID returns Run, or for a score from before runs had IDs, the name of its replay.
func (s Score) RunID() string { return cmp.Or(s.Run, s.Replay) }

// A pendingScore has not reached the disk yet.
type pendingScore struct {
	table  string
	size   int
	score  Score
	replay []byte
}

// A scoresCache is the tables as they were last read.
type scoresCache struct {
	tables map[string][]Score
	path   string
	info   os.FileInfo // describes the file as it was then, or is nil if there was none
}

// fresh reports whether the file is unchanged. Another fillrect may have saved.
func (c *scoresCache) fresh() bool {
	now, _ := os.Stat(c.path)
	if now == nil || c.info == nil {
		return c.tables != nil && now == nil && c.info == nil
	}
	return os.SameFile(now, c.info) && now.ModTime().Equal(c.info.ModTime()) && now.Size() == c.info.Size()
}

// Scores returns every table, best first, under the key of its game and options.
// The caller must not change them. The file is read only if it has changed.
func (s *Store) Scores() map[string][]Score {
	if !s.cache.fresh() {
		before, _ := os.Stat(s.cache.path)
		file, path, _, _ := s.readScores() // this gives notice of any trouble
		for _, p := range s.unsaved {
			file.insert(p)
		}
		if path != s.cache.path {
			before, _ = os.Stat(path)
		}
		s.cache = scoresCache{file.tables, path, before}
	}
	return s.cache.tables
}

// ReserveTry returns a try number for a daily game that is above lastTry and above any that a
// process has reserved. It is called during play, so it hardly waits for the lock.
func (s *Store) ReserveTry(dailyKey string, lastTry int) int {
	s.unsavedTries[dailyKey] = max(s.unsavedTries[dailyKey], lastTry) + 1
	s.Patience = claimTimeout
	defer func() { s.Patience = files.LockPatience }()
	try := s.unsavedTries[dailyKey]
	s.saveScores(func(file *scoresFile) {
		try = max(try, file.tries[dailyKey]+1)
		s.unsavedTries[dailyKey] = try
	})
	return try
}

// AddScore enters a score and its replay in a table of a size, unless the table has that run. It returns
// the run's rank from 1, or 0 if it missed the table, and whether it is safely on disk.
func (s *Store) AddScore(table string, size int, score Score, replay []byte) (rank int, saved bool) {
	score.Date = score.Date.Truncate(time.Second)
	score.Replay = newReplayName(table)
	s.unsaved = append(s.unsaved, pendingScore{table, size, score, replay})
	saved, s.cache.tables, s.cache.info = s.flushScores(), nil, nil
	s.tidy()
	return 1 + slices.IndexFunc(s.Scores()[table], score.isSameRun), saved
}

func (s Score) isSameRun(other Score) bool {
	return s.RunID() == other.RunID()
}

func (s *Store) flushScores() (saved bool) {
	return len(s.unsaved)+len(s.unsavedTries) == 0 || s.saveScores(func(*scoresFile) {})
}

// saveScores adds what is unsaved to the file. It calls onRead first, under the lock.
func (s *Store) saveScores(onRead func(*scoresFile)) (saved bool) {
	return s.change("scores", func() error {
		file, path, ruined, err := s.readScores()
		if ruined {
			err = s.SetAside(path)
		}
		if err != nil {
			return err
		}
		onRead(&file)
		// A replay is written before the score that names it, and removed after.
		var dropped []Score
		unwritten := map[string][]byte{}
		var replayErr error
		for _, p := range s.unsaved {
			fell := file.insert(p)
			if slices.ContainsFunc(fell, p.score.isSameRun) {
				continue
			}
			dropped = append(dropped, fell...)
			if err := files.Replace(s.ReplayPath(p.score), p.replay); err != nil { // the score may still fit
				unwritten[s.ReplayPath(p.score)], replayErr = p.replay, err
			}
		}
		for occasion, try := range s.unsavedTries {
			file.tries[occasion] = max(file.tries[occasion], try)
		}
		data, err := file.encode()
		if err == nil {
			err = files.Replace(path, data)
		}
		if err != nil {
			return err
		}
		s.unsaved = nil
		clear(s.unsavedTries)
		maps.Copy(s.unwritten, unwritten)
		for _, score := range dropped {
			delete(s.unwritten, s.ReplayPath(score))
			s.obsolete = append(s.obsolete, s.ReplayPath(score))
		}
		if replayErr != nil {
			s.Say("cannot save the replay of a score: " + replayErr.Error())
		}
		return nil
	})
}

// flushReplays tries again to write the replays that there was no room for.
func (s *Store) flushReplays() (saved bool) {
	maps.DeleteFunc(s.unwritten, func(path string, data []byte) bool { return files.Replace(path, data) == nil })
	return len(s.unwritten) == 0
}

// tidy removes the files whose successors are safely on disk.
func (s *Store) tidy() {
	if len(s.unsaved) == 0 {
		for _, run := range s.ended {
			run.remove()
		}
		s.ended = nil
	}
	if len(s.unwritten) == 0 {
		for _, path := range s.obsolete {
			_ = os.Remove(path) // at worst it takes a little room
		}
		s.obsolete = nil
	}
}

// insert returns the scores that do not fit. Of equal ones the older stays ahead.
func (f *scoresFile) insert(p pendingScore) (dropped []Score) {
	if slices.ContainsFunc(f.tables[p.table], p.score.isSameRun) {
		return []Score{p.score}
	}
	table := append(f.tables[p.table], p.score)
	slices.SortStableFunc(table, func(a, b Score) int { return cmp.Compare(b.Score, a.Score) })
	kept := min(len(table), p.size)
	f.tables[p.table] = table[:kept]
	return table[kept:]
}

// ReplayPath returns where a score's replay is kept, or "" if the score does not
// name a plain file in the replays folder.
func (s *Store) ReplayPath(score Score) string {
	if plain, _ := regexp.MatchString(`^[a-z0-9-]+\.replay$`, score.Replay); !plain || s.NoDir != nil {
		return ""
	}
	return filepath.Join(s.Dir, replayDir, score.Replay)
}
