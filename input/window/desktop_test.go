//go:build linux && !wayland

package window

import (
	"bufio"
	"image"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/dev/testkit"
)

// A live window is on a desktop of its own, with a window manager.
type live struct {
	*Window
	t       *testing.T
	manager *os.Process
	events  []input.Event
	lost    bool
}

func openLive(t *testing.T, config Config) *live {
	var latest *os.Process
	start := func(name string, args ...string) *bufio.Reader {
		program := exec.Command(name, args...)
		program.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
		out, _ := program.StdoutPipe()
		if err := program.Start(); err != nil {
			testkit.Lacking(t, err.Error())
		}
		t.Cleanup(func() { _, _ = program.Process.Signal(syscall.SIGTERM), program.Wait() })
		latest = program.Process
		return bufio.NewReader(out)
	}
	runtime.LockOSThread() // X11 needs one thread, but not the main one
	number, _ := start("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1000x700x24").ReadString('\n')
	t.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
	keys := t.TempDir() + "/rc.xml"
	_ = os.WriteFile(keys, []byte(`<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard>
		<keybind key="F9"><action name="ToggleFullscreen"/></keybind>
		<keybind key="F8"><action name="Move"/></keybind></keyboard></openbox_config>`), 0o644)
	_, _ = start("openbox", "--config-file", keys, "--startup", "echo ready").ReadString('\n')
	w, err := Open(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	l := &live{Window: w, t: t, manager: latest}
	l.until("it has settled", func() bool { return !w.areBoundsStale })
	return l
}

// do runs xdotool. ID stands for the window.
func (l *live) do(words string) {
	id := strconv.Itoa(int(l.glfw.GetX11Window()))
	if out, err := exec.Command("xdotool", strings.Fields(strings.ReplaceAll(words, "ID", id))...).CombinedOutput(); err != nil {
		l.t.Fatal(words, err, string(out))
	}
}

func (l *live) until(what string, done func() bool) {
	l.t.Helper()
	for start := time.Now(); !done(); {
		events, lost := l.Poll(10 * time.Millisecond)
		if l.events, l.lost = append(l.events, events...), l.lost || lost; time.Since(start) > 20*time.Second {
			l.t.Fatalf("it never came true that %s; the place is %v and the events are %v", what, l.bounds(), l.events)
		}
	}
}

// gives checks that some input arrives as exactly these events.
func (l *live) gives(words string, want ...input.Event) {
	l.t.Helper()
	l.events = nil
	l.do(words)
	l.until(words+" arrives", func() bool { return len(l.events) >= len(want) })
	if !slices.Equal(l.events, want) {
		l.t.Errorf("%s gives %v, want %v", words, l.events, want)
	}
}

func TestRealInputArrivesAsEvents(t *testing.T) {
	l := openLive(t, Config{Place: image.Rect(100, 100, 400, 300)})
	down := func(key input.Key) input.Event { return input.Event{Kind: input.Press, Key: key} }
	up := func(key input.Key) input.Event { return input.Event{Kind: input.Release, Key: key} }
	move := func(x, y float64) input.Event { return input.Event{Kind: input.Move, X: x, Y: y} }
	l.do("mousemove 110 110")
	l.until("the pointer is in", func() bool { return slices.Contains(l.events, move(10, 10)) && !l.refocused })
	l.gives("mousemove 130 150", move(30, 50))
	l.gives("key a", down(input.KeyA), input.Event{Kind: input.Type, Rune: 'a'}, up(input.KeyA))
	l.gives("key KP_Enter", down(input.KeyEnter), up(input.KeyEnter))
	alt := input.Key(glfw.KeyLeftAlt)
	l.gives("keydown Alt_L key Return keyup Alt_L", down(alt), down(input.KeyF11), up(input.KeyF11), up(alt))
	l.gives("click 3", down(input.MouseRight), up(input.MouseRight))
	l.gives("click 4", input.Event{Kind: input.Scroll, Y: 1})
	l.gives("mousemove 700 500", input.Event{Kind: input.Leave})
	l.FollowPointer(true)
	l.gives("mousemove 700 500", move(600, 400))
	l.FollowPointer(false)

	l.HideCursor(true)
	l.SetClipboard("copied")
	if l.glfw.GetInputMode(glfw.CursorMode) != glfw.CursorHidden || glfw.GetClipboardString() != "copied" {
		t.Error("the cursor shows, or the clipboard is empty")
	}
	if labels := l.KeyLabel(input.KeyQ) + l.KeyLabel(';') + l.KeyLabel(input.KeySpace) + l.KeyLabel(input.KeyF2); labels != "Q;" {
		t.Errorf("the labels are %q", labels)
	}
	l.Exposed()
	if l.Exposed() || !l.Focused() || l.lost || l.Minimized() {
		t.Error("something has happened to the window")
	}
	l.do("windowminimize ID")
	l.until("it is minimised and unfocused", func() bool { return l.Minimized() && !l.Focused() && l.lost && l.Exposed() })
	l.do("windowactivate ID")
	l.until("it is back", func() bool { return !l.Minimized() && l.Focused() })
}

func TestRealWindowKeepsItsPlaceThroughFullscreenAndMaximising(t *testing.T) {
	place, whole := image.Rect(100, 120, 400, 320), image.Pt(1000, 700)
	l := openLive(t, Config{Place: place})
	is := func(what string, size image.Point, fullscreen, maximized bool) {
		t.Helper()
		l.until(what, func() bool {
			settled := !l.areBoundsStale && l.Now() > l.returnedAt
			return settled && l.Size().X == size.X && l.Place() == place && l.Fullscreen() == fullscreen && l.Maximized() == maximized
		})
	}
	is("it opens in its place", place.Size(), false, false)
	l.do("windowsize ID 320 240")
	place.Max = place.Min.Add(image.Pt(320, 240))
	is("it is resized", place.Size(), false, false)
	l.ToggleFullscreen()
	is("it is fullscreen", whole, true, false)
	l.ToggleFullscreen()
	is("it is back", place.Size(), false, false)
	l.SetFullscreen(true)
	is("it is fullscreen again", whole, true, false)
	l.do("key F9")
	is("the window manager has ended that", place.Size(), false, false)
	l.do("key F9")
	is("the window manager has begun its own", whole, false, false)
	l.ToggleFullscreen()
	is("we have ended that", place.Size(), false, false)
	l.glfw.Maximize()
	is("it is maximised", whole, false, true)
	l.ToggleFullscreen()
	is("it is fullscreen and maximised", whole, true, true)
	l.ToggleFullscreen()
	is("it is still maximised", whole, false, true)
}

func TestKeyReleasedDuringAKeyboardGrabIsReleasedAndCanBePressedAgain(t *testing.T) {
	l := openLive(t, Config{Place: image.Rect(100, 100, 400, 300)})
	l.do("keydown 25 key F8 sleep 0.2 keyup 25 sleep 0.1 key Escape")
	l.until("W is released", func() bool { return slices.Contains(l.events, input.Event{Kind: input.Release, Key: input.KeyW}) })
	l.gives("key 25", input.Event{Kind: input.Press, Key: input.KeyW}, input.Event{Kind: input.Type, Rune: 'w'}, input.Event{Kind: input.Release, Key: input.KeyW})
}

func TestFullscreenTogglesSurviveAStalledWindowManager(t *testing.T) {
	bounds := image.Rect(100, 120, 400, 320)
	l := openLive(t, Config{Place: bounds})
	for range 4 {
		_ = l.manager.Signal(syscall.SIGSTOP)
		time.AfterFunc(3*settleTime, func() { _ = l.manager.Signal(syscall.SIGCONT) })
		want, start := !l.Fullscreen(), time.Now()
		l.ToggleFullscreen()
		l.until("the old timeout has passed", func() bool { return time.Since(start) > 2*settleTime })
		if l.ToggleFullscreen(); l.Fullscreen() == want {
			t.Fatalf("the second toggle left fullscreen at %v", want)
		}
		l.ToggleFullscreen()
		l.until("it has settled", func() bool { return !l.areBoundsStale && l.managedFullscreen() == want && l.Place() == bounds })
	}
}

func TestRealWindowOpensAsItIsAsked(t *testing.T) {
	place := image.Rect(100, 120, 400, 320)
	for name, config := range map[string]Config{"full": {Fullscreen: true}, "large": {Maximized: true}, "quiet": {Unfocused: true}} {
		t.Run(name, func(t *testing.T) {
			config.Place = place
			l := openLive(t, config)
			l.until("it is so", func() bool {
				return l.Size().X == 1000 == (name != "quiet") && l.Fullscreen() == config.Fullscreen &&
					l.Maximized() == config.Maximized && l.Focused() != config.Unfocused && l.Place() == place
			})
		})
	}
}
