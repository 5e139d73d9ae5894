#version 410 core

// Runs for each of the four vertices of each axis-aligned rectangle.

uniform mat4 projection; // from device pixels to clip space

// The vertex attributes are one gfx.Rect. All four vertices get the same instance.
#ifndef VERTEX_PULLING // in a long run, each vertex reads the same fields from a buffer texture instead
layout(location = 0) in vec4 edges; // left, top, right, bottom
layout(location = 1) in vec4 color;
#endif

// The colour is the same at every vertex, but calling it "flat" would put Mesa's
// software renderer off its fast path for rectangles.
noperspective out vec4 fillColor;
noperspective out vec4 edgeDistance;

void main() {
#ifdef VERTEX_PULLING
    pullAttributes();
#endif

    // Vertices 0 to 3 are top left, top right, bottom left and bottom right.
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);

    // The GPU shades only pixels whose centres are in a triangle, so the quad
    // grows to take in every pixel that the rectangle touches.
    vec2 position = mix(floor(edges.xy), ceil(edges.zw), corner);
    gl_Position = projection * vec4(position, 0.0, 1.0);

    // How far a pixel here reaches past each edge, into the rectangle.
    edgeDistance = vec4(position - edges.xy, edges.zw - position) + 0.5;
    fillColor = vec4(color.rgb * color.a, color.a);
}
