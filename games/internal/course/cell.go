// Package course is the modern Snake, in every revision. Package snake exports it.
//
// course.go has the rules, and arena.go moves the snakes. retired.go keeps revision 1, for its replays.
package course

import "github.com/fillrect/fillrect/input"

type cell struct{ x, y int }

type direction int

const (
	east direction = iota
	south
	west
	north
)

func (d direction) opposite() direction { return (d + 2) % 4 }

// crosses reports whether two directions are at right angles.
func (d direction) crosses(other direction) bool { return d%2 != other%2 }

func (c cell) step(d direction) cell {
	by := [...]cell{east: {1, 0}, south: {0, 1}, west: {-1, 0}, north: {0, -1}}[d]
	return cell{c.x + by.x, c.y + by.y}
}

func (c cell) onBoard() bool { return 0 <= c.x && c.x < columns && 0 <= c.y && c.y < rows }

// turnOf returns the turn that an event asks for. WASD is player 0's and the
// arrows are player 1's.
func turnOf(e input.Event) (d direction, player int, ok bool) {
	keys := [2][4]input.Key{
		{input.KeyD, input.KeyS, input.KeyA, input.KeyW},
		{input.KeyRight, input.KeyDown, input.KeyLeft, input.KeyUp},
	}
	for player := range keys {
		for d, key := range keys[player] {
			if e.Kind == input.Press && e.Key == key {
				return direction(d), player, true
			}
		}
	}
	return 0, 0, false
}
