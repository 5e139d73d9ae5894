// Package trace holds games to recordings of the originals, for tests.
package trace

import (
	"cmp"
	"encoding/json"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/observe"
	"github.com/fillrect/fillrect/input"
)

// A Trace is one run from a new game. It is also that run's random numbers.
type Trace struct {
	Lesson string
	Fields []string
	Random []float64
	Steps  []Step

	used int
}

// A Step is the input of one tick and the state that must follow.
type Step struct {
	T    int
	Set  []float64
	In   []Op
	Want []float64
	Body [][2]int
	Draw *[]Shape // nil if unchecked
}

// An Op is one thing that the player did.
type Op struct {
	Op   string
	X, Y float64
}

// A Shape is one drawing call.
type Shape struct {
	Shape, Text string
	At          []float64
	RGBA        [4]float64
}

// Float64 returns the next of the recorded random numbers.
func (r *Trace) Float64() float64 {
	r.used++
	return r.Random[r.used-1]
}

// A Subject is a game under test, with the ways into it that a trace needs.
type Subject struct {
	Game  games.Game
	State func(games.Frame) []float64
	Set   func(state []float64)
	Body  func() [][2]int
	Draw  func(*gfx.Canvas, games.Frame) // the field alone
}

// Run plays each trace of a game as a subtest.
func Run(t *testing.T, game string, start func(*Trace) Subject) {
	t.Helper()
	for _, path := range find(t, game) {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".json"), func(t *testing.T) {
			var trace Trace
			data, err := os.ReadFile(path)
			if err == nil {
				err = json.Unmarshal(data, &trace)
			}
			if err != nil || len(trace.Steps) == 0 {
				t.Fatalf("no steps in %s: %v", path, err)
			}
			trace.play(t, start(&trace))
		})
	}
}

func (r *Trace) play(t *testing.T, s Subject) {
	var tick games.Tick
	update := func() {
		s.Game.Update(&tick)
		tick.Input.EndTick()
		tick.Tones = nil
	}
	done := 0
	for _, step := range r.Steps {
		for ; done < step.T-1; done++ {
			update()
		}
		if step.Set != nil {
			s.Set(step.Set)
		}
		for _, op := range step.In {
			op.apply(t, &tick.Input)
		}
		if step.T > done {
			update()
			done++
		}
		r.check(t, s, step, games.Frame{Alpha: 1, Pointer: tick.Input.Pointer})
	}
}

func (op Op) apply(t *testing.T, in *input.State) {
	key := map[string]input.Key{
		"up": input.KeyUp, "down": input.KeyDown, "left": input.KeyLeft, "right": input.KeyRight,
		"click": input.MouseLeft, "start": input.KeySpace, "stop": input.KeyBackspace,
	}[op.Op]
	switch {
	case key != 0:
		in.Apply(input.Event{Kind: input.Press, Key: key})
		in.Apply(input.Event{Kind: input.Release, Key: key})
	case op.Op == "move":
		in.Apply(input.Event{Kind: input.Move, X: op.X, Y: op.Y, Inside: true})
	case op.Op == "leave":
		in.Apply(input.Event{Kind: input.Leave})
	default:
		t.Fatalf("unknown op %q", op.Op)
	}
}

func (r *Trace) check(t *testing.T, s Subject, step Step, f games.Frame) {
	got := s.State(f)
	if slices.Contains(r.Fields, "randomsUsed") {
		got = append(got, float64(r.used))
	}
	if !slices.Equal(got, step.Want) {
		t.Fatalf("tick %d: %v\n got %v\nwant %v", step.T, r.Fields, got, step.Want)
	}
	if step.Body != nil && !slices.Equal(s.Body(), step.Body) {
		t.Fatalf("tick %d: body\n got %v\nwant %v", step.T, s.Body(), step.Body)
	}
	if step.Draw == nil {
		return
	}
	if calls := Calls(s.Draw, f); !slices.EqualFunc(calls, *step.Draw, same) {
		t.Fatalf("tick %d: picture\n got %v\nwant %v", step.T, calls, *step.Draw)
	}
}

// Calls returns the drawing calls that draw makes.
func Calls(draw func(*gfx.Canvas, games.Frame), f games.Frame) []gfx.Call {
	c := *observe.Logged()
	c.Begin(640, 480, "")
	draw(&c, f)
	return c.List().Calls
}

func same(call gfx.Call, want Shape) bool {
	names := map[string]string{"rect": "FillRect", "disc": "FillCircle", "line": "Line", "text": "FillText"}
	rgba := want.RGBA
	ink := color.NRGBA{uint8(rgba[0]), uint8(rgba[1]), uint8(rgba[2]), uint8(math.Round(rgba[3] * 255))}
	sameShape := call.Name == names[want.Shape] && slices.Equal(call.Args, want.At)
	return sameShape && call.Text == want.Text && call.Color == ink
}

// find returns a game's traces, from testdata or from $FILLRECT_REFERENCE.
func find(t *testing.T, game string) []string {
	dir := cmp.Or(os.Getenv("FILLRECT_REFERENCE"), "testdata")
	if !filepath.IsAbs(dir) {
		dir = filepath.Join("..", "..", dir) // a test runs in its game's folder
	}
	paths, _ := filepath.Glob(filepath.Join(dir, "traces", game, "*.json"))
	if len(paths) == 0 {
		t.Fatalf("%s has no traces of %s", dir, game)
	}
	return paths
}
