package xray

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/opengl"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

// A GPU draws a list and gives back pixels. An opengl.Renderer is one.
type GPU interface {
	Draw(list *gfx.List) (calls int)
	DrawOver(list *gfx.List) (calls int)
	Batches() []opengl.Batch
	Finish()
	Read(area image.Rectangle) *image.RGBA
}

// GPUs draw into one window: Game with the shaders under study, and Over with
// the built-in ones.
type GPUs struct{ Game, Over GPU }

// A frameReport is what the x-ray has measured of one frame.
type frameReport struct {
	list             *gfx.List
	alpha            float64
	rate             int
	field            image.Point // the size of the game, in the pixels that it is drawn in
	batches          []opengl.Batch
	cleared          int     // how many of the first quads are in no batch, because a clear does their work
	shaded, exact    float64 // pixels
	touching         []int   // the quads over the pointer
	top              int     // the last of those that is not a layer, if any, or -1 for none
	blends           []blend // what some of those did
	firstBlend       int
	colors, coverage *image.RGBA
	before, after    *image.RGBA // the layer under the pointer, if the texture view is to show it
	keptAs           string      // that layer's name, if it has one
}

func (r *frameReport) bounds() image.Rectangle { return image.Rectangle{Max: r.list.Size} }

// coverageAt returns how much of a pixel the top quad covers, out of 255.
func (r *frameReport) coverageAt(pixel image.Point) uint8 {
	if r.coverage == nil {
		return 0
	}
	return r.coverage.RGBAAt(pixel.X, pixel.Y).R
}

// Each overdraw layer is drawn in heatColor.
var (
	heatBackground = color.NRGBA{10, 20, 110, 255}
	heatColor      = color.NRGBA{255, 70, 30, 90}
)

// Draw has a game draw on its canvas, which should be keeping calls, and renders
// that. Its own marks and panels go on the canvas over, for the caller to render.
func (x *XRay) Draw(canvas, over *gfx.Canvas, gpus GPUs, s ui.Space,
	stepper *games.Stepper, view gfx.View, f games.Frame,
) {
	x.space = s
	viewport := Viewport(s)
	x.seen = frameReport{alpha: f.Alpha, rate: stepper.Spec.Rate, top: -1}
	r := &x.seen
	if !x.on[interpolation] {
		f.Alpha = 1
	}
	stepper.Draw(canvas, viewport.Size(), view, f)
	frame := canvas.List()
	frame.Size = s.Area.Max // the game had its viewport, and the panels need the rest
	var pixels gfx.View
	r.list, pixels = nativeFrame(frame, viewport)
	r.field = cmp.Or(frame.Pixels, frame.Field.Size())
	px, py, _ := pixels.Units(float64(x.pointed.X), float64(x.pointed.Y))
	x.pointer = image.Pt(int(math.Floor(px)), int(math.Floor(py)))
	x.quads = appendQuads(x.quads[:0], r.list)
	quads := x.scrubbed()
	x.measure(r, quads)
	x.probe(r, gpus, quads)
	if x.on[heat] {
		gpus.Over.Draw(enlarge(buildHeatMap(quads, r.bounds()), frame))
	} else if r.list != frame {
		gpus.Game.Draw(enlarge(buildList(r.list, quads, neverSplit), frame))
	}

	over.SetView(pixels)
	over.LineWidth(max(1, s.Scale/2) / pixels.Scale)
	if x.on[outlines] {
		drawOutlines(over, quads, r.bounds())
	}
	over.LineWidth(max(1.5, s.Scale*0.75) / pixels.Scale)
	if x.on[ghosts] {
		x.drawGhosts(over, stepper, view, f)
	}
	if r.top >= 0 {
		over.StrokeStyle(palette.Gold)
		drawOutline(over, quads[r.top].shaded(), r.bounds())
	}
	if r.before != nil {
		x.drawLayer(over, r)
	} else if x.on[texture] {
		x.drawTexture(over, r)
	}
	x.drawPanel(over, r)
	x.drawStrip(over, r)
}

func (x *XRay) measure(r *frameReport, quads []quad) {
	for i := range quads {
		q := &quads[i]
		bounds := q.clipBounds(r.bounds())
		shaded := q.shaded().clip(bounds)
		r.shaded, r.exact = r.shaded+shaded.area(), r.exact+q.exact().clip(bounds).area()
		if !x.on[antialiasing] {
			q.removeAntialiasing()
		}
		if shaded.covers(x.pointer) {
			r.touching = append(r.touching, i)
			if q.run.Layer == 0 || r.top < 0 {
				r.top = i
			}
		}
	}
}

// probe asks the GPU about the pixel under the pointer, and then has it draw the
// frame, to learn its draw calls, its time and its pixels.
func (x *XRay) probe(r *frameReport, gpus GPUs, quads []quad) {
	p, gpu := prober{gpus, r.list, quads}, gpus.Game
	around := image.Rectangle{Min: x.pointer, Max: x.pointer.Add(image.Pt(1, 1))}.Inset(-lensReach)
	if r.top >= 0 {
		r.coverage = p.measureCoverage(around, quads[r.top])
	}
	if !x.on[drawCalls] {
		x.scroll = max(min(x.scroll, len(r.touching)-stripRows+1), 0)
		end := len(r.touching) - x.scroll
		r.firstBlend = max(end-stripRows+1, 0)
		r.blends = p.traceHistory(x.pointer, r.touching[:end], r.firstBlend)
	}
	if x.on[texture] && !x.pastLayer {
		p.showLayer(r)
	}
	split := neverSplit
	if !x.on[batching] {
		split = alwaysSplit
	} else if !x.on[merging] {
		split = splitByState
	}
	list := buildList(r.list, quads, split)
	gpu.Finish()
	start := time.Now()
	gpu.Draw(list)
	gpu.Finish()
	x.drawTime += (time.Since(start) - x.drawTime) / 8
	r.colors, r.batches = gpu.Read(around), slices.Clone(gpu.Batches())
	r.cleared = len(quads)
	for n, b := range slices.Backward(r.batches) {
		r.cleared -= b.Quads
		for i := range b.Quads {
			quads[r.cleared+i].batch = n
		}
	}
	for i := range r.cleared {
		quads[i].batch = -1
	}
}

// buildHeatMap replaces each quad with translucent triangles over the pixels that it shades.
func buildHeatMap(quads []quad, frame image.Rectangle) *gfx.List {
	list := &gfx.List{Background: heatBackground}
	for i := range quads {
		p := quads[i].shaded().clip(quads[i].clipBounds(frame))
		vertex := func(index int) gfx.Corner {
			return gfx.Corner{X: float32(p.point(index).X()), Y: float32(p.point(index).Y()), Color: heatColor}
		}
		for last := 2; last < p.count; last++ {
			list.Triangles = append(list.Triangles, gfx.Triangle{vertex(0), vertex(last - 1), vertex(last)})
		}
	}
	list.Runs = []gfx.Run{{Holds: gfx.Triangles, Count: len(list.Triangles)}}
	return list
}

func batchColor(batch int) string {
	return [...]string{"#ff3df0", "#22c55e", "#3b9dff", "#ff8a00", "#a78bfa", "#ef4444"}[(batch+6)%6]
}

// drawOutlines shows each quad's two triangles. Those would bury a glyph, which
// gets a mark under it instead.
func drawOutlines(c *gfx.Canvas, quads []quad, frame image.Rectangle) {
	for i := range quads {
		q := &quads[i]
		p := q.shaded()
		c.StrokeStyle(batchColor(q.batch))
		if q.is(gfx.Glyph) {
			left, right := p.point(3), p.point(2)
			inset := right.Sub(left).Mul(0.2)
			drawLine(c, left.Add(inset), right.Sub(inset))
			continue
		}
		if drawOutline(c, p, frame); !q.isTriangle() {
			c.GlobalAlpha(0.45)
			drawLine(c, p.point(1), p.point(3))
			c.GlobalAlpha(1)
		}
	}
}

func drawOutline(c *gfx.Canvas, p polygon, frame image.Rectangle) {
	const margin = 16 // which keeps the edges that clipping adds out of sight
	p = p.clip(frame.Inset(-margin))
	for i := range p.count {
		drawLine(c, p.point(i), p.point(i+1))
	}
}

func drawLine(c *gfx.Canvas, from, to mgl64.Vec2) { c.Line(from.X(), from.Y(), to.X(), to.Y()) }

var ghostColors = [2]string{"#3b9dff", palette.Orange}

// drawGhosts has the game drawn again at the previous tick and at the latest, and
// outlines whatever is not in the same position in both.
func (x *XRay) drawGhosts(c *gfx.Canvas, stepper *games.Stepper, view gfx.View, f games.Frame) {
	var ticks [2][]quad
	seen := map[polygon]int{}
	for n := range ticks {
		f.Alpha, f.Pending = float64(n), nil
		stepper.Draw(&x.scratch, Viewport(x.space).Size(), view, f)
		ticks[n] = appendQuads(nil, x.scratch.List())
		for _, q := range ticks[n] {
			seen[q.exact()] |= 1 << n
		}
	}
	for n, quads := range ticks {
		c.StrokeStyle(ghostColors[n])
		for _, q := range quads {
			if seen[q.exact()] != 3 {
				drawOutline(c, q.exact(), x.seen.bounds())
			}
		}
	}
}
