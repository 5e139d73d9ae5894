#version 410 core

// Runs for each pixel of a layer. The effect's own GLSL is added at the end.

uniform sampler2D fr_layer;
uniform mat3 fr_toUnits, fr_toPixels; // between device pixels and the units in force at BeginLayer
uniform vec4 fr_edges;                // of the layer: left, top, right, bottom
uniform vec3 fr_originAndAlpha;       // xy is where the frame's top left corner would be in the layer's texture
uniform int fr_rotatedClip;

noperspective in vec2 fr_position;

out vec4 fr_fragColor;

vec2 fr_toTexel(vec2 pixel, vec2 origin) { return origin + pixel * vec2(1.0, -1.0); }

// This samples the pixels within some edges, and nothing that lies around them in the texture.
vec4 fr_sample(sampler2D from, vec2 at, vec4 edges, vec2 origin) {
    vec2 pixel = (fr_toPixels * vec3(at, 1.0)).xy;
    vec2 uv = fr_toTexel(clamp(pixel, edges.xy + 0.5, edges.zw - 0.5), origin) / vec2(textureSize(from, 0));
    return pixel == clamp(pixel, edges.xy, edges.zw) ? textureLod(from, uv, 0.0) : vec4(0.0);
}

vec4 source(vec2 at) { return fr_sample(fr_layer, at, fr_edges, fr_originAndAlpha.xy); }

// A kept layer's texture holds the whole frame.
vec4 source(sampler2D kept, vec2 at) {
    vec2 size = vec2(textureSize(kept, 0));
    return fr_sample(kept, at, vec4(0.0, 0.0, size), vec2(0.0, size.y));
}

vec4 effect(vec2 at);

void main() {
    fr_fragColor = clamp(effect((fr_toUnits * vec3(fr_position, 1.0)).xy), 0.0, 1.0) * fr_originAndAlpha.z;
#if HAS(ROTATED_CLIP)
    fr_fragColor *= fr_clipCoverage(fr_rotatedClip, fr_position);
#endif
}
