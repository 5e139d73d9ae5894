// Package golden holds every game to stored checksums, pictures and sounds. It has only tests.
package golden

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/gauntlet"
	"github.com/fillrect/fillrect/games/pong"
	"github.com/fillrect/fillrect/games/snake"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/dev/bot"
)

// A line of this file must never change once it is released: players' replays depend on it.
//
//go:embed testdata/pins.txt
var pins string

func TestEveryRevisionOfEveryGameKeepsItsPinnedStates(t *testing.T) {
	pinned := map[string]string{}
	for line := range strings.Lines(pins) {
		sum, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		pinned[name] = sum
	}
	for _, c := range catalog.All() {
		if strings.Contains(c.Title(), "assisted") { // pinOf goes through those options
			continue
		}
		name := fmt.Sprintf("revision %d of %s", c.Revision, c.With(catalog.Date, "DATE").Title())
		t.Run(name, func(t *testing.T) {
			switch got := fmt.Sprintf("%08x", pinOf(c)); pinned[name] {
			case got:
			case "":
				t.Errorf("add this line to testdata/pins.txt: %s %s", got, name)
			default:
				t.Error("it has changed, which spoils players' replays; new rules need a new revision")
			}
		})
		delete(pinned, name)
	}
	for name := range pinned {
		t.Errorf("%s has gone from the catalog", name)
	}
}

// pinOf sums every state of many matches: of random input, of a bot, and of the computer's own play.
func pinOf(c catalog.Choice) (sum uint32) {
	const seeds, mostTicks = 16, 9000
	var state []float64
	var bytes []byte
	for seed := range uint64(seeds) {
		choice := varied(c, int(seed))
		spec, player := choice.Spec(), bot.Keen(choice, seed)
		switch {
		case seed%4 == 0:
			player = bot.Random(seed)
		case seed%8 == 1 && c.Preview != nil:
			spec, player = c.Preview(choice), func(*games.Stepper) {}
		}
		s := games.NewStepper(spec, seed)
		match := s.Game.(games.Match)
		for tick := 0; tick < mostTicks && !match.Result().Over && !s.Ended; tick++ {
			player(s)
			s.Step()
			state, bytes = match.AppendState(state[:0]), bytes[:0]
			for _, n := range state {
				bytes = binary.LittleEndian.AppendUint64(bytes, math.Float64bits(n))
			}
			sum = crc32.Update(sum, crc32.IEEETable, bytes)
		}
		r := match.Result()
		sum = crc32.Update(sum, crc32.IEEETable, fmt.Append(nil, r.Over, r.Score, r.Points, r.Winner, r.Longest))
	}
	return sum
}

// varied gives each seed its own day, and its own values of the options that are under Settings.
func varied(c catalog.Choice, seed int) catalog.Choice {
	for n, o := range c.Options {
		if o.Section == catalog.Play {
			c = c.With(o, o.Steps[(seed/(n%3+3))%len(o.Steps)])
		}
	}
	return c.With(catalog.Date, time.Date(2026, 12, 1+seed, 0, 0, 0, 0, time.UTC).Format(time.DateOnly))
}

func TestZeroRevisionPlaysTheLatestRules(t *testing.T) {
	for name, specAt := range map[string]func(revision int) games.Spec{
		"pong":     func(n int) games.Spec { return pong.Smash(pong.SmashOptions{Rival: 4, Revision: n}) },
		"snake":    func(n int) games.Spec { return snake.Course(snake.CourseOptions{Day: "a", Demo: true, Revision: n}) },
		"gauntlet": func(n int) games.Spec { return gauntlet.Spec("a", pong.SmashOptions{Revision: n}) },
	} {
		simulate := func(revision int) []float64 {
			stepper, player := games.NewStepper(specAt(revision), 1), bot.Random(1)
			var states []float64
			for range 5000 {
				player(stepper)
				stepper.Step()
				states = stepper.Game.(games.Match).AppendState(states)
			}
			return states
		}
		if zero := simulate(0); !slices.Equal(zero, simulate(99)) || slices.Equal(zero, simulate(2)) {
			t.Errorf("revision 0 of %s is not the latest", name)
		}
	}
}
