package answer

import (
	"image"
	"math"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/fillrect/fillrect/examples/28-pong-3d/scene"
)

// Floor is the answer to chapter 30.
var Floor = scene.Floor{
	FragmentShader: floorShader, UploadTexture: uploadTexture, Orbit: orbit, EyePosition: eyePosition,
}

const floorShader = `#version 410 core
uniform sampler2D tile;
in vec2 uv;
out vec4 fragColor;
vec3 shade(vec3 albedo);
void main() {
    fragColor = vec4(shade(texture(tile, uv).rgb), 1.0);
}`

func uploadTexture(tile *image.RGBA) (texture uint32) {
	gl.GenTextures(1, &texture)
	gl.BindTexture(gl.TEXTURE_2D, texture)
	width, height := int32(tile.Rect.Dx()), int32(tile.Rect.Dy())
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.SRGB8_ALPHA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(tile.Pix))
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.REPEAT)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.REPEAT)
	gl.GenerateMipmap(gl.TEXTURE_2D)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR)
	return texture
}

func orbit(camera scene.Camera, dx, dy float64) scene.Camera {
	camera.Yaw -= 0.005 * dx
	camera.Pitch = min(max(camera.Pitch+0.005*dy, 0.05), 1.5)
	return camera
}

func eyePosition(camera scene.Camera) mgl32.Vec3 {
	sinYaw, cosYaw := math.Sincos(camera.Yaw)
	sinPitch, cosPitch := math.Sincos(camera.Pitch)
	direction := mgl32.Vec3{float32(cosPitch * sinYaw), float32(sinPitch), float32(cosPitch * cosYaw)}
	return direction.Mul(float32(camera.Distance))
}
