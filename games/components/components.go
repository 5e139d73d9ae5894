// Package components is thirteen short lessons in drawing rectangles. Left and
// Right step through them, R restarts one, and Tab shows the code that draws it.
package components

import (
	"math"
	"slices"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
)

const width, height = 480, 270

// A moment is all that a lesson needs to know to draw itself.
type moment struct {
	ticks  float64 // the ticks since the lesson began
	inside bool    // the pointer is over the field
	x, y   int     // the pointer's position on the field
}

type lesson struct {
	name    string
	draw    func(c *gfx.Canvas, m moment)
	caption string
}

var lessons = [...]lesson{
	{"square", square, "A component is a coloured rectangle."},
	{"frames", frames, "The field is cleared and painted again for every frame."},
	{"move", move, "One more unit of x on each tick makes 50 a second."},
	{"trail", trail, "If the field is never cleared, every position stays."},
	{"size", size, "Width and height can be anything."},
	{"color-name", colorName, "A colour can be a CSS name."},
	{"color-hex", colorHex, "Or red, green and blue in hexadecimal."},
	{"color-rgb", colorRGB, "Or the same three as numbers from 0 to 255."},
	{"color-rgba", colorRGBA, "A fourth number, alpha, lets the backdrop through."},
	{"position", position, "The origin is the top left corner, and y grows downward."},
	{"pointer", pointer, "Move the pointer over the field to read its coordinates."},
	{"many", many, "What is painted later covers what was painted earlier."},
	{"many-moving", manyMoving, "Each component can move its own way."},
}

// Names returns the names of the lessons, in order.
func Names() []string {
	names := make([]string, len(lessons))
	for i, l := range lessons {
		names[i] = l.name
	}
	return names
}

// Lessons opens the lessons at the one named, or at the first if none has that name.
func Lessons(name string) games.Spec {
	return games.Spec{
		Name: "Lessons", Width: width, Height: height, Rate: 50, Background: "white",
		New: func(games.Random) games.Game { return &course{lesson: max(slices.Index(Names(), name), 0)} },
	}
}

type course struct {
	lesson   int
	ticks    int
	showCode bool
}

func (g *course) Update(t *games.Tick) {
	g.ticks++
	for _, e := range t.Input.All {
		if e.Kind != input.Press {
			continue
		}
		if e.Key == input.MouseLeft {
			e.Key = linkAt(t.Input.Pointer)
		}
		switch e.Key {
		case input.KeyRight, input.KeyD:
			g.lesson, g.ticks = (g.lesson+1)%len(lessons), 0
		case input.KeyLeft, input.KeyA:
			g.lesson, g.ticks = (g.lesson+len(lessons)-1)%len(lessons), 0
		case input.KeyR:
			g.ticks = 0
		case input.KeyTab, input.KeySpace:
			g.showCode = !g.showCode
		}
	}
}

// Result and AppendState let a lesson be recorded like a match.
func (g *course) Result() games.Result { return games.Result{} }

func (g *course) AppendState(to []float64) []float64 {
	return append(to, float64(g.lesson), float64(g.ticks))
}

func (g *course) moment(f games.Frame) moment {
	var m moment
	if g.ticks > 0 { // the first tick has nowhere to come from
		m.ticks = max(f.Lerp(float64(g.ticks-1), float64(g.ticks)), 1)
	}
	x, y := f.Pointer.X, f.Pointer.Y
	if g.showCode {
		x, y = (x-insetX)/insetScale, (y-insetY)/insetScale
	}
	if f.Pointer.Inside && 0 <= x && x < width && 0 <= y && y < height {
		m.inside, m.x, m.y = true, int(math.Floor(x)), int(math.Floor(y))
	}
	return m
}

func (g *course) Draw(c *gfx.Canvas, f games.Frame) {
	c.Save()
	if g.showCode {
		c.Translate(insetX, insetY)
		c.Scale(insetScale, insetScale)
	}
	g.drawField(c, f)
	c.Restore()
	if g.showCode {
		g.drawCode(c)
	}
	g.drawCaption(c, f.Pointer)
}

// drawField leaves the field empty until the first tick, as the originals did
// in every lesson but the first, which had no ticks.
func (g *course) drawField(c *gfx.Canvas, f games.Frame) {
	if g.ticks > 0 || g.lesson == 0 {
		lessons[g.lesson].draw(c, g.moment(f))
	}
}
