package opengl

import (
	"fmt"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// An instance of only four vertices is small work, and a driver or a GPU pays a little for each
// one. With vertex pulling, GL's instance is a group of many quads, and each vertex reads its own
// attributes from the buffer, as a texture.

const (
	quadsPerGroup  = 128
	minPulledRects = 1024 // a shorter run of Rects uses rect.vert as it is written
)

// texelSize returns the bytes in a texel of the buffer texture, and its format.
func (l *layout) texelSize() (size uintptr, format uint32) {
	if l.stride%16 == 0 {
		return 16, gl.RGBA32UI
	}
	return 4, gl.R32UI
}

// pullingPrelude returns GLSL that declares each attribute as a variable, and a function
// pullAttributes that sets them. So no offset is written in a shader.
func (l *layout) pullingPrelude() string {
	texelSize, _ := l.texelSize()
	declarations, body := "", ""
	for texel := range l.stride / texelSize {
		body += fmt.Sprintf("uvec4 texel%d = pullTexel(%[1]d);\n", texel)
	}
	word := func(offset uintptr) string { return fmt.Sprintf("texel%d[%d]", offset/texelSize, offset%texelSize/4) }
	for _, a := range l.attributes {
		size := map[uint32]uintptr{gl.UNSIGNED_BYTE: 1, gl.UNSIGNED_SHORT: 2, gl.INT: 4, gl.FLOAT: 4}[a.dataType]
		var components []string
		for offset := a.offset; len(components) < int(a.count); offset += size {
			component := fmt.Sprintf("int(%s >> %d & %du)", word(offset), offset%4*8, 1<<(8*size)-1)
			if a.dataType == gl.FLOAT {
				component = "uintBitsToFloat(" + word(offset) + ")"
			}
			components = append(components, component)
		}
		value := fmt.Sprintf("vec%d(%s)", a.count, strings.Join(components, ", "))
		if a.isNormalized {
			value = "unpackUnorm4x8(" + word(a.offset) + ")"
		}
		declarations, body = declarations+fmt.Sprintf("vec%d %s;\n", a.count, a.name), body+a.name+" = "+value+";\n"
	}
	return defineMacro("VERTEX_PULLING", 1) + defineMacro("QUADS_PER_GROUP", quadsPerGroup) +
		defineMacro("TEXELS_PER_INSTANCE", int(l.stride/texelSize)) + pullPrelude +
		declarations + "void pullAttributes() {\n" + body + "}\n"
}

// canPull reports whether the buffer fits in a buffer texture of at most maxTexels.
func (b *vertexBuffer) canPull(maxTexels int) bool {
	texelSize, _ := b.texelSize()
	return b.capacity*int(b.stride) <= maxTexels*int(texelSize)
}

// drawPulled is vertexBuffer.draw for a program that pulls.
func (r *Renderer) drawPulled(b *vertexBuffer, p *program, first, count int) {
	r.state.bindVertexArray(r.emptyArray)
	if r.state.pulledBuffer != b.id {
		_, format := b.texelSize()
		gl.ActiveTexture(gl.TEXTURE0 + instanceUnit)
		gl.BindTexture(gl.TEXTURE_BUFFER, r.bufferTexture)
		gl.TexBuffer(gl.TEXTURE_BUFFER, format, b.id)
		r.state.pulledBuffer = b.id
	}
	gl.Uniform2i(p.instanceRange, int32(first), int32(first+count))
	indexCount, groupCount := min(count, quadsPerGroup)*len(quadIndices), (count+quadsPerGroup-1)/quadsPerGroup
	gl.DrawElementsInstanced(gl.TRIANGLES, int32(indexCount), gl.UNSIGNED_SHORT, nil, int32(groupCount))
}
