package opengl

import (
	"errors"
	"fmt"
	"image"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/fillrect/fillrect/gfx"
)

const (
	plainEffect = `vec4 effect(vec2 at) {
		ivec2 texel = ivec2(fr_toTexel(fr_position, fr_originAndAlpha.xy));
		return texelFetch(fr_layer, min(texel, textureSize(fr_layer, 0) - 1), 0); // an empty layer has one texel
	}`
	enlargeEffect = `vec4 effect(vec2 at) {
		return texture(fr_layer, (fr_position - fr_edges.xw) / (fr_edges.zy - fr_edges.xw));
	}`
	maxEffects = 256 // a game that has created more must be creating them as it goes
)

// effects holds the compiled effects.
type effects struct {
	compiled map[effectKey]*effect
	errors   []error
}

type effectKey struct {
	glsl     string
	features gfx.Features
}

type effect struct {
	*program
	toUnits, toPixels, edges, originAndAlpha, gameTime int32 // the locations of layer.frag's uniforms
	own                                                map[string]*uniform
}

// A uniform is one that the effect's own GLSL declares.
type uniform struct {
	location int32
	set      func(location int32, numbers [4]float32)
	initial  [4]float32 // what it holds unless the layer sets it
	value    [4]float32
}

// setters has the way to set each type of uniform that four numbers can fill.
var setters = map[uint32]func(location int32, numbers [4]float32){
	gl.FLOAT: newSetter(gl.Uniform1fv), gl.FLOAT_VEC2: newSetter(gl.Uniform2fv),
	gl.FLOAT_VEC3: newSetter(gl.Uniform3fv), gl.FLOAT_VEC4: newSetter(gl.Uniform4fv),
	gl.BOOL: newSetter(gl.Uniform1fv), gl.BOOL_VEC2: newSetter(gl.Uniform2fv),
	gl.BOOL_VEC3: newSetter(gl.Uniform3fv), gl.BOOL_VEC4: newSetter(gl.Uniform4fv),
	gl.INT: newSetter(gl.Uniform1iv), gl.INT_VEC2: newSetter(gl.Uniform2iv),
	gl.INT_VEC3: newSetter(gl.Uniform3iv), gl.INT_VEC4: newSetter(gl.Uniform4iv),
	gl.UNSIGNED_INT: newSetter(gl.Uniform1uiv), gl.UNSIGNED_INT_VEC2: newSetter(gl.Uniform2uiv),
	gl.UNSIGNED_INT_VEC3: newSetter(gl.Uniform3uiv), gl.UNSIGNED_INT_VEC4: newSetter(gl.Uniform4uiv),
	gl.SAMPLER_2D: newSetter(gl.Uniform1iv),
	gl.FLOAT_MAT2: newSetter(func(location, count int32, first *float32) {
		gl.UniformMatrix2fv(location, count, false, first)
	}),
}

func newSetter[T float32 | int32 | uint32](set func(location, count int32, first *T)) func(int32, [4]float32) {
	var converted [4]T // it is made once, because a local would move to the heap on its way to C
	return func(location int32, numbers [4]float32) {
		for i, n := range numbers {
			converted[i] = T(n)
		}
		set(location, 1, &converted[0])
	}
}

func newEffects() effects {
	es := effects{compiled: map[effectKey]*effect{}}
	es.find(plainEffect, "", 0)
	es.find(enlargeEffect, "", 0)
	return es
}

// find returns the compiled form of an effect that was created at origin. One that does not compile is plain.
func (es *effects) find(glsl, origin string, features gfx.Features) *effect {
	key := effectKey{glsl, features}
	if e := es.compiled[key]; e != nil {
		return e
	}
	e, err := compileEffect(glsl, features)
	if err != nil {
		es.errors = append(es.errors, fmt.Errorf(
			"the effect created at %s does not compile, so its layer is drawn without it:\n%s", origin, err.ByLine()))
		e, _ = compileEffect(plainEffect, features)
	}
	es.compiled[key] = e
	return e
}

func compileEffect(glsl string, features gfx.Features) (*effect, *ShaderError) {
	// An effect may use any name that does not begin with fr_.
	l, frag := linker{prefix: "fr_"}, source{name: "layer.frag", glsl: layerFragmentShader}
	for _, macro := range append([]string{"FEATURES", "HAS", "IS", "CONSTANT"}, constantNames...) {
		frag.glsl += "#undef " + macro + "\n"
	}
	frag.glsl += glsl + "\n"
	p := l.link(source{name: "layer.vert", glsl: layerVertexShader}, frag, features)
	if failure, failed := errors.AsType[*ShaderError](l.err); failed {
		failure.File = "effect"
		return nil, failure
	}
	return &effect{
		program: p, own: listUniforms(p), gameTime: p.findUniform("time"), toUnits: p.findUniform("fr_toUnits"),
		toPixels: p.findUniform("fr_toPixels"), edges: p.findUniform("fr_edges"),
		originAndAlpha: p.findUniform("fr_originAndAlpha"),
	}, nil
}

// listUniforms asks the driver which numbers an effect takes.
func listUniforms(p *program) map[string]*uniform {
	found := map[string]*uniform{}
	var active, length, elements int32
	var kind uint32
	var text [256]byte
	gl.GetProgramiv(p.id, gl.ACTIVE_UNIFORMS, &active)
	for index := range uint32(active) {
		gl.GetActiveUniform(p.id, index, int32(len(text)), &length, &elements, &kind, &text[0])
		name, isArray := strings.CutSuffix(string(text[:length]), "[0]")
		if setters[kind] == nil || name == "time" || strings.HasPrefix(name, "fr_") {
			continue
		}
		for element := range elements {
			elementName := name
			if isArray {
				elementName = fmt.Sprintf("%s[%d]", name, element)
			}
			u := &uniform{location: p.findUniform(elementName), set: setters[kind], initial: [4]float32{blankUnit}}
			if kind != gl.SAMPLER_2D && u.location >= 0 { // a field of a block has no location
				gl.GetUniformfv(p.id, u.location, &u.initial[0])
			}
			u.value, found[elementName] = u.initial, u
		}
	}
	return found
}

// drawLayer composites a layer. It sets every uniform, so that none keeps an earlier layer's value.
func (r *Renderer) drawLayer(run *gfx.Run) {
	layer, glsl, origin := &r.list.Layers[run.Layer-1], plainEffect, ""
	if layer.Effect != nil {
		glsl, origin = layer.Effect.Source()
	}
	e, unit := r.effects.find(glsl, origin, run.Features), layerUnit
	r.bindLayerTexture(unit, run.Layer)
	for _, input := range layer.Uniforms {
		switch u := e.own[input.Name]; {
		case u == nil:
		case input.Count > 0:
			u.value = input.Numbers
		case input.Reads != 0:
			unit++
			r.bindLayerTexture(unit, input.Reads)
			u.value[0] = float32(unit)
		}
	}
	r.applyRunState(run, e.program)
	if layer.Effect != nil {
		gl.UniformMatrix3fv(e.toUnits, 1, false, &layer.ToUnits[0])
		gl.UniformMatrix3fv(e.toPixels, 1, false, &layer.ToPixels[0])
		gl.Uniform1f(e.gameTime, float32(r.list.Time))
		r.state.bindTexture(blankUnit, r.blank.id)
	}
	for _, u := range e.own {
		u.set(u.location, u.value)
		u.value = u.initial
	}
	r.drawEffect(e, layer.Bounds, r.layers.regions[run.Layer-1].offset, r.list.Rects[run.First].Color.A)
}

// drawEffect draws one quad, from a texture that was drawn into with some offset of the viewport.
func (r *Renderer) drawEffect(e *effect, area image.Rectangle, offset image.Point, alpha uint8) {
	r.useProgram(e.program)
	gl.Uniform4f(e.edges, float32(area.Min.X), float32(area.Min.Y), float32(area.Max.X), float32(area.Max.Y))
	gl.Uniform3f(e.originAndAlpha, float32(offset.X), float32(offset.Y+r.state.size.Y), float32(alpha)/255)
	r.state.bindVertexArray(r.emptyArray)
	gl.DrawElements(gl.TRIANGLES, int32(len(quadIndices)), gl.UNSIGNED_SHORT, nil)
}

func (es *effects) trim() {
	if len(es.compiled) > maxEffects {
		for _, e := range es.compiled {
			gl.DeleteProgram(e.id)
		}
		clear(es.compiled)
	}
}
