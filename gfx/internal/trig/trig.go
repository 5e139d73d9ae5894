// Package trig has a fast sine and cosine. A game may rotate each of thousands of sprites,
// and math.Sincos would be a quarter of that cost.
package trig

import "math"

const (
	turnSteps = 1024
	turnStep  = 2 * math.Pi / turnSteps
)

// steps holds the sine and cosine of each step of a turn.
var steps = func() (table [turnSteps][2]float64) {
	for n := range table {
		table[n][0], table[n][1] = math.Sincos(float64(n) * turnStep)
	}
	return table
}()

// IsInRange reports whether Sincos takes an angle. Beyond this range, its subtraction would lose digits.
func IsInRange(radians float64) bool { return radians*radians < 1e8 }

// Reduce returns an equivalent angle that is in range.
func Reduce(radians float64) float64 {
	if IsInRange(radians) {
		return radians
	}
	return math.Atan2(math.Sincos(radians))
}

// Sincos looks up the nearest step. The remainder is so small that a few terms of the Taylor series are exact.
func Sincos(radians float64) (sin, cos float64) {
	// A number this large has no bits for a fraction. So adding it rounds, and leaves the
	// count of steps in the lowest bits.
	const large, square = 3 << 51, turnStep * turnStep
	exact := float64(radians * (1 / turnStep))
	rounded := exact + large
	step, r := &steps[math.Float64bits(rounded)%turnSteps], exact-(rounded-large)
	r2 := r * r
	sin, cos = turnStep*r-(turnStep*square/6*r)*r2, (1-square/2*r2)+(square*square/24*r2)*r2
	return step[0]*cos + step[1]*sin, step[1]*cos - step[0]*sin
}
