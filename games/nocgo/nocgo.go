//go:build !cgo

// Package nocgo keeps a game's program from being built without cgo, where it could open no window.
package nocgo

import _ "unsafe" // for go:linkname

// FailToLink has no body, so the linker refuses a program that can reach it, and prints the name
// below. A game's tests never reach its main, so they still run with no C compiler.
//
//go:linkname FailToLink game.needs_a_C_compiler:_install_gcc,_or_mingw-w64_for_Windows,_and_set_CGO_ENABLED=1
func FailToLink()
