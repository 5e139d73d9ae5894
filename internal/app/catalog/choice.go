package catalog

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

// A Choice is a mode and a value for each of its options that applies.
type Choice struct {
	*Mode
	values map[*Option]string
}

// Choose asks for the value of each option that applies. An answer of "" means
// the option's default.
func (m *Mode) Choose(value func(*Option) string) Choice {
	c := Choice{m, map[*Option]string{}}
	for _, o := range m.Options {
		if o.Applies == nil || o.Applies(c) {
			c.values[o] = cmp.Or(value(o), o.defaultValue())
		}
	}
	return c
}

func (o *Option) defaultValue() string {
	if o.Fresh != nil {
		return o.Fresh()
	}
	return o.Default
}

// Defaults returns the mode with the default of every option.
func (m *Mode) Defaults() Choice { return m.Choose(func(*Option) string { return "" }) }

// With returns the choice with one option changed.
func (c Choice) With(changed *Option, value string) Choice {
	return c.Choose(func(o *Option) string {
		if o == changed {
			return value
		}
		return c.values[o]
	})
}

// Value returns the value of an option, or "" if the option does not apply.
func (c Choice) Value(o *Option) string { return c.values[o] }

// number returns the value of an option as a number, or 0 if it is not one.
func (c Choice) number(o *Option) int {
	if c.values[o] == "" { // Atoi would allocate an error
		return 0
	}
	n, _ := strconv.Atoi(c.values[o])
	return n
}

func (c Choice) on(o *Option) bool { return c.values[o] == "true" }

// Is reports whether two choices are the same.
func (c Choice) Is(other Choice) bool {
	return c.Mode == other.Mode && maps.Equal(c.values, other.values)
}

// Spec returns the game.
func (c Choice) Spec() games.Spec { return c.New(c) }

// Judge says how a match of the choice stands.
func (c Choice) Judge(r games.Result) Outcome {
	if c.Outcome != nil {
		return c.Outcome(c, r)
	}
	o := Outcome{Heading: "Unfinished", Figures: fmt.Sprint("score ", r.Score)}
	o.Sentence = fmt.Sprintf("You scored %d.", r.Score)
	if r.Over {
		o.Heading = "Game over"
	}
	return o
}

// Scored reports whether the mode has tables of best scores.
func (m *Mode) Scored() bool { return m.Key != "" }

// Ranked reports whether a match enters a table. Two people only keep a tally.
func (c Choice) Ranked() bool { return c.Scored() && alone(c) }

// Table names the choice's table in scores.json.
func (c Choice) Table() string { return strings.ReplaceAll(c.words(c.Key, "-", false), " ", "-") }

// Title names the choice in the words of the command line.
func (c Choice) Title() string { return c.words(c.Name, ", ", false) }

// Caption names the choice on the screen.
func (c Choice) Caption() string { return c.words(c.Name, ", ", true) }

func (c Choice) words(text, between string, named bool) string {
	for _, o := range c.Options {
		value, applies := c.values[o]
		if !applies || o.Words == nil || o.Words(value) == "" {
			continue
		}
		word := between + o.Words(value)
		if named && o.Named != nil && (o != Level || c.Revision > 1) { // the first rivals had no names
			word = o.Named(value)
		}
		if !strings.HasSuffix(text, word) { // two options may both say "assisted"
			text += word
		}
	}
	return text
}

// Playing returns the choice whose controls a game has just now. In the Gauntlet they change with each round.
func (c Choice) Playing(status games.Status) Choice {
	switch status.Playing {
	case smash.Game:
		c.Mode = smash
	case course.Game:
		c.Mode = course
	}
	return c
}

// Current returns the choice under today's rules.
func (c Choice) Current() Choice { return Find(c.Game, c.Rules).Choose(c.Value) }

// Fresh returns the choice with today's value for any option that changes from day to day.
func (c Choice) Fresh() Choice {
	return c.Choose(func(o *Option) string {
		if o.Fresh != nil {
			return ""
		}
		return c.values[o]
	})
}

// Description is what the menu says of the choice.
func (c Choice) Description() string {
	for _, o := range c.Options {
		if value, applies := c.values[o]; applies && o.About != nil && o.About(value) != "" {
			return o.About(value)
		}
	}
	return c.About
}

// Subject says in a replay what was played.
func (c Choice) Subject() replay.Subject {
	options := map[string]string{"rules": c.Rules}
	for o, value := range c.values {
		options[o.Name] = value
	}
	maps.DeleteFunc(options, func(_, value string) bool { return value == "" || value == "false" })
	return replay.Subject{Game: c.Game, Revision: c.Revision, Options: options}
}
