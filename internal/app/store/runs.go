package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/fillrect/fillrect/internal/tools/files"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

const (
	unfinishedDir = "unfinished"
	// Another process holds a run's lock for a moment when it lists the runs.
	claimTimeout = 100 * time.Millisecond
)

// A Run is a match that outlives its process, as a replay in the directory of unfinished runs.
// The process that plays it holds its lock, which a kill releases too.
type Run struct {
	Replay  *replay.Replay // as it was when the run was listed or claimed
	SavedAt time.Time
	Locked  bool // another process was playing it when it was listed or claimed

	path string
	lock *flock.Flock
}

func runAt(path string) *Run { return &Run{path: path, lock: flock.New(path + ".lock")} }

// NewRun returns a run that has no file yet, or nil if there is no directory for one.
func (s *Store) NewRun(table string) *Run {
	if s.NoDir != nil {
		return nil
	}
	return runAt(filepath.Join(s.Dir, unfinishedDir, newReplayName(table)))
}

func newReplayName(table string) string {
	return table + "-" + strings.ToLower(rand.Text()[:8]) + ".replay"
}

// Unfinished lists the runs, with the latest first. It includes those that could not be saved yet.
func (s *Store) Unfinished(lookup replay.Lookup) []*Run {
	runs, dir := slices.Clone(s.unsavedRuns), s.Path(unfinishedDir)
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.Say(fmt.Sprint("cannot look for unfinished runs: ", err))
	}
	for _, entry := range entries {
		run := runAt(filepath.Join(dir, entry.Name()))
		info, err := entry.Info()
		isKnown := slices.ContainsFunc(slices.Concat(s.ended, s.unsavedRuns), func(other *Run) bool {
			return other.path == run.path
		})
		if err != nil || filepath.Ext(run.path) != ".replay" || isKnown {
			continue
		}
		run.SavedAt, run.Locked = info.ModTime(), !run.tryLock(0)
		if s.read(run, lookup) {
			runs = append(runs, run)
		}
		run.release()
	}
	slices.SortFunc(runs, func(a, b *Run) int { return b.SavedAt.Compare(a.SavedAt) })
	return runs
}

// tryLock counts a lock file that it may not open as held, since its owner may be playing the run.
func (r *Run) tryLock(timeout time.Duration) bool {
	file, err := os.Open(r.lock.Path())
	if err == nil {
		_ = file.Close()
	}
	return !errors.Is(err, fs.ErrPermission) && files.Take(r.lock, timeout)
}

// read tells three failures apart. Only a corrupt file is quarantined, and only under its lock.
// One that met an I/O error, or that a newer release wrote, is left as it is.
func (s *Store) read(run *Run, lookup replay.Lookup) (ok bool) {
	var err error
	switch run.Replay, err = replay.Open(run.path, lookup); {
	case err == nil, errors.Is(err, fs.ErrNotExist): // another process may just have finished it
	case errors.Is(err, replay.ErrCorrupt) && !run.Locked:
		s.Quarantine(run, err)
	default:
		s.Say(fmt.Sprintf("cannot continue an unfinished run, which is left as it is: %v", err))
	}
	return err == nil
}

// Claim locks a run for this process and reads it again. It reports whether it could.
func (s *Store) Claim(run *Run, lookup replay.Lookup) bool {
	if index := slices.Index(s.unsavedRuns, run); index >= 0 { // it is newer than its file, and still locked
		s.unsavedRuns = slices.Delete(s.unsavedRuns, index, index+1)
		return true
	}
	if run.Locked = !run.tryLock(claimTimeout); run.Locked || !s.read(run, lookup) {
		run.release()
		return false
	}
	return true
}

// Quarantine reports that a locked run is corrupt, and renames it so that it is not listed.
func (s *Store) Quarantine(run *Run, cause error) {
	s.Say(fmt.Sprint("cannot continue an unfinished run: ", cause))
	if s.SetAside(run.path) == nil {
		run.remove()
	}
	run.release()
}

// Write replaces the run's file. One goroutine at a time may call it.
func (r *Run) Write(data []byte) error {
	if err := os.MkdirAll(filepath.Dir(r.path), 0o777); err != nil {
		return err
	}
	files.Take(r.lock, 0) // a new run has no file yet, so no other process can know of it
	return files.Replace(r.path, data)
}

// WarnOfUnsavedRun gives notice of an error from Write, unless it is nil.
func (s *Store) WarnOfUnsavedRun(err error) {
	if err != nil {
		s.Say(fmt.Sprintf("cannot save the run, and will keep trying: %v", err))
	}
}

// SuspendRun saves a run for any process to continue. Until that succeeds, the run stays
// locked and in memory, and Flush tries again.
func (s *Store) SuspendRun(run *Run, snapshot *replay.Replay) {
	run.Replay, run.SavedAt = snapshot, time.Now()
	s.unsavedRuns = append(s.unsavedRuns, run)
	s.flushRuns()
}

func (s *Store) flushRuns() (saved bool) {
	s.unsavedRuns = slices.DeleteFunc(s.unsavedRuns, func(run *Run) bool {
		err := run.Write(run.Replay.Encode())
		if s.WarnOfUnsavedRun(err); err == nil {
			run.release()
		}
		return err == nil
	})
	return len(s.unsavedRuns) == 0
}

func (r *Run) release() { _ = r.lock.Close() }

// EndRun removes a run as soon as every score is safely on disk.
func (s *Store) EndRun(run *Run) {
	s.ended = append(s.ended, run)
	s.tidy()
}

// remove holds the lock until the replay has gone, so that no process can claim it in between.
func (r *Run) remove() {
	_ = os.Remove(r.path)
	r.release()
	_ = os.Remove(r.lock.Path()) // at worst an empty file is left
}
