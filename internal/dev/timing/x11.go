//go:build linux && !wayland

package main

import "time"

// Xwayland tells a program nothing of its frames, so a watcher can only estimate.
type watcher struct{}

func (watcher) begin()          {}
func (watcher) watch(int)       {}
func (watcher) collect([]frame) {}

// estimate has each refresh show the latest frame that was begun before it.
func (watcher) estimate(frames []frame, period time.Duration) {
	for n := range frames {
		refresh := frames[n].read.Truncate(period) + period
		if n+1 == len(frames) || frames[n+1].read >= refresh {
			frames[n].shown = refresh
		}
	}
}
