//go:build !cgo

package kit

import (
	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/nocgo"
)

// Main exists without cgo only so that a game's tests compile.
func Main(games.Spec) { nocgo.FailToLink() }

func registerSound(*games.Sound) {}
