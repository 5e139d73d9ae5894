// Package desktop joins a stack of scenes to a real window, renderer and speaker.
package desktop

import (
	"context"
	"fmt"
	"image"
	"io"
	"runtime"
	"time"

	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/gfx/opengl"
	"github.com/fillrect/fillrect/input/window"
	"github.com/fillrect/fillrect/internal/tools/export"
	"github.com/fillrect/fillrect/internal/tools/liveshaders"
	"github.com/fillrect/fillrect/internal/tools/scenes"
	"github.com/fillrect/fillrect/internal/tools/sound"
	"github.com/fillrect/fillrect/internal/tools/xray"
)

// Config is what the command line asks of the window.
type Config struct {
	Size       image.Point // zero for a comfortable one
	Frames     int         // how many frames to draw before leaving, or 0 for no end
	Screenshot string      // a file for the last of them
	Shaders    string      // a folder
	GLDebug    bool
}

// A Desktop is an open window and its scenes.
type Desktop struct {
	Window *window.Window
	Scenes *scenes.Stack

	config  Config
	program string
	log     io.Writer
	screen  *loop.Screen
	over    *opengl.Renderer
	shaders *liveshaders.Folder
	speaker sound.Speaker
	awake   inhibitor

	ctx      context.Context
	update   func(scenes.Input) *scenes.Output
	drawn    int
	refused  string
	glErrors int
	reported time.Time
}

// Open opens the window. Notices go to log, under the program's name.
func Open(program string, log io.Writer, config Config, requested window.Config) (d *Desktop, err error) {
	d = &Desktop{config: config, program: program, log: log}
	if config.Shaders != "" {
		if d.shaders, err = liveshaders.Open(config.Shaders); err != nil {
			return nil, err
		}
	}
	requested.Size = config.Size
	if d.screen, err = loop.Open(requested); err != nil {
		return nil, err
	}
	d.Window = d.screen.Window
	d.over = d.screen.Renderer.NewSibling()
	d.Scenes = scenes.New(program, log, d.Window.KeyLabel)
	d.Scenes.EditedShaders = d.shaders != nil
	d.speaker.Name = requested.Title
	d.speaker.Failed = func(err error) { fmt.Fprintf(log, "%s: playing without sound (%.200s)\n", program, err) }
	return d, nil
}

// Close closes the window and the sound device.
func (d *Desktop) Close() {
	d.speaker.Close()
	d.Window.Close()
}

// Run makes frames until no scene is left, the window is closed or ctx is
// cancelled, and then has every scene leave. Update must call the stack's.
func (d *Desktop) Run(ctx context.Context, update func(scenes.Input) *scenes.Output) error {
	d.ctx, d.update = ctx, update
	err := d.screen.Drive(d)
	d.Scenes.Make(scenes.Quit())
	if d.config.GLDebug {
		d.report()
	}
	if err == nil && d.config.Screenshot != "" && d.drawn < d.config.Frames {
		return fmt.Errorf("stopped before frame %d, so there is no screenshot", d.config.Frames)
	}
	return err
}

// Update makes a Desktop a loop.Program.
func (d *Desktop) Update(frame loop.Report) loop.Wishes {
	if d.ctx.Err() != nil || d.config.Frames > 0 && d.drawn == d.config.Frames {
		return loop.Wishes{Quit: true}
	}
	if d.config.Screenshot != "" { // so that the same command gives the same picture
		frame.Elapsed = time.Second/60 + 1
		if d.config.Size != (image.Point{}) {
			frame.Size = d.config.Size
		}
	}
	out := d.update(scenes.Input{
		Report: frame, Pads: d.Window.Pads(), Unfocused: !d.Window.Focused(), Fullscreen: d.Window.Fullscreen(),
	})
	out.Still = out.Still && d.config.Frames == 0 && d.shaders == nil
	d.speaker.Play(&out.Audio, out.Volume, d.drawn > 0 && !frame.Minimized && !out.Still)
	if out.Copied != "" {
		d.Window.SetClipboard(out.Copied)
	}
	d.awake.set(d.program, out.KeepAwake)
	return out.Wishes
}

// Draw makes a Desktop a loop.Program.
func (d *Desktop) Draw(renderer *opengl.Renderer) error {
	if d.shaders != nil {
		problem, changed := d.shaders.Check(time.Now(), renderer.LoadShaders)
		if changed {
			d.reportShaders(problem)
		}
	}
	d.drawn++
	shooting := d.config.Screenshot != "" && d.drawn == d.config.Frames
	if d.config.Screenshot != "" {
		renderer.Time = float64(d.drawn) / 60
	}
	if shooting && d.config.Size != (image.Point{}) { // the window manager may have granted another
		if err := renderer.Offscreen(d.config.Size); err != nil {
			return err
		}
	}
	d.Scenes.Draw(xray.GPUs{Game: renderer, Over: d.over})
	d.checkErrors(renderer)
	if shooting {
		return export.SavePNG(d.config.Screenshot, d.over.Read(image.Rect(0, 0, 1<<20, 1<<20)))
	}
	return nil
}

func (d *Desktop) reportShaders(problem string) {
	d.Scenes.SetProblem(problem)
	if problem != "" {
		fmt.Fprintf(d.log, "%s: %s\n", d.program, problem)
	}
}

func (d *Desktop) checkErrors(renderer *opengl.Renderer) {
	if err := renderer.EffectError(); err != nil {
		d.Scenes.Notify(err.Error())
	}
	if err := renderer.ImageError(); err != nil && err.Error() != d.refused {
		d.refused = err.Error()
		d.Scenes.Notify(d.refused)
	}
	if !d.config.GLDebug {
		return
	}
	if err := renderer.Err(); err != nil {
		d.glErrors++
		if d.glErrors <= 10 {
			d.Scenes.Notify(err.Error())
		}
	}
	if time.Since(d.reported) > 5*time.Second {
		d.report()
	}
}

// report prints the figures in which a leak would show.
func (d *Desktop) report() {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	fmt.Fprintf(d.log, "gl-debug: %d errors, %d GL objects, %d goroutines, %d KiB of heap\n",
		d.glErrors, d.screen.Renderer.Objects(), runtime.NumGoroutine(), memory.HeapAlloc>>10)
	d.reported = time.Now()
}
