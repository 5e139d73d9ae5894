package catalog

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

// Recorded returns the choice that a replay is of.
func Recorded(subject replay.Subject) (Choice, error) {
	newest := 0
	for _, m := range Modes {
		newest = max(newest, m.Revision)
		if m.Game != subject.Game || m.Rules != subject.Options["rules"] || m.Revision != subject.Revision {
			continue
		}
		c := m.Choose(func(o *Option) string {
			value, _ := o.Parse(subject.Options[o.Name]) // a bad one becomes the default, and differs below
			return value
		})
		if maps.Equal(c.Subject().Options, subject.Options) {
			return c, nil
		}
	}
	switch {
	case subject.Revision > newest:
		return Choice{}, fmt.Errorf("the replay needs revision %d of the rules, from a newer fillrect; "+
			"this one has revision %d", subject.Revision, newest)
	case subject.Revision == 0:
		return Choice{}, fmt.Errorf("the replay is of another game, %.40q; "+
			"give it to that game's own replay command", subject.Game)
	default:
		return Choice{}, errors.New("the replay is of a game or option that this fillrect does not have")
	}
}

// Lookup is the replay.Lookup of this program.
func Lookup(subject replay.Subject) (games.Spec, error) {
	c, err := Recorded(subject)
	if err != nil {
		return games.Spec{}, err
	}
	return c.Spec(), nil
}

// current returns the modes that are not retired, of one game or with "" of all.
func current(game string) []*Mode {
	unwanted := func(m *Mode) bool { return m.Shelf == Retired || game != "" && m.Game != game }
	return slices.DeleteFunc(slices.Clone(Modes), unwanted)
}

// Modes returns those on a shelf.
func (s Shelf) Modes() []*Mode {
	return slices.DeleteFunc(slices.Clone(Modes), func(m *Mode) bool { return m.Shelf != s })
}

// Find returns the current mode with these rules, or with "" the game's default, or nil.
func Find(game, rules string) *Mode {
	for _, m := range current(game) {
		if m.Game == game && (m.Rules == rules || rules == "") {
			return m
		}
	}
	return nil
}

// Games returns the names of the games.
func Games() []string { return distinct(Modes, func(m *Mode) []string { return []string{m.Game} }) }

// Rules returns the names of a game's current rules, or with "" those of every game.
func Rules(game string) []string {
	return distinct(current(game), func(m *Mode) []string { return strings.Fields(m.Rules) })
}

// Options returns those of the current modes.
func Options() []*Option { return distinct(current(""), func(m *Mode) []*Option { return m.Options }) }

// distinct lists something of each mode, and leaves out what is repeated.
func distinct[T comparable](modes []*Mode, of func(*Mode) []T) (all []T) {
	for _, m := range modes {
		for _, each := range of(m) {
			if !slices.Contains(all, each) {
				all = append(all, each)
			}
		}
	}
	return all
}

// All returns a choice for each title that the options' steps give, retired ones
// included.
func All() (all []Choice) {
	for _, m := range Modes {
		choices := []Choice{m.Defaults()}
		for _, o := range m.Options {
			for _, c := range slices.Clone(choices) {
				for _, value := range o.Steps {
					next := c.With(o, value)
					if !slices.ContainsFunc(choices, func(old Choice) bool { return old.Title() == next.Title() }) {
						choices = append(choices, next)
					}
				}
			}
		}
		slices.SortFunc(choices, func(a, b Choice) int { return strings.Compare(a.Title(), b.Title()) })
		all = append(all, choices...)
	}
	return all
}

// WithTables returns the choices whose tables have these names, in the order of All.
// The names must be sorted.
func WithTables(names []string) (found []Choice) {
	for _, c := range All() {
		dated := slices.IndexFunc(c.Options, func(o *Option) bool { return o.Fresh != nil })
		if dated < 0 {
			if _, has := slices.BinarySearch(names, c.Table()); has && c.Scored() {
				found = append(found, c)
			}
			continue
		}
		// Such an option's value comes first in the name, and always has the same length.
		o := c.Options[dated]
		if all, has := c.AllTime(); has && slices.Contains(names, all.Table()) {
			found = append(found, all)
		}
		for _, name := range names {
			rest, ours := strings.CutPrefix(name, c.Key+"-")
			if !ours {
				continue
			}
			value, _ := o.Parse(rest[:min(len(rest), len(c.Value(o)))])
			if each := c.With(o, value); each.Table() == name {
				found = append(found, each)
			}
		}
	}
	return found
}
