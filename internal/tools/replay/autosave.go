package replay

import (
	"sync"
	"time"
)

// AutosaveInterval is short enough that a kill loses less than a second of a game.
const AutosaveInterval = 500 * time.Millisecond

// An AutosaveWriter saves a game periodically while it is played, because a kill or a lost display
// leaves no time to. It writes in the background, so that a slow disk cannot delay a frame.
// The methods of a nil writer do nothing.
type AutosaveWriter struct {
	Interval time.Duration
	Snapshot func() Replay           // called on the game's goroutine
	Write    func(data []byte) error // called on another goroutine, one call at a time

	sinceSave time.Duration
	writer    sync.WaitGroup

	run func() // writePending, bound once so that a save allocates nothing

	mutex      sync.Mutex // guards the rest
	pending    Replay
	hasPending bool
	writing    bool
	err        error
}

// Update is called in each frame. It saves in the first one, and then after each Interval.
func (w *AutosaveWriter) Update(elapsed time.Duration) {
	if w == nil {
		return
	}
	if w.sinceSave += elapsed; w.run == nil || w.sinceSave >= w.Interval {
		w.Save()
	}
}

// Save returns at once. Its snapshot replaces any that is still waiting for the disk.
func (w *AutosaveWriter) Save() {
	if w == nil {
		return
	}
	if w.sinceSave = 0; w.run == nil {
		w.run = w.writePending
	}
	snapshot := w.Snapshot()
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.pending, w.hasPending = snapshot, true
	if !w.writing {
		w.writing = true
		w.writer.Add(1)
		go w.run()
	}
}

func (w *AutosaveWriter) writePending() {
	defer w.writer.Done()
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for w.hasPending {
		snapshot := w.pending
		w.hasPending = false
		w.mutex.Unlock()
		err := w.Write(snapshot.Encode())
		w.mutex.Lock()
		w.err = err
	}
	w.writing = false
}

// Err returns the result of the latest write that has finished.
func (w *AutosaveWriter) Err() error {
	if w == nil {
		return nil
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.err
}

// Wait waits for the writes in progress. Call it before writing the same file yourself, or an
// older snapshot could replace yours.
func (w *AutosaveWriter) Wait() {
	if w != nil {
		w.writer.Wait()
	}
}

// Flush saves the game as it is now and waits for the result. If the game never had a frame,
// it leaves the file as it was.
func (w *AutosaveWriter) Flush() error {
	if w == nil || w.run == nil {
		return nil
	}
	w.Save()
	w.Wait()
	return w.Err()
}
