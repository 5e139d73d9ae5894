//go:build linux

package e2e

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/internal/dev/testkit"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

// Each kind of input moves the square in its own way, so its place shows them all.
const studentsGame = `package main

import (
	"math"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/kit"
)

type game struct{ x, y float64; doomed bool }

func (g *game) Update(t *games.Tick) {
	_, wheel := t.Input.Wheel()
	g.x, g.y = g.x+10*float64(len(t.Input.Typed())), g.y+10*wheel
	switch {
	case t.Input.Pressed(input.PadA), t.Input.Pressed(input.KeyEscape):
		g.y += 30
	case t.Input.Pressed(input.KeyF5):
		t.Quit()
	case t.Input.Pressed(input.KeyF6):
		panic("in Update")
	case t.Input.Pressed(input.KeyF7):
		g.doomed = true
	case t.Input.Pressed(input.KeyF8):
		println("spinning")
		for {
		}
	}
}

func (g *game) Draw(c *gfx.Canvas, _ games.Frame) {
	if g.doomed {
		panic("in Draw")
	}
	c.FillStyle("red")
	c.FillStyle("gren")
	c.FillCircle(math.NaN(), 0, 1)
	c.FillRect(g.x, 100+g.y, 20, 20)
}

func main() {
	kit.Main(games.Spec{Name: "Mine", Width: 480, Height: 270, KeepEscape: true, New: func(games.Random) games.Game { return &game{} }})
}
`

func TestKitGivesAGameOutsideTheCheckoutEveryTool(t *testing.T) {
	r := open(t)
	r.buildOutside(studentsGame)
	game, pad := r.Home+"/mygame", r.Plug(padKeys...)
	expect := func(line string, status int, words ...string) {
		t.Helper()
		out, got := r.Run(game, strings.Fields(line)...)
		for _, want := range words {
			if got != status || !strings.Contains(out, want) {
				t.Errorf("%s: status %d, and want %q in %s", line, got, want, out)
			}
		}
	}

	p := r.Start(game, "--size", "480x270", "--seed", "7", "--record", "a.replay", "--shaders", "glsl")
	p.Point(9, 9)
	p.Keys("a", "b", "Escape")
	r.Do("click", "4")
	pad.Tap(padA)
	r.seeBox(p, "red", everywhere, box(20, 170, 20, 20))
	p.Keys("F3")
	r.seeColor(p, palette.Panel, 400, 110)
	p.Keys("F3", "F2")
	r.seeColor(p, palette.Panel, 478, 268)
	p.Keys("F2", "F5")
	if status := p.Wait(); status != 0 || strings.Count(p.Output(), `main.go:38: FillStyle("gren")`) != 1 || strings.Count(p.Output(), "main.go:39: FillCircle(NaN") != 1 {
		t.Errorf("status %d: %s", status, p.Output())
	}

	p = r.Start(game, "replay", "a.replay", "--size", "480x360")
	p.Keys("End")
	r.seeBox(p, "red", everywhere, box(20, 200, 20, 20))
	r.close(p)
	expect("replay a.replay --verify", 0, "verified", "Mine, seed 7")
	expect("replay a.replay --export a.gif --fps 10 --from 0.1 --to 0.5", 0, "frame 4 of 4")
	expect("replay a.replay --export frames --fps 10 --to 0.2", 0, "frame 2 of 2")
	expect("--help", 0, "--screenshot", "replay")
	expect("--size 9", 2, "1280x720")
	expect("replay --verify "+filepath.Join(testkit.Root(), "testdata/replays/v1/pong-rally.replay"), 1, `another game, fillrect's "pong"`)
	expect("--frames 2 --size 960x540 --screenshot s.png", 0, "")
	if got := span(testkit.ReadPNG(t, r.Home+"/s.png").(*image.RGBA), "red", everywhere); got != box(0, 200, 40, 40) {
		t.Errorf("the screenshot has the square at %v", got)
	}

	for key, where := range map[string]string{"F6": "in Update", "F7": "in Draw"} {
		_ = os.Remove(r.Home + "/mygame-crash.replay")
		p = r.Start(game)
		if p.Keys("a", key); p.Wait() != 2 || !strings.Contains(p.Output(), "mygame replay mygame-crash.replay") {
			t.Error(p.Output())
		}
		expect("replay mygame-crash.replay --verify", 2, "panic: "+where, "main.go:")
	}

	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP} {
		p = r.Start(game, "--record", "stuck.replay")
		if title := r.Do("getwindowname", p.ID); title != "Mine" {
			t.Errorf("the window is titled %q", title)
		}
		p.Keys("a", "F8")
		r.Until("the game to hang", func() bool { return strings.Contains(p.Output(), "spinning") })
		if p.Signal(signal); p.Wait() != 1 || !strings.Contains(p.Output(), "main.(*game).Update") {
			t.Error(p.Output())
		}
		expect("replay stuck.replay --verify", 0, "got stuck in tick")
	}

	r.write(r.Home+"/glsl/rect.frag", "#version 410 core\nuniform float time;\nout vec4 pixel;\nvoid main() { pixel = vec4(0, time, 1, 1); }")
	expect("replay a.replay --export blue --fps 10 --from 0.2 --to 0.3 --shaders glsl", 0, "frame 1 of 1")
	if span(testkit.ReadPNG(t, r.Home+"/blue/frame-000001.png").(*image.RGBA), "#0033ff", everywhere).Dx() != 20 {
		t.Error("the film is not painted by the edited shader, at the film's time")
	}

	r.buildOutside(strings.Replace(studentsGame, "g.x+10*", "g.x+11*", 1))
	expect("replay a.replay --verify", 1, "has been changed since this was recorded")
	expect("replay a.replay --export edited.gif --fps 10", 0, "not true to what was played: in second ", "100%")
}

// Format 3's checksums are of canvas calls, so this notices a change to how they are summed.
func TestStoredRecordingsOfAKitGameStillVerifyAndExport(t *testing.T) {
	r := open(t)
	for name, want := range map[string]int{"catch.replay": 3, "catch-format-3.replay": 0} {
		path := filepath.Join(testkit.Root(), "examples/26-catch/testdata", name)
		out, status := r.Run(bin+"/26-catch", "replay", path, "--verify", "--export", name+".gif", "--to", "0.2")
		_, err := os.Stat(filepath.Join(r.Home, name+".gif"))
		if status != want || err != nil || strings.Contains(out, "verified") != (want == 0) || strings.Contains(out, "could not be checked") != (want == 3) {
			t.Errorf("%s: %v, status %d, %s", name, err, status, out)
		}
	}
}

// Each release made both of its files in one run. Those of 193d94c are in the folder itself.
func TestReleasedReplayAndStoreOfStarfallStillOpen(t *testing.T) {
	openStarfallsFiles(t, ".", "2")
	openStarfallsFiles(t, "3b76a6d", "1")
}

func openStarfallsFiles(t *testing.T, release, best string) {
	r, stored := open(t), filepath.Join(testkit.Root(), "examples/27-starfall/testdata", release)
	if out, status := r.Run(bin+"/27-starfall", "replay", stored+"/starfall.replay", "--verify"); status != 0 || !strings.Contains(out, "verified\n") {
		t.Error(out)
	}
	if err := os.CopyFS(r.saved("games"), os.DirFS(stored+"/games")); err != nil {
		t.Fatal(err)
	}
	out, _ := r.Run(bin+"/27-starfall", "--frames", "1", "--mute", "--record", "a.replay")
	got, err := replay.Open(r.Home+"/a.replay", func(replay.Subject) (games.Spec, error) { return games.Spec{}, nil })
	if err != nil || out != "" || got.Saved["best"] != best {
		t.Errorf("the game began with %v; %v %s", got.Saved, err, out)
	}
}

func TestRecordingSurvivesTheLossOfTheDisplay(t *testing.T) {
	for _, command := range [][]string{{bin + "/27-starfall"}, {fillrect, "components", "move"}} {
		r := open(t)
		p := r.Start(command[0], append(command[1:], "--mute", "--record", "a.replay")...)
		r.Until("a second is recorded", func() bool {
			out, _ := r.Run(command[0], "replay", "a.replay", "--verify")
			return strings.Contains(out, "verified") && !strings.Contains(out, " 0:00 ")
		})
		r.Vanish()
		p.Wait()
		if out, status := r.Run(command[0], "replay", "a.replay", "--verify"); status != 0 {
			t.Error(out)
		}
	}
}

func TestSecondWindowOfAGameWithAStoreIsRefused(t *testing.T) {
	r := open(t)
	first := r.Start(bin+"/27-starfall", "--mute")
	refused := func(when string) {
		if out, status := r.Run(bin+"/27-starfall", "--mute"); status != 1 || !strings.Contains(out, "already open") {
			t.Errorf("%s: status %d, %s", when, status, out)
		}
	}
	refused("with nothing saved")
	if err := os.CopyFS(r.saved("games"), os.DirFS(filepath.Join(testkit.Root(), "examples/27-starfall/testdata/games"))); err != nil && !os.IsExist(err) {
		t.Fatal(err)
	}
	refused("with a store")
	r.close(first)
	r.close(r.Start(bin+"/27-starfall", "--mute"))
}
