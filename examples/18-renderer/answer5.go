//go:build answer5

// Step 5: glyphs from the atlas.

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

const glyphVertex = `#version 410 core
uniform vec2 size; // of the frame, in pixels
layout(location = 0) in vec2 center;
layout(location = 1) in vec4 axes;   // U and V
layout(location = 2) in vec4 detail; // the glyph's region in the atlas, in texels
layout(location = 3) in vec4 color;
out vec4 fillColor;
out vec2 texel;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 position = center + mat2(axes.xy, axes.zw) * (corner * 2.0 - 1.0);
    gl_Position = vec4((position / size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    fillColor = vec4(color.rgb * color.a, color.a);
    texel = mix(detail.xy, detail.zw, corner);
}`

const glyphFragment = `#version 410 core
uniform sampler2D atlas;
in vec4 fillColor;
in vec2 texel;
out vec4 fragColor;
void main() {
    fragColor = fillColor * texture(atlas, texel / vec2(textureSize(atlas, 0))).r;
}`

const (
	rectSize  = int32(unsafe.Sizeof(gfx.Rect{}))
	shapeSize = int32(unsafe.Sizeof(gfx.Shape{}))
)

type renderer struct {
	rectProgram, rectArray   uint32
	glyphProgram, glyphArray uint32
	buffer, atlas            uint32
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

	r.glyphProgram = link("glyph", glyphVertex, glyphFragment)
	gl.GenVertexArrays(1, &r.glyphArray)
	gl.BindVertexArray(r.glyphArray)
	setAttribute(0, 2, gl.FLOAT, shapeSize, unsafe.Offsetof(gfx.Shape{}.Center))
	setAttribute(1, 4, gl.FLOAT, shapeSize, unsafe.Offsetof(gfx.Shape{}.U))
	setAttribute(2, 4, gl.FLOAT, shapeSize, unsafe.Offsetof(gfx.Shape{}.Detail))
	setAttribute(3, 4, gl.UNSIGNED_BYTE, shapeSize, unsafe.Offsetof(gfx.Shape{}.Color))

	gl.GenTextures(1, &r.atlas)
	gl.BindTexture(gl.TEXTURE_2D, r.atlas)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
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
	gl.ProgramUniform2f(r.glyphProgram, uniform(r.glyphProgram, "size"), float32(list.Size.X), float32(list.Size.Y))
	if atlas := list.Atlas; len(atlas.Pix) > 0 {
		width, height := int32(atlas.Rect.Dx()), int32(atlas.Rect.Dy())
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.R8, width, height, 0, gl.RED, gl.UNSIGNED_BYTE, gl.Ptr(atlas.Pix))
	}
	for _, run := range list.Runs {
		if run.Holds == gfx.Rects {
			calls += r.drawRects(list.Rects[run.First:][:run.Count])
		}
		if run.Holds == gfx.Shapes {
			calls += r.drawGlyphs(list.Shapes[run.First:][:run.Count])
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

func (r *renderer) drawGlyphs(glyphs []gfx.Shape) (calls int) {
	gl.UseProgram(r.glyphProgram)
	gl.BindVertexArray(r.glyphArray)
	gl.BufferData(gl.ARRAY_BUFFER, len(glyphs)*int(shapeSize), gl.Ptr(glyphs), gl.STREAM_DRAW)
	gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(len(glyphs)))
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
