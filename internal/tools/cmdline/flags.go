// Package cmdline is the part of a command line that fillrect and kit share: the
// flags for the window and for replays, the replay command, and how a run ends.
package cmdline

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/fillrect/fillrect/internal/tools/desktop"
	"github.com/fillrect/fillrect/internal/tools/export"
	"github.com/fillrect/fillrect/internal/tools/files"
)

const maxSide = 8192

// The range of a frame limit.
const MinFPS, MaxFPS = 10, 2000

// Flags holds the shared flags.
type Flags struct {
	desktop.Config
	Seed     uint64
	Record   string
	FPS      int
	Verify   bool
	Export   string
	From, To time.Duration

	root *cobra.Command
}

// Define adds the flags to a program, where they may come before or after the
// name of a command.
func (f *Flags) Define(root *cobra.Command) {
	f.root, f.Seed = root, rand.Uint64()
	set := root.PersistentFlags()
	set.Func("seed", "start the random numbers from `N`", f.setSeed)
	set.Func("record", "save what is played as a replay `FILE`", path(&f.Record))
	set.Func("size", "the window's size, or an export's, as `WxH`", f.setSize)
	set.Func("fps", "at most `N` frames a second, 0 for no limit; or an export's rate", f.setFPS)
	set.Func("frames", "leave after `N` frames", Number(&f.Frames, 1, math.MaxInt32))
	set.Func("screenshot", "save the last of those frames as a PNG `FILE`", path(&f.Screenshot))
	set.Func("shaders", "use the GLSL in `DIR`, reloading it when it is saved", path(&f.Shaders))
	set.BoolVar(&f.GLDebug, "gl-debug", false, "report GL errors, and resource counts every 5 seconds")
	set.BoolVar(&f.Verify, "verify", false, "replay: check it and print its result, with no window")
	set.Func("export", "replay: render it to `OUT`, a .gif file or a folder for PNGs", path(&f.Export))
	set.Func("from", "replay: export from `TIME`, such as 90, 1:30 or 1m30s", moment(&f.From))
	set.Func("to", "replay: export up to `TIME`", moment(&f.To))

	Complete(root, "size", "640x360", "1280x720", "1920x1080")
	for _, number := range []string{"seed", "fps", "frames", "from", "to"} {
		Complete(root, number)
	}
	_ = root.MarkPersistentFlagDirname("shaders") // which fails only for a flag that does not exist
}

// Complete has a shell offer these values for a flag, and no files.
func Complete(root *cobra.Command, flag string, values ...string) {
	_ = root.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

// Given reports whether a flag was on the command line.
func (f *Flags) Given(flag string) bool { return f.root.PersistentFlags().Changed(flag) }

// A Use says what a command does, which decides the flags that can go with it.
type Use struct{ Replay, Window, Game bool }

// Check refuses a flag that asks for work which the command would not do, and
// finds out now what would otherwise come to light after the game.
func (f *Flags) Check(use Use) error {
	if f.Screenshot != "" {
		f.Frames = cmp.Or(f.Frames, 1)
	}
	inWindow := use.Window && !f.Verify && f.Export == ""
	for _, rule := range []struct {
		flags   []string
		applies bool
		where   string
	}{
		{[]string{"verify", "export"}, use.Replay, f.root.Name() + " replay FILE"},
		{[]string{"from", "to"}, f.Export != "", "--export"},
		{[]string{"record"}, use.Game, "a game"},
		{[]string{"screenshot"}, inWindow, "a game, or a replay in its window"},
		{[]string{"shaders"}, inWindow || f.Export != "", "a game, a replay in its window, or --export"},
	} {
		for _, flag := range rule.flags {
			if f.Given(flag) && !rule.applies {
				return fmt.Errorf("--%s goes with %s", flag, rule.where)
			}
		}
	}
	switch extension := strings.ToLower(filepath.Ext(f.Screenshot)); {
	case f.Given("to") && f.To <= f.From:
		return fmt.Errorf("--to (%v) must be later than --from (%v)", f.To, f.From)
	case f.Screenshot == "-" || extension != ".png" && export.NamesAFormat(f.Screenshot):
		return fmt.Errorf("--screenshot writes a PNG file, and cannot write %s; "+
			"give a name that ends in .png", f.Screenshot)
	case isSameFile(f.Record, f.Screenshot):
		return fmt.Errorf("--record and --screenshot both name %s; give each its own file", f.Record)
	case f.Record == "-":
		return errors.New("--record cannot write to the standard output; give the name of a file")
	}
	return cmp.Or(writable("screenshot", f.Screenshot), writable("record", f.Record))
}

// isSameFile reports whether two paths lead to one file, through links too, or would once it exists.
func isSameFile(a, b string) bool {
	infoA, _ := os.Stat(a)
	infoB, _ := os.Stat(b)
	absoluteA, _ := filepath.Abs(a)
	absoluteB, _ := filepath.Abs(b)
	return a != "" && b != "" && (absoluteA == absoluteB || os.SameFile(infoA, infoB))
}

func writable(flag, path string) error {
	if path == "" {
		return nil
	}
	if err := files.Writable(path); err != nil {
		return fmt.Errorf("--%s: %w", flag, err)
	}
	return nil
}

// Number returns a way to set a variable to a whole number in a range.
func Number(variable *int, low, high int) func(string) error {
	return func(text string) (err error) {
		*variable, err = strconv.Atoi(text)
		if err != nil || *variable < low || *variable > high {
			return fmt.Errorf("give a whole number from %d to %d", low, high)
		}
		return nil
	}
}

func path(variable *string) func(string) error {
	return func(text string) error {
		*variable = text
		if text == "" || strings.HasPrefix(text, "--") {
			return errors.New("give the name of a file or folder")
		}
		return nil
	}
}

func moment(variable *time.Duration) func(string) error {
	return func(text string) (err error) {
		if clock := regexp.MustCompile(`^(?:(?:(\d+):)?(\d+):)?([\d.]+)$`); clock.MatchString(text) {
			text = clock.ReplaceAllString(text, "0${1}h0${2}m${3}s")
		}
		*variable, err = time.ParseDuration(text)
		if err != nil || *variable < 0 {
			return errors.New("give a time such as 90, 1:30 or 1m30s")
		}
		return nil
	}
}

func (f *Flags) setSize(text string) error {
	width, height, _ := strings.Cut(strings.ToLower(text), "x")
	if cmp.Or(Number(&f.Size.X, 1, maxSide)(width), Number(&f.Size.Y, 1, maxSide)(height)) != nil {
		return fmt.Errorf("give a width and height from 1 to %d, such as 1280x720", maxSide)
	}
	return nil
}

func (f *Flags) setFPS(text string) error {
	err := Number(&f.FPS, MinFPS, MaxFPS)(text)
	if err != nil && text != "0" {
		return fmt.Errorf("%w, or 0 for no limit", err)
	}
	return nil
}

func (f *Flags) setSeed(text string) (err error) {
	if f.Seed, err = strconv.ParseUint(text, 10, 64); err != nil {
		return fmt.Errorf("give a whole number from 0 to %d", uint64(math.MaxUint64))
	}
	return nil
}
