// Package stuck finds out where the main goroutine is, when it does not come back.
package stuck

import (
	"runtime"
	"strings"
)

// Stack returns the main goroutine's stack, as a panic prints it. Another goroutine must call it.
func Stack() string {
	trace := make([]byte, 1<<20)
	_, main, _ := strings.Cut(string(trace[:runtime.Stack(trace, true)]), "\ngoroutine 1 [")
	main, _, _ = strings.Cut(main, "\n\n")
	_, frames, _ := strings.Cut(main, "\n")
	return frames + "\n"
}

// Cause blames the game's own code or its GLSL. It returns "" if the goroutine is in neither,
// as when it waits for the disk or the window is being dragged.
func Cause() string {
	switch stack := Stack(); {
	case strings.Contains(stack, "/games.(*Stepper)."), strings.Contains(stack, "/games.NewStepper("):
		return "the game is stuck, as in a loop that never ends"
	case strings.Contains(stack, "/gfx/opengl."):
		return "the GPU is stuck, as in an effect with a loop that never ends"
	default:
		return ""
	}
}
