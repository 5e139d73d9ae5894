package xray

import (
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

// The panel, in ui units from its own top left corner.
const (
	panelWidth = 184
	margin     = 7
	switchY    = 19
	switchStep = 11.5
	scrubY     = 150
	instanceY  = 166
	lensY      = 282
	lensReach  = 3 // pixels each way from the pointer
	lensCell   = 11
)

// switchBox puts the first ten in two columns, and gives the rest a row each.
func switchBox(s int) (x, y, w float64) {
	const half, rows = (panelWidth - 2*margin) / 2, 4
	switch {
	case s > merging:
		return margin, switchY + float64(rows+s-merging)*switchStep, 2*half - 2
	case s >= drawCalls:
		return margin + float64(s-drawCalls)*half, switchY + rows*switchStep, half - 2
	default:
		return margin + float64(s/rows)*half, switchY + float64(s%rows)*switchStep, half - 2
	}
}

func switchAt(x, y float64) int {
	for s := range switches {
		if left, top, w := switchBox(s); left <= x && x < left+w && top <= y && y < top+switchStep {
			return s
		}
	}
	return -1
}

func (x *XRay) drawPanel(c *gfx.Canvas, r *frameReport) {
	c.SetView(x.space.View)
	c.Translate(x.space.W-panelWidth, 0)
	ui.Fill(c, palette.Panel, -1, 0, panelWidth+2, x.space.H)
	ui.Pen(c, palette.Text, 12, gfx.Bold, gfx.Left)
	c.FillText("X-ray", margin, 14)
	ui.Pen(c, palette.Dim, 8.5, gfx.Sans, gfx.Right)
	c.FillText("F2 closes", panelWidth-margin, 14)
	x.drawSwitches(c, r)

	ui.Pen(c, palette.Text, 8.5, gfx.Sans, gfx.Left)
	overdraw := r.shaded / float64(max(r.field.X*r.field.Y, 1))
	c.FillText(fmt.Sprintf("Drawn in %.2f ms; overdraw %.2f×", x.drawTime.Seconds()*1000, overdraw), margin, 121)
	left := float64(margin)
	sentence := [...]string{fmt.Sprintf("%.0f%% from the ", 100*r.alpha), "previous", " tick to the ", "current"}
	for n, text := range sentence {
		c.FillStyle(palette.Text)
		if x.on[ghosts] && n%2 == 1 {
			c.FillStyle(ghostColors[n/2])
		}
		c.FillText(text, left, 132)
		left += c.MeasureText(text)
	}
	x.drawScrubber(c)
	x.drawInstance(c, r)
	x.drawLens(c, r)
}

func (x *XRay) drawSwitches(c *gfx.Canvas, r *frameReport) {
	calls, tickMS := fmt.Sprint(len(r.batches), " calls"), 1000/float64(r.rate)
	if len(r.batches) == 1 {
		calls = "1 call"
	}
	costs := map[int][2]string{ // what each switch costs when it is off, and when it is on
		interpolation: {fmt.Sprintf("%d jumps a second", r.rate), fmt.Sprintf("one tick late: %.0f ms", tickMS)},
		antialiasing:  {"whole pixels only", fmt.Sprintf("%.0f more pixels", r.shaded-r.exact)},
		batching:      {calls + ", one a quad", fmt.Sprintf("%s, not %d", calls, len(x.scrubbed()))},
	}
	for s, name := range names {
		left, top, w := switchBox(s)
		background, foreground, state := palette.Raised, palette.Text, 0
		if switchAt(x.ux, x.uy) == s {
			background = palette.Faint
		}
		if x.on[s] {
			background, foreground, state = palette.Teal, palette.Night, 1
		}
		ui.Fill(c, background, left, top, w, switchStep-1.5)
		if s == slow && x.on[s] {
			name = fmt.Sprint("Slow: 1/", 1<<(2*x.slowness))
		}
		key := string(rune(switchKeys[s]))
		if s == batching || s == drawCalls || s == merging {
			if label := x.layout.Label(switchKeys[s]); len([]rune(label)) == 1 { // a name would not fit
				key = label
			}
		}
		ui.Pen(c, foreground, 8.5, gfx.MonoBold, gfx.Left)
		c.FillText(key, left+3, top+8)
		c.Font(8.5, gfx.Sans)
		c.FillText(name, left+13, top+8)
		c.TextAlign(gfx.Right)
		c.FillText(costs[s][state], left+w-3, top+8)
	}
}

// drawScrubber shows the frame as a bar, with a section for each draw call.
func (x *XRay) drawScrubber(c *gfx.Canvas) {
	const length = panelWidth - 2*margin
	total, shown := len(x.quads), len(x.scrubbed())
	each := length / float64(max(total, 1))
	ui.Fill(c, palette.Raised, margin, scrubY, length, 5)
	first := x.seen.cleared
	for n, b := range x.seen.batches {
		ui.Fill(c, batchColor(n), margin+float64(first)*each, scrubY, float64(b.Quads)*each, 5)
		first += b.Quads
	}
	ui.Fill(c, palette.Text, margin+float64(shown)*each-1.5, scrubY-2, 3, 9)
	ui.Pen(c, palette.Text, 8.5, gfx.Sans, gfx.Left)
	c.FillNumbers("%d of %d quads", margin, scrubY-5, shown, total)
	ui.Pen(c, palette.Dim, 8.5, gfx.Sans, gfx.Right)
	c.FillText("drag, or "+x.layout.Label('[')+" and "+x.layout.Label(']'), panelWidth-margin, scrubY-5)
}

// drawInstance shows the quad under the pointer: the call that made it, the draw
// call that drew it, and what that sent to the GPU.
func (x *XRay) drawInstance(c *gfx.Canvas, r *frameReport) {
	const width, pitch = panelWidth - 2*margin, 9.4
	ui.Pen(c, palette.Dim, 8.5, gfx.Sans, gfx.Left)
	if r.top < 0 {
		const advice = "Point at a quad to see the call that made it and the instance that the GPU got."
		ui.Paragraph(c, advice, margin, instanceY, width, 11, 3)
		return
	}
	q, y := &x.quads[r.top], float64(instanceY)
	if q.call >= 0 {
		call := r.list.Calls[q.call]
		if q.isTriangle() { // its own vertices, of all that the call has
			const argsPerTriangle = 27
			call.Args = call.Args[(r.top-call.Quad)*argsPerTriangle:][:argsPerTriangle]
		}
		ui.Pen(c, palette.Gold, 8.5, gfx.Sans, gfx.Left)
		c.FillText(fmt.Sprintf("Quad %d, from %s:%d", r.top+1, filepath.Base(call.File), call.Line), margin, y)
		if len(call.Callers) > 0 {
			c.Font(7.6, gfx.Sans)
			callers := "called from " + strings.Join(call.Callers, " ← ")
			y = ui.Paragraph(c, callers, margin, y+pitch-1, width, pitch-1, 2) - pitch + 1
		}
		ui.Pen(c, palette.Text, 7.6, gfx.Mono, gfx.Left)
		y = ui.Paragraph(c, ui.Call(call), margin, y+pitch, width, pitch-1, 2) + 1
	}
	if q.batch < 0 {
		ui.Pen(c, palette.Text, 8, gfx.Sans, gfx.Left)
		const why = "No draw call: it covers the field, so it became the clear colour."
		ui.Paragraph(c, why, margin, y, width, pitch, 2)
		return
	}
	batch := r.batches[q.batch]
	ui.Fill(c, batchColor(q.batch), margin, y-6.5, 7, 7)
	ui.Pen(c, palette.Text, 8, gfx.Sans, gfx.Left)
	y = ui.Paragraph(c, fmt.Sprintf("Draw call %d: %s", q.batch+1, batch.Why), margin+10, y, width-10, pitch-1, 2) + 3
	title, fields := q.describe(batch.RecordSize)
	c.FillStyle(palette.Gold)
	c.FillText(title, margin, y)
	for _, f := range fields {
		y += pitch
		c.FillStyle(palette.Dim)
		c.FillText(f.label, margin, y)
		c.FillStyle(palette.Text)
		c.FillText(f.value, margin+54, y)
	}
}

// drawLens magnifies the pixels around the pointer. Each that the quad there
// covers only in part is marked with how much, in percent.
func (x *XRay) drawLens(c *gfx.Canvas, r *frameReport) {
	const cells = 2*lensReach + 1
	for n := range cells * cells {
		pixel := x.pointer.Add(image.Pt(n%cells-lensReach, n/cells-lensReach))
		left, top := margin+float64(n%cells)*lensCell, lensY+float64(n/cells)*lensCell
		seen := r.colors.RGBAAt(pixel.X, pixel.Y)
		ui.Fill(c, palette.Faint, left, top, lensCell, lensCell)
		if pixel == x.pointer {
			ui.Fill(c, palette.Gold, left, top, lensCell, lensCell)
		}
		c.FillRGBA(seen.R, seen.G, seen.B, 255)
		c.FillRect(c.Snap(left+0.7, top+0.7, lensCell-1.4, lensCell-1.4))
		coverage := r.coverageAt(pixel)
		if coverage == 0 || coverage == 255 {
			continue
		}
		ui.Pen(c, "white", 7.5, gfx.Sans, gfx.Center)
		if int(seen.R)+2*int(seen.G) > 380 {
			c.FillStyle("black")
		}
		c.FillNumbers("%d", left+lensCell/2, top+8.2, percent(coverage))
	}

	const side = margin + cells*lensCell + 5
	seen := r.colors.RGBAAt(x.pointer.X, x.pointer.Y)
	ui.Pen(c, palette.Text, 8, gfx.Mono, gfx.Left)
	c.FillNumbers("at %d, %d", side, lensY+8, x.pointer.X, x.pointer.Y)
	c.FillNumbers("%d %d %d", side, lensY+20, int(seen.R), int(seen.G), int(seen.B))
	c.FillNumbers("cover %d%", side, lensY+32, percent(r.coverageAt(x.pointer)))
	c.FillNumbers("shaded %d×", side, lensY+44, len(r.touching))
	if x.on[heat] {
		drawHeatKey(c, side, lensY+52)
	}
}

func percent(coverage uint8) int { return (int(coverage)*100 + 127) / 255 }

func drawHeatKey(c *gfx.Canvas, left, top float64) {
	const step, layers = 10.5, 5
	c.FillRGBA(heatBackground.R, heatBackground.G, heatBackground.B, 255)
	for n := range layers {
		c.FillRect(c.Snap(left+step*float64(n), top, step*float64(layers-n), step))
		c.FillRGBA(heatColor.R, heatColor.G, heatColor.B, heatColor.A)
	}
	ui.Pen(c, palette.Dim, 8.5, gfx.Sans, gfx.Center)
	for n := range layers {
		c.FillNumbers("%d", left+step*(float64(n)+0.5), top+20, n)
	}
}
