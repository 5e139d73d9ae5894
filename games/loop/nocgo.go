//go:build !cgo

package loop

import (
	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/nocgo"
)

// Run exists without cgo only so that a game's tests compile.
func Run(games.Spec) error {
	nocgo.FailToLink()
	return nil
}
