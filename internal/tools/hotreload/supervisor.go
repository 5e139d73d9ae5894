package hotreload

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sort"
	"time"
)

const progressDelay = 500 * time.Millisecond

type state uint8

const (
	running   state = iota // the current child plays
	pausing                // a new version waits for the current child's checkpoint
	switching              // a candidate is catching up, while any current child is paused
	stopped                // the current child has no game, and says why
	finished
)

// A child is the supervisor's view of a process.
type child struct {
	process
	program     string
	startTime   time.Time
	lastCommand command

	hasGame       bool
	isTransferred bool // it began from another version's state
	isPaused      bool
	history       History
	replayedTicks int
}

// A process is a running child. A test has a fake one.
type process interface {
	send(c command) (ok bool) // it never blocks
	kill()
	describeFailure(in sources) string // once it has exited
}

// A childEvent with no message is the child's exit.
type childEvent struct {
	from    *child
	message message
}

type supervisor struct {
	newHistory func() History
	start      func(c *child, events chan<- childEvent) (process, error)
	log        io.Writer
	self       string // the supervisor's own program

	state              state
	current, candidate *child // either may be nil
	childCount         int    // how many have not exited
	events             chan childEvent
	latest             version // the latest that compiled
	sources            sources
	window             windowState

	buildError, failure string
}

// run reports whether the last game's state had been transferred between versions.
func (s *supervisor) run(ctx context.Context, versions <-chan version) (isTransferred bool, err error) {
	s.events, s.latest = make(chan childEvent), version{path: s.self}
	defer s.stopChildren()
	s.state, err = s.startCandidate(s.newHistory(), "")
	for poll := time.Tick(pollInterval); err == nil && s.state != finished; s.sendCommands() {
		select {
		case <-ctx.Done():
			s.state = finished
		case <-poll:
		case v := <-versions:
			s.state, err = s.handleVersion(v)
		case e := <-s.events:
			s.state, err = s.handleEvent(e)
		}
	}
	return s.current != nil && s.current.isTransferred, err
}

// handleVersion and handleEvent return the next state. They are all the transitions.
func (s *supervisor) handleVersion(v version) (state, error) {
	if v.err != "" && (v.isSaved || v.err != s.buildError) {
		fmt.Fprintln(s.log, v.err)
	}
	if s.buildError, s.sources = v.err, v.sources; v.err != "" {
		return s.state, nil
	}
	if v.isInitial || v.checksum == s.latest.checksum && (s.state != stopped || !v.isSaved) {
		s.latest.checksum = v.checksum
		return s.state, nil
	}
	s.latest = v
	switch c := s.current; {
	case c == nil:
		return s.startCandidate(s.newHistory(), "")
	case c.hasGame && c.program == v.path: // the edit has been undone
		s.failure = ""
		return s.dropCandidate(), nil
	case c.hasGame && !c.isPaused:
		s.dropCandidate()
		return pausing, nil
	default:
		return s.startCandidate(c.history, "")
	}
}

func (s *supervisor) handleEvent(e childEvent) (state, error) {
	c, hasExited := e.from, e.message == nil
	if hasExited {
		s.childCount--
	}
	if c != s.current && c != s.candidate { // it has been told to exit
		return s.state, nil
	}
	s.recordMessage(c, e.message)
	switch {
	case e.message == presented && c == s.candidate:
		s.current.command(command{Exit: true})
		s.current, s.candidate, s.failure = c, nil, ""
		return running, nil
	case e.message == paused && s.state == pausing:
		return s.startCandidate(c.history, "")
	case e.message == restartRequested:
		return s.startCandidate(s.newHistory(), "")
	case e.message == quitRequested:
		return finished, nil
	case !hasExited:
		return s.state, nil
	case !c.hasGame:
		return finished, errors.New("the game has failed, and no window can be opened to say so")
	case c == s.candidate && c.isTransferred:
		const notice = "The new code cannot take the state, so the input was played again. "
		c.history.Checkpoint = nil
		return s.startCandidate(c.history, s.report(notice+c.describeFailure(s.sources)))
	case c == s.candidate && s.current != nil:
		s.failure = s.report("The new code fails on the game so far. " + c.describeFailure(s.sources))
		return s.dropCandidate(), nil
	}
	s.failure = s.report(fmt.Sprintf("The game stopped in tick %d. %s\nSave a change to go on from there.",
		c.history.Ticks, c.describeFailure(s.sources)))
	s.current = &child{program: s.self, history: c.history, isTransferred: c.isTransferred}
	switch err := s.launch(s.current, command{Window: s.window, Error: s.failure}); {
	case err != nil:
		return finished, err
	case s.state == pausing:
		return s.startCandidate(c.history, "")
	case s.state == switching && c != s.candidate:
		return switching, nil
	default:
		return s.dropCandidate(), nil
	}
}

func (s *supervisor) report(text string) string {
	fmt.Fprintln(s.log, text)
	return text
}

func (s *supervisor) recordMessage(c *child, m message) {
	switch h := &c.history; m := m.(type) {
	case tickStarted:
		if h.Ticks, c.isPaused = m.Tick, false; len(m.Events) > 0 {
			h.Inputs = append(h.Inputs, m)
		}
	case caughtUp:
		h.Ticks, h.Inputs = int(m), slices.Clip(h.Inputs[:h.countInputs(int(m))])
	case *checkpoint:
		h.Checkpoint = m
	case *music:
		h.Music = m
	case windowState:
		s.window = m
	case replayedTicks:
		c.replayedTicks = int(m)
	case signal:
		c.isPaused = c.isPaused || m == paused
	}
}

// countInputs returns how many of Inputs are of the ticks up to lastTick.
func (h *History) countInputs(lastTick int) int {
	return sort.Search(len(h.Inputs), func(i int) bool { return h.Inputs[i].Tick > lastTick })
}

// startCandidate starts the latest version.
func (s *supervisor) startCandidate(history History, notice string) (state, error) {
	s.dropCandidate()
	history.Inputs = slices.Clip(history.Inputs) // each child appends to its own
	s.candidate = &child{program: s.latest.path, history: history, hasGame: true}
	if s.candidate.isTransferred = history.Checkpoint != nil; s.candidate.isTransferred {
		// An hour of input would take time to send.
		history.Inputs = history.Inputs[history.countInputs(history.Checkpoint.Tick):]
	}
	return switching, s.launch(s.candidate, command{History: &history, Window: s.window, Notice: notice})
}

func (s *supervisor) launch(c *child, first command) (err error) {
	c.startTime = time.Now()
	if c.process, err = s.start(c, s.events); err == nil {
		s.childCount++
		c.command(first)
	}
	return err
}

// dropCandidate returns the state without one.
func (s *supervisor) dropCandidate() state {
	if s.candidate != nil && s.candidate.process != nil {
		s.candidate.kill()
	}
	if s.candidate = nil; s.current != nil && s.current.hasGame {
		return running
	}
	return stopped
}

// command sends a command that differs from the last. One that cannot be sent yet is retried by sendCommands.
func (c *child) command(next command) {
	if c != nil && c.process != nil && next != c.lastCommand && c.send(next) {
		c.lastCommand = next
	}
}

func (s *supervisor) sendCommands() {
	next := command{Window: s.window, Error: cmp.Or(s.buildError, s.failure)}
	next.Pause = s.state == pausing || s.state == switching
	if c := s.candidate; c != nil && !c.isTransferred && time.Since(c.startTime) > progressDelay {
		next.Progress = fmt.Sprintf("The new code is catching up: %d%%", 100*c.replayedTicks/max(c.history.Ticks, 1))
	}
	s.current.command(next)
	s.candidate.command(command{Window: s.window})
}

// stopChildren waits for every child, since Windows cannot remove a program that is running.
func (s *supervisor) stopChildren() {
	s.dropCandidate()
	s.current.command(command{Exit: true})
	for s.childCount > 0 {
		if e := <-s.events; e.message == nil {
			s.childCount--
		}
	}
}
