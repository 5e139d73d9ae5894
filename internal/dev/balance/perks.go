package main

import (
	"fmt"
	"maps"
	"slices"
)

const perksARun = 4

// A pair is two perks' names in order, or one perk's name twice.
type pair [2]string

func pairsIn(set []string) (pairs []pair) {
	for n, first := range set {
		for _, second := range set[n:] {
			pairs = append(pairs, pair{first, second})
		}
	}
	return pairs
}

// A valuation has the points that each perk and each pair of perks adds to a run. A set is
// played too seldom for its own mean to tell much, but each pair is played often.
type valuation map[pair]float64

func (v valuation) of(set []string) (points float64) {
	for _, p := range pairsIn(set) {
		points += v[p]
	}
	return points
}

// value fits a valuation to some runs, by least squares. It moves each number in turn by the
// mean of what is left unexplained in the runs that have its pair.
func value(stories []story) valuation {
	const sweeps = 200
	stories = slices.DeleteFunc(slices.Clone(stories), func(s story) bool { return len(s.perks) < perksARun })
	v, runsWith, left := valuation{}, map[pair][]int{}, make([]float64, len(stories))
	for n, told := range stories {
		left[n] = score(told)
		for _, p := range pairsIn(told.perks) {
			runsWith[p] = append(runsWith[p], n)
		}
	}
	pairs := slices.SortedFunc(maps.Keys(runsWith), func(a, b pair) int { return slices.Compare(a[:], b[:]) })
	for range sweeps {
		for _, p := range pairs {
			step := 0.0
			for _, n := range runsWith[p] {
				step += left[n] / float64(len(runsWith[p]))
			}
			for _, n := range runsWith[p] {
				left[n] -= step
			}
			v[p] += step
		}
	}
	return v
}

// best returns the best set that can be made by adding some of the rest to those held.
func (v valuation) best(held, rest []string) []string {
	if len(held) == perksARun || len(rest) == 0 {
		return held
	}
	with, without := v.best(append(slices.Clone(held), rest[0]), rest[1:]), v.best(held, rest[1:])
	if len(without) == perksARun && v.of(without) > v.of(with) {
		return without
	}
	return with
}

// bestSets returns on how many days in a hundred each perk is in the best set of the day's perks.
func bestSets(stories []story) map[string]float64 {
	v, shares := value(stories), map[string]float64{}
	for _, told := range stories {
		best := v.best(nil, told.ofTheDay)
		for _, name := range told.ofTheDay {
			share := shares[name]
			if slices.Contains(best, name) {
				share += 100 / float64(len(stories))
			}
			shares[name] = share
		}
	}
	return shares
}

// policies returns a good player's runs with perks picked at random, and to suit each other.
func policies(days int) (random, suited []story) {
	return runner{ability: abilities[good]}.runs(days), runner{ability: abilities[good], suits: true}.runs(days)
}

func printPerks(days int) {
	random, suited := policies(days)
	fmt.Printf("Perks at random score %.0f, and perks that suit each other %.0f: %.2f times as much.\n",
		mean(random, score), mean(suited, score), mean(suited, score)/mean(random, score))
	fmt.Println("Days in a hundred on which each perk is in the best set:")
	shares := bestSets(slices.Concat(random, suited))
	for _, name := range slices.Sorted(maps.Keys(shares)) {
		fmt.Printf("  %-10s %3.0f\n", name, shares[name])
	}
}
