// Package settings is the table of what settings.toml holds. The file, the flags
// and the Settings page all read it.
package settings

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/controls"
	"github.com/fillrect/fillrect/internal/app/option"
	"github.com/fillrect/fillrect/internal/tools/cmdline"
	"github.com/fillrect/fillrect/internal/tools/keys"
)

// A Switch is a setting that is on or off.
type Switch struct{ *option.Option }

// A Number is a setting that is a whole number.
type Number struct{ *option.Option }

// Circuit is the value of the setting Game when the Circuit was played last.
const Circuit = "circuit"

// The program's own settings. A flag that begins with "no-" turns its setting off.
var (
	Fullscreen = Switch{&option.Option{
		Section: "display", Key: "fullscreen", Flag: "fullscreen", Label: "Fullscreen",
		Default: "false", Values: option.Switch(), Help: "fill the monitor, as F11 does",
	}}
	Vsync = Switch{&option.Option{
		Section: "display", Key: "vsync", Flag: "no-vsync", Label: "Vsync",
		Default: "true", Values: option.Switch(), Help: "wait for the display's refresh",
	}}
	MaxFPS = Number{&option.Option{
		Section: "display", Key: "max_fps", Flag: "fps", Label: "Frame limit",
		Default: "0", Values: frameLimit(), Help: "with variable refresh, choose a little under the display's top rate",
	}}
	LowLatency = Switch{&option.Option{
		Section: "display", Key: "low_latency", Flag: "low-latency", Label: "Low latency",
		Default: "true", Values: option.Switch(), Help: "read input as late before each refresh as is safe",
	}}
	ReducedMotion = Switch{&option.Option{
		Section: "display", Key: "reduced_motion", Label: "Reduced motion",
		Default: "false", Values: option.Switch(), Help: "no flashes, trails, sparks or shaking",
	}}
	Volume = Number{&option.Option{
		Section: "sound", Key: "volume", Flag: "volume", Label: "Volume",
		Default: "70", Values: option.Percent(0, 100, 10), Help: "the loudness, in `PERCENT`",
	}}
	Music = Number{&option.Option{
		Section: "sound", Key: "music", Label: "Music",
		Default: "60", Values: option.Percent(0, 100, 10), Help: "the music's share of the volume",
	}}
	Mute = Switch{&option.Option{
		Section: "sound", Key: "mute", Flag: "mute", Label: "Mute",
		Default: "false", Values: option.Switch(), Help: "play no sound",
	}}
	StickSensitivity = Number{&option.Option{
		Section: catalog.Play, Key: "stick_sensitivity", Label: "Stick sensitivity",
		Default: "100", Values: option.Percent(50, 200, 25), Help: "higher takes less of a push",
	}}
	DeadZone = Number{&option.Option{
		Section: catalog.Play, Key: "stick_dead_zone", Label: "Stick dead zone",
		Default: "20", Values: option.Percent(5, 50, 5),
		Help: "raise this if a stick moves things while you leave it alone",
	}}
	// Drilled says that the drills have been done or skipped.
	Drilled = Switch{&option.Option{Section: catalog.Last, Key: "drilled", Default: "false", Values: option.Switch()}}
	// Game is what was last started from the menu.
	Game = &option.Option{
		Section: catalog.Last, Key: "game",
		Default: Circuit, Values: option.Words(append([]string{Circuit}, catalog.Games()...)...),
	}

	// bindings has a setting for each action of package controls.
	bindings = bindingRows()
	// rules has a setting for each game that has several sets of rules.
	rules = rulesRows()
)

// Table lists the settings in the order of the file. No two have the same key.
var Table = slices.Concat(
	[]*option.Option{Fullscreen.Option, Vsync.Option, MaxFPS.Option, LowLatency.Option, ReducedMotion.Option},
	[]*option.Option{Volume.Option, Music.Option, Mute.Option},
	modeRows(catalog.Play), []*option.Option{StickSensitivity.Option, DeadZone.Option},
	bindings,
	[]*option.Option{Game, Drilled.Option}, rules, modeRows(catalog.Last),
)

// Find returns the setting that has a key in the file, or nil.
func Find(key string) *option.Option {
	for _, o := range Table {
		if o.Key == key {
			return o
		}
	}
	return nil
}

func frameLimit() option.Values {
	allowed := fmt.Sprintf("%d to %d, or 0 for no limit", cmdline.MinFPS, cmdline.MaxFPS)
	test := func(n int) bool { return n == 0 || cmdline.MinFPS <= n && n <= cmdline.MaxFPS }
	steps := strings.Fields("0 30 60 90 117 141 162 237 357 500")
	return option.Numbers(allowed, test, steps...).Shown(func(value string) string {
		if value == "0" {
			return "None"
		}
		return value + " a second"
	})
}

// modeRows returns the games' options that are saved in a section.
func modeRows(section string) (rows []*option.Option) {
	for _, o := range catalog.Options() {
		if o.Section == section {
			rows = append(rows, &o.Option)
		}
	}
	return rows
}

func bindingRows() (rows []*option.Option) {
	values := option.Text(`a key such as "W", "Up" or "Keypad8", and not Esc, Enter, Backspace, P or M`,
		func(name string) bool { return controls.Bindable(keys.Named(name)) })
	for action, key := range controls.Defaults {
		name := strings.NewReplacer("player ", "player", " ", "_").Replace(controls.ActionName(action))
		rows = append(rows, &option.Option{Section: "controls", Key: name, Default: keys.Name(key), Values: values})
	}
	return rows
}

func rulesRows() (rows []*option.Option) {
	for _, game := range catalog.Games() {
		if names := catalog.Rules(game); len(names) > 1 {
			rows = append(rows, &option.Option{
				Section: catalog.Last, Key: rulesKey(game), Default: names[0], Values: option.Words(names...),
			})
		}
	}
	return rows
}

func rulesKey(game string) string { return game + "_rules" }
