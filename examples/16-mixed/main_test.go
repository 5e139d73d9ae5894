package main

import (
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/kit/kittest"
)

// layered is the answer to the chapter's exercise.
type layered struct{ panels }

func (l layered) Draw(c *gfx.Canvas, _ games.Frame) {
	for index := range 200 {
		c.BeginLayer()
		l.drawPanel(c, index)
		c.EndLayer(nil)
	}
}

func TestDrawCallsAreThoseThatTheTutorialQuotes(t *testing.T) {
	if runs := kittest.Start(spec, 1).Draw().Runs; len(runs) != 1 {
		t.Errorf("%d runs; want 1", len(runs))
	}
	exercise := spec
	exercise.New = func(games.Random) games.Game { return layered{spec.New(nil).(panels)} }
	if runs := kittest.Start(exercise, 1).Draw().Runs; len(runs) != 400 {
		t.Errorf("%d runs with layers; want 400", len(runs))
	}
}
