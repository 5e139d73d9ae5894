package xray

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

// Transparent parts of a layer are shown in this colour.
var transparentColor = color.NRGBA{70, 70, 70, 255}

// contents returns the quads of a layer and of the layers inside it, but for kept ones.
func (p prober) contents(layer int32) (inside []quad) {
	if layer == 0 {
		return nil
	}
	end := slices.IndexFunc(p.quads, func(q quad) bool { return q.run.Layer == layer })
	start := max(end, 0)
	for start > 0 && p.quads[start-1].run.Target >= layer { // layers are numbered as they begin
		start--
	}
	return slices.DeleteFunc(slices.Clone(p.quads[start:max(end, 0)]), p.isKept)
}

// isKept reports whether a quad is in a layer that has a name, however deep.
func (p prober) isKept(q quad) bool {
	depth := depthOf(p.frame, &q)
	for _, layer := range slices.Backward(p.frame.Layers[:q.run.Target]) {
		if layer.Depth < depth && layer.Name != "" {
			return true
		}
		depth = min(depth, layer.Depth)
	}
	return false
}

// showLayer finds the layer under the pointer, and renders it for the texture view.
func (p prober) showLayer(r *frameReport) {
	if r.top >= 0 && p.quads[r.top].run.Target != 0 {
		number := p.quads[r.top].run.Target
		if layer := p.frame.Layers[number-1]; layer.Name != "" { // no quad composites it, so one is created
			run := &gfx.Run{Holds: gfx.LayerRect, Layer: number}
			r.before, _ = p.beforeAndAfter(quad{rect: rectOf(layer.Bounds, white), run: run})
			r.keptAs = layer.Name
			return
		}
	}
	if n := r.layerOver(p.quads); n >= 0 {
		r.before, r.after = p.beforeAndAfter(p.quads[n])
	}
}

// beforeAndAfter renders a layer unchanged, and then through its effect.
func (p prober) beforeAndAfter(q quad) (before, after *image.RGBA) {
	area := p.frame.Layers[q.run.Layer-1].Bounds
	q.rect.Color, q.editRun().Blend = white, gfx.SourceOver
	after = p.render(area, transparentColor, q)
	plain := *p.frame
	plain.Layers = slices.Clone(plain.Layers)
	plain.Layers[q.run.Layer-1].Effect = nil
	p.frame = &plain
	return p.render(area, transparentColor, q), after
}

// layerOver returns the quad that composites the layer under the pointer, or -1. Of nested
// layers it is the one that the top quad is in.
func (r *frameReport) layerOver(quads []quad) int {
	for _, n := range r.touching {
		if n >= r.top && quads[n].run.Layer != 0 {
			return n
		}
	}
	return -1
}

// depthOf returns how many layers a quad is inside.
func depthOf(list *gfx.List, q *quad) int {
	if q.run.Target == 0 {
		return 0
	}
	return list.Layers[q.run.Target-1].Depth + 1
}

// drawLayer shows a layer before and after its effect, side by side or one above the other.
func (x *XRay) drawLayer(c *gfx.Canvas, r *frameReport) {
	const heading, caption = 22, 13
	s, size := x.space.Within(Viewport(x.space)), r.before.Rect.Size()
	c.SetView(s.View)
	ui.Fill(c, palette.Night, 0, 0, s.W, s.H)
	ui.Pen(c, palette.Text, 9, gfx.Sans, gfx.Left)
	c.FillText(fmt.Sprintf("Layer, %d×%d pixels; grey is transparent; 8 shows the texture", size.X, size.Y), margin, 15)

	w, h := float64(size.X), float64(size.Y)
	beside := min((s.W-3*margin)/2/w, (s.H-heading-caption-margin)/h)
	above := min((s.W-2*margin)/w, ((s.H-heading)/2-caption-margin)/h)
	scale := max(beside, above)
	c.ImageSmoothing(scale*s.Scale < 1)
	c.Translate(margin, heading)
	images, captions := []*image.RGBA{r.before, r.after}, []string{"Before its effect", "After its effect"}
	if r.keptAs != "" {
		images, captions = images[:1], []string{fmt.Sprintf("Kept as %q", r.keptAs)}
	}
	for n, pixels := range images {
		c.FillText(captions[n], 0, caption-4)
		c.DrawImage(x.layerCopies[n].update(pixels, pixels.Pix), 0, caption, w*scale, h*scale)
		if beside > above {
			c.Translate(w*scale+margin, 0)
		} else {
			c.Translate(0, h*scale+caption+margin)
		}
	}
}

// nativeFrame returns a frame as it is before any enlarging, and the view that shows its
// pixels on the screen. Only pixel art is enlarged.
func nativeFrame(list *gfx.List, viewport image.Rectangle) (*gfx.List, gfx.View) {
	if list.Pixels == (image.Point{}) {
		return list, gfx.View{Area: viewport, Scale: 1}
	}
	small := *list
	small.Size, small.Pixels, small.Border = list.Pixels, image.Point{}, color.NRGBA{}
	scale := cmp.Or(float64(list.Field.Dx())/float64(list.Pixels.X), 1)
	return &small, gfx.View{Area: viewport, X: float64(list.Field.Min.X), Y: float64(list.Field.Min.Y), Scale: scale}
}

// enlarge undoes nativeFrame, so that a list lies in the window as the game's frame does.
func enlarge(list, frame *gfx.List) *gfx.List {
	list.Size, list.Pixels, list.Field, list.Border = frame.Size, frame.Pixels, frame.Field, frame.Border
	return list
}
