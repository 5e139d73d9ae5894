package gfx_test

import (
	"fmt"
	"image"

	"github.com/fillrect/fillrect/gfx"
)

// Drawing makes instances, in device pixels, that a test can read with no window.
func ExampleCanvas() {
	var c gfx.Canvas
	c.Begin(960, 540, "white")
	c.Scale(2, 2)
	c.FillStyle("rgba(0, 0, 255, 0.5)")
	c.FillRect(10, 120, 30, 30)
	fmt.Printf("%+v\n", c.List().Rects)
	// Output: [{X0:20 Y0:240 X1:80 Y1:300 Color:{R:0 G:0 B:255 A:128}}]
}

// Plain rectangles have their own shaders, and all other shapes can share a draw call.
func ExampleList() {
	var c gfx.Canvas
	c.Begin(480, 270, "white")
	for x := range 100 {
		c.FillRect(float64(4*x), 10, 2, 2)
	}
	c.FillCircle(50, 50, 20)
	c.FillText("Hi", 100, 50)
	for _, run := range c.List().Runs {
		fmt.Println("shapes:", run.Holds == gfx.Shapes, "quads:", run.Count)
	}
	// Output:
	// shapes: false quads: 100
	// shapes: true quads: 3
}

// An image is made once, and drawn on every frame.
func ExampleNewImage() {
	rendered := image.NewRGBA(image.Rect(0, 0, 32, 16)) // or the result of png.Decode
	sheet := gfx.NewImage(rendered)

	var c gfx.Canvas
	c.Begin(200, 100, "black")
	c.DrawImage(sheet, 0, 0, 64, 32)
	c.DrawImagePart(sheet, 16, 0, 16, 16, 100, 50, 16, 16) // the right half only
	for _, s := range c.List().Shapes {
		fmt.Println(s.Detail[2]-s.Detail[0], "texels around x =", s.Center[0])
	}
	// Output:
	// 32 texels around x = 32
	// 16 texels around x = 108
}
