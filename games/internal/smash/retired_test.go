package smash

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

func start(players, level int, seed uint64) (*games.Stepper, *modern) {
	s := games.NewStepper(Retired(players, level), seed)
	return s, s.Game.(*modern)
}

// creep moves the ball through a tick in steps too small to miss anything.
func creep(g *modern) {
	const steps = 20000
	b := &g.ball
	for range steps {
		b.x, b.y = b.x+b.vx/steps, b.y+b.vy/steps
		side := map[bool]int{false: left, true: right}[b.vx > 0]
		if low, high := reach(side); low <= b.x && b.x <= high && math.Abs(b.y-g.paddles[side].y) <= paddleHalf+ballHalf {
			g.strike(&games.Tick{}, side)
		}
		if b.y < ballLow && b.vy < 0 || b.y > ballHigh && b.vy > 0 {
			b.vy = -b.vy
		}
	}
}

func TestSweptBallAgreesWithFineSubsteps(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	between := func(low, high float64) float64 { return low + random.Float64()*(high-low) }
	returns := 0
	for n := range 3000 {
		_, g := start(2, 1, 1)
		speed, angle := []float64{3, topSpeed, 60, 300}[n%4], between(-1.2, 1.2)
		g.speed, g.ball = speed, ball{between(15, 35+speed), between(ballLow, ballHigh), -speed * math.Cos(angle), speed * math.Sin(angle)}
		if n%3 == 0 { // into a corner
			g.ball.y = between(ballLow, ballLow+3)
		}
		g.paddles[left].place(clamp(g.ball.y+between(-50, 50), paddleLow, paddleHigh))
		if n%8 >= 4 {
			g.ball.x, g.ball.vx, g.paddles[right] = width-g.ball.x, -g.ball.vx, g.paddles[left]
		}
		from, slow := g.ball, *g
		creep(&slow)
		g.fly(&games.Tick{}, g)
		returns += g.returns
		if g.returns != slow.returns || math.Hypot(g.ball.x-slow.ball.x, g.ball.y-slow.ball.y) > 0.05 {
			t.Fatalf("from %+v: swept to %+v with %d returns, crept to %+v with %d", from, g.ball, g.returns, slow.ball, slow.returns)
		}
	}
	if returns < 300 {
		t.Errorf("only %d cases hit a paddle", returns)
	}
}

func TestReturnAngleFollowsThePlaceAndTheSwing(t *testing.T) {
	slope := func(offset, swing float64) float64 {
		_, g := start(2, 1, 1)
		g.speed, g.swing[left], g.ball = 3, swing, ball{34, height/2 + offset, -3, 0}
		g.strike(&games.Tick{}, left)
		return g.ball.vy / g.ball.vx
	}
	if top, middle, low, swung := slope(-25, 0), slope(0, 0), slope(12, 0), slope(12, keySpeed); top > -0.5 || middle != 0 || low <= 0 || swung <= low {
		t.Errorf("slopes: top %v, middle %v, low %v, low and moving down %v", top, middle, low, swung)
	}
}

func TestSpeedRisesToACap(t *testing.T) {
	s, g := start(2, 1, 1)
	for previous := 0.0; g.returns < 40; s.Step() {
		g.paddles[left].y, g.paddles[right].y = g.ball.y, g.ball.y
		if g.speed < previous || g.speed > topSpeed {
			t.Fatalf("speed went from %v to %v", previous, g.speed)
		}
		previous = g.speed
	}
	if speed := math.Hypot(g.ball.vx, g.ball.vy); math.Abs(speed-topSpeed) > 1e-9 {
		t.Errorf("speed after 40 returns is %v", speed)
	}
}

func TestFirstToElevenByTwo(t *testing.T) {
	for points, want := range map[[2]int]int{{10, 0}: 0, {11, 9}: 1, {11, 10}: 0, {12, 14}: 2, {14, 14}: 0} {
		_, g := start(1, 1, 1)
		if g.points = points; g.Result().Winner != want || g.Result().Over != (want != 0) {
			t.Errorf("at %v: %+v", points, g.Result())
		}
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	for level := 2; level <= 5; level++ {
		wins := 0
		for seed := range 200 {
			s, g := start(0, level-1, uint64(seed))
			better := seed % 2
			g.computers[better] = newOpponent(better, level)
			for g.winner() == 0 {
				s.Step()
			}
			if g.winner() == better+1 {
				wins++
			}
		}
		if t.Logf("level %d wins %d of 200", level, wins); wins < 140 {
			t.Errorf("level %d is not clearly better than level %d", level, level-1)
		}
	}
}

// chase plays with the keys. It follows the ball as it was some ticks ago, never
// looks ahead, and is off by up to slop.
func chase(level, lag int, slop float64, seed uint64) (won bool) {
	s, g := start(1, level, seed)
	random := rand.New(rand.NewPCG(seed, 7))
	seen, off := make([]float64, lag), 0.0
	for tick := 0; g.winner() == 0; tick++ {
		if tick%60 == 0 {
			off = (random.Float64()*2 - 1) * slop
		}
		gap := seen[tick%lag] + off - g.paddles[left].y
		seen[tick%lag] = g.ball.y
		s.Input.ReleaseAll()
		if math.Abs(gap) > 8 {
			s.Input.Apply(input.Event{Kind: input.Press, Key: map[bool]input.Key{false: input.KeyUp, true: input.KeyDown}[gap > 0]})
		}
		s.Step()
	}
	return g.winner() == 1
}

func TestSlowSloppyPlayerBeatsLevelOneButNotLevelFive(t *testing.T) {
	var wins [6]int
	for level := 1; level <= 5; level++ {
		for seed := range uint64(50) {
			if chase(level, 24, 15, seed) {
				wins[level]++
			}
		}
	}
	if t.Log("wins of 50 by level:", wins[1:]); wins[1] < 35 || wins[5] > 5 {
		t.Error("level 1 should be easy and level 5 hard")
	}
}

func TestBounceIsDrawnTouchingTheWall(t *testing.T) {
	s, g := start(2, 1, 1)
	g.placeBall(ball{300, ballLow + 2, 4, -4})
	s.Step()
	if x, y := g.shownBall(games.Frame{Alpha: 0.5}); x != 302 || y != ballLow {
		t.Errorf("half way through the tick the ball is drawn at %v,%v", x, y)
	}
}

func TestServeNeverStreaksAcrossTheCourt(t *testing.T) {
	type drawn interface {
		games.Match
		shownBall(games.Frame) (float64, float64)
	}
	for _, spec := range []games.Spec{Retired(1, 3), New(Options{Players: 1, Rival: 3})} {
		s := games.NewStepper(spec, 1)
		g := s.Game.(drawn)
		for range 20000 {
			s.Input.Apply(input.Event{Kind: input.Press, Key: input.KeySpace})
			s.Input.Apply(input.Event{Kind: input.Move, Y: 1, Inside: true})
			s.Step()
			x0, y0 := g.shownBall(games.Frame{Alpha: 0})
			if x1, y1 := g.shownBall(games.Frame{Alpha: 1}); math.Hypot(x1-x0, y1-y0) > 25 {
				t.Fatalf("%s: drawn from %v,%v to %v,%v in one tick", spec.Name, x0, y0, x1, y1)
			}
		}
		if g.Result().Points[right] < 3 {
			t.Errorf("%s: too few serves to tell: %+v", spec.Name, g.Result())
		}
	}
}

func TestPaddleIsDrawnAtThePointerBeforeAnyTick(t *testing.T) {
	for _, spec := range []games.Spec{Retired(1, 3), New(Options{Players: 1, Rival: 3})} {
		s := games.NewStepper(spec, 1)
		s.Input.Apply(input.Event{Kind: input.Move, X: 50, Y: 277, Inside: true})
		found := false
		for _, call := range trace.Calls(s.Game.Draw, s.Frame()) {
			found = found || call.Name == "FillRect" && call.Args[0] < 30 && call.Args[1]+call.Args[3]/2 == 277
		}
		if !found {
			t.Errorf("%s: no paddle is centred on the pointer", spec.Name)
		}
	}
}

func TestReducedMotionDrawsNoEffects(t *testing.T) {
	s, g := start(0, 5, 1)
	for g.returns == 0 {
		s.Step()
	}
	hit := len(trace.Calls(g.Draw, games.Frame{Alpha: 0.5}))
	calm := len(trace.Calls(g.Draw, games.Frame{Alpha: 0.5, ReducedMotion: true}))
	g.effects = effects{}
	if bare := len(trace.Calls(g.Draw, games.Frame{Alpha: 0.5})); calm != bare || hit <= bare {
		t.Errorf("calls: %d at a hit, %d with reduced motion, %d with no effects", hit, calm, bare)
	}
}

func TestRetiredPongSaysMatchPointOnlyToALeaderWhoNeedsOneMore(t *testing.T) {
	for points, want := range map[[2]int]bool{{toWin - 2, 0}: false, {toWin - 1, 0}: true, {3, toWin - 1}: true, {toWin - 1, toWin - 1}: false} {
		g := &modern{players: 2}
		g.points = points
		if got := slices.ContainsFunc(trace.Calls(g.Draw, games.Frame{}), func(c gfx.Call) bool { return c.Text == "MATCH POINT" }); got != want {
			t.Errorf("at %v it says so: %v", points, got)
		}
	}
}
