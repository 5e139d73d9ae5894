package course

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/trace"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
)

var arrows = [...]input.Key{east: input.KeyRight, south: input.KeyDown, west: input.KeyLeft, north: input.KeyUp}

func start(options Basics, seed uint64) (*games.Stepper, *modern) {
	s := games.NewStepper(Retired(options), seed)
	return s, s.Game.(*modern)
}

// stride taps keys and plays on until the snakes step or the game ends.
func stride(s *games.Stepper, keys ...input.Key) {
	for _, key := range keys {
		s.Input.Apply(input.Event{Kind: input.Press, Key: key})
		s.Input.Apply(input.Event{Kind: input.Release, Key: key})
	}
	g := s.Game.(*modern)
	for before := g.steppedAt; g.steppedAt == before && g.endedAt == 0; {
		s.Step()
	}
}

func TestUpThenLeftWithinOneStepMakesTwoTurns(t *testing.T) {
	s, g := start(Basics{}, 1)
	from := g.snakes[0].head()
	stride(s, input.KeyUp, input.KeyLeft)
	stride(s)
	if got, want := g.snakes[0].head(), from.step(north).step(west); got != want || g.Result().Over {
		t.Errorf("the head is at %v, want %v; %+v", got, want, g.Result())
	}
}

func TestNoRunOfKeysReversesTheSnake(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for seed := range uint64(100) {
		s, g := start(Basics{Wrap: true, Speed: 1}, seed)
		for n := 0; n < 200 && g.endedAt == 0; n++ {
			before, keys := g.snakes[0].dir, make([]input.Key, random.IntN(6))
			for i := range keys {
				keys[i] = arrows[random.IntN(4)]
			}
			stride(s, keys...)
			if g.snakes[0].dir == before.opposite() || g.endedAt != 0 && g.snakes[0].meals() == 0 {
				t.Fatalf("seed %d: %v turned it back on itself", seed, keys)
			}
		}
	}
}

func TestWallsKillAndOpenEdgesWrap(t *testing.T) {
	for _, wrap := range []bool{false, true} {
		s, g := start(Basics{Wrap: wrap}, 1)
		from := g.snakes[0].head()
		for range columns {
			stride(s)
		}
		if g.Result().Over == wrap || wrap && g.snakes[0].head() != from {
			t.Errorf("wrap %v: head at %v, %+v", wrap, g.snakes[0].head(), g.Result())
		}
	}
}

// tour visits every cell: back and forth across the columns, and home along row 0.
func tour(at cell) direction {
	switch {
	case at.y == 0 && at.x > 0:
		return west
	case at.x%2 == 0 && at.y < rows-1:
		return south
	case at.x%2 == 1 && (at.y > 1 || at.x == columns-1):
		return north
	default:
		return east
	}
}

func TestFillingTheBoardWinsAndTheSnakeQuickens(t *testing.T) {
	s, g := start(Basics{}, 1)
	stride(s, arrows[tour(g.snakes[0].head())])
	first := g.stride
	for g.endedAt == 0 {
		stride(s, arrows[tour(g.snakes[0].head())])
		if !g.full && slices.Contains(g.snakes[0].body, g.food) {
			t.Fatalf("food at %v is on the snake", g.food)
		}
	}
	if r := g.Result(); r.Winner != 1 || r.Score != columns*rows-hatchLength || g.stride >= first {
		t.Errorf("%+v; a step took %d ticks at first and %d at last", r, first, g.stride)
	}
}

func TestThreeSpeeds(t *testing.T) {
	var strides []int
	for speed := 1; speed >= -1; speed-- {
		s, g := start(Basics{Speed: speed}, 1)
		stride(s)
		strides = append(strides, g.stride)
	}
	if strides[0] >= strides[1] || strides[1] >= strides[2] {
		t.Errorf("ticks a step from fast to slow: %v", strides)
	}
}

func TestDuelGoesToTheSurvivorAndHeadOnIsADraw(t *testing.T) {
	for key, want := range map[input.Key]int{input.KeyW: 2, input.KeyDown: 1} {
		s, g := start(Basics{Duel: true}, 1)
		for stride(s, key); g.endedAt == 0; {
			stride(s)
		}
		if g.Result().Winner != want {
			t.Errorf("key %d steers into a wall: %+v", key, g.Result())
		}
	}
	s, g := start(Basics{Duel: true}, 1)
	g.snakes = []snake{hatch(cell{1, 1}, east), hatch(cell{9, 1}, west)}
	if stride(s); !g.Result().Over || g.Result().Winner != 0 {
		t.Errorf("head on: %+v", g.Result())
	}
}

// On a wrap, a rectangle drawn from one edge to the other would show as a streak.
func TestDrawnSnakeIsNoLongerThanItIs(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	s, g := start(Basics{Wrap: true}, 1)
	for n := 0; n < 600 && g.endedAt == 0; n++ {
		if random.IntN(9) == 0 {
			stride(s, arrows[random.IntN(4)])
		}
		stride(s)
		body := &g.snakes[0]
		length, progress := 0.0, random.Float64()
		for _, call := range trace.Calls(func(c *gfx.Canvas, _ games.Frame) { body.draw(c, 0, progress) }, games.Frame{}) {
			if call.Color.A == 255 && call.Color.G > 200 {
				length += math.Max(call.Args[2], call.Args[3]) - girth
			}
		}
		if cells := float64(len(body.body)); length < cells-2.001 || length > cells+2.001 {
			t.Fatalf("%v is drawn %v cells long", body.body, length)
		}
	}
}

func TestLongestSnakeTakesFewDrawCalls(t *testing.T) {
	s, full := start(Basics{}, 1)
	for full.endedAt == 0 {
		stride(s, arrows[tour(full.snakes[0].head())])
	}
	for _, g := range []games.Game{full} {
		var c gfx.Canvas
		c.Begin(640, 480, "")
		if g.Draw(&c, games.Frame{}); len(c.List().Runs) > 4 {
			t.Errorf("%T takes %d runs, and the shell needs two more", g, len(c.List().Runs))
		}
	}
}
