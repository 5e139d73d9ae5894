// Package answer has the answers to Pong in 3D. The check compares your frames with theirs.
package answer

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/fillrect/fillrect/examples/28-pong-3d/scene"
)

// Geometry is the answer to chapter 28.
var Geometry = scene.Geometry{
	VertexShader: vertexShader, TriangulateQuad: triangulateQuad, UploadMesh: uploadMesh, DrawMesh: drawMesh,
	BeginFrame: beginFrame, ModelMatrix: modelMatrix, CameraMatrices: cameraMatrices,
}

const vertexShader = `#version 410 core
uniform mat4 model, view, projection;
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 texCoord;
out vec3 worldPosition;
out vec3 worldNormal;
out vec2 uv;
void main() {
    worldPosition = (model * vec4(position, 1.0)).xyz;
    gl_Position = projection * view * vec4(worldPosition, 1.0);
    worldNormal = transpose(inverse(mat3(model))) * normal;
    uv = texCoord;
}`

func triangulateQuad(first uint16) []uint16 {
	return []uint16{first, first + 1, first + 2, first, first + 2, first + 3}
}

func uploadMesh(vertices []scene.Vertex, indices []uint16) (vertexArray uint32) {
	const stride = int(unsafe.Sizeof(scene.Vertex{}))
	var buffers [2]uint32
	gl.GenVertexArrays(1, &vertexArray)
	gl.BindVertexArray(vertexArray)
	gl.GenBuffers(2, &buffers[0])
	gl.BindBuffer(gl.ARRAY_BUFFER, buffers[0])
	gl.BufferData(gl.ARRAY_BUFFER, len(vertices)*stride, gl.Ptr(vertices), gl.STATIC_DRAW)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, buffers[1])
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, len(indices)*2, gl.Ptr(indices), gl.STATIC_DRAW)
	gl.VertexAttribPointerWithOffset(0, 3, gl.FLOAT, false, int32(stride), unsafe.Offsetof(scene.Vertex{}.Position))
	gl.VertexAttribPointerWithOffset(1, 3, gl.FLOAT, false, int32(stride), unsafe.Offsetof(scene.Vertex{}.Normal))
	gl.VertexAttribPointerWithOffset(2, 2, gl.FLOAT, false, int32(stride), unsafe.Offsetof(scene.Vertex{}.UV))
	for location := range uint32(3) {
		gl.EnableVertexAttribArray(location)
	}
	return vertexArray
}

func drawMesh(vertexArray uint32, indexCount int32) {
	gl.BindVertexArray(vertexArray)
	gl.DrawElements(gl.TRIANGLES, indexCount, gl.UNSIGNED_SHORT, nil)
}

func modelMatrix(box scene.Box) mgl32.Mat4 {
	return mgl32.Translate3D(box.Center.Elem()).Mul4(mgl32.Scale3D(box.Size.Elem()))
}

func cameraMatrices(eye mgl32.Vec3, aspect float32) (view, projection mgl32.Mat4) {
	view = mgl32.LookAtV(eye, mgl32.Vec3{}, mgl32.Vec3{0, 1, 0})
	return view, mgl32.Perspective(mgl32.DegToRad(45), aspect, 0.5, 100)
}

func beginFrame() {
	gl.Enable(gl.DEPTH_TEST)
	gl.Enable(gl.CULL_FACE)
	gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)
}
