#version 410 core

// Runs for each vertex of the quad that composites a layer.

uniform mat4 fr_projection;
uniform vec4 fr_edges; // left, top, right, bottom

noperspective out vec2 fr_position; // Mesa 22 can get gl_FragCoord upside down after another layer

void main() {
    fr_position = mix(fr_edges.xy, fr_edges.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
    gl_Position = fr_projection * vec4(fr_position, 0.0, 1.0);
}
