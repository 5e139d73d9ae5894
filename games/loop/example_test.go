//go:build cgo

package loop_test

import (
	"log"

	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/games/pong"
)

// Any games.Spec can be played, the built-in ones included.
func ExampleRun() {
	if err := loop.Run(pong.Smash(pong.SmashOptions{Players: 1, Rival: 3, Revision: pong.Latest})); err != nil {
		log.Fatal(err)
	}
}
