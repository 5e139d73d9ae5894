//go:build !linux

package desktop

// An inhibitor has nothing to add here to what the window does.
type inhibitor struct{}

func (inhibitor) set(string, bool) {}
