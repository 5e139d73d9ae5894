// Package saves keeps a kit game's store in a file.
package saves

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/gofrs/flock"

	"github.com/fillrect/fillrect/internal/tools/files"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

const (
	fileName = "store.json"
	fileMB   = 1 // this holds a full store, however its text is escaped
	// A game may save on every tick, so the file is written at most this often.
	writeEvery = 250 * time.Millisecond
)

type contents struct {
	Version int                        `json:"version"`
	Values  map[string]json.RawMessage `json:"values"`
}

// A File is written in the background, so that a slow disk cannot delay a frame.
type File struct {
	readOnly bool // Set does nothing
	second   bool // another copy of the game is open

	disk   sync.Mutex // this is held while the folder is in use
	folder files.Folder
	owner  *flock.Flock // the copy of the game that was opened first holds this

	mutex   sync.Mutex // this guards the rest
	unsaved map[string]string
	notices []string
	waiting bool // a write is on its way
}

// ErrOpen says why a second copy of a game cannot use its store. Each would hold its own idea of
// the high score, and the last to save would wipe the other's.
var ErrOpen = errors.New("the game is already open in another window, which is using its saved values")

// Open returns a game's file. It creates nothing.
func Open(game string, readOnly bool) *File {
	dir, err := os.UserConfigDir()
	dir = filepath.Join(dir, "fillrect", "games", folderName(game))
	f := &File{readOnly: readOnly, folder: files.FolderAt(dir), unsaved: map[string]string{}}
	f.folder.NoDir, f.owner = err, flock.New(filepath.Join(dir, "open.lock"))
	return f
}

// Own makes this the only copy of the game that may use the store, until Close. Call it before Values.
//
// A second copy gets ErrOpen if anything is saved. If nothing is, the game may never use its
// store, so it can run until Second says that it has to stop.
func (f *File) Own() error {
	const patience = 300 * time.Millisecond // the first copy may just be closing
	if hasFolder := f.folder.NoDir == nil; f.readOnly || !hasFolder {
		return nil
	}
	_ = os.MkdirAll(f.folder.Dir, 0o777) // a write will report any trouble
	f.second = !files.Take(f.owner, patience)
	if _, missing := os.Stat(filepath.Join(f.folder.Dir, fileName)); f.second && missing == nil {
		return ErrOpen
	}
	return nil
}

// Second reports whether another copy of the game owns the store. Set then does nothing.
func (f *File) Second() bool { return f.second }

// Close writes what is unsaved, and leaves the store to any other copy of the game.
func (f *File) Close() {
	f.Flush()
	_ = f.owner.Close()
}

// Values reads the values that are in the file.
func (f *File) Values() map[string]string {
	saved, path, _, _ := f.read()
	ignore := func(name, why string) {
		f.folder.Say(fmt.Sprintf("%s: the value of %.40q is ignored, because %s", path, name, why))
	}
	values, size := map[string]string{}, 0
	for _, name := range slices.Sorted(maps.Keys(saved.Values)) {
		var value string
		if raw := saved.Values[name]; raw[0] == '"' && json.Unmarshal(raw, &value) == nil {
			values[name] = value
		} else {
			ignore(name, "it is not a text in quotes")
		}
		if size += len(name) + len(value); size > replay.MaxSaved {
			ignore(name, "it is past the limit of 64 KB")
			size -= len(name) + len(value)
			delete(values, name)
		}
	}
	f.notices = f.folder.Notices()
	return values
}

// folderName gives each name of a game its own folder, which any system allows.
func folderName(game string) string {
	const longest = 40
	plain := []rune(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return '-'
	}, game))
	return fmt.Sprintf("%s-%08x", string(plain[:min(len(plain), longest)]), crc32.ChecksumIEEE([]byte(game)))
}

func (f *File) read() (saved contents, path string, ruined bool, err error) {
	path, ruined, err = f.folder.Read(fileName, fileMB, func(_, text string) *files.Flaw {
		var parsed contents
		err := json.Unmarshal([]byte(text), &parsed)
		switch {
		case parsed.Version > files.Version:
			return files.NewerFlaw(1, parsed.Version)
		case err != nil:
			return files.JSONFlaw(text, err)
		case parsed.Version < 1:
			return &files.Flaw{Line: 1, Cause: "the file has no version"}
		}
		saved = parsed
		return nil
	})
	return saved, path, ruined, err
}

// Set has a value written soon. An empty one removes its name.
func (f *File) Set(name, value string) {
	if f.readOnly || f.second {
		return
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.unsaved[name] = value
	if !f.waiting {
		f.waiting = true
		go func() {
			f.Flush()
			f.writeLater()
		}()
	}
}

// writeLater goes on writing for as long as anything is unsaved.
func (f *File) writeLater() {
	for {
		time.Sleep(writeEvery)
		f.mutex.Lock()
		more := len(f.unsaved) > 0
		f.waiting = more
		f.mutex.Unlock()
		if !more {
			return
		}
		f.Flush()
	}
}

// Flush writes what is unsaved now. Any goroutine may call it.
func (f *File) Flush() {
	f.disk.Lock()
	defer f.disk.Unlock()
	f.mutex.Lock()
	changes := maps.Clone(f.unsaved)
	f.mutex.Unlock()
	if len(changes) == 0 {
		return
	}
	if f.folder.NoDir != nil {
		f.folder.Say(fmt.Sprintf("cannot save the game's values: %v", f.folder.NoDir))
	}
	written := f.folder.Change("the game's values", func() error { return f.write(changes) })

	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.notices = append(f.notices, f.folder.Notices()...)
	maps.DeleteFunc(f.unsaved, func(name, value string) bool {
		changed, included := changes[name]
		return written && included && changed == value
	})
}

// write changes only the given names, so that an edit by hand to any other survives.
func (f *File) write(changes map[string]string) error {
	old, path, ruined, err := f.read()
	if ruined {
		err = f.folder.SetAside(path)
	}
	if err != nil {
		return err
	}
	values := map[string]json.RawMessage{}
	maps.Copy(values, old.Values)
	for name, value := range changes {
		values[name], _ = json.Marshal(value) // a plain string cannot fail
		if value == "" {
			delete(values, name)
		}
	}
	data, _ := json.MarshalIndent(contents{files.Version, values}, "", "  ") // nor can what was JSON
	if len(data) >= fileMB<<20 {
		return fmt.Errorf("%s would be over its limit of %d MB", path, fileMB)
	}
	return files.Replace(path, append(data, '\n'))
}

// Notices returns what the player should be told and has not been.
func (f *File) Notices() []string {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	notices := f.notices
	f.notices = nil
	return notices
}
