//go:build cgo

package loop

import (
	"cmp"
	"image"
	"time"

	"github.com/fillrect/fillrect/games/loop/internal/pacing"
	"github.com/fillrect/fillrect/gfx/opengl"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/input/window"
)

// A Screen is a window, a renderer and the timing of their frames. Give Drive a
// Program, or for each frame call Next, draw with Renderer and call Show.
type Screen struct {
	Window   *window.Window
	Renderer *opengl.Renderer

	scheduler pacing.Scheduler
	schedule  pacing.Schedule // of the frame that is being made
	startTime time.Duration   // when that really began
	work      time.Duration   // how long the latest frame took to draw
	shown     window.Shown    // how it was presented
}

// Pacing says when frames are made. The zero value is one for each refresh.
type Pacing struct {
	NoVsync    bool // do not wait for the refresh
	MaxFPS     int  // 0 for no limit
	LowLatency bool // begin each frame as late as will still make the refresh
}

// A Report tells a [Program] what has happened since its previous frame.
type Report struct {
	Elapsed   time.Duration // the game time to let pass
	Events    []input.Event // the input, which is valid until the next frame
	LostFocus bool
	Size      image.Point // the window's size in device pixels
	Minimized bool        // there is no need to draw or Show

	Interval time.Duration // the frame time by the clock, or 0 if the previous frame was not presented
	Period   time.Duration // the measured time from one refresh to the next
	Steady   bool          // frames are arriving one period apart
	Synced   bool          // frames are steady because of vsync, not because of a frame limit
	Missed   int           // how many refreshes have just passed without a new frame
	Work     time.Duration // how long the previous frame took, from input to pixels
	Age      time.Duration // the input latency: how old the previous frame's input was when it was presented
	Waiting  string        // names the method of waiting for the display
}

// Open opens a window and sets up a renderer in it. Close Window when done.
func Open(config window.Config) (*Screen, error) {
	w, err := window.Open(config)
	if err != nil {
		return nil, err
	}
	renderer, err := opengl.New()
	if err != nil {
		w.Close()
		return nil, err
	}
	return &Screen{Window: w, Renderer: renderer}, nil
}

// SetPacing changes the pacing from the next frame on.
func (s *Screen) SetPacing(p Pacing) {
	if s.scheduler.SetOptions(pacing.Options(p)) {
		s.Window.SetVsync(!p.NoVsync)
	}
}

// Next waits until it is time to make a frame, then reads the input.
func (s *Screen) Next() Report {
	if s.Window.Minimized() {
		return s.waitForInput()
	}
	shown, rate := s.shown, s.Window.StatedRate()
	s.schedule = s.scheduler.Next(pacing.Timestamps{
		Now: s.Window.Now(), Start: s.startTime, Work: s.work, NominalRate: rate,
		PresentTime: shown.At, Refresh: shown.Refresh, RefreshPeriod: shown.RefreshPeriod,
		IsExact: shown.Exact, IsReplaceable: shown.Replaceable, IsUnsynced: shown.Unsynced,
		DiscardedCount: shown.Discarded,
	})
	latency := cmp.Or(shown.Age, max(shown.At-s.startTime, 0))
	s.Window.Sleep(s.schedule.Start - s.Window.Now())
	s.startTime = s.Window.Now()

	frame := s.buildReport(s.Window.Poll(0))
	frame.Work, frame.Age, frame.Waiting = s.work, latency, shown.Way
	return frame
}

// waitForInput is Next while the loop is idle and presents no frames. Any input ends the wait.
func (s *Screen) waitForInput() Report {
	isMinimized, timeout := s.Window.Minimized(), 50*time.Millisecond
	if isMinimized {
		timeout = 200 * time.Millisecond
	}
	events, lostFocus := s.Window.Poll(timeout)
	s.startTime = s.Window.Now()
	s.schedule = s.scheduler.Idle(s.startTime)
	frame := s.buildReport(events, lostFocus)
	if isMinimized {
		frame.Minimized, frame.Elapsed = true, 0
	}
	return frame
}

func (s *Screen) buildReport(events []input.Event, lostFocus bool) Report {
	s.shown.Exact, s.shown.RefreshPeriod, s.shown.Discarded = false, 0, 0 // these count only once
	s.Renderer.Time = s.Window.Now().Seconds()
	plan := &s.schedule
	return Report{
		Elapsed: plan.Elapsed, Events: events, LostFocus: lostFocus, Size: s.Window.Size(),
		Interval: plan.Interval, Period: plan.Period, Steady: plan.Steady, Synced: plan.Synced, Missed: plan.Missed,
	}
}

// Show presents the frame that Renderer drew, and waits until it is on the display.
func (s *Screen) Show() {
	s.Renderer.Finish()
	s.work = s.Window.Now() - s.startTime
	s.Window.Sleep(s.schedule.SwapTime - s.Window.Now())
	s.shown = s.Window.Present(s.Renderer, s.schedule.EarliestPresent)
}
