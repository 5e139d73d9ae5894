// Package option describes a thing that the player can choose, once for the
// command line, the menu and the saved files. Its values are text in all three.
package option

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// An Option is one choice.
type Option struct {
	Values
	Default string

	Flag         string // the flag's name, or "" for no flag
	Section, Key string // the place in settings.toml, or "" if the value is not saved
	Label        string // the name of the menu's row, or "" for no row
	Help         string // explains the flag and the row; a `WORD` in it names the flag's value
}

// Values says what an option can be.
type Values struct {
	Allowed string   // describes the values for a person
	Steps   []string // the values that the menu and tab completion offer
	Stops   bool     // the menu does not go round from the last to the first
	accept  func(text string) (value string, ok bool)
	show    func(value string) string
}

// Switch is true or false, shown as off or on.
func Switch() Values {
	v := Words("false", "true").Named("Off", "On")
	v.Allowed = "true or false"
	return v
}

// IsSwitch reports whether these are the values of a Switch.
func (v Values) IsSwitch() bool { return slices.Equal(v.Steps, []string{"false", "true"}) }

// Words is one of a list.
func Words(words ...string) Values {
	return Values{
		Allowed: "one of " + strings.Join(words, ", "), Steps: words,
		accept: func(text string) (string, bool) { return text, slices.Contains(words, text) },
	}
}

// Range is a whole number, which the menu changes by step.
func Range(low, high, step int) Values {
	v := Numbers(fmt.Sprintf("%d to %d", low, high), func(n int) bool { return low <= n && n <= high })
	for n := low; n <= high; n += step {
		v.Steps = append(v.Steps, strconv.Itoa(n))
	}
	return v
}

// Percent is a Range that is shown as such.
func Percent(low, high, step int) Values {
	v := Range(low, high, step).Shown(func(value string) string { return value + "%" })
	v.Stops = true
	return v
}

// Numbers is any whole number that passes a test.
func Numbers(allowed string, test func(int) bool, steps ...string) Values {
	return Values{Allowed: allowed, Steps: steps, accept: func(text string) (string, bool) {
		n, err := strconv.Atoi(text)
		return strconv.Itoa(n), err == nil && test(n)
	}}
}

// Text is any text that passes a test.
func Text(allowed string, test func(string) bool) Values {
	return Values{Allowed: allowed, accept: func(text string) (string, bool) { return text, test(text) }}
}

// Shown has the menu show values by a function.
func (v Values) Shown(show func(value string) string) Values {
	v.show = show
	return v
}

// Named has it show a name for each of the steps.
func (v Values) Named(names ...string) Values {
	return v.Shown(func(value string) string { return names[slices.Index(v.Steps, value)] })
}

// Parse returns the value that a text stands for, in any letter case.
func (v Values) Parse(text string) (string, error) {
	value, ok := v.accept(strings.ToLower(text))
	if !ok {
		return "", errors.New("it must be " + v.Allowed)
	}
	return value, nil
}

// Show returns a value as the menu has it.
func (v Values) Show(value string) string {
	if v.show != nil {
		return v.show(value)
	}
	return Capital(value)
}

// Turn returns the step after a value, or with -1 the one before.
func (v Values) Turn(value string, by int) string {
	at := slices.Index(v.Steps, value)
	if at < 0 { // a number between two steps
		n, _ := strconv.Atoi(value)
		for _, step := range v.Steps {
			if m, _ := strconv.Atoi(step); m < n {
				at++
			}
		}
		at += max(-by, 0)
	}
	if v.Stops {
		return v.Steps[min(max(at+by, 0), len(v.Steps)-1)]
	}
	return v.Steps[(at+by+len(v.Steps))%len(v.Steps)]
}

// Capital gives a text a capital first letter.
func Capital(text string) string {
	first := min(len(text), 1)
	return strings.ToUpper(text[:first]) + text[first:]
}
