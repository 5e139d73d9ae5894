package catalog

import (
	"fmt"
	"strings"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/pong"
)

func pongOutcome(c Choice, r games.Result) Outcome {
	o := Outcome{TwoSided: true}
	o.Figures = fmt.Sprintf("%d : %d, longest rally %d, score %d", r.Points[0], r.Points[1], r.Longest, r.Score)
	o.Sentence = fmt.Sprintf("You scored %d, for %d : %d and a rally of %d.",
		r.Score, r.Points[0], r.Points[1], r.Longest)
	opponent := "The computer"
	if c.Revision > 1 {
		opponent = nth(pong.Rivals(), c.Value(Level)).Name
	}
	o.Heading, o.Lost = contest(c, r, opponent)
	if c.Endless {
		o.Heading, o.Lost = "Match over", false
	}
	return o
}

func snakeOutcome(c Choice, r games.Result) Outcome {
	o := Outcome{TwoSided: c.on(rival) || !alone(c), Figures: fmt.Sprint("score ", r.Score)}
	hasGoal := c.number(maze) > 0 || c.Ghost
	o.Heading, o.Lost = contest(c, r, "Viper")
	o.Sentence = fmt.Sprintf("You ate %s, and scored %d.", count(r.Points[0], "meal"), r.Score)
	switch {
	case o.TwoSided:
		o.Sentence = fmt.Sprintf("You scored %d, for %d : %d in meals.", r.Score, r.Points[0], r.Points[1])
		o.Figures = fmt.Sprintf("%d : %d, %s", r.Points[0], r.Points[1], o.Figures)
	case r.Over && r.Winner == 0:
		o.Heading, o.Lost = "Game over", hasGoal
	case r.Over && hasGoal:
		o.Heading = "Cleared"
	}
	if !o.TwoSided && c.Revision > 1 {
		o.Figures += fmt.Sprintf(", meals %d", r.Points[0])
	}
	return o
}

func gauntletOutcome(_ Choice, r games.Result) Outcome {
	o := Outcome{Heading: "Out of lives", Figures: fmt.Sprintf("score %d, rounds won %d", r.Score, r.Points[0])}
	o.Sentence = fmt.Sprintf("You won %s, and scored %d.", count(r.Points[0], "round"), r.Score)
	if !r.Over {
		o.Heading = "Unfinished"
	}
	return o
}

func count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}

func contest(c Choice, r games.Result, opponent string) (heading string, lost bool) {
	switch {
	case !r.Over:
		return "Unfinished", true
	case r.Winner == 0:
		return "A draw", true
	case !alone(c):
		return fmt.Sprintf("Player %d wins", r.Winner), false
	case r.Winner == 1:
		return "You win", false
	default:
		return opponent + " wins", true
	}
}

const gap = "     "

// pongHint takes the words that go before the serve button, if it does anything.
func pongHint(serve string) func(Choice, Labels) string {
	return func(c Choice, l Labels) string {
		one, two := l.Up[0]+" "+l.Down[0], l.Up[1]+" "+l.Down[1]
		text := fmt.Sprintf("Move: mouse, %s or %s", two, one)
		switch {
		case !alone(c):
			first := fmt.Sprintf("Player 1: %s, plant %s", one, l.ServeKey)
			second := fmt.Sprintf("Player 2: %s or mouse, plant %s or click", two, l.Left[1])
			return first + gap + second + l.forPads("stick, plant A") + gap + "Pause: " + l.Pause
		case l.Pad:
			text = "Move: stick or direction pad"
		}
		if l.Pad && serve != "" {
			text += gap + strings.TrimSuffix(serve, "click or ") + l.Serve
		} else if serve != "" {
			text += gap + serve + l.Serve
		}
		return text + gap + "Pause: " + l.Pause
	}
}

func smashHint(c Choice, l Labels) string {
	if c.on(toggle) {
		return pongHint("Plant and free: click or ")(c, l)
	}
	return pongHint("Plant: hold click or ")(c, l)
}

func drillsHint(c Choice, l Labels) string {
	if l.Pad {
		return smashHint(c, l)
	}
	return smashHint(c, l) + gap + "Skip: Enter"
}

func gauntletHint(_ Choice, l Labels) string {
	if l.Pad {
		return "Choose: stick or direction pad" + gap + "Play: A" + gap + "Pause: " + l.Pause
	}
	return "Choose: " + l.Left[1] + " " + l.Right[1] + " or mouse" + gap +
		"Play: click or " + l.Serve + gap + "Pause: " + l.Pause
}

// forPads adds to the keys of two players, since one of them may have no pad.
func (l Labels) forPads(controls string) string {
	if l.Pad {
		return gap + "Pad: " + controls
	}
	return ""
}

func snakeHint(c Choice, l Labels) string {
	keys := func(n int) string { return l.Up[n] + " " + l.Left[n] + " " + l.Down[n] + " " + l.Right[n] }
	text := fmt.Sprintf("Turn: %s or %s", keys(1), keys(0))
	if c.Reads.Pointer {
		text = fmt.Sprintf("Turn: %s, %s or click", keys(1), keys(0))
	}
	switch {
	case !alone(c):
		text = "Player 1: " + keys(0) + gap + "Player 2: " + keys(1) + l.forPads("stick or direction pad")
	case l.Pad:
		text = "Turn: stick or direction pad"
	}
	return text + gap + "Pause: " + l.Pause
}
