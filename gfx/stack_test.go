package gfx_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/fillrect/fillrect/gfx"
)

// The model copies everything at each Save. One canvas draws every frame, and leaves its stack unbalanced.
func TestStackMatchesAModelThatCopiesEverything(t *testing.T) {
	type entry struct {
		originX, fontSize float64
		red               uint8
		beginsLayer       bool
	}
	var c gfx.Canvas
	c.KeepRects(true)
	for seed := range uint64(300) {
		random, present, layerCount := rand.New(rand.NewPCG(seed, 3)), entry{fontSize: 10}, 0
		var stack []entry
		var expected []entry
		pop := func() { present, stack = stack[len(stack)-1], stack[:len(stack)-1] }
		c.Begin(100, 10, "")
		for range 60 {
			switch operation := random.IntN(8); {
			case operation < 2:
				c.Save()
				stack, present.beginsLayer = append(stack, present), false
			case operation == 2:
				if c.Restore(); len(stack) > 0 && !present.beginsLayer {
					pop()
				}
			case operation == 3 && layerCount < 3:
				c.BeginLayer()
				stack, present.beginsLayer, layerCount = append(stack, present), true, layerCount+1
			case operation == 4 && layerCount > 0:
				c.EndLayerAs("kept")
				for !present.beginsLayer {
					pop()
				}
				pop()
				layerCount--
			case operation == 5:
				present.originX, present.red = present.originX+1, uint8(random.Uint32())
				c.Translate(1, 0)
				c.FillRGBA(present.red, 0, 0, 255)
			case operation == 6:
				present.fontSize = float64(1 + random.IntN(50))
				c.Font(present.fontSize, gfx.Sans)
			}
			c.FillRect(0, 0, c.MeasureText("i")/gfx.Sans.Measure("i", 50), 1)
			expected = append(expected, present)
		}
		for index, r := range c.List().Rects[:len(expected)] {
			e := expected[index]
			if float64(r.X0) != e.originX || r.Color.R != e.red || math.Abs(float64(r.X1-r.X0)*50-e.fontSize) > 0.01 {
				t.Fatalf("seed %d, call %d: got %+v, expected %+v", seed, index, r, e)
			}
		}
	}
}

func TestRotateTakesAnyFiniteAngle(t *testing.T) {
	var c gfx.Canvas
	for _, angle := range []float64{-9999.5, 10000.5, 3e9, -7e15, 1e18, 1e300} {
		c.Begin(100, 100, "")
		c.Translate(50, 50)
		c.Rotate(angle)
		c.FillRect(-10, -5, 20, 10)
		sin, cos := math.Sincos(angle)
		if u := c.List().Shapes[0].U; math.Hypot(float64(u[0])-10*cos, float64(u[1])-10*sin) > 1e-5 {
			t.Errorf("after Rotate(%v) the x axis is %v", angle, u)
		}
	}
}
