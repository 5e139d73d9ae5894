//go:build !(answer1 || answer2 || answer3 || answer4 || answer5)

// This is your renderer. Each gap names its step, and docs/tutorial-renderer.md explains them.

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
// Steps 2 and 3: those last two become vertex attributes.
out vec4 fillColor;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    // Step 1: find this corner in pixels, and put it in gl_Position in clip space.
    gl_Position = vec4(0.0, 0.0, 0.0, 1.0);
    // Step 1: premultiply the colour.
    fillColor = color;
    // Step 4: grow the quad to whole pixels, and pass on the distances to its edges.
}`

const rectFragment = `#version 410 core
in vec4 fillColor;
out vec4 fragColor;
void main() {
    // Step 4: output only the fraction of this pixel that is covered.
    fragColor = fillColor;
}`

// Step 5: add two shaders for glyphs.

type renderer struct {
	rectProgram, rectArray uint32
	// Step 2: add a buffer.
	// Step 5: add a program and a vertex array for glyphs, and a texture.
}

func newRenderer() *renderer {
	r := &renderer{rectProgram: link("rect", rectVertex, rectFragment)}
	gl.GenVertexArrays(1, &r.rectArray)
	gl.BindVertexArray(r.rectArray)
	// Step 1: switch blending on, for colours that are premultiplied.
	// Steps 2 and 3: make the buffer, and describe each attribute.
	// Step 5: make the glyphs' program and vertex array, and the texture.
	return r
}

// draw renders a frame, and returns how many draw calls that took.
func (r *renderer) draw(list *gfx.List) (calls int) {
	background := list.Background
	gl.Viewport(0, 0, int32(list.Size.X), int32(list.Size.Y))
	gl.ClearColor(float32(background.R)/255, float32(background.G)/255, float32(background.B)/255, 1)
	gl.Clear(gl.COLOR_BUFFER_BIT)
	gl.ProgramUniform2f(r.rectProgram, uniform(r.rectProgram, "size"), float32(list.Size.X), float32(list.Size.Y))
	// Step 5: copy list.Atlas into the texture.
	for _, run := range list.Runs {
		if run.Holds == gfx.Rects {
			calls += r.drawRects(list.Rects[run.First:][:run.Count])
		}
		// Step 5: a run that holds gfx.Shapes is of glyphs.
	}
	return calls
}

func (r *renderer) drawRects(rects []gfx.Rect) (calls int) {
	gl.UseProgram(r.rectProgram)
	gl.BindVertexArray(r.rectArray)
	for _, rect := range rects {
		_ = rect // Step 1: set the two uniforms from this Rect, make a draw call, and count it.
	}
	// Steps 2 and 3: upload all the rectangles at once, and make one draw call.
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
