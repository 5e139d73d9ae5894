//go:build unix

package files

import (
	"errors"
	"fmt"
	"io"
	"os"
	"syscall"
	"testing"
	"time"
)

func mode(path string) os.FileMode {
	info, _ := os.Lstat(path)
	return info.Mode()
}

func TestNewFileFollowsTheUmaskAndAnOldOneKeepsItsMode(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o027))
	_ = os.WriteFile("old", nil, 0o600)
	if err := errors.Join(Replace("new", nil), Replace("old", nil)); err != nil || mode("new") != 0o640 || mode("old") != 0o600 {
		t.Error(err, mode("new"), mode("old"))
	}
}

func TestSymlinksAreWrittenThroughEvenIfTheyLeadNowhereYet(t *testing.T) {
	t.Chdir(t.TempDir())
	_ = errors.Join(os.Mkdir("dir", 0o755), os.Symlink("dir/second", "first"), os.Symlink("../target", "dir/second"), os.Symlink("loop", "loop"))
	err := Replace("first", []byte("text"))
	if text, _ := os.ReadFile("target"); err != nil || string(text) != "text" || mode("first")&os.ModeSymlink == 0 || Replace("loop", nil) == nil {
		t.Error(err, text, mode("first"))
	}
}

func TestFailureLeavesTheOldFileAndNothingElse(t *testing.T) {
	t.Chdir(t.TempDir())
	_ = os.WriteFile("file", []byte("old"), 0o644)
	ours, dead := ".fillrect-2000000000-1.tmp", fmt.Sprintf(".fillrect-%d-1.tmp", os.Getpid()) // only the age counts
	_ = errors.Join(os.WriteFile(ours, nil, 0o644), os.WriteFile(dead, nil, 0o644), os.Chtimes(dead, time.Time{}, time.Now().Add(-25*time.Hour)))
	err := Stream("file", func(io.Writer) error { return io.ErrShortWrite })
	left, _ := os.ReadDir(".")
	if text, _ := os.ReadFile("file"); err == nil || string(text) != "old" || len(left) != 2 || left[0].Name() != ours {
		t.Error(err, text, left)
	}
}

func TestRefusedReplaceIsTriedAgain(t *testing.T) {
	refusals := 3
	attempt := func() error {
		if refusals--; refusals >= 0 {
			return os.ErrPermission
		}
		return nil
	}
	if retry(false, attempt) == nil || retry(true, attempt) != nil {
		t.Errorf("%d refusals are left", refusals)
	}
}
