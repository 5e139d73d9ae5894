package xray

import (
	"cmp"
	"image"
	"math"

	"github.com/fillrect/fillrect/gfx"
)

// A quad is one instance of a frame: the rect, shape or triangle that its run holds.
type quad struct {
	rect     gfx.Rect
	shape    gfx.Shape
	triangle gfx.Triangle

	run   *gfx.Run // quads with the same pointer can share a draw call; First and Count are not used
	call  int      // the index of the quad's call in List.Calls, or -1
	batch int      // the index of its draw call, or -1 if a clear does its work
}

func (q *quad) isTriangle() bool { return q.run.Holds == gfx.Triangles }

func (q *quad) isShape() bool { return q.run.Holds == gfx.Shapes }

func (q *quad) is(kind gfx.Kind) bool { return q.isShape() && q.shape.Kind == kind }

func (q *quad) isAdditive() bool { return q.run.Blend == gfx.Additive || q.shape.Blend == gfx.Additive }

// editRun gives the quad a copy of its run, and returns that.
func (q *quad) editRun() *gfx.Run {
	q.run = new(*q.run)
	return q.run
}

// clipBounds returns the pixels of a frame that the quad may shade.
func (q *quad) clipBounds(frame image.Rectangle) image.Rectangle {
	switch {
	case q.isShape():
		return q.shape.Clip.Bounds()
	case q.run.Clip == gfx.Clip{}:
		return frame
	default:
		return q.run.Clip.Bounds()
	}
}

func scissorOf(area image.Rectangle) [4]uint16 {
	return [4]uint16{uint16(area.Min.X), uint16(area.Min.Y), uint16(area.Max.X), uint16(area.Max.Y)}
}

// appendQuads lists a frame's instances in drawing order.
func appendQuads(quads []quad, list *gfx.List) []quad {
	call := -1
	for _, run := range list.Runs {
		q := quad{run: &run}
		for i := run.First; i < run.First+run.Count; i++ {
			switch {
			case q.isShape():
				q.shape = list.Shapes[i]
			case q.isTriangle():
				q.triangle = list.Triangles[i]
			default:
				q.rect = list.Rects[i]
			}
			for call+1 < len(list.Calls) && list.Calls[call+1].Quad <= len(quads) {
				call++
			}
			q.call = call
			quads = append(quads, q)
		}
	}
	return quads
}

// A splitRule returns why two consecutive quads of one run should not share a draw call, or "".
type splitRule func(previous, next *quad) string

func neverSplit(_, _ *quad) string { return "" }

func alwaysSplit(_, _ *quad) string { return "batching is off" }

// splitByState shows what a renderer must do if its state does not travel with the instance.
func splitByState(previous, next *quad) string {
	switch a, b := &previous.shape, &next.shape; {
	case a.Kind != b.Kind:
		return "the kind of shape changed"
	case a.Slot != b.Slot || a.Flags != b.Flags:
		return "the texture or its filter changed"
	case a.Blend != b.Blend:
		return "the blend mode changed"
	case a.Clip != b.Clip:
		return "the clip changed"
	case a.Gradient != b.Gradient:
		return "the gradient changed"
	default:
		return ""
	}
}

// buildList returns a frame like another, but of these quads.
func buildList(like *gfx.List, quads []quad, split splitRule) *gfx.List {
	list := new(*like)
	list.Runs, list.Rects, list.Shapes, list.Triangles = nil, nil, nil, nil
	for i := range quads {
		var first int
		q, reason := &quads[i], ""
		switch {
		case q.isShape():
			first, list.Shapes = len(list.Shapes), append(list.Shapes, q.shape)
		case q.isTriangle():
			first, list.Triangles = len(list.Triangles), append(list.Triangles, q.triangle)
		default:
			first, list.Rects = len(list.Rects), append(list.Rects, q.rect)
		}
		sharesRun := i > 0 && q.run == quads[i-1].run
		if sharesRun {
			reason = split(&quads[i-1], q)
		}
		if !sharesRun || reason != "" {
			run := *q.run
			run.First, run.Count, run.BreakReason = first, 0, cmp.Or(reason, run.BreakReason)
			list.Runs = append(list.Runs, run)
		}
		list.Runs[len(list.Runs)-1].Count++
	}
	return list
}

// removeAntialiasing makes a quad draw just the pixels whose centres it covers.
func (q *quad) removeAntialiasing() {
	for _, edge := range [...]*float32{&q.rect.X0, &q.rect.Y0, &q.rect.X1, &q.rect.Y1} {
		*edge = float32(math.Round(float64(*edge)))
	}
	if q.isShape() {
		q.shape.Flags |= gfx.Aliased
		q.run.Features |= gfx.HasAliasing
	}
}
