// Package console gets words to the person who started the program.
package console

import (
	"fmt"
	"os"

	"golang.org/x/sys/windows"
)

// Attach borrows the console of the terminal that started the program, if one did.
// The release is linked as a GUI program, so that a double click opens no console,
// and such a program has no output unless that is redirected.
func Attach() {
	const parentProcess = ^uintptr(0)
	attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess)
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		if attached != 0 && !usable(*stream) {
			if console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
				*stream = console
			}
		}
	}
}

func usable(stream *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(stream.Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

// Complain reports the error that ends the program, in a message box if there is
// nowhere to print it.
func Complain(program string, err error) {
	if usable(os.Stderr) {
		fmt.Fprintln(os.Stderr, program+":", err)
		return
	}
	text, title := windows.StringToUTF16Ptr(err.Error()), windows.StringToUTF16Ptr(program)
	_, _ = windows.MessageBox(0, text, title, windows.MB_ICONERROR)
}
