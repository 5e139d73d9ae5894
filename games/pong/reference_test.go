package pong

import (
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/trace"
)

func subject(match games.Match, c *court) trace.Subject {
	return trace.Subject{
		Game:  match,
		State: func(games.Frame) []float64 { return match.AppendState(nil) },
		Draw:  match.Draw,
		Set: func(s []float64) {
			c.teleportBall(ball{s[0], s[1], s[2], s[3]})
			c.paddles[left].teleport(s[4])
			c.paddles[right].teleport(s[5])
			c.points = [2]int{int(s[6]), int(s[7])}
		},
	}
}

func TestReferenceClassic(t *testing.T) {
	trace.Run(t, "pong-classic", func(r *trace.Trace) trace.Subject {
		g := Classic(2).New(r).(*classic)
		return subject(g, &g.court)
	})
}

func TestReferenceArcade(t *testing.T) {
	trace.Run(t, "pong-arcade", func(r *trace.Trace) trace.Subject {
		g := Arcade().New(r).(*arcade)
		return subject(g, &g.court)
	})
}

func TestReferenceRally(t *testing.T) {
	trace.Run(t, "pong-rally", func(r *trace.Trace) trace.Subject {
		g := Rally().New(r).(*rally)
		s := subject(g, &g.court)
		setCourt := s.Set
		s.Set = func(state []float64) {
			setCourt(state)
			g.running = state[8] == 1
		}
		s.Draw = g.drawField
		return s
	})
}
