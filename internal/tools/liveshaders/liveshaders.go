// Package liveshaders keeps a renderer running the GLSL in a folder as it is edited.
package liveshaders

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fillrect/fillrect/gfx/opengl"
	"github.com/fillrect/fillrect/internal/tools/files"
	"github.com/fillrect/fillrect/shaders"
)

const every = 100 * time.Millisecond

// A Folder is watched by reading its small files again and again, which
// works however an editor saves them.
type Folder struct {
	dir          string
	checked      time.Time
	seen, loaded snapshot
}

// A snapshot is the folder at one moment.
type snapshot map[string]file

type file struct{ text, trouble string }

// ReadFile and Open make a snapshot an fs.FS, of which only ReadFile is needed.
func (s snapshot) ReadFile(name string) ([]byte, error) {
	if found, ok := s[name]; ok {
		return []byte(found.text), nil
	}
	return nil, fs.ErrNotExist
}

func (snapshot) Open(string) (fs.File, error) { return nil, errors.ErrUnsupported }

// Open starts to watch a folder, filling it first if it is empty or missing.
func Open(dir string) (*Folder, error) {
	entries, err := os.ReadDir(dir)
	if len(entries) == 0 && (err == nil || errors.Is(err, fs.ErrNotExist)) {
		err = os.CopyFS(dir, shaders.Files)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the shader folder: %w", err)
	}
	f := &Folder{dir: dir}
	f.seen = f.read()
	return f, nil
}

// Check calls load if the files have changed, and then returns what is wrong with
// them, or "". It waits for two readings to agree, so that it does not catch an
// editor half way through saving.
func (f *Folder) Check(now time.Time, load func(fs.FS) error) (problem string, changed bool) {
	if now.Sub(f.checked) < every {
		return "", false
	}
	latest := f.read()
	settled := maps.Equal(latest, f.seen)
	f.checked, f.seen = now, latest
	if !settled || maps.Equal(latest, f.loaded) {
		return "", false
	}
	f.loaded = latest
	for _, name := range slices.Sorted(maps.Keys(latest)) {
		if latest[name].trouble != "" {
			return latest[name].trouble, true
		}
	}
	if err := load(latest); err != nil {
		return explain(err), true
	}
	return "", true
}

func (f *Folder) read() snapshot {
	const advice = "so this folder does not fit. " +
		"Give --shaders a new folder, which is filled with all the shaders, and copy your edits there."
	all := snapshot{}
	if _, err := os.Stat(filepath.Join(f.dir, "sprite.vert")); err == nil { // its shape.vert reads other attributes
		path := filepath.Join(f.dir, "sprite.vert")
		all["sprite.vert"] = file{trouble: path + " is from an earlier release, " + advice}
	}
	ours, _ := shaders.Files.ReadDir(".")
	for _, entry := range ours {
		path := filepath.Join(f.dir, entry.Name())
		switch text, err := files.ReadText(path, 1); {
		case err == nil:
			all[entry.Name()] = file{text: text}
		case !errors.Is(err, fs.ErrNotExist):
			all[entry.Name()] = file{trouble: fmt.Sprintf("%s: %v", path, err)}
		case !strings.HasPrefix(entry.Name(), "triangle"): // few games draw these
			all[entry.Name()] = file{trouble: path + " is missing, " + advice}
		}
	}
	return all
}

func explain(err error) string {
	if shader, ok := errors.AsType[*opengl.ShaderError](err); ok {
		return shader.ByLine()
	}
	return err.Error()
}
