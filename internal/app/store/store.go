// Package store keeps the settings, scores and replays on disk.
package store

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/fillrect/fillrect/internal/tools/files"
)

const (
	version = files.Version

	// A larger file is not read. A daily score for 700 years fits in scoresMB.
	smallFileMB = 1
	scoresMB    = 64
)

// A Store is the folder of saved files.
type Store struct {
	files.Folder

	unsaved         []pendingScore
	unsavedTries    map[string]int
	cache           scoresCache
	unsavedSettings map[string]string

	unwritten map[string][]byte // the replays of scores that are on disk without them, by path
	obsolete  []string          // the replays of scores that have left their tables

	unsavedRuns []*Run // suspended runs that are only in memory
	ended       []*Run // finished runs whose files stay until their scores are saved
}

// Open returns the user's store. It creates nothing until something is saved.
func Open() *Store {
	dir, err := os.UserConfigDir()
	s := at(filepath.Join(dir, "fillrect"))
	s.NoDir = err
	if err != nil {
		s.Say(fmt.Sprintf("cannot save settings, scores or replays: %v", err))
	} else {
		s.sweep()
	}
	return s
}

func at(dir string) *Store {
	return &Store{
		Folder: files.FolderAt(dir), unsavedTries: map[string]int{}, unsavedSettings: map[string]string{},
		unwritten: map[string][]byte{},
	}
}

// sweep removes the temporary files that a kill has left.
func (s *Store) sweep() {
	for _, dir := range []string{"", replayDir, unfinishedDir} {
		files.Sweep(filepath.Join(s.Dir, dir))
	}
}

// Path returns that of a file in the folder, or "" if there is no folder.
func (s *Store) Path(name string) string {
	if s.NoDir != nil {
		return ""
	}
	return filepath.Join(s.Dir, name)
}

// Flush saves whatever could not be saved before.
func (s *Store) Flush() (saved bool) {
	runs, scores, settings, replays := s.flushRuns(), s.flushScores(), s.flushSettings(), s.flushReplays()
	s.tidy()
	return runs && scores && settings && replays
}

// Retry is Flush for between two frames: it hardly waits for the lock.
func (s *Store) Retry() {
	s.Patience = 10 * time.Millisecond
	s.Flush()
	s.Patience = files.LockPatience
}

// change is Folder.Change, with the folder for replays in place.
func (s *Store) change(what string, work func() error) (saved bool) {
	return s.Change(what, func() error {
		if err := os.MkdirAll(filepath.Join(s.Dir, replayDir), 0o777); err != nil {
			return err
		}
		return work()
	})
}
