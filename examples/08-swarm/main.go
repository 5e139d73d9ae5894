// A hundred thousand rectangles, each from an ordinary call to FillRect.
package main

import (
	"math"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/kit"
)

type star struct{ radius, angle float64 }

type galaxy struct {
	stars []star
	ticks float64
}

func newGalaxy(random games.Random) games.Game {
	g := &galaxy{stars: make([]star, 100_000)}
	for i := range g.stars {
		radius, arm := random.Float64()*random.Float64(), float64(i%3)*2*math.Pi/3
		g.stars[i] = star{radius, arm + float64(7*radius) + float64(2*random.Float64()*random.Float64())}
	}
	return g
}

func (g *galaxy) Update(*games.Tick) { g.ticks++ }

// Draw renders nothing itself. Each FillRect appends 20 bytes to a slice, and the
// whole slice goes to the GPU when the frame is done.
func (g *galaxy) Draw(c *gfx.Canvas, f games.Frame) {
	turn := f.Lerp(g.ticks-1, g.ticks) / 300
	for _, s := range g.stars {
		sin, cos := math.Sincos(s.angle - turn)
		c.FillRGBA(uint8(255-200*s.radius), 170, uint8(80+175*s.radius), 150)
		c.FillRect(240+250*s.radius*cos, 135+140*s.radius*sin, 0.6, 0.6)
	}
}

func main() {
	kit.Main(games.Spec{
		Name: "Swarm", Width: 480, Height: 270, New: newGalaxy,
	})
}
