//go:build !darwin

package window

import "github.com/go-gl/glfw/v3.3/glfw"

// Only macOS has a use for these.

func displayID(*glfw.Monitor) uintptr { return 0 }

func (*Window) nativeHandle() uintptr { return 0 }
