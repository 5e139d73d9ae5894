package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/pong"
)

const rivals = 5

// An outcome is of many matches. Its shares are in percent.
type outcome struct {
	wins, gold float64
	longest    int
	seconds    float64
}

// against plays a rival, who counts from 0.
func (m batter) against(rival, matches int) (o outcome) {
	spec := pong.Smash(pong.SmashOptions{Players: 1, Rival: rival + 1, Revision: pong.Latest})
	for seed := range matches {
		s, player := games.NewStepper(spec, uint64(seed)), m.ready(dice(seed))
		match := s.Game.(scene)
		for ; !match.Result().Over; s.Step() {
			player.play(&s.Input, match)
		}
		result, share := match.Result(), 100/float64(matches)
		if result.Winner == 1 {
			o.wins += share
		}
		if result.Winner == 1 && result.Points[1] <= 1 {
			o.gold += share
		}
		o.longest = max(o.longest, result.Longest)
		o.seconds += float64(player.tick) / float64(spec.Rate*matches)
	}
	return o
}

// tries returns how each tactic does against a rival.
func (m batter) tries(rival, matches int) []outcome {
	return each(int(tactics), func(n int) outcome {
		player := m
		player.tactic = tactic(n)
		return player.against(rival, matches)
	})
}

func best(by []outcome) outcome {
	return slices.MaxFunc(by, func(a, b outcome) int {
		return cmp.Or(cmp.Compare(a.wins, b.wins), cmp.Compare(a.gold, b.gold))
	})
}

// kinds returns both models of an ability, by keys and by mouse.
func kinds(a ability) [4]batter {
	return [...]batter{
		{ability: a, hand: 1}, {ability: a, hand: 1, mouse: true},
		{ability: a, hand: 1, glances: true}, {ability: a, hand: 1, glances: true, mouse: true},
	}
}

func (m batter) String() string {
	kind, device := map[bool]string{false: "plans", true: "glances"}, map[bool]string{false: "keys", true: "mouse"}
	return fmt.Sprintf("%s, %s, %s", m.name, kind[m.glances], device[m.mouse])
}

func printCircuit(matches int) {
	fmt.Println("Matches won in a hundred with the best tactic, against each rival:")
	for _, a := range abilities {
		for _, m := range kinds(a) {
			fmt.Printf("  %-26s", m)
			for rival := range rivals {
				fmt.Printf(" %3.0f", best(m.tries(rival, matches)).wins)
			}
			fmt.Println()
		}
	}
}
