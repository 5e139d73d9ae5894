package games_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
)

// listener notes the keys that reach each tick.
type listener struct {
	ticks int
	keys  []input.Key
	held  bool
}

func (l *listener) Update(t *games.Tick) {
	l.ticks++
	l.held = t.Input.Held(input.KeyA)
	for _, e := range t.Input.All {
		if e.Kind == input.Press {
			l.keys = append(l.keys, e.Key)
		}
	}
}

func (l *listener) Draw(*gfx.Canvas, games.Frame) {}

func listen(rate int) (*games.Stepper, *listener) {
	l := &listener{}
	return games.NewStepper(games.Spec{Width: 100, Height: 50, Rate: rate, New: func(games.Random) games.Game { return l }}, 1), l
}

func TestTapBetweenTicksIsNotLost(t *testing.T) {
	s, l := listen(30)
	s.Feed(input.Event{Kind: input.Press, Key: input.KeyA}, gfx.View{})
	s.Feed(input.Event{Kind: input.Release, Key: input.KeyA}, gfx.View{})
	if s.Step(); !l.held {
		t.Error("the tick after a tap did not see the key held")
	}
	if s.Step(); l.held || len(l.keys) != 1 {
		t.Errorf("the tap lingered: held %v, presses %v", l.held, l.keys)
	}
}

func TestEachPressReachesOneTickInOrderWhateverTheFrames(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, rate := range []int{5, 30, 50, 120} {
		s, l := listen(rate)
		var sent []input.Key
		var total time.Duration
		for range 5000 {
			for range random.IntN(3) {
				key := input.KeyA + input.Key(random.IntN(26))
				sent = append(sent, key)
				s.Feed(input.Event{Kind: input.Press, Key: key}, gfx.View{})
				s.Feed(input.Event{Kind: input.Repeat, Key: key}, gfx.View{})
				s.Feed(input.Event{Kind: input.Release, Key: key}, gfx.View{})
			}
			elapsed := time.Duration(random.IntN(40e6))
			total += elapsed
			for range s.Due(elapsed) {
				s.Step()
			}
			if alpha := s.Frame().Alpha; alpha < 0 || alpha >= 1 {
				t.Fatalf("alpha is %v", alpha)
			}
		}
		if want := int(total * time.Duration(rate) / time.Second); l.ticks != want {
			t.Errorf("%d Hz: %d ticks in %v, want %d", rate, l.ticks, total, want)
		}
		if s.Step(); !slices.Equal(l.keys, sent) {
			t.Errorf("%d Hz: the ticks saw %d presses of %d, or out of order", rate, len(l.keys), len(sent))
		}
	}
}

func TestPointerArrivesInGameUnits(t *testing.T) {
	s, _ := listen(30)
	view := gfx.Fit(s.Spec.Bounds(), image.Rect(0, 0, 300, 300)) // three times as large, 75 pixels down
	for _, c := range []struct {
		x, y float64
		want input.Pointer
	}{
		{0, 75, input.Pointer{Inside: true, Moved: true}},
		{151, 150, input.Pointer{X: 50.25, Y: 25, Inside: true, Moved: true}},
		{30, 45, input.Pointer{X: 10, Y: -10, Moved: true}},
	} {
		s.Feed(input.Event{Kind: input.Move, X: c.x, Y: c.y}, view)
		if got := s.Frame().Pointer; got != c.want {
			t.Errorf("pixel %v,%v is %+v, want %+v", c.x, c.y, got, c.want)
		}
	}
}

func TestReleaseAllLeavesNothingHeld(t *testing.T) {
	s, l := listen(30)
	s.Input.Apply(input.Event{Kind: input.Press, Key: input.KeyA})
	s.Input.Apply(input.Event{Kind: input.StickY, Player: 1, Y: 1})
	s.Step()
	s.Input.ReleaseAll()
	if s.Step(); l.held || s.Input.Stick != [2]float64{} {
		t.Errorf("key held: %v, sticks: %v", l.held, s.Input.Stick)
	}
}

func TestStoreRefusesWhatIsPastItsLimitAndKeepsTheRest(t *testing.T) {
	var tick games.Tick
	tick.Save("a", strings.Repeat("x", 40_000))
	tick.Save("b", strings.Repeat("y", 40_000))
	tick.Save("c", "\xff")
	if len(tick.Load("a")) != 40_000 || tick.Load("b") != "" || tick.Load("c") != "" {
		t.Error("the limits do not hold")
	}
	tick.Save("a", "")
	if tick.Save("b", strings.Repeat("y", 40_000)); len(tick.Load("b")) != 40_000 {
		t.Error("removing a value makes no room")
	}
}

func TestPendingHasEveryKindOfEvent(t *testing.T) {
	s := &games.Stepper{}
	events := []input.Event{{Kind: input.Press, Key: input.PadA}, {Kind: input.StickX, X: 1}, {Kind: input.Press, Key: input.KeyA}}
	for _, e := range events {
		s.Feed(e, gfx.View{})
	}
	if got := s.Frame().Pending; !slices.Equal(got, events) {
		t.Error(got)
	}
}

func TestReleaseCountsOnce(t *testing.T) {
	var in input.State
	for _, kind := range []input.Kind{input.Release, input.Press, input.Release, 0} {
		wasHeld := in.Held(input.KeyA)
		if in.Apply(input.Event{Kind: kind, Key: input.KeyA}); in.Released(input.KeyA) != wasHeld || in.Released(input.KeyB) {
			t.Error("it is wrong after kind", kind)
		}
		in.EndTick()
	}
}
