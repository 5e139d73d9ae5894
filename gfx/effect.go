package gfx

import (
	"fmt"
	"path/filepath"
	"runtime"
	"sync/atomic"

	"github.com/fillrect/fillrect/gfx/internal/glsl"
)

// An Effect is a small fragment shader that a layer is composited through.
type Effect struct {
	shader glsl.Shader
	origin string
	serial int64 // how many effects had been made, with this one
}

var effectCount atomic.Int64

// NewEffect makes an effect from GLSL that defines one function:
//
//	uniform vec3 tint;
//
//	vec4 effect(vec2 at) {
//		return source(at) * vec4(tint, 1.0);
//	}
//
// It is called for each pixel of the layer. The position at is in the units that were
// in force at BeginLayer. The function source returns the layer's colour at any such
// position, and is transparent outside the layer. Colours are premultiplied by alpha. The
// float time holds the game's time in seconds.
//
// The renderer compiles an effect when it is first used. If that fails, the error is
// shown and the layer is drawn with no effect. Make an effect once, and not in Draw.
func NewEffect(source string) *Effect {
	_, file, line, _ := runtime.Caller(1)
	origin := fmt.Sprint(filepath.Base(file), ":", line)
	return &Effect{shader: glsl.Parse(source), origin: origin, serial: effectCount.Add(1)}
}

// Source returns the GLSL to compile, and the line of Go that made the effect. Only
// the renderer needs it.
func (e *Effect) Source() (text, origin string) { return e.shader.Text, e.origin }

// attachEffect checks a layer's uniforms, and gives each of the effect's samplers the latest layer of its name.
func (c *Canvas) attachEffect(layer *Layer, effect *Effect) {
	reportEndError := func(subject, message string) {
		c.reportError(Call{Name: "EndLayer", Text: subject, Number: c.call.Number}, message)
	}
	layer.Effect = effect
	for i, u := range layer.Uniforms {
		if message := effect.shader.CheckUniform(u.Name, u.Count); message != "" {
			c.reportError(Call{Name: "Uniform", Text: u.Name, Number: u.callNumber}, message)
			layer.Uniforms[i].Count = 0
		}
	}
	if effect.shader.DeclarationError != "" {
		reportEndError(effect.origin, effect.shader.DeclarationError)
	}
	for _, name := range effect.shader.Samplers {
		u := Uniform{Name: name}
		for _, number := range c.layers.kept {
			if c.batcher.list.Layers[number-1].Name == name {
				u.Reads = number
			}
		}
		if layer.Uniforms = append(layer.Uniforms, u); u.Reads == 0 {
			reportEndError(name, "has an unbound sampler: call EndLayerAs with that name earlier in the frame")
		}
	}
	if c.layers.effectChurn.isExcessive(effect) {
		reportEndError(effect.origin, "gets a new effect again and again, which is slow: call NewEffect once")
	}
}

// An effectChurn detects a game that creates its effects again and again.
type effectChurn struct {
	previousSerial, serial int64 // how many effects existed when the previous frame began, and this one
	frameCount             int   // how many frames have used an effect that had only just been created
	idleFrames             int   // how many frames have begun since the last of those
}

func (e *effectChurn) beginFrame() {
	e.previousSerial, e.serial, e.idleFrames = e.serial, effectCount.Load(), e.idleFrames+1
}

// isExcessive must be called for each effect that is used.
func (e *effectChurn) isExcessive(effect *Effect) bool {
	const maxFrameCount, resetInterval = 5, 60
	if effect.serial <= e.previousSerial {
		return false
	}
	if e.idleFrames > resetInterval {
		e.frameCount = 0
	}
	e.frameCount, e.idleFrames = e.frameCount+min(e.idleFrames, 1), 0
	return e.frameCount > maxFrameCount
}
