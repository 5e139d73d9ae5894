//go:build windows

package system

import (
	"time"

	"golang.org/x/sys/windows"
)

const pulseName = "DwmFlush"

// NewVblankSignal returns the compositor's pulse, or nil.
func NewVblankSignal() *VblankSignal {
	flush := windows.NewLazySystemDLL("dwmapi.dll").NewProc("DwmFlush")
	if flush.Find() != nil {
		return nil
	}
	// DwmFlush has no timeout, so it is called where it can block for ever.
	p, asked := newPulse(), make(chan struct{}, 1)
	go func() {
		for range asked {
			result, _, _ := flush.Call()
			p.beat(int32(result) >= 0)
		}
	}()
	p.ask = func() {
		select {
		case asked <- struct{}{}:
		default:
		}
	}
	p.stop = func() { close(asked) }
	return p
}

var setExecutionState = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadExecutionState")

// ResetScreensaver tells the system that someone is watching the screen.
func ResetScreensaver() {
	const displayRequired = 2
	_, _, _ = setExecutionState.Call(displayRequired)
}

// Sleep pauses the calling thread.
func Sleep(d time.Duration) { time.Sleep(d) }
