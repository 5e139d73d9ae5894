package meter

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/gfx/observe"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

func TestFiguresAndWarningFollowTheFrames(t *testing.T) {
	const period = time.Second / 200
	for want, every := range map[string]int{"Even: no refresh missed": 1000, "Stutter: 4 late": 49} {
		var m Meter
		motion, _ := NewMotion(&m)
		for n := 1; n <= 200; n++ {
			f := loop.Report{Interval: period, Period: period, Steady: true, Synced: true, Age: 3200 * time.Microsecond, Waiting: "swap counters"}
			if n%every == 0 {
				f.Interval, f.Missed = 2*period, 1
			}
			m.Observe(f, 1)
		}
		c, text := *observe.Logged(), ""
		c.Begin(640, 360, "")
		motion.Draw(&c, games.Frame{})
		m.Draw(&c, ui.SpaceOf(image.Pt(640, 360)), 12, 3)
		for _, call := range c.List().Calls {
			text += call.Text + "|"
		}
		for _, want := range []string{want, "200.0 Hz", "Every fourth refresh: 50.0", "12 quads, 3 draw calls", "input 3.2 ms old", "Input is 3.2 ms old", "swap counters|Waiting by", "wait: |swap counters"} {
			if !strings.Contains(text, want) {
				t.Errorf("%q is not in %s", want, strings.ReplaceAll(text, "||", ""))
			}
		}
	}
}

func TestSlowerRowsMoveOnEverySecondAndFourthFrame(t *testing.T) {
	motion, _ := NewMotion(&Meter{})
	var moves [2]int
	for range 40 {
		before := motion.held
		motion.Update(&games.Tick{})
		motion.Frame(games.Frame{})
		for row := range moves {
			if motion.held[row] != before[row] {
				moves[row]++
			}
		}
	}
	if moves != [2]int{20, 10} {
		t.Errorf("in 40 frames the rows moved %v times", moves)
	}
}
