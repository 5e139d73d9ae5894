package hotreload

import (
	"os"
	"os/exec"
	"syscall"
)

// inheritFile passes a file to a command, and returns its descriptor there.
func inheritFile(command *exec.Cmd, file *os.File) uintptr {
	command.SysProcAttr = &syscall.SysProcAttr{AdditionalInheritedHandles: []syscall.Handle{syscall.Handle(file.Fd())}}
	return file.Fd()
}

func newProcessGroup() *syscall.SysProcAttr { return nil }

// killGroup ends the go command. A compiler ends with the package that it is on.
func killGroup(goCommand *os.Process) { _ = goCommand.Kill() }
