package gauntlet

import (
	"fmt"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/perk"
)

var _ games.StatusReporter = (*run)(nil)

// Status ends with the last word of the rival who ended the run, as its tip.
func (g *run) Status() games.Status {
	status := games.Status{AtRest: true, Playing: g.Playing(), Run: g}
	if g.part == nil {
		return status
	}
	round := g.part.Status()
	if g.rested == 0 {
		status.AtRest, status.Advice = round.Waiting, round.Advice
	} else if g.lives == 0 && round.Remark != "" {
		status.Tip = g.offers[g.chosen].rivalsName() + " says: “" + round.Remark + "”"
	}
	return status
}

// Summary names the round that is being played, or is next.
func (g *run) Summary() string {
	if g.lives == 1 {
		return fmt.Sprintf("Round %d, 1 life", g.played+1)
	}
	return fmt.Sprintf("Round %d, %d lives", g.played+1, g.lives)
}

// Perks returns those that are held.
func (g *run) Perks() (all []games.Perk) {
	for _, held := range g.pack.Held {
		description := games.Perk{Name: perk.Table[held].Name, Text: g.perkTexts[held]}
		if uses := g.pack.Uses(held); uses >= 0 {
			description.Stored = fmt.Sprint(uses, " stored")
		} else if held == perk.LongArm {
			description.Stored = fmt.Sprint(g.pack.Stock[held], " cells")
		}
		all = append(all, description)
	}
	return all
}
