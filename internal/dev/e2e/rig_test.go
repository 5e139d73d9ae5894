//go:build linux

// Package e2e starts the real programs under Xvfb, plays them and looks at their pixels.
package e2e

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"slices"
	"syscall"
	"testing"

	"github.com/mazznoer/csscolorparser"

	"github.com/fillrect/fillrect/internal/app/store"
	"github.com/fillrect/fillrect/internal/dev/testkit"
)

var bin, fillrect string

func TestMain(m *testing.M) {
	if signal.Ignored(syscall.SIGHUP) { // under nohup: programs inherit an ignored signal, but not a caught one
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
	bin = filepath.Join(testkit.Root(), "build", "e2e")
	fillrect = filepath.Join(bin, "fillrect")
	info, _ := debug.ReadBuildInfo()
	race := slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	build := exec.Command("go", "build", fmt.Sprint("-race=", race), "-o", bin+"/", ".", "./examples/...")
	build.Dir = testkit.Root()
	if out, err := build.CombinedOutput(); err != nil {
		fmt.Printf("%v\n%s", err, out)
		os.Exit(1)
	}
	os.Exit(m.Run())
}

type rig struct {
	*Desk
	t *testing.T
}

func open(t *testing.T) rig {
	for _, tool := range []string{"Xvfb", "xdotool", "openbox", "setxkbmap"} {
		if _, err := exec.LookPath(tool); err != nil {
			testkit.Lacking(t, tool+" is not installed")
		}
	}
	d := Open(t.TempDir(), func(err error) { t.Fatal(err) })
	t.Cleanup(d.Close)
	return rig{d, t}
}

// see waits for the window to show something, and returns the picture that does.
func (r rig) see(p *Program, what string, shows func(*image.RGBA) bool) (picture *image.RGBA) {
	seen := false
	defer func() {
		if !seen && picture != nil {
			testkit.Keep(r.t, "last", picture)
		}
	}()
	r.Until(what, func() bool {
		picture = p.Shot()
		seen = shows(picture)
		return seen
	})
	return picture
}

// seeBox waits for a colour to span exactly a box, within part of the window.
func (r rig) seeBox(p *Program, css string, within, box image.Rectangle) {
	r.see(p, fmt.Sprint(css, " at ", box), func(s *image.RGBA) bool { return span(s, css, within) == box })
}

func (r rig) seeColor(p *Program, css string, x, y int) {
	r.see(p, fmt.Sprint(css, " at ", x, ",", y), func(s *image.RGBA) bool { return is(s, css, x, y) })
}

func (r rig) close(p *Program) {
	if status := p.Close(); status != 0 {
		r.t.Fatalf("exit status %d: %s", status, p.Output())
	}
}

func (r rig) saved(name ...string) string {
	return filepath.Join(r.Home, "fillrect", filepath.Join(name...))
}

func (r rig) write(path, text string) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		r.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		r.t.Fatal(err)
	}
}

func (r rig) scores(table string) []store.Score {
	var file struct{ Tables map[string][]store.Score }
	if data, err := os.ReadFile(r.saved("scores.json")); err == nil && json.Unmarshal(data, &file) != nil {
		r.t.Fatalf("scores.json is broken: %s", data)
	}
	return file.Tables[table]
}

var everywhere = image.Rect(0, 0, 9999, 9999)

func box(x, y, w, h int) image.Rectangle { return image.Rect(x, y, x+w, y+h) }

// span returns the smallest box around the pixels of a colour, give or take rounding.
func span(picture *image.RGBA, css string, within image.Rectangle) (found image.Rectangle) {
	parsed, _ := csscolorparser.Parse(css)
	red, green, blue, _ := parsed.RGBA255()
	near := func(c color.RGBA) bool {
		return max(c.R, red)-min(c.R, red) <= 1 && max(c.G, green)-min(c.G, green) <= 1 && max(c.B, blue)-min(c.B, blue) <= 1
	}
	within = within.Intersect(picture.Rect)
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if near(picture.RGBAAt(x, y)) {
				found = found.Union(box(x, y, 1, 1))
			}
		}
	}
	return found
}

func is(picture *image.RGBA, css string, x, y int) bool {
	return !span(picture, css, box(x, y, 1, 1)).Empty()
}
