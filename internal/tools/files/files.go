// Package files reads and replaces the files that people also edit by hand.
package files

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"time"

	"github.com/natefinch/atomic"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrTooLarge is ReadText's error for a file over its limit.
var ErrTooLarge = errors.New("the file is over the limit")

// ReadText reads a file of at most so many megabytes, in the encoding that its
// byte order mark names or else as it is.
func ReadText(path string, megabytes int) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, int64(megabytes)<<20+1))
	if err != nil {
		return "", err
	}
	if len(data) > megabytes<<20 {
		return "", fmt.Errorf("%w of %d MB", ErrTooLarge, megabytes)
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	return text, err
}

// Replace is Stream for contents that are at hand.
func Replace(path string, data []byte) error {
	return Stream(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream replaces a file, or what it links to, in one step once write has
// succeeded. A new file gets the mode that the umask allows and an old one keeps
// its own. One that is read-only is left alone.
func Stream(path string, write func(io.Writer) error) error {
	temporary, target, err := begin(path)
	if err != nil {
		return err
	}
	defer os.Remove(temporary.Name())
	if err := cmp.Or(write(temporary), temporary.Sync(), temporary.Close()); err != nil {
		if failure, ok := errors.AsType[*fs.PathError](err); ok && failure.Path == temporary.Name() {
			failure.Path = path // the name that the person knows
		}
		return err
	}
	return retry(runtime.GOOS == "windows", func() error { return atomic.ReplaceFile(temporary.Name(), target) })
}

// retry is for Windows, which refuses to replace a file that a virus scanner or
// an editor has open for the moment.
func retry(patient bool, attempt func() error) error {
	err := attempt()
	for pause := 5 * time.Millisecond; err != nil && patient && pause < time.Second; pause *= 2 {
		time.Sleep(pause)
		err = attempt()
	}
	return err
}

// Writable finds out now whether Replace could succeed later.
func Writable(path string) error {
	temporary, _, err := begin(path)
	if err != nil {
		return err
	}
	return errors.Join(temporary.Close(), os.Remove(temporary.Name()))
}

// begin opens a temporary file beside the one that path leads to.
func begin(path string) (temporary *os.File, target string, err error) {
	if target, err = follow(path); err != nil {
		return nil, "", err
	}
	old, missing := os.Stat(target)
	switch {
	case missing == nil && !old.Mode().IsRegular():
		return nil, "", fmt.Errorf("%s is a folder or a device", path)
	case missing == nil && old.Mode()&0o200 == 0:
		return nil, "", fmt.Errorf("%s is read-only", path)
	}
	dir := filepath.Dir(target)
	Sweep(dir)
	name := filepath.Join(dir, fmt.Sprintf(".fillrect-%d-%d.tmp", os.Getpid(), rand.Uint32()))
	if temporary, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err != nil {
		return nil, "", fmt.Errorf("cannot write in the folder %s: %w", dir, errors.Unwrap(err))
	}
	if missing == nil {
		_ = temporary.Chmod(old.Mode()) // some filesystems have no modes
	}
	return temporary, target, nil
}

// follow returns where a chain of symlinks ends, even if nothing is there yet.
func follow(path string) (string, error) {
	for range 40 {
		if info, err := os.Lstat(path); err != nil || info.Mode()&fs.ModeSymlink == 0 {
			return path, nil //nolint:nilerr // a missing file is about to be made
		}
		link, err := os.Readlink(path)
		dir, errDir := filepath.EvalSymlinks(filepath.Dir(path))
		if err != nil || errDir != nil {
			return "", cmp.Or(err, errDir)
		}
		path = link
		if !filepath.IsAbs(link) {
			path = filepath.Join(dir, link)
		}
	}
	return "", fmt.Errorf("%s is a loop of links", path)
}

var temporaryName = regexp.MustCompile(`^\.fillrect-\d+-\d+\.tmp$`)

// staleAge is longer than any write, and than the clocks of two machines differ.
const staleAge = 24 * time.Hour

// Sweep removes the temporary files that killed processes have left in a directory. It judges them
// by age, because in a shared directory the writer may be a process on another machine.
func Sweep(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !temporaryName.MatchString(entry.Name()) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > staleAge {
			_ = os.Remove(filepath.Join(dir, entry.Name())) // at worst it wastes a little space
		}
	}
}
