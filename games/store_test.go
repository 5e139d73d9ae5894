package games

import (
	"slices"
	"strings"
	"testing"
)

func TestStoreKeepsWhatFitsAndSaysWhatChanged(t *testing.T) {
	var tick Tick
	tick.Save("a", "1")
	tick.Save("b", "2")
	tick.Save("a", "3")
	tick.Save("b", "")
	tick.Save("never", "")
	s := tick.store
	if tick.Load("a") != "3" || len(s.Values) != 1 || !slices.Equal(s.Changed, []string{"a", "b"}) || s.Refusal != nil {
		t.Errorf("%+v", s)
	}
	full := strings.Repeat("x", maxStore-len("a3big"))
	for _, c := range []struct{ name, value, refusal string }{
		{"big", full, ""}, {"big", full + "x", "64 KB"}, {"c", "1", "64 KB"}, {"big", "less", ""}, {"c", "\xff", "UTF-8"}, {"\xff", "c", "UTF-8"},
	} {
		s.Refusal = nil
		tick.Save(c.name, c.value)
		if saved := tick.Load(c.name) == c.value; saved != (c.refusal == "") || !saved && !strings.Contains(s.Refusal.Error(), c.refusal) {
			t.Errorf("%q of %d bytes: %v", c.name, len(c.value), s.Refusal)
		}
	}
}
