//go:build !windows && !darwin

package system

import (
	"syscall"
	"time"
)

const pulseName = "" // there is no pulse here

// NewVblankSignal returns nil.
func NewVblankSignal() *VblankSignal { return nil }

// ResetScreensaver does nothing: here the screensaver belongs to the window system.
func ResetScreensaver() {}

// Sleep goes to the kernel itself. On Linux time.Sleep can be a millisecond
// late, which is a third of a frame at 360 Hz.
func Sleep(d time.Duration) {
	left := syscall.NsecToTimespec(int64(d))
	for d > 0 && syscall.Nanosleep(&left, &left) == syscall.EINTR {
		continue
	}
}
