package hotreload

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fillrect/fillrect/input"
)

type fakeProcess struct {
	child       *child
	events      chan<- childEvent
	first, last command
	hasExited   bool
}

func (p *fakeProcess) send(c command) bool {
	if p.last = c; p.first == (command{}) {
		p.first = c
	}
	if c.Exit {
		p.kill()
	}
	return true
}

func (p *fakeProcess) kill() {
	if !p.hasExited {
		p.hasExited = true
		go func() { p.events <- childEvent{from: p.child} }()
	}
}

func (p *fakeProcess) describeFailure(sources) string { return "fake failure" }

// emit sends messages, and waits until the supervisor has acted. A nil one is the exit.
func (p *fakeProcess) emit(messages ...message) {
	for _, m := range messages {
		p.hasExited = p.hasExited || m == nil
		p.events <- childEvent{p.child, m}
	}
	synctest.Wait()
}

type rig struct {
	*testing.T
	supervisor
	processes []*fakeProcess
	versions  chan version
	output    strings.Builder
	err       error
}

// runRig starts a supervisor whose first child has played two ticks, with input in the second.
func runRig(t *testing.T, script func(r *rig, first *fakeProcess)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{T: t, versions: make(chan version)}
		r.supervisor = supervisor{newHistory: func() History { return History{Seed: 7} }, log: &r.output, self: "self"}
		r.start = func(c *child, events chan<- childEvent) (process, error) {
			r.processes = append(r.processes, &fakeProcess{child: c, events: events})
			return r.newest(), nil
		}
		ctx, cancel := context.WithCancel(t.Context())
		go func() { _, r.err = r.run(ctx, r.versions) }()
		synctest.Wait()
		r.newest().emit(presented, tickStarted{Tick: 1}, tickStarted{2, []input.Event{{Key: input.KeyA}}})
		script(r, r.newest())
		cancel()
		if synctest.Wait(); r.childCount != 0 {
			t.Errorf("%d children are left", r.childCount)
		}
	})
}

func (r *rig) newest() *fakeProcess { return r.processes[len(r.processes)-1] }

func (r *rig) save(path, err string) {
	r.versions <- version{path: path, err: err, checksum: uint32(len(path)), isSaved: true}
	synctest.Wait()
}

func (r *rig) expect(want state, processCount int, holds bool) {
	r.Helper()
	if r.state != want || len(r.processes) != processCount || !holds {
		r.Fatalf("state %d with %d processes, condition %t; want %d with %d\n%s", r.state, len(r.processes), holds, want, processCount, &r.output)
	}
}

func TestSavePausesTheGameAndTheCandidateGetsItsHistory(t *testing.T) {
	runRig(t, func(r *rig, old *fakeProcess) {
		r.save("", "syntax error")
		r.expect(running, 1, old.last.Error == "syntax error" && !old.last.Pause)
		r.save("a", "")
		r.expect(pausing, 1, old.last.Pause && old.last.Error == "")
		old.emit(tickStarted{Tick: 4}, windowState{Maximized: true}, paused)
		next := r.newest()
		r.expect(switching, 2, next.first.History.Ticks == 4 && len(next.first.History.Inputs) == 1 && next.first.Window.Maximized)
		next.emit(replayedTicks(1))
		time.Sleep(time.Second)
		synctest.Wait()
		r.expect(switching, 2, old.last.Pause && strings.HasSuffix(old.last.Progress, "25%"))
		next.emit(caughtUp(1), presented)
		r.expect(running, 2, old.hasExited && len(next.child.history.Inputs) == 0)
		r.save("a", "")
		r.expect(running, 2, !next.last.Pause)
		next.emit(restartRequested)
		r.expect(switching, 3, r.newest().first.History.Ticks == 0 && r.newest().first.History.Seed == 7)
		next.emit(quitRequested)
		r.expect(finished, 3, r.err == nil)
	})
}

func TestRejectedStateIsReplayedAndAFailingCandidateLeavesTheOldVersion(t *testing.T) {
	runRig(t, func(r *rig, old *fakeProcess) {
		r.save("a", "")
		old.emit(&checkpoint{Tick: 2}, paused)
		r.expect(switching, 2, r.newest().first.History.Checkpoint != nil && len(r.newest().first.History.Inputs) == 0)
		r.newest().emit(nil)
		first := r.newest().first
		r.expect(switching, 3, first.History.Checkpoint == nil && len(first.History.Inputs) == 1 && strings.HasSuffix(first.Notice, "fake failure"))
		r.newest().emit(nil)
		r.expect(running, 3, !old.last.Pause && strings.HasPrefix(old.last.Error, "The new code fails"))
		r.save("self", "")
		r.expect(running, 3, old.last.Error == "")
	})
}

func TestCrashOpensAnErrorWindowAndTheNextSaveResumes(t *testing.T) {
	runRig(t, func(r *rig, old *fakeProcess) {
		old.emit(nil)
		notice := r.newest()
		r.expect(stopped, 2, notice.first.History == nil && strings.HasPrefix(notice.first.Error, "The game stopped in tick 2"))
		r.save("a", "")
		dropped := r.newest()
		r.save("bb", "")
		r.expect(switching, 4, dropped.hasExited && r.newest().child.program == "bb" && r.newest().first.History.Ticks == 2)
		r.newest().emit(nil)
		r.expect(stopped, 4, !notice.hasExited)
		r.save("bb", "")
		r.expect(switching, 5, true)
		notice.emit(nil)
		r.expect(finished, 5, r.err != nil)
	})
}

func TestCrashDuringAReloadDoesNotLoseTheNewVersion(t *testing.T) {
	for _, messages := range [][]message{{nil}, {paused, nil}} {
		runRig(t, func(r *rig, old *fakeProcess) {
			r.save("a", "")
			old.emit(messages...)
			r.expect(switching, 3, r.candidate.program == "a" && !r.current.hasGame)
		})
	}
}

func TestSecondSaveNeedsNoSecondPause(t *testing.T) {
	runRig(t, func(r *rig, old *fakeProcess) {
		r.save("a", "")
		old.emit(paused)
		r.save("bb", "")
		r.expect(switching, 3, r.candidate.program == "bb" && old.last.Pause)
	})
}
