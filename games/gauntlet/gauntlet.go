// Package gauntlet is a run of short rounds, Pong and Snake in turn, that gets harder without end.
//
// gauntlet.go has the course of a run, and rounds.go the rows of rules. retired.go keeps revision 4.
package gauntlet

import (
	"cmp"
	"hash/crc32"
	"math/rand/v2"
	"slices"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/feel"
	"github.com/fillrect/fillrect/games/internal/perk"
	"github.com/fillrect/fillrect/games/internal/smash"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/games/pong"
	"github.com/fillrect/fillrect/input"
)

const (
	rate       = 120
	startLives = 3
	restTicks  = 200 // a round stays on the screen for this long after its end
	guardTicks = 30  // a key that was meant for that round cannot choose the next
)

// Spec returns the run of a day, which may be any text. The player has three lives, and chooses
// one of two rounds each time. Of the options, only Revision and those for the controls are used.
// Revision 5 adds perks, and 6 adjusts them. Those below play revision 4, and zero plays the latest.
func Spec(day string, options pong.SmashOptions) games.Spec {
	return games.Spec{
		Name: "Gauntlet", Width: feel.Width, Height: feel.Height, Rate: rate,
		Background: palette.Night, Border: palette.Night,
		New: func(games.Random) games.Game {
			g := &run{day: day, controls: smash.Options(options), lives: startLives}
			g.ruleSet = revisions[min(max(cmp.Or(options.Revision, latest), oldest), latest)]
			if g.pack.Rules = g.perkRules; g.perkRules != nil {
				g.perkTexts = g.perkRules.Describe()
			}
			g.offer()
			return g
		},
	}
}

// A part is the Pong or the Snake of one round.
type part interface {
	games.Match
	Waiting() bool
	games.StatusReporter
	GainPosition() (x, y float64)
}

type run struct {
	day      string
	controls smash.Options
	ruleSet

	lives, score int
	played, won  int // these count rounds
	pack         perk.Pack
	history      []chapter

	perks   []perk.Perk // these are on offer, before the rounds
	offers  [2]round
	chosen  int       // the offer that is marked, or is being played
	starter input.Key // the key that has been pressed to take it
	part    part      // nil while the player is choosing
	ticks   int       // how long the choice or the round has gone on
	rested  int       // how many ticks have passed since the round ended, or 0
	earned  int       // what that round scored

	shown // what the drawing remembers
}

// dice returns random numbers that only the day and a number decide.
func (g *run) dice(number int) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(g.day))), uint64(number)))
}

func (g *run) offer() {
	g.chosen, g.part, g.ticks, g.rested, g.pack.Bonus = 0, nil, 0, 0, 0
	g.offers = g.deal(g)
	if g.perkRules != nil && slices.Contains(perksAfter[:], g.played) {
		g.perks = g.dealPerks()
	}
}

func (g *run) Update(t *games.Tick) {
	g.remember()
	switch {
	case g.part == nil:
		g.choose(t)
	case g.rested == 0:
		g.play(t)
	case g.rested < restTicks || g.lives == 0:
		g.rested++
		if g.part.Result().Over { // its last sparks fly
			g.part.Update(t)
		}
		g.soundVerdict(t)
	default:
		g.offer()
	}
}

// take takes the card that is marked.
func (g *run) take(t *games.Tick) {
	g.ticks, g.starter = 0, 0
	if len(g.perks) == 0 {
		g.part = g.offers[g.chosen].spec.New(g.dice(g.played)).(part)
		t.PlaySound(sounds().round, 1, 0)
		return
	}
	taken := g.perks[g.chosen]
	g.pack.Held, g.history = append(g.pack.Held, taken), append(g.history, chapter{perk: taken})
	g.perks, g.chosen, g.firedAt[taken] = nil, 0, g.age
	g.offers = g.deal(g) // they must fit the new perk
	t.PlaySound(sounds().perk, 1, 0)
}

// play gives a won round its stake. When the time is up, a lead over a rival wins, as may a goal that is met.
func (g *run) play(t *games.Tick) {
	g.part.Update(t)
	if !g.part.Waiting() {
		g.ticks++
	}
	r, result := &g.offers[g.chosen], g.part.Result()
	if !result.Over && !g.timeIsUp() {
		g.soundClock(t)
		return
	}
	t.PlayMusic(nil, 0)
	g.played, g.rested, g.earned = g.played+1, 1, 0
	isAhead := r.contest && result.Points[0] > result.Points[1]
	hasMetGoal := g.goalBeatsClock && !r.contest && result.Points[0] >= r.meals
	if result.Winner == 1 || !result.Over && (isAhead || hasMetGoal) {
		g.earned = g.stake()
		g.score, g.won = g.score+g.earned, g.won+1
	} else {
		g.lives--
	}
	g.history = append(g.history, chapter{game: r.game, twisted: r.twist != "", won: g.earned > 0})
}

// stake is what winning the round would score now.
func (g *run) stake() int {
	worth := g.offers[g.chosen].worth
	if g.paysSeconds {
		return worth + g.secondsLeft()
	}
	return worth * (100 + g.pack.Bonus) / 100
}

func (g *run) secondsLeft() int { return g.offers[g.chosen].seconds - g.ticks/rate }

func (g *run) timeIsUp() bool { return g.offers[g.chosen].seconds > 0 && g.secondsLeft() <= 0 }

// Playing returns "pong" or "snake", or "" between two rounds.
func (g *run) Playing() string {
	if g.part == nil {
		return ""
	}
	return g.offers[g.chosen].game
}

// Result counts the rounds that were won as the player's points.
func (g *run) Result() games.Result {
	return games.Result{Over: g.lives == 0, Score: g.score, Points: [2]int{g.won}}
}

// AppendState goes on with the state of the round, while there is one, and ends with the perks'.
func (g *run) AppendState(to []float64) []float64 {
	to = append(to, float64(g.played), float64(g.lives), float64(g.score), float64(g.chosen), float64(g.ticks))
	if g.part != nil {
		to = g.part.AppendState(to)
	}
	for _, held := range g.pack.Held {
		to = append(to, float64(held), float64(g.pack.Stock[held]), float64(g.pack.Bonus))
	}
	return to
}
