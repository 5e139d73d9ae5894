package pads

import (
	"slices"
	"testing"
	"time"

	"github.com/fillrect/fillrect/input"
)

func update(p *Pads, readings ...input.Pad) []input.Event {
	events, _ := p.Update(readings, 10*time.Millisecond, false)
	return slices.Clone(events)
}

func fake(slot int, model string, buttons uint32) input.Pad {
	return input.Pad{Slot: slot, Model: model, Mapped: true, Buttons: buttons}
}

func TestStickHasADeadZoneAndThenIsAnalogue(t *testing.T) {
	var p Pads
	previous := 0.0
	update(&p, fake(0, "", 1))
	for y := 0.0; y <= 1.001; y += 0.05 {
		update(&p, input.Pad{Mapped: true, Y: -y})
		if stickY := -p.StickY(0); y < 0.19 && stickY != 0 || y > 0.22 && y < 0.96 && stickY <= previous || y > 0.96 && stickY != 1 {
			t.Errorf("a stick at %.2f gives %v", y, stickY)
		}
		previous = -p.StickY(0)
	}
}

func TestTremblingStickPressesOnceAndThenRepeats(t *testing.T) {
	var p Pads
	counts := map[input.Kind]int{}
	for n := range 60 {
		for _, e := range update(&p, input.Pad{Mapped: true, X: 0.62 - 0.1*float64(n%2)}) {
			counts[e.Kind]++
		}
	}
	if counts[input.Press] != 1 || counts[input.Release] != 0 || counts[input.Repeat] != 2 {
		t.Errorf("events by kind: %v", counts)
	}
}

func TestPlayersKeepTheirPadsAcrossAReplug(t *testing.T) {
	var p Pads
	update(&p, fake(0, "keyboard", 0), fake(1, "a", 1), fake(2, "b", 0))
	update(&p, fake(0, "keyboard", 0), fake(1, "a", 1), fake(2, "b", 1))
	events, unplugged := p.Update(nil, 0, false)
	if !unplugged || len(events) != 2 || events[0].Kind != input.Release {
		t.Errorf("unplugging gave %v, %v", events, unplugged)
	}
	got := update(&p, fake(0, "b", 1), fake(1, "a", 2))
	if want := []input.Event{{Kind: input.Press, Player: 1, Key: input.PadA + input.SecondPad}, {Kind: input.Press, Key: input.PadB}}; !slices.Equal(got, want) {
		t.Errorf("plugged in the other way round: %v, want %v", got, want)
	}
}

func TestUnusedPadMayLeaveUnnoticed(t *testing.T) {
	var p Pads
	update(&p, fake(0, "a", 0))
	if _, unplugged := p.Update(nil, 0, false); unplugged {
		t.Error("a pad that nobody had used counted as a player's")
	}
}

func TestPadWithoutAMappingIsUsable(t *testing.T) {
	var p Pads
	if events := update(&p, input.Pad{Y: -1}); len(events) > 0 {
		t.Errorf("an axis that rests at its end gave %v", events)
	}
	update(&p, input.Pad{})
	for _, c := range []struct {
		pad  input.Pad
		want input.Key
	}{{input.Pad{Y: 1}, input.PadDown}, {input.Pad{Hat: 8}, input.PadLeft}, {input.Pad{Buttons: 1}, input.PadA}, {input.Pad{Buttons: 1 << 9}, input.PadStart}} {
		if events := update(&p, c.pad); !slices.Contains(events, input.Event{Kind: input.Press, Key: c.want}) {
			t.Errorf("%+v gave %v", c.pad, events)
		}
	}
}

func TestDeafPadPressesNothingEvenIfStillHeldAfterwards(t *testing.T) {
	var p Pads
	held := input.Pad{Mapped: true, Buttons: 1, Y: 1}
	if events, _ := p.Update([]input.Pad{held}, 0, true); len(events) > 0 || p.InUse() {
		t.Errorf("while deaf it gave %v", events)
	}
	if events := update(&p, held); slices.ContainsFunc(events, func(e input.Event) bool { return e.Kind == input.Press }) || p.StickY(0) != 1 {
		t.Errorf("afterwards it gave %v", events)
	}
}

func TestSensitivityChangesAHalfPushAndNotAFullOne(t *testing.T) {
	stickY := func(gain, y float64) float64 {
		p := Pads{Gain: gain}
		update(&p, input.Pad{Mapped: true, Y: y})
		return p.StickY(0)
	}
	if stickY(-0.5, 0.55) >= stickY(0, 0.55) || stickY(0, 0.55) >= stickY(1, 0.55) || stickY(-0.5, 1) != 1 || stickY(1, 1) != 1 {
		t.Error(stickY(-0.5, 0.55), stickY(0, 0.55), stickY(1, 0.55), stickY(-0.5, 1))
	}
}

func TestStickReachesAGameWithRightAndDownPositive(t *testing.T) {
	for _, c := range []struct {
		pad  input.Pad
		x, y float64
	}{
		{input.Pad{X: 1}, 1, 0}, {input.Pad{X: -1}, -1, 0}, {input.Pad{Y: 1}, 0, 1},
		{input.Pad{Buttons: 1 << 12}, 1, 0}, {input.Pad{Buttons: 1 << 14}, -1, 0},
	} {
		var p Pads
		var state input.State
		c.pad.Mapped = true
		p.Update([]input.Pad{{Mapped: true}}, 0, false)
		events, _ := p.Update([]input.Pad{c.pad}, 0, false)
		for _, e := range events {
			state.Apply(e)
		}
		if state.StickX[0] != c.x || state.Stick[0] != c.y {
			t.Errorf("%+v gives %v, %v", c.pad, state.StickX[0], state.Stick[0])
		}
	}
}

func TestWornStickDoesNothingUntilThePadIsUsed(t *testing.T) {
	for _, first := range []float64{0, 0.25} { // some systems report the true rest only later
		p := Pads{}
		update(&p, input.Pad{Mapped: true, Y: first})
		for n := range 100 {
			if events := update(&p, input.Pad{Mapped: true, X: -0.25, Y: 0.25 + 0.03*float64(n%2)}); len(events) > 0 || p.InUse() {
				t.Fatalf("an untouched pad gave %v", events)
			}
		}
		if update(&p, input.Pad{Mapped: true, Y: -1}); p.StickY(0) != -1 {
			t.Errorf("a real push gave %v", p.StickY(0))
		}
		if first == 0 {
			p.DeadZone = 0.3
		}
		if update(&p, input.Pad{Mapped: true, Y: 0.28}); p.StickY(0) != 0 {
			t.Errorf("first seen at %v, it rests at a stickY of %v", first, p.StickY(0))
		}
	}
}
