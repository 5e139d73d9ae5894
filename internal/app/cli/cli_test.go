package cli

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/settings"
	"github.com/fillrect/fillrect/internal/dev/testkit"
)

func parse(args []string) (*Command, error) {
	c := New()
	c.Root.SetOut(io.Discard)
	return c, c.Parse(args)
}

func TestFlagOutweighsASavedOptionThatWouldHideIt(t *testing.T) {
	for line, want := range map[string]string{"pong --level 4": "Pong, level 4", "snake --maze 2": "Snake, maze 2, normal", "snake --wrap": "Snake, 2 players, normal, wrap"} {
		saved := settings.Defaults()
		for key, value := range map[string]string{"pong_players": "2", "snake_players": "2", "snake_rival": "true", "snake_maze": "5"} {
			saved.Set(settings.Find(key), value)
		}
		c, _ := parse(strings.Fields(line))
		if play, idle := c.Apply(saved); play.Title() != want || idle != nil {
			t.Errorf("%s starts %s, ignoring %v", line, play.Title(), idle)
		}
	}
}

func TestSwitchFlagsWorkBothWays(t *testing.T) {
	for line, want := range map[string][2]bool{"": {true, true}, "--no-vsync --low-latency=false": {}, "--no-vsync=false --low-latency": {true, true}} {
		s := settings.Defaults()
		c, _ := parse(strings.Fields(line))
		if c.Apply(s); [2]bool{s.On(settings.Vsync), s.On(settings.LowLatency)} != want || s.Changes() != nil {
			t.Errorf("%s: %+v", line, s)
		}
	}
}

func TestHelpIsGivenWhateverElseIsThere(t *testing.T) {
	for _, line := range []string{"help", "HELP me", "pung --help", "-h pong", "-- help", "completion zsh"} {
		if c, err := parse(strings.Fields(line)); err != nil || c.Chosen {
			t.Errorf("%s: %v", line, err)
		}
	}
}

func TestShellIsOfferedValues(t *testing.T) {
	for line, want := range map[string]string{"pong --rules ": "arcade", "snake --speed ": "fast", "components ": "many-moving", "": "daily", "bench --scene ": "sprites"} {
		var out strings.Builder
		c := New()
		c.Root.SetOut(&out)
		c.Root.SetErr(io.Discard)
		if err := c.Parse(strings.Split("__complete "+line, " ")); err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("%q: %s %v", line, &out, err)
		}
	}
}

func TestNamedGameTakesFlagsOnEitherSideAndSavedOptions(t *testing.T) {
	for line, want := range map[string]string{
		"pong":                           "Pong, level 5",
		"--level 1 PONG":                 "Pong, level 1",
		"pong --rules classic":           "Classic Pong, level 2",
		"--rules=Classic pong --level 4": "Classic Pong, level 4",
		"snake --players 2 --speed fast": "Snake, 2 players, fast, wrap",
		"snake --wrap=false":             "Snake, normal, walls",
		"--mute -- pong":                 "Pong, level 5",
		"snake --maze 3":                 "Snake, maze 3, normal",
		"--rival Snake":                  "Snake, duel, normal, wrap",
		"daily --date 2026-01-31":        "Daily, 2026-01-31",
		"components Color-RGB":           "Lessons, color-rgb",
	} {
		saved := settings.Defaults()
		for key, value := range map[string]string{"pong_rules": "rally", "pong_level": "5", "snake_wrap": "true"} {
			saved.Set(settings.Find(key), value)
		}
		c, err := parse(strings.Fields(line))
		if err != nil {
			t.Fatal(err)
		}
		if play, idle := c.Apply(saved); play.Title() != want || idle != nil {
			t.Errorf("%s starts %s, ignoring %v", line, play.Title(), idle)
		}
	}
}

func TestOptionThatMeansNothingToTheGameIsPointedOut(t *testing.T) {
	c, _ := parse(strings.Fields("pong --rules arcade --level 3 --wrap"))
	if _, idle := c.Apply(settings.Defaults()); !slices.Equal(idle, []string{"--level", "--wrap"}) {
		t.Errorf("ignoring %v", idle)
	}
}

func TestMistakeSaysWhatToTry(t *testing.T) {
	for line, want := range map[string]string{
		"png": strings.Join(catalog.Games(), ", "), "pong classic": "--rules classic", "pong --rules old": "modern, classic, arcade, rally",
		"snake --rules rally": "choose from modern, classic", "components mov": "square, frames, move", "--rules rally": "goes with a game",
		"--size 640": "1280x720", "--size 0x9": "from 1 to", "--size 99999x9": "from 1 to", "--level 6": "1 to 5", "--players x": "1 to 2",
		"--seed -1": "whole number", "--frames 0": "from 1", "--fps 1": "0 for no limit", "--colour": "--help", "--size": "needs an argument",
		"snake --maze 7": "1, 2, 3", "daily --date 2026-02-30": "a date such as", "--screenshot a.jpg": ".png", "--screenshot -": ".png",
		"completion x": "bash, zsh", "replay": "name the file", "pong --verify": "replay FILE", "replay f --from 3": "--export", "bench --scene all": "swarm",
		"replay f --export o --from 9 --to 0:05": "later than", "replay f --export o --to soon": "1:30",
		"pong --record no/such/f": "cannot write in the folder", "pong --record .": "is a folder", "pong --record --mute": "give the name",
	} {
		if _, err := parse(strings.Fields(line)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func TestManualHasEveryFlagAndSetting(t *testing.T) {
	page, _ := os.ReadFile(filepath.Join(testkit.Root(), "docs", "manual.md"))
	New().Root.PersistentFlags().VisitAll(func(flag *pflag.Flag) {
		if !strings.Contains(string(page), "`--"+flag.Name) {
			t.Errorf("--%s is missing", flag.Name)
		}
	})
	for _, o := range settings.Table {
		if !strings.Contains(string(page), "`"+o.Key+"`") && o.Section != "controls" {
			t.Errorf("%s is missing", o.Key)
		}
	}
}

func TestShellIsOfferedOnlyTheNamedGamesRules(t *testing.T) {
	var out strings.Builder
	c := New()
	c.Root.SetOut(&out)
	c.Root.SetErr(io.Discard)
	if err := c.Parse([]string{"__complete", "snake", "--rules", ""}); err != nil || !strings.HasPrefix(out.String(), "modern\nclassic\n:") {
		t.Error(&out, err)
	}
}
