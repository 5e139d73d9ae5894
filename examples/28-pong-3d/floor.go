// This is your file for chapter 30. docs/tutorial-3d.md explains each gap.

package main

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/fillrect/fillrect/examples/28-pong-3d/scene"
)

var floor = scene.Floor{
	FragmentShader: floorShader, UploadTexture: uploadTexture, Orbit: orbit, EyePosition: eyePosition,
}

const floorShader = `#version 410 core
uniform sampler2D tile;
in vec2 uv;
out vec4 fragColor;
vec3 shade(vec3 albedo);
void main() {
    fragColor = vec4(shade(vec3(0.5)), 1.0); // Gap 1: sample the texture.
}`

func uploadTexture(tile *image.RGBA) (texture uint32) {
	gl.GenTextures(1, &texture)
	gl.BindTexture(gl.TEXTURE_2D, texture)
	_ = tile // Gap 1: upload it as gl.SRGB8_ALPHA8.
	// Gap 2: make it repeat, generate its mipmaps, and set trilinear filtering.
	return texture
}

func orbit(camera scene.Camera, dx, dy float64) scene.Camera {
	_, _ = dx, dy // Gap 3: turn by 0.005 radians for each unit, and keep the pitch from 0.05 to 1.5.
	return camera
}

func eyePosition(camera scene.Camera) mgl32.Vec3 {
	_ = camera // Gap 3: convert its angles and its distance to a position.
	return scene.StartEye
}
