//go:build linux

package app

import (
	"bufio"
	"cmp"
	"encoding/json"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/fillrect/fillrect/internal/app/bench"
	"github.com/fillrect/fillrect/internal/dev/screens"
	"github.com/fillrect/fillrect/internal/dev/testkit"
	"github.com/fillrect/fillrect/internal/tools/export"
	"github.com/fillrect/fillrect/shaders"
)

// These tests start their own binary as the program. Package e2e has those that need a player.
func TestMain(m *testing.M) {
	if os.Getenv("BE_FILLRECT") != "" {
		os.Exit(Main("9.9"))
	}
	os.Exit(m.Run())
}

var snakeReplay = filepath.Join(testkit.Root(), "testdata", "replays", "rules3", "snake-course-maze-5.replay")

func goHome(t *testing.T) {
	if os.Getenv("DISPLAY") == "" {
		testkit.Lacking(t, "there is no display")
	}
	home := t.TempDir()
	t.Chdir(home)
	t.Setenv("XDG_CONFIG_HOME", home)
	t.Setenv("BE_FILLRECT", "1")
}

func command(words string) *exec.Cmd {
	self, _ := os.Executable()
	return exec.Command(self, strings.Fields(words)...)
}

func says(t *testing.T, words string, status int, phrases ...string) string {
	t.Helper()
	program := command(words)
	out, _ := program.CombinedOutput()
	for _, phrase := range append(phrases, "") {
		if program.ProcessState.ExitCode() != status || !strings.Contains(string(out), phrase) {
			t.Fatalf("%s: want status %d and %q, got %v: %s", words, status, phrase, program.ProcessState, out)
		}
	}
	return string(out)
}

func looksLike(t *testing.T, path, name string) {
	screens.Check(t, name, testkit.ReadPNG(t, path).(*image.RGBA))
}

func TestEachOutcomeHasItsStatusAndItsWords(t *testing.T) {
	goHome(t)
	says(t, "--version", 0, "fillrect 9.9")
	says(t, "--help", 0, "gauntlet")
	says(t, "pung", 2, "fillrect: ", "pung")
	says(t, "replay missing.replay", 1, "fillrect: ", "missing.replay")
	says(t, "replay --verify "+snakeReplay, 0, ": verified\n", "Snake, maze 5", "ticks)")
	says(t, "bench --scene empty --frames 2", 0, `"frames":2`)
	says(t, "pong --rules rally --level 2 --mute --frames 1", 0, "ignoring --level")
	if _, err := os.Stat("fillrect/window.json"); err == nil {
		t.Error("a scripted run has saved the window's place")
	}
}

func TestScreensFromTheCommandLine(t *testing.T) {
	goHome(t)
	if out := says(t, "pong --rules classic --mute --seed 1 --size 160x120 --frames 40 --screenshot a.png", 0); strings.Contains(out, "fillrect:") {
		t.Error(out)
	}
	looksLike(t, "a.png", "command-screenshot")
	says(t, "replay --from 29 --to 29.3 --fps 10 --size 320x180 --export film "+snakeReplay, 0, "frame 2 of 3", "100%  frame 3 of 3")
	looksLike(t, "film/frame-000003.png", "command-export")
	_ = os.Remove("film/frame-000001.png") // a trimmed clip is still protected
	says(t, "replay --to 1 --export film "+snakeReplay, 1, "already holds frames")
	says(t, "replay --to 0.2 --size 64x36 --export a.gif "+snakeReplay, 0, "frame 10 of 10")
	if info, err := os.Stat("a.gif"); err != nil || info.Size() < 500 || !export.NamesAFormat("a.gif") {
		t.Error("the GIF:", info, err)
	}
}

func TestOutputNeverOverwritesTheReplay(t *testing.T) {
	goHome(t)
	data, _ := os.ReadFile(snakeReplay)
	_ = cmp.Or(os.WriteFile("match", data, 0o644), os.Symlink("match", "link.png"), os.Link("match", "clip.gif"))
	says(t, "replay match --screenshot ./match", 1, "would overwrite")
	says(t, "replay match --screenshot link.png", 1, "would overwrite")
	says(t, "replay match --export clip.gif", 1, "would overwrite")
	says(t, "pong --record new --screenshot ./new", 2, "its own file")
}

func TestTroubleWithShadersOrMappingsIsToldAndTheGameGoesOn(t *testing.T) {
	goHome(t)
	const run = "pong --rules classic --mute --size 160x120 --frames 3 "
	if out := says(t, run+"--shaders own --gl-debug", 0, "gl-debug: 0 errors"); strings.Count(out, "gl-debug:") != 2 {
		t.Error("there should be a report at the start and one at the end:", out)
	}
	if err := cmp.Or(os.CopyFS("old", shaders.Files), os.Remove("old/shape.vert"), os.WriteFile("own/rect.frag", []byte("#version 410 core\noops"), 0o644),
		os.MkdirAll("fillrect", 0o755), os.WriteFile("fillrect/gamecontrollerdb.txt", []byte("a\nb\nc\nd\ne\n"), 0o644)); err != nil {
		t.Fatal(err)
	}
	t.Setenv("SDL_GAMECONTROLLERCONFIG", "bad")
	out := says(t, run+"--shaders own", 0, "rect.frag", "gamecontrollerdb.txt has 2 more lines", "SDL_GAMECONTROLLERCONFIG, ")
	if strings.Count(out, "ignoring it") != 4 || strings.Contains(out, "gl-debug") {
		t.Error(out)
	}
	says(t, run+"--shaders old", 0, "Give --shaders a new folder")
	if _, err := os.Stat("old/sprite.vert"); err == nil {
		t.Error("the folder has been written to")
	}
	says(t, "replay --to 1 --shaders own --export film "+snakeReplay, 1, "rect.frag")
}

func TestASignalEndsTheGameCleanlyAndSavesTheWindowsPlace(t *testing.T) {
	for _, signal := range []os.Signal{syscall.SIGTERM, os.Interrupt} {
		goHome(t)
		program := command("--mute --size 320x180 --gl-debug")
		log, _ := program.StderrPipe()
		if err := program.Start(); err != nil {
			t.Fatal(err)
		}
		_, _ = bufio.NewReader(log).ReadString('\n') // the first frame's report
		err := cmp.Or(program.Process.Signal(signal), program.Wait())
		if place, _ := os.ReadFile("fillrect/window.json"); err != nil || !strings.Contains(string(place), `"width":320,"height":180`) {
			t.Errorf("%v: %v, %s", signal, err, place)
		}
	}
}

func TestBenchTimesEachScene(t *testing.T) {
	goHome(t)
	var result struct {
		Scene string
		Time  float64 `json:"ms_per_frame"`
	}
	for _, scene := range bench.Scenes()[:3] {
		out := says(t, "bench --frames 1 --scene "+scene, 0)
		if err := json.Unmarshal([]byte(out), &result); err != nil || result.Scene != scene || result.Time <= 0 {
			t.Error(out, err)
		}
	}
}
