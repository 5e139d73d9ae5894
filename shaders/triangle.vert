#version 410 core

// Runs for each vertex of each gfx.Triangle.

uniform mat4 projection; // from device pixels to clip space
uniform sampler2D images[1];

// The vertex attributes are one gfx.Corner.
layout(location = 0) in vec3 position; // x and y in pixels, and w
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 color;

// The GPU interpolates these with perspective: it weighs each vertex by 1/w.
out vec2 uv;          // the texture coordinates, from 0 to 1
out vec4 vertexColor; // premultiplied by alpha
out vec3 homogeneousPosition;

void main() {
    float w = position.z == 0.0 ? 1.0 : position.z;

    // The GPU is about to divide by w, and x and y have been divided already.
    // First it clips away whatever has a negative w.
    gl_Position = projection * vec4(position.xy, 0.0, 1.0) * w;
    homogeneousPosition = vec3(position.xy, 1.0) * w;
    uv = texel / vec2(textureSize(images[0], 0));
    vertexColor = vec4(color.rgb * color.a, color.a);
}
