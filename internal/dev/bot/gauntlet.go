package bot

import (
	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
)

// A round shows a bot only the state of the Gauntlet's current round.
type round struct{ games.Match }

func (r round) AppendState(to []float64) []float64 {
	const numbersOfTheRun = 5
	return r.Match.AppendState(to)[numbersOfTheRun:]
}

// Runner plays the Gauntlet. It takes the easier round each time, and plays it with that game's own bot.
func Runner(run catalog.Choice, seed uint64) Bot {
	var player Bot
	return func(s *games.Stepper) {
		now := run.Playing(s.Status())
		if now.Mode == run.Mode {
			player = nil
			s.Input.ReleaseAll()
			Tap(&s.Input, input.KeySpace)
			return
		}
		if player == nil {
			player = Keen(now, seed)
		}
		whole := s.Game
		s.Game = round{whole.(games.Match)}
		player(s)
		s.Game = whole
	}
}
