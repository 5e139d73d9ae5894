package console

import (
	"os"
	"runtime"
	"sync/atomic"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Windows ends the process as soon as a handler returns, so the handler waits. The
// program ends by itself once it has saved.
const timeToSave = 5 * time.Second

// Notify sends a signal when Windows is about to end the program. Go's own handler
// is lost when a console is attached, and it never hears of logging off.
func Notify(signals chan<- os.Signal) {
	end := func() {
		signals <- syscall.SIGTERM
		time.Sleep(timeToSave)
	}
	var interrupted atomic.Bool
	handler := windows.NewCallback(func(event uintptr) (handled uintptr) {
		switch {
		case event != windows.CTRL_C_EVENT && event != windows.CTRL_BREAK_EVENT:
			end()
		case interrupted.Swap(true): // a second Ctrl+C ends the program at once
			return 0
		default:
			signals <- os.Interrupt
		}
		return 1
	})
	_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetConsoleCtrlHandler").Call(handler, 1)
	// Under Wine, two threads that make their first windows at once can block each other for ever.
	made := make(chan struct{})
	go watchSession(end, made)
	<-made
}

// watchSession keeps a hidden window, because only windows are told of logging off.
func watchSession(end func(), made chan<- struct{}) {
	runtime.LockOSThread() // a window's messages go to the thread that made it
	user := windows.NewLazySystemDLL("user32.dll")
	const endSession, windowProcedure = 0x0016, ^uintptr(3) // WM_ENDSESSION, and GWLP_WNDPROC, which is -4
	class := windows.StringToUTF16Ptr("STATIC")
	create := user.NewProc("CreateWindowExW")
	window, _, _ := create.Call(0, uintptr(unsafe.Pointer(class)), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
	close(made)
	replace := user.NewProc("SetWindowLongPtrW")
	if window == 0 || replace.Find() != nil {
		return
	}
	_, _, _ = replace.Call(window, windowProcedure, windows.NewCallback(func(window, message, w, l uintptr) uintptr {
		if message == endSession && w != 0 {
			end()
		}
		result, _, _ := user.NewProc("DefWindowProcW").Call(window, message, w, l)
		return result
	}))
	var message [8]uintptr // room for a MSG
	for get := user.NewProc("GetMessageW"); ; {
		if got, _, _ := get.Call(uintptr(unsafe.Pointer(&message)), 0, 0, 0); int32(got) <= 0 {
			return
		}
	}
}
