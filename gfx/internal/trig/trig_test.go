package trig

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestSincosIsThatOfPackageMath(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for n := range 10_000 {
		angle := (random.Float64() - 0.5) * math.Pow(10, float64(n%5))
		if sin, cos := Sincos(angle); math.Hypot(sin-math.Sin(angle), cos-math.Cos(angle)) > 1e-14*max(1, math.Abs(angle)) {
			t.Fatalf("%v gives %v and %v", angle, sin, cos)
		}
	}
}
