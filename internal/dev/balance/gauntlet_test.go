//go:build !race

package main

import (
	"math"
	"slices"
	"testing"
)

func TestBalanceBetterPlayersGetFurtherAndEveryRunEnds(t *testing.T) {
	days, people := 30, []ability{abilities[novice], abilities[good], {"perfect", 0, 0}}
	if proving {
		days, people = 150, append(abilities[:], people[2])
	}
	for _, twists := range []float64{0, 1} {
		before := 0.0
		for _, a := range people {
			days := days
			if a.noise == 0 { // its runs are long
				days /= 5
			}
			stories := runner{ability: a, twists: twists, suits: true, glances: a.noise == 0}.runs(days)
			points, minutes := mean(stories, score), mean(stories, func(s story) float64 { return s.minutes })
			t.Logf("%v of the twists, %s: %.0f points in %.1f minutes", twists, a.name, points, minutes)
			if points < before*1.05 || minutes > 30 || a == abilities[novice] && twists == 0 && (minutes < 3.5 || minutes > 6.5) {
				t.Error("it does no better than the one before, never ends, or a first run is not about five minutes")
			}
			before = points
		}
	}
}

func TestProofBalanceSuitedPerksScoreAFifthMoreAndNoneIsTheAnswer(t *testing.T) {
	if !proving {
		t.Skip("make proof runs this")
	}
	random, suited := policies(4000)
	ratio, shares := mean(suited, score)/mean(random, score), bestSets(slices.Concat(random, suited))
	if t.Logf("%.2f times as much; %v", ratio, shares); ratio < 1.2 || len(shares) < 12 {
		t.Error("choosing matters too little")
	}
	for name, share := range shares {
		if share == 0 || share > 50 {
			t.Errorf("%s is in %.0f%% of the best sets", name, share)
		}
	}
}

func TestProofBalanceEachTwistPaysByItsRisk(t *testing.T) {
	if !proving {
		t.Skip("make proof runs this")
	}
	all := risks(mixed(3000))
	for name, r := range all {
		if t.Logf("%s: %+v", name, r); r.lost < 5 || math.Abs(r.fairPay()-float64(r.pay)) > 15 || len(all) != 10 {
			t.Errorf("%s should pay %.0f", name, r.fairPay())
		}
	}
}

func TestValuationFindsThePairThatMatters(t *testing.T) {
	var stories []story
	random := dice(1)
	for range 600 {
		told := story{ofTheDay: []string{"a", "b", "c", "d", "e", "f"}}
		for _, n := range random.Perm(6)[:perksARun] {
			told.perks = append(told.perks, told.ofTheDay[n])
		}
		slices.Sort(told.perks)
		has := func(name string) bool { return slices.Contains(told.perks, name) }
		for points, earned := range map[int]bool{500: has("b") && has("f"), 100: has("c"), 50: has("e")} {
			if earned {
				told.Score += points + random.IntN(20)
			}
		}
		stories = append(stories, told)
	}
	for name, share := range bestSets(stories) {
		if want := name != "a" && name != "d"; share > 99 != want {
			t.Errorf("%s is in %.0f%% of the best sets", name, share)
		}
	}
}

func TestRunnerHoldsThePerksThatItsStoryNames(t *testing.T) {
	for _, told := range (runner{ability: abilities[expert]}).runs(12) {
		if len(slices.Compact(told.perks)) != perksARun {
			t.Error(told.perks)
		}
	}
}
