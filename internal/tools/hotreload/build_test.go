package hotreload

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
	"time"
)

// The builder runs the test program as its helper, and a child of this one ignores its commands.
func TestMain(m *testing.M) {
	if link != nil {
		time.Sleep(time.Hour)
	}
	os.Exit(m.Run())
}

func write(t *testing.T, path, text string) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil || os.WriteFile(path, []byte(text), 0o644) != nil {
		t.Fatal(path, err)
	}
}

func TestEverySaveThatChangesTheBuildGivesAVersionAndNoOtherDoes(t *testing.T) {
	home := t.TempDir()
	const code = "package main\nimport (\"embed\"; %s)\n//go:embed assets %s\nvar files embed.FS\nfunc main() { f, _ := files.ReadDir(\"assets\"); println(len(f)) }"
	write(t, home+"/game/go.mod", "module game\ngo 1.27\nrequire my.org/lib v0.0.0\nreplace my.org/lib => ../lib")
	write(t, home+"/lib/go.mod", "module my.org/lib")
	write(t, home+"/game/main.go", fmt.Sprintf(code, "", ""))
	write(t, home+"/game/assets/a", "a")
	write(t, home+"/common/a.go", "package linked\nfunc init() { println(1) }")
	if err := os.Symlink("../common", home+"/game/linked"); err != nil {
		t.Fatal(err)
	}
	t.Chdir(home + "/game")
	b := builder{directory: t.TempDir()}
	b.goCommand, _ = newGoCommand(b.directory)
	b.args, b.env = []string{"."}, append(b.env, "CGO_ENABLED=0")
	b.sources, _ = b.listSources(t.Context())
	ctx, cancel := context.WithCancel(t.Context())
	versions, done := make(chan version), make(chan bool)
	go func() { b.run(ctx, versions); close(done) }()
	defer func() { cancel(); <-done }()
	last := <-versions
	if !last.isInitial || last.err != "" {
		t.Fatalf("%+v", last)
	}
	for _, step := range []struct{ path, text, want string }{
		{"game/debug.log", "1", "the same"},
		{"game/assets/new/b", "b", "another"},
		{"game/assets/new/b", "bb", "another"},
		{"game/main.go", fmt.Sprintf(code, "", "late.txt"), "late.txt"},
		{"game/late.txt", "", "another"},
		{"game/main.go", fmt.Sprintf(code, `_ "my.org/lib/deep"`, ""), "my.org/lib/deep"},
		{"lib/deep/deep.go", "package deep\nfunc init() { println() }", "another"},
		{"game/main.go", fmt.Sprintf(code, `_ "game/linked"`, ""), "another"},
		{"common/a.go", "package linked\nfunc init() { println(2) }", "another"},
		{"common/b.go", "package linked\nfunc init() { println(3) }", "another"},
		{"game", "", "main.go"},
	} {
		if step.path == "game" { // as a change of branch does
			_ = errors.Join(os.Rename(home+"/game", home+"/old"), os.CopyFS(home+"/game", os.DirFS(home+"/old")), os.RemoveAll(home+"/old"))
			step.path, step.text = "game/main.go", "oops"
		}
		write(t, home+"/"+step.path, step.text)
		for got := ""; !strings.Contains(got, step.want); {
			select {
			case v := <-versions:
				if got = cmp.Or(v.err, map[bool]string{true: "the same", false: "another"}[v.checksum == last.checksum]); v.err == "" {
					last = v
				}
			case <-time.After(60 * time.Second):
				t.Fatalf("after %s there is %q, and not %q", step.path, got, step.want)
			}
		}
	}
	before := last.sources.computeStamp()
	if write(t, home+"/game/debug.log", "22"); last.sources.computeStamp() != before {
		t.Error("a log that grows would be built again and again")
	}
}

func TestBuildKeepsItsFlagsButForTheDefaultMode(t *testing.T) {
	for mode, want := range map[string]string{"exe": "", "pie": "-buildmode=pie "} {
		args, env := extractFlags(&debug.BuildInfo{Path: "game", Settings: []debug.BuildSetting{{Key: "-buildmode", Value: mode}, {Key: "-tags", Value: "a"}, {Key: "GOAMD64", Value: "v3"}}})
		if got := strings.Join(append(args, env...), " "); got != want+"-tags=a -buildvcs=false -ldflags=-w game GOAMD64=v3" {
			t.Error(got)
		}
	}
}

func TestFailureNamesItsCauseAndTheGamesOwnLine(t *testing.T) {
	dir := t.TempDir()
	write(t, dir+"/main.go", "package main\r\n// os.Exit(1)\r\nfunc f() {\r\n\tfor range 9 {\r\n\t}\r\n\tfor {\r\n\t\tos.Exit(3)\r\n\t}\r\n}\r\n")
	stack := func(line string) string {
		return "\nexample.org/main.g()\n\t/go/g.go:5\nmain.(*game).f(0x1, {0x2})\n\t/x y/main.go:" + line + " +0x1\n"
	}
	for _, c := range []struct {
		failure             failed
		crash, stderr, want string
	}{
		{failure: failed{"hang", stack("1")}, want: "main.go:6: hang"},
		{failure: failed{"hang", stack("9")}, want: "main.go:6: hang"},
		{failure: failed{"hang", stack("4")}, want: "main.go:4: hang"},
		{failure: failed{Reason: "quit"}, stderr: "panic: only printed", want: "quit"},
		{crash: "panic: late" + stack("9"), want: "main.go:9: panic: late"},
		{crash: stack("3"), stderr: "x\nfatal error: stack overflow\ny", want: "main.go:3: fatal error: stack overflow"},
		{stderr: "panic: only printed\nbye\n", want: "It ended with <nil>, from main.go:7. bye"},
	} {
		write(t, dir+"/crash", c.crash)
		p := osProcess{Cmd: &exec.Cmd{}, failure: c.failure, crashPath: dir + "/crash", stderrTail: []byte(c.stderr)}
		if got := p.describeFailure(sources{ownFiles: map[string][]string{"main": {dir + "/main.go"}}}); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestChildThatIgnoresCommandsStillExits(t *testing.T) {
	self, _ := os.Executable()
	events := make(chan childEvent)
	p, err := (&builder{directory: t.TempDir()}).startProcess(&child{program: self}, events)
	if err != nil {
		t.Fatal(err)
	}
	defer p.kill()
	p.send(command{Exit: true})
	select {
	case <-events:
	case <-time.After(20 * time.Second):
		t.Error("it goes on")
	}
}
