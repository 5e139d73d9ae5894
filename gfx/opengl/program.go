package opengl

import (
	"cmp"
	_ "embed" // for the GLSL
	"fmt"
	"image"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/fillrect/fillrect/gfx"
)

// A program is a linked vertex and fragment shader.
type program struct {
	id        uint32
	slotCount int // how many texture slots it samples

	writesClipDistances bool

	projection, size, time, texelSizes, instanceRange, rotatedClip int32 // the locations of those uniforms

	uniforms struct { // the values that they have
		size       image.Point
		texelSizes [gfx.TextureSlots][2]float32
	}
}

// A source is one shader's GLSL.
type source struct{ name, glsl, prelude string }

// These are not for editing, so they are not in package shaders.
var (
	//go:embed glsl/prelude.glsl
	commonPrelude string
	//go:embed glsl/pull.glsl
	pullPrelude string
	//go:embed glsl/layer.vert
	layerVertexShader string
	//go:embed glsl/layer.frag
	layerFragmentShader string
)

// constants are the macros that every shader gets, so that none repeats a number from Go.
var constants = map[string]int{
	"BOX": 1 << gfx.Box, "DISC": 1 << gfx.Disc, "GLYPH": 1 << gfx.Glyph, "RING": 1 << gfx.Ring, "WEDGE": 1 << gfx.Wedge,
	"ROUND_BOX": 1 << gfx.RoundBox, "POLYGON": 1 << gfx.Polygon, "POLYLINE": 1 << gfx.Polyline,
	"PICTURE": 1 << gfx.Picture, "ALL_KINDS": int(gfx.HasRotation - 1),
	"ROTATION": int(gfx.HasRotation), "GRADIENT": int(gfx.HasGradient), "COMPLEX_GRADIENT": int(gfx.HasComplexGradient),
	"ROTATED_CLIP": int(gfx.HasRotatedClip), "MANY_TEXTURES": int(gfx.HasManyTextures),
	"ALIASING": int(gfx.HasAliasing), "ADDITIVE": int(gfx.Additive), "DESTINATION_OUT": int(gfx.DestinationOut),
	"ALIASED": int(gfx.Aliased), "NEAREST": int(gfx.Nearest),
	"TEXTURE_SLOTS": gfx.TextureSlots, "TABLE_ROW_BITS": tableRowBits,
}

var constantNames = slices.Sorted(maps.Keys(constants)) // a fixed order lets the driver cache the programs

func defineMacro(name string, value int) string { return fmt.Sprintf("#define %s %d\n", name, value) }

// expand returns the GLSL to compile for a variant. GLSL needs its #version first, so the preludes
// come next, and a #line then gives the later lines their own numbers again.
func (s source) expand(features gfx.Features) string {
	end := 0
	if version := versionLine.FindStringIndex(s.glsl); version != nil {
		end = version[1]
	}
	text := s.glsl[:end] + defineMacro("FEATURES", int(features))
	for _, name := range constantNames {
		text += defineMacro(name, constants[name])
	}
	nextLine := strings.Count(s.glsl[:end], "\n") + 1
	return fmt.Sprint(text, commonPrelude, s.prelude, "#line ", nextLine, "\n", s.glsl[end:])
}

var versionLine = regexp.MustCompile(`(?m)^\s*#\s*version.*\n`)

// A ShaderError is a shader that did not compile or a pair that did not link.
type ShaderError struct {
	File string
	Log  string // in the driver's own words
}

func (e *ShaderError) Error() string { return e.File + ": " + e.Log }

// Drivers call the file 0. Mesa starts a line of its log with "0:12(5): ", NVIDIA with
// "0(12) : ", and AMD, Intel and Apple with "ERROR: 0:12: ".
const logPosition = `(?m)^(?:ERROR: |WARNING: )?\d+[:(](\d+)\)?(?:\(\d+\))? ?: `

// ByLine returns the log with each message starting as "rect.frag:12: ", whatever
// the driver.
func (e *ShaderError) ByLine() string {
	position := regexp.MustCompile(logPosition)
	if !position.MatchString(e.Log) {
		return e.Error()
	}
	return strings.TrimSpace(position.ReplaceAllString(e.Log, e.File+":$1: "))
}

// A linker makes programs, and keeps the first error.
type linker struct {
	prefix string // the names of the renderer's uniforms begin with this
	err    error
}

// link returns a program with the ID 0 after an error.
func (l *linker) link(vert, frag source, features gfx.Features) *program {
	p := &program{id: gl.CreateProgram()}
	l.compile(p.id, vert.name, vert.expand(features), gl.VERTEX_SHADER)
	l.compile(p.id, frag.name, frag.expand(features), gl.FRAGMENT_SHADER)
	gl.LinkProgram(p.id)
	l.check(p.id, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog, vert.name+" and "+frag.name)
	if l.err != nil {
		gl.DeleteProgram(p.id)
		return &program{}
	}
	find := func(name string) int32 { return p.findUniform(l.prefix + name) }
	p.projection, p.size, p.time = find("projection"), find("size"), find("time")
	p.texelSizes, p.instanceRange, p.rotatedClip = find("texelSizes"), find("instanceRange"), find("rotatedClip")
	gl.ProgramUniform1i(p.id, find("glyphs"), glyphUnit)
	gl.ProgramUniform1i(p.id, find("instances"), instanceUnit)
	gl.ProgramUniform1i(p.id, p.findUniform("fr_table"), tableUnit)
	gl.ProgramUniform1i(p.id, p.findUniform("fr_layer"), layerUnit)
	for slot := range gfx.TextureSlots {
		if location := find(fmt.Sprintf("images[%d]", slot)); location >= 0 {
			gl.ProgramUniform1i(p.id, location, int32(slot))
			p.slotCount = slot + 1
		}
	}
	return p
}

func (l *linker) compile(programID uint32, name, glsl string, stage uint32) {
	id := gl.CreateShader(stage)
	text, free := gl.Strs(glsl + "\x00")
	defer free()
	gl.ShaderSource(id, 1, text, nil)
	gl.CompileShader(id)
	l.check(id, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog, name)
	gl.AttachShader(programID, id)
	gl.DeleteShader(id) // GL keeps it for as long as the program needs it
}

// check asks whether a shader or a program has come out right, and if not, why.
func (l *linker) check(
	id, status uint32, get func(id, status uint32, ok *int32), getLog func(uint32, int32, *int32, *uint8), name string,
) {
	var ok, length int32
	get(id, status, &ok)
	if ok == gl.FALSE {
		log := make([]byte, 4096)
		getLog(id, int32(len(log)), &length, &log[0])
		l.err = cmp.Or(l.err, error(&ShaderError{name, strings.TrimSpace(string(log[:length]))}))
	}
}

// findUniform returns the location of a uniform, or -1, which GL ignores.
func (p *program) findUniform(name string) int32 {
	return gl.GetUniformLocation(p.id, gl.Str(name+"\x00"))
}
