//go:build !darwin

package system

// Fullscreen is false, since only macOS has a fullscreen of its own.
func Fullscreen(uintptr) bool { return false }

// ToggleFullscreen does nothing here.
func ToggleFullscreen(uintptr) {}

// UseSRGB does nothing here, since other systems take a window's colours for sRGB.
func UseSRGB(uintptr) {}
