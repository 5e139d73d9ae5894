//go:build linux

package e2e

import (
	"bytes"
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/internal/dev/testkit"
)

// With this seed, modern Snake's first food lies straight ahead.
const luckySeed = "161"

// seeMenu waits for a page, in a window 360 pixels high, by the mark on its selected row.
func (r rig) seeMenu(p *Program, shown bool) {
	r.see(p, "a menu to come or go", func(s *image.RGBA) bool { return hasMenu(s) == shown })
}

func hasMenu(s *image.RGBA) bool {
	x := (s.Rect.Dx()-480)/2 + 81
	return span(s, palette.Teal, box(x, 0, 1, 360)).Dy() >= 20 && !span(s, palette.Raised, box(x+6, 10, 1, 340)).Empty()
}

func TestMenuToMatchToScoreAndItsReplayAfterAKill(t *testing.T) {
	r := open(t)
	p := r.Start(fillrect, "--size", "640x360", "--seed", luckySeed)
	p.Keys("Down", "Down", "Return", "Return")
	r.seeColor(p, palette.Wall, 98, 100) // the board has made room for the introduction
	p.Keys("Escape")
	r.seeMenu(p, true)
	paused := p.Shot()
	if time.Sleep(300 * time.Millisecond); !bytes.Equal(paused.Pix, p.Shot().Pix) {
		t.Error("the picture moves while paused")
	}
	p.Keys("Return", "Right")
	r.seeColor(p, palette.Wall, 18, 100)
	r.see(p, "the result", func(s *image.RGBA) bool { return !is(s, palette.Wall, 18, 100) })
	p.Signal(syscall.SIGKILL)
	p.Wait()
	if table := r.scores("snake-course4-normal-walls"); len(table) != 1 || table[0].Score < 1 {
		t.Fatalf("the scores are %+v", table)
	}

	p = r.Start(fillrect, "--size", "640x360")
	p.Keys("Down", "Return", "Down", "Return", "Down", "Return", "End") // from Snake to the best score, and to its end
	r.see(p, "the crash again", func(s *image.RGBA) bool { return !span(s, palette.Red, box(570, 160, 40, 30)).Empty() })
	r.close(p)
}

func TestLosingFocusPauses(t *testing.T) {
	r := open(t)
	r.Manage()
	p := r.Start(fillrect, "pong", "--size", "640x360")
	r.seeMenu(p, false)
	r.close(r.Start(fillrect, "components", "--size", "100x100"))
	r.seeMenu(p, true)
	r.close(p)
}

func TestFullscreenReturnsToExactlyTheSamePlace(t *testing.T) {
	r := open(t)
	r.Manage()
	p := r.Start(fillrect, "components", "--size", "500x300")
	r.Do("windowmove", "--sync", p.ID, "123", "77")
	before := p.Bounds()
	for _, key := range []string{"F11", "alt+Return", "F11"} {
		p.Keys(key)
		r.Until("fullscreen", func() bool { return p.Bounds() == box(0, 0, 1400, 900) })
		r.seeColor(p, "white", 1390, 450)
		p.Keys(key)
		r.Until("the old place", func() bool { return p.Bounds() == before })
	}
	for _, delay := range []string{"10", "25", "40", "70"} { // faster than the window manager
		r.Do("key", "--delay", delay, "--repeat", "20", "F11")
		time.Sleep(300 * time.Millisecond)
		r.Until("the old place after hasty toggling", func() bool { return p.Bounds() == before })
	}
	r.close(p)
}

func TestKeysGoByPositionAndAreLabelledByTheLayout(t *testing.T) {
	r := open(t)
	controls := func() []byte {
		p := r.Start(fillrect, "components", "--size", "640x360")
		p.Keys("Escape", "Down", "Down", "Return", "Up", "Up", "Return")
		defer r.close(p)
		return r.see(p, "the Controls page", func(s *image.RGBA) bool { return is(s, palette.Teal, 161, 60) }).Pix
	}
	const keys = "player1_up = 'Z'\nplayer1_left = 'Q'"
	r.write(r.saved("settings.toml"), keys)
	lettered := controls()
	r.write(r.saved("settings.toml"), "# the defaults")
	r.Run("setxkbmap", "fr")
	if !bytes.Equal(controls(), lettered) {
		t.Error("on a French keyboard the default keys should read Z and Q")
	}
	p := r.Start(fillrect, "pong", "--size", "640x360")
	r.Do("keydown", "25") // the key in W's place
	r.seeBox(p, palette.Teal, box(25, 0, 1, 360), box(25, 6, 1, 56))
}

func TestFlagsAreNotSavedButChangesAre(t *testing.T) {
	r := open(t)
	p := r.Start(fillrect, "pong", "--level", "5", "--fps", "50", "--size", "640x360")
	p.Keys("m")
	r.seeColor(p, palette.Gold, 9, 15)
	r.close(p)
	text, _ := os.ReadFile(r.saved("settings.toml"))
	for _, want := range []string{"mute = true", "pong_level = 2", "max_fps = 0"} {
		if !strings.Contains(string(text), want) {
			t.Errorf("%q is not in %s", want, text)
		}
	}
}

func TestStoppedProcessGoesOnFromWhereItWas(t *testing.T) {
	r := open(t)
	p := r.Start(fillrect, "components", "move", "--size", "480x270")
	at := func() int { return span(p.Shot(), "red", everywhere).Min.X }
	r.Until("the square to set off", func() bool { return at() > 20 })
	p.Signal(syscall.SIGSTOP)
	time.Sleep(2 * time.Second) // worth 100 pixels
	before := at()
	p.Signal(syscall.SIGCONT)
	var after int
	if r.Until("it to go on", func() bool { after = at(); return after > before }); after > before+50 {
		t.Errorf("it leapt from %d to %d", before, after)
	}
}

func TestXServerGoingAwayLeavesSavedFilesWhole(t *testing.T) {
	r := open(t)
	files := map[string]string{}
	for _, name := range []string{"settings.toml", "scores.json"} {
		text, _ := os.ReadFile(filepath.Join(testkit.Root(), "testdata", "saved", "v1", name))
		files[name] = string(text)
		r.write(r.saved(name), files[name])
	}
	p := r.Start(fillrect, "pong", "--size", "640x360")
	r.Vanish()
	if p.Wait() == 0 || strings.Contains(p.Output(), "goroutine") {
		t.Errorf("it should fail, and without a stack trace: %s", p.Output())
	}
	for name, want := range files {
		if got, _ := os.ReadFile(r.saved(name)); string(got) != want || want == "" {
			t.Errorf("%s is now %q", name, got)
		}
	}
}

func TestOverlayXRayAndDisplayTestAppear(t *testing.T) {
	r := open(t)
	p := r.Start(fillrect, "components", "--size", "664x360") // the panel leaves the field its own size
	p.Keys("F3")
	r.see(p, "the frame-time graph", func(s *image.RGBA) bool { return !span(s, palette.Teal, box(500, 30, 160, 40)).Empty() })
	p.Keys("F2", "5")
	r.seeBox(p, "red", box(0, 0, 480, 270), box(10, 120, 30, 30))
	p.Point(39, 149) // the square's last pixel, which puts its corner in the middle of the lens
	r.see(p, "the corner magnified", func(s *image.RGBA) bool { return is(s, "red", 493, 288) && is(s, "white", 558, 352) })
	p.Keys("6")
	r.seeColor(p, "#0a146e", 300, 150)
	r.close(p)

	p = r.Start(fillrect, "motion", "--size", "640x360")
	for _, css := range []string{palette.Teal, palette.Gold, palette.Orange, palette.Red} {
		r.see(p, "a block", func(s *image.RGBA) bool { return span(s, css, box(400, 80, 240, 240)).Dy() == 36 })
	}
	r.close(p)
}

func TestShadersReloadAndAnErrorKeepsTheLastGoodOnes(t *testing.T) {
	r := open(t)
	p := r.Start(fillrect, "components", "--size", "480x270", "--shaders", "glsl", "--gl-debug")
	r.seeColor(p, "red", 20, 130)
	save := func(body string) { // as an editor on Windows might
		r.write(r.Home+"/glsl/new", "\ufeff#version 410 core\r\nuniform float time; uniform vec2 size; out vec4 pixel;\r\nvoid main() { "+body+" }\r\n")
		if err := os.Rename(r.Home+"/glsl/new", r.Home+"/glsl/rect.frag"); err != nil {
			t.Fatal(err)
		}
	}
	save("pixel = vec4(0, 1, 0, 1);")
	r.seeColor(p, "lime", 20, 130)
	save("pixel = vec4(size.x / 480.0, 0, step(0.01, time), 1);")
	r.seeColor(p, "magenta", 20, 130)
	save("pixel = vec4(0, 1, 0, 1);")
	r.seeColor(p, "lime", 20, 130)
	save("pixel = oops;")
	r.see(p, "the error, with the last good shader", func(s *image.RGBA) bool { return is(s, palette.Raised, 470, 10) && is(s, "lime", 20, 130) })
	save("pixel = vec4(0, 0, 1, 1);")
	r.see(p, "the error gone", func(s *image.RGBA) bool { return is(s, "white", 470, 10) && is(s, "blue", 20, 130) })
	if r.close(p); !strings.Contains(p.Output(), "rect.frag:3: ") || !strings.Contains(p.Output(), "gl-debug: 0 errors") {
		t.Error(p.Output())
	}
}

func TestExportRendersTheStretchAskedFor(t *testing.T) {
	r := open(t)
	recording := filepath.Join(testkit.Root(), "testdata", "replays", "v1", "snake-modern-normal-walls.replay")
	for _, out := range []string{"out.GIF", "frames"} {
		if text, status := r.Run(fillrect, "replay", recording, "--export", out, "--from", "0:10", "--to", "10.5", "--fps", "20"); status != 0 || !strings.Contains(text, "100%") || strings.Contains(text, "\r") {
			t.Fatal(text)
		}
	}
	data, _ := os.ReadFile(r.Home + "/out.GIF")
	film, err := gif.DecodeAll(bytes.NewReader(data))
	names, _ := filepath.Glob(r.Home + "/frames/*.png")
	if err != nil || len(film.Image) != 10 || len(names) != 10 {
		t.Fatalf("%v; %d PNGs", err, len(names))
	}
	first, last := testkit.ReadPNG(t, names[0]).(*image.RGBA), testkit.ReadPNG(t, names[9]).(*image.RGBA)
	board := box(20, 40, 600, 300)
	if snake := span(first, palette.Teal, board); snake.Empty() || snake == span(last, palette.Teal, board) || film.Image[0].At(18, 100) != first.At(18, 100) {
		t.Errorf("the snake is at %v and then %v", snake, span(last, palette.Teal, board))
	}
	if _, status := r.Run(fillrect, "replay", recording, "--export", "frames"); status == 0 {
		t.Error("a second export mixed its frames with the first's")
	}
}

func TestGauntletThatIsKilledIsContinuedUnlessTheStartIsFresh(t *testing.T) {
	r := open(t)
	runs := func() []string {
		paths, _ := filepath.Glob(r.saved("unfinished", "*.replay"))
		return paths
	}
	p := r.Start(fillrect, "gauntlet", "--mute")
	p.Keys("space")
	r.Until("the run is kept", func() bool { return len(runs()) == 1 })
	p.Signal(syscall.SIGKILL)
	p.Wait()
	before, _ := os.ReadFile(runs()[0])
	for _, flags := range [][]string{{"--seed", "1"}, {"--record", "a.replay"}} {
		p = r.Start(fillrect, append(flags, "gauntlet", "--mute")...)
		p.Keys("space", "space")
		r.close(p)
	}
	if after, _ := os.ReadFile(runs()[0]); len(runs()) != 1 || !bytes.Equal(before, after) {
		t.Fatal(runs())
	}
	p = r.Start(fillrect, "gauntlet", "--mute")
	p.Keys("Up", "Up", "Up", "Return") // Give up
	r.Until("the run is over", func() bool { return len(runs()) == 0 })
	r.close(p)
}
