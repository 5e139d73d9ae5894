// Package ui draws the menus, notices and panels that appear over a game.
//
// All of them are laid out in units that give any window at least Width by
// Height, so nothing needs to scroll or reflow.
package ui

import (
	"fmt"
	"image"
	"strings"

	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
)

// The room that there always is.
const Width, Height = 480, 360

// A Space is a window measured in units.
type Space struct {
	gfx.View
	W, H float64
}

// SpaceOf measures a window of so many device pixels.
func SpaceOf(size image.Point) Space {
	w, h := float64(max(size.X, 1)), float64(max(size.Y, 1))
	scale := min(w/Width, h/Height)
	return Space{gfx.View{Area: image.Rectangle{Max: size}, Scale: scale}, w / scale, h / scale}
}

// Within returns the part of a space that lies in some pixels at its top left.
func (s Space) Within(area image.Rectangle) Space {
	s.Area, s.W, s.H = area, float64(area.Dx())/s.Scale, float64(area.Dy())/s.Scale
	return s
}

// Fill paints a rectangle with sharp edges.
func Fill(c *gfx.Canvas, color string, x, y, w, h float64) {
	c.FillStyle(color)
	c.FillRect(c.Snap(x, y, w, h))
}

// Pen sets all that text needs.
func Pen(c *gfx.Canvas, color string, size float64, face gfx.Face, align gfx.Align) {
	c.FillStyle(color)
	c.Font(size, face)
	c.TextAlign(align)
}

// Line cuts off as much of text as fits a width in the current font, at a space
// or line end where it can.
func Line(c *gfx.Canvas, text string, width float64) (line, rest string) {
	used, space := 0.0, 0
	for at, r := range text {
		if r == ' ' {
			space = at
		}
		used += c.MeasureText(string(r))
		switch {
		case r == '\n':
			return text[:at], text[at+1:]
		case used > width && space > 0:
			return text[:space], strings.TrimLeft(text[space:], " ")
		case used > width && at > 0:
			return text[:at], text[at:]
		}
	}
	return text, ""
}

// Banner paints a message across the top of the window, from y down, and returns
// where it ends.
func Banner(c *gfx.Canvas, s Space, y float64, accent, text string) float64 {
	const lineHeight, maxLines = 13, 6
	c.Font(10, gfx.Sans)
	var room [maxLines]string
	lines := room[:0]
	for text != "" && len(lines) < maxLines {
		var line string
		line, text = Line(c, text, s.W-36)
		lines = append(lines, line)
	}
	height := float64(len(lines))*lineHeight + 9
	Fill(c, palette.Raised, 8, y, s.W-16, height)
	Fill(c, accent, 8, y, 3, height)
	Pen(c, palette.Text, 10, gfx.Sans, gfx.Left)
	for n, line := range lines {
		c.FillText(line, 19, y+14.5+float64(n)*lineHeight)
	}
	return y + height
}

// Hint paints a line or two along the bottom of a game. It only adds light, so it
// cannot hide a ball that passes under it.
func Hint(c *gfx.Canvas, s Space, game gfx.View, text string, opacity float64) {
	const size, pitch = 11.5, 13
	Pen(c, palette.Dim, size, gfx.Sans, gfx.Center)
	x, y := float64(game.Area.Min.X+game.Area.Max.X)/2/s.Scale, float64(game.Area.Max.Y)/s.Scale-3
	width := s.W - 24
	if c.MeasureText(text) > width {
		y -= pitch
	}
	c.Lighter(true)
	c.GlobalAlpha(opacity)
	Paragraph(c, text, x, y, width, pitch, 2)
	c.GlobalAlpha(1)
	c.Lighter(false)
}

// Paragraph paints up to so many lines of text, and returns the y of the next.
func Paragraph(c *gfx.Canvas, text string, x, y, width, pitch float64, lines int) float64 {
	for ; text != "" && lines > 0; lines-- {
		var line string
		line, text = Line(c, text, width)
		c.FillText(line, x, y)
		y += pitch
	}
	return y
}

// Call writes a call to the canvas much as it stands in the source.
func Call(call gfx.Call) string {
	var args []string
	if call.Text != "" || len(call.Args) == 0 {
		args = append(args, fmt.Sprintf("%.24q", call.Text))
	}
	for _, number := range call.Args[:min(len(call.Args), 8)] {
		args = append(args, fmt.Sprintf("%.5g", number))
	}
	if len(call.Args) > 8 {
		args = append(args, "…")
	}
	return call.Name + "(" + strings.Join(args, ", ") + ")"
}
