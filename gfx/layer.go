package gfx

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// A layer is a render target: a texture that is drawn into, and then composited as one image.

const (
	maxLayerDepth = 8
	maxKept       = 16 // how many layers a frame may keep, each in a texture of its own
)

// A Layer is what the renderer needs to know of one. A game needs only BeginLayer
// and EndLayer.
type Layer struct {
	Bounds            image.Rectangle // the device pixels that it covers
	Depth             int             // how many layers it is inside
	ToPixels, ToUnits mgl32.Mat3      // these convert the units in force at BeginLayer
	Effect            *Effect         // nil composites the layer unchanged
	Name              string          // EndLayerAs keeps the layer under this name
	Uniforms          []Uniform       // the effect's inputs
	Kept              int             // it is the Kept'th that the frame keeps, or 0 if it has no name
}

// A Uniform is a value for the effect of one layer.
type Uniform struct {
	Name    string
	Count   int // how many numbers were given, or 0 if the effect cannot take them
	Numbers [4]float32
	Reads   int32 // for a sampler2D, this is the layer that was kept under Name, or 0 for none

	callNumber int
}

// A layerStack is what a canvas knows of its layers.
type layerStack struct {
	open        []openLayer
	kept        []int32 // the layers that have a name, in the order in which they ended
	effectChurn effectChurn
}

type openLayer struct {
	number      int32 // 0 if the layer is too deep to have a texture
	outerTarget int32
	callNumber  int
}

// BeginLayer saves the state, as Save does. What follows is drawn into a transparent
// texture that covers the clip, until EndLayer. Inside it GlobalAlpha starts at 1
// and Lighter is off. Layers nest up to 8 deep.
func (c *Canvas) BeginLayer() {
	c.traceDraw("BeginLayer", "", material{})
	l := &c.layers
	layer := openLayer{outerTarget: c.batcher.target, callNumber: c.call.Number}
	c.pushState()
	c.flags = isStackBase
	if c.require(len(l.open) < maxLayerDepth, "only saves the state: layers nest at most 8 deep") {
		list, toUnits := &c.batcher.list, c.transform.Inverse()
		list.Layers = slices.Grow(list.Layers, 1)[:len(list.Layers)+1]
		added := &list.Layers[len(list.Layers)-1]
		*added = Layer{
			Bounds: c.clip.Bounds(), Depth: len(l.open), ToPixels: c.transform.Mat3(), ToUnits: toUnits.Mat3(),
			Uniforms: added.Uniforms[:0], // from an earlier frame
		}
		style := &c.editSettings().style
		layer.number, style.Alpha, style.Blend = int32(len(list.Layers)), 1, SourceOver
		c.batcher.setTarget(layer.number)
	}
	l.open = append(l.open, layer)
}

// Uniform gives one to four numbers to the effect of the layer that is open. The
// effect declares it by name, as a float, int, uint or bool, a vector of those, or a mat2.
// An element of an array is named as in "lights[2]", and a field as in "lights[2].position".
func (c *Canvas) Uniform(name string, numbers ...float64) {
	l := &c.layers
	if c.traceDraw("Uniform", name, material{}, numbers...) &&
		c.require(len(l.open) > 0, "is ignored: it must come between BeginLayer and EndLayer") &&
		c.require(1 <= len(numbers) && len(numbers) <= 4, "is ignored: it needs one to four numbers") &&
		len(l.open) <= maxLayerDepth {
		layer := &c.batcher.list.Layers[c.batcher.target-1]
		u := Uniform{Name: name, Count: len(numbers), callNumber: c.call.Number}
		for i, n := range numbers {
			u.Numbers[i] = float32(n)
		}
		layer.Uniforms = append(layer.Uniforms, u)
	}
}

// EndLayer restores the state, and composites the layer through an effect, or unchanged
// if that is nil. The GlobalAlpha and Lighter are those in force at BeginLayer.
func (c *Canvas) EndLayer(effect *Effect) {
	c.traceDraw("EndLayer", "", material{color: white})
	if c.require(len(c.layers.open) > 0, "is ignored: no layer is open") {
		c.endLayer(effect)
	}
}

// EndLayerAs restores the state, and keeps the layer under a name without compositing it.
// Later effects of this frame can read it:
//
//	uniform sampler2D lamps;
//
//	vec4 effect(vec2 at) { return source(at) * source(lamps, at); }
//
// It is transparent outside its own clip. A frame can keep 16 layers, and an effect can read four.
func (c *Canvas) EndLayerAs(name string) {
	c.traceDraw("EndLayerAs", name, material{})
	l := &c.layers
	if !c.require(len(l.open) > 0, "is ignored: no layer is open") {
		return
	}
	layer, keepable := c.closeLayer(), name != "" && len(l.kept) < maxKept
	if layer.number != 0 && c.require(keepable, "drops its layer: it needs a name, and a frame can keep only 16") {
		l.kept = append(l.kept, layer.number)
		c.batcher.list.Layers[layer.number-1].Name, c.batcher.list.Layers[layer.number-1].Kept = name, len(l.kept)
	}
}

// closeLayer goes back to the state before the latest layer, and returns that layer.
func (c *Canvas) closeLayer() openLayer {
	l := &c.layers
	layer := l.open[len(l.open)-1]
	for c.flags&isStackBase == 0 {
		c.popState()
	}
	c.popState()
	l.open = l.open[:len(l.open)-1]
	c.batcher.setTarget(layer.outerTarget)
	return layer
}

func (c *Canvas) endLayer(effect *Effect) {
	layer := c.closeLayer()
	if layer.number == 0 || c.visible.IsEmpty() || c.attention == Unpainted {
		return
	}
	p := c.solidMaterial(white)
	key := batchKey{holds: LayerRect, blend: p.blend, clip: c.clip}
	if effect != nil {
		c.attachEffect(&c.batcher.list.Layers[layer.number-1], effect)
		key.features = p.features // the layer's contents are clipped already, but an effect can draw anywhere
	}
	c.batcher.beginStreak(key).Layer = layer.number
	reserve(&c.batcher.list.Rects)
	c.batcher.addRect(c.visible, p.color)
}

// endOpenLayers composites any layers that the game forgot to end.
func (c *Canvas) endOpenLayers() {
	for _, layer := range slices.Backward(c.layers.open) {
		c.reportError(Call{Name: "BeginLayer", Number: layer.callNumber},
			"has no EndLayer, so its layer is drawn with no effect")
		c.endLayer(nil)
	}
}
