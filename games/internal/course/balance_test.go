package course

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/kit/kittest"
)

const seeds = 200

func press(s *games.Stepper, d direction) {
	key := [...]input.Key{input.KeyD, input.KeyS, input.KeyA, input.KeyW}[d]
	s.Input.Apply(input.Event{Kind: input.Press, Key: key})
	s.Input.Apply(input.Event{Kind: input.Release, Key: key})
}

// playCourse asks a player for a direction before each step, and looks on.
func playCourse(options Options, seed uint64, player func(g *run) direction) *run {
	s := games.NewStepper(New(options), seed)
	g := s.Game.(*run)
	for asked := -1; g.endedAt == 0 && g.steps < 5000; s.Step() {
		if asked != g.steps {
			asked = g.steps
			press(s, player(g))
		}
	}
	return g
}

// person takes two steps, some 270 ms, to notice new food, and misses one turn in
// twenty unless that would be the end of them.
func person(seed uint64) func(g *run) direction {
	random, food, since := rand.New(rand.NewPCG(seed, 9)), cell{}, 0
	return func(g *run) direction {
		if g.food != food {
			food, since = g.food, g.steps
		}
		me := &g.snakes[0]
		_, ways := g.route(me)
		if late := g.steps-since < 2 || random.IntN(20) == 0; late && ways[me.dir].room > 2*len(me.body)+10 && !g.Duel {
			return me.dir
		}
		dazed := g.dazed
		g.dazed = since + 2 - g.steps
		g.steer(0)
		d := me.nextDir()
		g.dazed, me.turns = dazed, me.turns[:0]
		return d
	}
}

// An ability is how many steps a person takes to notice new food, and how many of their
// turns come a step late.
type ability struct {
	name    string
	notices int
	late    float64
}

var abilities = [...]ability{{"novice", 4, 0.12}, {"average", 3, 0.07}, {"good", 2, 0.04}, {"expert", 1, 0.02}}

// player takes more care where a late turn would be a crash.
func (a ability) player(seed uint64) func(g *run) direction {
	random, food, since := rand.New(rand.NewPCG(seed, 9)), cell{}, 0
	return func(g *run) direction {
		if g.food != food {
			food, since = g.food, g.steps
		}
		me := &g.snakes[0]
		_, ways := g.route(me)
		safe, dice := ways[me.dir].room > 2*len(me.body)+10, random.Float64()
		if safe && (g.steps-since < a.notices || dice < a.late) || dice < a.late/5 {
			return me.dir
		}
		g.steer(0)
		d := me.nextDir()
		me.turns = me.turns[:0]
		return d
	}
}

func TestBalanceCirclingLosesDuelsAndPlayingWinsSome(t *testing.T) {
	circling, playing, worstWin, bestLoss := 0, 0, math.MaxInt, 0
	for seed := range uint64(seeds) {
		if playCourse(Options{Rival: true}, seed, func(g *run) direction { return (g.snakes[0].dir + 1) % 4 }).Result().Winner == 1 {
			circling++
		}
		if result := playCourse(Options{Rival: true}, seed, person(seed)).Result(); result.Winner == 1 {
			playing, worstWin = playing+1, min(worstWin, result.Score)
		} else {
			bestLoss = max(bestLoss, result.Score)
		}
	}
	t.Logf("of %d duels, circling wins %d and playing %d", seeds, circling, playing)
	if circling >= seeds/20 || playing < seeds/3 || playing > seeds*9/10 || worstWin <= bestLoss {
		t.Errorf("that will not do, or a win of %d ranks under a loss of %d", worstWin, bestLoss)
	}
}

func TestBalanceEachMedalIsAStepAndTheMazesGetHarder(t *testing.T) {
	games, luck := 20, 12
	if os.Getenv("FILLRECT_PROOF") != "" {
		games, luck = 200, 3
	}
	var medals [len(mazes)][len(abilities)][3]int // in percent
	var playing sync.WaitGroup
	for n := range mazes {
		playing.Go(func() {
			for a, each := range abilities {
				var won [3]int
				for seed := range uint64(games) {
					result := playCourse(Options{Maze: n + 1, Revision: Latest}, seed, each.player(seed)).Result()
					for medal, least := range mazes[n].Medals {
						if result.Score >= least {
							won[medal]++
						}
						medals[n][a][medal] = 100 * won[medal] / games
					}
					if result.Score >= mazes[n].Medals[0] != (result.Winner == 1) {
						t.Errorf("seed %d: %+v ranks on the wrong side of a clear", seed, result)
					}
				}
			}
		})
	}
	playing.Wait()
	before := 100
	for _, number := range []int{1, 2, 5, 4, 6, 3} { // the Circuit's order
		by, name := medals[number-1], mazes[number-1].Name
		cleared := (by[0][0] + by[1][0] + by[2][0] + by[3][0]) / 4
		t.Logf("%-8s cleared %d%%; bronze, silver and gold by ability %v", name, cleared, by)
		if average, good, expert := by[1], by[2], by[3]; average[1] > average[0]*2/3 || good[2] > good[1]/2 || good[1] < 40 || expert[2] < 50 {
			t.Errorf("%s: a medal is no real step, or is out of reach", name)
		}
		if cleared > before+luck {
			t.Errorf("%s is easier than the maze before", name)
		}
		before = cleared
	}
}

func TestEveryStartIsSafeForTwoSecondsWhicheverKeyBeginsIt(t *testing.T) {
	for n := range len(mazes) + 3 {
		options := Options{Maze: n, Revision: 3, Speed: n%3 - 1}
		if n > len(mazes) {
			options = Options{Revision: 3, Rival: n%2 == 0, Day: "day"[:3*(n%2)]}
		}
		for d := range direction(4) {
			s := games.NewStepper(New(options), 1)
			g := s.Game.(*run)
			s.Run(50*(n%2), nil) // a key may be down from the very first tick
			press(s, d)
			if s.Run(240, nil); g.endedAt != 0 || g.Waiting() {
				t.Errorf("%+v, direction %d: it ended on tick %d, after %d steps", options, d, g.endedAt, g.steps)
			}
			if s.Run(2000, nil); g.endedAt == 0 && n != 2 {
				t.Errorf("%+v: it is safe for ever", options)
			}
		}
	}
}

func TestDuelOfTwoPeopleWaitsForBoth(t *testing.T) {
	g := kittest.Start(New(Options{Duel: true, Revision: 3}), 1)
	for _, key := range []input.Key{input.KeyD, input.KeyLeft} {
		g.Tap(key)
		if g.Run(60); (g.Game.(*run).steps > 0) != (key == input.KeyLeft) || g.Shows("Ready") != (key == input.KeyD) {
			t.Errorf("after key %d it has taken %d steps", key, g.Game.(*run).steps)
		}
	}
}

func TestMouseAloneSteersToTheFood(t *testing.T) {
	k := kittest.Start(New(Options{Revision: 3}), 1)
	g := k.Game.(*run)
	k.Press(input.MouseLeft)
	for g.endedAt == 0 && g.snakes[0].meals() < 4 && g.tick < 9000 {
		k.Point(float64(boardX+g.food.x*cellSize+9), float64(boardY+g.food.y*cellSize+9))
		k.Run(1)
	}
	if g.snakes[0].meals() < 4 || len(k.Cues) != 4 {
		t.Errorf("%d meals, %d sounds; %s", g.snakes[0].meals(), len(k.Cues), g.Tip())
	}
}

func TestMazeShowsWhatCountsAndTheTime(t *testing.T) {
	k := kittest.Start(New(Options{Maze: 1, Revision: 3}), 1)
	k.Run(500)
	k.Tap(input.KeyRight)
	k.Run(130)
	if !k.Shows("+ 1000 for a clear") || !k.Shows("Gold at 1940") || !k.Shows("0:01") {
		t.Errorf("%+v", k.Calls("FillText"))
	}
	if k.Game.(*run).score = -70; !k.Shows("Silver at 1890") {
		t.Error("it still offers a gold that cannot be won")
	}
}

// A snake cannot turn round, so it needs two ways to every cell: with any one cell
// taken away, and every gate shut, the rest must still hang together.
func TestBalanceNoFoodIsEverOutOfReach(t *testing.T) {
	boards := map[string]Options{}
	for n, maze := range Mazes() {
		boards[maze.Name] = Options{Maze: n + 1}
	}
	for day := range seeds {
		boards[fmt.Sprint("day ", day)] = Options{Day: fmt.Sprint(day)}
	}
	for name, options := range boards {
		g := games.NewStepper(New(options), 1).Game.(*run)
		var free []cell
		for i, what := range g.board {
			if what == 0 {
				free = append(free, cellAt(i))
			} else {
				g.board[i] = wallCell
			}
		}
		for _, c := range append(g.snakes[0].body, g.food, g.snakes[0].head().step(east)) {
			if !slices.Contains(free, c) {
				t.Errorf("%s starts in a wall at %v", name, c)
			}
		}
		for i, without := range free {
			var s search
			s.clearAt[without.index()] = math.MaxInt
			g.spread(&s, free[(i+1)%len(free)])
			if s.reached != len(free)-1 {
				t.Fatalf("%s: only %v leads to some cells", name, without)
			}
		}
	}
}

func TestDayAloneDecidesTheBoardAndTheFood(t *testing.T) {
	run := func(day string, seed uint64) (board, []cell) {
		var foods []cell
		player := person(1)
		g := playCourse(Options{Day: day}, seed, func(g *run) direction {
			foods = append(foods, g.food)
			return player(g)
		})
		return g.board, slices.Compact(foods)
	}
	walls, foods := run("2026-12-26", 1)
	sameWalls, sameFoods := run("2026-12-26", 2)
	otherWalls, otherFoods := run("2026-12-27", 1)
	if walls != sameWalls || !slices.Equal(foods, sameFoods) || walls == otherWalls || foods[0] == otherFoods[0] || len(foods) != dailyMeals {
		t.Errorf("%v\n%v\n%v", foods, sameFoods, otherFoods)
	}
}

func TestCourseWaitsForTheFirstKeyAndPaysForAShortRoute(t *testing.T) {
	s := games.NewStepper(New(Options{}), 1)
	g := s.Game.(*run)
	s.Run(5000, nil)
	if g.steps != 0 || g.Clock() != 0 {
		t.Fatalf("it took %d steps unasked", g.steps)
	}
	for late, want := range map[int]int{0: 50, 5: 40, 40: 10} {
		g.food = g.snakes[0].head().step(east)
		g.fuse = g.steps + 1 + fuseSteps - late
		press(s, east)
		for steps := g.steps; g.steps == steps; {
			s.Step()
		}
		if g.earned != want {
			t.Errorf("%d steps late earns %d, want %d", late, g.earned, want)
		}
	}
}

func TestDuelEntersTheWinnersScoreThoughTheLoserAteMore(t *testing.T) {
	g := games.NewStepper(New(Options{Duel: true}), 1).Game.(*run)
	g.snakes[0].body = append(g.snakes[0].body, cell{}, cell{}, cell{})
	g.snakes[0].crashed, g.endedAt = true, 1
	g.endedAt = 1
	if result := g.Result(); result.Winner != 2 || result.Score != 1000+50*(0+7-3) {
		t.Errorf("%+v", result)
	}
}

func TestGatesTakeTurnsToLetTheSnakeThrough(t *testing.T) {
	g := games.NewStepper(New(Options{Maze: 5}), 1).Game.(*run)
	for step := range 4 * gateSteps {
		g.steps = step
		g.snakes[0] = hatch(cell{7, 3}, east) // its head is beside a gate a
		shutA := g.crashes(0)
		g.snakes[0] = hatch(cell{7, 7}, east) // and now beside a gate b
		if firstTurn := step < 12 || 24 <= step && step < 36; shutA == firstTurn || g.crashes(0) != firstTurn {
			t.Fatalf("on step %d, a is shut: %v, and b: %v", step, shutA, g.crashes(0))
		}
	}
}
