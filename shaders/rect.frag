#version 410 core

// Runs for each pixel that an axis-aligned rectangle touches.

// These two are for your own experiments.
uniform float time; // seconds since the window opened
uniform vec2 size;  // of the frame, in pixels

noperspective in vec4 fillColor;    // premultiplied by alpha
noperspective in vec4 edgeDistance; // pixels past the left, top, right and bottom edges

out vec4 fragColor;

void main() {
    // The fraction of this pixel that is on the inner side of each edge.
    vec4 fraction = min(edgeDistance, 1.0);

    // What two opposite edges leave of its width, and of its height. This holds
    // even when both cross the same pixel.
    vec2 coverage = fraction.xy + fraction.zw - 1.0;

    // Antialiasing is blending in proportion to the area covered.
    fragColor = fillColor * (coverage.x * coverage.y);
}
