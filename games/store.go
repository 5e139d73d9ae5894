package games

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"
)

// maxStore is how many bytes a game's names and values may have in all.
const maxStore = 64 << 10

// A Store is what a game has saved. A game reaches it through [Tick.Load] and
// [Tick.Save]; only a frame loop needs the Store itself.
type Store struct {
	Values  map[string]string
	Changed []string // the names that have been saved since this was last emptied
	Used    bool     // the game has called Load or Save
	Refusal error    // says why a Save was last ignored
}

// Load returns what was saved under a name, in this run or an earlier one, or "".
func (t *Tick) Load(name string) string {
	if t.store == nil {
		return ""
	}
	t.store.Used = true
	return t.store.Values[name]
}

// Save keeps a value under a name, as a browser's localStorage does. An empty value
// removes the name. kit.Main writes it to a file; under loop.Run it lasts until the
// game ends. A game can save 64 KB of text in all, and a Save past that is ignored.
func (t *Tick) Save(name, value string) {
	if t.store == nil {
		t.store = &Store{}
	}
	s := t.store
	s.Used = true
	if s.Values[name] == value {
		return
	}
	if err := s.check(name, value); err != nil {
		s.Refusal = fmt.Errorf("Save(%.40q) is ignored: %w", name, err)
		return
	}
	if s.Values == nil {
		s.Values = map[string]string{}
	}
	s.Values[name] = value
	if value == "" {
		delete(s.Values, name)
	}
	if !slices.Contains(s.Changed, name) {
		s.Changed = append(s.Changed, name)
	}
}

func (s *Store) check(name, value string) error {
	size := len(name) + len(value)
	for otherName, otherValue := range s.Values {
		if otherName != name {
			size += len(otherName) + len(otherValue)
		}
	}
	switch {
	case size > maxStore && len(value) > len(s.Values[name]):
		return fmt.Errorf("the store would be over its limit of %d KB", maxStore>>10)
	case !utf8.ValidString(name) || !utf8.ValidString(value):
		return errors.New("the store holds only text in UTF-8")
	default:
		return nil
	}
}
