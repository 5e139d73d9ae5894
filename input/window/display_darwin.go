package window

import "github.com/go-gl/glfw/v3.3/glfw"

func displayID(monitor *glfw.Monitor) uintptr { return monitor.GetCocoaMonitor() }

func (w *Window) nativeHandle() uintptr { return uintptr(w.glfw.GetCocoaWindow()) }
