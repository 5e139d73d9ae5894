package store

import (
	"fmt"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/fillrect/fillrect/internal/dev/testkit"
)

// withRoomFor limits the size of every file, until the result is called.
func withRoomFor(t *testing.T, size uint64) (lift func()) {
	var old syscall.Rlimit
	signal.Ignore(syscall.SIGXFSZ)
	if syscall.Getrlimit(syscall.RLIMIT_FSIZE, &old) != nil || syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: size, Max: old.Max}) != nil {
		t.Skip("the size of files cannot be limited")
	}
	return func() { _ = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &old) }
}

func TestOldReplayStaysUntilTheNewOneIsSafe(t *testing.T) {
	if !testkit.Alone(t) { // the limit is for the whole process
		return
	}
	s, long := at(t.TempDir()), strings.Repeat("new", 999)
	s.AddScore("day", 1, Score{Score: 1}, []byte("old"))
	old := s.ReplayPath(s.Scores()["day"][0])
	lift := withRoomFor(t, 300)
	s.AddScore("day", 1, Score{Score: 2}, []byte(long+"beaten"))
	place, saved := s.AddScore("day", 1, Score{Score: 3}, []byte(long))
	flushed := s.Flush()
	lift()
	if place != 1 || !saved || flushed || contents(t, old) != "old" || !strings.Contains(fmt.Sprint(s.Notices()), "replay") {
		t.Fatal(place, saved, flushed)
	}
	s.Retry()
	left, _ := filepath.Glob(filepath.Join(s.Dir, replayDir, "*"))
	if len(left) != 1 || contents(t, s.ReplayPath(at(s.Dir).Scores()["day"][0])) != long || !s.Flush() {
		t.Error(left)
	}
}

func TestRunStaysUntilItsScoreIsSafe(t *testing.T) {
	if !testkit.Alone(t) { // the limit is for the whole process
		return
	}
	s := at(t.TempDir())
	run := s.NewRun("day")
	_ = run.Write([]byte("run"))
	lift := withRoomFor(t, 9)
	_, saved := s.AddScore("day", 1, Score{Score: 2}, []byte("run"))
	s.EndRun(run)
	s.WarnOfUnsavedRun(run.Write([]byte("a longer run")))
	lift()
	if saved || len(s.Unfinished(nil)) > 0 || contents(t, run.path) != "run" || !strings.Contains(fmt.Sprint(s.Notices()), "cannot save the run") {
		t.Fatal(saved)
	}
	s.Retry()
	if left, _ := filepath.Glob(filepath.Join(s.Dir, unfinishedDir, "*")); len(left) > 0 || len(at(s.Dir).Scores()["day"]) != 1 {
		t.Error(left)
	}
}
