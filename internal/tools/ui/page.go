package ui

import (
	"cmp"
	"image"
	"math"

	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
)

// A Page is one screen of the menu.
type Page struct {
	Layout   Layout
	Title    string
	Subtitle string
	Items    []Item
	Note     string  // a note that is shown unless the selected item has its own
	Tip      string  // a card shows this brightly, in place of its note
	Aside    float64 // -1 or 1 moves a card to that side, and leaves the game undimmed
	Rows     int     // the page leaves room for at least this many rows
	Logo     bool    // the title is the game's name
	Medal    Medal   // a medal that is shown large, under the subtitle
	Goal     string  // the text beside the medal
	Praise   string  // this replaces the medal's name
	Shown    float64 // for how many seconds the medal has been presented, or 0
	Quote    string  // a line under the subtitle
	Calendar Calendar
	Details  []Detail // a card lists these beside its rows

	subtitleLines []string // as they were wrapped to subtitleWidth
	subtitleWidth float64

	Strip func(c *gfx.Canvas, x, y, width float64) // this paints a row of pictures around a point, above the rows
}

// A Detail is a paragraph with a heading.
type Detail struct{ Title, Value, Text string }

// A Layout says where a page goes.
type Layout uint8

// The layouts.
const (
	Card    Layout = iota // in the middle, over a dimmed game
	Side                  // down the left, beside a preview
	Compact               // at the bottom, with no title
)

// An Item is one row of a page.
type Item struct {
	Label, Value string
	Number       string // this is set flush right, before the label
	Note         string
	Turns        bool // its value has arrows either side
	Medal        Medal
	Gap          bool // a line sets it off from the one above
}

// A box is where a page's rows go, in units.
type box struct {
	left, right, top, pitch, cardTop, bottom, foot float64
	overflow                                       float64 // the height of the subtitle after its first line
}

const subtitleSize, detailsWidth, detailsGap = 11.5, 252, 8

const notePitch, longestTip, stripHeight = 13.5, 820, 34 // in units

func sideWidth(s Space) float64 { return min(max(0.42*s.W, 232), 280) }

func (p *Page) box(s Space) box {
	n := float64(max(len(p.Items), p.Rows))
	middle, half := s.W/2, 160.0
	if wide := min(s.W, Height*16/9); p.Aside != 0 {
		middle, half = middle+p.Aside*0.24*wide, 0.26*wide-18
	}
	if len(p.Details) > 0 {
		middle, half = middle-(detailsWidth+detailsGap)/2, 92
	}
	b, heading := box{left: middle - half, right: middle + half, foot: 36}, 46.0
	if p.Layout == Side {
		half = sideWidth(s)/2 - 24
	}
	if width := 2*half + 8; width != p.subtitleWidth {
		p.subtitleWidth, p.subtitleLines = width, gfx.Sans.Wrap(p.Subtitle, subtitleSize, width)
	}
	b.overflow = notePitch * float64(len(p.subtitleLines)-1)
	heading += b.overflow
	if p.Tip != "" {
		b.foot = 20 + notePitch*math.Ceil(longestTip/(2*half))
	}
	if p.Subtitle != "" || p.Logo {
		heading += 18
	}
	if p.Quote != "" {
		heading += 17
	}
	if p.Strip != nil {
		heading += stripHeight
	}
	if p.Medal != NoMedals {
		heading += 64
	}
	switch p.Layout {
	case Compact:
		b.pitch, b.top = 20, s.H-8-20*n
		b.cardTop = b.top - 22 - b.overflow
	case Side:
		b.left, b.right, b.cardTop = 12, sideWidth(s)-12, (s.H-Height)/2+6
		b.top, b.pitch = b.cardTop+heading, min(28, (Height-heading-18)/n)
	default:
		b.pitch = min(27, (Height-heading-b.foot-10)/n)
		b.cardTop = (s.H - heading - n*b.pitch - b.foot) / 2
		b.top = b.cardTop + heading
	}
	b.bottom = b.top + n*b.pitch
	return b
}

// Preview returns the device pixels beside a Side page that a game may fill.
func Preview(s Space) image.Rectangle {
	left := sideWidth(s) + 16
	height := min((s.W-left-16)*3/4, Height-110)
	top := (s.H - height - 60) / 2
	return image.Rect(int(left*s.Scale), int(top*s.Scale), int((s.W-16)*s.Scale), int((top+height)*s.Scale))
}

// At returns the item at a point in units, or -1, and which way a click there
// turns it.
func (p *Page) At(s Space, x, y float64) (item, turn int) {
	b := p.box(s)
	item = int((y - b.top) / b.pitch)
	if x < b.left || x >= b.right || y < b.top || item >= len(p.Items) {
		return -1, 0
	}
	if from, to := p.Items[item].arrows(b); x > from-18 && x < (from+to)/2-12 {
		return item, -1
	}
	return item, 1
}

// arrows returns where those of an item that turns are.
func (item *Item) arrows(b box) (from, to float64) {
	if item.Label == "" {
		return b.left + 16, b.right - 16
	}
	return b.right - 16 - min(140, (b.right-b.left)/2+8), b.right - 16
}

// Draw paints the page. Game is the device pixels of whatever game is showing.
func (p *Page) Draw(c *gfx.Canvas, s Space, game image.Rectangle, selected int) {
	b, note := p.box(s), p.Note
	if own := p.Items[selected].Note; own != "" {
		note = own
	}
	switch p.Layout {
	case Side:
		drawBeside(c, s, game, note)
	case Compact:
		Fill(c, palette.Panel, b.left-12, b.cardTop, b.right-b.left+24, b.bottom+4-b.cardTop)
	default:
		c.GlobalAlpha(0.6 * (1 - math.Abs(p.Aside)))
		Fill(c, palette.Night, 0, 0, s.W, s.H)
		c.GlobalAlpha(1)
		c.FillStyle(palette.Panel)
		c.FillRoundRect(b.left-12, b.cardTop, b.right-b.left+24, b.bottom+b.foot-b.cardTop, 8)
		p.drawDetails(c, b.right+12+detailsGap, s.H/2)
		Pen(c, palette.Dim, 11, gfx.Sans, gfx.Center)
		if p.Tip != "" {
			Pen(c, palette.Text, 12, gfx.Sans, gfx.Center)
		}
		Paragraph(c, cmp.Or(p.Tip, note), (b.left+b.right)/2, b.bottom+17, b.right-b.left+8, notePitch, 4)
	}
	Fill(c, palette.Raised, b.left, b.top+b.pitch*float64(selected), b.right-b.left, b.pitch)
	Fill(c, palette.Teal, b.left, b.top+b.pitch*float64(selected), 3, b.pitch)
	p.drawHeading(c, b)
	p.Calendar.draw(c, b.left+14, b.top+b.pitch*float64(len(p.Items))+22)
	c.TextBaseline(gfx.Middle)
	for n := range p.Items {
		p.Items[n].draw(c, b, s.Scale, b.top+b.pitch*(float64(n)+0.5), n == selected)
	}
	c.TextBaseline(gfx.Alphabetic)
}

func (p *Page) drawDetails(c *gfx.Canvas, left, middle float64) {
	const pitch, padding, maxLines = 66, 12, 3
	if len(p.Details) == 0 {
		return
	}
	height := pitch*float64(len(p.Details)) + padding
	y := middle - height/2
	c.FillRoundRect(left, y, detailsWidth, height, 8)
	for _, detail := range p.Details {
		Pen(c, palette.Teal, 13, gfx.Bold, gfx.Left)
		c.FillText(detail.Title, left+padding, y+22)
		Pen(c, palette.Gold, 11.5, gfx.Sans, gfx.Right)
		c.FillText(detail.Value, left+detailsWidth-padding, y+22)
		Pen(c, palette.Text, 11.5, gfx.Sans, gfx.Left)
		Paragraph(c, detail.Text, left+padding, y+37, detailsWidth-2*padding, notePitch, maxLines)
		y += pitch
	}
}

// drawBeside paints the panel, a mount around the preview, and a note under that.
func drawBeside(c *gfx.Canvas, s Space, game image.Rectangle, note string) {
	left, top := float64(game.Min.X)/s.Scale, float64(game.Min.Y)/s.Scale
	right, bottom := float64(game.Max.X)/s.Scale, float64(game.Max.Y)/s.Scale
	side := sideWidth(s)
	Fill(c, palette.Night, side, 0, s.W-side, top)
	Fill(c, palette.Night, side, bottom, s.W-side, s.H-bottom)
	Fill(c, palette.Night, side, top, left-side, bottom-top)
	Fill(c, palette.Night, right, top, s.W-right, bottom-top)
	Fill(c, palette.Panel, 0, 0, side, s.H)
	c.StrokeStyle(palette.Faint)
	c.StrokeRect(left-0.5, top-0.5, right-left+1, bottom-top+1)
	Pen(c, palette.Dim, 11.5, gfx.Sans, gfx.Center)
	Paragraph(c, note, (side+s.W)/2, bottom+21, s.W-side-32, 15, 5)
}

func (p *Page) drawHeading(c *gfx.Canvas, b box) {
	x, align := (b.left+b.right)/2, gfx.Center
	if p.Layout == Side {
		x, align = b.left+14, gfx.Left
	}
	switch {
	case p.Logo:
		Fill(c, palette.Teal, x, b.cardTop+22, 22, 22)
		Pen(c, palette.Text, 29, gfx.MonoBold, align)
		c.FillText(p.Title, x+30, b.cardTop+44)
	case p.Layout != Compact:
		Pen(c, palette.Text, 22, gfx.Bold, align)
		c.FillText(p.Title, x, b.cardTop+32)
	}
	Pen(c, palette.Gold, subtitleSize, gfx.Sans, align)
	y := b.cardTop + 52
	if p.Layout == Compact {
		y = b.cardTop + 15
	}
	for n, line := range p.subtitleLines {
		c.FillText(line, x, y+notePitch*float64(n))
	}
	if p.Layout != Compact {
		Pen(c, palette.Text, 12, gfx.Sans, align)
		c.FillText(p.Quote, x, b.cardTop+70+b.overflow)
	}
	if p.Strip != nil {
		p.Strip(c, x, b.top-stripHeight/2-2, b.right-b.left)
	}
	if p.Medal != NoMedals {
		p.Medal.drawLarge(c, b.left+40, b.top-38, p.Shown)
		Pen(c, palette.Text, 15, gfx.Bold, gfx.Left)
		c.FillText(cmp.Or(p.Praise, p.Medal.String()), b.left+80, b.top-43)
		Pen(c, palette.Dim, 11, gfx.Sans, gfx.Left)
		Paragraph(c, p.Goal, b.left+80, b.top-27, b.right-b.left-84, 13, 2)
	}
}

func (item *Item) draw(c *gfx.Canvas, b box, scale, y float64, selected bool) {
	strong, weak, size := palette.Text, palette.Dim, min(15, b.pitch*0.62)
	if selected {
		strong, weak = palette.Teal, palette.Text
	}
	if item.Gap {
		Fill(c, palette.Faint, b.left+14, y-b.pitch/2, b.right-b.left-28, 1/scale)
	}
	Pen(c, strong, size, gfx.Sans, gfx.Left)
	indent := 0.0
	if item.Number != "" {
		indent = c.MeasureText("00") + 9
		c.FillText(item.Number, b.left+14+c.MeasureText("00")-c.MeasureText(item.Number), y)
	}
	c.FillText(item.Label, b.left+14+indent, y)
	item.Medal.drawSmall(c, b.right-14, y)
	if !item.Turns {
		Pen(c, weak, min(size, 12), gfx.Sans, gfx.Right)
		c.FillText(item.Value, b.right-12, y)
		return
	}
	from, to := item.arrows(b)
	Pen(c, weak, size, gfx.Sans, gfx.Center)
	c.FillText("‹", from, y)
	c.FillText("›", to, y)
	c.Font(size*min(1, (to-from-14)/c.MeasureText(item.Value)), gfx.Sans)
	c.FillText(item.Value, (from+to)/2, y)
}
