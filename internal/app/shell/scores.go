package shell

import (
	"fmt"
	"maps"
	"slices"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/scenes"
)

// openScores opens the tables, at that of a choice if it has one.
func (s *Shell) openScores(under *play.Game, first catalog.Choice) scenes.Move {
	tables := s.Store.Scores()
	choices := catalog.WithTables(slices.Sorted(maps.Keys(tables)))
	if all, has := first.AllTime(); has {
		first = all
	}
	shown := max(slices.IndexFunc(choices, func(c catalog.Choice) bool { return c.Table() == first.Table() }), 0)
	return scenes.Open(s.newMenu(under, func() page {
		p := page{Title: "Best scores", Note: "No scores yet. Go and set one."}
		if len(choices) == 0 {
			p.add(action("Back", scenes.Back))
			return p
		}
		choice := choices[shown]
		p.Note, p.Rows = "Choose a score to watch its match", 12
		turn := func(by int) { shown = (shown + by + len(choices)) % len(choices) }
		p.add(row{Value: choice.Caption(), turn: turn})
		if choice.Shelf == catalog.Retired {
			p.rows[0].Value += " (earlier rules)"
		}
		table := tables[choice.Table()]
		for n, score := range table[:min(len(table), 10)] {
			label := fmt.Sprintf("%02d.   %d", n+1, score.Score)
			watch := action(label, func() scenes.Move { return s.watchFile(s.Store.ReplayPath(score)) })
			watch.Value = score.Date.Local().Format("2 Jan 2006, 15:04")
			if choice.Judge(games.Result{}).TwoSided {
				watch.Value = fmt.Sprintf("%d : %d      %s", score.Points[0], score.Points[1], watch.Value)
			}
			if score.Try > 0 {
				watch.Value = fmt.Sprintf("try %d      %s", score.Try, watch.Value)
			}
			p.add(watch)
		}
		p.add(action("Back", scenes.Back))
		return p
	}))
}
