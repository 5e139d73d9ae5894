package window

import (
	"runtime"
	"time"
)

// Left alone, a driver returns from a swap at once and puts the frame in a queue.
// Each queued frame adds a refresh of latency. So after the swap we wait until the frame
// is on the display, and each kind of driver needs its own method for that.

// Shown says how a frame was presented.
type Shown struct {
	At    time.Duration // the time, on the clock of Window.Now
	Exact bool          // At is the driver's own time of the refresh, not when we woke
	Way   string        // names the method of waiting

	// Replaceable says that the swap did not wait. If the next frame is swapped too
	// soon, it may replace this one before anyone sees it.
	Replaceable bool
	// Unsynced says that the swap itself can never wait for a refresh.
	Unsynced bool

	// A compositor may report these.
	Refresh, RefreshPeriod time.Duration // the exact time of a recent refresh, and their spacing
	Age                    time.Duration // the input latency: the input's age when the latest frame appeared
	Discarded              int           // how many frames have just been replaced unseen
}

// A Finisher can wait for the GPU. An opengl.Renderer is one.
type Finisher interface{ Finish() }

// Present swaps, and waits until the frame is on the display. NotBefore is a time
// before which that cannot happen, or 0 if none is known.
func (w *Window) Present(gpu Finisher, notBefore time.Duration) Shown {
	method := byFinish
	if wayland && w.Now() < w.waiter.retryAt && w.waiter.signal.Wait(0) { // the callback has come after all
		w.waiter.retryNow()
	}
	if w.vsync {
		// In fullscreen on Windows, the driver's own vsync is sound and the signal may not be.
		method = w.waiter.selectMethod(w.fullscreen && runtime.GOOS == "windows")
	}
	if w.feedback.request != nil && method == bySignal {
		w.feedback.request(w.polledAt)
	}
	w.swap(w.vsync && method != bySignal)
	shown := w.waiter.wait(method, gpu, notBefore)
	if shown.Unsynced = w.unsynced; w.feedback.request != nil {
		w.feedback.addTo(&shown)
	}
	return shown
}

// Swap shows the frame that was drawn. With vsync the driver may wait for the refresh.
func (w *Window) Swap() { w.swap(w.vsync) }

func (w *Window) swap(interval bool) {
	if interval != w.interval {
		w.setInterval(interval)
	}
	w.glfw.SwapBuffers()
	w.waiter.swaps++
}

type waitMethod uint8

const (
	byFinish   waitMethod = iota // glFinish, which is all that a swap that blocks needs
	byCounters                   // ask GLX_OML_sync_control how many swaps have been shown
	bySignal                     // swap with no interval, and wait for the system's signal
)

const (
	presentTimeout = 100 * time.Millisecond // the longest wait for a frame; a hidden window's may never show

	// A method that fails is left alone for minBackoff. The backoff doubles with each
	// failure, up to maxBackoff, and is forgotten after successesToReset successes.
	minBackoff       = time.Second
	maxBackoff       = time.Minute
	successesToReset = 100

	maxQueued = 3 // swap counters that are further behind than this have stopped
	// The kernel stamps a refresh at the end of blanking, which may be this far ahead.
	maxAhead = 5 * time.Millisecond
	// The counters are read at intervals between these two.
	minPollInterval, maxPollInterval = 200 * time.Microsecond, 1500 * time.Microsecond

	// A glFinish that takes longer than this has waited for the refresh. The evidence
	// for and against that is counted up to maxEvidence.
	finishWaited = 150 * time.Microsecond
	maxEvidence  = 30

	// A signal is too slow if its period is this many times the monitor's.
	slowSignalRatio = 1.15
)

// A vblankSignal is given by the system on each refresh, or by a compositor as a frame callback.
type vblankSignal interface {
	Wait(timeout time.Duration) (arrived bool)
	Name() string
	Follow(display uintptr)
	Stop()
}

// A waiter is given its clock and its driver, so tests can fake them.
type waiter struct {
	now   func() time.Duration
	sleep func(time.Duration)
	// counters returns the swaps shown so far, and how long ago the latest refresh
	// was. It and signal are nil where they are not offered.
	counters func() (shown int64, ago time.Duration, ok bool)
	signal   vblankSignal

	swaps            int64
	retryAt, backoff time.Duration
	successes        int
	finishWaits      int  // above 0 if glFinish has lately been seen to wait
	isSignalTooSlow  bool // the signal keeps time with a slower monitor than the window's
}

// retryNow is for when the window may have become visible again.
func (w *waiter) retryNow() { w.retryAt, w.backoff = 0, 0 }

// timeSignal compares the signal with a monitor's nominal rate. It takes a few refreshes.
func (w *waiter) timeSignal(rate int) {
	const samples = 4
	w.isSignalTooSlow = false
	if w.signal == nil || rate <= 0 || !w.signal.Wait(presentTimeout) {
		return
	}
	start := w.now()
	for range samples {
		if !w.signal.Wait(presentTimeout) {
			return
		}
	}
	w.isSignalTooSlow = (w.now()-start).Seconds()/samples > slowSignalRatio/float64(rate)
}

func (w *waiter) selectMethod(avoidSignal bool) waitMethod {
	switch {
	case w.now() < w.retryAt:
		return byFinish
	case w.counters != nil && w.successes == 0 && !w.countersKeepUp():
		return byFinish
	case w.counters != nil:
		return byCounters
	case w.signal != nil && !avoidSignal && !w.isSignalTooSlow:
		return bySignal
	default:
		return byFinish
	}
}

// countersKeepUp finds out, without waiting, whether waiting would be in vain.
func (w *waiter) countersKeepUp() bool {
	shown, _, ok := w.counters()
	w.swaps = max(w.swaps, shown) // GLFW makes one of its own as the window opens
	return ok && shown >= w.swaps-maxQueued
}

func (w *waiter) wait(method waitMethod, gpu Finisher, notBefore time.Duration) Shown {
	switch method {
	case byCounters:
		at, exact, ok := w.pollCounters(notBefore)
		w.recordResult(ok)
		return Shown{At: at, Exact: exact, Way: "swap counters"}
	case bySignal:
		w.recordResult(w.signal.Wait(presentTimeout))
		return Shown{At: w.now(), Way: w.signal.Name(), Replaceable: true}
	default:
		return w.finish(gpu, notBefore)
	}
}

// recordResult stops using a method that has failed, for twice as long each time.
func (w *waiter) recordResult(ok bool) {
	w.successes++
	if !ok {
		w.successes, w.backoff = 0, min(max(2*w.backoff, minBackoff), maxBackoff)
		w.retryAt = w.now() + w.backoff
	} else if w.successes > successesToReset {
		w.backoff = 0
	}
}

// pollCounters asks again and again. glXWaitForSbcOML would do the same in one
// call, but it has no timeout.
func (w *waiter) pollCounters(notBefore time.Duration) (at time.Duration, exact, ok bool) {
	for start := w.now(); ; {
		shown, ago, ok := w.counters()
		now := w.now()
		switch {
		case !ok, shown < w.swaps && now-start > presentTimeout:
			return now, false, false
		case shown >= w.swaps && -maxAhead <= ago && ago < presentTimeout: // any other time is from another clock
			w.swaps = shown
			return now - ago, true, true
		case shown >= w.swaps:
			w.swaps = shown
			return now, false, true
		}
		w.sleep(min(max(notBefore-now, minPollInterval), maxPollInterval))
	}
}

// finish sleeps first where glFinish is what waits, since it may spin on a core.
func (w *waiter) finish(gpu Finisher, notBefore time.Duration) Shown {
	name := "glFinish"
	if w.finishWaits > 0 {
		name = "sleep, then glFinish"
		w.sleep(min(notBefore-w.now(), presentTimeout))
	}
	start := w.now()
	gpu.Finish()
	end := w.now()
	if end-start > finishWaited {
		w.finishWaits = min(w.finishWaits+2, maxEvidence)
	} else {
		w.finishWaits = max(w.finishWaits-1, -maxEvidence)
	}
	return Shown{At: end, Way: name}
}
