package scenes

import (
	"image"
	"io"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/tools/play"
)

// A sketch is a game, and the scene that plays it. Each is drawn by a function of the ticks.
type sketch struct {
	game        *play.Game
	ticks       float64
	under, over func(c *gfx.Canvas, ticks float64)
}

type sketchGame struct{ *sketch }

func (s sketchGame) Update(*games.Tick)                { s.ticks++ }
func (s sketchGame) Draw(c *gfx.Canvas, _ games.Frame) { s.under(c, s.ticks) }

func (s *sketch) Handle(*Context, input.Event) Move { return Move{} }
func (s *sketch) Showing(*Context) Showing          { return Showing{Game: s.game, Activity: Paused} }
func (s *sketch) Draw(_ *Context, c *gfx.Canvas)    { s.over(c, s.ticks) }
func (s *sketch) Update(ctx *Context) Move {
	s.game.Advance(ctx.Span)
	return Move{}
}

// stillFrames returns which of 120 frames need not be drawn, at one tick to a frame.
func stillFrames(under, over func(*gfx.Canvas, float64)) (still []int) {
	scene, stack := &sketch{under: under, over: over}, New("test", io.Discard, nil)
	scene.game = play.Start(games.Spec{Width: 90, Height: 90, Rate: 50, New: func(games.Random) games.Game { return sketchGame{scene} }}, 1)
	stack.Make(Open(scene))
	for n := range 120 {
		if stack.Update(Input{Elapsed: 20 * time.Millisecond, Size: image.Pt(90, 90)}).Still {
			still = append(still, n)
		}
	}
	return still
}

func square(c *gfx.Canvas, _ float64) { c.FillRect(1, 1, 9, 9) }

func TestFramesGoOnWhileAnythingInThePictureChanges(t *testing.T) {
	var images []*gfx.Image
	for n := range 7 {
		images = append(images, gfx.NewImage(image.NewRGBA(image.Rect(0, 0, 1+n, 1))))
	}
	waves := gfx.NewEffect("vec4 effect(vec2 at) { return vec4(sin(time)); }")
	for name, draw := range map[string]func(*gfx.Canvas, float64){
		"place":    func(c *gfx.Canvas, ticks float64) { c.FillRect(ticks/100, 1, 9, 9) },
		"angle":    func(c *gfx.Canvas, ticks float64) { c.Rotate(ticks / 100); square(c, 0) },
		"colour":   func(c *gfx.Canvas, ticks float64) { c.FillRGBA(uint8(ticks), 0, 0, 255); square(c, 0) },
		"image":    func(c *gfx.Canvas, ticks float64) { c.DrawImage(images[int(ticks)%len(images)], 0, 0, 9, 9) },
		"gradient": func(c *gfx.Canvas, ticks float64) { c.LinearGradient(0, 0, ticks, 0); square(c, 0) },
	} {
		if under, over := stillFrames(draw, square), stillFrames(square, draw); under != nil || over != nil {
			t.Errorf("%s: frames %v and %v are left out", name, under, over)
		}
	}
	if still := stillFrames(func(c *gfx.Canvas, _ float64) { c.BeginLayer(); c.EndLayer(waves) }, square); still != nil {
		t.Errorf("under an effect, frames %v are left out", still)
	}
}

func TestFramesStopForAStillPictureAndAChangeIsSeenWithinATenthOfASecond(t *testing.T) {
	const change = 60
	still := stillFrames(func(c *gfx.Canvas, ticks float64) { c.FillRect(float64(int(ticks-1)/change), 1, 9, 9) }, square)
	woke := 0
	for n := range still[1:] {
		if still[n+1] != still[n]+1 && woke == 0 {
			woke = still[n] + 1
		}
	}
	if still[0] > 25 || woke < change || woke > change+5 || len(still) < 85 {
		t.Errorf("the frames that are left out are %v", still)
	}
}
