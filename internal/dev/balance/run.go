package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/gauntlet"
	"github.com/fillrect/fillrect/games/pong"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/dev/bot"
)

// A run is the Gauntlet. games/gauntlet/sight.go describes its methods.
type run interface {
	games.Match
	Playing() string
	Round() games.Match
	Offers() (names []string, numbers []int)
	PerksOfTheDay() []string
	Perk(name string) (held bool, uses int)
}

// A runner is a model of a person who plays the Gauntlet.
type runner struct {
	ability
	twists  float64 // the share of the twists that it takes
	suits   bool    // it picks the perk that suits most of those in hand, and not any
	glances bool
}

// A story is what happened in one run.
type story struct {
	games.Result
	perks, ofTheDay []string // these are sorted
	rounds          []played
	minutes         float64
}

// A played round has a twist of "" if the plain one was taken.
type played struct {
	twist string
	pay   int
	won   bool
}

// readTicks is how long a screen of choices is read for.
const readTicks = 360

func (r runner) play(day, seed int) (told story) {
	spec := gauntlet.Spec(fmt.Sprint("day ", day), pong.SmashOptions{})
	s, random := games.NewStepper(spec, 0), dice(seed)
	g, ticks := s.Game.(run), 0
	for !g.Result().Over {
		ticks += s.Run(readTicks, nil)
		names, numbers := g.Offers()
		card := r.choose(numbers, random)
		for range card {
			bot.Tap(&s.Input, input.KeyRight)
		}
		bot.Tap(&s.Input, input.KeySpace)
		if s.Step(); g.Playing() == "" {
			told.perks = append(told.perks, names[card])
			continue
		}
		before := g.Result().Score
		ticks += r.playRound(s, g, random)
		round := played{won: g.Result().Score > before}
		if card == 1 {
			round.twist, round.pay = names[0], numbers[0]
		}
		told.rounds = append(told.rounds, round)
	}
	slices.Sort(told.perks)
	told.ofTheDay = slices.Sorted(slices.Values(g.PerksOfTheDay()))
	told.Result, told.minutes = g.Result(), float64(ticks)/float64(spec.Rate*60)
	return told
}

// choose is given the numbers of Offers. There is only one while the rounds are on offer.
func (r runner) choose(numbers []int, random *rand.Rand) (card int) {
	if len(numbers) == 1 {
		if random.Float64() < r.twists {
			return 1
		}
		return 0
	}
	order := random.Perm(len(numbers))
	if r.suits {
		return slices.MaxFunc(order, func(a, b int) int { return numbers[a] - numbers[b] })
	}
	return order[0]
}

// playRound uses whatever perks are held, however they were picked. It returns the ticks that it took.
func (r runner) playRound(s *games.Stepper, g run, random *rand.Rand) (ticks int) {
	has := func(name string) bool {
		held, _ := g.Perk(name)
		return held
	}
	stored := func(name string) bool {
		_, uses := g.Perk(name)
		return uses > 0
	}
	bat := batter{ability: r.ability, tactic: onlyCounter, hand: 1, glances: r.glances, mouse: r.glances}.ready(random)
	if has("Curve") && !has("Truce") {
		bat.tactic = pickMoment
	}
	steer := &steerer{ability: r.ability, random: random, desserts: 4}
	if has("Phantom") {
		steer.desserts = 8
	}
	for ; g.Round() != nil; ticks++ {
		if round := g.Round().(scene); g.Playing() == "pong" {
			bat.charged = stored("Battery")
			bat.play(&s.Input, round)
		} else {
			steer.brakes, steer.passes = stored("Brake"), stored("Phantom")
			steer.play(&s.Input, round)
		}
		s.Step()
	}
	s.Input.ReleaseAll()
	return ticks
}

// runs plays each of so many days once.
func (r runner) runs(days int) []story {
	return each(days, func(day int) story { return r.play(day, day) })
}

func mean(stories []story, of func(story) float64) (sum float64) {
	for _, told := range stories {
		sum += of(told) / float64(len(stories))
	}
	return sum
}

func score(told story) float64 { return float64(told.Score) }
