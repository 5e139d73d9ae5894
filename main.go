// Fillrect is Pong, Snake and drawing lessons in a native OpenGL window.
// Run fillrect --help for its commands and flags.
package main

import (
	"os"

	"github.com/fillrect/fillrect/internal/app"
)

// The packages take their version from this line.
const version = "1.5.0"

func main() { os.Exit(app.Main(version)) }
