package hotreload

import (
	"encoding/gob"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/fillrect/fillrect/internal/tools/stuck"
)

const (
	watchdogInterval = 10 * time.Millisecond
	// These count the watchdog's polls, and not time, so that a suspended process does not time out.
	slowPolls, tickTimeout, loadingTimeout = 25, 300, 30_000

	maxGrowth        = 512 << 20 // of the heap, in a catch-up or in one tick
	maxLoadingGrowth = 2 << 30   // over the supervisor's heap

	allocatedBytes, liveBytes = "/memory/classes/heap/objects:bytes", "/gc/heap/live:bytes"
)

// A connection is a child's pipes to the supervisor, with its watchdog.
type connection struct {
	first          chan command
	latest         atomic.Pointer[command]
	heartbeatCount atomic.Int64
	isPresented    atomic.Bool
	isLoaded       atomic.Bool

	mutex   sync.Mutex
	encoder *gob.Encoder
}

// link is nil unless a supervisor has started this process.
var link *connection

// A game can hang or crash before its main has begun, so the connection starts here.
func init() {
	if os.Getenv(builderVariable) != "" {
		runBuilder()
	}
	var pipe uintptr
	var supervisorHeap uint64
	if _, err := fmt.Sscan(os.Getenv(childVariable), &pipe, &supervisorHeap); err != nil {
		return
	}
	_ = os.Unsetenv(childVariable) // a program that the game starts is no child of ours
	if file, err := os.Create(getCrashPath(os.Getenv(directoryVariable), os.Getpid())); err == nil {
		_ = debug.SetCrashOutput(file, debug.CrashOptions{}) // without it, a crash is reported as an exit
	}
	link = &connection{first: make(chan command, 1), encoder: gob.NewEncoder(os.NewFile(pipe, "messages"))}
	link.latest.Store(&command{})
	go link.readCommands()
	go link.runWatchdog(supervisorHeap + maxLoadingGrowth)
}

// readCommands ends the process when it is told to, or when the supervisor has gone.
func (c *connection) readCommands() {
	const exitTimeout = 2 * time.Second // this is for the game to save and exit by itself
	for decoder, count := gob.NewDecoder(os.Stdin), 0; !c.latest.Load().Exit; count++ {
		next := &command{}
		if decoder.Decode(next) != nil {
			next.Exit = true
			// A supervisor that was killed has left its versions. Windows cannot remove a running program.
			directory := os.Getenv(directoryVariable)
			if runtime.GOOS != "windows" && strings.HasPrefix(filepath.Base(directory), directoryPrefix) {
				_ = os.RemoveAll(directory)
			}
		}
		if c.latest.Store(next); count == 0 {
			c.first <- *next
		}
	}
	if c.isPresented.Load() {
		time.Sleep(exitTimeout)
	}
	os.Exit(1)
}

// runWatchdog ends a game that hangs in one tick or frame, or that allocates without end.
func (c *connection) runWatchdog(loadingLimit uint64) {
	var baseline uint64 // the heap size when all was last well
	for lastCount, idlePolls := int64(0), 0; ; idlePolls++ {
		time.Sleep(watchdogInterval)
		if count := c.heartbeatCount.Load(); count != lastCount {
			lastCount, idlePolls = count, 0
		}
		isLoaded := c.isLoaded.Load()
		if !isLoaded || c.isPresented.Load() && idlePolls < slowPolls || baseline == 0 {
			baseline = readMetric(allocatedBytes)
		}
		limit, timeout := baseline+maxGrowth, tickTimeout
		if !isLoaded {
			limit, timeout = loadingLimit, loadingTimeout
		}
		if readMetric(liveBytes) > limit {
			c.fail(fmt.Sprintf("it took over %d MB of memory", maxGrowth>>20), stuck.Stack())
		}
		if idlePolls > 0 && idlePolls%timeout == 0 {
			if cause := stuck.Cause(); cause != "" {
				c.fail(cause, stuck.Stack())
			}
		}
	}
}

func readMetric(name string) uint64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// heartbeat says that a tick or a frame is beginning.
func (c *connection) heartbeat() {
	c.heartbeatCount.Add(1)
	c.isLoaded.Store(true)
}

// beginLoading says that what follows, until the next heartbeat, may take long on a busy machine.
func (c *connection) beginLoading() {
	c.heartbeatCount.Add(1)
	c.isLoaded.Store(false)
}

func (c *connection) send(m message) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	_ = c.encoder.Encode(&m) // readCommands notices a supervisor that has gone
}

// fail reports why the process cannot go on, and ends it.
func (c *connection) fail(reason, stack string) {
	fmt.Fprint(os.Stderr, stack)
	c.send(failed{reason, stack})
	os.Exit(1)
}
