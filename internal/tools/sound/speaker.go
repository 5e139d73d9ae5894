package sound

import (
	"errors"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/fillrect/fillrect/internal/tools/play"
)

const (
	// A device is lost if it asks for no sound in so many checks. One silent check may only mean
	// that the whole process was stopped.
	checkInterval = 500 * time.Millisecond
	silentChecks  = 3
	wakingChecks  = 20 // a Bluetooth speaker can take seconds to start

	// It is also lost if it keeps asking for tooFast times more than it can play. In one check it may
	// only be filling its buffer.
	tooFast, fastChecks = 2, 2

	retryInterval = time.Second
	staleAfter    = 300 * time.Millisecond // a sound that has waited this long is dropped
)

// A Speaker plays sound on the sound device. The zero value, with Name and Failed set, is ready.
type Speaker struct {
	Name string // the system's mixer shows this
	// Failed is called once, from another goroutine, if the device is missing or lost.
	Failed func(error)

	open func(name string, fill func(buffer []byte)) (output, error) // nil for the system's device

	mixer   Mixer
	wanted  atomic.Bool   // the device should be running
	failing atomic.Bool   // no device has asked for sound since one failed
	changed chan struct{} // signals that wanted has changed; nil until the device is first wanted

	waitingSince atomic.Int64 // when the oldest sound that no device has taken was asked for, or 0
}

// Play is called once a frame. The device is opened when it is first wanted. It is
// stopped while it is not, which saves a hundred wake-ups a second.
func (s *Speaker) Play(audio *play.Audio, volume int, wanted bool) {
	s.dropStale()
	s.mixer.SetVolume(volume)
	s.mixer.Play(audio.Tones)
	s.mixer.PlayCues(audio.Cues, audio.Music, audio.MusicStarts)
	if len(audio.Tones)+len(audio.Cues) > 0 {
		s.waitingSince.CompareAndSwap(0, time.Now().UnixNano())
	}
	draining := s.wanted.Load() && !s.mixer.Idle() && !s.failing.Load()
	wanted = (wanted || audio.Music.Volume > 0) && volume > 0 || draining
	if s.wanted.Swap(wanted) == wanted {
		return
	}
	if s.changed == nil {
		s.changed = make(chan struct{}, 1)
		go s.serve() // any call to a device can be slow
	}
	select {
	case s.changed <- struct{}{}:
	default: // a signal is already waiting
	}
}

// Close has the device closed in the background. Do not call Play after it.
func (s *Speaker) Close() {
	if s.changed != nil {
		close(s.changed)
	}
}

var errClosed = errors.New("the speaker is closed")

// dropStale keeps the sounds that a hung device has missed from being played all at once.
func (s *Speaker) dropStale() {
	if since := s.waitingSince.Load(); since != 0 && time.Since(time.Unix(0, since)) > staleAfter {
		s.mixer.Clear()
		s.waitingSince.Store(0)
	}
}

// A device is one try at playing. Any call to a broken one may never return. So it has a
// goroutine of its own, which is left behind once the device is lost.
type device struct {
	run    chan bool // true starts it and false stops it; closing this closes it
	failed chan error
	asked  atomic.Int64 // how many samples it has asked for since the last check
	lost   atomic.Bool
}

func (d *device) fail(err error) {
	select {
	case d.failed <- err:
	default: // it has failed already
	}
}

// serve keeps trying, so that sound comes back with the headphones or the sound server.
func (s *Speaker) serve() {
	for report := s.Failed; ; report = func(error) {} { // the player is told once
		d := &device{run: make(chan bool, 1), failed: make(chan error, 1)}
		go func() { d.fail(s.use(d)) }()
		err := s.follow(d)
		d.lost.Store(true)
		close(d.run)
		if errors.Is(err, errClosed) {
			return
		}
		s.failing.Store(true)
		report(err)
		time.Sleep(retryInterval)
		for !s.wanted.Load() {
			if _, open := <-s.changed; !open {
				return
			}
		}
	}
}

// follow has a device started and stopped as it is wanted, until it fails.
func (s *Speaker) follow(d *device) error {
	running, checksLeft, fast, checked := false, 0, 0, time.Now()
	for {
		var run chan bool
		wanted := s.wanted.Load()
		if wanted != running {
			run = d.run
		}
		select {
		case run <- wanted:
			running, checksLeft = wanted, wakingChecks
			d.asked.Store(0)
		case err := <-d.failed:
			return err
		case _, open := <-s.changed:
			if !open {
				return errClosed
			}
		case <-time.After(checkInterval):
			samples := d.asked.Swap(0)
			checksLeft--
			if samples > 0 || !running && !wanted {
				checksLeft = silentChecks
			}
			fast++
			if float64(samples) <= tooFast*sampleRate*time.Since(checked).Seconds() {
				fast = 0
			}
			checked = time.Now()
			if checksLeft <= 0 || fast == fastChecks {
				return errors.New("the device has gone")
			}
		}
	}
}

// use opens a device and obeys d.run, until that is closed.
func (s *Speaker) use(d *device) error {
	runtime.LockOSThread() // on Windows, COM belongs to a thread
	open := s.open
	if open == nil {
		open = openSystemOutput
	}
	out, err := open(s.Name, func(buffer []byte) { s.feed(d, buffer) })
	if err != nil {
		return err
	}
	defer out.close()
	for running := range d.run {
		if err := out.setRunning(running); err != nil {
			d.fail(err) // before close, which may never return
			break
		}
	}
	return nil
}

// feed gives a device the sound that it asks for, unless it has been given up.
func (s *Speaker) feed(d *device, out []byte) {
	if d.lost.Load() {
		return
	}
	d.asked.Add(int64(len(out) / frameBytes))
	s.dropStale()
	s.waitingSince.Store(0)
	s.failing.Store(false)
	s.mixer.Fill(out)
}
