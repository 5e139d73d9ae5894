package gauntlet

import (
	"cmp"
	"slices"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/course"
	"github.com/fillrect/fillrect/games/internal/feel"
	"github.com/fillrect/fillrect/games/internal/perk"
	"github.com/fillrect/fillrect/games/internal/smash"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
)

const cardPadding = 14

// drawCards paints the screen of choices. The cards slide in, and the marked one is lifted and framed.
func (g *run) drawCards(c *gfx.Canvas, f games.Frame) {
	const middle = feel.Width / 2
	pen(c, palette.Dim, 13, gfx.Bold, gfx.Right)
	c.FillText(g.day, feel.Width-edge, baseline)
	words := "A win scores the stake, and a loss costs a life. A twist pays by its risk."
	if pen(c, palette.Text, 24, gfx.Bold, gfx.Center); len(g.perks) > 0 {
		c.FillText("Choose a perk", middle, 60)
		words = "It lasts for the whole run. Some feed each other."
	} else {
		c.FillNumbers("Round %d", middle, 60, g.played+1)
	}
	pen(c, palette.Dim, 13, gfx.Sans, gfx.Center)
	c.FillText(words, middle, 79)

	for n := range g.cards() {
		left, width := g.card(n)
		c.Save()
		c.Translate(left, cardTop+3)
		if away := feel.Fading(float64(g.ticks)+f.Alpha, guardTicks); !f.ReducedMotion {
			c.Translate(0, 30*float64(n+1)*away*away)
		}
		frame := 1.5
		if c.FillStyle(palette.Raised); n == g.chosen {
			c.FillStyle(palette.Teal)
			c.Translate(0, -3)
			frame = 4
		}
		c.FillRoundRect(-frame, -frame, width+2*frame, cardHeight+2*frame, 8+frame)
		if len(g.perks) > 0 {
			g.drawPerkCard(c, g.perks[n], width)
		} else {
			g.drawRoundCard(c, &g.offers[n], width, n == g.chosen)
		}
		c.Restore()
	}
}

// paragraph paints a text in the middle of a card. It wraps each text once.
func (g *run) paragraph(c *gfx.Canvas, text string, size, width, y float64) {
	if g.wrapped == nil {
		g.wrapped = map[string][]string{}
	}
	if g.wrapped[text] == nil {
		g.wrapped[text] = gfx.Sans.Wrap(text, size, width-2*cardPadding)
	}
	c.Font(size, gfx.Sans)
	for n, line := range g.wrapped[text] {
		c.FillText(line, width/2, y+1.2*size*float64(n))
	}
}

func (g *run) drawRoundCard(c *gfx.Canvas, r *round, width float64, marked bool) {
	const pictureY, faceBlock, mazeCell, footY = 80, 7.5, 5.5, cardHeight - 40
	c.FillStyle(r.spec.Background)
	c.FillRoundRect(0, 0, width, cardHeight, 8)
	pen(c, palette.Text, 18, gfx.Bold, gfx.Center)
	c.FillText(r.title, width/2, 26)

	mood := feel.Calm
	if marked {
		mood = feel.Fierce
	}
	c.Save()
	c.Translate(width/2, pictureY)
	switch {
	case r.maze > 0:
		c.Scale(mazeCell, mazeCell)
		course.DrawMaze(c, r.maze)
	case r.rival > 0:
		c.Scale(faceBlock, faceBlock)
		smash.DrawFace(c, r.rival, mood)
	default:
		c.Scale(faceBlock, faceBlock)
		feel.Viper.Draw(c, feel.ViperColors, mood, 0, 0)
	}
	c.Restore()

	pen(c, palette.Text, 14, gfx.Bold, gfx.Center)
	if c.FillText(r.goal, width/2, 142); r.seconds > 0 {
		pen(c, palette.Orange, 13, gfx.Bold, gfx.Right)
		c.FillNumbers("%d s", width-cardPadding, 142, r.seconds)
	}
	pen(c, palette.Dim, 12.5, gfx.Sans, gfx.Center)
	g.paragraph(c, r.tip, 12.5, width, 160)

	c.FillStyle(palette.Raised)
	c.FillRect(cardPadding, footY, width-2*cardPadding, 1)
	if pen(c, palette.Orange, 13, gfx.Bold, gfx.Left); r.twist == "" {
		c.FillStyle(palette.Dim)
	}
	c.FillText(cmp.Or(r.twist, "No twist"), cardPadding, footY+25)
	pen(c, palette.Gold, 22, gfx.Bold, gfx.Right)
	c.FillNumbers("%d", width-cardPadding, footY+28, r.worth)
}

// drawPerkCard ends with the perks in hand that this one suits, and those that it conflicts with.
func (g *run) drawPerkCard(c *gfx.Canvas, offered perk.Perk, width float64) {
	row := &perk.Table[offered]
	c.FillStyle(palette.Panel)
	c.FillRoundRect(0, 0, width, cardHeight, 8)
	c.FillStyle(palette.Teal)
	drawIcon(c, row.Icon, width/2, 40, 7)
	pen(c, palette.Text, 20, gfx.Bold, gfx.Center)
	c.FillText(row.Name, width/2, 92)
	g.paragraph(c, g.perkTexts[offered], 13.5, width, 115)

	y := cardHeight - 12.0
	if g.drawRelated(c, "Suits", palette.Gold, y, func(held perk.Perk) bool { return perk.Suit(offered, held) }) {
		y -= 19
	}
	g.drawRelated(c, "Conflicts", palette.Red, y, func(held perk.Perk) bool { return g.pack.Conflicts(offered, held) })
}

// drawRelated draws a label with the icons of the held perks that pass a test, and reports whether any did.
func (g *run) drawRelated(c *gfx.Canvas, label, color string, y float64, isRelated func(perk.Perk) bool) bool {
	const pitch = 24
	if !slices.ContainsFunc(g.pack.Held, isRelated) {
		return false
	}
	pen(c, color, 13, gfx.Bold, gfx.Left)
	c.FillText(label, cardPadding, y)
	x := cardPadding + c.MeasureText(label) + 16
	for _, held := range g.pack.Held {
		if isRelated(held) {
			drawIcon(c, perk.Table[held].Icon, x, y-5, 2)
			x += pitch
		}
	}
	return true
}
