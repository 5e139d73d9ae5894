package answer

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/fillrect/fillrect/examples/28-pong-3d/scene"
)

// Lighting is the answer to chapter 29.
var Lighting = scene.Lighting{FaceNormal: faceNormal, Shader: lightingShader}

func faceNormal(a, b, c mgl32.Vec3) mgl32.Vec3 {
	return b.Sub(a).Cross(c.Sub(a)).Normalize()
}

const lightingShader = `#version 410 core
uniform vec3 eye, light; // positions in world space
in vec3 worldPosition;
in vec3 worldNormal;

const float ambient = 0.08, shininess = 48.0, specularStrength = 0.4;

vec3 toLinear(vec3 srgb) {
    return pow(srgb, vec3(2.2));
}

// shade takes a surface's linear colour, and returns the colour for the display.
vec3 shade(vec3 albedo) {
    vec3 normal = normalize(worldNormal);
    vec3 toLight = normalize(light - worldPosition);
    vec3 halfway = normalize(toLight + normalize(eye - worldPosition));
    float diffuse = max(dot(normal, toLight), 0.0);
    float specular = diffuse > 0.0 ? pow(max(dot(normal, halfway), 0.0), shininess) : 0.0;
    vec3 lit = albedo * (ambient + diffuse) + specularStrength * specular;
    return pow(lit, vec3(1.0 / 2.2));
}`
