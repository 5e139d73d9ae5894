// The red square of the first example in raw OpenGL, with nothing of fillrect's.
// These are the steps that package opengl takes, less the antialiasing.
package main

import (
	"log"
	"runtime"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"
)

const vertexShader = `#version 410 core
uniform mat4 projection;
layout(location = 0) in vec4 edges; // left, top, right, bottom
layout(location = 1) in vec4 color;
out vec4 fillColor;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = projection * vec4(mix(edges.xy, edges.zw, corner), 0.0, 1.0);
    fillColor = color;
}`

const fragmentShader = `#version 410 core
in vec4 fillColor;
out vec4 fragColor;
void main() { fragColor = fillColor; }`

// A GL context belongs to one thread, and on macOS that must be the first.
func init() { runtime.LockOSThread() }

func main() {
	window := openWindow()
	defer glfw.Terminate()

	// 1. A program: what to do for each vertex, and then for each fragment.
	program := gl.CreateProgram()
	gl.AttachShader(program, compile(gl.VERTEX_SHADER, vertexShader))
	gl.AttachShader(program, compile(gl.FRAGMENT_SHADER, fragmentShader))
	gl.LinkProgram(program)
	gl.UseProgram(program)
	projection := mgl32.Ortho2D(0, 480, 270, 0)
	gl.UniformMatrix4fv(gl.GetUniformLocation(program, gl.Str("projection\x00")), 1, false, &projection[0])

	// 2. A vertex array: two triangles, and eight floats for each instance of them.
	var layout, indexBuffer, recordBuffer uint32
	gl.GenVertexArrays(1, &layout)
	gl.BindVertexArray(layout)
	gl.GenBuffers(1, &indexBuffer)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, indexBuffer)
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, 6*2, gl.Ptr([]uint16{0, 1, 2, 2, 1, 3}), gl.STATIC_DRAW)
	gl.GenBuffers(1, &recordBuffer)
	gl.BindBuffer(gl.ARRAY_BUFFER, recordBuffer)
	for location := range uint32(2) {
		gl.EnableVertexAttribArray(location)
		gl.VertexAttribPointerWithOffset(location, 4, gl.FLOAT, false, 8*4, uintptr(location)*4*4)
		gl.VertexAttribDivisor(location, 1)
	}

	// 3. Frames: clear, upload the instances, draw, swap.
	instances := []float32{10, 120, 40, 150, 1, 0, 0, 1}
	for !window.ShouldClose() {
		width, height := window.GetFramebufferSize()
		gl.Viewport(0, 0, int32(width), int32(height))
		gl.ClearColor(1, 1, 1, 1)
		gl.Clear(gl.COLOR_BUFFER_BIT)
		gl.BufferData(gl.ARRAY_BUFFER, len(instances)*4, gl.Ptr(instances), gl.STREAM_DRAW)
		gl.DrawElementsInstanced(gl.TRIANGLES, 6, gl.UNSIGNED_SHORT, nil, int32(len(instances)/8))
		window.SwapBuffers()
		glfw.WaitEventsTimeout(0.1) // nothing moves, so there is no hurry
	}
}

func openWindow() *glfw.Window {
	if err := glfw.Init(); err != nil {
		log.Fatal(err)
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	window, err := glfw.CreateWindow(960, 540, "Raw GL - fillrect", nil, nil)
	if window == nil {
		log.Fatal("no OpenGL 4.1 window: ", err)
	}
	window.MakeContextCurrent()
	if err := gl.Init(); err != nil {
		log.Fatal(err)
	}
	return window
}

func compile(stage uint32, source string) uint32 {
	shader := gl.CreateShader(stage)
	text, free := gl.Strs(source + "\x00")
	gl.ShaderSource(shader, 1, text, nil)
	free()
	gl.CompileShader(shader)
	var compiled int32
	gl.GetShaderiv(shader, gl.COMPILE_STATUS, &compiled)
	if compiled == gl.FALSE {
		message := make([]byte, 1024)
		gl.GetShaderInfoLog(shader, int32(len(message)), nil, &message[0])
		log.Fatal(gl.GoStr(&message[0]))
	}
	return shader
}
