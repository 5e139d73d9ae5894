// This comes before a vertex shader that pulls its attributes from a buffer texture.

uniform usamplerBuffer instances;
uniform ivec2 instanceRange; // the run's first instance, and its end

// The last group may have quads to spare. They read as zeros, and so have no area.
uvec4 pullTexel(int offset) {
    int index = instanceRange.x + gl_InstanceID * QUADS_PER_GROUP + (gl_VertexID >> 2);
    return index < instanceRange.y ? texelFetch(instances, index * TEXELS_PER_INSTANCE + offset) : uvec4(0u);
}
