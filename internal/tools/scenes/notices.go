package scenes

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

const shownNotices = 2 // how many notices are shown at a time

// notices is the overlay of messages along the top of the window.
type notices struct {
	program string
	log     io.Writer
	queue   []notice
	problem string
}

type notice struct {
	text  string
	left  time.Duration
	toast bool
}

// Notify tells the player something, in the window and in the log.
func (ctx *Context) Notify(text string) {
	n := &ctx.notices
	fmt.Fprintf(n.log, "%s: %s\n", n.program, text)
	n.queue = append(n.queue, notice{text: text, left: 8 * time.Second})
}

// Toast answers a key press, briefly and in place of the last such answer.
func (ctx *Context) Toast(text string) {
	n := &ctx.notices
	n.queue = slices.DeleteFunc(n.queue, func(old notice) bool { return old.toast })
	n.queue = slices.Insert(n.queue, 0, notice{text, time.Second + time.Duration(len(text))*20*time.Millisecond, true})
}

// SetProblem shows a message until it is set to "".
func (ctx *Context) SetProblem(text string) { ctx.notices.problem = text }

func (n *notices) age(elapsed time.Duration) {
	for i := range min(len(n.queue), shownNotices) {
		n.queue[i].left -= elapsed
	}
	n.queue = slices.DeleteFunc(n.queue, func(old notice) bool { return old.left <= 0 })
}

func (n *notices) draw(c *gfx.Canvas, space ui.Space) {
	c.SetView(space.View)
	y := 0.0
	if n.problem != "" {
		y = ui.Banner(c, space, 6, palette.Red, n.problem)
	}
	for _, shown := range n.queue[:min(len(n.queue), shownNotices)] {
		y = ui.Banner(c, space, y+6, palette.Gold, shown.text)
	}
}

// explain says what is wrong with a call to the canvas, and where it was made.
func explain(mistake gfx.Call) string {
	if strings.HasSuffix(mistake.File, "/games/stepper.go") {
		return fmt.Sprintf("the Spec's colour %q is ignored: it is not a CSS colour", mistake.Text)
	}
	text := fmt.Sprintf("%s:%d: %s %s", filepath.Base(mistake.File), mistake.Line, ui.Call(mistake), mistake.Mistake)
	if len(mistake.Callers) > 0 {
		text += " (called from " + mistake.Callers[0] + ")"
	}
	return text
}
