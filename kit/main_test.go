//go:build cgo && linux

package kit

import (
	"bufio"
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/internal/dev/testkit"
)

// A mortal counts its runs in the store, and meets its fate on tick 20.
type mortal struct{ fate string }

var ticks int

func (m mortal) Update(t *games.Tick) {
	if ticks++; ticks == 1 {
		t.Save("runs", t.Load("runs")+"I")
		println("runs:", t.Load("runs"))
	}
	switch {
	case ticks < 20:
	case m.fate == "panic":
		panic("as foretold")
	case m.fate == "live":
		println("alive in tick", ticks)
	case m.fate == "exit":
		os.Exit(3)
	case m.fate == "hang":
		println("hanging")
		time.Sleep(time.Hour)
	default:
		t.Quit()
	}
}

func (mortal) Draw(c *gfx.Canvas, _ games.Frame) {
	if c.FillRect(0, 0, float64(ticks), 9); os.Getenv("LOOP") != "" && ticks > 10 {
		println("drawn")
	}
}

// These tests start their own binary as the game.
func TestMain(m *testing.M) {
	fate := os.Getenv("FATE")
	rate, _ := strconv.Atoi(os.Getenv("RATE"))
	spec := games.Spec{Name: cmp.Or(os.Getenv("NAME"), "Mortal"), Width: 40, Height: 20, Rate: rate}
	spec.New = func(games.Random) games.Game { return mortal{fate} }
	switch {
	case fate == "":
		os.Exit(m.Run())
	case os.Getenv("LOOP") != "":
		println("error:", loop.Run(spec) != nil, "ticks:", ticks)
	default:
		Main(spec)
	}
	os.Exit(0)
}

func goHome(t *testing.T) {
	if os.Getenv("DISPLAY") == "" {
		testkit.Lacking(t, "there is no display")
	}
	t.Chdir(t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
}

func command(env, words string) *exec.Cmd {
	self, _ := os.Executable()
	program := exec.Command(self, strings.Fields("--mute --size 80x40 "+words)...)
	program.Args[0], program.Env = "game", append(os.Environ(), strings.Fields(env)...)
	return program
}

func says(t *testing.T, env, words string, status int, phrases ...string) {
	t.Helper()
	program := command(env, words)
	out, _ := program.CombinedOutput()
	for _, phrase := range append(phrases, "") {
		if program.ProcessState.ExitCode() != status || !strings.Contains(string(out), phrase) {
			t.Fatalf("%s %s: want status %d and %q, got %v: %s", env, words, status, phrase, program.ProcessState, out)
		}
	}
}

func TestGameSavesRecordsAndVerifies(t *testing.T) {
	goHome(t)
	says(t, "FATE=quit", "", 0, "runs: I\n")
	says(t, "FATE=quit", "--frames 9 --screenshot a.png", 0, "runs: II\n")
	says(t, "FATE=quit", "--seed 7 --record a.replay", 0, "runs: II\n")
	says(t, "FATE=quit", "replay --verify a.replay", 0, "runs: II\n", "verified", "Mortal, seed 7", "(20 ticks)", "no score")
	says(t, "FATE=quit", "replay --frames 9 --screenshot b.png a.replay", 0, "runs: II\n")
	says(t, "FATE=quit", "--frames 99 --screenshot c.png", 1, "runs: III\n", "stopped before frame 99")
	says(t, "FATE=quit NAME=Other", "replay --verify a.replay", 1, `another game, "Mortal"`)
	says(t, "FATE=quit RATE=50", "replay --verify a.replay", 1, "was 60 and is now 50")
	says(t, "FATE=quit", "extra", 2, `unexpected "extra"`)
	says(t, "FATE=quit", "replay", 2, "name one file")
	if size := testkit.ReadPNG(t, "a.png").Bounds().Size(); size.X != 80 || size.Y != 40 {
		t.Error("the screenshot is of", size)
	}
	stores, _ := filepath.Glob(os.Getenv("XDG_CONFIG_HOME") + "/fillrect/games/*/store.json")
	_ = os.WriteFile(stores[0], []byte(`{"version": 1, "values": {"runs": "V", "odd": 3}}`), 0o644)
	says(t, "FATE=quit", "", 0, "runs: VI\n", `"odd" is ignored`)
}

func TestCrashIsSavedAndPlaysAgain(t *testing.T) {
	goHome(t)
	says(t, "FATE=panic", "", 2, "as foretold", "crashed at tick 20", "game replay game-crash.replay")
	says(t, "FATE=panic", "replay --verify game-crash.replay", 2, "crash at tick 20", "as foretold")
	says(t, "FATE=quit", "replay --verify game-crash.replay", 0, "the crash did not happen again")
	says(t, "FATE=quit", "", 0, "runs: II\n")
}

// endAt sends SIGTERM once a program has printed some words, and returns all that it printed.
func endAt(t *testing.T, program *exec.Cmd, words string, hear func(line string)) (out string) {
	log, _ := program.StderrPipe()
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	defer time.AfterFunc(40*time.Second, func() { _ = program.Process.Kill() }).Stop()
	for lines := bufio.NewScanner(log); lines.Scan(); {
		hear(lines.Text())
		if out += lines.Text() + "\n"; strings.Contains(lines.Text(), words) {
			_ = program.Process.Signal(syscall.SIGTERM)
		}
	}
	_ = program.Wait()
	return out + program.ProcessState.String()
}

func TestStuckGameEndsOnASignalWithItsStoreAndItsRecording(t *testing.T) {
	goHome(t)
	out := endAt(t, command("FATE=hang", ""), "hanging", func(string) {})
	for _, phrase := range []string{"the game is stuck", "main_test.go", "got stuck at tick 20", "exit status 1"} {
		if !strings.Contains(out, phrase) {
			t.Fatal(phrase, "is not in", out)
		}
	}
	says(t, "FATE=quit", "replay --verify game-crash.replay", 0, "stuck in tick 20")
}

// The go command here is a script. Its build is this binary again, with the fate that main.go names.
const fakeGo = `#!/bin/sh
case $1 in
list) printf '{"Name":"main","Dir":"%s","Module":{"Main":true},"GoFiles":["main.go"]}' "$PWD" ;;
build) grep -q oops main.go && echo "main.go:1: oops" >&2 && exit 1
	printf '#!/bin/bash\nFATE=%s exec "%s" "$@"\n' "$(cat main.go)" "$SELF" >"$3" && chmod +x "$3" ;;
esac`

func TestWatchSaysWhyEachVersionStoppedAndGoesOnAfterASave(t *testing.T) {
	goHome(t)
	self, _ := os.Executable()
	here, _ := os.Getwd()
	_ = os.WriteFile("go", []byte(fakeGo), 0o755)
	t.Setenv("PATH", here+":"+os.Getenv("PATH"))
	t.Setenv("SELF", self)
	t.Setenv("TMPDIR", t.TempDir())
	program := command("FATE=panic", "--watch")
	saves := [][2]string{
		{"The game stopped in tick 20. .*: panic: as foretold", "oops"},
		{"main.go:1: oops", "exit"},
		{"fails on the game so far. It ended with exit status 3", "hang"},
		{"fails on the game so far. .*the game is stuck", "live"},
	}
	out := endAt(t, program, "alive in tick 30", func(line string) {
		if len(saves) > 0 && regexp.MustCompile(saves[0][0]).MatchString(line) {
			_, saves = os.WriteFile("main.go", []byte(saves[0][1]), 0o644), saves[1:]
		}
	})
	left, _ := os.ReadDir(os.Getenv("TMPDIR"))
	if !strings.HasSuffix(out, "status 0") || len(saves)+len(left) > 0 || len(regexp.MustCompile(`(?m)^runs: I$`).FindAllString(out, -1)) != 4 {
		t.Error(saves, left, out)
	}
}

func TestBareLoopDrawsUntilTheGameQuits(t *testing.T) {
	goHome(t)
	says(t, "FATE=quit LOOP=1 RATE=60", "", 0, "drawn", "error: false ticks: 20")
}

func TestWithoutCgoAGameCannotBeBuiltButItsTestsRun(t *testing.T) {
	for words, want := range map[string]string{
		"build -o /dev/null ./26-catch": "install_gcc", "build -o /dev/null ./01-rectangle": "install_gcc", "test ./27-starfall": "ok",
	} {
		command := exec.Command("go", strings.Fields(words)...)
		command.Dir, command.Env = testkit.Root()+"/examples", append(os.Environ(), "CGO_ENABLED=0")
		if out, err := command.CombinedOutput(); !strings.Contains(string(out), want) || (err == nil) != (want == "ok") {
			t.Errorf("go %s: %v, %s", words, err, out)
		}
	}
}
