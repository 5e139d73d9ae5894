package course

import (
	"cmp"
	"hash/crc32"
	"math/rand/v2"
	"slices"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/feel"
	"github.com/fillrect/fillrect/games/palette"
)

const (
	mazeMeals  = 20
	dailyMeals = 30
	duelMeals  = 7
	mealWorth  = 10
	// A meal's bonus is whole for the shortest route, and shrinks with each step over that.
	fuseSteps, stepWorth = 20, 2
	bestMeal             = mealWorth + fuseSteps*stepWorth
)

// Latest is the newest revision.
const Latest = 5

// A ruleSet is all that differs between the revisions. Replays depend on it.
type ruleSet struct {
	plainTones bool // it beeps, and plays no sounds
	safeTicks  int  // nothing can kill a snake for this long after the start
	readyStart bool // a duel waits for both players, and only the last key before the start counts
	mouse      bool // the mouse steers
	humanDemo  bool // the computer is slow to notice food even when it plays alone
	ownMedals  bool // each maze has its own scores for medals
	earlyTurns bool // a turn that would crash waits for a step
	secretFood bool // the computer does not give away a day's order of food
	firstStep  int  // the gates begin as they are after so many steps
}

var revisions = [Latest + 1]ruleSet{
	2: {plainTones: true},
	3: {safeTicks: 240, readyStart: true, mouse: true, humanDemo: true, ownMedals: true},
	4: {
		safeTicks: 240, readyStart: true, mouse: true, humanDemo: true, ownMedals: true,
		earlyTurns: true, secretFood: true,
	},
	5: {
		safeTicks: 240, readyStart: true, mouse: true, humanDemo: true, ownMedals: true,
		earlyTurns: true, secretFood: true, firstStep: 17, // each gate ahead is then open when it is reached
	},
}

// sharedMedals are the scores for bronze, silver and gold in any maze of revision 2.
var sharedMedals = [3]int{1000, 1750, 1900}

// Options are those of snake.CourseOptions, which describes them.
type Options struct {
	Basics
	Rival, Demo    bool
	Maze, Revision int
	Day            string
	Twist
}

func selectRules(revision int) ruleSet { return revisions[min(max(revision, 2), Latest)] }

// New returns a game of revision 2 or later.
func New(options Options) games.Spec {
	return games.Spec{
		Name: "Snake", Width: feel.Width, Height: feel.Height, Rate: 120,
		Background: lookOf(options).floor, Border: palette.Night, HideCursor: !selectRules(options.Revision).mouse,
		New: func(random games.Random) games.Game { return newRun(options, random) },
	}
}

func newRun(options Options, random games.Random) *run {
	options.Duel = options.Duel || options.Rival
	g := &run{Twist: options.Twist, rival: options.Rival, demo: options.Demo, goal: columns*rows - hatchLength}
	g.arena = arena{Basics: options.Basics, random: random, stride: 1, snakes: oneSnake(), tempo: options.Tempo}
	g.ruleSet, g.look = selectRules(options.Revision), lookOf(options)
	g.beeps = g.plainTones
	g.steps, g.snakes[0].growing = g.firstStep, options.Longer
	g.protect()
	switch {
	case options.Day != "":
		daily := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(options.Day))), 1))
		g.board, g.goal, g.Wrap, g.title = dailyBoard(daily), dailyMeals, daily.IntN(3) == 0, options.Day
		if !g.demo || !g.secretFood {
			g.random = daily
		}
	case options.Maze > 0:
		m := &mazes[min(options.Maze, len(mazes))-1]
		g.board, g.Wrap, g.goal, g.title, g.medals = m.plan.board(), m.wrap, mazeMeals, m.Name, sharedMedals
		if g.ownMedals {
			g.medals = m.Medals
		}
	}
	if g.Speed != 0 || g.Meals > 0 {
		g.medals = [3]int{}
	}
	if g.Duel {
		g.goal = duelMeals
		g.snakes = append(g.snakes, hatch(cell{columns - 5, rows / 2}, west))
		if g.board == (board{}) { // no wall stands between them
			g.snakes = snakesInCorners()
		}
	}
	g.goal = cmp.Or(options.Meals, g.goal)
	g.placeFood()
	return g
}

type run struct {
	arena
	ruleSet
	Twist
	perks
	board       board
	title       string
	rival, demo bool
	goal        int    // how many meals clear it
	medals      [3]int // these are zeros where there are none
	look        *look

	ready  [2]bool // each player has pressed a key
	waited int     // how many ticks passed before the start, or have so far
	steps  int
	fuse   int // the step on which the food's bonus runs out
	score  int
	earned int // what the latest meal was worth
	dazed  int // how many steps pass before the computer notices the food
}

func (g *run) Update(t *games.Tick) {
	g.tick++
	defer g.playSounds(t)
	if g.endedAt != 0 {
		return
	}
	g.readKeys(&t.Input)
	if g.mouse && !g.demo && (g.rival || !g.Duel) {
		g.readMouse(&t.Input)
	}
	g.trackMouseButton(&t.Input)
	if g.Waiting() {
		g.waited, g.steppedAt = g.tick, g.tick
		g.protect()
		return
	}
	if g.tick-g.steppedAt < g.stride {
		return
	}
	for i := range g.snakes {
		if g.demo || g.rival && i == 1 {
			g.steer(i)
		}
	}
	if g.earlyTurns {
		g.holdEarlyTurns()
	}
	g.ram()
	if g.stepIsDue(t, g.crashes) {
		g.step(t)
	}
}

// protect makes the ticks after this one safe.
func (g *run) protect() { g.safeUntil = g.tick + g.safeTicks + 1 }

func (g *run) crashes(player int) bool {
	return g.arena.crashes(player) && !g.passes(player) || g.board.blocks(g.ahead(&g.snakes[player]), g.steps)
}

// holdEarlyTurns lets a turn that would crash wait for one step, if going straight on is safe.
// If it cannot wait, or has waited, it is dropped. So are the turns that were to follow it.
func (g *run) holdEarlyTurns() {
	doomed := [2]bool{g.crashes(0), g.Duel && g.crashes(1)}
	for i := range g.snakes {
		if s := &g.snakes[i]; doomed[i] && len(s.turns) > 0 {
			s.holding = true
			if s.hasHeld || g.crashes(i) {
				s.holding, s.hasHeld, s.turns = false, false, s.turns[:0]
			}
		}
	}
}

func (g *run) step(t *games.Tick) {
	g.steps++
	g.dazed--
	ate := g.slide(t)
	g.perksAtStep(&t.Input)
	if !ate {
		return
	}
	g.earned = mealWorth + stepWorth*g.bonusSteps()
	g.score += g.earned
	if !g.perksAtMeal() && max(g.snakes[0].meals(), g.snakes[len(g.snakes)-1].meals()) >= g.goal {
		g.full, g.endedAt = true, g.tick
		return
	}
	g.placeFood()
}

func (g *run) bonusSteps() int { return min(max(g.fuse-g.steps, 0), fuseSteps) }

func (g *run) placeFood() {
	g.food = g.freeCell()
	g.dazed = 2 + g.food.index()%4
	shortest, _ := g.route(&g.snakes[0])
	g.fuse = g.steps + shortest + fuseSteps
}

// freeCell draws a cell, and goes on from there to the first that is free. So the
// order of food hardly depends on where the snake has been.
func (g *run) freeCell() cell {
	taken := g.withSnakes(g.board)
	if g.doorOpen {
		taken[g.door.index()] = wallCell
	}
	at := int(g.random.Float64() * float64(len(taken)))
	for taken[at] != 0 {
		at = (at + 97) % len(taken) // which visits every cell, and none near the last
	}
	return cellAt(at)
}

// Result adds to a win the most that the meals could have been worth, so that it
// outranks any loss. In a duel the score is the winner's, or against the computer
// the person's.
func (g *run) Result() games.Result {
	result := games.Result{Over: g.endedAt != 0, Score: g.score, Points: [2]int{g.snakes[0].meals()}}
	if !g.Duel {
		if g.full {
			result.Winner, result.Score = 1, g.score+g.goal*bestMeal
		}
		return result
	}
	one, two := &g.snakes[0], &g.snakes[1]
	result.Points[1], result.Score = two.meals(), 0
	switch {
	case !result.Over:
	case two.crashed && !one.crashed, one.crashed == two.crashed && one.meals() > two.meals():
		result.Winner = 1
	case one.crashed && !two.crashed, two.meals() > one.meals():
		result.Winner = 2
	}
	if winner := result.Winner - 1; winner == 0 || winner == 1 && !g.rival {
		result.Score = 1000 + 50*(result.Points[winner]+duelMeals-result.Points[1-winner])
	} else if g.rival {
		result.Score = 100 * one.meals()
	}
	return result
}

func (g *run) AppendState(to []float64) []float64 {
	return append(g.arena.AppendState(to), float64(g.score), float64(g.fuse))
}

var _ games.StatusReporter = (*run)(nil)

func (g *run) Status() games.Status {
	return games.Status{
		Waiting: g.Waiting(), AtRest: g.Waiting(), Advice: g.Advice(), Tip: g.Tip(), Remark: g.Remark(), Ghost: g,
	}
}

// Clock returns the ticks since the first key.
func (g *run) Clock() int { return g.tick - g.waited }

// Remark returns what the computer's snake says once the duel is over, or "".
func (g *run) Remark() string {
	if !g.rival || g.endedAt == 0 {
		return ""
	}
	byWinner := [...]string{"Neither of us saw that coming.", "You took it from under my nose!", "I was hungrier."}
	return byWinner[g.Result().Winner]
}

// Tip returns advice for the way in which the game was lost.
func (g *run) Tip() string {
	s := &g.snakes[0]
	next := g.ahead(s)
	switch {
	case g.Duel && !g.rival, g.endedAt == 0:
		return ""
	case !s.crashed:
		return "Viper needs a few steps to notice new food. Wait near the middle, and go at once."
	case !next.onBoard() || g.board[next.index()] == wallCell:
		return "You ran into a wall. Press your turns early. A turn into a wall waits one step for the gap."
	case g.board.blocks(next, g.steps):
		return "A gate was shut. An open gate's bar shrinks as its time runs out, and you can always go round."
	case slices.Contains(s.body, next):
		return "You ran into your own tail. As you grow, take wide turns and leave yourself a way out."
	default:
		return "You ran into the other snake. If it is nearer to the food, let it have that one."
	}
}
