package feel

import (
	"math"

	"github.com/fillrect/fillrect/gfx"
)

// Width and Height are the size of the modern games' field.
const Width, Height = 640, 360

// Fading returns 1 at an age of 0, falling to 0 over so many ticks.
func Fading(age, ticks float64) float64 { return min(max(1-age/ticks, 0), 1) }

// Shake returns how far a blow of some force has moved the picture, at an age in ticks.
func Shake(force, age float64) (dx, dy float64) {
	fade := Fading(age, 26)
	size := 1.8 * force * fade * fade
	return size * math.Sin(age*0.9), size * math.Sin(age*0.7) * 0.6
}

// Sparks paints those that fly from a blow, as it fades. They keep no state: the seed decides them.
func Sparks(c *gfx.Canvas, seed int, x, y, heading, force, fade float64) {
	c.GlobalAlpha(fade)
	for spark := range 4 + int(14*force) {
		angle := heading + (Scatter(seed, 2*spark)-0.5)*2.6
		flown := (14 + 60*force) * (0.25 + Scatter(seed, 2*spark+1)) * (1 - fade*fade)
		size := 1 + 2*fade
		c.FillRect(x+flown*math.Cos(angle)-size/2, y+flown*math.Sin(angle)-size/2, size, size)
	}
	c.GlobalAlpha(1)
}

// Scatter is a number from 0 to 1 that looks random but is fixed by its arguments.
func Scatter(seed, n int) float64 {
	h := uint32(seed)*0x9E3779B1 + uint32(n)*0x85EBCA77
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>13) * 0x297A2D39
	return float64(h>>8) / (1 << 24)
}
