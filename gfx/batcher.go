package gfx

import (
	"image"
	"slices"

	"github.com/fillrect/fillrect/gfx/internal/geom"
)

// A batcher appends instances to the draw list, and merges them into as few runs as pay.
//
// Consecutive instances with the same batchKey form a streak, and cost one comparison each. A
// streak of Shapes is merged into the run before it, which then needs the features of both. If
// that would give a costlier shader variant to too many pixels, it gets a run of its own.
type batcher struct {
	list   List
	target int32 // the layer that is being drawn into, or 0

	key         batchKey // of the streak; the zero key means that there is none
	slot        uint8    // of its texture in the last run
	streakArea  float32  // a quarter of the pixels that its Shapes cover
	runCost     float64  // in pixels, of the last run without the streak
	minSaving   float64  // the cost that a cheaper variant must save to be worth a draw call
	alwaysRects bool     // no rectangle is recorded as a Shape to save a draw call
}

// A batchKey is what the instances of a streak have in common.
type batchKey struct {
	holds    Content
	blend    BlendMode // a Shape has its own, and leaves this zero
	clip     Clip      // likewise; a Rect has been clipped already
	features Features
	texture  *Image // nil for the image atlas, or for none
}

const (
	instanceCost = 64 // an instance costs about as much as so many pixels

	// The first draw call for a variant must save this fraction of the frame, or these pixels.
	firstSavingFraction, firstSavingPixels = 1.0 / 16, 128 * 128
	savingGrowth                           = 1.5 // each later one must save more, so there are never many

	// A frame of only rectangles and text keeps its Rects for this many runs. It is then simple
	// enough for a renderer with two shaders.
	maxPlainRuns = 4
)

func (b *batcher) reset(size image.Point) {
	l := &b.list
	clear(l.Runs) // or they would keep their images alive
	*l = List{
		Size: size, Runs: l.Runs[:0], Rects: l.Rects[:0], Shapes: l.Shapes[:0], Triangles: l.Triangles[:0],
		Layers: l.Layers[:0], Calls: l.Calls[:0],
		Table: append(l.Table[:0], Vec4{}), // so that index 0 can mean none
	}
	reserve(&l.Shapes)
	b.target, b.key = 0, batchKey{}
	b.minSaving = max(float64(size.X*size.Y)*firstSavingFraction, firstSavingPixels)
}

// setTarget sends later instances to a layer, or with 0 to the frame.
func (b *batcher) setTarget(layer int32) {
	b.endStreak()
	b.target = layer
}

// reserve makes sure of capacity for one more element. It doubles a full slice, since the smaller
// steps of append leave four times the garbage.
func reserve[T Rect | Shape](slice *[]T) {
	if len(*slice) == cap(*slice) {
		*slice = slices.Grow(*slice, len(*slice)+16)
	}
}

// addRect must follow reserve.
func (b *batcher) addRect(edges geom.Box, color packedColor) {
	n := len(b.list.Rects)
	b.list.Rects = b.list.Rects[:n+1]
	r := &b.list.Rects[n]
	r.X0, r.Y0, r.X1, r.Y1 = float32(edges.X0), float32(edges.Y0), float32(edges.X1), float32(edges.Y1)
	r.Color = color.unpack()
}

// prefersShape reports whether a rectangle of some area should be recorded as a Shape, to share a run.
func (b *batcher) prefersShape(area float64) bool {
	runs := b.list.Runs
	if len(runs) == 0 || b.alwaysRects {
		return false
	}
	features := runs[len(runs)-1].Features | b.key.features
	isMixed := len(runs) >= maxPlainRuns || runs[len(runs)-1].Holds == Shapes && features != Glyph.Feature()
	if b.key == (batchKey{holds: Shapes, features: Box.Feature()}) {
		area += b.streakCost()
	}
	return isMixed && area+instanceCost < b.minSaving
}

// beginStreak must be called before an instance whose key differs from b.key.
func (b *batcher) beginStreak(key batchKey) *Run {
	b.endStreak()
	reason := "it is the first"
	if len(b.list.Runs) > 0 {
		reason = b.findBreakReason(b.lastRun(), key)
	}
	if reason != "" {
		b.beginRun(key, b.instanceCount(key.holds), reason)
	}
	run := b.lastRun()
	b.key, b.slot, b.streakArea = key, 0, 0
	if key.features&Picture.Feature() != 0 {
		b.slot = run.assignSlot(key.texture)
	}
	return run
}

var contentReasons = [...]string{
	Rects:     "these are Rects, which have their own shaders",
	Shapes:    "these are Shapes, which have their own shaders",
	Triangles: "these are Triangles, which have their own shaders",
}

// findBreakReason returns why instances with a key cannot be merged into a run, or "".
func (b *batcher) findBreakReason(run *Run, key batchKey) string {
	switch {
	case key.holds == LayerRect:
		return "this composites a layer"
	case run.Target != b.target:
		return "the render target changed"
	case run.Holds != key.holds:
		return contentReasons[key.holds]
	case run.Blend != key.blend:
		return "the blend mode changed"
	case key.holds == Triangles && (run.Features != key.features || run.Textures[0] != key.texture):
		return "the texture or the shader variant changed"
	case run.Clip != key.clip:
		return "the clip changed"
	case key.features&Picture.Feature() != 0 && run.TextureCount == TextureSlots &&
		!slices.Contains(run.Textures[:], key.texture):
		return "the texture slots are exhausted"
	default:
		return ""
	}
}

func (b *batcher) beginRun(key batchKey, first int, reason string) {
	b.list.Runs = append(b.list.Runs, Run{
		Holds: key.holds, First: first, Features: key.features, BreakReason: reason,
		Target: b.target, Blend: key.blend, Clip: key.clip,
	})
	if b.runCost = 0; key.texture != nil || key.features&Picture.Feature() != 0 {
		b.lastRun().assignSlot(key.texture)
	}
}

// endStreak counts the streak's instances into the last run, or into a new one.
func (b *batcher) endStreak() {
	if b.key.holds == 0 {
		return
	}
	run := b.lastRun()
	merged, cost := run.Features|b.key.features, b.streakCost()
	if b.slot != 0 {
		merged |= HasManyTextures
	}
	if cost+b.runCost >= b.minSaving && b.shouldSplit(run, merged, cost) {
		first := run.First + run.Count
		b.beginRun(b.key, first, "a cheaper shader variant pays for the call")
		for i := first; i < len(b.list.Shapes) && b.slot != 0; i++ {
			b.list.Shapes[i].Slot = 0
		}
		run, merged, b.minSaving = b.lastRun(), b.key.features, b.minSaving*savingGrowth
	}
	run.Features, run.Count = merged, b.instanceCount(run.Holds)-run.First
	b.key, b.runCost = batchKey{}, b.runCost+cost
}

// streakCost is in pixels.
func (b *batcher) streakCost() float64 {
	run := b.lastRun()
	return 4*float64(b.streakArea) + instanceCost*float64(b.instanceCount(run.Holds)-run.First-run.Count)
}

func (b *batcher) lastRun() *Run { return &b.list.Runs[len(b.list.Runs)-1] }

func (b *batcher) instanceCount(holds Content) int {
	switch holds {
	case Shapes:
		return len(b.list.Shapes)
	case Triangles:
		return len(b.list.Triangles)
	default:
		return len(b.list.Rects)
	}
}
