// Package bench times the renderer on fixed scenes of moving items, drawn
// through the same calls that a game uses. docs/performance.md describes it.
package bench

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"time"

	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/input/window"
)

const width, height = 1280, 720

// Scenes returns the names of the scenes.
func Scenes() (names []string) {
	for _, s := range scenes {
		names = append(names, s.name)
	}
	return names
}

// Run times the named scene and prints a line of JSON, or with no name times
// them all and prints a table. The name must be one of Scenes. Frames may be 0 for
// each scene's own number.
func Run(ctx context.Context, out, log io.Writer, name string, frames int) error {
	screen, err := loop.Open(window.Config{Title: "bench - fillrect", Size: image.Pt(width, height)})
	if err != nil {
		return err
	}
	defer screen.Window.Close()
	screen.Window.SetVsync(false)
	screen.Window.Poll(100 * time.Millisecond) // for the window manager to have its say
	if got := screen.Window.Size(); got != image.Pt(width, height) {
		fmt.Fprintf(log, "fillrect: the window is %dx%d, so the scenes are drawn off the screen at %dx%d\n",
			got.X, got.Y, width, height)
		if err := screen.Renderer.Offscreen(image.Pt(width, height)); err != nil {
			return err
		}
	}

	if name == "" {
		_, err = fmt.Fprintf(out, "%s, %dx%d, antialiased\n\n%-10s %9s %5s %10s %9s\n",
			screen.Renderer.Name(), width, height, "scene", "items", "size", "ms/frame", "frames/s")
	}
	for _, s := range scenes {
		if err != nil || name == "" && screen.Window.Closing() || name != "" && name != s.name {
			continue
		}
		s.frameCount = cmp.Or(frames, s.frameCount)
		switch ms := s.measure(ctx, screen); {
		case ctx.Err() != nil:
			return errors.New("the benchmark was interrupted")
		case name == "":
			_, err = fmt.Fprintf(out, "%-10s %9d %5.0f %10.3f %9.1f\n", s.name, s.itemCount, s.size, ms, 1000/ms)
		default:
			err = json.NewEncoder(out).Encode(result{"fillrect on " + screen.Renderer.Name(), s.name, s.frameCount, ms})
		}
	}
	return err
}

type result struct {
	Renderer string  `json:"renderer"`
	Scene    string  `json:"scene"`
	Frames   int     `json:"frames"`
	Time     float64 `json:"ms_per_frame"`
}

// measure returns the milliseconds that a frame takes.
func (s scene) measure(ctx context.Context, screen *loop.Screen) float64 {
	w := newWorkload(s)
	run := func(frames int) float64 {
		for ; frames > 0 && ctx.Err() == nil; frames-- {
			screen.Window.Poll(0)
			w.Begin(width, height, "black")
			w.moveItems()
			w.drawItems()
			screen.Renderer.Draw(w.List())
			screen.Window.Swap()
		}
		screen.Renderer.Read(image.Rect(0, 0, 1, 1)) // waits for the GPU
		return screen.Window.Now().Seconds()
	}
	start := run(max(3, s.frameCount/5))
	return (run(s.frameCount) - start) * 1000 / float64(s.frameCount)
}
