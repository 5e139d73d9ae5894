package scene

import (
	"fmt"
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

const boxFragmentShader = `#version 410 core
uniform vec3 color;
out vec4 fragColor;
vec3 toLinear(vec3 srgb);
vec3 shade(vec3 albedo);
void main() { fragColor = vec4(shade(toLinear(color)), 1.0); }`

// Until chapter 29 there is no light.
const unlitShader = `#version 410 core
vec3 toLinear(vec3 srgb) { return srgb; }
vec3 shade(vec3 albedo) { return albedo; }`

const floorSize = 40 // in world units

// A Renderer draws boxes with the parts up to its Chapter.
type Renderer struct {
	Chapter  int
	Geometry Geometry
	Lighting Lighting
	Floor    Floor

	boxProgram, floorProgram, texture uint32
	cube, floor                       mesh
}

type mesh struct {
	vertexArray uint32
	indexCount  int32
}

// Load creates the programs, the meshes and the texture.
func (r *Renderer) Load() (err error) {
	lighting := r.Lighting.Shader
	if r.Chapter < LightingChapter {
		lighting = unlitShader
	}
	r.cube = r.buildMesh(cubeFaces(), 1)
	r.boxProgram, err = linkProgram(r.Geometry.VertexShader, lighting, boxFragmentShader)
	if err == nil && r.Chapter >= FloorChapter {
		r.floor, r.texture = r.buildMesh(cubeFaces()[2:3], floorSize/2), r.Floor.UploadTexture(newTile())
		r.floorProgram, err = linkProgram(r.Geometry.VertexShader, lighting, r.Floor.FragmentShader)
	}
	return err
}

// buildMesh gives each face four vertices of its own, since its normal differs from its neighbours'.
func (r *Renderer) buildMesh(faces [][4]mgl32.Vec3, maxUV float32) mesh {
	var vertices []Vertex
	var indices []uint16
	for _, face := range faces {
		var normal mgl32.Vec3
		if r.Chapter >= LightingChapter {
			normal = r.Lighting.FaceNormal(face[0], face[1], face[2])
		}
		indices = append(indices, r.Geometry.TriangulateQuad(uint16(len(vertices)))...)
		for i, uv := range [...]mgl32.Vec2{{0, 0}, {maxUV, 0}, {maxUV, maxUV}, {0, maxUV}} {
			vertices = append(vertices, Vertex{face[i], normal, uv})
		}
	}
	return mesh{r.Geometry.UploadMesh(vertices, indices), int32(len(indices))}
}

// Draw renders one frame, with a draw call for each box.
func (r *Renderer) Draw(boxes []Box, eye mgl32.Vec3, size image.Point) {
	gl.Viewport(0, 0, int32(size.X), int32(size.Y))
	gl.ClearColor(0.06, 0.07, 0.1, 1)
	r.Geometry.BeginFrame()
	view, projection := r.Geometry.CameraMatrices(eye, float32(size.X)/float32(max(size.Y, 1)))
	drawBox := func(program uint32, m mesh, box Box) {
		locate := func(name string) int32 { return gl.GetUniformLocation(program, gl.Str(name+"\x00")) }
		model := r.Geometry.ModelMatrix(box)
		gl.UseProgram(program)
		gl.UniformMatrix4fv(locate("model"), 1, false, &model[0])
		gl.UniformMatrix4fv(locate("view"), 1, false, &view[0])
		gl.UniformMatrix4fv(locate("projection"), 1, false, &projection[0])
		gl.Uniform3fv(locate("color"), 1, &box.Color[0])
		gl.Uniform3fv(locate("eye"), 1, &eye[0])
		gl.Uniform3f(locate("light"), 1, 4, -3)
		r.Geometry.DrawMesh(m.vertexArray, m.indexCount)
	}
	for _, box := range boxes {
		drawBox(r.boxProgram, r.cube, box)
	}
	if r.Chapter >= FloorChapter {
		gl.BindTexture(gl.TEXTURE_2D, r.texture)
		drawBox(r.floorProgram, r.floor, Box{Center: mgl32.Vec3{0, -1, 0}, Size: mgl32.Vec3{floorSize, 1, floorSize}})
	}
}

// linkProgram links a vertex shader with fragment shaders, which may call each other's functions.
func linkProgram(sources ...string) (uint32, error) {
	program, stage := gl.CreateProgram(), uint32(gl.VERTEX_SHADER)
	status, message := int32(0), make([]byte, 1024)
	for index, source := range sources {
		shader := gl.CreateShader(stage)
		text, free := gl.Strs(source + "\x00")
		gl.ShaderSource(shader, 1, text, nil)
		free()
		gl.CompileShader(shader)
		if gl.GetShaderiv(shader, gl.COMPILE_STATUS, &status); status == gl.FALSE {
			gl.GetShaderInfoLog(shader, int32(len(message)), nil, &message[0])
			return 0, fmt.Errorf("chapter %d's shader does not compile: %s",
				GeometryChapter+index, gl.GoStr(&message[0]))
		}
		gl.AttachShader(program, shader)
		stage = gl.FRAGMENT_SHADER
	}
	gl.LinkProgram(program)
	if gl.GetProgramiv(program, gl.LINK_STATUS, &status); status == gl.FALSE {
		gl.GetProgramInfoLog(program, int32(len(message)), nil, &message[0])
		return 0, fmt.Errorf("the shaders do not link: %s", gl.GoStr(&message[0]))
	}
	return program, nil
}
