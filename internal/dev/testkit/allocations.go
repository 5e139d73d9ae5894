package testkit

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
)

// Allocations runs work and returns each line that allocated in it.
//
// testing.AllocsPerRun would also count other goroutines, and the caches that the
// runtime builds for type assertions, at random moments of its own choosing.
func Allocations(work func()) (lines []string) {
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	before := allocated()
	watched(work)
	for line, count := range allocated() {
		if count > before[line] {
			lines = append(lines, fmt.Sprintf("%d at %s", count-before[line], line))
		}
	}
	slices.Sort(lines)
	return lines
}

//go:noinline
func watched(work func()) { work() }

// allocated counts by line all that has ever been allocated under watched.
func allocated() map[string]int64 {
	runtime.GC() // which brings the profile up to date
	var records []runtime.MemProfileRecord
	n, ok := runtime.MemProfile(nil, true)
	for !ok {
		records = make([]runtime.MemProfileRecord, n+100)
		n, ok = runtime.MemProfile(records, true)
	}
	counts := map[string]int64{}
	for _, record := range records[:n] {
		if line, counted := blame(record.Stack(), len(record.Stack0)); counted {
			counts[line] += record.AllocObjects
		}
	}
	return counts
}

// blame returns the innermost line of a stack that is not the runtime's.
func blame(stack []uintptr, longest int) (line string, counted bool) {
	frames := runtime.CallersFrames(stack)
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		switch name := frame.Function; {
		case name == "runtime.typeAssert", name == "runtime.interfaceSwitch":
			return "", false
		case strings.HasSuffix(name, "testkit.watched"):
			return line, true
		case line == "" && !strings.HasPrefix(name, "runtime."):
			line = fmt.Sprintf("%s:%d", frame.File, frame.Line)
		}
	}
	return line, len(stack) == longest // it was cut short, so watched may be beyond
}
