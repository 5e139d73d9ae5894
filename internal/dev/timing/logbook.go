//go:build linux

package main

import (
	"fmt"
	"slices"
	"syscall"
	"time"
)

const warmUp = 3 * time.Second

var started = time.Now()

func now() time.Duration { return time.Since(started) }

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // which cannot fail for our own process
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// A frame is what is known of one.
type frame struct {
	read, step time.Duration // when its input was read, and how much game time it let pass
	shown      time.Duration // or 0 if it never was
}

// A logbook notes the frames of one loop.
type logbook struct {
	period, length time.Duration
	frames         []frame
	cpu            time.Duration
	watcher
}

// readInput is called as each frame begins. It reports whether to go on.
func (l *logbook) readInput(step time.Duration) bool {
	if now() < warmUp {
		l.cpu = cpuTime()
		return true
	}
	l.collect(l.frames)
	if now() > warmUp+l.length {
		l.cpu = cpuTime() - l.cpu
		return false
	}
	l.watch(len(l.frames))
	l.frames = append(l.frames, frame{read: now(), step: step})
	return true
}

// String gives the frames shown, missed and discarded in a second, the share of uneven steps, the
// median age of the input, the fewest and most frames made in a second, and the CPU cores.
func (l *logbook) String() string {
	const unanswered = 3 // the last frames' fates have not come yet
	frames := l.frames[:max(len(l.frames)-unanswered, 0)]
	l.estimate(frames, l.period)
	seen := slices.DeleteFunc(slices.Clone(frames), func(f frame) bool { return f.shown == 0 })
	if len(seen) < 2 {
		return "no frame was shown"
	}
	var gaps, steps, ages []time.Duration
	var moved time.Duration
	for _, f := range frames {
		if moved += f.step; f.shown != 0 {
			steps, ages, moved = append(steps, moved), append(ages, f.shown-f.read), 0
		}
	}
	for n, f := range seen[1:] {
		gaps = append(gaps, f.shown-seen[n].shown)
	}

	// An output with no screen may be slower than it says, so its own period is taken.
	period, missed, uneven := usual(gaps), 0, 0
	for n, gap := range gaps {
		if refreshes := int((gap + period/2) / period); refreshes > 1 {
			missed += refreshes - 1
		} else if (steps[n+1] - period).Abs() > period/10 {
			uneven++
		}
	}
	made := make([]int, l.length/time.Second+1)
	for _, f := range l.frames {
		made[(f.read-warmUp)/time.Second]++
	}
	made = made[:len(made)-1]
	each := func(count int) float64 { return float64(count) / l.length.Seconds() }
	return fmt.Sprintf("%6.1f %6.1f %9.1f %5.1f%% %6.1f %5d to %-5d %5.2f", each(len(seen)+unanswered), each(missed),
		each(len(frames)-len(seen)), 100*float64(uneven)/float64(len(gaps)), median(ages).Seconds()*1000,
		slices.Min(made), slices.Max(made), l.cpu.Seconds()/l.length.Seconds())
}

func median(all []time.Duration) time.Duration { return slices.Sorted(slices.Values(all))[len(all)/2] }

// usual returns the mean of the gaps that are near the median.
func usual(gaps []time.Duration) time.Duration {
	var sum, count time.Duration
	middle := median(gaps)
	for _, gap := range gaps {
		if (gap - middle).Abs() < middle/2 {
			sum, count = sum+gap, count+1
		}
	}
	return sum / count
}
