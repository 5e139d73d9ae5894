package gfx

// Features is a bit mask of what some instances need of the shaders. Bit n stands for Kind n.
type Features uint16

// These are the features besides the kinds.
const (
	HasRotation        Features = 1 << (Picture + 1) << iota // a quad is not axis-aligned
	HasGradient                                              // a Shape has a Gradient
	HasComplexGradient                                       // a gradient is radial, or has more than two stops
	HasRotatedClip                                           // a Clip has a Rotated rectangle
	HasManyTextures                                          // a Shape has a Slot other than 0
	HasAliasing                                              // a Shape is Aliased
	HasNearestFilter                                         // Triangles have nearest filtering

	AllFeatures = ^Features(0)
)

// Feature returns the kind's bit.
func (k Kind) Feature() Features { return 1 << (k & 15) }

const commonFeatures = 1<<Box | 1<<Disc | 1<<Glyph | 1<<Ring | 1<<Wedge | 1<<RoundBox | 1<<Picture | HasRotation

// A software renderer runs every branch of a shader for every pixel. So the shaders are compiled
// in several variants, which each leave out some features. These tables list the cheapest first.
var variants = [...][]Features{
	Rects: {AllFeatures},
	Shapes: {
		1 << Glyph,
		1 << Picture,
		1<<Picture | HasRotation,
		1<<Box | HasRotation,
		1 << Disc,
		1 << RoundBox,
		1<<Box | HasGradient,
		1<<Box | HasGradient | HasComplexGradient,
		1 << Polygon,
		1 << Polyline,
		1<<Picture | HasRotation | HasManyTextures,
		commonFeatures,
		commonFeatures | 1<<Polygon | 1<<Polyline | HasGradient | HasComplexGradient,
		AllFeatures,
	},
	Triangles: {HasNearestFilter, AllFeatures},
	LayerRect: {0, AllFeatures},
}

// Variants returns the features of each shader variant for a type of instance. The last has them all.
func (c Content) Variants() []Features { return variants[c] }

// SelectVariant returns the index of the cheapest of Variants that has some features.
func (c Content) SelectVariant(features Features) (index int) {
	for features&^variants[c][index] != 0 {
		index++
	}
	return index
}

// shouldSplit reports whether merging would give a costlier variant to at least minSaving pixels.
func (b *batcher) shouldSplit(run *Run, merged Features, streakCost float64) bool {
	if run.Holds != Shapes || run.Count == 0 || merged == run.Features && streakCost < b.minSaving {
		return false
	}
	saving, variant := 0.0, Shapes.SelectVariant(merged)
	if variant != Shapes.SelectVariant(run.Features) {
		saving += b.runCost
	}
	if variant != Shapes.SelectVariant(b.key.features) {
		saving += streakCost
	}
	return saving >= b.minSaving
}
