//go:build cgo

package sound

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/internal/tools/play"
)

var (
	beep  = &play.Audio{Tones: []games.Tone{{Hz: 440, Length: time.Second}}}
	quiet = &play.Audio{}
)

// unplugged returns a speaker that opens no device.
func unplugged() *Speaker { return &Speaker{changed: make(chan struct{}, 1)} }

func TestDeviceIsWantedWhileThereIsSomethingToHear(t *testing.T) {
	music := &play.Audio{Music: games.Cue{Sound: &games.Sound{Rate: 8000, Samples: make([][2]int16, 99)}, Volume: 1}}
	type frame struct {
		audio       *play.Audio
		volume      int
		asked, want bool
	}
	for name, frames := range map[string][]frame{
		"a game that plays and rests": {{quiet, 70, true, true}, {quiet, 70, false, false}},
		"a muted game":                {{music, 0, true, false}},
		"music over a still picture":  {{music, 70, false, true}},
		"a beep that is not over":     {{beep, 70, true, true}, {quiet, 70, false, true}},
	} {
		s := unplugged()
		for n, f := range frames {
			if s.Play(f.audio, f.volume, f.asked); s.wanted.Load() != f.want {
				t.Errorf("%s, frame %d: wanted is %v", name, n, !f.want)
			}
			s.mixer.Fill(make([]byte, frameBytes*sampleRate/2))
		}
	}
}

func TestOnlySoundsThatWaitedTooLongAreDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := unplugged()
		for range 2 {
			s.Play(beep, 70, true)
			time.Sleep(staleAfter / 2)
			s.Play(quiet, 70, true)
			kept := !s.mixer.Idle()
			time.Sleep(staleAfter)
			if s.Play(quiet, 70, true); !kept || !s.mixer.Idle() {
				t.Errorf("kept at first: %v; dropped later: %v", kept, s.mixer.Idle())
			}
		}
	})
}

func TestSoundThatADeviceHasBegunIsCountedAndNeverStale(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, d, out := unplugged(), &device{}, make([]byte, 100*frameBytes)
		s.Play(beep, 70, true)
		s.feed(d, out)
		time.Sleep(2 * staleAfter)
		s.feed(d, out)
		d.lost.Store(true)
		if s.feed(d, out); d.asked.Load() != 200 || s.mixer.Idle() {
			t.Errorf("%d samples were counted; the beep was dropped: %v", d.asked.Load(), s.mixer.Idle())
		}
	})
}

func TestDeviceIsLostOnlyWhenItMisbehaves(t *testing.T) {
	const end, period = time.Minute, 10 * time.Millisecond
	for name, c := range map[string]struct {
		from, to time.Duration // it asks for sound between these times
		speed    int64
		wanted   bool
		lostAt   time.Duration
	}{
		"a sound one":           {0, end, 1, true, end},
		"one that is not used":  {0, 0, 1, false, end},
		"one that wakes slowly": {6 * time.Second, end, 1, true, end},
		"one that never wakes":  {0, 0, 1, true, 10 * time.Second},
		"one that hangs":        {0, 4 * time.Second, 1, true, 5500 * time.Millisecond},
		"one that runs away":    {0, end, 50, true, 2 * checkInterval},
		"one on a slow machine": {0, end, 3, true, 2 * checkInterval},
		"one that fills up":     {0, checkInterval, 8, true, 2 * time.Second}, // it is lost only by hanging afterwards
	} {
		synctest.Test(t, func(t *testing.T) {
			s, d, start := unplugged(), &device{run: make(chan bool, 1), failed: make(chan error, 1)}, time.Now()
			s.wanted.Store(c.wanted)
			go func() {
				for time.Sleep(period / 2); time.Since(start) < end; time.Sleep(period) {
					if now := time.Since(start); c.from < now && now < c.to {
						d.asked.Add(c.speed * sampleRate / 100)
					}
				}
				d.fail(errors.New("the test is over"))
			}()
			if _ = s.follow(d); time.Since(start).Round(checkInterval) != c.lostAt || len(d.run) == 1 != c.wanted {
				t.Errorf("%s is lost after %v, and was started %d times", name, time.Since(start), len(d.run))
			}
			time.Sleep(2 * end)
		})
	}
}

// A fakeSystem opens devices that ask for sound every 10 ms, unless it has been told to fail.
type fakeSystem struct {
	sync.Mutex
	openErr, startErr error
	openTimes         []time.Time
	heard, running    bool
	closeCount        int
	reports           []error
}

func (f *fakeSystem) locked(work func()) {
	f.Lock()
	defer f.Unlock()
	work()
}

func (f *fakeSystem) open(_ string, fill func([]byte)) (out output, err error) {
	f.locked(func() { f.openTimes, err = append(f.openTimes, time.Now()), f.openErr })
	if err != nil {
		return out, err
	}
	closed := false
	go func() {
		for buffer, done := make([]byte, frameBytes*sampleRate/100), false; !done; time.Sleep(10 * time.Millisecond) {
			f.locked(func() {
				if done = closed; f.running && !done {
					fill(buffer)
					f.heard = f.heard || slices.Max(buffer) > 0
				}
			})
		}
	}()
	out.setRunning = func(on bool) (err error) {
		f.locked(func() { f.running, err = on && f.startErr == nil, f.startErr })
		return err
	}
	out.close = func() {
		f.locked(func() { closed, f.closeCount = true, f.closeCount+1 })
		time.Sleep(time.Minute) // a broken device is slow to close
	}
	return out, nil
}

// withFakeSystem passes test a function that plays audio in every frame, for a duration.
func withFakeSystem(t *testing.T, f *fakeSystem, test func(playFor func(*play.Audio, bool, time.Duration))) {
	synctest.Test(t, func(*testing.T) {
		s := &Speaker{open: f.open, Failed: func(err error) {
			f.locked(func() { f.reports = append(f.reports, err) })
		}}
		test(func(audio *play.Audio, active bool, duration time.Duration) {
			for end := time.Now().Add(duration); time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
				s.Play(audio, 70, active)
			}
			synctest.Wait()
		})
		s.Close()
		time.Sleep(time.Hour)
	})
}

func TestToneReachesTheDeviceWhichStopsWhenIdle(t *testing.T) {
	f := &fakeSystem{}
	withFakeSystem(t, f, func(playFor func(*play.Audio, bool, time.Duration)) {
		playFor(quiet, true, 5*time.Second)
		silentAtFirst := !f.heard && f.running
		playFor(beep, true, 40*time.Millisecond)
		playFor(quiet, false, 5*time.Second)
		if !silentAtFirst || !f.heard || f.running || len(f.openTimes) != 1 || f.reports != nil {
			t.Errorf("silent at first: %v; then %+v", silentAtFirst, f)
		}
	})
	if f.closeCount != 1 {
		t.Errorf("the device was closed %d times", f.closeCount)
	}
}

func TestFailureIsReportedOnceAndRetriedEachSecondWhileSoundIsNeeded(t *testing.T) {
	failure := errors.New("no device")
	for _, f := range []*fakeSystem{{openErr: failure}, {startErr: failure}} {
		withFakeSystem(t, f, func(playFor func(*play.Audio, bool, time.Duration)) {
			playFor(quiet, true, 3500*time.Millisecond)
			playFor(quiet, false, 10*time.Second)
			if len(f.openTimes) != 4 || !slices.Equal(f.reports, []error{failure}) {
				t.Errorf("%d opens, and the reports %v", len(f.openTimes), f.reports)
			}
			f.locked(func() { f.openErr, f.startErr = nil, nil })
			if playFor(beep, true, 100*time.Millisecond); !f.heard {
				t.Error("sound does not come back with the device")
			}
		})
	}
}
