package settings

import (
	"errors"
	"slices"
	"strconv"

	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/controls"
	"github.com/fillrect/fillrect/internal/app/option"
	"github.com/fillrect/fillrect/internal/tools/keys"
)

// Settings holds a value for each row of the Table.
type Settings struct {
	Keys controls.Bindings

	values  map[*option.Option]string
	changes map[string]string // the values that are still to be saved, by key
	loaded  []int             // the actions whose keys came from the file
}

// Defaults returns the settings of a first run.
func Defaults() *Settings {
	s := &Settings{Keys: controls.Defaults, values: map[*option.Option]string{}}
	for _, o := range Table {
		s.values[o] = o.Default
	}
	return s
}

// Get returns an option's value as text, or "" if the option is not saved.
func (s *Settings) Get(o *option.Option) string { return s.values[o] }

// On reports whether a switch is on.
func (s *Settings) On(setting Switch) bool { return s.values[setting.Option] == "true" }

// Number returns the value of a number.
func (s *Settings) Number(setting Number) int {
	n, _ := strconv.Atoi(s.values[setting.Option]) // it was checked when it was set
	return n
}

// Load takes a value from the file, or says why it cannot.
func (s *Settings) Load(o *option.Option, text string) error {
	value, err := o.Parse(text)
	if err != nil {
		return err
	}
	action := slices.Index(bindings, o)
	if action < 0 {
		s.values[o] = value
		return nil
	}
	key := keys.Named(value)
	if other := slices.Index(s.Keys[:], key); other != action && slices.Contains(s.loaded, other) {
		return errors.New("that key is already for " + controls.ActionName(other))
	}
	s.loaded = append(s.loaded, action)
	s.Bind(action, key)
	s.changes = nil
	return nil
}

// Override changes a setting for this run only.
func (s *Settings) Override(o *option.Option, value string) { s.values[o] = value }

// Set changes a setting, and marks it to be saved.
func (s *Settings) Set(o *option.Option, value string) {
	if s.values[o] == value {
		return
	}
	if s.changes == nil {
		s.changes = map[string]string{}
	}
	s.values[o], s.changes[o.Key] = value, value
}

// Turn is Set for a switch.
func (s *Settings) Turn(setting Switch, on bool) { s.Set(setting.Option, strconv.FormatBool(on)) }

// Changes returns the values that have been set since the last call, by key.
func (s *Settings) Changes() map[string]string {
	changes := s.changes
	s.changes = nil
	return changes
}

// Bind gives an action a key, as controls.Bindings does.
func (s *Settings) Bind(action int, key input.Key) {
	s.Keys.Bind(action, key)
	for each, bound := range s.Keys {
		s.Set(bindings[each], keys.Name(bound))
	}
}

// Choice returns a mode with the options that were last chosen for it.
func (s *Settings) Choice(m *catalog.Mode) catalog.Choice {
	return m.Choose(func(o *catalog.Option) string { return s.values[&o.Option] })
}

// Renew returns a choice with the current values from the Settings page.
func (s *Settings) Renew(c catalog.Choice) catalog.Choice {
	return c.Choose(func(o *catalog.Option) string {
		if o.Section == catalog.Play {
			return s.values[&o.Option]
		}
		return c.Value(o)
	})
}

// LastMode returns the mode that was last started from the menu, or nil for the Circuit.
func (s *Settings) LastMode() *catalog.Mode {
	game := s.values[Game]
	return catalog.Find(game, s.values[Find(rulesKey(game))])
}

// SetLastMode changes what LastMode returns.
func (s *Settings) SetLastMode(m *catalog.Mode) {
	s.Set(Game, m.Game)
	if o := Find(rulesKey(m.Game)); o != nil {
		s.Set(o, m.Rules)
	}
}
