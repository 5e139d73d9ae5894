package replay_test

import (
	"container/list"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

func record(start func() games.Game, ticks int) *play.Game {
	spec := games.Spec{Width: 200, Height: 100, Rate: 60, New: func(games.Random) games.Game { return start() }}
	game := play.Record(replay.Subject{Game: "Any"}, spec, 1, nil)
	game.Advance(play.Span{Ticks: ticks})
	return game
}

// A tangle has every sort of pointer that a copy would get wrong.
type tangle struct {
	cells   [4]int
	current *int
	names   map[*int]string
	queue   list.List
	log     strings.Builder
	itself  []any
}

func newTangle() games.Game {
	g := &tangle{itself: make([]any, 1)}
	g.current, g.names, g.itself[0] = &g.cells[2], map[*int]string{&g.cells[2]: "x"}, g.itself
	return g
}

func (g *tangle) Update(*games.Tick) {
	*g.current++
	g.queue.PushBack(0)
	g.log.WriteString(g.names[g.current])
}

func (g *tangle) Draw(c *gfx.Canvas, _ games.Frame) { c.FillRect(float64(g.cells[2]), 0, 9, 9) }

func TestSeekReachesTheTrueStateOfAnyGameInSteps(t *testing.T) {
	random, p := rand.New(rand.NewPCG(1, 1)), replay.NewPlayer(record(newTangle, 1200).Replay())
	for range 20 {
		want, steps := random.IntN(1200), 1
		needed := want - p.Tick
		if needed < 0 {
			needed = want
		}
		for !p.Seek(time.Duration(want)*time.Second/60, 0) { // with no patience it plays one tick a call
			steps++
		}
		g := p.Stepper.Game.(*tangle)
		if g.cells[2] != want || g.queue.Len() != want || g.log.Len() != want || p.Err != nil || steps != max(needed, 1) {
			t.Fatalf("tick %d took %d steps and gave %v, %d, %d; %v", want, steps, g.cells, g.queue.Len(), g.log.Len(), p.Err)
		}
	}
}

type drawing func(c *gfx.Canvas, f games.Frame)

func (drawing) Update(*games.Tick)                  {}
func (d drawing) Draw(c *gfx.Canvas, f games.Frame) { d(c, f) }

func dot(c color.Color) *gfx.Image {
	picture := image.NewRGBA(image.Rect(0, 0, 1, 1))
	picture.Set(0, 0, c)
	return gfx.NewImage(picture)
}

func TestAnyChangeToTheCallsIsNoticedButNotTheLastBitsOfANumber(t *testing.T) {
	type canvas = *gfx.Canvas
	verify := func(change func(c canvas), img color.Color, x float64) error {
		scene := func(change func(c canvas), img *gfx.Image, x float64) games.Game {
			return drawing(func(c canvas, _ games.Frame) {
				change(c)
				c.DrawImage(img, x, 0, 9, 9)
				c.FillText("score", 500, 500)
			})
		}
		r := record(func() games.Game { return scene(func(canvas) {}, dot(color.White), 0.5) }, 61).Replay()
		r.Spec.New = func(games.Random) games.Game { return scene(change, dot(img), x) }
		return r.Verify()
	}
	if err := verify(func(canvas) {}, color.White, math.Nextafter(0.5, 0)); err != nil {
		t.Error(err)
	}
	if verify(func(canvas) {}, color.Black, 0.5) == nil || verify(func(canvas) {}, color.White, 0.51) == nil {
		t.Error("another image or another place went unnoticed")
	}
	for n, change := range []func(c canvas){
		func(c canvas) { c.FillStyle("red") }, func(c canvas) { c.FillRGBA(1, 0, 0, 255) }, func(c canvas) { c.StrokeStyle("red") },
		func(c canvas) { c.GlobalAlpha(0.5) }, func(c canvas) { c.LineWidth(2) }, func(c canvas) { c.Lighter(true) },
		func(c canvas) { c.ImageSmoothing(false) }, func(c canvas) { c.Font(10, gfx.Mono) }, func(c canvas) { c.TextAlign(gfx.Right) },
		func(c canvas) { c.TextBaseline(gfx.Top) }, func(c canvas) { c.ClipRect(0, 0, 50, 50) }, func(c canvas) { c.Rotate(0.01) },
		func(c canvas) { c.FillCircle(0, 0, 1) },
	} {
		if verify(change, color.White, 0.5) == nil {
			t.Errorf("change %d went unnoticed", n)
		}
	}
}

// Each scene is drawn with two values of one number or text. None of those may be left out of the checksum.
func TestEveryArgumentOfALayerOrAGradientIsInTheChecksum(t *testing.T) {
	type canvas = *gfx.Canvas
	css := [...]string{"red", "blue"}
	for name, scene := range map[string]func(c canvas, n int){
		"a line":         func(c canvas, n int) { c.LinearGradient(0, 0, 9, float64(n)) },
		"a circle":       func(c canvas, n int) { c.RadialGradient(0, 0, 1, 0, 0, float64(n)) },
		"a stop's place": func(c canvas, n int) { c.LinearGradient(0, 0, 9, 9); c.ColorStop(float64(n), "red") },
		"a stop's ink":   func(c canvas, n int) { c.LinearGradient(0, 0, 9, 9); c.ColorStop(0, css[n]) },
		"which is used": func(c canvas, n int) {
			if c.LinearGradient(0, 0, 9, 9); n == 1 {
				c.FillRGBA(0, 0, 0, 255)
			}
		},
		"a uniform":     func(c canvas, n int) { c.BeginLayer(); c.Uniform("a", 1, float64(n)); c.EndLayer(nil) },
		"its name":      func(c canvas, n int) { c.BeginLayer(); c.Uniform(css[n], 1); c.EndLayer(nil) },
		"a kept name":   func(c canvas, n int) { c.BeginLayer(); c.EndLayerAs(css[n]) },
		"a tint":        func(c canvas, n int) { c.Tint(css[n]); c.DrawImage(dot(color.White), 0, 0, 1, 1) },
		"a translation": func(c canvas, n int) { c.Translate(0, float64(n)) },
		"a scale":       func(c canvas, n int) { c.Scale(1, float64(n+1)) },
	} {
		game := func(n int) games.Game {
			return drawing(func(c canvas, _ games.Frame) { scene(c, n); c.FillRect(0, 0, 9, 9) })
		}
		r := record(func() games.Game { return game(0) }, 61).Replay()
		same := r.Verify()
		if r.Spec.New = func(games.Random) games.Game { return game(1) }; same != nil || r.Verify() == nil {
			t.Errorf("%s: unchanged it gives %v, and changed %v", name, same, r.Verify())
		}
	}
}

func TestPointerThatMovesAfterTheLastTickDoesNotSpoilTheReplay(t *testing.T) {
	game := record(func() games.Game {
		return drawing(func(c *gfx.Canvas, f games.Frame) { c.FillRect(f.Pointer.X, f.Pointer.Y, 9, 9) })
	}, 0)
	for x := range 70 {
		game.Advance(play.Span{Ticks: 1})
		game.Feed(input.Event{Kind: input.Move, X: float64(x)}, gfx.View{Scale: 1})
	}
	if err := game.Replay().Verify(); err != nil {
		t.Error(err)
	}
}
