package shell

import (
	"image"
	"strings"
	"time"

	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/controls"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/scenes"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

const (
	hintTime         = 4500 * time.Millisecond
	growTime         = 200 * time.Millisecond
	introductionRoom = 96 // in ui units
)

// A hintOverlay introduces a match while it waits, and shows its controls and any advice.
type hintOverlay struct {
	title, about, goal string

	labels   catalog.Labels
	hint     string
	hintLeft time.Duration
	margin   float64 // the hint stays this many game units above the bottom edge
	bright   bool
	walled   bool // the advice may lie over walls, and no ball passes under it
	waiting  bool
	leaving  time.Duration // the game grows back into the introduction's room for this long
	pattern  string        // the game's advice, with its %s
	advice   string
}

// labels returns what is printed on the player's controls.
func (s *Shell) labels(pad bool) catalog.Labels {
	label := func(action int) string { return s.Layout.Label(s.Settings.Keys[action]) }
	serve := label(controls.Serve)
	l := catalog.Labels{Serve: serve, ServeKey: serve, Pause: "Esc or right click", Pad: pad}
	for n := range 2 {
		l.Up[n], l.Down[n], l.Left[n], l.Right[n] = label(4*n), label(4*n+1), label(4*n+2), label(4*n+3)
	}
	if l.Pad {
		l.Serve, l.Pause = "A", "Start"
	}
	return l
}

// showControls is called when a match starts or resumes, and when the player takes up a pad.
func (c *hintOverlay) showControls(choice catalog.Choice, labels catalog.Labels) {
	c.labels, c.hintLeft, c.margin, c.pattern, c.advice = labels, hintTime, choice.HintMargin, "", ""
	c.bright, c.walled = choice.Bright, !choice.Reads.PointerY
	if choice.Hint != nil {
		c.hint = choice.Hint(choice, labels)
	}
}

func (c *hintOverlay) update(elapsed time.Duration, game *play.Game) {
	c.hintLeft = max(c.hintLeft-elapsed, 0)
	status := game.Status()
	if c.waiting = status.Waiting; status.Advice != c.pattern {
		c.pattern, c.advice = status.Advice, ""
		if c.pattern != "" {
			c.advice = strings.ReplaceAll(c.pattern, "%s", c.button())
		}
	}
	c.leaving = max(c.leaving-elapsed, 0)
	switch {
	case c.waiting: // the introduction has the controls in it
		c.hintLeft, c.leaving = 0, growTime
	case c.advice != "":
		c.hintLeft = hintTime
	}
}

// areaAbove returns the pixels in which the introduction hides nothing.
func (c *hintOverlay) areaAbove(space ui.Space, reducedMotion bool) image.Rectangle {
	area, share := space.Area, float64(c.leaving)/float64(growTime)
	if c.waiting || !reducedMotion {
		area.Max.Y -= int(introductionRoom * space.Scale * share * share)
	}
	return area
}

func (c *hintOverlay) button() string {
	if c.labels.Pad {
		return c.labels.Serve
	}
	return c.labels.Serve + " or click"
}

func (c *hintOverlay) draw(canvas *gfx.Canvas, ctx *scenes.Context) {
	bottom := float64(ctx.View.Area.Max.Y) / ctx.Space.Scale
	if c.waiting {
		c.drawIntroduction(canvas, ctx.Space, bottom)
		return
	}
	if c.hintLeft > 0 && c.hint != "" {
		view := ctx.View
		view.Area.Max.Y -= int(c.margin * view.Scale)
		opacity := min(c.hintLeft.Seconds()*3, 1)
		if c.bright {
			canvas.GlobalAlpha(0.85 * opacity)
			ui.Fill(canvas, palette.Night, 0, bottom-16, ctx.Space.W, 16)
		}
		ui.Hint(canvas, ctx.Space, view, c.hint, opacity)
	}
	ui.Pen(canvas, palette.Gold, 14, gfx.Bold, gfx.Center)
	if wide := canvas.MeasureText(c.advice) + 16; c.walled && c.advice != "" {
		ui.Fill(canvas, palette.Night, (ctx.Space.W-wide)/2, bottom-84, wide, 23)
		canvas.FillStyle(palette.Gold)
	}
	canvas.Lighter(true) // so that the ball shows through
	ui.Paragraph(canvas, c.advice, ctx.Space.W/2, bottom-68, ctx.Space.W-24, 18, 3)
	canvas.Lighter(false)
}

// drawIntroduction paints a panel along the bottom of the game, clear of where it starts.
func (c *hintOverlay) drawIntroduction(canvas *gfx.Canvas, space ui.Space, bottom float64) {
	const width, padding, pitch = 468, 12, 13.5
	lines := func(text string) float64 {
		canvas.Font(11.5, gfx.Sans)
		if canvas.MeasureText(text) > width-2*padding {
			return 2
		}
		return 1
	}
	height := 48 + pitch*(lines(c.about)+lines(c.hint))
	left, top := (space.W-width)/2, min(space.H-6, bottom+height+4)-height
	canvas.FillStyle(palette.Panel)
	canvas.FillRect(canvas.Snap(left, top, width, height))
	canvas.FillStyle(palette.Teal)
	canvas.FillRect(canvas.Snap(left, top, 3, height))
	ui.Pen(canvas, palette.Text, 13, gfx.Bold, gfx.Left)
	canvas.FillText(c.title, left+padding, top+18)
	ui.Pen(canvas, palette.Teal, 11.5, gfx.Sans, gfx.Right)
	canvas.FillText(c.goal, left+width-padding, top+18)
	ui.Pen(canvas, palette.Text, 11.5, gfx.Sans, gfx.Left)
	y := ui.Paragraph(canvas, c.about, left+padding, top+34, width-2*padding, pitch, 2)
	canvas.FillStyle(palette.Dim)
	y = ui.Paragraph(canvas, c.hint, left+padding, y+1, width-2*padding, pitch, 2)
	ui.Pen(canvas, palette.Gold, 13, gfx.Bold, gfx.Center)
	canvas.FillText(c.advice, space.W/2, y+4)
}
