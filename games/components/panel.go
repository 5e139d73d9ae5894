package components

import (
	_ "embed"
	"reflect"
	"runtime"
	"strings"
	"sync"

	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
)

// With the code showing, the field shrinks into an inset on the left.
const (
	insetX, insetY = 8, 62
	insetScale     = 0.4
	codeX          = 208
	codeSize       = 9.2
	footerY        = 238
	linkY          = 264
)

//go:embed lessons.go
var source string

// listings holds the lines of each lesson's function, cut from the source that
// it was compiled from.
var listings = sync.OnceValue(func() (all [len(lessons)][]string) {
	for i, l := range lessons {
		path := runtime.FuncForPC(reflect.ValueOf(l.draw).Pointer()).Name()
		opening := "func " + path[strings.LastIndex(path, ".")+1:] + "("
		_, rest, _ := strings.Cut(source, opening)
		body, _, _ := strings.Cut(rest, "\n}")
		all[i] = strings.Split(strings.ReplaceAll(opening+body+"\n}", "\t", "  "), "\n")
	}
	return all
})

func (g *course) drawCode(c *gfx.Canvas) {
	const right, bottom = insetX + width*insetScale, insetY + height*insetScale
	c.FillStyle("#d9dce3") // this also hides what has left the field
	c.FillRect(c.Snap(0, 0, codeX, insetY))
	c.FillRect(c.Snap(0, insetY, insetX, bottom-insetY))
	c.FillRect(c.Snap(right, insetY, codeX-right, bottom-insetY))
	c.FillRect(c.Snap(0, bottom, codeX, footerY-bottom))
	c.FillStyle(palette.Night)
	c.FillRect(c.Snap(codeX, 0, width-codeX, footerY))
	c.ClearRect(0, footerY, width, height-footerY)

	c.Font(codeSize, gfx.Mono)
	lines := listings()[g.lesson]
	top := footerY/2 - 7*float64(len(lines)) + 10
	for n, line := range lines {
		code := line
		if before, _, ok := strings.Cut(line, "//"); ok {
			code = before
		}
		c.FillStyle(palette.Text)
		c.FillText(code, codeX+10, top+14*float64(n))
		c.FillStyle(palette.Teal)
		c.FillText(line[len(code):], codeX+10+c.MeasureText(code), top+14*float64(n))
	}
}

// A link is a key's reminder along the bottom edge, which can also be clicked.
type link struct {
	label    string
	key      input.Key
	x, width float64
}

var links = [...]link{
	{"← previous", input.KeyLeft, 8, 62},
	{"→ next", input.KeyRight, 70, 46},
	{"R restart", input.KeyR, 116, 52},
	{"Tab code", input.KeyTab, 168, 52},
}

func linkAt(p input.Pointer) input.Key {
	for _, l := range links {
		if p.Inside && p.Y > linkY-10 && l.x <= p.X && p.X < l.x+l.width {
			return l.key
		}
	}
	return 0
}

func (g *course) drawCaption(c *gfx.Canvas, pointer input.Pointer) {
	l := lessons[g.lesson]
	c.FillStyle("#222222")
	c.Font(11, gfx.Bold)
	c.FillText(l.name, 8, 251)
	indent := c.MeasureText(l.name) + 16
	c.Font(11, gfx.Sans)
	c.FillText(l.caption, indent, 251)

	c.Font(9, gfx.Sans)
	for _, link := range links {
		c.FillStyle("#6b6b6b")
		if linkAt(pointer) == link.key {
			c.FillStyle("black")
		}
		c.FillText(link.label, link.x, linkY)
	}
	c.FillStyle("#6b6b6b")
	c.TextAlign(gfx.Right)
	c.FillNumbers("%d / %d", width-8, linkY, g.lesson+1, len(lessons))
}
