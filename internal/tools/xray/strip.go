package xray

import (
	"fmt"
	"strings"

	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

// The strip under the game, in ui units.
const (
	stripHeight = 90
	stripRows   = 6
	rowHeight   = 10.5
)

func rowY(n int) float64 { return 31 + rowHeight*float64(n) }

// drawStrip shows the pixel's history, or the list of draw calls.
func (x *XRay) drawStrip(c *gfx.Canvas, r *frameReport) {
	width := x.space.W - panelWidth
	c.SetView(x.space.View)
	c.Translate(0, x.space.H-stripHeight)
	ui.Fill(c, palette.Panel, 0, -0.5, width+1, stripHeight+2)
	c.ClipRect(0, 0, width, stripHeight)
	if x.on[drawCalls] {
		x.drawBatches(c, r)
	} else {
		x.drawHistory(c, r, min((width-2*margin)/400, 1.15))
	}
}

func (x *XRay) drawBatches(c *gfx.Canvas, r *frameReport) {
	x.scroll = max(min(x.scroll, len(r.batches)-stripRows), 0)
	ui.Pen(c, palette.Gold, 8.5, gfx.Sans, gfx.Left)
	c.FillText(fmt.Sprintf("Draw calls: %d%s", len(r.batches), more(len(r.batches) > stripRows)), margin, 11)
	ui.Pen(c, palette.Dim, 7.5, gfx.Sans, gfx.Left)
	c.FillText("call", margin+12, rowY(-1)+1)
	c.FillText("quads", margin+42, rowY(-1)+1)
	c.FillText("why it could not be merged with the one before", margin+80, rowY(-1)+1)
	for row, b := range r.batches[x.scroll:min(x.scroll+stripRows, len(r.batches))] {
		ui.Fill(c, batchColor(x.scroll+row), margin, rowY(row)-7, 8, 8)
		ui.Pen(c, palette.Text, 8.5, gfx.Sans, gfx.Left)
		c.FillNumbers("%d", margin+12, rowY(row), x.scroll+row+1)
		c.FillNumbers("%d", margin+42, rowY(row), b.Quads)
		c.FillText(b.Why, margin+80, rowY(row))
	}
}

func more(scrolls bool) string {
	if scrolls {
		return " (the wheel scrolls)"
	}
	return ""
}

// drawHistory lays its columns out over 400 units, times a scale.
func (x *XRay) drawHistory(c *gfx.Canvas, r *frameReport, scale float64) {
	row := func(y float64, cells ...string) {
		for n, left := range [...]float64{12, 90, 154, 186, 244, 328} {
			c.FillText(cells[n], margin+left*scale, y)
		}
	}
	swatch := func(y float64, rgb [3]float64) {
		ui.Fill(c, palette.Faint, margin, y-7.5, 8, 9)
		c.FillRGBA(uint8(rgb[0]+0.5), uint8(rgb[1]+0.5), uint8(rgb[2]+0.5), 255)
		c.FillRect(c.Snap(margin+0.7, y-6.8, 6.6, 7.6))
	}
	triple := func(rgb [3]float64) string { return fmt.Sprintf("%.0f %.0f %.0f", rgb[0], rgb[1], rgb[2]) }
	seen, size := r.colors.RGBAAt(x.pointer.X, x.pointer.Y), min(8.2*scale+0.4, 8.5)
	ui.Pen(c, palette.Gold, 8.5, gfx.Sans, gfx.Left)
	heading := fmt.Sprintf("Pixel %d, %d reads back as %d %d %d. Quads that touch it: %d",
		x.pointer.X, x.pointer.Y, seen.R, seen.G, seen.B, len(r.touching))
	c.FillText(heading+more(len(r.touching) >= stripRows), margin, 11)
	ui.Pen(c, palette.Dim, size-0.7, gfx.Sans, gfx.Left)
	row(rowY(-1)+1, "quad", "colour, alpha", "cover", "shader's pixel", "+ old × (1 − alpha)", "= new")

	back := backdropAt(r.list, x.pointer)
	start, label := [3]float64{float64(back.R), float64(back.G), float64(back.B)}, "background"
	if r.firstBlend > 0 {
		start, label = r.blends[0].before, fmt.Sprint(r.firstBlend, " earlier")
	}
	swatch(rowY(0), start)
	ui.Pen(c, palette.Text, size, gfx.Sans, gfx.Left)
	row(rowY(0), label, "", "", "", "", "= "+triple(start))
	for n, blend := range r.blends {
		q, name, source := &x.quads[blend.quad], "", ""
		if q.call >= 0 {
			call := r.list.Calls[q.call]
			name = call.Name
			source = describeMaterial(q, call)
		}
		swatch(rowY(n+1), blend.after)
		c.FillStyle(palette.Text)
		label := fmt.Sprint(strings.Repeat("›", depthOf(r.list, q)), blend.quad+1, " ", name)
		kept := fmt.Sprintf("+ %s × %.2f", triple(blend.before), blend.keep)
		row(rowY(n+1), label, source, fmt.Sprintf("%.0f%%", 100*blend.coverage),
			triple(blend.source), kept, "= "+triple(blend.after))
	}
}

// describeMaterial says what a quad is drawn with.
func describeMaterial(q *quad, call gfx.Call) string {
	switch {
	case call.Image != nil && call.Color.R&call.Color.G&call.Color.B == 255:
		return "image"
	case call.Image != nil:
		return fmt.Sprintf("× %d %d %d", call.Color.R, call.Color.G, call.Color.B)
	case q.isTriangle():
		return "its vertices'"
	case q.run.Layer != 0:
		return "layer, effect"
	case q.shape.Gradient != 0:
		return "gradient"
	default:
		return fmt.Sprintf("%d %d %d %.2g", call.Color.R, call.Color.G, call.Color.B, float64(call.Color.A)/255)
	}
}
