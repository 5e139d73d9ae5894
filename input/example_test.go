package input_test

import (
	"fmt"

	"github.com/fillrect/fillrect/input"
)

// A tap that is over before the tick still counts, and counts once.
func ExampleState() {
	var s input.State
	s.Apply(input.Event{Kind: input.Press, Key: input.KeySpace})
	s.Apply(input.Event{Kind: input.Release, Key: input.KeySpace})
	fmt.Println("this tick:", s.Pressed(input.KeySpace), s.Held(input.KeySpace))
	s.EndTick()
	fmt.Println("the next:", s.Pressed(input.KeySpace), s.Held(input.KeySpace))
	// Output:
	// this tick: true true
	// the next: false false
}
