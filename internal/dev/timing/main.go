//go:build linux

// Timing runs one loop for some seconds, and prints a row of the table of make timing.
//
// Usage: timing fillrect|plain HZ SECONDS
//
// The first is a lesson under our own loop, with late input. The second is the loop of any OpenGL
// tutorial, which reads its input as soon as the swap returns and moves by the clock.
package main

import (
	"fmt"
	"image"
	"log"
	"math"
	"os"
	"strconv"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/components"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/opengl"
	"github.com/fillrect/fillrect/input/window"
)

var size = image.Pt(480, 270)

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: timing fillrect|plain HZ SECONDS")
	}
	hz, errRate := strconv.Atoi(os.Args[2])
	seconds, errLength := strconv.Atoi(os.Args[3])
	run := map[string]func(*logbook) error{"fillrect": runOurs, "plain": runPlain}[os.Args[1]]
	if errRate != nil || errLength != nil || run == nil {
		log.Fatal("usage: timing fillrect|plain HZ SECONDS")
	}
	l := &logbook{period: time.Second / time.Duration(hz), length: time.Duration(seconds) * time.Second}
	if err := run(l); err != nil {
		log.Fatal(err)
	}
	fmt.Println(l)
}

// ours is a loop.Program.
type ours struct {
	*logbook
	stepper *games.Stepper
	canvas  gfx.Canvas
}

func runOurs(l *logbook) error {
	screen, err := loop.Open(window.Config{Title: "timing", Size: size})
	if err != nil {
		return err
	}
	defer screen.Window.Close()
	l.begin()
	return screen.Drive(&ours{logbook: l, stepper: games.NewStepper(components.Lessons("move"), 1)})
}

func (o *ours) Update(frame loop.Report) loop.Wishes {
	more := o.readInput(frame.Elapsed)
	o.stepper.Run(o.stepper.Due(frame.Elapsed), nil)
	return loop.Wishes{Quit: !more, Pacing: loop.Pacing{LowLatency: true}}
}

func (o *ours) Draw(renderer *opengl.Renderer) error {
	o.stepper.Draw(&o.canvas, size, o.stepper.Spec.Fit(image.Rectangle{Max: size}), o.stepper.Frame())
	renderer.Draw(o.canvas.List())
	return nil
}

func runPlain(l *logbook) error {
	if err := glfw.Init(); err != nil {
		return err
	}
	defer glfw.Terminate()
	w, err := glfw.CreateWindow(size.X, size.Y, "timing", nil, nil)
	if err != nil {
		return err
	}
	w.MakeContextCurrent()
	glfw.SwapInterval(1)
	if err := gl.Init(); err != nil {
		return err
	}
	l.begin()
	for last := now(); ; w.SwapBuffers() {
		glfw.PollEvents()
		step := now() - last
		if last += step; !l.readInput(step) {
			return nil
		}
		gl.ClearColor(float32(math.Mod(last.Seconds(), 1)), 0, 0, 1)
		gl.Clear(gl.COLOR_BUFFER_BIT)
	}
}
