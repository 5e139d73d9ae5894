//go:build linux

package desktop

import (
	"context"
	"image"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/input/window"
	"github.com/fillrect/fillrect/internal/dev/testkit"
	"github.com/fillrect/fillrect/internal/tools/scenes"
	"github.com/fillrect/fillrect/shaders"
)

// A redScene fills the window, and never changes.
type redScene struct{ onDraw func() }

func (redScene) Handle(*scenes.Context, input.Event) scenes.Move { return scenes.Move{} }
func (redScene) Update(*scenes.Context) scenes.Move              { return scenes.Move{} }
func (redScene) Showing(*scenes.Context) scenes.Showing          { return scenes.Showing{} }

func (s redScene) Draw(_ *scenes.Context, c *gfx.Canvas) {
	c.FillStyle("red")
	if c.FillRect(0, 0, 1e4, 1e4); s.onDraw != nil {
		s.onDraw()
	}
}

func openDesktop(t *testing.T, config Config, scene redScene) (*Desktop, *strings.Builder) {
	if os.Getenv("DISPLAY") == "" {
		testkit.Lacking(t, "there is no display")
	}
	runtime.LockOSThread() // X11 needs one thread, but not the main one
	log := &strings.Builder{}
	d, err := Open("test", log, config, window.Config{Title: "test", Shape: image.Pt(64, 36)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	d.Scenes.Make(scenes.Open(scene))
	return d, log
}

func TestFramesAndShadersKeepTheLoopFromIdling(t *testing.T) {
	for name, config := range map[string]Config{"neither": {}, "motion": {}, "frames": {Frames: 9}, "shaders": {Shaders: t.TempDir()}} {
		t.Run(name, func(t *testing.T) {
			d, _ := openDesktop(t, config, redScene{})
			d.ctx, d.update = t.Context(), func(scenes.Input) *scenes.Output {
				return &scenes.Output{Still: name != "motion", Copied: name}
			}
			if idle := d.Update(loop.Report{}).Still; idle != (name == "neither") || glfw.GetClipboardString() != name {
				t.Errorf("idle is %v, and the clipboard has %q", idle, glfw.GetClipboardString())
			}
		})
	}
}

func TestScreenshotIsTheLastFrameAtTheRequestedSizeAndTime(t *testing.T) {
	path := filepath.Join(t.TempDir(), "shot.png")
	d, log := openDesktop(t, Config{Size: image.Pt(2000, 50), Frames: 6, Screenshot: path}, redScene{})
	d.Window.ToggleFullscreen() // so that the window has another size
	var elapsed time.Duration
	var shaderTime float64
	d.Scenes.Make(scenes.Only(redScene{func() { shaderTime = d.screen.Renderer.Time }}))
	err := d.Run(t.Context(), func(in scenes.Input) *scenes.Output {
		elapsed += in.Elapsed
		return d.Scenes.Update(in)
	})
	if err != nil || elapsed.Round(time.Microsecond) != time.Second/10 || shaderTime != 0.1 || log.Len() > 0 || d.Scenes.Top() != nil {
		t.Fatal(err, elapsed, shaderTime, log)
	}
	shot := testkit.ReadPNG(t, path)
	if red, green, _, _ := shot.At(1000, 25).RGBA(); shot.Bounds().Size() != image.Pt(2000, 50) || red != 0xffff || green != 0 {
		t.Error(shot.Bounds(), red, green)
	}
}

func TestCancelledRunReportsItsMissingScreenshot(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	d, _ := openDesktop(t, Config{Frames: 6, Screenshot: t.TempDir() + "/shot.png"}, redScene{cancel})
	if err := d.Run(ctx, d.Scenes.Update); err == nil || !strings.Contains(err.Error(), "before frame 6") || d.drawn != 1 {
		t.Error(err, d.drawn)
	}
}

func TestGLDebugCountsEveryErrorAndPrintsTheFirstTen(t *testing.T) {
	d, log := openDesktop(t, Config{Frames: 12, GLDebug: true}, redScene{func() { gl.Enable(0) }})
	err := d.Run(t.Context(), d.Scenes.Update)
	if text := log.String(); err != nil || strings.Count(text, "test: ") != 10 || strings.Count(text, "gl-debug:") != 2 || !strings.Contains(text, "12 errors") {
		t.Error(err, text)
	}
}

func TestShaderErrorIsShownAndLoggedOnce(t *testing.T) {
	directory := t.TempDir()
	_ = os.CopyFS(directory, shaders.Files)
	_ = os.WriteFile(directory+"/rect.frag", []byte("#version 410 core\noops"), 0o644)
	d, log := openDesktop(t, Config{Frames: 3, Shaders: directory}, redScene{})
	shown := ""
	_ = d.Run(t.Context(), func(in scenes.Input) *scenes.Output {
		out := d.Scenes.Update(in)
		shown = strings.Join(d.Scenes.Words(), " ")
		return out
	})
	if strings.Count(log.String(), "test: ") != 1 || !strings.Contains(shown, "rect.frag") {
		t.Error(log, shown)
	}
}

func TestBadMappingsAreReportedUpToALimit(t *testing.T) {
	d, log := openDesktop(t, Config{}, redScene{})
	path := t.TempDir() + "/db.txt"
	t.Setenv("SDL_GAMECONTROLLERCONFIG", "a\nb\nc")
	d.AddPads(path)
	_ = os.WriteFile(path, []byte("a\nb\nc\nd"), 0o644)
	d.AddPads(path)
	d.AddPads(filepath.Dir(path))
	if text := log.String(); strings.Count(text, "ignoring it") != 12 || strings.Count(text, "more lines") != 1 || strings.Count(text, "cannot read") != 1 {
		t.Error(text)
	}
}
