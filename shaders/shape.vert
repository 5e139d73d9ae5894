#version 410 core

// Runs for each of the four vertices of anything but a plain rectangle. Whatever is the same
// for all of a shape's pixels is worked out here.

uniform mat4 projection;                // from device pixels to clip space
uniform vec2 texelSizes[TEXTURE_SLOTS]; // 1 over the size of each slot's texture
uniform sampler2D glyphs;

// The vertex attributes are one gfx.Shape: the parallelogram center + x*u + y*v, for x and y in -1..1.
#ifndef VERTEX_PULLING
layout(location = 0) in vec2 center;
layout(location = 1) in vec4 axes; // u, v
layout(location = 2) in vec4 color;
layout(location = 3) in vec4 style; // Kind, Blend, Slot, Flags
layout(location = 4) in vec4 detail;
layout(location = 5) in vec4 scissor;
layout(location = 6) in vec2 tableIndices; // Clip.Rotated, Gradient
#endif

// VARYING and CONSTANT stand for the fastest qualifiers that are right in a variant.
VARYING out vec2 local;            // that x and y; for a path, the position among its segments
VARYING out vec2 position;         // in pixels
VARYING out vec2 texel;            // in steps of the filter
VARYING out vec2 gradientPosition; // from its first centre; for a linear one, x is the offset

// These are the same at each vertex.
CONSTANT out vec4 fillColor;
CONSTANT out vec4 params;   // Detail; for a texture, the limits of texel
CONSTANT out vec4 jacobian; // how local changes for a pixel right (xy) and down (zw); for a texture, texel to uv
CONSTANT out vec2 halfSize; // in pixels
CONSTANT out vec2 blendFactors;
CONSTANT out vec4 selectors; // the kind's bit, the slot, whether it is aliased, the rotated clip
CONSTANT out vec4 stops;     // a gradient's first two offsets, and the table's range of its other stops
CONSTANT out vec4 firstColor, secondColor, circles;

#if HAS(ROTATION)
out float gl_ClipDistance[4]; // the GPU cuts off what is past any edge of the scissor rectangle
#endif

#if HAS(GLYPH | PICTURE)
// Detail is a source rectangle. Texels are counted from its own corner and rounded to the filter's
// steps, so that the result is the same wherever the rectangle lies in a texture.
void writeTexel(vec2 texelSize, bool isNearest) {
    vec2 origin = floor(detail.xy), middle = (detail.xy + detail.zw) / 2.0 - origin;
    vec2 halfSource = (detail.zw - detail.xy) / 2.0, reach = max(halfSource - 0.5, 0.0);
    float steps = isNearest ? 1.0 : 256.0, rounding = isNearest ? 0.0 : 0.5;

    // A pixel's centre may lie exactly between two texels. The bias makes both triangles choose
    // the same one. It is smaller for a greatly enlarged image.
    vec2 bias = isNearest ? min(halfSource / halfSize * 8.0, 1.0) / -128.0 : vec2(0.0);
    texel = (middle + local * halfSource + bias) * steps + rounding;

    // The filter must stay between the centres of the outermost texels, or their neighbours would show.
    vec2 lastCenter = ceil(detail.zw) - origin - 0.5;
    params = clamp(vec4(middle - reach, middle + reach), vec4(0.5), lastCenter.xyxy) * steps + rounding;
    jacobian = vec4(vec2(1.0 / steps), origin + 0.5 - rounding) * texelSize.xyxy;
}
#endif

void main() {
#ifdef VERTEX_PULLING
    pullAttributes();
#endif
    int kind = 1 << int(style.x), blend = int(style.y), flags = int(style.w);
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0;

    // As in rect.vert, an axis-aligned quad grows to whole pixels. Clipping it is then only a clamp.
    halfSize = abs(axes.xw);
    position = mix(floor(center - halfSize), ceil(center + halfSize), step(0.0, corner));
    position = clamp(position, scissor.xy, scissor.zw);
    local = (position - center) / axes.xw;
    jacobian = vec4(1.0 / axes.x, 0.0, 0.0, 1.0 / axes.w);
#if HAS(ROTATION)
    if (axes.yz != vec2(0.0)) {
        // Each side moves out by half a pixel, which is as far as antialiasing reaches.
        mat2 toPixels = mat2(axes.xy, axes.zw), fromPixels = inverse(toPixels);
        jacobian = vec4(fromPixels[0], fromPixels[1]);
        halfSize = 1.0 / vec2(length(jacobian.xz), length(jacobian.yw));
        local = corner * (1.0 + 0.5 / halfSize);
        position = center + toPixels * local;
    }
    vec4 edgeDistance = vec4(position - scissor.xy, scissor.zw - position);
    for (int i = 0; i < 4; i++) gl_ClipDistance[i] = edgeDistance[i];
#endif
    gl_Position = projection * vec4(position, 0.0, 1.0);

    fillColor = vec4(color.rgb * color.a, color.a);
    blendFactors = vec2(blend != DESTINATION_OUT, blend != ADDITIVE);
    selectors = vec4(kind, style.z, flags & ALIASED, tableIndices.x);
    params = detail;
    texel = vec2(0.0);

#if HAS(GLYPH | PICTURE)
    if (IS(GLYPH | PICTURE)) {
        vec2 imageTexel = texelSizes[HAS(MANY_TEXTURES) ? int(style.z) : 0];
        writeTexel(IS(GLYPH) ? 1.0 / vec2(textureSize(glyphs, 0)) : imageTexel, (flags & NEAREST) != 0);
    }
#endif
#if HAS(POLYLINE)
    if (IS(POLYLINE)) {
        jacobian = fr_fetch(int(detail.w));
        local = mat2(jacobian.xy, jacobian.zw) * position;
    }
#endif
#if HAS(GRADIENT)
    int index = int(tableIndices.y);
    vec4 matrix = fr_fetch(index), header = fr_fetch(index + 1); // that is the first centre, and a range of the table
    int first = int(header.z), end = index == 0 ? 0 : int(header.w);
    uvec4 firstStop = fr_fetchBits(first + 1), secondStop = fr_fetchBits(min(first + 2, end - 1));
    stops = vec4(uintBitsToFloat(uvec2(firstStop.x, secondStop.x)), first + 3, end);
    firstColor = unpackUnorm4x8(firstStop.w);
    secondColor = unpackUnorm4x8(secondStop.w);
    circles = fr_fetch(first);
    gradientPosition = inverse(mat2(matrix.xy, matrix.zw)) * (position - header.xy);
    if (circles.w < 0.0) gradientPosition.x = dot(gradientPosition, circles.xy) / dot(circles.xy, circles.xy);
#endif
}
