#version 410 core

// Runs for each pixel whose centre is in a gfx.Triangle.

uniform sampler2D images[1]; // premultiplied by alpha; one white texel if there is no image
uniform int rotatedClip;     // Run.Clip.Rotated
uniform float time;          // seconds since the window opened
uniform vec2 size;           // of the frame, in pixels

in vec2 uv;
in vec4 vertexColor;
in vec3 homogeneousPosition;

out vec4 fragColor;

void main() {
    fragColor = texture(images[0], uv) * vertexColor;
#if HAS(ROTATED_CLIP)
    fragColor *= fr_clipCoverage(rotatedClip, homogeneousPosition.xy / homogeneousPosition.z);
#endif
}
