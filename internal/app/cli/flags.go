package cli

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fillrect/fillrect/internal/app/bench"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/option"
	"github.com/fillrect/fillrect/internal/app/settings"
	"github.com/fillrect/fillrect/internal/tools/cmdline"
)

func (c *Command) defineFlags() {
	c.defineRules()
	for _, o := range catalog.Options() {
		c.defineOption(o.Option)
	}
	c.Define(c.Root)
	for _, o := range settings.Table {
		c.defineOption(*o)
	}
	scene := option.Option{Flag: "scene", Values: option.Words(bench.Scenes()...)}
	scene.Help = "bench: time only the scene `NAME`, and print JSON"
	c.defineValue(scene, func(value string) { c.Scene = value })
	c.Root.PersistentFlags().BoolVar(&c.Version, "version", false, "print the version")
}

func (c *Command) defineRules() {
	names := catalog.Rules("")
	rules := option.Option{Flag: "rules", Values: option.Words(names...)}
	rules.Help = "the game's rules, by `NAME`: " + strings.Join(names, ", ")
	c.defineParsed(rules, func(value string) { c.rules = value })
	_ = c.Root.RegisterFlagCompletionFunc(rules.Flag,
		func(command *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
			if command == c.Root {
				return names, cobra.ShellCompDirectiveNoFileComp
			}
			return catalog.Rules(command.Name()), cobra.ShellCompDirectiveNoFileComp
		})
}

// defineOption gives an option its flag, unless it has none or shares one.
func (c *Command) defineOption(o option.Option) {
	set := c.Root.PersistentFlags()
	switch negative := strings.HasPrefix(o.Flag, "no-"); {
	case o.Flag == "" || set.Lookup(o.Flag) != nil:
	case o.IsSwitch():
		if negative {
			o.Help = "do not " + o.Help
		}
		set.BoolFunc(o.Flag, o.Help, func(text string) error {
			on, err := strconv.ParseBool(text)
			c.values[o.Flag] = strconv.FormatBool(on != negative)
			return err
		})
	default:
		c.defineValue(o, func(value string) { c.values[o.Flag] = value })
	}
}

func (c *Command) defineValue(o option.Option, take func(value string)) {
	c.defineParsed(o, take)
	cmdline.Complete(c.Root, o.Flag, o.Steps...)
}

func (c *Command) defineParsed(o option.Option, take func(value string)) {
	c.Root.PersistentFlags().Func(o.Flag, o.Help, func(text string) error {
		value, err := o.Parse(text)
		take(value)
		return err
	})
}

// Apply lays the flags over the settings. It returns the game to start, if one was
// named, and the flags that mean nothing to that game.
func (c *Command) Apply(s *settings.Settings) (play catalog.Choice, idle []string) {
	if c.Given("fps") {
		c.values[settings.MaxFPS.Flag] = strconv.Itoa(c.FPS)
	}
	// What is asked for now outweighs a saved setting that would hide it.
	if c.Given("size") {
		s.Override(settings.Fullscreen.Option, "false")
	}
	for _, o := range settings.Table {
		if value, given := c.values[o.Flag]; given {
			s.Override(o, value)
		}
	}
	for _, mode := range catalog.Modes {
		c.unhide(mode, s)
	}
	mode := catalog.Find(c.Name, c.rules)
	if mode == nil {
		return play, nil
	}
	play = mode.Choose(func(o *catalog.Option) string {
		if o.Operand {
			return strings.ToLower(c.Operand)
		}
		return cmp.Or(c.values[o.Flag], s.Get(&o.Option))
	})
	return play, c.unusedFlags(play)
}

// unusedFlags returns the flags that were given and that mean nothing to a choice.
func (c *Command) unusedFlags(play catalog.Choice) []string {
	unused := map[string]bool{}
	for _, o := range catalog.Options() {
		value, given := c.values[o.Flag]
		// Every game is for one player unless it says otherwise.
		onePlayer := o.CountsPlayers() && value == o.Default
		if given && !onePlayer {
			unused["--"+o.Flag] = true
		}
	}
	for _, o := range play.Options {
		if play.Value(o) != "" {
			delete(unused, "--"+o.Flag)
		}
	}
	return slices.Sorted(maps.Keys(unused))
}

// unhide resets the saved options of a mode that keep a flag from applying.
func (c *Command) unhide(mode *catalog.Mode, s *settings.Settings) {
	for n, o := range mode.Options {
		if _, given := c.values[o.Flag]; !given || mode.Shelf == catalog.Retired || s.Choice(mode).Value(o) != "" {
			continue
		}
		for _, earlier := range mode.Options[:n] {
			if _, given := c.values[earlier.Flag]; !given && s.Choice(mode).Value(o) == "" {
				s.Override(&earlier.Option, earlier.Default)
			}
		}
	}
}
