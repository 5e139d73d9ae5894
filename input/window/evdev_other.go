//go:build !linux

package window

// devices is empty where GLFW itself lists only game controllers.
func devices() []device { return nil }
