// Package export renders a replay to a GIF or to PNG files.
package export

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/opengl"
	"github.com/fillrect/fillrect/input/window"
	"github.com/fillrect/fillrect/internal/tools/files"
	"github.com/fillrect/fillrect/internal/tools/liveshaders"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

// Config says what to render.
type Config struct {
	Path     string        // names a GIF if it ends in .gif, and otherwise a folder
	From, To time.Duration // To may be 0 for the end
	Size     image.Point   // zero for the game's own
	FPS      int           // 0 for 50 in a GIF and 60 in a folder
	Shaders  string        // a folder of GLSL, or "" for the built-in shaders
	Progress *os.File
}

type film struct {
	Config
	replay *replay.Replay
}

// maxGIF is the most pixels in a frame of a GIF.
const maxGIF = 3840 * 2160

// NamesAFormat reports whether a path ends as those of pictures, films and the
// like do, and so is not meant for a folder.
func NamesAFormat(path string) bool {
	return regexp.MustCompile(`(?i)[^./\\]\.(3g[p2]|[a-z][a-z0-9]{2,3}|ts|qt|gz|7z)$`).MatchString(path)
}

// Run renders a replay. If the game no longer agrees with it, that is only a notice.
func Run(ctx context.Context, r *replay.Replay, config Config) error {
	f := film{Config: config, replay: r}
	f.Size = cmp.Or(f.Size, r.Spec.Bounds().Size())
	f.To = min(cmp.Or(f.To, r.Length()), time.Duration(r.SafeTicks())*time.Second/time.Duration(r.Spec.Rate))
	if f.From >= f.To {
		return fmt.Errorf("there is nothing from %v to %v; the replay is %v long", f.From, f.To, r.Length())
	}
	existing, err := os.Stat(f.Path)
	switch isFolder := err == nil && existing.IsDir(); {
	case strings.EqualFold(filepath.Ext(f.Path), ".gif"):
		return f.toGIF(ctx)
	case f.Path == "-" || NamesAFormat(f.Path) && !isFolder:
		return fmt.Errorf("cannot export to %s; name a .gif file, or a folder for PNG frames, such as frames/", f.Path)
	default:
		return f.toFolder(ctx)
	}
}

func (f *film) toGIF(ctx context.Context) error {
	f.FPS = cmp.Or(f.FPS, 50)
	switch {
	case f.FPS > 50:
		return errors.New("a GIF can show at most 50 frames a second; for more, export to a folder")
	case f.Size.X*f.Size.Y > maxGIF:
		return fmt.Errorf("a GIF of %dx%d is over the limit of as many pixels as 3840x2160; "+
			"for more, export to a folder", f.Size.X, f.Size.Y)
	}
	return files.Stream(f.Path, func(out io.Writer) error {
		encoder := gifWriter{out: out, fps: f.FPS}
		if err := f.render(ctx, func(_ int, picture *image.RGBA) error { return encoder.add(picture) }); err != nil {
			return err
		}
		return encoder.close()
	})
}

func (f *film) toFolder(ctx context.Context) error {
	f.FPS = cmp.Or(f.FPS, 60)
	name := func(n int) string { return filepath.Join(f.Path, fmt.Sprintf("frame-%06d.png", n+1)) }
	entries, _ := os.ReadDir(f.Path) // MkdirAll reports an unusable path
	isFrame := regexp.MustCompile(`(?i)^frame-\d+\.png$`).MatchString
	if slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return isFrame(entry.Name()) }) {
		return fmt.Errorf("%s already holds frames; name an empty or new folder", f.Path)
	}
	if err := os.MkdirAll(f.Path, 0o777); err != nil {
		return err
	}
	return f.render(ctx, func(n int, picture *image.RGBA) error {
		var file bytes.Buffer
		return cmp.Or(png.Encode(&file, picture), os.WriteFile(name(n), file.Bytes(), 0o666))
	})
}

func (f *film) render(ctx context.Context, take func(n int, picture *image.RGBA) error) error {
	screen, err := loop.Open(window.Config{Title: "fillrect", Size: image.Pt(1, 1), Hidden: true})
	if err != nil {
		return err
	}
	defer screen.Window.Close()
	if err := screen.Renderer.Offscreen(f.Size); err != nil {
		return err
	}
	if err := f.loadShaders(screen.Renderer); err != nil {
		return err
	}
	var canvas gfx.Canvas
	canvas.KeepRects(f.Shaders != "")
	game, whole := play.Watch(f.replay), image.Rectangle{Max: f.Size}
	spec, fps := f.replay.Spec, time.Duration(f.FPS)
	frames := int(((f.To-f.From)*fps + time.Second - 1) / time.Second)
	progress := progress{out: f.Progress, terminal: term.IsTerminal(int(f.Progress.Fd()))}
	defer func() {
		progress.end()
		if game.Player.Err != nil {
			fmt.Fprintln(f.Progress, "this film is not true to what was played:", game.Player.Err)
		}
	}()
	for n := range frames {
		// As in the window, the picture runs a tick behind the time.
		now := f.From + time.Duration(n)*time.Second/fps
		ticks := now * time.Duration(spec.Rate)
		for game.Player.Tick < int(ticks/time.Second) && !game.Player.Done() && ctx.Err() == nil {
			game.Advance(play.Span{Ticks: 1})
		}
		if ctx.Err() != nil {
			return errors.New("the export was interrupted")
		}
		screen.Renderer.Time = now.Seconds()
		frame := games.Frame{Alpha: (ticks % time.Second).Seconds(), Pointer: game.Input.Pointer}
		game.Draw(&canvas, f.Size, spec.Fit(whole), frame)
		screen.Renderer.Draw(canvas.List())
		if err := screen.Renderer.EffectError(); err != nil {
			fmt.Fprintln(f.Progress, err)
		}
		if err := cmp.Or(screen.Renderer.ImageError(), take(n, screen.Renderer.Read(whole))); err != nil {
			return err
		}
		progress.show(n+1, frames)
	}
	game.Player.Seek(f.To, time.Second) // the last tick or two may hold a checksum
	return nil
}

func (f *film) loadShaders(renderer *opengl.Renderer) error {
	if f.Shaders == "" {
		return nil
	}
	folder, err := liveshaders.Open(f.Shaders)
	if err != nil {
		return err
	}
	if problem, _ := folder.Check(time.Now(), renderer.LoadShaders); problem != "" {
		return errors.New(problem)
	}
	return nil
}

// progress is a bar on a terminal, and in a log a line for each quarter.
type progress struct {
	out      io.Writer
	terminal bool
}

func (p progress) show(done, all int) {
	percent, before := 100*done/all, 100*(done-1)/all
	if p.terminal && (done == 1 || percent > before) {
		fmt.Fprintf(p.out, "\r[%-25s] %3d%%  frame %d of %d", strings.Repeat("#", percent/4), percent, done, all)
	} else if !p.terminal && percent/25 > before/25 {
		fmt.Fprintf(p.out, "%3d%%  frame %d of %d\n", percent, done, all)
	}
}

func (p progress) end() {
	if p.terminal {
		fmt.Fprintln(p.out)
	}
}

// SavePNG writes a picture to a file.
func SavePNG(path string, picture image.Image) error {
	return files.Stream(path, func(out io.Writer) error { return png.Encode(out, picture) })
}
