package main

import (
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/fillrect/fillrect/games"
)

// An ability is how late a person sees, and how much their aim and timing stray.
type ability struct {
	name     string
	reaction int // in ticks
	noise    float64
}

var abilities = [...]ability{{"novice", 36, 1.45}, {"average", 30, 1.1}, {"good", 24, 0.85}, {"expert", 20, 0.62}}

const novice, average, good, expert = 0, 1, 2, 3

// A scene is a Pong or a Snake. Its two methods that append say what is on the screen.
type scene interface {
	games.Match
	Waiting() bool
	AppendSight(to []float64) []float64
}

func dice(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 9)) }

func clamp(v, low, high float64) float64 { return min(max(v, low), high) }

// each returns a function's answers for the numbers from 0, which it works out on every core.
func each[T outcome | story](count int, answer func(n int) T) []T {
	answers := make([]T, count)
	var next atomic.Int64
	var working sync.WaitGroup
	for range runtime.NumCPU() {
		working.Go(func() {
			for n := next.Add(1) - 1; n < int64(count); n = next.Add(1) - 1 {
				answers[n] = answer(int(n))
			}
		})
	}
	working.Wait()
	return answers
}
