package main

import (
	"testing"

	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/kit/kittest"
)

func TestBestScoreIsLoadedBeatenAndSaved(t *testing.T) {
	g := kittest.Start(spec, 1)
	g.Saved()["best"] = "2"
	g.Tap(input.KeySpace)
	g.Run(1)
	if !g.Shows("Best 2") || g.Music().Sound != music {
		t.Errorf("it shows %+v", g.Calls("FillText"))
	}
	for game := g.Game.(*starfall); game.Score < 3 && game.Lives > 0; g.Run(1) {
		if len(game.Fallers) > 0 && !game.Fallers[0].Rock {
			g.Point(game.Fallers[0].X, 90)
		}
	}
	if g.Saved()["best"] != "3" || g.Cues[len(g.Cues)-1].Sound != catchSound {
		t.Errorf("it has saved %v", g.Saved())
	}
}

func TestLostLifeRipplesTheWorld(t *testing.T) {
	g := kittest.Start(spec, 1)
	g.Tap(input.KeySpace)
	g.Point(0, 0)
	for g.Game.(*starfall).HurtAt == 0 {
		g.Run(1)
	}
	if list := g.Draw(); len(list.Layers) != 1 || list.Layers[0].Effect != ripple || len(list.Mistakes) > 0 {
		t.Errorf("layers %+v, mistakes %+v", list.Layers, list.Mistakes)
	}
}
