package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/examples/checker"
)

// Each case is a file as a student might have it, the step that it is checked for, and what it is told.
var cases = []struct{ file, old, new, step, want string }{
	{"answer1", "", "", "1", "yours: 10000 draw calls"},
	{"answer2", "", "", "2", "Step 2 passes"},
	{"answer3", "", "", "3", "Step 3 passes"},
	{"answer4", "", "", "4", "Step 4 passes"},
	{"answer5", "", "", "5", "ok: classic Snake"},
	{"testdata/released5", "", "", "5", "Step 5 passes"},
	{"answer3", "	return 1", "gl.BindVertexArray(0)\nreturn 1", "3", "Step 3 passes"},
	{"answer1", "", "", "2", "should be one draw call"},
	{"answer2", "", "", "3", "set the divisors"},
	{"answer1", "gl.Clear(gl.COLOR_BUFFER_BIT)", "", "1", "nothing to draw"},
	{"answer5", "in vec2 texel;", "in vec2 texel", "5", "glyphFragment does not compile"},

	{"renderer", "", "", "1", "count. Your 0 calls make 0 triangles; expected 2"},
	{"answer1", "gl.UseProgram(r.rectProgram)", "", "1", "no program in use"},
	{"answer2", "r.vertices = r.vertices[:0]", "", "2", "make 98 triangles; expected 96"},
	{"answer2", "gl.TRIANGLES", "gl.TRIANGLE_STRIP", "2", "TRIANGLE_STRIP of 288 vertices"},
	{"answer3", "0, 4, int32(len(rects))", "0, int32(len(rects)), 4", "3", "of 1 vertices from 0, in 4 instances"},

	{"answer2", "gl.BindBuffer(gl.ARRAY_BUFFER, r.buffer)", "defer gl.BindBuffer(gl.ARRAY_BUFFER, r.buffer)", "2", "has no buffer"},
	{"answer2", "x, y  float32", "x, y float64", "2", "attributes. position"},
	{"answer2", "0) in vec2 position;\nlayout(location = 1)", "1) in vec2 position;\nlayout(location = 0)", "2", "difference: attributes"},
	{"answer2", "bottomLeft, topRight, bottomRight)", "topLeft, topRight, bottomRight)", "2", "attributes. position"},
	{"answer2", "true, stride", "false, stride", "2", "[224 128 32 255]"},
	{"answer2", "gl.EnableVertexAttribArray(0)", "", "2", "position: location 0 is not enabled"},
	{"answer3", "gl.VertexAttribDivisor(location, 1)", "gl.VertexAttribDivisor(0, 1)", "3", "attributes. color"},
	{"answer5", "list.Shapes[run.First:]", "list.Shapes[0:]", "5", "difference: attributes"},

	{"answer1", "float32(c.R)/255", "float32(c.R/255)", "1", "uniforms. color is [0 0.50196"},
	{"answer1", `rectProgram, "edges"`, `rectProgram, "edge"`, "1", "uniforms. edges is [0 0 0 0]; expected [40 30 160 90]"},

	{"answer1", " * vec2(1.0, -1.0)", "", "1", "vertex shader. gl_Position"},
	{"answer1", "color.rgb * color.a", "color.rgb", "1", "vertex shader. fillColor"},
	{"answer3", "", "", "4", "vertex shader. gl_Position"},
	{"answer4", " + 0.5;", ";", "4", "vertex shader. edgeDistance"},

	{"answer5", "len(atlas.Pix) > 0", "len(atlas.Pix) > 0 && !isUploaded(r)", "5", "difference: the texture's contents"},

	{"answer5", "texel / vec2(textureSize(atlas, 0))", "texel", "5", "difference: fragment shader and blending"},
	{"answer5", "0))).r", "0))).a", "5", "difference: fragment shader and blending"},
	{"answer5", "gl.TexParameteri(", "// ", "5", "TEXTURE_MIN_FILTER: NEAREST_MIPMAP_LINEAR; expected LINEAR"},
	{"answer1", "gl.Enable(gl.BLEND)", "", "1", "BLEND: disabled; expected enabled"},
	{"answer1", "gl.BlendFunc(gl.ONE,", "gl.BlendFunc(gl.SRC_ALPHA,", "1", "BlendFunc: SRC_ALPHA,"},
	{"answer1", "gl.Viewport(0, 0", "gl.Viewport(9, 0", "1", "Viewport: [9 0"},
}

// Linking takes seconds. So each case is made a package, and one program has them all.
func buildCases(t *testing.T) (program string) {
	here, _ := os.Getwd()
	scratch, overlay, imports, makers := t.TempDir(), map[string]string{}, "", ""
	put := func(path, text string) {
		overlay[filepath.Join(here, path)] = filepath.Join(scratch, fmt.Sprint(len(overlay), ".go"))
		if err := os.WriteFile(overlay[filepath.Join(here, path)], []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for n, c := range cases {
		source, _ := os.ReadFile(c.file + ".go")
		if lines := strings.Count(string(source), "\n"); lines > 250 || !strings.Contains(string(source), c.old) {
			t.Fatalf("%s has %d lines, and should have %q", c.file, lines, c.old)
		}
		text := regexp.MustCompile(`(?s)^.*?package main`).ReplaceAllString(string(source), "package mine")
		if strings.Contains(c.new, "float64") {
			text = regexp.MustCompile(`q\.[XY][01]`).ReplaceAllString(text, "float64($0)")
		}
		text += "var uploaded bool\nfunc isUploaded(*renderer) (was bool) { was, uploaded = uploaded, true; return }\n"
		put(fmt.Sprintf("case%d/mine.go", n), strings.Replace(text, c.old, c.new, 1)+"func New() func(*gfx.List) int { return newRenderer().draw }")
		imports += fmt.Sprintf("import case%d \"github.com/fillrect/fillrect/examples/18-renderer/case%[1]d\"\n", n)
		makers += fmt.Sprintf("\"%d\": case%[1]d.New,\n", n)
	}
	put("renderer.go", "package main\nimport \"os\"\nimport \"github.com/fillrect/fillrect/gfx\"\n"+imports+
		"type renderer struct{ draw func(*gfx.List) int }\n"+
		"func newRenderer() *renderer { return &renderer{map[string]func() func(*gfx.List) int{\n"+makers+"}[os.Getenv(\"CASE\")]()} }")
	text, _ := json.Marshal(map[string]map[string]string{"Replace": overlay})
	_ = os.WriteFile(filepath.Join(scratch, "overlay.json"), text, 0o644)
	program = filepath.Join(scratch, "cases.exe")
	if out, err := exec.Command("go", "build", "-overlay", filepath.Join(scratch, "overlay.json"), "-o", program).CombinedOutput(); err != nil {
		t.Fatal(string(out))
	}
	return program
}

func TestCheckPassesEachAnswerAndNamesEachMistake(t *testing.T) {
	program := buildCases(t)
	for n, c := range cases {
		check := exec.Command(program, "check", c.step)
		check.Dir, check.Env = t.TempDir(), append(os.Environ(), fmt.Sprint("CASE=", n))
		out, err := check.CombinedOutput()
		if strings.Contains(string(out), "no display") && os.Getenv("CI") == "" {
			t.Skip(string(out))
		}
		_, noImage := os.Stat(filepath.Join(check.Dir, checker.DifferenceFile))
		right := c.old == "" && c.file == "answer"+c.step || strings.HasSuffix(c.want, "passes")
		if !strings.Contains(string(out), c.want) || (err == nil) != right || strings.Contains(string(out), "image differs") == (noImage != nil) {
			t.Errorf("%s with %q for step %s: want %q:\n%s", c.file, c.new, c.step, c.want, out)
		}
	}
}
