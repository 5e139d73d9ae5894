#version 410 core

// Runs for each pixel in and around a gfx.Shape. Each function returns the pixel's coverage
// for one kind, and says what that kind has in params.

uniform sampler2D glyphs, images[HAS(MANY_TEXTURES) ? TEXTURE_SLOTS : 1];
uniform float time; // seconds since the window opened
uniform vec2 size;  // of the frame, in pixels

// shape.vert explains these.
VARYING in vec2 local, position, texel, gradientPosition;
CONSTANT in vec4 fillColor, params, jacobian, selectors, stops, firstColor, secondColor, circles;
CONSTANT in vec2 halfSize, blendFactors;

// With dual-source blending, new = fragColor + old * (1 - occlusion). So each instance has its own blend mode.
layout(location = 0, index = 0) out vec4 fragColor;
layout(location = 0, index = 1) out vec4 occlusion;

// The coverage of a box whose centre and half size are measured as local is.
float box(vec2 middle, vec2 extent) {
    vec2 pixels = extent * halfSize;
    vec2 coverage = clamp(pixels + 0.5 - abs(local - middle) * halfSize, vec2(0.0), min(2.0 * pixels, 1.0));
    return coverage.x * coverage.y;
}

// The coverage inside an edge, given its signed distance and its normal, both measured as local is.
float edge(float depth, vec2 normal) {
    vec2 change = vec2(dot(normal, jacobian.xy), dot(normal, jacobian.zw));
    return clamp(depth * inversesqrt(dot(change, change)) + 0.5, 0.0, 1.0);
}

#if HAS(DISC)
// Measured in radii from the disc's centre, this pixel is at p. An ordinary disc has
// params = (0, 0, 1, 1), so p is local and depth is 1 - length(p). The long form stays precise
// for a huge disc of which the quad shows only a part: its big subtraction, params.w, was done in float64.
float disc() {
    vec2 p = params.xy + local * params.z;
    float radius = length(p);
    float depth = (params.w - 2.0 * dot(params.xy, local) - params.z * dot(local, local)) / (1.0 + radius);
    float area = 3.14159265 * halfSize.x * halfSize.y; // a speck cannot cover more than this
    return min(radius > 1e-5 ? edge(depth * radius, p) : edge(depth, vec2(1.0, 0.0)), area);
}
#endif

#if HAS(RING | WEDGE)
// For a ring, params.x is the inner radius.
float circle(float radius) {
    return edge(radius - length(local), length(local) > 1e-5 ? normalize(local) : vec2(1.0, 0.0));
}

// params.xy is the sine and cosine of half the angle. The bisector points along x.
float wedge() {
    vec2 upper = params.xy, lower = vec2(params.x, -params.y);
    float a = edge(dot(local, upper), upper), b = edge(dot(local, lower), lower);
    float sector = params.y > 0.7 ? max(a + b - 1.0, 0.0) // the sides face each other
        : params.y > 0.0 ? min(a, b) : params.y > -0.7 ? max(a, b) : min(a + b, 1.0);
    return sector * circle(1.0);
}
#endif

#if HAS(ROUND_BOX)
// params.xy is the corners' radius, as a fraction of half the width and the height.
float roundCorners() {
    vec2 p = (abs(local) - 1.0) / params.xy + 1.0; // from the nearest corner's centre, in radii
    float radius = length(p);
    return min(p.x, p.y) <= 0.0 ? 1.0 : edge((1.0 - radius) * radius, p * sign(local) / params.xy);
}
#endif

#if HAS(POLYGON)
// The table has segments from params.x to params.y, and params.z is the winding number before them.
// Each adds the part of this pixel that lies to its right, signed by whether it goes down or up.
float polygon() {
    float winding = params.z;
    vec2 pixel = floor(position);
    for (int i = int(params.x + 0.5); i < int(params.y + 0.5); i++) {
        vec4 segment = fr_fetch(i); // y0, y1, x0, dx/dy
        vec2 y = clamp(segment.xy, pixel.y, pixel.y + 1.0);
        float height = y.y - y.x;
        float middle = segment.z - pixel.x + ((y.x + y.y) / 2.0 - segment.x) * segment.w;
        float halfWidth = max(abs(height * segment.w) / 2.0, 1e-3);
        vec2 passed = clamp((vec2(0.0, 1.0) - middle) * (0.5 / halfWidth) + 0.5, 0.0, 1.0); // at each side of the pixel
        vec2 x = clamp(middle + vec2(-halfWidth, halfWidth), 0.0, 1.0);
        winding += height * mix(passed.y, passed.x, (x.x + x.y) / 2.0);
    }
    return min(abs(winding), 1.0);
}
#endif

#if HAS(POLYLINE)
// As for a polygon, but params.z is a coverage. Only the nearest segment counts, and the pen's radius is 1.
float polyline() {
    vec2 nearest = vec2(1e18);
    for (int i = int(params.x + 0.5); i < int(params.y + 0.5); i++) {
        vec4 segment = fr_fetch(i); // x, y, dx, dy
        vec2 offset = local - segment.xy;
        offset -= segment.zw * clamp(dot(offset, segment.zw) / dot(segment.zw, segment.zw), 0.0, 1.0);
        if (dot(offset, offset) < dot(nearest, nearest)) nearest = offset;
    }
    float radius = length(nearest);
    vec2 normal = radius > 1e-9 ? nearest / radius : vec2(1.0, 0.0);
    // Taking away what lies beyond the far side keeps a thin line faint.
    return max(edge(1.0 - radius, normal) - edge(-1.0 - radius, normal), params.z);
}
#endif

// The clamp keeps the filter from reaching into the next cell of a sprite sheet.
vec2 textureCoordinates() { return floor(clamp(texel, params.xy, params.zw)) * jacobian.xy + jacobian.zw; }

#if HAS(PICTURE)
vec4 sampleImage(vec2 uv) {
    vec4 result = vec4(0.0);
#if HAS(MANY_TEXTURES) // an index of a sampler array must be the same for a whole draw call, hence the loop
    for (int slot = 0; slot < TEXTURE_SLOTS; slot++) {
        if (slot == int(selectors.y + 0.5)) result = textureLod(images[slot], uv, 0.0);
    }
#else
    result = textureLod(images[0], uv, 0.0);
#endif
    return result;
}
#endif

#if HAS(GRADIENT)
const float nowhere = -1e30;

// As t goes from 0 to 1, a circle's centre moves from the origin by circles.xy, and its radius grows from
// circles.w by circles.z. This solves a quadratic equation for the largest t at which it passes through p.
float radialOffset(vec2 p) {
    float a = dot(circles.xy, circles.xy) - circles.z * circles.z;
    float b = dot(p, circles.xy) + circles.w * circles.z;
    float c = dot(p, p) - circles.w * circles.w;
    float discriminant = b * b - a * c;
    if (discriminant < 0.0) return nowhere;
    bool isLinear = abs(a) <= 1e-5 * circles.z * circles.z; // the circles touch
    vec2 roots = isLinear ? vec2(c / (2.0 * b)) : (b + vec2(1.0, -1.0) * sign(a) * sqrt(discriminant)) / a;
    if (circles.w + roots.x * circles.z >= 0.0) return roots.x;
    return circles.w + roots.y * circles.z >= 0.0 ? roots.y : nowhere;
}

vec4 applyGradient(vec4 plain) {
    float t = HAS(COMPLEX_GRADIENT) && circles.w >= 0.0 ? radialOffset(gradientPosition) : gradientPosition.x;
    vec2 offsets = stops.xy;
    vec4 from = firstColor, to = secondColor; // they are not premultiplied, as in a browser
#if HAS(COMPLEX_GRADIENT)
    for (int i = int(stops.z + 0.5); i < int(stops.w + 0.5) && t >= offsets.y; i++) {
        uvec4 next = fr_fetchBits(i);
        offsets = vec2(offsets.y, uintBitsToFloat(next.x));
        from = to;
        to = unpackUnorm4x8(next.w);
    }
#endif
    float fraction = t >= offsets.y ? 1.0 : max(t - offsets.x, 0.0) / max(offsets.y - offsets.x, 1e-9);
    vec4 stop = mix(from, to, fraction);
    vec4 result = t == nowhere ? vec4(0.0) : plain * vec4(stop.rgb * stop.a, stop.a);

    // A slow gradient would show its 256 steps as bands. Dithering adds a fixed pattern of
    // under half a step, so that each band fades into the next.
    float pattern = fract(dot(floor(position), vec2(0.7549, 0.5698))) - 0.5;
    return result + sign(result.a) * pattern * 0.9 / 255.0;
}
#endif

void main() {
    int kind = int(selectors.x + 0.5);
    vec4 color = fillColor;
    float coverage = IS(BOX | ROUND_BOX | PICTURE) ? box(vec2(0.0), vec2(1.0)) : 0.0;

#if HAS(BOX) // params is its hole, of no size if it has none
    if (IS(BOX)) coverage -= box((params.xy + params.zw) / 2.0, (params.zw - params.xy) / 2.0);
#endif
#if HAS(DISC)
    if (IS(DISC)) coverage = disc();
#endif
#if HAS(GLYPH)
    if (IS(GLYPH)) coverage = textureLod(glyphs, textureCoordinates(), 0.0).r;
#endif
#if HAS(RING | WEDGE)
    if (IS(RING)) coverage = circle(1.0) - circle(params.x);
    if (IS(WEDGE)) coverage = wedge();
#endif
#if HAS(ROUND_BOX)
    if (IS(ROUND_BOX)) coverage = min(coverage, roundCorners());
#endif
#if HAS(POLYGON)
    if (IS(POLYGON)) coverage = polygon();
#endif
#if HAS(POLYLINE)
    if (IS(POLYLINE)) coverage = polyline();
#endif
#if HAS(PICTURE)
    if (IS(PICTURE)) color *= sampleImage(textureCoordinates());
#endif

    if (HAS(ALIASING) && selectors.z > 0.5) coverage = step(0.5, coverage);
#if HAS(ROTATED_CLIP)
    coverage *= fr_clipCoverage(int(selectors.w + 0.5), position);
#endif
    color *= coverage;
#if HAS(GRADIENT)
    if (stops.w > 0.5) color = applyGradient(color);
#endif

    fragColor = HAS(BOX) ? color * blendFactors.x : color; // only ClearRect erases
    occlusion = vec4(color.a * blendFactors.y);
}
