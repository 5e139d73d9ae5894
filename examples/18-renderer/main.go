// A window for a renderer of your own. You write renderer.go, and this file runs it.
//
//	go run . pong      play classic Pong through it; or snake
//	go run . squares   watch 10,000 squares, with its draw calls and frame time
//	go run . check 1   compare its images with the real renderer's, for step 1
package main

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"strings"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/fillrect/fillrect/examples/checker"
	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/games/pong"
	"github.com/fillrect/fillrect/games/snake"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/opengl"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/input/window"
)

var classicPong = pong.Classic(2)

func main() {
	var err error
	switch command := strings.Join(os.Args[1:], " "); command {
	case "", "pong":
		err = play(classicPong)
	case "snake":
		err = play(snake.Classic())
	case "squares":
		err = play(squares)
	case "check 1", "check 2", "check 3", "check 4", "check 5":
		err = check(int(command[len(command)-1] - '0'))
	default:
		err = errors.New("give pong, snake or squares; or check and a step from 1 to 5")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// drawGame draws a game. The background fills the whole frame, with no border.
func drawGame(s *games.Stepper, c *gfx.Canvas, size image.Point) *gfx.List {
	s.Draw(c, size, s.Spec.Fit(image.Rectangle{Max: size}), s.Frame())
	list := c.List()
	list.Border = color.NRGBA{}
	return list
}

// A player is a loop.Program that draws with your renderer.
type player struct {
	stepper *games.Stepper
	yours   *renderer
	canvas  gfx.Canvas
	size    image.Point

	frames   int
	spent    time.Duration
	reported time.Time
}

func play(spec games.Spec) error {
	screen, err := loop.Open(window.Config{Title: spec.Name + ", through your renderer", Shape: spec.Bounds().Size()})
	if err != nil {
		return err
	}
	defer screen.Window.Close()
	checker.ResetState()
	seed := uint64(time.Now().Unix())
	return screen.Drive(&player{stepper: games.NewStepper(spec, seed), yours: newRenderer(), reported: time.Now()})
}

func (p *player) Update(frame loop.Report) (wishes loop.Wishes) {
	p.size = frame.Size
	for _, e := range frame.Events {
		wishes.Quit = wishes.Quit || e.Key == input.KeyEscape
		p.stepper.Feed(e, p.stepper.Spec.Fit(image.Rectangle{Max: p.size}))
	}
	p.stepper.Run(p.stepper.Due(frame.Elapsed), nil)
	return wishes
}

// Draw prints the figures once a second.
func (p *player) Draw(*opengl.Renderer) error {
	calls, took := timeFrames(p.yours.draw, drawGame(p.stepper, &p.canvas, p.size), 1)
	p.frames, p.spent = p.frames+1, p.spent+took
	if time.Since(p.reported) > time.Second {
		fmt.Println(formatFigures(calls, p.spent/time.Duration(p.frames)))
		p.frames, p.spent, p.reported = 0, 0, time.Now()
	}
	return nil
}

// timeFrames returns the draw calls and the time of one frame. GL works in the background, so the
// clock is stopped only once it has finished.
func timeFrames(draw func(*gfx.List) int, list *gfx.List, frames int) (calls int, each time.Duration) {
	gl.Finish()
	start := time.Now()
	for range frames {
		calls = draw(list)
	}
	gl.Finish()
	return calls, time.Since(start) / time.Duration(frames)
}

func formatFigures(calls int, each time.Duration) string {
	return fmt.Sprintf("%5d draw calls, %6.2f ms a frame", calls, each.Seconds()*1000)
}

var squares = games.Spec{
	Name: "10,000 squares", Width: 480, Height: 360,
	New: func(games.Random) games.Game { return &spiral{} },
}

type spiral struct{ ticks float64 }

func (s *spiral) Update(*games.Tick) { s.ticks++ }

func (s *spiral) Draw(c *gfx.Canvas, f games.Frame) {
	for n := range 10_000 {
		sin, cos := math.Sincos(float64(n)*2.4 + (s.ticks+f.Alpha)/300)
		radius := 1.75 * math.Sqrt(float64(n))
		c.FillRGBA(uint8(255-n/40), uint8(n%3*90), uint8(n/40), 255)
		c.FillRect(239+radius*cos, 179+radius*sin, 2, 2)
	}
}
