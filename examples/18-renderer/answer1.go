//go:build answer1

// Step 1: a draw call for each rectangle.

package main

import (
	"log"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/fillrect/fillrect/gfx"
)

const rectVertex = `#version 410 core
uniform vec2 size; // of the frame, in pixels
uniform vec4 edges; // left, top, right, bottom
uniform vec4 color;
out vec4 fillColor;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 position = mix(edges.xy, edges.zw, corner);
    gl_Position = vec4((position / size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    fillColor = vec4(color.rgb * color.a, color.a);
}`

const rectFragment = `#version 410 core
in vec4 fillColor;
out vec4 fragColor;
void main() {
    fragColor = fillColor;
}`

type renderer struct {
	rectProgram, rectArray uint32
}

func newRenderer() *renderer {
	r := &renderer{rectProgram: link("rect", rectVertex, rectFragment)}
	gl.GenVertexArrays(1, &r.rectArray)
	gl.BindVertexArray(r.rectArray)
	gl.Enable(gl.BLEND)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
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
	edges, color := uniform(r.rectProgram, "edges"), uniform(r.rectProgram, "color")
	for _, rect := range rects {
		c := rect.Color
		gl.Uniform4f(edges, rect.X0, rect.Y0, rect.X1, rect.Y1)
		gl.Uniform4f(color, float32(c.R)/255, float32(c.G)/255, float32(c.B)/255, float32(c.A)/255)
		gl.DrawArrays(gl.TRIANGLE_STRIP, 0, 4)
		calls++
	}
	return calls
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
