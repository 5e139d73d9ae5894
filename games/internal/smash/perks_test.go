package smash

import (
	"math"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/perk"
	"github.com/fillrect/fillrect/input"
)

func withPerks(held ...perk.Perk) (*games.Stepper, *match) {
	s := games.NewStepper(Twisted(Options{Players: 1, Rival: 3, Revision: 5}, Twist{Pack: &perk.Pack{Rules: &perk.Rules5, Held: held}}), 1)
	g := s.Game.(*match)
	g.waitsToServe, g.serveAt, g.speed = false, -1, 3
	return s, g
}

// hit has the player return a ball, after being planted for so many ticks.
func hit(s *games.Stepper, g *match, planted int) {
	g.paddles[left].place(100)
	g.placeBall(ball{x: 34.5 + 3*float64(planted), y: 100, vx: -3})
	g.hot, g.heldUntil = false, 0
	if planted > 0 {
		s.Input.Apply(input.Event{Kind: input.Press, Key: input.KeySpace})
	}
	for g.ball.vx < 0 {
		s.Step()
	}
	s.Input.ReleaseAll()
}

func TestCurvedSmashSetsOutElsewhereAndLandsOnItsRing(t *testing.T) {
	s, g := withPerks(perk.Curve)
	hit(s, g, 40)
	seems := landing(g.ball, right)
	for g.paddles[right].shorter = 1000; g.ball.x < 606; {
		g.paddles[right].place(-1000)
		g.rivals[right].pace = 0
		s.Step()
	}
	if math.Abs(g.ball.y-corner(1)) > 12 || seems > height/2 {
		t.Errorf("it seemed to go to %v, and reached %v", seems, g.ball.y)
	}
}

func TestStoredSmashNeedsNoWindUpAndFeedsTheOtherPerks(t *testing.T) {
	s, g := withPerks(perk.Battery, perk.Bounty, perk.Ram, perk.Truce)
	for range 7 {
		g.pack.Fill(perk.Battery)
	}
	if hit(s, g, 2); !g.hot || g.stances[left].spent || g.pack.Bonus != 110 || g.pack.Uses(perk.Ram) != 1 || g.pack.Uses(perk.Battery) != 0 {
		t.Errorf("hot %v, %+v, %+v", g.hot, g.stances[left], g.pack)
	}
	if hit(s, g, 60); g.hot || g.pack.Bonus != 110 || g.rivals[right].often != 0 {
		t.Error("somebody can wind up in a truce")
	}
	s, g = withPerks(perk.Bounty)
	if hit(s, g, 40); !g.stances[left].spent || g.pack.Bonus != 110 {
		t.Errorf("a smash that was wound up: %+v, %+v", g.stances[left], g.pack)
	}
}

func TestReturnsPayTheTollFillTheBrakeAndChipTheRivalUntilThePointEnds(t *testing.T) {
	s, g := withPerks(perk.Toll, perk.Brake, perk.Siege)
	for n, want := range []int{0, 0, 0, 4, 12, 24} {
		hit(s, g, 0)
		if g.returns++; g.pack.Bonus != want || g.pack.Uses(perk.Brake) != n+1 || g.paddles[right].half() != float64(26-2*n) {
			t.Fatalf("after return %d: %+v, and half a paddle of %v", n+1, g.pack, g.paddles[right].half())
		}
	}
	g.placeBall(ball{x: -10, y: 300, vx: -3})
	if s.Step(); g.paddles[right].half() != paddleHalf {
		t.Error("the rival's paddle is not mended")
	}
}

func TestPerksSetThePaddlesLength(t *testing.T) {
	for _, c := range []struct {
		held        perk.Perk
		snake, half float64
	}{{perk.Bounty, 0, 25}, {perk.Truce, 0, 42}, {perk.LongArm, 5, 28}, {perk.LongArm, 22, 41}, {perk.LongArm, 200, 72}, {perk.Ram, 50, 28}} {
		pack := &perk.Pack{Rules: &perk.Rules5, Held: []perk.Perk{c.held}}
		pack.Stock[perk.LongArm] = int(c.snake)
		if g := newMatch(Options{Players: 1, Revision: 5}, Twist{Pack: pack}, nil); g.paddles[left].half() != c.half {
			t.Errorf("%+v: %v", c, g.paddles[left].half())
		}
	}
}

func TestLongArmShowsAfterAnySnakeAndAsItsCardSays(t *testing.T) {
	for _, cellCount := range []int{4, 11} {
		pack := &perk.Pack{Rules: &perk.Rules6, Held: []perk.Perk{perk.LongArm}}
		pack.Stock[perk.LongArm] = cellCount
		got := newMatch(Options{Players: 1, Revision: 5}, Twist{Pack: pack}, nil).paddles[left].half() / paddleHalf
		if math.Abs(got-1-0.025*float64(cellCount)) > 1e-9 || !strings.Contains(perk.Rules6.Describe()[perk.LongArm], "2.5% longer") {
			t.Errorf("%d cells make it %v times as long", cellCount, got)
		}
	}
}

func TestTwoPeoplePlayToThreeFromRevision5(t *testing.T) {
	for options, want := range map[Options]int{{Players: 2, Revision: 4}: 7, {Players: 2, Revision: 5}: 3, {Players: 1, Revision: 5}: 7} {
		if got := newMatch(options, Twist{}, nil).toWin; got != want {
			t.Errorf("%+v: to %d", options, got)
		}
	}
}
