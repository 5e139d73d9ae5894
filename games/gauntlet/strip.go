package gauntlet

import (
	"strings"

	"github.com/fillrect/fillrect/games/internal/perk"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
)

// A chapter is a round that was played, or a perk that was taken.
type chapter struct {
	game         string // "" for a perk
	twisted, won bool
	perk         perk.Perk
}

var gameIcons = map[string]string{
	"pong":  "....... .#..... .#..... .#..##. .#..##. .#..... .......",
	"snake": "....... .#####. .#..... .#####. .....#. .#####. .......",
}

const crossIcon = "#.....# .#...#. ..#.#.. ...#... ..#.#.. .#...#. #.....#"

// DrawStrip paints the run so far in one row, around a point. A won round is a tile, which is
// round and gold if it had a twist. A lost one is a cross.
func (g *run) DrawStrip(c *gfx.Canvas, x, y, width float64) {
	const widest = 24
	pitch := min(widest, width/float64(len(g.history)))
	block := pitch / (iconBlocks + 2)
	x -= pitch * float64(len(g.history)-1) / 2
	for _, each := range g.history {
		switch side := pitch - block; {
		case each.game == "":
			c.FillStyle(palette.Text)
			drawIcon(c, perk.Table[each.perk].Icon, x, y, block*0.8)
		case !each.won:
			c.FillStyle(palette.Red)
			drawIcon(c, crossIcon, x, y, block*0.8)
		default:
			if c.FillStyle(palette.Teal); each.twisted {
				c.FillStyle(palette.Gold)
				c.FillCircle(x, y, side*0.55)
			} else {
				c.FillRect(c.Snap(x-side/2, y-side/2, side, side))
			}
			c.FillStyle(palette.Night)
			drawIcon(c, gameIcons[each.game], x, y, block*0.85)
		}
		x += pitch
	}
}

// Strip returns the same as a line of text, with the perks named at its end.
func (g *run) Strip() string {
	var line strings.Builder
	for _, each := range g.history {
		switch {
		case each.game == "":
		case !each.won:
			line.WriteString("❌")
		case each.twisted:
			line.WriteString("⭐")
		default:
			line.WriteString("🟩")
		}
	}
	between := " with "
	for _, held := range g.pack.Held {
		line.WriteString(between + perk.Table[held].Name)
		between = ", "
	}
	return line.String()
}
