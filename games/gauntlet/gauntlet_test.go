package gauntlet

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/perk"
	"github.com/fillrect/fillrect/games/internal/smash"
	"github.com/fillrect/fillrect/games/pong"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/kit/kittest"
)

func start(day string, revision int) (*games.Stepper, *run) {
	s := games.NewStepper(Spec(day, pong.SmashOptions{Revision: revision}), 0)
	return s, s.Game.(*run)
}

func tap(s *games.Stepper, key input.Key) {
	s.Input.Apply(input.Event{Kind: input.Press, Key: key})
	s.Input.Apply(input.Event{Kind: input.Release, Key: key})
}

func TestTheDayAloneDecidesTheRun(t *testing.T) {
	end := func(day string, seed uint64) []float64 {
		s := games.NewStepper(Spec(day, pong.SmashOptions{Revision: 5}), seed)
		for p, g := new(player), s.Game.(*run); g.played < 5 && g.lives > 0; s.Step() {
			p.play(s, g, true)
		}
		return s.Game.(*run).AppendState(nil)
	}
	if a, b, other := end("Monday", 1), end("Monday", 2), end("Tuesday", 1); !slices.Equal(a, b) || slices.Equal(a, other) {
		t.Errorf("%v\n%v\n%v", a, b, other)
	}
}

func TestGamesTakeTurnsAndOnlyATwistHasAClock(t *testing.T) {
	twisted := map[string]bool{}
	for day := range 20 {
		for _, g := start(fmt.Sprint(day), 5); g.played < 40; g.played++ {
			g.offer()
			plain, other := g.offers[0], g.offers[1]
			least, game := 100+50*g.played, []string{"pong", "snake"}[g.played%2]
			clocked := strings.Contains(other.twist, "time") || strings.Contains(other.twist, "clock")
			if plain.game != game || other.game != game || plain.twist != "" || plain.seconds != 0 || clocked != (other.seconds > 0) ||
				plain.worth < least || plain.worth > least+100 || other.worth < plain.worth*3/2-10 {
				t.Fatalf("round %d: %+v", g.played, g.offers)
			}
			twisted[other.twist] = true
		}
	}
	if len(twisted) != 10 || twisted[""] {
		t.Error(twisted)
	}
}

func TestADayOffersEightPerksThreeAtATimeAndARunTakesFour(t *testing.T) {
	everOffered := map[perk.Perk]bool{}
	for day := range 30 {
		s, g := start(fmt.Sprint(day), 5)
		var after []int
		for ; g.played < 12; g.played++ {
			if g.offer(); len(g.perks) == 0 {
				continue
			}
			offered := slices.Clone(g.perks)
			for _, one := range offered {
				if everOffered[one] = true; g.pack.Has(one) || !slices.Contains(g.PerksOfTheDay(), perk.Table[one].Name) {
					t.Fatalf("%v is offered with %v in hand", offered, g.pack.Held)
				}
			}
			s.Run(60, nil)
			for range day % 4 {
				tap(s, input.KeyRight)
			}
			tap(s, input.KeySpace)
			if s.Step(); len(offered) != 3 || !g.pack.Has(offered[min(day%4, 2)]) || g.part != nil || g.cards() != 2 {
				t.Fatalf("of %v it holds %v", offered, g.pack.Held)
			}
			after = append(after, g.played)
		}
		if !slices.Equal(after, []int{1, 2, 4, 6}) || len(g.PerksOfTheDay()) != 8 {
			t.Errorf("perks come after rounds %v, from %v", after, g.PerksOfTheDay())
		}
	}
	if len(everOffered) != int(perk.Count) {
		t.Error(everOffered)
	}
}

// Pong has no last rival after which it stays the same.
func TestBothGamesGoOnHardening(t *testing.T) {
	firstMove := func(r round) (speed float64) {
		s := games.NewStepper(r.spec, 1)
		g := s.Game.(interface {
			games.Match
			AppendSight([]float64) []float64
		})
		tap(s, input.KeySpace)
		if s.Run(130, nil); r.game == "pong" {
			return -g.AppendState(nil)[2] / g.AppendSight(nil)[3]
		}
		return float64(r.meals) / g.AppendSight(nil)[0]
	}
	for level := 12; level < 60; level += 4 {
		at := func(level int) [2]float64 {
			return [2]float64{firstMove(pongAt(level, twist{}, smash.Options{Revision: 5})), firstMove(snakeAt(level, 0, twist{}))}
		}
		if now, later := at(level), at(level+4); later[0] <= now[0] || later[1] <= now[1] {
			t.Errorf("level %d: %v, and later %v", level, now, later)
		}
	}
}

func TestARoundIsChosenByKeysOrByMouseButNotAtOnce(t *testing.T) {
	click := func(x float64) func(*games.Stepper) {
		return func(s *games.Stepper) {
			s.Input.Apply(input.Event{Kind: input.Move, X: x, Y: 200, Inside: true})
			tap(s, input.MouseLeft)
		}
	}
	keys := func(all ...input.Key) func(*games.Stepper) {
		return func(s *games.Stepper) {
			for _, key := range all {
				tap(s, key)
			}
		}
	}
	for n, c := range []struct {
		wait int
		do   func(*games.Stepper)
		want int
	}{
		{60, keys(input.KeySpace), 0}, {60, keys(input.KeyD, input.KeyEnter), 1}, {60, keys(input.KeyRight, input.KeyLeft, input.KeySpace), 0},
		{60, click(60), 0}, {60, click(580), 1}, {60, click(320), -1}, {5, keys(input.KeySpace), -1},
	} {
		for revision := 4; revision <= 5; revision++ {
			s, g := start("", revision)
			s.Run(c.wait, nil)
			c.do(s)
			if s.Step(); (g.part == nil) != (c.want < 0) || g.part != nil && g.chosen != c.want {
				t.Errorf("revision %d, case %d: %q, and card %d", revision, n, g.Playing(), g.chosen)
			}
		}
	}
}

// A stalemate is a round that never ends by itself.
type stalemate struct {
	result games.Result
}

func (stalemate) Update(*games.Tick)                 {}
func (stalemate) AppendState(to []float64) []float64 { return to }
func (stalemate) Draw(*gfx.Canvas, games.Frame)      {}
func (stalemate) Status() games.Status               { return games.Status{Remark: "Ha."} }
func (stalemate) GainPosition() (x, y float64)       { return 300, 200 }
func (stalemate) Waiting() bool                      { return false }
func (s stalemate) Result() games.Result             { return s.result }

func TestWhenTimeIsUpOnlyALeadOverARivalWins(t *testing.T) {
	const seconds = 55
	for _, c := range []struct {
		played       int
		result       games.Result
		score, lives int
	}{
		{0, games.Result{Points: [2]int{1, 0}}, 100, 3}, {0, games.Result{Points: [2]int{1, 1}}, 0, 2}, {1, games.Result{Points: [2]int{6, 0}}, 0, 2},
		{1, games.Result{Over: true, Winner: 1}, 150 + seconds, 3}, {0, games.Result{Over: true, Winner: 2}, 0, 2},
	} {
		s, g := start("", 4)
		g.played = c.played
		g.offer()
		g.part = stalemate{result: c.result}
		if s.Run(seconds*rate+restTicks+1, nil); g.score != c.score || g.lives != c.lives || g.part != nil || g.played != c.played+1 {
			t.Errorf("%+v: score %d, lives %d", c, g.score, g.lives)
		}
	}
}

// The catalog's pin reaches only the first rounds, since its bot loses them. These numbers must
// never change once they are released: players' replays depend on them.
func TestLaterRoundsKeepTheirPinnedStates(t *testing.T) {
	for revision, pinned := range map[int]uint32{4: 0x459c25c1, 5: 0x266629c5, 6: 0x9e6891cf} {
		var sum uint32
		var state []float64
		for n := range 4 * 30 {
			s, g := start(fmt.Sprint("day ", n%4), revision)
			g.played = n / 4
			g.offer()
			mostTicks, perfect := 1500, new(player)
			if revision > 4 {
				mostTicks, g.perks = 4000, nil
				for _, one := range g.dice(n).Perm(int(perk.Count))[:5] {
					g.pack.Held, g.pack.Stock[one] = append(g.pack.Held, perk.Perk(one)), 2*(n%9)
				}
			}
			for tick := 0; tick < mostTicks && g.rested == 0; tick++ {
				perfect.play(s, g, n%4 > 0)
				s.Step()
				state = g.AppendState(state[:0])
				bytes, _ := binary.Append(nil, binary.LittleEndian, state)
				sum = crc32.Update(sum, crc32.IEEETable, bytes)
			}
			sum = crc32.Update(sum, crc32.IEEETable, fmt.Append(nil, g.offers[0].worth, g.offers[1].worth, g.offers[1].seconds))
		}
		if sum != pinned {
			t.Errorf("revision %d has the checksum %#x, which spoils players' replays; new rules need a new revision", revision, sum)
		}
	}
}

func TestRunIsToldAsAStripAndEachMomentHasItsSound(t *testing.T) {
	k := kittest.Start(Spec("", pong.SmashOptions{Revision: 5}), 1)
	g := k.Game.(*run)
	hears := func(sound *games.Sound, what string) {
		t.Helper()
		if !slices.ContainsFunc(k.Cues, func(cue games.Cue) bool { return cue.Sound == sound }) {
			t.Errorf("%s has no sound", what)
		}
		k.Cues = nil
	}
	earned := 0
	for n, winner := range []int{1, 2, 1, 2, 2} {
		if k.Run(60); len(g.perks) > 0 {
			g.perks[0] = []perk.Perk{1: perk.Toll, 2: perk.Ram, 4: perk.Curve}[n]
			k.Tap(input.KeySpace)
			k.Run(60)
			hears(sounds().perk, "a perk")
		}
		if n == 2 {
			k.Tap(input.KeyRight)
			k.Run(1)
			hears(sounds().mark, "marking a card")
		}
		k.Tap(input.KeySpace)
		k.Run(2)
		hears(sounds().round, "a round's start")
		g.part, g.pack.Bonus = stalemate{result: games.Result{Over: true, Winner: winner}}, 50
		if k.Run(verdictTicks + 1); winner == 1 {
			earned += g.offers[g.chosen].worth * 3 / 2
			hears(sounds().won, "a win")
		} else {
			hears(sounds().lifeLost, "a lost life")
		}
		if !g.Status().AtRest || k.Shows("You lose a life") != (winner == 2 && n < 4) || (g.Status().Tip != "") != (n == 4) {
			t.Errorf("after round %d it shows %v, with the tip %q", n+1, k.Calls("FillText"), g.Status().Tip)
		}
		k.Run(restTicks)
	}
	if got := g.Strip(); got != "🟩❌⭐❌❌ with Toll, Ram, Curve" || g.score != earned || !strings.HasSuffix(g.Status().Tip, " says: “Ha.”") {
		t.Errorf("%s, for %d of %d; %s", got, g.score, earned, g.Status().Tip)
	}
}

func TestMeetingTheGoalInTimeWinsFromRevision6(t *testing.T) {
	for _, c := range []struct{ revision, missingMeals, lives int }{{5, 0, 2}, {6, 0, 3}, {6, 1, 2}} {
		s, g := start("", c.revision)
		g.offers[0] = snakeAt(1, 0, twist{hurry: true})
		g.part = stalemate{result: games.Result{Points: [2]int{g.offers[0].meals - c.missingMeals}}}
		if s.Run(g.offers[0].seconds*rate+1, nil); g.lives != c.lives || g.played != 1 {
			t.Errorf("%+v: %d lives after %d rounds", c, g.lives, g.played)
		}
	}
}

func TestOffersFitATruce(t *testing.T) {
	spoiltCounts := map[int]int{}
	for n := range 200 {
		revision := 5 + n%2
		_, g := start(fmt.Sprint(n/2), revision)
		g.played, g.pack.Held = 2, []perk.Perk{perk.Truce}
		g.offer()
		if slices.ContainsFunc(g.perks, func(p perk.Perk) bool { return p == perk.Bounty || p == perk.Ram || p == perk.Curve }) || g.offers[1].seconds > 0 {
			spoiltCounts[revision]++
		}
		if !strings.HasPrefix(g.offers[0].tip, "In a truce nobody") {
			t.Fatal(g.offers[0].tip)
		}
	}
	if spoiltCounts[5] == 0 || spoiltCounts[6] > 0 {
		t.Error(spoiltCounts)
	}
}

func TestCardMarksAConflictAndAGainShowsWhereItWasEarned(t *testing.T) {
	k := kittest.Start(Spec("", pong.SmashOptions{}), 1)
	g := k.Game.(*run)
	g.perks, g.pack.Held = []perk.Perk{perk.Truce}, []perk.Perk{perk.Bounty}
	hasConflict := k.Shows("Conflicts")
	if g.pack.Held = append(g.pack.Held, perk.Battery); !hasConflict || k.Shows("Conflicts") {
		t.Error("Truce should conflict with Bounty unless Battery is held")
	}
	g.perks, g.part, g.offers[0].worth = nil, stalemate{}, 200
	for _, bonus := range []int{10, 120} {
		g.pack.Bonus = bonus
		k.Run(1)
	}
	if !slices.ContainsFunc(k.Calls("FillText"), func(c gfx.Call) bool { return c.Text == "+220" && c.Args[0] == 300 }) {
		t.Error(k.Calls("FillText"))
	}
}

func TestCardsNameWhatTheyOffer(t *testing.T) {
	k := kittest.Start(Spec("", pong.SmashOptions{Revision: 5}), 1)
	g := k.Game.(*run)
	begins := func(text string) bool {
		return slices.ContainsFunc(k.Calls("FillText"), func(c gfx.Call) bool { return len(c.Text) > 9 && strings.HasPrefix(text, c.Text) })
	}
	for g.played = 0; g.played < 16; g.played++ {
		g.offer()
		for _, offered := range g.perks {
			row := perk.Table[offered]
			if !k.Shows("Choose a perk") || !k.Shows(row.Name) || !begins(g.perkTexts[offered]) {
				t.Errorf("%s is not shown", row.Name)
			}
		}
		g.perks = nil
		for _, r := range g.offers {
			if !k.Shows(r.title) || !begins(r.tip) || !k.Shows(fmt.Sprint(r.worth)) || r.contest && !strings.HasSuffix(r.title, r.rivalsName()) {
				t.Errorf("%s, of %s, is not shown", r.title, r.rivalsName())
			}
		}
	}
}
