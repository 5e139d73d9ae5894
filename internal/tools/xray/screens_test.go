package xray

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/dev/screens"
)

func TestScreensOfTheXRay(t *testing.T) {
	for name, view := range map[string]struct {
		at   image.Point
		keys []input.Key
	}{
		"rect": {image.Pt(44, 39), nil}, "overdraw": {image.Pt(100, 60), []input.Key{'6', '7', '4'}},
		"calls": {image.Pt(200, 40), []input.Key{'=', '['}}, "atlas": {image.Pt(22, 120), []input.Key{'8', '0'}},
		"packing": {image.Pt(160, 110), []input.Key{'8'}}, "layer": {image.Pt(50, 190), []input.Key{'8'}},
		"polygon": {image.Pt(152, 172), []input.Key{'8'}}, "nothing": {image.Pt(270, 240), []input.Key{'-'}},
	} {
		look(t, sampler, view.at, view.keys...).check(t, name)
	}
}

func TestScreensOfTheXRayOnOtherKindsOfQuad(t *testing.T) {
	for name, view := range map[string]struct {
		at   image.Point
		keys []input.Key
	}{
		"gradient": {image.Pt(40, 20), nil}, "lighter": {image.Pt(70, 50), []input.Key{'5', '9'}},
		"turned": {image.Pt(162, 52), []input.Key{'8'}}, "erased": {image.Pt(25, 65), []input.Key{'=', '\\'}},
		"ring": {image.Pt(60, 131), []input.Key{'7'}}, "frame": {image.Pt(121, 150), []input.Key{'6', '0'}},
		"line": {image.Pt(200, 200), []input.Key{'[', '[', ']', '='}},
	} {
		look(t, otherSampler, view.at, view.keys...).check(t, name)
	}
	hovering := look(t, otherSampler, image.Pt(200, 200))
	hovering.Take(input.Event{Kind: input.Move, X: 310, Y: 70}, hovering.space)
	if hovering.Take(input.Event{Kind: input.Press, Key: input.MouseLeft}, hovering.space); !hovering.on[drawCalls] {
		t.Errorf("a click on a switch gives %+v", hovering.Settings())
	}
	spec := games.Spec{Width: 70, Height: 60, PixelArt: true, Background: "#345", New: func(games.Random) games.Game { return scene(sampler) }}
	lookAt(t, spec, spec.Fit(image.Rect(0, 0, 280, 250)), image.Pt(150, 150), '7').check(t, "pixel-art")
}

func (s sight) check(t *testing.T, name string) {
	// The time varies, and so do the lines of the test that led to a call.
	for _, varying := range []image.Rectangle{image.Rect(296, 112, 480, 124), image.Rect(296, 168, 480, 186)} {
		draw.Draw(s.rendered, varying, image.Black, image.Point{}, draw.Src)
	}
	screens.Check(t, "xray-"+name, s.rendered)
}

func swatch(c color.Color, size int) *gfx.Image {
	pixels := image.NewRGBA(image.Rect(0, 0, size, size))
	draw.Draw(pixels, pixels.Rect.Inset(2), image.NewUniform(c), image.Point{}, draw.Src)
	return gfx.NewImage(pixels)
}

var (
	swatches = [2]*gfx.Image{swatch(color.White, 16), swatch(color.RGBA{0, 200, 90, 255}, 24)}
	shuffled = gfx.NewEffect("vec4 effect(vec2 at) { return source(at).gbra; }")
)

//line game.go:1
func sampler(c *gfx.Canvas, f games.Frame) {
	c.FillStyle("rgba(255, 160, 0, 0.7)")
	c.FillRect(f.Lerp(10, 20), 10, 30, 30)
	c.FillRect(30, 30, 80, 40)
	c.FillCircle(100, 60, 20)
	c.FillWedge(200, 40, 25, 0, 4)
	c.Font(30, gfx.Bold)
	c.FillText("Hi", 15, 130)
	c.DrawImage(swatches[0], 100, 100, 32, 32)
	c.DrawImage(swatches[1], 150, 100, 24, 24)
	c.FillPolygon(150, 170, 220, 180, 170, 230)
	c.ClipRect(20, 160, 90, 60)
	c.BeginLayer()
	c.FillRoundRect(30, 170, 60, 40, 9)
	c.EndLayer(shuffled)
}

func otherSampler(c *gfx.Canvas, f games.Frame) {
	c.LinearGradient(10, 0, 90, 0)
	c.ColorStop(0, "red")
	c.ColorStop(1, "#00f8")
	c.FillRect(10, 10, 80, 70)
	c.Lighter(true)
	c.FillStyle("#080")
	c.FillCircle(f.Lerp(60, 80), 50, 15)
	c.Lighter(false)
	c.ClearRect(20, 60, 12, 12)
	c.Save()
	c.Translate(160, 50)
	c.Rotate(0.5)
	c.Tint("#fc8c")
	c.DrawImagePart(swatches[0], 4, 4, 8, 8, -20, -20, 40, 40)
	c.Restore()
	c.StrokeStyle("aqua")
	c.LineWidth(5)
	c.StrokeCircle(60, f.Lerp(150, 170), 30)
	c.StrokeRect(120, 120, 50, 60)
	c.Line(180, 180, 240, 240)
}
