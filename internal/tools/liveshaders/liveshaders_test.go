package liveshaders

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fillrect/fillrect/gfx/opengl"
)

func TestEachSaveIsLoadedOnceAndWithoutItsBOM(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "glsl")
	f, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	now, loads, problem := time.Now(), []string{}, ""
	watch := func() {
		for range 5 {
			now = now.Add(every)
			if p, changed := f.Check(now, func(files fs.FS) error {
				text, err := fs.ReadFile(files, "rect.frag")
				loads = append(loads, string(text))
				return err
			}); changed {
				problem = p
			}
		}
	}
	path := filepath.Join(dir, "rect.frag")
	_ = os.Remove(filepath.Join(dir, "triangle.frag")) // which may be left out
	watch()
	_ = os.Remove(path)
	if watch(); !strings.Contains(problem, "rect.frag is missing") {
		t.Errorf("the problem is %q", problem)
	}
	_ = os.WriteFile(path, []byte("\ufeffedited"), 0o644)
	if watch(); len(loads) != 2 || !strings.HasPrefix(loads[0], "#version") || loads[1] != "edited" || problem != "" {
		t.Errorf("loaded %.20q; %s", loads, problem)
	}
	if _, err := Open(dir); err != nil {
		t.Fatal(err)
	}
	if text, _ := os.ReadFile(path); string(text) != "\ufeffedited" {
		t.Error("opening the folder again overwrote an edit")
	}
}

func TestEveryDriversErrorGetsAFileAndLine(t *testing.T) {
	for _, log := range []string{"0:12(5): error: oops", "0(12) : error: oops", "ERROR: 0:12: error: oops"} {
		if got := explain(&opengl.ShaderError{File: "rect.frag", Log: log}); got != "rect.frag:12: error: oops" {
			t.Errorf("%q became %q", log, got)
		}
	}
}
