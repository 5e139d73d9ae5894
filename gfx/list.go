package gfx

import (
	"image"
	"image/color"

	"github.com/fillrect/fillrect/gfx/internal/atlas"
	"github.com/fillrect/fillrect/gfx/internal/geom"
)

// A List is a draw list: a frame as the GPU gets it. Positions are in device pixels from the
// top left corner, and colours are not premultiplied.
//
// Each quad is one instance: a Rect if it is a plain rectangle, and otherwise a Shape. Runs are
// the draw commands, in drawing order.
//
// A game never needs a List. The renderer and tests do.
type List struct {
	Size       image.Point
	Background color.NRGBA
	Runs       []Run
	Rects      []Rect
	Shapes     []Shape
	Triangles  []Triangle

	// Table has what is too long for an instance: rotated clips, gradients and path segments.
	// The renderer uploads it as a texture.
	Table []Vec4

	// If Border is opaque, it replaces the background outside Field.
	Field  image.Rectangle
	Border color.NRGBA
	// If Pixels is not zero, the instances are in a render target of that size, which is
	// enlarged to fill Field.
	Pixels image.Point

	// Atlas is the glyph atlas. Until AtlasVersion changes it only gains glyphs, whose regions
	// are appended to Glyphs.
	Atlas        *image.Alpha
	AtlasVersion int
	Glyphs       []image.Rectangle
	ImageAtlas   *ImageAtlas

	Layers []Layer
	Time   float64 // the game's time in seconds, which effects get

	KeepRuns        bool   // the renderer draws every instance, with no shader variant and no clear in its place
	Calls, Mistakes []Call // an observe.Log fills these
}

// A Vec4 is one entry of List.Table.
type Vec4 = geom.Vec4

// An ImageAtlas says where small images are in the texture that they share.
type ImageAtlas = atlas.Atlas[*Image]

// A Rect is an axis-aligned rectangle: its left, top, right and bottom edges.
type Rect struct {
	X0, Y0, X1, Y1 float32
	Color          color.NRGBA
}

// A Shape is the parallelogram Center + x*U + y*V for x and y from -1 to 1, and what to draw
// inside it. It carries the canvas's state too, so a change of state needs no new draw call.
type Shape struct {
	Center, U, V [2]float32
	Color        color.NRGBA
	Kind         Kind
	Blend        BlendMode
	Slot         uint8 // a Picture's index in Run.Textures
	Flags        Flags
	Detail       [4]float32 // the kind's parameters, which shaders/shape.frag explains
	Clip         Clip
	Gradient     int32 // an index in List.Table, or 0 for none
}

// A Kind says what a Shape draws.
type Kind uint8

// The kinds of Shape.
const (
	Box      Kind = iota // all of it, less a rectangular hole
	Disc                 // a circle
	Glyph                // a region of the glyph atlas
	Ring                 // a circle, less a smaller one
	Wedge                // a sector of a circle
	RoundBox             // all of it, less the corners
	Polygon              // what some segments wind around
	Polyline             // what is near some segments
	Picture              // a sprite: a source rectangle of a texture
)

// A BlendMode says how a fragment is combined with the pixel that is there.
type BlendMode uint8

// The blend modes.
const (
	SourceOver     BlendMode = iota // new = source + old * (1 - source alpha)
	Additive                        // new = source + old
	DestinationOut                  // new = old * (1 - source alpha)
)

// Flags are the options of a Shape.
type Flags uint8

// The flags.
const (
	Aliased Flags = 1 << iota // edges are not antialiased
	Nearest                   // a Picture has nearest filtering, and not linear
)

// A Clip limits drawing to a region.
type Clip struct {
	Scissor [4]uint16 // its left, top, right and bottom edges
	Rotated int32     // the index in List.Table of a rotated rectangle that limits it too, or 0
}

// Bounds returns the scissor rectangle.
func (c Clip) Bounds() image.Rectangle {
	return image.Rect(int(c.Scissor[0]), int(c.Scissor[1]), int(c.Scissor[2]), int(c.Scissor[3]))
}

// A Content says which type of instance a Run holds.
type Content uint8

// The kinds of Content. A renderer should skip a run of any kind that it does not know.
const (
	Rects     Content = iota + 1 // some of List.Rects
	Shapes                       // some of List.Shapes
	Triangles                    // some of List.Triangles
	LayerRect                    // one of List.Rects, which composites the run's Layer
)

// TextureSlots is how many textures one draw call can sample, besides the glyph atlas.
const TextureSlots = 8

// A Run is a draw command: consecutive instances that one draw call renders.
type Run struct {
	Holds        Content
	First, Count int
	Features     Features // what its instances need of the shaders
	BreakReason  string   // why it could not be merged with the run before

	// These count from 1 in List.Layers, and 0 means none.
	Target int32 // the render target is this layer, and not the frame
	Layer  int32 // a LayerRect composites this layer

	Textures     [TextureSlots]*Image // nil stands for List.ImageAtlas
	TextureCount int

	// Instances other than Shapes have no state of their own, and share this. The zero Clip is none.
	Blend BlendMode
	Clip  Clip
}

// Quads returns how many instances the list has.
func (l *List) Quads() int { return len(l.Rects) + len(l.Shapes) + len(l.Triangles) }

// StartsWithBackdrop reports whether the first instance is an opaque Rect that covers the field.
// Many canvas games draw one, and clearing to its colour is much cheaper than shading every pixel.
func (l *List) StartsWithBackdrop() bool {
	if len(l.Runs) == 0 || l.KeepRuns || l.Pixels != (image.Point{}) {
		return false
	}
	run, field := &l.Runs[0], l.Field
	if run.Holds != Rects || run.Count == 0 || run.Target != 0 || run.Blend != SourceOver {
		return false
	}
	if l.Border.A == 0 {
		field = image.Rectangle{Max: l.Size}
	}
	r := l.Rects[run.First]
	coversWidth := r.X0 <= float32(field.Min.X) && r.X1 >= float32(field.Max.X)
	coversHeight := r.Y0 <= float32(field.Min.Y) && r.Y1 >= float32(field.Max.Y)
	return coversWidth && coversHeight && r.Color.A == 255
}
