package main

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/fillrect/fillrect/examples/checker"
	"github.com/fillrect/fillrect/gfx"
)

// expectQuads returns what each quad of a draw list should look like at each stage of the pipeline.
func expectQuads(list *gfx.List) (quads []checker.DrawCall) {
	atlas := image.NewRGBA(list.Atlas.Rect)
	for i, coverage := range list.Atlas.Pix {
		atlas.Pix[4*i], atlas.Pix[4*i+3] = coverage, 255 // a texture with one channel reads as red
	}
	for _, run := range list.Runs {
		for i := run.First; i < run.First+run.Count; i++ {
			if run.Holds == gfx.Rects {
				quads = append(quads, expectRect(list.Rects[i]))
			} else {
				quads = append(quads, expectGlyph(list.Shapes[i], atlas))
			}
		}
	}
	return quads
}

// variables are the values of one vertex, by their names in the tutorial's shaders.
type variables map[string]checker.Value

func expectRect(r gfx.Rect) checker.DrawCall {
	edges := checker.Value{r.X0, r.Y0, r.X1, r.Y1}
	quad := expectQuad(r.Color, func(u, v float32) (x, y float32, in, out variables) {
		x = interpolate(roundWith(math.Floor, r.X0), roundWith(math.Ceil, r.X1), u)
		y = interpolate(roundWith(math.Floor, r.Y0), roundWith(math.Ceil, r.Y1), v)
		in = variables{"edges": edges, "position": {interpolate(r.X0, r.X1, u), interpolate(r.Y0, r.Y1, v)}}
		return x, y, in, variables{"edgeDistance": {x - r.X0 + 0.5, y - r.Y0 + 0.5, r.X1 - x + 0.5, r.Y1 - y + 0.5}}
	})
	quad.Uniforms["edges"] = edges
	return quad
}

func expectGlyph(s gfx.Shape, atlas *image.RGBA) checker.DrawCall {
	quad := expectQuad(s.Color, func(u, v float32) (x, y float32, in, out variables) {
		x = s.Center[0] + (2*u-1)*s.U[0] + (2*v-1)*s.V[0]
		y = s.Center[1] + (2*u-1)*s.U[1] + (2*v-1)*s.V[1]
		in = variables{"center": s.Center[:], "axes": {s.U[0], s.U[1], s.V[0], s.V[1]}, "detail": s.Detail[:]}
		texel := checker.Value{interpolate(s.Detail[0], s.Detail[2], u), interpolate(s.Detail[1], s.Detail[3], v)}
		return x, y, in, variables{"texel": texel}
	})
	quad.Texture, quad.State["TEXTURE_MIN_FILTER"] = atlas, "LINEAR"
	return quad
}

// expectQuad calls shade for each vertex of two triangles, with 0 or 1 each way. It returns a position in pixels.
func expectQuad(c color.NRGBA, shade func(u, v float32) (x, y float32, in, out variables)) checker.DrawCall {
	width, height := float32(frameBounds.Dx()), float32(frameBounds.Dy())
	r, g, b, a := float32(c.R)/255, float32(c.G)/255, float32(c.B)/255, float32(c.A)/255
	quad := checker.DrawCall{
		VertexCount: 6, Attributes: map[string][]checker.Value{}, Outputs: map[string][]checker.Value{},
		Uniforms: variables{"size": {width, height}, "color": {r, g, b, a}},
		State: map[string]string{
			"Viewport": fmt.Sprintf("[0 0 %g %g]", width, height),
			"BLEND":    "enabled", "BlendFunc": "ONE, ONE_MINUS_SRC_ALPHA",
		},
	}
	for _, index := range [...]int{0, 1, 2, 2, 1, 3} {
		x, y, in, out := shade(float32(index&1), float32(index>>1))
		in["color"], out["fillColor"] = checker.Value{r, g, b, a}, checker.Value{r * a, g * a, b * a, a}
		out["gl_Position"] = checker.Value{x/width*2 - 1, 1 - y/height*2, 0, 1}
		for name, value := range in {
			quad.Attributes[name] = append(quad.Attributes[name], value)
		}
		for name, value := range out {
			quad.Outputs[name] = append(quad.Outputs[name], value)
		}
	}
	return quad
}

func interpolate(a, b, fraction float32) float32 { return a + (b-a)*fraction }

func roundWith(round func(float64) float64, x float32) float32 { return float32(round(float64(x))) }
