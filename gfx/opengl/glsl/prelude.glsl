// This comes before every shader, after the macros for FEATURES and for package gfx's constants.
// The names begin with fr_ so that they cannot clash with those in an effect.

#define HAS(features) ((FEATURES & (features)) != 0)

// Whether this instance, whose bit is in the variable kind, is of any of some kinds.
// In a variant that has no other kinds, that is a constant.
#define IS(kinds) (HAS(kinds) && (!HAS(ALL_KINDS & ~(kinds)) || (kind & (kinds)) != 0))

// Without perspective, smooth gives the same values as noperspective, and costs a division. But a rotated quad
// can overlap a corner of the viewport, and when Mesa 22 clips it there, it gets noperspective values wrong.
#if HAS(ROTATION)
#define VARYING smooth
#define CONSTANT flat
#else
#define VARYING noperspective
#define CONSTANT noperspective
#endif

#if HAS(POLYGON | POLYLINE | GRADIENT | ROTATED_CLIP)
uniform usampler2D fr_table; // List.Table

uvec4 fr_fetchBits(int index) {
    return texelFetch(fr_table, ivec2(index & (1 << TABLE_ROW_BITS) - 1, index >> TABLE_ROW_BITS), 0);
}

vec4 fr_fetch(int index) { return uintBitsToFloat(fr_fetchBits(index)); }

// The coverage of the pixel at p by a rotated clip, and by those that it is nested in.
float fr_clipCoverage(int index, vec2 p) {
    float coverage = 1.0;
    for (; index != 0; index = int(fr_fetch(index + 2).x)) {
        vec4 a = fr_fetch(index), b = fr_fetch(index + 1); // each is a normal, and a low and a high limit along it
        vec2 along = vec2(dot(a.xy, p), dot(b.xy, p));
        vec2 overlap = max(min(along + 0.5, vec2(a.w, b.w)) - max(along - 0.5, vec2(a.z, b.z)), 0.0);
        coverage *= overlap.x * overlap.y;
    }
    return coverage;
}
#endif
