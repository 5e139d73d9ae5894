package cmdline

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/fillrect/fillrect/internal/tools/stuck"
)

const (
	// A game is stuck if it is still running this long after a signal to end.
	stuckAfter = 3 * time.Second
	lookEvery  = 200 * time.Millisecond
)

var rescue atomic.Pointer[func()]

// OnStuck sets the work to do, on another goroutine, before a stuck game is ended.
func OnStuck(work func()) { rescue.Store(&work) }

// watchdog ends the program if a game's own code or GLSL keeps it from obeying a signal. It
// leaves any other delay alone, since that may be a save that is waiting for the disk.
func watchdog(ctx context.Context, program string) {
	<-ctx.Done()
	time.Sleep(stuckAfter)
	for ; ; time.Sleep(lookEvery) {
		cause := stuck.Cause()
		if cause == "" {
			continue
		}
		own, _, _ := strings.Cut(stuck.Stack(), "github.com/fillrect/fillrect/games.")
		fmt.Fprintf(os.Stderr, "%s: %s, so it is being ended. It was here:\n%s", program, cause, own)
		if work := rescue.Load(); work != nil {
			(*work)()
		}
		os.Exit(1)
	}
}
