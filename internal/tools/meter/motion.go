package meter

import (
	"math"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

const (
	motionWidth = 640
	motionRate  = 50
	block       = 36
)

// Motion is the display test: one block, moving at one speed, shown four ways.
// Unlike a game it has to know about frames, so call Frame once in each.
type Motion struct {
	meter    *Meter
	speed    int // units a second
	prevX, x float64
	frames   int
	held     [2]float64 // where the half-rate and quarter-rate rows last saw the block
}

// NewMotion returns the test and its spec.
func NewMotion(meter *Meter) (*Motion, games.Spec) {
	m := &Motion{meter: meter, speed: 360, prevX: 100, x: 100}
	return m, games.Spec{
		Name: "Display test", Width: motionWidth, Height: 360, Rate: motionRate,
		Background: palette.Night, Border: palette.Night,
		New: func(games.Random) games.Game { return m },
	}
}

// Update moves the block.
func (m *Motion) Update(t *games.Tick) {
	if t.Input.Pressed(input.KeyUp) || t.Input.Pressed(input.KeyW) {
		m.speed = min(m.speed+120, 1200)
	}
	if t.Input.Pressed(input.KeyDown) || t.Input.Pressed(input.KeyS) {
		m.speed = max(m.speed-120, 120)
	}
	m.prevX, m.x = m.x, m.x+float64(m.speed)/motionRate
}

// Frame lets the slower rows look at the block when it is their turn.
func (m *Motion) Frame(f games.Frame) {
	for row, every := range [...]int{2, 4} {
		if m.frames%every == 0 {
			m.held[row] = f.Lerp(m.prevX, m.x)
		}
	}
	m.frames++
}

// Draw paints the rows.
func (m *Motion) Draw(c *gfx.Canvas, f games.Frame) {
	t := m.meter.latest()
	rows := [...]struct {
		label   string
		x, rate float64
	}{
		{"Every refresh: %d.%d a second", f.Lerp(m.prevX, m.x), t.rate()},
		{"Every second refresh: %d.%d a second", m.held[0], t.rate() / 2},
		{"Every fourth refresh: %d.%d a second", m.held[1], t.rate() / 4},
		{"No interpolation: %d.%d ticks a second", m.x, motionRate},
	}
	top := func(row int) float64 { return 82 + 64*float64(row) }
	for n, row := range rows {
		ui.Fill(c, palette.Panel, 0, top(n), motionWidth, block+6)
		c.FillStyle([...]string{palette.Teal, palette.Gold, palette.Orange, palette.Red}[n])
		c.FillRect(math.Mod(row.x, motionWidth+block)-block, top(n)+3, block, block)
	}
	ui.Pen(c, palette.Dim, 11, gfx.Sans, gfx.Left)
	for n, row := range rows {
		fillTenths(c, row.label, 16, top(n)-5, row.rate)
	}
	c.FillNumbers("Follow a block with your eyes.  Up and Down set its speed: %d a second.", 16, 342, m.speed)

	c.TextAlign(gfx.Right)
	fillTenths(c, "Input is %d.%d ms old when shown", motionWidth-16, 42, t.eachFrame(t.age))
	c.FillText(m.meter.waiting, motionWidth-16, 56)
	c.FillText("Waiting by ", motionWidth-16-c.MeasureText(m.meter.waiting), 56)

	ui.Pen(c, palette.Text, 30, gfx.Bold, gfx.Left)
	t.fillRate(c, 16, 44)
	ui.Pen(c, palette.Dim, 14, gfx.Bold, gfx.Right)
	switch late := t.missed + t.irregular; {
	case m.meter.shown.frames == 0:
		c.FillText("Measuring…", motionWidth-16, 25)
	case late > 0:
		c.FillStyle(palette.Red)
		c.FillNumbers("Stutter: %d late in the last second", motionWidth-16, 25, late)
	case !t.locked():
		c.FillStyle(palette.Gold)
		c.FillText("Not in step with a fixed refresh rate", motionWidth-16, 25)
	default:
		c.FillStyle(palette.Teal)
		c.FillText("Even: no refresh missed", motionWidth-16, 25)
	}
}
