package xray

import (
	"image"
	"image/color"
	"slices"

	"github.com/fillrect/fillrect/gfx"
)

// A blend is what one quad did to one pixel. Its channels run from 0 to 255.
type blend struct {
	quad          int
	coverage      float64    // the fraction of the pixel, from 0 to 1
	source        [3]float64 // what the shader gave, premultiplied
	keep          float64    // the fraction of the old colour that the blend leaves
	before, after [3]float64
}

// A prober asks the GPU what quads do, by drawing them alone. So the answers
// hold for anyone's shaders.
type prober struct {
	gpus  GPUs
	frame *gfx.List
	quads []quad
}

var (
	black = color.NRGBA{0, 0, 0, 255}
	white = color.NRGBA{255, 255, 255, 255}
)

// render returns some pixels, with just these quads drawn over a colour. A quad that
// composites a layer brings the layer's contents with it.
func (p prober) render(area image.Rectangle, backdrop color.NRGBA, quads ...quad) *image.RGBA {
	frame := image.Rectangle{Max: p.frame.Size}
	area = area.Intersect(frame)
	fill := quad{run: &gfx.Run{Holds: gfx.Rects}, rect: rectOf(area, backdrop)}
	p.gpus.Over.DrawOver(buildList(&gfx.List{Size: p.frame.Size}, []quad{fill}, neverSplit))
	var selected []quad
	if slices.ContainsFunc(quads, func(q quad) bool { return q.run.Layer != 0 }) { // its effect may sample these
		selected = slices.DeleteFunc(slices.Clone(p.quads), func(q quad) bool { return !p.isKept(q) })
	}
	for _, q := range quads {
		if scissor := q.clipBounds(frame).Intersect(area); !scissor.Empty() {
			selected = append(selected, p.contents(q.run.Layer)...)
			run := q.editRun()
			run.Clip.Scissor, run.Target = scissorOf(scissor), 0
			selected = append(selected, q)
		}
	}
	p.gpus.Game.DrawOver(buildList(p.frame, selected, neverSplit))
	return p.gpus.Game.Read(area)
}

func rectOf(r image.Rectangle, c color.NRGBA) gfx.Rect {
	return gfx.Rect{X0: float32(r.Min.X), Y0: float32(r.Min.Y), X1: float32(r.Max.X), Y1: float32(r.Max.Y), Color: c}
}

// measureCoverage returns how much of some pixels a quad covers, as their red.
func (p prober) measureCoverage(area image.Rectangle, q quad) *image.RGBA {
	if q.is(gfx.Picture) { // whose own alpha is colour, not coverage
		q.shape.Kind, q.shape.Detail = gfx.Box, [4]float32{}
	}
	q.rect.Color, q.shape.Color, q.shape.Blend, q.shape.Gradient = white, white, gfx.SourceOver, 0
	q.triangle[0].Color, q.triangle[1].Color, q.triangle[2].Color = white, white, white
	q.run = &gfx.Run{Holds: q.run.Holds, Clip: q.run.Clip, Features: gfx.AllFeatures}
	if q.run.Holds == gfx.LayerRect {
		q.run.Holds = gfx.Rects
	}
	return p.render(area, black, q)
}

// backdropAt returns the colour that a pixel has before any quad is drawn.
func backdropAt(frame *gfx.List, pixel image.Point) color.NRGBA {
	if frame.Border.A > 0 && !pixel.In(frame.Field) {
		return frame.Border
	}
	return frame.Background
}

// traceHistory follows a pixel through the quads that touch it, which are given by
// their indices. It explains those from the first'th on.
func (p prober) traceHistory(pixel image.Point, touching []int, first int) (blends []blend) {
	area := image.Rectangle{Min: pixel, Max: pixel.Add(image.Pt(1, 1))}
	channels := func(pixels *image.RGBA) [3]float64 {
		c := pixels.RGBAAt(pixel.X, pixel.Y)
		return [3]float64{float64(c.R), float64(c.G), float64(c.B)}
	}
	colorIn := map[int32][3]float64{} // the pixel so far in each layer, and at 0 in the frame
	for _, n := range touching[first:] {
		q := p.quads[n]
		now, known := colorIn[q.run.Target]
		if !known {
			now = channels(p.renderEarlier(area, q.run.Target, touching[:first]))
		}
		c := blend{quad: n, keep: 1, before: now}
		c.coverage = channels(p.measureCoverage(area, q))[0] / 255
		c.source = channels(p.render(area, black, q))
		if !q.isAdditive() { // what shows through from white is 1 - alpha
			onWhite := channels(p.render(area, white, q))
			c.keep = max(onWhite[0]-c.source[0], onWhite[1]-c.source[1], onWhite[2]-c.source[2]) / 255
		}
		for i := range now {
			now[i] = min(c.source[i]+now[i]*c.keep, 255)
		}
		c.after, colorIn[q.run.Target] = now, now
		blends = append(blends, c)
	}
	return blends
}

// renderEarlier draws those of some quads that go into a layer, or with 0 into the frame.
func (p prober) renderEarlier(area image.Rectangle, layer int32, indices []int) *image.RGBA {
	var earlier []quad
	for _, n := range indices {
		if p.quads[n].run.Target == layer {
			earlier = append(earlier, p.quads[n])
		}
	}
	if layer != 0 { // a layer starts clear, and its premultiplied colour is then as on black
		return p.render(area, black, earlier...)
	}
	return p.render(area, backdropAt(p.frame, area.Min), earlier...)
}
