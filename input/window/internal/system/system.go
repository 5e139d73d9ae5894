// Package system makes the few calls to the operating system that GLFW does not.
// Each platform has a file, and what one lacks does nothing.
package system

import "time"

// A VblankSignal is a signal that the system gives on each refresh of the display.
type VblankSignal struct {
	beats   chan bool     // true for a refresh, false for a failure
	ask     func()        // has the next one sent
	display func(uintptr) // chooses which display
	stop    func()
	timer   *time.Timer
}

func newPulse() *VblankSignal {
	return &VblankSignal{beats: make(chan bool, 1), ask: func() {}, display: func(uintptr) {}, timer: time.NewTimer(0)}
}

// beat is called from another thread. A beat that nobody waits for is dropped.
func (p *VblankSignal) beat(ok bool) {
	select {
	case p.beats <- ok:
	default:
	}
}

// Wait waits for the next refresh and reports whether one came in time.
func (p *VblankSignal) Wait(timeout time.Duration) bool {
	select {
	case <-p.beats: // an old one
	default:
	}
	p.ask()
	p.timer.Reset(timeout)
	select {
	case ok := <-p.beats:
		return ok
	case <-p.timer.C:
		return false
	}
}

// Name says where the pulse comes from.
func (*VblankSignal) Name() string { return pulseName }

// Follow says which display to keep time with, where the system lets us choose.
func (p *VblankSignal) Follow(display uintptr) { p.display(display) }

// Stop ends the pulse.
func (p *VblankSignal) Stop() { p.stop() }
