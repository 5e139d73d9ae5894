package main

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/fillrect/fillrect/examples/checker"
	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/games/snake"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input/window"
)

// The check goes through its scenes from the simplest up. Each needs one thing more than
// those before it, so the first that fails says much about the cause.

const (
	instancingStep, coverageStep, glyphStep = 3, 4, 5
)

var frameBounds = image.Rect(0, 0, 480, 360)

type scene struct {
	name string
	step int // the first step that can draw it
	list *gfx.List
}

func recordList(draw func(c *gfx.Canvas)) *gfx.List {
	var c gfx.Canvas
	c.Begin(frameBounds.Dx(), frameBounds.Dy(), "#203040")
	c.FillStyle("#e08020")
	draw(&c)
	return c.List()
}

// playGame returns a frame of a game, less what a step cannot yet draw.
func playGame(spec games.Spec, ticks, step int) *gfx.List {
	s := games.NewStepper(spec, 1)
	s.Run(ticks, nil)
	list := drawGame(s, &gfx.Canvas{}, frameBounds.Size())
	for i := range list.Runs {
		if list.Runs[i].Holds == gfx.Shapes && step < glyphStep {
			list.Runs = list.Runs[:i]
			break
		}
	}
	for i := 0; i < len(list.Rects) && step < coverageStep; i++ {
		r := &list.Rects[i]
		for _, edge := range [...]*float32{&r.X0, &r.Y0, &r.X1, &r.Y1} {
			*edge = float32(math.Round(float64(*edge)))
		}
	}
	return list
}

func buildScenes(step int) []scene {
	return []scene{
		{"an empty frame", 1, recordList(func(*gfx.Canvas) {})},
		{"one rectangle", 1, recordList(func(c *gfx.Canvas) { c.FillRect(40, 30, 120, 60) })},
		{"many rectangles", 1, recordList(func(c *gfx.Canvas) {
			for n := range 48 {
				c.FillRGBA(uint8(n*5), uint8(250-n*5), uint8(n%4*80), 255)
				c.FillRect(float64(20+n%8*55), float64(20+n/8*55), 60, float64(20+n))
			}
		})},
		{"a translucent rectangle", 1, recordList(func(c *gfx.Canvas) {
			c.GlobalAlpha(0.5)
			c.FillRect(40, 30, 120, 60)
		})},
		{"edges inside pixels", coverageStep, recordList(func(c *gfx.Canvas) {
			c.FillRect(40.75, 30.75, 119.5, 59.5)
			c.FillRect(200.25, 30.25, 0.5, 60.5)
		})},
		{"text", glyphStep, recordList(func(c *gfx.Canvas) {
			c.Font(60, gfx.Bold)
			c.FillText("Pong 47", 40, 100)
		})},
		{"text under a rectangle", glyphStep, recordList(func(c *gfx.Canvas) {
			c.FillRect(0, 0, 90, 90)
			c.FillStyle("white")
			c.FillText("under", 80, 50)
			c.FillRect(85, 0, 9, 90)
			c.FillText("over", 80, 150)
		})},
		{"classic Pong", 1, playGame(classicPong, 70, step)},
		{"classic Snake", 1, playGame(snake.Classic(), 200, step)},
	}
}

func check(step int) error {
	screen, err := loop.Open(window.Config{Hidden: true, Size: frameBounds.Size()})
	if err != nil {
		return err
	}
	defer screen.Window.Close()
	ours, scenes, crowd := screen.Renderer, buildScenes(step), playGame(squares, 0, coverageStep)
	if err := ours.Offscreen(frameBounds.Size()); err != nil {
		return err
	}
	var expectedImages []*image.RGBA
	for _, s := range scenes {
		ours.Draw(s.list)
		expectedImages = append(expectedImages, ours.Read(frameBounds))
	}
	ourFigures := measure(ours.Draw, crowd)

	checker.ResetState()
	if err := checker.Start(frameBounds.Size()); err != nil {
		return err
	}
	yours, isInstanced := newRenderer(), false
	for index, s := range scenes {
		if s.step > step {
			continue
		}
		got := checker.Capture(func() { yours.draw(s.list) })
		want := checker.Frame{Calls: expectQuads(s.list), Image: expectedImages[index]}
		if err := checker.Compare(got, want, 0); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		isInstanced = isInstanced || slices.ContainsFunc(got.Calls, checker.IsInstanced)
		fmt.Println("ok:", s.name)
	}
	if err := checker.Stop(); err != nil {
		return err
	}

	fmt.Printf("10,000 squares:\n  yours: %s\n  ours:  %s\n", measure(yours.draw, crowd), ourFigures)
	switch calls := yours.draw(crowd); {
	case step > 1 && calls != 1:
		return fmt.Errorf("from step 2 on, one run of squares should be one draw call, and yours returns %d", calls)
	case step >= instancingStep && !isInstanced:
		return fmt.Errorf("from step %d on, each rectangle should be one instance: set the divisors", instancingStep)
	}
	fmt.Printf("Step %d passes.\n", step)
	return nil
}

func measure(draw func(*gfx.List) int, list *gfx.List) string {
	timeFrames(draw, list, 1) // a driver may compile its shaders in the first frame
	return formatFigures(timeFrames(draw, list, 10))
}
