package components

import (
	"slices"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/trace"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
)

func TestReferenceLessons(t *testing.T) {
	trace.Run(t, "components", func(r *trace.Trace) trace.Subject {
		g := Lessons(r.Lesson).New(r).(*course)
		if name := lessons[g.lesson].name; name != r.Lesson {
			t.Errorf("asked for lesson %q and got %q", r.Lesson, name)
		}
		return trace.Subject{Game: g, Draw: g.drawField, State: func(f games.Frame) []float64 { return state(g, f) }}
	})
}

// state reads where the components are from what the lesson would draw.
func state(g *course, f games.Frame) (numbers []float64) {
	m := g.moment(f)
	if lessons[g.lesson].name == "pointer" {
		return []float64{map[bool]float64{true: 1}[m.inside], float64(m.x), float64(m.y)}
	}
	calls := trace.Calls(func(c *gfx.Canvas, _ games.Frame) { lessons[g.lesson].draw(c, m) }, f)
	if lessons[g.lesson].name == "trail" {
		calls = calls[len(calls)-1:]
	}
	for _, call := range calls {
		numbers = append(numbers, call.Args[0], call.Args[1])
	}
	return numbers
}

func press(s *games.Stepper, key input.Key) {
	s.Input.Apply(input.Event{Kind: input.Press, Key: key})
	s.Input.Apply(input.Event{Kind: input.Release, Key: key})
	s.Step()
}

func TestKeysStepThroughTheLessonsAndRestartOne(t *testing.T) {
	s := games.NewStepper(Lessons("square"), 1)
	g := s.Game.(*course)
	press(s, input.KeyLeft)
	if lessons[g.lesson].name != "many-moving" {
		t.Errorf("Left from the first lesson gave %s", lessons[g.lesson].name)
	}
	for range 3 {
		press(s, input.KeyRight)
	}
	s.Step()
	if lessons[g.lesson].name != "move" || g.ticks != 1 {
		t.Errorf("at tick %d of %s, want 1 of move", g.ticks, lessons[g.lesson].name)
	}
	if press(s, input.KeyR); g.ticks != 0 {
		t.Errorf("R left the lesson at tick %d", g.ticks)
	}
}

func TestEveryListingIsWholeAndFitsThePanel(t *testing.T) {
	var c gfx.Canvas
	c.Begin(width, height, "")
	for i, lines := range listings() {
		if len(lines) < 4 || !strings.HasPrefix(lines[0], "func ") || lines[len(lines)-1] != "}" ||
			!slices.ContainsFunc(lines, func(l string) bool { return strings.Contains(l, "c.Fill") }) {
			t.Errorf("%s: listing is %q", lessons[i].name, lines)
		}
		c.Font(codeSize, gfx.Mono)
		for _, line := range lines {
			if codeX+10+c.MeasureText(line) > width {
				t.Errorf("%s: %q is too long", lessons[i].name, line)
			}
		}
		c.Font(11, gfx.Bold)
		indent := c.MeasureText(lessons[i].name) + 16
		if c.Font(11, gfx.Sans); indent+c.MeasureText(lessons[i].caption) > width-8 {
			t.Errorf("%s: the caption is too long", lessons[i].name)
		}
	}
}
