package checker

import (
	"fmt"
	"regexp"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// Transform feedback writes a vertex shader's outputs to a buffer, which Go can then read.

const maxVertices = 1 << 20 // a longer draw call is only counted

var (
	commentPattern = regexp.MustCompile(`(?s)//.*?\n|/\*.*?\*/`)
	outputPattern  = regexp.MustCompile(`\bout\s+(?:float|vec[234])\s+(\w+)\s*;`)

	passThroughPrograms = map[int32]uint32{} // by attribute location
)

// requestFeedback asks for gl_Position and every output of the vertex shader. It must precede linking.
func requestFeedback(program uint32) {
	var shaders [8]uint32
	var count, stage int32
	gl.GetAttachedShaders(program, int32(len(shaders)), &count, &shaders[0])
	names := []string{"gl_Position\x00"}
	for _, shader := range shaders[:count] {
		if gl.GetShaderiv(shader, gl.SHADER_TYPE, &stage); stage != gl.VERTEX_SHADER {
			continue
		}
		source := make([]byte, 1<<16)
		gl.GetShaderSource(shader, int32(len(source)), nil, &source[0])
		for _, match := range outputPattern.FindAllSubmatch(commentPattern.ReplaceAll(source, []byte(" ")), -1) {
			names = append(names, string(match[1])+"\x00")
		}
	}
	pointers, free := gl.Strs(names...)
	defer free()
	gl.TransformFeedbackVaryings(program, int32(len(names)), pointers, gl.INTERLEAVED_ATTRIBS)
}

// runFeedback performs a draw call with the program that is in use, and returns that program's outputs.
func runFeedback(program uint32, vertexCount int, draw func()) map[string][]Value {
	if vertexCount == 0 || vertexCount > maxVertices {
		return nil
	}
	variables, stride := listVariables(program, gl.TRANSFORM_FEEDBACK_VARYINGS, gl.GetTransformFeedbackVarying), 0
	for _, v := range variables {
		stride += componentCounts[v.kind]
	}
	data, buffer := make(Value, vertexCount*stride), uint32(0)
	gl.GenBuffers(1, &buffer)
	defer gl.DeleteBuffers(1, &buffer)
	gl.BindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, buffer)
	gl.BufferData(gl.TRANSFORM_FEEDBACK_BUFFER, 4*len(data), gl.Ptr(data), gl.STREAM_READ)
	gl.BeginTransformFeedback(gl.TRIANGLES)
	draw()
	gl.EndTransformFeedback()
	gl.GetBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, 4*len(data), gl.Ptr(data))

	outputs := map[string][]Value{}
	for range vertexCount {
		for _, v := range variables {
			size := componentCounts[v.kind]
			outputs[v.name], data = append(outputs[v.name], data[:size]), data[size:]
		}
	}
	return outputs
}

// decodeAttribute repeats a draw call with a vertex shader that only copies one attribute. So OpenGL
// itself applies the type, the stride, the divisor and the indices.
func decodeAttribute(location int32, kind uint32, vertexCount int, draw func()) []Value {
	program := passThroughPrograms[location]
	if program == 0 {
		const format = "#version 410 core\nlayout(location = %d) in vec4 value;" +
			"void main() { gl_Position = value; }\x00"
		source, free := gl.Strs(fmt.Sprintf(format, location))
		defer free()
		shader := gl.CreateShader(gl.VERTEX_SHADER)
		gl.ShaderSource(shader, 1, source, nil)
		gl.CompileShader(shader)
		program = gl.CreateProgram()
		gl.AttachShader(program, shader)
		gl.LinkProgram(program)
		passThroughPrograms[location] = program
	}
	gl.UseProgram(program)
	gl.Enable(gl.RASTERIZER_DISCARD)
	defer gl.Disable(gl.RASTERIZER_DISCARD)
	values := runFeedback(program, vertexCount, draw)["gl_Position"]
	for i := range values {
		values[i] = values[i][:min(componentCounts[kind], 4)]
	}
	return values
}
