//go:build answer4

// Step 4: coverage at the edges.

package main

import (
	"log"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/fillrect/fillrect/gfx"
)

const rectVertex = `#version 410 core
uniform vec2 size; // of the frame, in pixels
layout(location = 0) in vec4 edges; // left, top, right, bottom
layout(location = 1) in vec4 color;
out vec4 fillColor;
out vec4 edgeDistance;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 position = mix(floor(edges.xy), ceil(edges.zw), corner);
    gl_Position = vec4((position / size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    fillColor = vec4(color.rgb * color.a, color.a);
    edgeDistance = vec4(position - edges.xy, edges.zw - position) + 0.5;
}`

const rectFragment = `#version 410 core
in vec4 fillColor;
in vec4 edgeDistance;
out vec4 fragColor;
void main() {
    vec4 coverage = min(edgeDistance, 1.0);
    vec2 covered = coverage.xy + coverage.zw - 1.0;
    fragColor = fillColor * covered.x * covered.y;
}`

const rectSize = int32(unsafe.Sizeof(gfx.Rect{}))

type renderer struct {
	rectProgram, rectArray uint32
	buffer                 uint32
}

func newRenderer() *renderer {
	r := &renderer{rectProgram: link("rect", rectVertex, rectFragment)}
	gl.GenVertexArrays(1, &r.rectArray)
	gl.BindVertexArray(r.rectArray)
	gl.Enable(gl.BLEND)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	gl.GenBuffers(1, &r.buffer)
	gl.BindBuffer(gl.ARRAY_BUFFER, r.buffer)
	setAttribute(0, 4, gl.FLOAT, rectSize, unsafe.Offsetof(gfx.Rect{}.X0))
	setAttribute(1, 4, gl.UNSIGNED_BYTE, rectSize, unsafe.Offsetof(gfx.Rect{}.Color))
	return r
}

// setAttribute says where one vertex attribute lies in an instance.
func setAttribute(location uint32, count int32, kind uint32, stride int32, offset uintptr) {
	gl.EnableVertexAttribArray(location)
	gl.VertexAttribPointerWithOffset(location, count, kind, kind == gl.UNSIGNED_BYTE, stride, offset)
	gl.VertexAttribDivisor(location, 1)
}

// draw renders a frame, and returns how many draw calls that took.
func (r *renderer) draw(list *gfx.List) (calls int) {
	background := list.Background
	gl.Viewport(0, 0, int32(list.Size.X), int32(list.Size.Y))
	gl.ClearColor(float32(background.R)/255, float32(background.G)/255, float32(background.B)/255, 1)
	gl.Clear(gl.COLOR_BUFFER_BIT)
	gl.ProgramUniform2f(r.rectProgram, uniform(r.rectProgram, "size"), float32(list.Size.X), float32(list.Size.Y))
	for _, run := range list.Runs {
		if run.Holds == gfx.Rects {
			calls += r.drawRects(list.Rects[run.First:][:run.Count])
		}
	}
	return calls
}

func (r *renderer) drawRects(rects []gfx.Rect) (calls int) {
	gl.UseProgram(r.rectProgram)
	gl.BindVertexArray(r.rectArray)
	gl.BufferData(gl.ARRAY_BUFFER, len(rects)*int(rectSize), gl.Ptr(rects), gl.STREAM_DRAW)
	gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(len(rects)))
	return 1
}

// link makes a program of two shaders, as chapter 9 did. Its name is for errors.
func link(name, vertexShader, fragmentShader string) uint32 {
	program := gl.CreateProgram()
	gl.AttachShader(program, compile(name+"Vertex", gl.VERTEX_SHADER, vertexShader))
	gl.AttachShader(program, compile(name+"Fragment", gl.FRAGMENT_SHADER, fragmentShader))
	gl.LinkProgram(program)
	var linked int32
	gl.GetProgramiv(program, gl.LINK_STATUS, &linked)
	if linked == gl.FALSE {
		message := make([]byte, 1024)
		gl.GetProgramInfoLog(program, int32(len(message)), nil, &message[0])
		log.Fatalf("the %s shaders do not fit together: %s", name, gl.GoStr(&message[0]))
	}
	return program
}

func compile(name string, stage uint32, source string) uint32 {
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
		log.Fatalf("%s does not compile: %s", name, gl.GoStr(&message[0]))
	}
	return shader
}

// uniform returns the location by which a program's uniform is set.
func uniform(program uint32, name string) int32 {
	return gl.GetUniformLocation(program, gl.Str(name+"\x00"))
}
