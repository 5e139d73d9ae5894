// Package glsl reads an effect's declarations, so that a value which it cannot take is
// reported at its line of Go, and with no GPU.
package glsl

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

const maxSamplers = 4

// A Shader is an effect's GLSL, and what it declares.
type Shader struct {
	Text string // this is ready to be compiled

	uniforms         variables
	structs          map[string]variables
	Samplers         []string // the names of the kept layers that it reads
	DeclarationError string   // says why one of its uniforms can never be set, or is ""
}

type variables map[string]variable

type variable struct {
	kind   string // its type in GLSL
	length int    // 0 unless it is an array
}

// pattern compiles an expression when it is first needed.
func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

const declaration = `(?:(?:low|medium|high)p\s+)?(\w+)\s*(\[[^\]]*\])?([^;{]+);`

var (
	uniformPattern = pattern(`\buniform\s+` + declaration)
	fieldPattern   = pattern(declaration)
	structPattern  = pattern(`\bstruct\s+(\w+)\s*\{([^}]*)\}`)
	blockPattern   = pattern(`\buniform\s+(?:struct\s+)?\w+\s*\{`)
	innerBrackets  = pattern(`\([^()]*\)`)
	numberPattern  = pattern(`(?:#\s*define\s+(\w+)\s+|\b(\w+)\s*=\s*)(\d+)u?\s*(?:[;,\n])`)
)

var ignoredPattern = pattern(`//.*|(?s:/\*.*?\*/)|#\s*version.*|\x{FEFF}|\r`)

// Parse reads an effect's GLSL.
func Parse(glsl string) Shader {
	// Some drivers reject any character that is not ASCII, even in a comment.
	glsl = ignoredPattern().ReplaceAllStringFunc(glsl, func(text string) string {
		return " " + strings.Repeat("\n", strings.Count(text, "\n")) // the lines keep their numbers
	})
	d := parseDeclarations(glsl)
	d.Text = "#line 1\n" + glsl
	if _, has := d.uniforms["time"]; !has {
		d.Text = "uniform float time;\n" + d.Text
	}
	return d
}

func parseDeclarations(glsl string) (d Shader) {
	constants := map[string]string{}
	for _, m := range numberPattern().FindAllStringSubmatch(glsl, -1) {
		constants[m[1]+m[2]] = m[3]
	}
	d.structs = map[string]variables{}
	for _, m := range structPattern().FindAllStringSubmatch(glsl, -1) {
		d.structs[m[1]], _ = parseVariables(fieldPattern(), m[2], constants)
	}
	var names []string
	d.uniforms, names = parseVariables(uniformPattern(), glsl, constants)
	if blockPattern().MatchString(glsl) {
		d.DeclarationError = "cannot fill a uniform block: declare each uniform on its own"
	}
	for _, name := range names {
		switch v := d.uniforms[name]; {
		case v == variable{kind: "sampler2D"} && len(d.Samplers) < maxSamplers:
			d.Samplers = append(d.Samplers, name)
		case strings.Contains(v.kind, "sampler"):
			d.DeclarationError = fmt.Sprintf(
				"reads %s as transparent: an effect can have four samplers, each a single sampler2D", name)
		}
	}
	return d
}

func parseVariables(pattern *regexp.Regexp, glsl string, constants map[string]string) (all variables, names []string) {
	all = variables{}
	for _, m := range pattern.FindAllStringSubmatch(glsl, -1) {
		list := m[3]
		for innerBrackets().MatchString(list) { // an initial value may have commas in it
			list = innerBrackets().ReplaceAllString(list, "")
		}
		for name := range strings.SplitSeq(list, ",") {
			name, _, _ = strings.Cut(name, "=")
			name, size, isArray := strings.Cut(name+m[2], "[")
			name, size = strings.TrimSpace(name), strings.Trim(size, "] \t\n")
			length, err := strconv.Atoi(cmp.Or(constants[size], size))
			if isArray && err != nil { // only the compiler can work out this length
				length = math.MaxInt
			}
			all[name], names = variable{m[1], length}, append(names, name)
		}
	}
	return all, names
}

// counts has how many numbers each type takes, of those that Uniform can set.
var counts = map[string]int{
	"float": 1, "int": 1, "uint": 1, "bool": 1, "mat2": 4, "mat2x2": 4,
	"vec2": 2, "ivec2": 2, "uvec2": 2, "bvec2": 2,
	"vec3": 3, "ivec3": 3, "uvec3": 3, "bvec3": 3,
	"vec4": 4, "ivec4": 4, "uvec4": 4, "bvec4": 4,
}

// CheckUniform says why the effect cannot take so many numbers for a uniform, or returns "".
func (d *Shader) CheckUniform(uniform string, count int) string {
	scope, kind := d.uniforms, ""
	for part := range strings.SplitSeq(uniform, ".") {
		name, index, indexed := strings.Cut(part, "[")
		v, known := scope[name]
		switch {
		case uniform == "time":
			return "is ignored: the game's ticks set the time"
		case !known:
			return "is ignored: the effect declares no uniform of that name"
		case v.length > 0 && !indexed:
			return `is ignored: that is an array, so name one element, as in "lights[0]"`
		case indexed && !isIndex(index, v.length):
			return "is ignored: the effect's uniform has no such element"
		}
		scope, kind = d.structs[v.kind], v.kind
	}
	switch {
	case scope != nil:
		return `is ignored: that is a struct, so name one field, as in "light.position"`
	case kind == "sampler2D":
		return "is ignored: a sampler2D reads the layer that EndLayerAs has kept under its name"
	case counts[kind] == 0:
		return "is ignored: only a float, int, uint or bool, a vector of those, or a mat2 can be set"
	case counts[kind] != count:
		return "is ignored: the effect declares it with another count of numbers"
	default:
		return ""
	}
}

// isIndex reports whether a text is a number below length, as GL writes it, and a closing bracket.
func isIndex(text string, length int) bool {
	digits, closed := strings.CutSuffix(text, "]")
	n, err := strconv.Atoi(digits)
	return closed && err == nil && n < length && (digits[0] > '0' || digits == "0")
}
