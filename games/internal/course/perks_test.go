package course

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/mazznoer/csscolorparser"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/perk"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/input"
)

type trial struct {
	*run
	s *games.Stepper
}

// withPerks starts a game in which the snake heads east from 7, 7, and the food is out of its way.
func withPerks(maze int, held ...perk.Perk) trial {
	s := games.NewStepper(New(Options{Revision: 5, Maze: maze, Meals: 6, Pack: &perk.Pack{Rules: &perk.Rules5, Held: held}}), 1)
	g := s.Game.(*run)
	g.ready[0], g.safeUntil, g.food = true, 0, cell{}
	return trial{g, s}
}

func (g trial) goOn(turns ...direction) {
	for _, d := range turns {
		press(g.s, d)
		for before := g.steps; g.steps == before && g.endedAt == 0; {
			g.s.Step()
		}
	}
}

func (g trial) eat(meals int) {
	for range meals {
		g.food = g.snakes[0].head().step(east)
		g.goOn(east)
	}
	g.food = cell{}
}

func TestPhantomPassesThroughItsTailOnceForSixMeals(t *testing.T) {
	g := withPerks(0, perk.Phantom)
	g.goal = 99
	g.eat(6)
	if g.goOn(north, west, south, south); g.endedAt != 0 || g.snakes[0].head() != (cell{12, 8}) || g.Pack.Uses(perk.Phantom) != 0 {
		t.Fatalf("it is at %v, with %+v", g.snakes[0].head(), g.Pack)
	}
	if g.goOn(east, east, north, north, west, south); g.endedAt == 0 && g.snakes[0].dir == south {
		t.Error("it passes again")
	}
}

func TestRamBreaksOneWallOrOneEdge(t *testing.T) {
	for maze, want := range map[int]cell{0: {29, 7}, 6: {29, 7}, 2: {14, 7}} {
		g := withPerks(maze, perk.Ram)
		g.Pack.Fill(perk.Ram)
		steps := 0
		for ; g.endedAt == 0; steps++ {
			g.goOn(east)
		}
		if g.snakes[0].head() != want && maze != 6 || g.Pack.Uses(perk.Ram) != 0 || maze == 0 && steps != 53 || maze == 6 && g.board[cell{27, 7}.index()] != 0 {
			t.Errorf("maze %d: it ends at %v after %d steps", maze, g.snakes[0].head(), steps)
		}
	}
}

func TestBrakeDoublesAStepWhileItIsHeldAndHasStock(t *testing.T) {
	g := withPerks(0, perk.Brake)
	g.Pack.Fill(perk.Brake)
	g.Pack.Fill(perk.Brake)
	for n, want := range []int{16, 32, 32, 16} {
		if g.goOn(east); g.stride != want {
			t.Errorf("step %d takes %d ticks", n, g.stride)
		}
		g.s.Input.Apply(input.Event{Kind: input.Press, Key: input.KeySpace})
	}
}

func TestHeldMouseButtonBrakesFromRevision6ButAClickDoesNot(t *testing.T) {
	for rules, want := range map[*perk.Rules]int{&perk.Rules5: 16, &perk.Rules6: 32} {
		g := withPerks(0, perk.Brake)
		g.Pack.Rules, g.Pack.Stock[perk.Brake] = rules, 9
		g.s.Input.Apply(input.Event{Kind: input.Move, X: 600, Y: 190})
		g.s.Input.Apply(input.Event{Kind: input.Press, Key: input.MouseLeft})
		g.goOn(east, east)
		early := g.stride
		if g.goOn(east); early != 16 || g.stride != want {
			t.Errorf("steps take %d and then %d ticks; want 16 and %d", early, g.stride, want)
		}
		if g.ready[0] = false; !strings.Contains(g.Status().Advice, "%s to brake") {
			t.Error(g.Status().Advice)
		}
	}
}

func TestDessertPaysWhatItsCardSays(t *testing.T) {
	for length, want := range map[int]int{10: 3 * (8*10 + 36), 60: 8 * 60} {
		g := withPerks(0, perk.Dessert)
		g.Pack.Rules = &perk.Rules6
		g.eat(6)
		g.door = cell{0, 1}
		for me := &g.snakes[0]; len(me.body) < length; me.grown++ {
			me.body = slices.Insert(me.body, 0, me.body[0])
		}
		if g.eat(8); g.Pack.Bonus != want || !strings.Contains(perk.Rules6.Describe()[perk.Dessert], "+3% a cell of length, 60% at most") {
			t.Errorf("from a length of %d it pays %d%%; want %d%%", length, g.Pack.Bonus, want)
		}
	}
}

func TestGluttonGrowsByThreeAndFeedsTheOtherPerks(t *testing.T) {
	g := withPerks(0, perk.Glutton, perk.Battery)
	g.eat(4)
	g.goOn(east, east, east, east, east, east, east, east, east, east)
	if me := &g.snakes[0]; len(me.body) != 16 || me.meals() != 4 || g.Pack.Bonus != 40 || g.Pack.Uses(perk.Battery) != 1 || g.Pack.Stock[perk.LongArm] != 16 {
		t.Errorf("%d cells, %d meals, %+v", len(me.body), me.meals(), g.Pack)
	}
}

func TestDessertGoesOnUntilTheDoorOrTheEighthExtraMeal(t *testing.T) {
	for extra, bonus := range map[int]int{0: 0, 2: 8 + 10, 8: 116} {
		g := withPerks(0, perk.Dessert)
		if g.eat(6); g.endedAt != 0 || g.Advice() == "" {
			t.Fatal("there is no door")
		}
		g.door = cell{14 + extra, 7}
		g.eat(extra)
		if (g.endedAt != 0) != (extra == 8) {
			t.Errorf("after %d more it ended on tick %d", extra, g.endedAt)
		}
		if g.goOn(east); g.Result().Winner != 1 || g.Pack.Bonus != bonus {
			t.Errorf("after %d more: %+v, %+v", extra, g.Result(), g.Pack)
		}
	}
}

func TestNewSnakeFindsTheGatesAheadOpen(t *testing.T) {
	g := withPerks(5)
	for g.endedAt == 0 {
		g.goOn(east)
	}
	if head := g.snakes[0].head(); head.x != columns-1 {
		t.Errorf("it is stopped at %v", head)
	}
}

// lightness is CIE's, from 0 to 100, as an eye without green cones sees a colour.
func lightness(css string) float64 {
	c, _ := csscolorparser.Parse(css)
	linear := func(v float64) float64 { return math.Pow(v, 2.2) }
	return 116*math.Cbrt(0.29*linear(c.R)+0.67*linear(c.G)+0.04*linear(c.B)) - 16
}

func TestSnakeIsLighterThanTheBarriersOfLanes(t *testing.T) {
	for _, p := range looks[3].wall {
		if apart := lightness(palette.Teal) - lightness(p.color); apart < 20 {
			t.Errorf("%s is only %.0f darker", p.color, apart)
		}
	}
}
