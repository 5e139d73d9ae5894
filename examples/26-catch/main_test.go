package main

import (
	"testing"

	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/kit/kittest"
)

func TestBasketUnderTheStarCatchesIt(t *testing.T) {
	g := kittest.Start(spec, 1)
	for range 130 {
		star, basket := g.Calls("FillCircle")[0].Args[0], g.Calls("FillRoundRect")[0].Args[0]+basketHalf
		if star < basket {
			g.Tap(input.KeyLeft)
		} else {
			g.Tap(input.KeyRight)
		}
		g.Run(1)
	}
	if !g.Shows("Caught 1, missed 0") || len(g.Tones) != 1 {
		t.Errorf("it shows %+v", g.Calls("FillText"))
	}
}

func TestThreeMissesEndItAndTheScoreIsSigned(t *testing.T) {
	g := kittest.Start(spec, 1)
	g.Press(input.KeyLeft)
	g.Run(2000)
	g.Type("Zoëx")
	g.Tap(input.KeyBackspace)
	g.Tap(input.KeyEnter)
	g.Run(1)
	if !g.Shows("Type your name and press Enter: Zoë") || !g.Ended() {
		t.Errorf("it shows %+v", g.Calls("FillText"))
	}
}
