package main

import (
	"fmt"
	"maps"
	"slices"
)

// A risk is how many rounds in a hundred a twist loses, beyond those that plain rounds lose.
type risk struct {
	lost float64
	pay  int
}

// fairPay is in percent of a plain round's stake.
func (r risk) fairPay() float64 { return 100 + 5*r.lost }

// risks compares each twisted round with the plain rounds of the same number.
func risks(stories []story) map[string]risk {
	plain, twisted := winsByRound(stories), map[string]risk{}
	count := map[string]float64{}
	for _, told := range stories {
		for n, round := range told.rounds {
			if round.twist == "" || n >= len(plain) {
				continue
			}
			lost := twisted[round.twist].lost + plain[n]
			if round.won {
				lost -= 100
			}
			twisted[round.twist] = risk{lost, round.pay}
			count[round.twist]++
		}
	}
	for name, r := range twisted {
		twisted[name] = risk{r.lost / count[name], r.pay}
	}
	return twisted
}

// winsByRound returns how many plain rounds of each number are won in a hundred, while there are enough to tell.
func winsByRound(stories []story) (wins []float64) {
	const enough = 30
	for n := 0; ; n++ {
		var won, all float64
		for _, told := range stories {
			if n < len(told.rounds) && told.rounds[n].twist == "" {
				if all++; told.rounds[n].won {
					won++
				}
			}
		}
		if all < enough {
			return wins
		}
		wins = append(wins, 100*won/all)
	}
}

// mixed is the runs by which twists are priced: of average and good players of both kinds.
func mixed(days int) (stories []story) {
	for n := range 4 {
		player := runner{ability: abilities[average+n/2], twists: 0.5, glances: n%2 == 1}
		stories = append(stories, player.runs(days/4)...)
	}
	return stories
}

func printRuns(days int) {
	fmt.Println("Runs with no twists, and with every twist:")
	for _, a := range abilities {
		fmt.Printf("  %-8s", a.name)
		for _, twists := range []float64{0, 1} {
			stories := runner{ability: a, twists: twists}.runs(days)
			fmt.Printf("   %5.0f points, %4.1f rounds won, %3.1f minutes", mean(stories, score),
				mean(stories, func(s story) float64 { return float64(s.Points[0]) }),
				mean(stories, func(s story) float64 { return s.minutes }))
		}
		fmt.Println()
	}
	fmt.Printf("An expert's wins in a hundred, round by round:\n  %.0f\n",
		winsByRound(runner{ability: abilities[expert], suits: true}.runs(days)))
}

func printTwists(days int) {
	fmt.Println("Each twist's rounds lost in a hundred, its fair pay and its pay:")
	all := risks(mixed(days))
	for _, name := range slices.Sorted(maps.Keys(all)) {
		fmt.Printf("  %-32s %4.1f %4.0f %4d\n", name, all[name].lost, all[name].fairPay(), all[name].pay)
	}
}
