//go:build linux

package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// This game is unlike ours: it has no window, and uses a library of its own.
func goToAGame(t *testing.T) {
	t.Chdir(t.TempDir())
	err := os.CopyFS(".", fstest.MapFS{
		"go.mod":         {Data: []byte("module my.org/game\ngo 1.27\nrequire my.org/lib v0.0.0\nreplace my.org/lib => ./lib")},
		"main.go":        {Data: []byte("package main\nimport \"my.org/lib\"\nfunc main() { println(lib.Word) }")},
		"lib/go.mod":     {Data: []byte("module my.org/lib")},
		"lib/lib.go":     {Data: []byte("package lib\nconst Word = \"played\"")},
		"lib/Licence.md": {Data: []byte("Be kind.")},
		"levels/1.txt":   {Data: []byte("first")},
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestArchiveHasAProgramThatRunsAndItsNotices(t *testing.T) {
	goToAGame(t)
	if err := (&job{name: "my game", version: "2", out: "out", only: "linux", with: []string{"levels", "go.mod"}}).run(); err != nil {
		t.Fatal(err)
	}
	const script = `tar -tvzf out/my\ game-2-linux-*.tar.gz && tar -xzf out/* && cd my* && ./my\ game && cat NOTICES.txt levels/1.txt go.mod`
	out, err := exec.Command("sh", "-c", script).CombinedOutput()
	for _, want := range []string{" 0/0 ", "played", "= my.org/lib =", "Be kind.", "The Go Authors", "first", "module my.org/game"} {
		if err != nil || !strings.Contains(string(out), want) {
			t.Fatalf("%v; %q is not in %s", err, want, out)
		}
	}
}

func TestZipHasAWindowsProgramAndAMissingCompilerIsNamed(t *testing.T) {
	goToAGame(t)
	goItself, _ := exec.LookPath("go")
	tools := t.TempDir()
	t.Setenv("PATH", tools)
	j := &job{name: "game", out: "out", only: "windows"}
	if err := os.Symlink(goItself, tools+"/go"); err != nil || !strings.Contains(fmt.Sprint(j.run()), "apt install gcc-mingw-w64-x86-64") {
		t.Fatal(err, j.run())
	}
	if err := errors.Join(os.WriteFile(tools+"/x86_64-w64-mingw32-gcc", []byte("#!/bin/sh\n"), 0o755), j.run()); err != nil { // the game has no C in it
		t.Fatal(err)
	}
	archive, err := zip.OpenReader("out/game-windows-amd64.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	program, _ := fs.ReadFile(archive, "game-windows-amd64/game.exe")
	if notices, _ := fs.ReadFile(archive, "game-windows-amd64/NOTICES.txt"); !bytes.HasPrefix(program, []byte("MZ")) || !bytes.Contains(notices, []byte("MinGW")) {
		t.Error(len(program), string(notices))
	}
	if t.Chdir("lib"); !strings.Contains(fmt.Sprint(j.run()), "func main") {
		t.Error("a library is taken for a game")
	}
}

func TestCommandReadsItsFlagsAndFailsWithAMessage(t *testing.T) {
	dist := t.TempDir() + "/dist"
	if out, err := exec.Command("go", "build", "-o", dist).CombinedOutput(); err != nil {
		t.Fatalf("%s", out)
	}
	goToAGame(t)
	out, err := exec.Command(dist, "--only", "linux", "--name", "a", "--version", "3", "--out", "b").CombinedOutput()
	if made, _ := filepath.Glob("b/a-3-linux-*.tar.gz"); err != nil || len(made) != 1 {
		t.Errorf("%v: %s", err, out)
	}
	if out, err = exec.Command(dist, "--only", "dos").CombinedOutput(); err == nil || !bytes.Contains(out, []byte("--only takes")) {
		t.Errorf("%v: %s", err, out)
	}
}

func TestExtraFilesKeepTheirPathsAndNeverCollide(t *testing.T) {
	outside := t.TempDir()
	goToAGame(t)
	for _, root := range []string{".", outside} {
		_ = os.CopyFS(root, fstest.MapFS{"a/LICENSE": {}, "b/LICENSE": {}, "b/license": {}, "notices.txt": {}, "game/x": {}})
	}
	got, err := (&job{name: "game", with: []string{"a/LICENSE", "./a/", "lib/../levels", outside + "/b/LICENSE"}}).listExtraFiles()
	if want := []string{"LICENSE", "a/LICENSE", "levels/1.txt"}; err != nil || !slices.Equal(slices.Sorted(maps.Keys(got)), want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	for _, with := range [][]string{{"b"}, {"notices.txt"}, {"game"}, {outside + "/a/LICENSE", outside + "/b/LICENSE"}, {"a", outside + "/a"}} {
		if err := (&job{name: "game", with: with}).run(); !strings.Contains(fmt.Sprint(err), "in the archive") {
			t.Errorf("%v: %v", with, err)
		}
	}
}

func TestNameAndVersionMustBeFileNames(t *testing.T) {
	for _, bad := range []string{"../victim", `a\b`, "..", "a:b", "NUL.txt", "-o", "a\nb", strings.Repeat("a", 101)} {
		for _, j := range []job{{name: bad}, {name: "game", version: bad}} {
			if err := j.run(); !strings.Contains(fmt.Sprint(err), "file name") {
				t.Errorf("%+v: %v", j, err)
			}
		}
	}
}

func TestMacBuildTargetsMacOS13(t *testing.T) {
	variables := strings.Join(systems[1].environment(), "\n")
	if strings.Count(variables, "-mmacosx-version-min=13.0") != 2 || !strings.Contains(variables, "MACOSX_DEPLOYMENT_TARGET=13.0") {
		t.Error(variables)
	}
}

func TestEachHostBuildsForItselfAndForWindows(t *testing.T) {
	for host, want := range map[string]string{"linux": "linux windows ", "darwin": "darwin windows ", "windows": "windows "} {
		got := ""
		for _, s := range new(job).wanted(host) {
			got += s.name + " "
		}
		if got != want {
			t.Errorf("%s builds for %s", host, got)
		}
	}
	goToAGame(t)
	if err := (&job{name: "game", only: "darwin"}).run(); !strings.Contains(fmt.Sprint(err), "build it on macOS") {
		t.Error(err)
	}
}

func TestNoticesHaveEachInnerWorksLicenceAndNotItsCode(t *testing.T) {
	t.Chdir("../../examples/27-starfall")
	text, err := systems[0].notices("starfall")
	for _, want := range []string{"= GLFW =", "= The Go fonts =", "= miniaudio =", "MIT No Attribution", "= The Go runtime"} {
		if count := strings.Count(string(text), want); err != nil || count != 1 || len(text) > 200_000 {
			t.Errorf("%v; %d bytes have %q %d times", err, len(text), want, count)
		}
	}
}
