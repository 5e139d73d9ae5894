package pong

import (
	"math"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/trace"
	"github.com/fillrect/fillrect/input"
)

func TestServeNeverStreaksAcrossTheCourt(t *testing.T) {
	type drawn interface {
		games.Match
		interpolateBall(games.Frame) (float64, float64)
	}
	for _, spec := range []games.Spec{Classic(2), Arcade(), Rally()} {
		s := games.NewStepper(spec, 1)
		g := s.Game.(drawn)
		for range 20000 {
			s.Input.Apply(input.Event{Kind: input.Press, Key: input.KeySpace})
			s.Input.Apply(input.Event{Kind: input.Move, Y: 1, Inside: true})
			s.Step()
			x0, y0 := g.interpolateBall(games.Frame{Alpha: 0})
			if x1, y1 := g.interpolateBall(games.Frame{Alpha: 1}); math.Hypot(x1-x0, y1-y0) > 25 {
				t.Fatalf("%s: drawn from %v,%v to %v,%v in one tick", spec.Name, x0, y0, x1, y1)
			}
		}
		if g.Result().Points[right] < 3 {
			t.Errorf("%s: too few serves to tell: %+v", spec.Name, g.Result())
		}
	}
}

func TestPaddleIsDrawnAtThePointerBeforeAnyTick(t *testing.T) {
	for _, spec := range []games.Spec{Classic(2), Arcade(), Rally()} {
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
