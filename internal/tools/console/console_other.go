//go:build !windows

// Package console gets words to the person who started the program.
package console

import (
	"fmt"
	"os"
)

// Attach is needed only on Windows.
func Attach() {}

// Notify is needed only on Windows.
func Notify(chan<- os.Signal) {}

// Complain reports the error that ends the program.
func Complain(program string, err error) { fmt.Fprintln(os.Stderr, program+":", err) }
