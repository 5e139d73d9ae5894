// Package checker compares a student's frame with the expected one, stage by stage of the pipeline.
// It captures what each draw call reads and what its vertex shader writes, as a graphics debugger does.
package checker

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// A Frame is some draw calls and the image that they make.
type Frame struct {
	Calls []DrawCall
	Image *image.RGBA

	glError uint32
}

// A DrawCall has three vertices for each triangle, with its indices, strips and instances expanded.
type DrawCall struct {
	VertexCount         int
	Attributes, Outputs map[string][]Value // by name, with one value for each vertex
	Uniforms            map[string]Value
	Texture             *image.RGBA       // what its sampler reads, or nil
	State               map[string]string // the settings of the later stages

	name          string
	instanceCount int
	formats       []string // how the vertex array describes each attribute
}

// IsInstanced reports whether a call drew more than one instance.
func IsInstanced(call DrawCall) bool { return call.instanceCount > 1 }

// A Value is the components of a GLSL scalar, vector or matrix.
type Value []float32

var (
	frameSize image.Point
	calls     []DrawCall // of the frame that is being captured
)

// Start binds a framebuffer with a depth buffer, and intercepts draw calls until Stop. Link programs after it.
func Start(size image.Point) error {
	frameSize = size
	var framebuffer, renderbuffer uint32
	gl.GenFramebuffers(1, &framebuffer)
	gl.BindFramebuffer(gl.FRAMEBUFFER, framebuffer)
	formats := map[uint32]uint32{gl.COLOR_ATTACHMENT0: gl.RGBA8, gl.DEPTH_ATTACHMENT: gl.DEPTH_COMPONENT24}
	for attachment, format := range formats {
		gl.GenRenderbuffers(1, &renderbuffer)
		gl.BindRenderbuffer(gl.RENDERBUFFER, renderbuffer)
		gl.RenderbufferStorage(gl.RENDERBUFFER, format, int32(size.X), int32(size.Y))
		gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, renderbuffer)
	}
	return installHooks()
}

// Stop ends the interception, which is slow.
func Stop() error { return gl.Init() }

// ResetState undoes another renderer's settings, so that the next starts as it would alone.
func ResetState() {
	for _, capability := range []uint32{gl.BLEND, gl.SCISSOR_TEST, gl.DEPTH_TEST, gl.CULL_FACE} {
		gl.Disable(capability)
	}
	gl.BlendFunc(gl.ONE, gl.ZERO)
	gl.UseProgram(0)
	gl.BindVertexArray(0)
	gl.BindBuffer(gl.ARRAY_BUFFER, 0)
	gl.ActiveTexture(gl.TEXTURE0)
	gl.BindTexture(gl.TEXTURE_2D, 0)
}

// Capture returns the frame that draw makes.
func Capture(draw func()) Frame {
	calls = nil
	draw()
	frame := Frame{Calls: calls, Image: image.NewRGBA(image.Rectangle{Max: frameSize})}
	if len(calls) > 0 { // otherwise an error of the setup waits for the data that it has spoilt
		frame.glError = gl.GetError()
	}
	for y := range frameSize.Y { // OpenGL counts rows from the bottom
		row := gl.Ptr(frame.Image.Pix[y*frame.Image.Stride:])
		gl.ReadPixels(0, int32(frameSize.Y-1-y), int32(frameSize.X), 1, gl.RGBA, gl.UNSIGNED_BYTE, row)
	}
	return frame
}

// captureCall performs a draw call, and appends it to calls.
func captureCall(name string, mode uint32, count, instanceCount int, draw func()) {
	program, call := uint32(getInteger(gl.CURRENT_PROGRAM)), DrawCall{name: name, instanceCount: instanceCount}
	defer func() { calls = append(calls, call) }()
	switch {
	case program == 0:
		call.name += ", with no program in use"
		return
	case getInteger(gl.VERTEX_ARRAY_BINDING) == 0:
		call.name += ", with no vertex array bound"
		return
	}
	vertexCount := countVertices(mode, count) * max(instanceCount, 0)
	call.VertexCount, call.State = vertexCount, readState()
	call.readUniforms(program)
	call.Attributes = map[string][]Value{}
	for _, attribute := range listVariables(program, gl.ACTIVE_ATTRIBUTES, gl.GetActiveAttrib) {
		if location := gl.GetAttribLocation(program, gl.Str(attribute.name+"\x00")); location >= 0 {
			call.formats = append(call.formats, attribute.name+": "+describeAttribute(uint32(location)))
			call.Attributes[attribute.name] = decodeAttribute(location, attribute.kind, vertexCount, draw)
		}
	}
	slices.Sort(call.formats)
	gl.UseProgram(program)
	call.Outputs = runFeedback(program, vertexCount, draw)
}

// countVertices returns three for each triangle of one instance.
func countVertices(mode uint32, count int) int {
	switch mode {
	case gl.TRIANGLES:
		return max(count/3*3, 0)
	case gl.TRIANGLE_STRIP, gl.TRIANGLE_FAN:
		return max(count-2, 0) * 3
	default:
		return 0
	}
}

func (call *DrawCall) readUniforms(program uint32) {
	call.Uniforms = map[string]Value{}
	for _, uniform := range listVariables(program, gl.ACTIVE_UNIFORMS, gl.GetActiveUniform) {
		value := make(Value, 16)
		gl.GetUniformfv(program, gl.GetUniformLocation(program, gl.Str(uniform.name+"\x00")), &value[0])
		if uniform.kind == gl.SAMPLER_2D {
			call.readTexture(uint32(value[0]))
		} else {
			call.Uniforms[uniform.name] = value[:componentCounts[uniform.kind]]
		}
	}
}

func (call *DrawCall) readTexture(unit uint32) {
	defer gl.ActiveTexture(uint32(getInteger(gl.ACTIVE_TEXTURE)))
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	getLevel := func(level int32, parameter uint32) (value int32) {
		gl.GetTexLevelParameteriv(gl.TEXTURE_2D, level, parameter, &value)
		return value
	}
	width, height := getLevel(0, gl.TEXTURE_WIDTH), getLevel(0, gl.TEXTURE_HEIGHT)
	if call.Texture = image.NewRGBA(image.Rect(0, 0, int(width), int(height))); width*height > 0 {
		gl.GetTexImage(gl.TEXTURE_2D, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(call.Texture.Pix))
	}
	call.State["the texture's format"] = formatEnum(getLevel(0, gl.TEXTURE_INTERNAL_FORMAT))
	call.State["the texture has mipmaps"] = fmt.Sprint(getLevel(1, gl.TEXTURE_WIDTH) > 0)
	for _, parameter := range []uint32{gl.TEXTURE_MIN_FILTER, gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T} {
		var value int32
		gl.GetTexParameteriv(gl.TEXTURE_2D, parameter, &value)
		call.State[formatEnum(int32(parameter))] = formatEnum(value)
	}
}

func readState() map[string]string {
	var viewport [4]int32
	gl.GetIntegerv(gl.VIEWPORT, &viewport[0])
	state := map[string]string{
		"Viewport":  fmt.Sprint(viewport),
		"BlendFunc": formatEnum(getInteger(gl.BLEND_SRC_RGB)) + ", " + formatEnum(getInteger(gl.BLEND_DST_RGB)),
	}
	for _, capability := range []uint32{gl.BLEND, gl.DEPTH_TEST, gl.CULL_FACE} {
		name := formatEnum(int32(capability))
		if state[name] = "disabled"; gl.IsEnabled(capability) {
			state[name] = "enabled"
		}
	}
	return state
}

func describeAttribute(location uint32) string {
	get := func(parameter uint32) (value int32) {
		gl.GetVertexAttribiv(location, parameter, &value)
		return value
	}
	buffer, bufferSize := get(gl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING), int32(0)
	if get(gl.VERTEX_ATTRIB_ARRAY_ENABLED) == 0 {
		return fmt.Sprintf("location %d is not enabled", location)
	} else if buffer == 0 {
		return fmt.Sprintf("location %d has no buffer", location)
	}
	gl.BindBuffer(gl.COPY_READ_BUFFER, uint32(buffer))
	gl.GetBufferParameteriv(gl.COPY_READ_BUFFER, gl.BUFFER_SIZE, &bufferSize)
	return fmt.Sprintf("location %d, %d × %s, normalized %t, stride %d, offset %d, divisor %d, buffer of %d bytes",
		location, get(gl.VERTEX_ATTRIB_ARRAY_SIZE), formatEnum(get(gl.VERTEX_ATTRIB_ARRAY_TYPE)),
		get(gl.VERTEX_ATTRIB_ARRAY_NORMALIZED) != 0, get(gl.VERTEX_ATTRIB_ARRAY_STRIDE), getAttributeOffset(location),
		get(gl.VERTEX_ATTRIB_ARRAY_DIVISOR), bufferSize)
}

func getAttributeOffset(location uint32) (offset uintptr) {
	gl.GetVertexAttribPointerv(location, gl.VERTEX_ATTRIB_ARRAY_POINTER, (*unsafe.Pointer)(unsafe.Pointer(&offset)))
	return offset
}

func getInteger(parameter uint32) (value int32) {
	gl.GetIntegerv(parameter, &value)
	return value
}

// A variable is one of a program's attributes, uniforms or outputs.
type variable struct {
	name string
	kind uint32
}

type variableGetter func(program, index uint32, capacity int32, length, size *int32, kind *uint32, name *uint8)

func listVariables(program, countParameter uint32, get variableGetter) (all []variable) {
	var count, length, size int32
	gl.GetProgramiv(program, countParameter, &count)
	for index := range uint32(count) {
		v, name := variable{}, make([]byte, 256)
		get(program, index, int32(len(name)), &length, &size, &v.kind, &name[0])
		v.name = strings.TrimSuffix(string(name[:length]), "[0]")
		all = append(all, v)
	}
	return all
}
