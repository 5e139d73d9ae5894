package main

import (
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
)

func TestFrameHasTheTwoDrawCallsThatTheTutorialQuotesAtAnySize(t *testing.T) {
	for _, scale := range []int{1, 2, 8} {
		var c gfx.Canvas
		c.Begin(480*scale, 270*scale, "white")
		c.Scale(float64(scale), float64(scale))
		if (scene{}).Draw(&c, games.Frame{}); len(c.List().Runs) != 2 {
			t.Errorf("%d runs at scale %d", len(c.List().Runs), scale)
		}
	}
}
