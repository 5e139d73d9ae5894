package main

import (
	"fmt"
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/fillrect/fillrect/examples/28-pong-3d/scene"
	"github.com/fillrect/fillrect/examples/checker"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/input/window"
)

const maxWrongPixels = 12 // other arithmetic may round a pixel on an edge the other way

var frameSize = image.Pt(480, 300)

var (
	nearBox = scene.Box{Center: mgl32.Vec3{-1, 1.2, 1.5}, Size: mgl32.Vec3{2, 1, 1.5}, Color: mgl32.Vec3{0.9, 0.5, 0.1}}
	farBox  = scene.Box{Center: mgl32.Vec3{0.5, 0, -1}, Size: mgl32.Vec3{5, 0.5, 4}, Color: mgl32.Vec3{0.2, 0.4, 0.9}}
)

// Each scene needs more than those before it.
var scenes = []struct {
	name    string
	chapter int
	draw    func(r *scene.Renderer)
}{
	{"one box", scene.GeometryChapter, drawBoxes(scene.StartEye, nearBox)},
	{"a near box before a far one", scene.GeometryChapter, drawBoxes(scene.StartEye, nearBox, farBox)},
	{"a far box alone", scene.GeometryChapter, drawBoxes(scene.StartEye, farBox)},
	{"a box cut by the near plane", scene.GeometryChapter, drawBoxes(mgl32.Vec3{-1.8, 1.9, 2.5}, nearBox, farBox)},
	{"classic Pong", scene.GeometryChapter, drawPong(0, 0)},
	{"the mouse moved right and up", scene.FloorChapter, drawPong(150, -70)},
	{"the mouse moved far up", scene.FloorChapter, drawPong(0, -5000)},
	{"the mouse moved far down", scene.FloorChapter, drawPong(0, 5000)},
}

func drawBoxes(eye mgl32.Vec3, boxes ...scene.Box) func(*scene.Renderer) {
	return func(r *scene.Renderer) { r.Draw(boxes, eye, frameSize) }
}

func drawPong(dx, dy float64) func(*scene.Renderer) {
	return func(r *scene.Renderer) {
		g := newTable(r)
		g.stepper.Input.Apply(input.Event{Kind: input.Motion, X: dx, Y: dy})
		g.stepper.Run(200, nil)
		g.render(frameSize)
	}
}

func check(yours *scene.Renderer) error {
	screen, err := loop.Open(window.Config{Hidden: true, Size: frameSize})
	if err != nil {
		return err
	}
	defer screen.Window.Close()
	if err := checker.Start(frameSize); err != nil {
		return err
	}
	var frames [2][]checker.Frame
	for index, r := range [...]*scene.Renderer{newRenderer(yours.Chapter, scene.FloorChapter), yours} {
		checker.ResetState()
		if err := r.Load(); err != nil {
			return err
		}
		for _, s := range scenes {
			if s.chapter <= r.Chapter {
				frames[index] = append(frames[index], checker.Capture(func() { s.draw(r) }))
			}
		}
	}
	for index, want := range frames[0] {
		if err := checker.Compare(frames[1][index], want, maxWrongPixels); err != nil {
			return fmt.Errorf("%s: %w", scenes[index].name, err)
		}
		fmt.Println("ok:", scenes[index].name)
	}
	fmt.Printf("Chapter %d passes.\n", yours.Chapter)
	return nil
}
