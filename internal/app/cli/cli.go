// Package cli reads fillrect's command line. Its games, flags and their values
// all come from the catalog and the table of settings.
package cli

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/tools/cmdline"
)

// The commands that are not games.
const (
	Circuit = "circuit"
	Motion  = "motion"
	Replay  = "replay"
	Bench   = "bench"
)

// A Command is a command line, checked and understood.
type Command struct {
	cmdline.Flags
	Root *cobra.Command

	Chosen  bool   // there is work to do, and not just help that has been printed
	Name    string // "" for the menu
	Operand string // such as the lesson or the replay file
	Version bool
	Scene   string

	rules  string
	values map[string]string // the values given for options and settings, by flag
}

const examples = `  fillrect circuit
  fillrect pong --level 4 --record match.replay
  fillrect pong --rules classic --fullscreen
  fillrect snake --maze 3
  fillrect components move --size 960x540 --frames 60 --screenshot move.png
  fillrect replay match.replay --export match.gif --from 0:10 --to 0:20`

// New returns the commands and flags, with nothing read yet.
func New() *Command {
	root := cmdline.NewRoot("fillrect", "Pong, Snake and drawing lessons in an OpenGL window")
	c := &Command{Root: root, values: map[string]string{}}
	c.Root.Example, c.Root.RunE = examples, func(_ *cobra.Command, words []string) error { return c.choose(words) }
	c.Root.Long = "fillrect: " + c.Root.Short + ".\n\n" +
		"With no command it opens the menu. Flags go before or after the command, and\n" +
		"override the settings for that run only.\n\n" +
		"Keys: Esc or P pause, M mute, F2 x-ray, F3 frame times, F11 fullscreen."
	c.addCommand(Circuit, "play the Circuit: twelve stages, each with three medals")
	for _, game := range catalog.Games() {
		mode := catalog.Find(game, "")
		command := c.addCommand(game, mode.Command)
		if o := operandOf(mode); o != nil {
			name := strings.ToUpper(o.Name)
			command.Use, command.ValidArgs, command.ValidArgsFunction = game+" ["+name+"]", o.Steps, nil
			wrapped := regexp.MustCompile(`(.{60,}?) `).ReplaceAllString(o.Allowed, "$1\n")
			c.Root.Long += fmt.Sprintf("\n\nThe %s of %s is\n%s.", name, game, wrapped)
		}
	}
	c.addCommand(Motion, "test the display")
	c.addCommand(Replay+" FILE", "watch, verify or export a recorded match").ValidArgsFunction = nil
	c.addCommand(Bench, "time the renderer")
	c.defineFlags()
	return c
}

func (c *Command) addCommand(use, short string) *cobra.Command {
	command := &cobra.Command{
		Use: use, Short: short, Args: cobra.ArbitraryArgs, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, words []string) error {
			return c.choose(append([]string{command.Name()}, words...))
		},
	}
	c.Root.AddCommand(command)
	return command
}

func operandOf(mode *catalog.Mode) *catalog.Option {
	for _, o := range mode.Options {
		if o.Operand {
			return o
		}
	}
	return nil
}

// Parse reads the arguments that follow the program's name.
func (c *Command) Parse(args []string) error { return cmdline.Execute(c.Root, args) }

// choose takes the words that are left once the flags are out.
func (c *Command) choose(words []string) error {
	padded := append(slices.Clone(words), "", "")
	c.Name, c.Operand = strings.ToLower(padded[0]), padded[1]
	if c.Name == "help" { // after --
		return c.Root.Help()
	}
	c.Chosen = true
	if c.Version {
		return nil
	}
	if err := c.checkWords(words); err != nil {
		return err
	}
	if c.Given("scene") && c.Name != Bench {
		return errors.New("--scene goes with fillrect bench")
	}
	playsGames := !slices.Contains([]string{Bench, Replay, Motion}, c.Name)
	return c.Check(cmdline.Use{Replay: c.Name == Replay, Window: c.Name != Bench, Game: playsGames})
}

func (c *Command) checkWords(words []string) error {
	names := slices.Concat(catalog.Games(), []string{Circuit, Motion, Replay, Bench})
	mode, rules, most := catalog.Find(c.Name, ""), catalog.Rules(c.Name), 1
	var operand *catalog.Option
	if mode != nil {
		operand = operandOf(mode)
	}
	if operand != nil || c.Name == Replay {
		most = 2
	}
	switch {
	case len(words) > 0 && !slices.Contains(names, c.Name):
		return fmt.Errorf("there is no game or command named %q; choose from %s", words[0], strings.Join(names, ", "))
	case len(words) > most && slices.Contains(rules, c.Operand):
		return fmt.Errorf("unexpected %q; try fillrect %s --rules %[1]s", c.Operand, c.Name)
	case len(words) > most:
		return fmt.Errorf("unexpected %q after fillrect %s; see fillrect --help", words[most], c.Name)
	case c.Name == Replay && c.Operand == "":
		return errors.New("name the file to replay, as in fillrect replay match.replay")
	case operand != nil && c.Operand != "" && !slices.Contains(operand.Steps, strings.ToLower(c.Operand)):
		choices := strings.Join(operand.Steps, ", ")
		return fmt.Errorf("there is no %s named %q; choose from %s", operand.Name, c.Operand, choices)
	case c.rules != "" && (mode == nil || rules == nil):
		return errors.New("--rules goes with a game that has several, as in fillrect pong --rules " + c.rules)
	case c.rules != "" && !slices.Contains(rules, c.rules):
		return fmt.Errorf("%s has no rules named %q; choose from %s", c.Name, c.rules, strings.Join(rules, ", "))
	}
	return nil
}
