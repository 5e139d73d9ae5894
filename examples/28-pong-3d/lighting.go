// This is your file for chapter 29. docs/tutorial-3d.md explains each gap.

package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/fillrect/fillrect/examples/28-pong-3d/scene"
)

var lighting = scene.Lighting{FaceNormal: faceNormal, Shader: lightingShader}

func faceNormal(a, b, c mgl32.Vec3) mgl32.Vec3 {
	_, _, _ = a, b, c // Gap 1: return the normalized cross product of two edges.
	return mgl32.Vec3{0, 1, 0}
}

const lightingShader = `#version 410 core
uniform vec3 eye, light; // positions in world space
in vec3 worldPosition;
in vec3 worldNormal;

const float ambient = 0.08, shininess = 48.0, specularStrength = 0.4;

vec3 toLinear(vec3 srgb) {
    return srgb; // Gap 3: undo the gamma of 2.2.
}

// shade takes a surface's linear colour, and returns the colour for the display.
vec3 shade(vec3 albedo) {
    // Gap 2: compute these two.
    float diffuse = 1.0;
    float specular = 0.0;
    vec3 lit = albedo * (ambient + diffuse) + specularStrength * specular;
    return lit; // Gap 3: apply the gamma.
}`
