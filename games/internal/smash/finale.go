package smash

import (
	"math"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/feel"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
)

// Finale is a picture with no rules, in which the rivals cheer a champion.
func Finale() games.Spec {
	return arenaSpec(0, func(games.Random) games.Game { return &finale{music: sounds().music.Faster(1.19)} })
}

var guests = [...]*look{&looks[0], &looks[1], &looks[2], &looks[3], &looks[4],
	{Name: "Viper", Colors: feel.ViperColors, scenery: "#171c28", face: feel.Viper}}

type finale struct {
	tick  int
	music feel.Music
}

func (g *finale) Update(t *games.Tick) {
	if g.tick == 0 {
		t.PlaySound(sounds().match[left], 1, 0)
		g.music.Play(t, 1, 1)
	}
	g.tick++
}

func (g *finale) Draw(c *gfx.Canvas, f games.Frame) {
	now := float64(g.tick) + f.Alpha
	if f.ReducedMotion {
		now = 0
	}
	const column = width / float64(len(guests))
	c.TextAlign(gfx.Center)
	c.Font(13, gfx.Bold)
	for n, l := range guests {
		x := column * (float64(n) + 0.5)
		c.FillStyle(l.Floor)
		c.FillRect(c.Snap(x-column/2, 0, column, height))
		c.FillStyle(l.scenery)
		c.FillRect(c.Snap(x-column/2, 232, column, height))
		c.FillStyle(l.Bright)
		c.FillText(l.Name, x, 252)
		c.Save()
		c.Translate(x, 190-12*math.Abs(math.Sin(now/19+float64(n))))
		c.Scale(6.4, 6.4)
		l.face.Draw(c, l.Colors, feel.Pleased, 0, 0)
		c.Restore()
	}
	for part := 29.0; part >= 0; part-- { // this is the player's snake, on a lap of honour
		x := math.Mod(now*0.8+440, width+200) - 6*part
		y := 280 + 9*math.Sin(x/22)
		c.FillStyle([...]string{palette.Teal, "#3a9c8b"}[int(part)%3/2])
		c.FillRect(x-7, y-7, 14, 14)
		if c.FillStyle(palette.Night); part == 0 {
			c.FillRect(x+1, y-5, 3, 3)
			c.FillRect(x+1, y+2, 3, 3)
		}
	}
	for n := range 120 { // this is the confetti
		fallen := math.Mod(height*feel.Scatter(n, 0)+now*(0.3+0.4*feel.Scatter(n, 1)), height)
		c.FillStyle(looks[n%rivalCount].Bright)
		sway, flutter := 8*math.Sin(now/40+float64(n)), 2*math.Abs(math.Sin(now/15+float64(n)))
		c.FillRect(width*feel.Scatter(n, 2)+sway, fallen, 4, 1+flutter)
	}
	c.FillStyle(palette.Gold)
	c.Font(52, gfx.Bold)
	c.FillText("Champion", width/2, 82)
	c.FillStyle(palette.Text)
	c.Font(15, gfx.Sans)
	c.FillText("Five rivals, six mazes and a duel. You have won them all.", width/2, 114)
}
