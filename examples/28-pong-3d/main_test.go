package main

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/fillrect/fillrect/examples/28-pong-3d/answer"
	"github.com/fillrect/fillrect/examples/28-pong-3d/scene"
)

func replaceIn(text *string, old, new string) { *text = strings.Replace(*text, old, new, 1) }

// Each case makes one mistake in the answers.
var cases = []struct {
	chapter int
	want    string
	edit    func(r *scene.Renderer)
}{
	{28, "Chapter 28 passes", func(*scene.Renderer) {}},
	{29, "Chapter 29 passes", func(*scene.Renderer) {}},
	{30, "Chapter 30 passes", func(r *scene.Renderer) { // the other diagonal is as good
		r.Geometry.TriangulateQuad = func(i uint16) []uint16 { return []uint16{i + 1, i + 2, i + 3, i + 3, i, i + 1} }
	}},
	{28, "count. Your 0 calls", func(r *scene.Renderer) { r.Geometry = geometry }},
	{28, "no index buffer bound", func(r *scene.Renderer) { r.Geometry.UploadMesh = uploadMesh }},
	{28, "make 6 triangles; expected 12", func(r *scene.Renderer) { r.Geometry.TriangulateQuad = triangulateQuad }},
	{28, "uniforms. model", func(r *scene.Renderer) { r.Geometry.ModelMatrix = modelMatrix }},
	{28, "vertex shader. gl_Position", func(r *scene.Renderer) {
		replaceIn(&r.Geometry.VertexShader, "projection * view", "view * projection")
	}},
	{28, "DEPTH_TEST: disabled; expected enabled", func(r *scene.Renderer) { r.Geometry.BeginFrame = beginFrame }},
	{28, "near plane: your image differs", func(r *scene.Renderer) {
		r.Geometry.BeginFrame = func() { answer.Geometry.BeginFrame(); gl.Disable(gl.CULL_FACE) }
	}},
	{28, "uniforms. projection", func(r *scene.Renderer) {
		r.Geometry.CameraMatrices = func(eye mgl32.Vec3, aspect float32) (view, _ mgl32.Mat4) {
			view, _ = answer.Geometry.CameraMatrices(eye, aspect)
			return view, mgl32.Perspective(mgl32.DegToRad(45), aspect, 0.1, 100)
		}
	}},
	{29, "attributes. normal", func(r *scene.Renderer) { r.Lighting.FaceNormal = faceNormal }},
	{29, "difference: fragment shader", func(r *scene.Renderer) { r.Lighting.Shader = lightingShader }},
	{29, "difference: fragment shader", func(r *scene.Renderer) { replaceIn(&r.Lighting.Shader, "normal, halfway", "normal, toLight") }},
	{29, "chapter 29's shader does not compile", func(r *scene.Renderer) { replaceIn(&r.Lighting.Shader, ";", "") }},
	{30, "difference: the texture's contents", func(r *scene.Renderer) { r.Floor.UploadTexture = uploadTexture }},
	{30, "right and up: your image differs", func(r *scene.Renderer) { r.Floor.Orbit = orbit }},
	{30, "uniforms. eye", func(r *scene.Renderer) { r.Floor.EyePosition = eyePosition }},
}

// GLFW needs the main goroutine, so each case runs in a process of its own.
func TestMain(m *testing.M) {
	index, err := strconv.Atoi(os.Getenv("CASE"))
	if err != nil {
		os.Exit(m.Run())
	}
	r := newRenderer(cases[index].chapter, scene.FloorChapter)
	cases[index].edit(r)
	fmt.Println(check(r))
}

func TestCheckPassesTheAnswersAndNamesTheStageOfEachMistake(t *testing.T) {
	program, _ := os.Executable()
	for index, c := range cases {
		command := exec.Command(program)
		command.Dir, command.Env = t.TempDir(), append(os.Environ(), fmt.Sprint("CASE=", index))
		out, err := command.CombinedOutput()
		if strings.Contains(string(out), "no display") && os.Getenv("CI") == "" {
			t.Skip(string(out))
		}
		if err != nil || !strings.Contains(string(out), c.want) {
			t.Errorf("case %d: %v; want %q:\n%s", index, err, c.want, out)
		}
	}
}
