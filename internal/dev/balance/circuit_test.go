// These thousands of matches are too slow for the race detector.

//go:build !race

package main

import (
	"math"
	"os"
	"testing"
)

var proving = os.Getenv("FILLRECT_PROOF") != ""

// matches is how many each model plays. A share of wins is then good to about luck, in points.
var matches, luck = func() (int, float64) {
	if proving {
		return 200, 5
	}
	return 100, 10
}()

const hammer, bastion = 2, 4

func TestBalanceEachRivalFromHammerOnIsAStepDownToAboutHalf(t *testing.T) {
	var means [rivals]float64
	for _, m := range kinds(abilities[average]) {
		var wins [rivals]float64
		for rival := range rivals {
			o := best(m.tries(rival, matches))
			wins[rival], means[rival] = o.wins, means[rival]+o.wins/4
			if rival > 0 && wins[rival] > wins[rival-1]+luck || o.seconds < 30 || o.seconds > 150 || o.longest > 50 {
				t.Errorf("%s against rival %d: %+v, after %.0f", m, rival+1, o, wins)
			}
		}
		if t.Logf("%s: %.0f", m, wins); math.Abs(wins[bastion]-50) > 10+luck {
			t.Errorf("%s wins %.0f%% against Bastion", m, wins[bastion])
		}
	}
	for rival := hammer; rival < rivals; rival++ {
		if means[rival] > means[rival-1]-8 {
			t.Errorf("rival %d is no clear step: %.0f", rival+1, means)
		}
	}
}

func TestBalanceANoviceBeatsMothByFollowingTheBallButNotHammerEveryTime(t *testing.T) {
	for _, m := range kinds(abilities[novice]) {
		moth, third := m.against(0, matches).wins, best(m.tries(hammer, matches)).wins
		if t.Logf("%s: %.0f and %.0f", m, moth, third); moth < 80 || third > 80+luck {
			t.Errorf("%s wins %.0f%% against Moth and %.0f%% against Hammer", m, moth, third)
		}
	}
}

func TestBalanceBastionRewardsWhatTheDrillsTeach(t *testing.T) {
	for _, m := range kinds(abilities[good]) {
		by := m.tries(bastion, matches)
		never, counters, timed, always := by[neverPlant].wins, by[onlyCounter].wins, by[pickMoment].wins, by[smashAll].wins
		t.Logf("%s: never %.0f, counter %.0f, smash and counter %.0f, smash all %.0f", m, never, counters, timed, always)
		if counters < never+20 || m.glances && timed < never+20 || always > 20 {
			t.Error("that is no exam")
		}
	}
}

// One set of these people is steadier and has quicker hands. The other is the opposite.
func TestProofBalanceRivalsAreInOrderForOtherPeopleAndAnExpertCanTakeGold(t *testing.T) {
	if !proving {
		t.Skip("make proof runs this")
	}
	for _, other := range []struct{ noise, hand float64 }{{0.9, 0.6}, {1.3, 1.3}} {
		for _, m := range kinds(abilities[good]) {
			m.noise, m.hand = m.noise*other.noise, other.hand
			var wins []float64
			for rival := hammer - 1; rival < rivals; rival++ {
				wins = append(wins, best(m.tries(rival, matches/2)).wins)
			}
			if t.Logf("%s, %v: %.0f", m, other, wins); wins[3] > min(wins[0], wins[1], wins[2])+2*luck {
				t.Errorf("%s: Bastion is not the hardest", m)
			}
		}
	}
	for _, m := range kinds(abilities[expert]) {
		gold := 0.0
		for _, o := range m.tries(bastion, matches) {
			gold = max(gold, o.gold)
		}
		if gold == 0 {
			t.Errorf("%s never takes gold from Bastion", m)
		}
	}
}
