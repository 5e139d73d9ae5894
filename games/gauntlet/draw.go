package gauntlet

import (
	"math"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/feel"
	"github.com/fillrect/fillrect/games/internal/perk"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
)

const (
	verdictTicks = 50 // the end of a round is seen for this long before its verdict
	clearTicks   = 84 // the last round is cleared away after this long, for the card of the result
	countTicks   = 55 // a stake is counted into the score for this long
	flashTicks   = 45
	hurrySeconds = 10
)

// shown is what the drawing needs of the past. The rules never read it.
type shown struct {
	age          int             // in ticks
	firedAt      [perk.Count]int // when each perk was taken, or last gained or spent a use
	uses         [perk.Count]int
	bonus        int
	raisedAt     int // when the stake last rose
	gain         int // by how many points
	gainX, gainY float64
	perkTexts    [perk.Count]string
	wrapped      map[string][]string
}

func (g *run) remember() {
	g.age++
	for _, held := range g.pack.Held {
		if uses := g.pack.Uses(held); uses != g.uses[held] {
			g.uses[held], g.firedAt[held] = uses, g.age
		}
	}
	if g.pack.Bonus > g.bonus {
		worth := g.offers[g.chosen].worth
		g.raisedAt, g.gain = g.age, g.stake()-worth*(100+g.bonus)/100
		g.gainX, g.gainY = g.part.GainPosition()
	}
	g.bonus = g.pack.Bonus
}

// since returns 1 at a moment, falling to 0 as a flash fades.
func (g *run) since(moment int, f games.Frame) float64 {
	if moment == 0 || f.ReducedMotion {
		return 0
	}
	return feel.Fading(float64(g.age-moment)+f.Alpha, flashTicks)
}

func pen(c *gfx.Canvas, color string, size float64, face gfx.Face, align gfx.Align) {
	c.FillStyle(color)
	c.Font(size, face)
	c.TextAlign(align)
}

func (g *run) Draw(c *gfx.Canvas, f games.Frame) {
	switch {
	case g.part == nil:
		g.drawCards(c, f)
	case g.lives > 0 || g.rested < clearTicks:
		c.Save()
		c.FillStyle(g.offers[g.chosen].spec.Background)
		c.FillRect(0, 0, feel.Width, feel.Height)
		g.part.Draw(c, f)
		c.Restore()
		g.drawRound(c, f)
		g.drawGain(c, f)
		g.drawVerdict(c, f)
	default:
		return
	}
	g.drawPlayer(c, f)
}

// The top line has the player's things on the player's side, and the round's on the other.
// The edge is clear of the paddles.
const baseline, edge = 26, 38

// across returns where something is that lies so far from the player's side, and is so wide.
func (g *run) across(x, width float64) float64 {
	if g.controls.Swapped && g.Playing() == "pong" {
		return feel.Width - x - width
	}
	return x
}

const (
	heart       = ".##.##. ####### ####### ####### .#####. ..###.. ...#..."
	brokenHeart = ".##.##. #..#..# #.....# #.....# .#...#. ..#.#.. ...#..."
	iconBlocks  = 7
)

// drawIcon paints rows of blocks around a point.
func drawIcon(c *gfx.Canvas, rows string, x, y, block float64) {
	for n := range len(rows) {
		if column, row := n%(iconBlocks+1), n/(iconBlocks+1); rows[n] == '#' {
			left, top := x+(float64(column)-iconBlocks/2.0)*block, y+(float64(row)-iconBlocks/2.0)*block
			c.FillRect(c.Snap(left, top, block, block))
		}
	}
}

// drawPlayer shows the lives, the score, and each perk with the uses that it has stored.
func (g *run) drawPlayer(c *gfx.Canvas, f games.Frame) {
	const middle, heartPitch, scoreX, scoreWidth, perksX, perkPitch = baseline - 5, 17, 94, 54, 148, 38
	for life := range startLives {
		c.FillStyle(palette.Wall)
		shape := brokenHeart
		if life < g.lives {
			c.FillStyle(palette.Red)
			shape = heart
		}
		drawIcon(c, shape, g.across(edge+7+heartPitch*float64(life), 0), middle, 2)
	}
	score := g.score
	if g.part != nil && g.rested > 0 {
		score -= int(float64(g.earned) * feel.Fading(float64(g.rested-verdictTicks), countTicks))
	}
	pen(c, palette.Text, 15, gfx.Bold, gfx.Left)
	c.FillNumbers("%d", g.across(scoreX, scoreWidth), baseline+0.5, score)
	for n, held := range g.pack.Held {
		x, flash := g.across(perksX+perkPitch*float64(n), perkPitch), g.since(g.firedAt[held], f)
		if pen(c, palette.Teal, 12, gfx.Bold, gfx.Left); flash > 0 {
			c.FillStyle(palette.Text)
		}
		drawIcon(c, perk.Table[held].Icon, x+7, middle, 2+flash)
		if uses := g.pack.Uses(held); uses >= 0 {
			c.FillNumbers("%d", x+17, baseline, uses)
		}
	}
}

func (g *run) hurried() bool {
	return g.offers[g.chosen].seconds > 0 && g.secondsLeft() <= hurrySeconds
}

// drawRound shows the meals, the clock and the stake.
func (g *run) drawRound(c *gfx.Canvas, f games.Frame) {
	const mealsX, clockX, clockWidth, stakeWidth = 306, 452, 48, 100
	r, points := &g.offers[g.chosen], g.part.Result().Points
	switch pen(c, palette.Dim, 13, gfx.Bold, gfx.Left); {
	case r.meals > 0 && r.contest:
		c.FillNumbers("%d : %d, first to %d", mealsX, baseline, points[0], points[1], r.meals)
	case r.meals > 0:
		c.FillNumbers("%d of %d meals", mealsX, baseline, points[0], r.meals)
	}
	if x := g.across(clockX, clockWidth); r.seconds > 0 {
		if pen(c, palette.Text, 13, gfx.Bold, gfx.Center); g.hurried() { // dark on light, which needs no colour
			c.FillRoundRect(x, baseline-15, clockWidth, 20, 6)
			c.FillStyle(palette.Night)
		}
		c.FillNumbers("%d s", x+clockWidth/2, baseline, g.secondsLeft())
	}
	pen(c, palette.Gold, 13+math.Round(3*g.since(g.raisedAt, f)), gfx.Bold, gfx.Center)
	c.FillNumbers("Stake %d", g.across(feel.Width-edge-stakeWidth/2+4, 0), baseline, g.stake())
}

// drawGain shows the latest rise of the stake where it was earned.
func (g *run) drawGain(c *gfx.Canvas, f games.Frame) {
	const gainTicks, rise, top = 110, 16, 60
	fraction := (float64(g.age-g.raisedAt) + f.Alpha) / gainTicks
	if g.raisedAt == 0 || fraction >= 1 {
		return
	}
	y := max(g.gainY-12, top)
	if !f.ReducedMotion {
		y -= rise * fraction
	}
	pen(c, palette.Gold, 15, gfx.Bold, gfx.Center)
	c.GlobalAlpha(1 - fraction*fraction*fraction)
	c.FillNumbers("%+d", g.gainX, y, g.gain)
	c.GlobalAlpha(1)
}

// drawVerdict pays the stake out in sparks, or breaks a heart in two.
func (g *run) drawVerdict(c *gfx.Canvas, f games.Frame) {
	if g.rested < verdictTicks || g.lives == 0 {
		return
	}
	const y, sparkTicks = 178, 90
	x, age := feel.Width/2.0, float64(g.rested-verdictTicks)+f.Alpha
	if g.offers[g.chosen].contest {
		x = g.across(180, 0) // clear of the rival's face and words
	}
	fresh := feel.Fading(age, sparkTicks)
	if f.ReducedMotion {
		fresh = 0
	}
	c.FillStyle(palette.Panel)
	c.FillRoundRect(x-120, y-30, 240, 60, 8)
	if g.earned > 0 {
		pen(c, palette.Gold, 22, gfx.Bold, gfx.Center)
		c.FillNumbers("You score %d", x, y+8, g.earned)
		for n, side := range [...]float64{-1, 1} {
			feel.Sparks(c, g.played+n, x+side*100, y-20, -math.Pi/2+side/2, 1.4, fresh)
		}
		return
	}
	pen(c, palette.Text, 22, gfx.Bold, gfx.Center)
	if g.timeIsUp() {
		c.FillText("Time is up", x+24, y+8)
	} else {
		c.FillText("You lose a life", x+24, y+8)
	}
	for _, side := range [...]float64{-1, 1} {
		c.Save()
		c.Translate(x-86+side*4*(1-fresh*fresh), y)
		c.ClipRect(min(side, 0)*20, -20, 20, 40)
		c.FillStyle(palette.Red)
		drawIcon(c, heart, 0, 0, 5)
		c.Restore()
	}
}
