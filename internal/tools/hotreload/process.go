package hotreload

import (
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
)

// Supervise runs one version of the game after another, until the player ends one. It reports
// whether that game's state had been transferred between versions.
func Supervise(ctx context.Context, newHistory func() History) (isTransferred bool, err error) {
	directory, err := os.MkdirTemp("", directoryPrefix)
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(directory)
	b := builder{directory: directory}
	if b.goCommand, err = newGoCommand(directory); err == nil {
		b.sources, err = b.listSources(ctx)
	}
	if err != nil {
		return false, fmt.Errorf("--watch needs the go command and the game's source; "+
			"start it with go run in the game's directory: %w", err)
	}
	s := supervisor{newHistory: newHistory, start: b.startProcess, log: os.Stderr, self: b.self, sources: b.sources}
	var building sync.WaitGroup
	defer building.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	versions := make(chan version)
	building.Go(func() { b.run(ctx, versions) })
	return s.run(ctx, versions)
}

type osProcess struct {
	*exec.Cmd
	commands   chan command
	stderrTail []byte
	failure    failed // as the child reported it
	crashPath  string // the runtime writes a crash's stack here
}

func getCrashPath(directory string, pid int) string {
	return filepath.Join(directory, fmt.Sprint("crash-", pid))
}

func (b *builder) startProcess(c *child, events chan<- childEvent) (process, error) {
	p := &osProcess{Cmd: exec.Command(c.program, os.Args[1:]...), commands: make(chan command, 64)}
	p.Args[0], p.Stdout, p.Stderr, p.WaitDelay = os.Args[0], os.Stdout, p, time.Second
	if _, err := os.Stat(b.dir); err == nil { // a change of branch may have removed it for now
		p.Dir = b.dir
	}
	messages, writeEnd, errPipe := os.Pipe()
	stdin, errStdin := p.StdinPipe()
	if err := errors.Join(errPipe, errStdin); err != nil {
		return nil, err
	}
	defer writeEnd.Close()
	// The supervisor has loaded the same sounds and images, so its own heap size is allowed for.
	setting := fmt.Sprint(childVariable, "=", inheritFile(p.Cmd, writeEnd), " ", readMetric(allocatedBytes))
	p.Env = append(os.Environ(), setting, directoryVariable+"="+b.directory)
	if err := p.Start(); err != nil {
		return nil, err
	}
	p.crashPath = getCrashPath(b.directory, p.Process.Pid)
	exited := make(chan struct{})
	go func() {
		for encoder := gob.NewEncoder(stdin); ; {
			select {
			case next := <-p.commands:
				_ = encoder.Encode(next) // a child that has exited is noticed below
			case <-exited:
				return
			}
		}
	}()
	go func() {
		defer messages.Close()
		for decoder, m := gob.NewDecoder(messages), message(nil); decoder.Decode(&m) == nil; m = nil {
			if failure, ok := m.(failed); ok {
				p.failure = failure
			}
			events <- childEvent{c, m}
		}
		_ = p.Wait() // ProcessState has the result
		close(exited)
		events <- childEvent{from: c}
	}()
	return p, nil
}

func (p *osProcess) send(next command) bool {
	select {
	case p.commands <- next:
		return true
	default:
		return false
	}
}

func (p *osProcess) kill() { _ = p.Process.Kill() } // which fails only if it has exited

// Write forwards the child's standard error, and keeps its tail.
func (p *osProcess) Write(text []byte) (int, error) {
	const tailSize = 1 << 17
	p.stderrTail = append(p.stderrTail[max(len(p.stderrTail)-tailSize, 0):], text...)
	_, _ = os.Stderr.Write(text)
	return len(text), nil
}

var (
	// An exit leaves no stack, so the source is searched for it.
	exitCall = regexp.MustCompile(`(?m)^[^/\n]*\b(os\.Exit|log\.Fatal\w*)\(`)

	// The compiler empties a loop that has no effect. It then gives that loop the line of its
	// function's end, or line 1. So the source is searched for such a loop too.
	noStatement = regexp.MustCompile(`(?m)\A|^\}`)
	endlessLoop = regexp.MustCompile(`(?m)^[ \t]*for (true )?\{`)
)

// describeFailure says why the child exited, and at which line of the game's own code.
func (p *osProcess) describeFailure(in sources) string {
	stderr := strings.Split(strings.TrimSpace(string(p.stderrTail)), "\n")
	if crash, _ := os.ReadFile(p.crashPath); len(crash) > 0 {
		reason, _, _ := strings.Cut(string(crash), "\n")
		// The runtime names a fatal error only on standard error.
		isFatal := func(line string) bool { return strings.HasPrefix(line, "fatal error:") }
		if i := slices.IndexFunc(stderr, isFatal); i >= 0 {
			reason = stderr[i]
		}
		return prefixLine(in.findOwnLine(string(crash)), reason)
	}
	if p.failure.Reason == "" {
		exits := cmp.Or(strings.Join(in.find(exitCall), " or "), "outside the game's code")
		return fmt.Sprintf("It ended with %s, from %s. %s", p.ProcessState, exits, stderr[len(stderr)-1])
	}
	line := in.findOwnLine(p.failure.Stack)
	if slices.Contains(in.find(noStatement), line) {
		line = cmp.Or(strings.Join(in.find(endlessLoop), " or "), line)
	}
	return prefixLine(line, p.failure.Reason)
}

func prefixLine(line, reason string) string { return strings.TrimPrefix(line+": "+reason, ": ") }

// findOwnLine returns the innermost line of the game's own code in a stack trace, as "main.go:12", or "".
func (s sources) findOwnLine(stack string) string {
	function := ""
	for line := range strings.Lines(stack) {
		if location, ok := strings.CutPrefix(line, "\t"); ok && s.ownsFunction(function) {
			location, _, _ = strings.Cut(strings.TrimSpace(location), " +0x")
			return path.Base(location)
		}
		function = line[:max(strings.LastIndex(line, "("), 0)]
	}
	return ""
}
