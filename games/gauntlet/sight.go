package gauntlet

import (
	"cmp"
	"slices"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/perk"
)

// These methods say what is on the screen, for the models of players in internal/dev/balance.

// Round returns the Pong or the Snake that is being played, or nil.
func (g *run) Round() games.Match {
	if g.rested > 0 {
		return nil
	}
	return g.part
}

// Offers returns the names of the perks on offer, with how many of those in hand each suits.
// When the rounds are on offer it returns the second one's twist, and its pay in percent.
func (g *run) Offers() (names []string, numbers []int) {
	for _, offered := range g.perks {
		unsuited := func(held perk.Perk) bool { return !perk.Suit(offered, held) }
		others := slices.DeleteFunc(slices.Clone(g.pack.Held), unsuited)
		names, numbers = append(names, perk.Table[offered].Name), append(numbers, len(others))
	}
	for _, with := range twists[g.played%2] {
		if len(g.perks) == 0 && with.label == g.offers[1].twist {
			return []string{with.label}, []int{cmp.Or(g.pays[with.label], with.pay)}
		}
	}
	return names, numbers
}

// PerksOfTheDay returns the names of all that the day can offer.
func (g *run) PerksOfTheDay() (names []string) {
	for _, one := range perksOfTheDay(g.dice(-1)) {
		names = append(names, perk.Table[one].Name)
	}
	return names
}

// Perk reports whether a perk is held, and how many uses it has stored.
func (g *run) Perk(name string) (held bool, uses int) {
	for _, one := range g.pack.Held {
		if perk.Table[one].Name == name {
			return true, g.pack.Uses(one)
		}
	}
	return false, 0
}
