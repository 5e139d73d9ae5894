//go:build answer2

// Step 2: one vertex buffer for all the rectangles.

package main

import (
	"image/color"
	"log"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/fillrect/fillrect/gfx"
)

const rectVertex = `#version 410 core
uniform vec2 size; // of the frame, in pixels
layout(location = 0) in vec2 position;
layout(location = 1) in vec4 color;
out vec4 fillColor;
void main() {
    gl_Position = vec4((position / size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    fillColor = vec4(color.rgb * color.a, color.a);
}`

const rectFragment = `#version 410 core
in vec4 fillColor;
out vec4 fragColor;
void main() {
    fragColor = fillColor;
}`

type vertex struct {
	x, y  float32
	color color.NRGBA
}

const stride = int32(unsafe.Sizeof(vertex{}))

type renderer struct {
	rectProgram, rectArray uint32
	buffer                 uint32
	vertices               []vertex
}

func newRenderer() *renderer {
	r := &renderer{rectProgram: link("rect", rectVertex, rectFragment)}
	gl.GenVertexArrays(1, &r.rectArray)
	gl.BindVertexArray(r.rectArray)
	gl.Enable(gl.BLEND)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	gl.GenBuffers(1, &r.buffer)
	gl.BindBuffer(gl.ARRAY_BUFFER, r.buffer)
	gl.EnableVertexAttribArray(0)
	gl.EnableVertexAttribArray(1)
	gl.VertexAttribPointerWithOffset(0, 2, gl.FLOAT, false, stride, unsafe.Offsetof(vertex{}.x))
	gl.VertexAttribPointerWithOffset(1, 4, gl.UNSIGNED_BYTE, true, stride, unsafe.Offsetof(vertex{}.color))
	return r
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
	r.vertices = r.vertices[:0]
	for _, q := range rects {
		topLeft, topRight := vertex{q.X0, q.Y0, q.Color}, vertex{q.X1, q.Y0, q.Color}
		bottomLeft, bottomRight := vertex{q.X0, q.Y1, q.Color}, vertex{q.X1, q.Y1, q.Color}
		r.vertices = append(r.vertices, topLeft, topRight, bottomLeft, bottomLeft, topRight, bottomRight)
	}
	gl.BufferData(gl.ARRAY_BUFFER, len(r.vertices)*int(stride), gl.Ptr(r.vertices), gl.STREAM_DRAW)
	gl.DrawArrays(gl.TRIANGLES, 0, int32(len(r.vertices)))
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
