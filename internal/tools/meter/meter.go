// Package meter shows how evenly frames are arriving: as an overlay on any game,
// and as a display test of its own.
package meter

import (
	"math"
	"time"

	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

// A Meter keeps figures on the recent frames.
type Meter struct {
	frames    int
	intervals [128]time.Duration // a ring
	missed    int                // refreshes, since the start
	period    time.Duration
	waiting   string

	// Figures are gathered for a second and then shown for a second, or they would
	// change too fast to read.
	gathering, shown tally
}

type tally struct {
	time, work, period, age  time.Duration
	frames, steady           int
	ticks, missed, irregular int
}

// Observe takes each frame, with the ticks that were run in it.
func (m *Meter) Observe(f loop.Report, ticks int) {
	if f.Interval == 0 { // nothing was shown
		return
	}
	m.intervals[m.frames%len(m.intervals)] = f.Interval
	m.frames++
	m.missed += f.Missed
	m.period, m.waiting = f.Period, f.Waiting
	t := &m.gathering
	t.time, t.work, t.period = t.time+f.Interval, t.work+f.Work, t.period+f.Period
	t.frames, t.ticks, t.missed = t.frames+1, t.ticks+ticks, t.missed+f.Missed
	t.age += f.Age
	if f.Synced {
		t.steady++
	}
	if !f.Steady && f.Interval > f.Period*3/2 && f.Period > 0 {
		t.irregular++
	}
	if t.time >= time.Second {
		m.shown, m.gathering = *t, tally{}
	}
}

// latest returns the last full second, or the first as far as it has gone.
func (m *Meter) latest() tally {
	if m.shown.frames == 0 {
		return m.gathering
	}
	return m.shown
}

func (t tally) perSecond(count int) float64 { return float64(count) / max(t.time.Seconds(), 1e-6) }

// eachFrame returns a total's share for each frame, in milliseconds.
func (t tally) eachFrame(total time.Duration) float64 {
	return total.Seconds() * 1000 / float64(max(t.frames, 1))
}

// locked reports whether the frames kept to a refresh rate.
func (t tally) locked() bool { return t.steady > t.frames/2 }

// rate is the display's if frames are locked to it, and otherwise their own.
func (t tally) rate() float64 {
	if t.locked() {
		return float64(t.frames) / t.period.Seconds()
	}
	return t.perSecond(t.frames)
}

// fillRate paints the rate, in the unit that says whose it is.
func (t tally) fillRate(c *gfx.Canvas, x, y float64) {
	format := "%d.%d fps"
	if t.locked() {
		format = "%d.%d Hz"
	}
	fillTenths(c, format, x, y, t.rate())
}

// fillTenths paints a number with one decimal in place of %d.%d.
func fillTenths(c *gfx.Canvas, format string, x, y, number float64) {
	tenths := int(math.Round(number * 10))
	c.FillNumbers(format, x, y, tenths/10, tenths%10)
}

// Draw paints the overlay, given what the frame under it takes.
func (m *Meter) Draw(c *gfx.Canvas, s ui.Space, quads, calls int) {
	const width, graphBottom, graphHeight = 162, 62, 32
	t := m.latest()
	c.SetView(s.View)
	c.Translate(s.W-width-6, 6)
	ui.Fill(c, palette.Panel, 0, 0, width, 144)
	// A frame that takes one refresh reaches half way up the graph.
	for n := range m.intervals {
		share := float64(m.intervals[(m.frames+n)%len(m.intervals)]) / float64(max(2*m.period, 1))
		c.FillStyle(palette.Teal)
		if share > 0.75 {
			c.FillStyle(palette.Red)
		}
		c.FillRect(c.Snap(6+1.17*float64(n), graphBottom, 1.17, -graphHeight*min(share, 1)))
	}
	ui.Pen(c, palette.Text, 14, gfx.MonoBold, gfx.Left)
	t.fillRate(c, 6, 20)
	c.Font(9, gfx.Mono)
	fillTenths(c, "%d.%d ms to make a frame", 6, 76, t.eachFrame(t.work))
	c.FillNumbers("%d missed, %d in all", 6, 88, t.missed, m.missed)
	c.FillNumbers("%d ticks a second", 6, 100, int(math.Round(t.perSecond(t.ticks))))
	c.FillNumbers("%d quads, %d draw calls", 6, 112, quads, calls)
	fillTenths(c, "input %d.%d ms old when shown", 6, 124, t.eachFrame(t.age))
	c.FillText("wait: ", 6, 136)
	c.FillText(m.waiting, 6+c.MeasureText("wait: "), 136)
}
