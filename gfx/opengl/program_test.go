package opengl

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/shaders"
)

func TestMacrosFollowTheVersionHoweverItIsSpaced(t *testing.T) {
	for head, line := range map[string]string{"#version 410 core\n": "2", "// mine\r\n\r\n  #  version\t410  core \r\n": "4"} {
		got := source{glsl: head + "body", prelude: "#define A\n"}.expand(5)
		if !strings.HasPrefix(got, head+"#define FEATURES 5\n") || !strings.HasSuffix(got, "#define A\n#line "+line+"\nbody") {
			t.Errorf("%q", got)
		}
	}
}

// In a window, Mesa 22 can get it upside down when one program draws into a layer and then into the frame.
func TestNoShaderReadsFragCoord(t *testing.T) {
	ours, _ := fs.Glob(shaders.Files, "*.frag")
	all := plainEffect + commonPrelude + layerFragmentShader
	for _, name := range ours {
		glsl, _ := shaders.Files.ReadFile(name)
		all += string(glsl)
	}
	if strings.Contains(all, "gl_FragCoord") {
		t.Error("pass the position on from the vertex shader")
	}
}
