//go:build unix

package hotreload

import (
	"os"
	"os/exec"
	"syscall"
)

// inheritFile passes a file to a command, and returns its descriptor there.
func inheritFile(command *exec.Cmd, file *os.File) uintptr {
	const afterStandardError = 3
	command.ExtraFiles = []*os.File{file}
	return afterStandardError
}

func newProcessGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// killGroup ends this process, the go command and its compilers.
func killGroup(*os.Process) { _ = syscall.Kill(0, syscall.SIGKILL) }
