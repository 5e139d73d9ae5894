package golden

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/course"
	"github.com/fillrect/fillrect/games/internal/smash"
	"github.com/fillrect/fillrect/games/pong"
	"github.com/fillrect/fillrect/games/snake"
	"github.com/fillrect/fillrect/internal/dev/bot"
	"github.com/fillrect/fillrect/internal/dev/testkit"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

// filmed lists the matches whose pictures and sounds are stored. The computer plays a preview.
func filmed() []string {
	all := []string{
		"pong classic 1", "pong arcade 1", "pong rally 1", "pong modern 1", "drills - 3", "snake classic 1",
		"snake modern 1 players=2", "daily - 4 date=2026-03-01 preview",
	}
	pongWith := func(options ...any) {
		all = append(all, fmt.Sprint("pong modern ", pong.Latest, " ")+fmt.Sprint(options...))
	}
	snakeWith := func(options ...any) {
		all = append(all, fmt.Sprint("snake modern ", snake.Latest, " ")+fmt.Sprint(options...))
	}
	for n := range smash.Rivals() {
		pongWith("level=", n+1, map[int]string{1: " swapped=true", 3: " preview", 4: " preview"}[n])
	}
	snakeWith("maze=1")
	for n := range course.Mazes()[1:] {
		snakeWith("maze=", n+2, " preview")
	}
	pongWith("players=2")
	snakeWith("players=2")
	snakeWith("wrap=true preview")
	snakeWith("rival=true preview")
	return all
}

func nameOf(words string) string { return strings.TrimSuffix(words, " preview") }

func begin(words string) (*games.Stepper, bot.Bot) {
	choice := bot.Choose(nameOf(words))
	if nameOf(words) != words {
		return games.NewStepper(choice.Preview(choice), 3), func(*games.Stepper) {}
	}
	return games.NewStepper(choice.Spec(), 3), bot.Keen(choice, 3)
}

// describe gives a sound's length, and the loudness and the zero crossings of each half of it.
func describe(s *games.Sound) (text string) {
	half := len(s.Samples) / 2
	for _, part := range [][][2]int16{s.Samples[:half], s.Samples[half:]} {
		energy, crossings := 0.0, 0
		for i := 1; i < len(part); i++ {
			energy += float64(part[i][0]) * float64(part[i][0])
			if part[i][0] > 99 && part[i-1][0] <= 99 {
				crossings++
			}
		}
		text += fmt.Sprintf(" loud %.0f waves %d", math.Sqrt(energy/float64(half)), crossings)
	}
	return fmt.Sprint(1000*len(s.Samples)/s.Rate, " ms", text)
}

// listen writes a line for each sound of a match: when it is first heard, how often, and where.
func listen(words string) (text string) {
	type tally struct{ first, count, pan, volume float64 }
	var order []*games.Sound
	heard := map[*games.Sound]*tally{}
	s, player := begin(words)
	for tick, over := 0, 0; tick < 12_000 && over < 9; tick++ {
		player(s)
		for _, cue := range append(s.Step().Cues, s.Music()) {
			if cue.Sound != nil && heard[cue.Sound] == nil {
				heard[cue.Sound], order = &tally{first: float64(tick)}, append(order, cue.Sound)
			}
			if h := heard[cue.Sound]; h != nil {
				h.count, h.pan, h.volume = h.count+1, h.pan+cue.Pan, h.volume+cue.Volume
			}
		}
		if replay.ResultOf(s).Over {
			over++
		}
	}
	for _, sound := range order {
		h := heard[sound]
		text += fmt.Sprintf("%s: tick %.0f times %.0f pan %.0f volume %.0f is %s\n",
			nameOf(words), h.first, h.count, 100*h.pan/h.count, 100*h.volume/h.count, describe(sound))
	}
	return text
}

// make screens rewrites the file. CPUs round differently, so a large number may be one part in 200 off.
func TestScreensHaveTheirSounds(t *testing.T) {
	var text string
	for _, words := range filmed() {
		text += listen(words)
	}
	testkit.CheckText(t, "testdata/sounds.txt", text, testkit.Tolerance{Share: 1.0 / 200})
}
