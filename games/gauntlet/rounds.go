package gauntlet

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/course"
	"github.com/fillrect/fillrect/games/internal/perk"
	"github.com/fillrect/fillrect/games/internal/smash"
)

// Replays depend on every number in this file.
const (
	oldest, latest = 4, 6
	partRevision   = 5 // of Pong's and Snake's rules
	firstWorth     = 100
	worthStep      = 50 // each level is worth this much more than the one before
	maxLuck        = 2  // a round's level is its number, from 0, and up to this many more

	perksADay, perksAChoice = 8, 3
)

// A ruleSet is all that differs between the revisions.
type ruleSet struct {
	deal   func(g *run) [2]round
	cardAt func(g *run, x, y float64) (card int, found bool)

	perkRules      *perk.Rules    // nil for no perks
	paysSeconds    bool           // the time that is left adds to the stake
	fitsOffers     bool           // no perk or twist is offered that the held perks would spoil
	goalBeatsClock bool           // a snake that has eaten its meals wins when the time is up
	pays           map[string]int // these replace the pay of some twists
}

var revisions = [latest + 1]ruleSet{
	4: {deal: (*run).deal4, cardAt: (*run).findCard4, paysSeconds: true},
	5: {deal: (*run).dealRounds, cardAt: (*run).findCard, perkRules: &perk.Rules5},
	6: {
		deal: (*run).dealRounds, cardAt: (*run).findCard, perkRules: &perk.Rules6,
		fitsOffers: true, goalBeatsClock: true,
		pays: map[string]int{"You must lead when time is up": 180, "You are against the clock": 190},
	},
}

// A perk is chosen after each of these rounds.
var perksAfter = [...]int{1, 2, 4, 6}

// A round is one that the player may choose.
type round struct {
	game               string
	title, goal, twist string
	tip                string
	rival, maze        int // these count from 1, and are 0 for none; Snake with neither is against Viper
	spec               games.Spec
	worth              int
	seconds            int  // 0 for no limit
	meals              int  // how many Snake takes
	contest            bool // it is against a rival
}

// A twist makes a round harder.
type twist struct {
	label string
	// pay is in percent of a plain round's stake. It is 100, and 5 more for each round in
	// a hundred that the twist loses. The command internal/dev/balance measures that.
	pay         int
	pong        smash.Twist
	snake       course.Twist
	duel, hurry bool
}

var twists = [...][]twist{
	{
		{label: "Your paddle is shorter", pay: 160, pong: smash.Twist{Shorter: 12}},
		{label: "The ball is faster", pay: 180, pong: smash.Twist{Tempo: 0.25, Keener: 0.25}},
		{label: "The rival is at its best", pay: 190, pong: smash.Twist{Keener: 0.6}},
		{label: "You start a point behind", pay: 180, pong: smash.Twist{Behind: 1}},
		{label: "You must lead when time is up", pay: 220, hurry: true},
	},
	{
		{label: "Your snake is faster", pay: 170, snake: course.Twist{Tempo: 40}},
		{label: "You need eight more meals", pay: 230, snake: course.Twist{Meals: 8}},
		{label: "You start long", pay: 250, snake: course.Twist{Longer: 30}},
		{label: "You are against the clock", pay: 250, hurry: true},
		{label: "A rival wants your food", pay: 240, duel: true},
	},
}

// mazeOrder goes from the easiest.
var mazeOrder = [...]int{1, 2, 5, 4, 6, 3}

// dealRounds returns the two rounds that come next. The second has a twist.
func (g *run) dealRounds() (offers [2]round) {
	played, controls, pack, dice := g.played, g.controls, &g.pack, g.dice(g.played)
	own, lucks := twists[played%2], []int{dice.IntN(maxLuck + 1), dice.IntN(maxLuck + 1)}
	slices.Sort(lucks) // so that a twist is never worth less
	drawn := own[dice.IntN(len(own))]
	if g.fitsOffers && played%2 == 0 && drawn.hurry && pack.Has(perk.Truce) { // its rallies outlast the clock
		drawn = own[dice.IntN(len(own)-1)]
	}
	drawn.pay = cmp.Or(g.pays[drawn.label], drawn.pay)
	for n, with := range [...]twist{{pay: 100}, drawn} {
		level := played + lucks[n]
		with.pong.Pack, with.snake.Pack, controls.Revision = pack, pack, partRevision
		if played%2 == 0 {
			offers[n] = pongAt(level, with, controls)
		} else {
			offers[n] = snakeAt(level, dice.IntN(maxLuck+1), with)
		}
		offers[n].twist, offers[n].worth = with.label, (firstWorth+worthStep*level)*with.pay/1000*10
	}
	return offers
}

// pongAt has a harder rival for every three levels. Once the last has come, each level makes
// it keener, the ball faster and the player's paddle shorter.
func pongAt(level int, with twist, options smash.Options) round {
	const clock, levelsARival = 15, 3
	options.Rival = min(1+level/levelsARival, len(smash.Rivals()))
	beyond := float64(max(level-levelsARival*(len(smash.Rivals())-1), 0))
	with.pong.Tempo += float64(0.04 * beyond)
	with.pong.Keener += float64(0.08 * beyond)
	with.pong.Shorter += float64(0.8 * beyond)
	r := pongRound(options, with.pong)
	if with.hurry {
		r.seconds = clock
	}
	if with.pong.Pack.BlocksSmashes() { // the rivals' own tips are about smashes
		r.tip = "In a truce nobody smashes. Hit with the ends of your paddle, to send the ball wide."
	} else if with.pong.Pack.Has(perk.Truce) {
		r.tip = "In a truce only your Battery can smash. Wait until your rival is wide, and plant."
	}
	return r
}

// snakeAt is faster with each level, and needs another meal for every two.
func snakeAt(level, luck int, with twist) round {
	const firstMeals, mostMeals, tempoStep, hurryTicksAMeal = 7, 60, 4, 370
	options := course.Options{Revision: partRevision, Twist: with.snake, Rival: with.duel}
	options.Tempo += tempoStep * level
	options.Meals = min(options.Meals+firstMeals+level/2, mostMeals)
	options.Maze = mazeOrder[(level/3+luck)%len(mazeOrder)]
	r := snakeRound(options)
	if with.hurry {
		r.seconds = options.Meals * hurryTicksAMeal * 100 / (100 + options.Tempo) / rate
	}
	return r
}

func pongRound(options smash.Options, with smash.Twist) round {
	rival := smash.Rivals()[options.Rival-1]
	options.Players, with.Points = 1, 2
	return round{
		game: "pong", title: "Pong against " + rival.Name, goal: "Be first to 2 points", tip: rival.Tip,
		rival: options.Rival, spec: smash.Twisted(options, with), contest: true,
	}
}

func snakeRound(options course.Options) round {
	if options.Rival {
		options.Maze, options.Meals = 0, 4
		return round{
			game: "snake", title: "Snake against Viper", goal: "Be first to 4 meals", meals: options.Meals,
			tip:  "Viper takes a moment to notice new food. Wait near the middle, and go at once.",
			spec: course.New(options), contest: true,
		}
	}
	maze := course.Mazes()[options.Maze-1]
	idea, _, _ := strings.Cut(maze.Idea, ".") // the rest may be about a score
	return round{
		game: "snake", title: "Snake in " + maze.Name, goal: fmt.Sprintf("Eat %d meals", options.Meals),
		tip: idea + ".", maze: options.Maze, meals: options.Meals, spec: course.New(options),
	}
}

func (r *round) rivalsName() string {
	if r.rival == 0 {
		return "Viper"
	}
	return smash.Rivals()[r.rival-1].Name
}

// perksOfTheDay returns the only ones that a day can offer.
func perksOfTheDay(dice *rand.Rand) (some []perk.Perk) {
	for _, n := range dice.Perm(int(perk.Count))[:perksADay] {
		some = append(some, perk.Perk(n))
	}
	return some
}

// dealPerks returns some of the day's perks that are not held yet.
func (g *run) dealPerks() []perk.Perk {
	all := perksOfTheDay(g.dice(-1))
	g.dice(-1-g.played).Shuffle(len(all), func(a, b int) { all[a], all[b] = all[b], all[a] })
	all = slices.DeleteFunc(all, func(one perk.Perk) bool {
		return g.pack.Has(one) || g.fitsOffers && !g.pack.CanWork(one)
	})
	return all[:min(len(all), perksAChoice)]
}
