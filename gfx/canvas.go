// Package gfx turns canvas-style drawing calls into a draw list of quads.
//
//	c.FillStyle("red")
//	c.FillRect(10, 120, 30, 30)
//
// No call shades a pixel. Each one transforms its shape to device pixels and appends
// an instance to a [List], which package opengl uploads at the end of the frame. The
// package is plain Go, so a test can draw a frame and read the list without a window.
//
// Calls behave as their namesakes on a browser's 2D canvas do. In particular, a
// call with an invalid colour or a NaN or infinite number is ignored.
package gfx

import (
	"cmp"
	"image"
	"math"

	"github.com/fillrect/fillrect/gfx/internal/css"
	"github.com/fillrect/fillrect/gfx/internal/geom"
	"github.com/fillrect/fillrect/gfx/internal/paths"
	"github.com/fillrect/fillrect/gfx/internal/text"
)

// A Canvas records the draw list of one frame. The zero value is ready for Begin, which must come
// before any call but Font and MeasureText.
type Canvas struct {
	*stackNode // the top of the stack, which has the present state
	settings
	isTracing bool // the observer needs every call
	batcher   batcher

	layers     layerStack
	gradients  []gradient // those that this frame has defined, after an empty one
	images     imageCache
	colors     css.Cache
	layout     text.Layout
	glyphs     text.Atlas
	binner     paths.Binner
	numberText []byte // of the latest FillNumbers
	tracer
}

// A stackNode is an entry of the stack that Save and Restore move along. A game may call those for every
// sprite and change only the state, so the settings are copied on write: whatever changes one goes
// through editSettings.
type stackNode struct {
	state
	below, above  *stackNode // the one above is kept for the next Save
	savedSettings settings   // as they were at this node's Save, if the flags say so
	flags         nodeFlags
}

type nodeFlags uint8

const (
	hasSavedSettings nodeFlags = 1 << iota
	isStackBase                // it begins a view or a layer, so Restore leaves it
)

type state struct {
	transform geom.Affine // maps the caller's units to device pixels
	minScale  float64     // it scales every length by at least this, however it is rotated
	fill      fillStyle
}

type settings struct {
	visible      geom.Box // the clip's bounds, in whole device pixels
	style        Style
	clip         Clip
	clipFeatures Features // what it needs of the shaders
	stroke, tint packedColor
}

// Begin starts a frame of the given size in device pixels, filled with the
// background colour. The frame loop calls it; a game does not.
func (c *Canvas) Begin(width, height int, background string) {
	list := &c.batcher.list
	c.batcher.reset(image.Pt(max(width, 0), max(height, 0)))
	c.traceCall("Begin", background)
	parsed := c.colors.Parse(cmp.Or(background, "black"))
	c.require(parsed.IsValid, notAColor)
	list.Background = (packedColor(parsed.Packed) | black).unpack()
	c.gradients, c.binner.Table = append(c.gradients[:0], gradient{}), &list.Table
	c.images.beginFrame()
	c.layers.open, c.layers.kept = c.layers.open[:0], c.layers.kept[:0]
	c.layers.effectChurn.beginFrame()
	c.glyphs.BeginFrame()
	c.SetView(View{Area: image.Rectangle{Max: list.Size}, Scale: 1})
}

// SetView makes later calls draw in the view's units, clipped to its area. It
// also resets the styles and forgets what Save kept. The frame loop calls it.
func (c *Canvas) SetView(v View) {
	c.endOpenLayers()
	c.editSettings()
	c.traceCall("SetView", "")
	for c.below != nil {
		c.popState()
	}
	c.transform, c.minScale = geom.Affine{XX: v.Scale, YY: v.Scale, X: v.X, Y: v.Y}, math.Abs(v.Scale)
	c.fill = fillStyle{color: black.unpack()}
	c.settings = settings{style: Style{Alpha: 1, LineWidth: 1, FontSize: 10}, stroke: black, tint: white}
	list := &c.batcher.list
	c.setScissor(geom.FromRectangle(v.Area.Intersect(image.Rectangle{Max: cmp.Or(list.Pixels, list.Size)})))
}

// KeepRects says whether every plain rectangle is recorded as a Rect, even where that costs a draw
// call. It starts as false and lasts across frames. A game never needs it.
func (c *Canvas) KeepRects(on bool) { c.batcher.alwaysRects = on }

// List returns what has been drawn since Begin. The canvas reuses the list's
// memory for the next frame.
func (c *Canvas) List() *List {
	c.endOpenLayers()
	c.batcher.endStreak()
	list := &c.batcher.list
	list.Atlas, list.Glyphs, list.AtlasVersion = &c.glyphs.Image, c.glyphs.Regions, c.glyphs.Version
	list.ImageAtlas = &c.images.atlas
	return list
}

// Save keeps the styles, font, clip and transform for the matching Restore.
func (c *Canvas) Save() {
	if c.isTracing {
		c.traceCall("Save", "")
	}
	c.pushState()
}

func (c *Canvas) pushState() {
	top := c.stackNode
	if top.above == nil {
		top.above = &stackNode{below: top}
	}
	c.stackNode = top.above
	top.above.state = top.state
}

// editSettings returns the settings, after it has kept a copy for Restore. It also creates the
// stack, so that Font and MeasureText work before Begin.
func (c *Canvas) editSettings() *settings {
	if c.stackNode == nil {
		c.stackNode = &stackNode{flags: isStackBase}
	}
	if c.flags&hasSavedSettings == 0 {
		c.savedSettings, c.flags = c.settings, c.flags|hasSavedSettings
	}
	return &c.settings
}

// Restore brings back what the latest Save kept, if anything.
func (c *Canvas) Restore() {
	if c.isTracing || c.flags != 0 {
		c.restoreAll()
	} else {
		c.stackNode = c.below
	}
}

// restoreAll is the slow path of Restore, which the compiler can then inline.
func (c *Canvas) restoreAll() {
	if c.isTracing {
		c.traceCall("Restore", "")
	}
	if c.flags&isStackBase == 0 {
		c.popState()
	}
}

func (c *Canvas) popState() {
	if c.flags&hasSavedSettings != 0 {
		c.settings = c.savedSettings
	}
	c.flags, c.stackNode = 0, c.below
}
