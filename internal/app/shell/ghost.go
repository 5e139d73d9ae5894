package shell

import (
	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

// A ghost is the replay of the best run, played in step with a match. A nil one
// does nothing.
type ghost struct {
	game *play.Game
	games.Ghost
	scores []int // the score that it had after each of its points
}

func (s *Shell) findGhost(choice catalog.Choice) *ghost {
	if !choice.Ghost {
		return nil
	}
	table := s.Store.Scores()[choice.Table()]
	if len(table) == 0 {
		return nil
	}
	best, err := replay.Open(s.Store.ReplayPath(table[0]), catalog.Lookup)
	if err != nil {
		s.scenes.Notify("there is no ghost of your best run: " + err.Error())
		return nil
	}
	game := play.Watch(best)
	if earlier := game.Status().Ghost; earlier != nil {
		return &ghost{game, earlier, scoresOf(best)}
	}
	return nil
}

func scoresOf(run *replay.Replay) []int {
	scores := []int{0}
	for game := play.Watch(run); !game.Player.Done(); {
		game.Advance(play.Span{Ticks: 1})
		if result := game.Result(); result.Points[0] == len(scores) {
			scores = append(scores, result.Score)
		}
	}
	return scores
}

// lead returns how far a match's score is above the ghost's at the same point.
func (g *ghost) lead(now games.Result) int {
	return now.Score - g.scores[min(now.Points[0], len(g.scores)-1)]
}

func (g *ghost) keepUp(with *play.Game) {
	for g != nil && g.Clock() < with.Status().Ghost.Clock() && !g.game.Player.Done() {
		g.game.Advance(play.Span{Ticks: 1})
	}
}

func (g *ghost) draw(c *gfx.Canvas, view gfx.View, f games.Frame) {
	if g != nil {
		c.SetView(view)
		g.DrawGhost(c, f)
	}
}
