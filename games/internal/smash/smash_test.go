package smash

import (
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/kit/kittest"
)

// meet has the left paddle hold keys for so many ticks, and then the ball arrives.
func meet(hot bool, ticks int, keys ...input.Key) *match {
	s := games.NewStepper(New(Options{Players: 2}), 1)
	g := s.Game.(*match)
	g.serveAt, g.speed, g.hot = -1, 4, hot
	g.placeBall(ball{x: 34 + 4*float64(ticks), y: height / 2, vx: -4})
	for _, key := range keys {
		s.Input.Apply(input.Event{Kind: input.Press, Key: key})
	}
	s.Run(ticks+1, nil)
	return g
}

func TestChargedReturnIsFasterAndGoesToTheChosenCorner(t *testing.T) {
	plain, early := meet(false, 40), meet(false, 20, input.KeySpace)
	for key, want := range map[input.Key]float64{input.KeyW: 18, input.KeyS: 342} {
		g := meet(false, 40, input.KeySpace, key)
		if math.Abs(g.ball.vx/plain.ball.vx-1.6) > 1e-9 || math.Abs(landing(g.ball, right)-want) > 1e-6 || g.paddles[left].y != height/2 || !g.stances[left].spent {
			t.Errorf("%c: %+v from %v", key, g.ball, g.paddles[left].y)
		}
	}
	if early.ball != meet(false, 20).ball {
		t.Errorf("half a charge gave %+v", early.ball)
	}
}

func TestPlantedPaddleCountersASmashWithNoChargeAndNoCost(t *testing.T) {
	if g := meet(true, 2, input.KeySpace); !g.hot || g.stances[left].spent || meet(true, 2).hot {
		t.Errorf("%+v", g.stances)
	}
}

func TestMouseCannotMoveAPlantedPaddleOrHurryASpentOne(t *testing.T) {
	s := games.NewStepper(New(Options{Players: 1}), 1)
	g := s.Game.(*match)
	step := func(events ...input.Event) float64 {
		for _, e := range events {
			s.Input.Apply(e)
		}
		s.Step()
		return g.paddles[left].y
	}
	planted := step(input.Event{Kind: input.Press, Key: input.MouseLeft}, input.Event{Kind: input.Move, Y: 50})
	g.stances[left].spent = true
	spent := step(input.Event{Kind: input.Release, Key: input.MouseLeft})
	g.stances[left].spent = false
	if free := step(); planted != 180 || g.stances[left].aim != -1 || spent != 178.5 || free != 50 {
		t.Errorf("planted %v, spent %v, free %v", planted, spent, free)
	}
}

func TestSwappingSidesMirrorsTheCourtButNotTheWords(t *testing.T) {
	teal := func(swapped bool) (paddleX float32, you float64) {
		g := kittest.Start(New(Options{Players: 1, Swapped: swapped}), 1)
		list := g.Draw()
		for _, s := range list.Shapes { // in a mixed frame, a small rectangle is a Shape
			if s.Kind == gfx.Box && s.V[1] == paddleHalf && s.Color == (color.NRGBA{0x4f, 0xd6, 0xbe, 255}) {
				paddleX = s.Center[0] - max(s.U[0], -s.U[0])
			}
		}
		for _, call := range list.Calls {
			if call.Text == "You" {
				you = call.Args[0]
			}
		}
		return paddleX, you
	}
	paddle, you := teal(false)
	mirrored, mirroredYou := teal(true)
	if paddle != paddleInset || mirrored != width-paddleInset-paddleWidth || you > width/2 || mirroredYou != width-you {
		t.Errorf("the paddle goes from %v to %v, and its name from %v to %v", paddle, mirrored, you, mirroredYou)
	}
}

func TestFirstServeWaitsForEveryPlayer(t *testing.T) {
	g := kittest.Start(New(Options{Players: 2, Revision: 3}), 1)
	for _, key := range []input.Key{input.KeyW, input.KeySpace, input.KeyLeft} {
		g.Tap(key)
		if g.Run(130); (g.Game.(*match).ball.vx != 0) != (key == input.KeyLeft) {
			t.Errorf("after key %d the ball is %+v", key, g.Game.(*match).ball)
		}
	}
}

func TestTogglePlantsUntilTheNextPress(t *testing.T) {
	g := kittest.Start(New(Options{Players: 1, Revision: 3, Toggle: true}), 1)
	for _, want := range []int{0, 20, 0} { // the first press only begins the match
		g.Tap(input.KeySpace)
		if g.Run(20); g.Game.(*match).stances[left].planted != want {
			t.Errorf("it is planted for %d, want %d", g.Game.(*match).stances[left].planted, want)
		}
	}
}

func TestEachMoveIsShownBeforeItComesAndLandsOnARingAndIsHeard(t *testing.T) {
	for rival := 3; rival <= rivalCount; rival++ {
		k := kittest.Start(New(Options{Players: 1, Rival: rival, Revision: 3}), 1)
		g := k.Game.(*match)
		for k.Tap(input.KeySpace); g.stances[right].planted < chargeTicks || g.hot; k.Run(1) {
			if g.winner() != 0 {
				t.Fatalf("%s never winds up", g.look.Name)
			} else if g.ball.headsFor(left) {
				k.Point(0, landing(g.ball, left))
			}
		}
		rings, named := k.Calls("StrokeCircle"), k.Shows(g.look.trickName)
		for g.ball.vx > 0 {
			k.Run(1)
		}
		from := g.ball
		k.Run(g.hold - 1)
		onRing := slices.ContainsFunc(rings, func(c gfx.Call) bool { return math.Abs(c.Args[1]-landing(g.ball, left)) < 1 })
		if cue := k.Cues[len(k.Cues)-1]; !named || !onRing || g.ball != from || cue.Sound != sounds().smash || cue.Pan < 0.5 {
			t.Errorf("%s: named %v, on a ring %v, held at %v and %v, pan %v", g.look.Name, named, onRing, from, g.ball, cue.Pan)
		}
	}
}

func TestSoundComesFromTheSideThatIsShown(t *testing.T) {
	for swapped, want := range map[bool]float64{false: -0.7, true: 0.7} {
		if pan := newMatch(Options{Revision: 3, Swapped: swapped}, Twist{}, nil).pan(0); pan != want {
			t.Errorf("swapped %v: player 1's goal is at %v", swapped, pan)
		}
	}
}

func TestTipFollowsHowTheMatchWasLost(t *testing.T) {
	for key, want := range map[input.Key]cause{input.KeySpace: plantedWrong, input.KeyW: tooLate} {
		g := kittest.Start(New(Options{Players: 1, Rival: 1, Revision: 3}), 3)
		match := g.Game.(*match)
		g.Point(0, 0)
		g.Run(1)
		g.Tap(input.KeySpace)
		g.Press(key)
		if g.Run(9000); match.Tip() != tips[want] || match.Remark() != looks[0].lines[1] {
			t.Errorf("%v: %q, %q", match.points, match.Tip(), match.Remark())
		}
	}
}

func TestDrillsWaitForThePlayerAndAreDoneByDoingThem(t *testing.T) {
	k := kittest.Start(Drills(Options{}), 1)
	g := k.Game.(*drills)
	for _, d := range drillList {
		for ball := range d.balls {
			k.Release(input.KeySpace)
			if k.Run(1500); g.done != ball || g.Advice() != d.advice || g.ball.x < 100 {
				t.Fatalf("%s went on by itself: %d done, %+v", d.name, g.done, g.ball)
			}
			k.Point(0, landing(g.ball, left))
			if k.Run(300 * min(d.planted, 1)); g.done != ball {
				t.Fatalf("%s was done with no plant", d.name)
			}
			if d.planted > 0 {
				k.Press(input.KeySpace)
			}
			for current := g.drill; g.done == ball && g.drill == current && g.tick < 99_999; {
				k.Run(1)
			}
		}
	}
	if !g.Result().Over || g.story.attacks != 4 {
		t.Errorf("%+v after %d attacks", g.Result(), g.story.attacks)
	}
}

func TestMusicBuildsWithTheScore(t *testing.T) {
	k := kittest.Start(New(Options{Rival: 5, Revision: Latest}), 1)
	g := k.Game.(*match)
	for k.Run(1); g.winner() == 0; k.Run(1) {
		if stage := [...]int{0, 1, 1, 2, 2, 3, 3}[max(g.points[left], g.points[right])]; k.Music().Sound != &g.music[stage] {
			t.Fatalf("at %v the music is not at stage %d", g.points, stage)
		}
	}
	if k.Music().Sound != nil || len(k.Tones) > 0 {
		t.Errorf("the music goes on, or there are %d beeps", len(k.Tones))
	}
}

func TestAfterASmashEveryRivalIsAsSlowAsThePlayer(t *testing.T) {
	for rival := 1; rival <= rivalCount; rival++ {
		if g := newMatch(Options{Players: 1, Rival: rival, Revision: Latest}, Twist{}, nil); g.spentSpeed(right) != g.spentSpeed(left) {
			t.Errorf("rival %d moves at %v", rival, g.spentSpeed(right))
		}
	}
}

func TestShorterPaddleMissesWhatAWholeOneReturnsAndReachesTheWall(t *testing.T) {
	for shorter, want := range map[float64]int{0: 1, 8: 0} {
		s := games.NewStepper(Twisted(Options{Players: 1, Revision: Latest}, Twist{Shorter: shorter}), 1)
		g := s.Game.(*match)
		g.speed = 4
		g.placeBall(ball{x: 50, y: height/2 + 28, vx: -4})
		s.Run(10, nil)
		s.Input.Apply(input.Event{Kind: input.Move, Y: -50})
		if s.Step(); g.returns != want || g.paddles[left].y-g.paddles[left].half() != wall {
			t.Errorf("shorter by %v: %d returns, and the paddle is at %v", shorter, g.returns, g.paddles[left].y)
		}
	}
}

func TestDrillsSayToHoldTheButtonUnlessItToggles(t *testing.T) {
	for toggle, word := range map[bool]string{false: "hold %s", true: "press %s"} {
		g := games.NewStepper(Drills(Options{Toggle: toggle}), 1).Game.(*drills)
		for g.drill = 1; !g.over(); g.drill++ {
			if !strings.Contains(g.Advice(), word) {
				t.Error(g.Advice())
			}
		}
	}
}

func TestNoRallyPassesSixtyReturnsEvenBetweenPerfectPlayers(t *testing.T) {
	for rival := range rivalCount + 1 {
		s := games.NewStepper(New(Options{Players: 2 - min(rival, 1), Rival: rival, Revision: Latest}), 1)
		g := s.Game.(*match)
		g.hands[left].ready, g.hands[right].ready = true, true
		for g.winner() == 0 && g.returns <= 60 {
			for side := range g.Players {
				if g.ball.headsFor(side) {
					g.paddles[side].place(clamp(landing(g.ball, side), paddleLow, paddleHigh))
				}
			}
			s.Step()
		}
		if g.longest > 60 || rival == 0 && g.longest < 30 {
			t.Errorf("rival %d: a rally of %d", rival, g.longest)
		}
	}
}

func TestAnyWinOutranksAnyLoss(t *testing.T) {
	g := newMatch(Options{Players: 1, Revision: 3}, Twist{}, nil)
	g.points = [2]int{7, 6}
	win := g.Result().Score
	if g.points, g.longest = [2]int{6, 7}, 500; g.Result().Score >= win {
		t.Errorf("a loss scores %d and a win %d", g.Result().Score, win)
	}
}

func TestMouseIsImmediateUnlessItFacesASmash(t *testing.T) {
	for hot, want := range map[bool]float64{false: 40, true: 180 - keySpeed} {
		s := games.NewStepper(New(Options{Players: 1, Revision: 3}), 1)
		g := s.Game.(*match)
		g.hot, g.ball.vx = hot, -4
		s.Input.Apply(input.Event{Kind: input.Move, Y: 40})
		if s.Step(); g.paddles[left].y != want {
			t.Errorf("hot %v: the paddle is at %v", hot, g.paddles[left].y)
		}
	}
}
