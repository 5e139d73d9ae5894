package hotreload

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
)

// A goCommand runs go as it was run to build this program.
type goCommand struct {
	args, env []string // the arguments are the flags and the package
	dir       string   // this is a path, so it survives a directory that is deleted and restored
	self      string   // the supervisor's own program
	work      string   // go's temporary files go here
}

func newGoCommand(versions string) (g goCommand, err error) {
	var errSelf, errDir error
	g.self, errSelf = os.Executable()
	g.dir, errDir = os.Getwd()
	g.work = filepath.Join(versions, "work")
	info, _ := debug.ReadBuildInfo()
	g.args, g.env = extractFlags(cmp.Or(info, &debug.BuildInfo{}))
	g.env = slices.Concat(os.Environ(), g.env, []string{"GOTMPDIR=" + g.work, "TMPDIR=" + g.work, "PWD=" + g.dir})
	return g, errors.Join(errSelf, errDir, os.Mkdir(g.work, 0o700))
}

func extractFlags(info *debug.BuildInfo) (args, env []string) {
	// Tables for a debugger take a third of the time to link, and a panic's lines do not need them.
	linker, name := "-w", "."
	for _, s := range info.Settings {
		switch {
		case s.Key == "-ldflags":
			linker = s.Value
		case s.Key == "-buildmode" && s.Value == "exe": // go writes this for the default, which on macOS is another
		case s.Key[0] == '-':
			args = append(args, s.Key+"="+s.Value)
		case s.Key == strings.ToUpper(s.Key):
			env = append(env, s.Key+"="+s.Value)
		}
	}
	if info.Path != "" && info.Path != "command-line-arguments" { // as after go run main.go
		name = info.Path
	}
	return append(args, "-buildvcs=false", "-ldflags="+linker, name), env
}

func (g goCommand) output(ctx context.Context, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir, command.Env = g.dir, g.env
	out, err := command.Output()
	return string(out), err
}

// A build is a new version, or the compiler's errors.
type build struct {
	program []byte
	err     string
	sources sources
}

// build always writes the same file, so that go can see when there is nothing to do.
func (g goCommand) build(ctx context.Context) (b build) {
	_ = os.RemoveAll(g.work) // a build that was cancelled has left its files
	_ = os.Mkdir(g.work, 0o700)
	listed := make(chan sources, 1)
	go func() { // an edit may have added a package or a file
		s, _ := g.listSources(ctx) // the build reports the same error
		listed <- s
	}()
	program := filepath.Join(filepath.Dir(g.work), "built.exe")
	builder := exec.CommandContext(ctx, g.self, append([]string{"build", "-o", program}, g.args...)...)
	builder.Dir, builder.SysProcAttr = g.dir, newProcessGroup()
	builder.Env = append(slices.Clip(g.env), builderVariable+"=1")
	lifeline, err := builder.StdinPipe()
	var output []byte
	if err == nil {
		builder.Cancel = lifeline.Close
		output, err = builder.CombinedOutput()
	}
	if err == nil {
		b.program, err = os.ReadFile(program)
	}
	if err != nil {
		_ = os.Remove(program) // it may be half written
		withoutHeadings := regexp.MustCompile(`(?m)^# .*\n`).ReplaceAllString(string(output), "")
		b.err = cmp.Or(strings.TrimSpace(withoutHeadings), err.Error())
	}
	b.sources = <-listed
	return b
}

// runBuilder runs the go command, in a process between it and the supervisor. When its input
// closes, it ends the compilers too. So not even a supervisor that is killed leaves one behind.
func runBuilder() {
	command := exec.Command("go", os.Args[1:]...)
	command.Stderr = os.Stderr
	err := command.Start()
	if err == nil {
		go func() {
			_, _ = io.Copy(io.Discard, os.Stdin) // any end of the input means the same
			killGroup(command.Process)
		}()
		err = command.Wait()
	}
	if err != nil {
		os.Exit(1)
	}
	os.Exit(0)
}
