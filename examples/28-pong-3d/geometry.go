// This is your file for chapter 28. docs/tutorial-3d.md explains each gap.

package main

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/fillrect/fillrect/examples/28-pong-3d/scene"
)

var geometry = scene.Geometry{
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
    // Gap 3: take the position to world space, and that to clip space.
    worldPosition = position;
    gl_Position = vec4(position, 1.0);
    worldNormal = transpose(inverse(mat3(model))) * normal;
    uv = texCoord;
}`

func triangulateQuad(first uint16) []uint16 {
	// Gap 1: add the second triangle.
	return []uint16{first, first + 1, first + 2}
}

func uploadMesh(vertices []scene.Vertex, indices []uint16) (vertexArray uint32) {
	const stride = int(unsafe.Sizeof(scene.Vertex{}))
	var buffers [2]uint32
	gl.GenVertexArrays(1, &vertexArray)
	gl.BindVertexArray(vertexArray)
	gl.GenBuffers(2, &buffers[0])
	gl.BindBuffer(gl.ARRAY_BUFFER, buffers[0])
	gl.BufferData(gl.ARRAY_BUFFER, len(vertices)*stride, gl.Ptr(vertices), gl.STATIC_DRAW)
	// Gap 2: upload the indices to buffers[1], and describe the three attributes.
	_ = indices
	return vertexArray
}

func drawMesh(vertexArray uint32, indexCount int32) {
	gl.BindVertexArray(vertexArray)
	_ = indexCount // Gap 2: make the draw call.
}

func modelMatrix(box scene.Box) mgl32.Mat4 {
	// Gap 3: scale it by box.Size first.
	return mgl32.Translate3D(box.Center.Elem())
}

func cameraMatrices(eye mgl32.Vec3, aspect float32) (view, projection mgl32.Mat4) {
	_, _ = eye, aspect // Gap 3: look from eye at the origin, with a field of view of 45°, from 0.5 to 100.
	return mgl32.Ident4(), mgl32.Ident4()
}

func beginFrame() {
	// Gap 4: enable the depth test and back-face culling, and clear the depth buffer too.
	gl.Clear(gl.COLOR_BUFFER_BIT)
}
