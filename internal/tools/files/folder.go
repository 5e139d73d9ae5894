package files

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	// Version is the version of every file's format.
	Version = 1
	// LockPatience is the usual Folder.Patience.
	LockPatience = 3 * time.Second
)

// A Folder holds saved files that must never be lost. It creates nothing until something is saved.
//
// Nothing here stops the game: trouble becomes a notice for the player. Every
// change takes a lock, reads the file afresh and replaces it in one step, so two
// copies of the game lose nothing of each other's, and neither does a kill.
type Folder struct {
	Dir      string
	NoDir    error         // says why the user has no folder for saved files
	Patience time.Duration // how long to wait for the lock
	Untold   []string      // the notices that have not been taken

	said map[string]bool
}

// FolderAt returns the folder at a path.
func FolderAt(dir string) Folder {
	return Folder{Dir: dir, Patience: LockPatience, said: map[string]bool{}}
}

// Notices returns what the player should be told and has not been.
func (d *Folder) Notices() []string {
	notices := d.Untold
	d.Untold = nil
	return notices
}

// Say adds a notice, unless it has been given before.
func (d *Folder) Say(notice string) {
	if !d.said[notice] {
		d.said[notice] = true
		d.Untold = append(d.Untold, notice)
	}
}

// Change runs work while no other copy of the game is changing anything. What
// names the thing being saved.
func (d *Folder) Change(what string, work func() error) (saved bool) {
	if d.NoDir != nil {
		return false
	}
	err := os.MkdirAll(d.Dir, 0o777)
	if err == nil {
		lock := flock.New(filepath.Join(d.Dir, "lock"))
		defer lock.Close()
		if !Take(lock, d.Patience) {
			err = errors.New("another copy of the game is holding " + lock.Path())
		} else {
			err = work()
		}
	}
	if err != nil && !d.said[err.Error()] { // one cause is told once, whatever it stops
		d.said[err.Error()] = true
		d.Say(fmt.Sprintf("cannot save %s: %v", what, err))
	}
	return err == nil
}

// Take takes a lock, unless someone else holds it until patience has run out. On a filesystem
// with no locks it is better to save without, so that counts as taken.
func Take(lock *flock.Flock, patience time.Duration) bool {
	const askEvery = 2 * time.Millisecond
	for until := time.Now().Add(patience); ; time.Sleep(askEvery) {
		taken, unsupported := lock.TryLock()
		if taken = taken || unsupported != nil; taken || !time.Now().Before(until) {
			return taken
		}
	}
}

// A parser takes the text of a file, and returns what is wrong with it or nil.
type parser func(path, text string) *Flaw

// Read passes a file's text to parse, unless there is no such file. It returns
// the path to save to, and whether a ruined file is in the way there.
//
// A newer release's file is left for that release, and a side file takes its place.
func (d *Folder) Read(name string, megabytes int, parse parser) (path string, ruined bool, err error) {
	if d.NoDir != nil {
		return "", false, d.NoDir
	}
	path = filepath.Join(d.Dir, name)
	text, err := readSaved(path, megabytes)
	if err == nil {
		if f := parse(path, text); f != nil {
			err = f
		}
	}
	switch f, isFlaw := errors.AsType[*Flaw](err); {
	case err == nil || errors.Is(err, fs.ErrNotExist):
		return path, false, nil
	case !isFlaw:
		d.Say(fmt.Sprintf("cannot read %s: %v", name, err))
		return path, false, err
	case f.Newer && strings.Count(name, ".") == 1:
		side := strings.Replace(name, ".", fmt.Sprintf(".v%d.", Version), 1)
		d.Say(fmt.Sprintf("%s, %v; leaving it alone and using %s", path, f, side))
		return d.Read(side, megabytes, parse)
	default:
		d.Say(fmt.Sprintf("%s, %v; going on without it, and it will be set aside, not overwritten", path, f))
		return path, true, nil
	}
}

// readSaved reads a file, and gives a Flaw for one that cannot be a saved file.
func readSaved(path string, megabytes int) (string, error) {
	text, err := ReadText(path, megabytes)
	if errors.Is(err, ErrTooLarge) {
		return "", &Flaw{Line: 1, Cause: err.Error()}
	} else if err != nil {
		return "", err
	}
	if zero := strings.IndexByte(text, 0); zero >= 0 {
		return "", &Flaw{Line: LineAt(text, zero), Cause: "the file has zero bytes in it, as after a power cut"}
	}
	if strings.TrimSpace(text) == "" {
		return "", &Flaw{Line: 1, Cause: "the file is empty"}
	}
	return text, nil
}

// SetAside gives a file a name that nothing will write to.
func (d *Folder) SetAside(path string) error {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.damaged-%d", path, n)
		if _, err := os.Lstat(aside); err == nil {
			continue
		}
		if err := os.Rename(path, aside); err != nil {
			return err
		}
		d.Say(fmt.Sprintf("%s is kept as %s", path, filepath.Base(aside)))
		return nil
	}
}

// KeepCopy is SetAside for a file that must not be missing even for a moment.
func (d *Folder) KeepCopy(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	aside := fmt.Sprintf("%s.damaged-%08x", path, crc32.ChecksumIEEE(data))
	if err = Replace(aside, data); err == nil {
		d.Say(fmt.Sprintf("%s is kept, as it was, in %s", path, filepath.Base(aside)))
	}
	return err
}
