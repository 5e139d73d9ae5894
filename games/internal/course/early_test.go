package course

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/trace"
)

// inRooms puts the snake under the wall that has a door at columns 4 and 5, heading east.
func inRooms(revision, headX, y int) (*games.Stepper, *run) {
	s := games.NewStepper(New(Options{Maze: 3, Revision: revision}), 1)
	g := s.Game.(*run)
	g.snakes[0], g.ready[0], g.safeUntil, g.food = hatch(cell{headX - 3, y}, east), true, 0, cell{25, 13}
	return s, g
}

func TestEarlyTurnWaitsOneStepAndNoMore(t *testing.T) {
	for _, c := range []struct {
		revision, x int
		turns       []direction
		want        cell
		crashed     bool
	}{
		{4, 3, []direction{north}, cell{4, 3}, false},
		{4, 3, []direction{north, west}, cell{4, 3}, false}, // the second turn waits for the end of the door
		{4, 6, []direction{north}, cell{8, 5}, true},        // it is dropped, and the next wall is met
		{4, 6, []direction{north, west}, cell{8, 5}, true},
		{4, 8, []direction{north}, cell{8, 5}, true},
		{3, 3, []direction{north}, cell{3, 5}, true},
	} {
		s, g := inRooms(c.revision, c.x, 5)
		for _, d := range c.turns {
			press(s, d)
		}
		for g.steps < 3 && g.endedAt == 0 {
			s.Step()
		}
		if me := g.snakes[0]; me.head() != c.want || me.crashed != c.crashed {
			t.Errorf("%+v: the head is at %v, crashed %v", c, me.head(), me.crashed)
		}
	}
}

func TestNoQueuedTurnEverCrashesASnakeThatCouldGoStraightOn(t *testing.T) {
	for seed := range uint64(150) {
		s, random := games.NewStepper(New(Options{Maze: 1 + int(seed%6), Revision: Latest}), seed), rand.New(rand.NewPCG(seed, 1))
		g := s.Game.(*run)
		for ; g.endedAt == 0 && g.tick < 5000; s.Step() {
			if random.IntN(12) == 0 {
				press(s, direction(random.IntN(4)))
			}
		}
		if g.snakes[0].turns = nil; g.snakes[0].crashed && !g.crashes(0) {
			t.Errorf("seed %d: the way ahead of %v was free", seed, g.snakes[0].head())
		}
	}
}

// The player presses each turn at a door a step early, as the tip says to.
func TestBalancePressingEarlyClearsRooms(t *testing.T) {
	var cleared [Latest + 1]int
	for n := range 40 {
		revision := 3 + n%2
		g := playCourse(Options{Maze: 3, Revision: revision}, uint64(n/2), func(g *run) direction {
			me := &g.snakes[0]
			if len(me.turns) > 0 {
				return me.turns[0]
			}
			next := *g
			next.snakes = []snake{{body: slices.Clone(me.body), dir: me.dir}}
			next.steer(0)
			now := next.snakes[0].nextDir()
			if next.slide(&games.Tick{}) || now != me.dir {
				return now
			}
			next.steps++
			next.steer(0)
			if then := next.snakes[0].nextDir(); me.head().step(then).onBoard() && g.board.blocks(me.head().step(then), g.steps) {
				return then
			}
			return now
		})
		cleared[revision] += g.Result().Winner
	}
	if t.Log("clears in 20, by revision:", cleared[3:]); cleared[3] > 2 || cleared[4] < 14 {
		t.Error("the tip is not true")
	}
}

func TestOnlyAMazeAtNormalSpeedOffersMedals(t *testing.T) {
	for speed, want := range map[int]bool{-1: false, 0: true, 1: false} {
		g := games.NewStepper(New(Options{Speed: speed, Maze: 1, Revision: Latest}), 1).Game
		offered := false
		for _, call := range trace.Calls(g.Draw, games.Frame{}) {
			offered = offered || strings.HasPrefix(call.Text, "Gold at")
		}
		if offered != want {
			t.Errorf("at speed %d it is %v", speed, offered)
		}
	}
}

func TestDemoOfADayHasItsBoardButNotItsFood(t *testing.T) {
	real := newRun(Options{Day: "2026-03-01", Revision: Latest}, nil)
	demo := newRun(Options{Day: "2026-03-01", Revision: Latest, Demo: true}, rand.New(rand.NewPCG(1, 1)))
	if demo.board != real.board || demo.Wrap != real.Wrap || demo.food == real.food {
		t.Errorf("the food is at %v, and at %v", demo.food, real.food)
	}
}

func TestCursorShowsOnlyWhereTheMouseSteers(t *testing.T) {
	for revision := 2; revision <= Latest; revision++ {
		if New(Options{Revision: revision}).HideCursor == revisions[revision].mouse {
			t.Error("it is wrong in revision", revision)
		}
	}
}
