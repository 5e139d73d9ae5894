package text

import (
	"fmt"
	"testing"
)

func TestCacheKeepsAllThatAFrameUsesAndLittleElse(t *testing.T) {
	var c cache
	frame := func(first, count int) (misses int) {
		frames.Add(1)
		for n := range count {
			text := fmt.Appendf(nil, "%100d", first+n)
			if _, known := c.get(text); !known {
				c.put(text, nil)
				misses++
			}
		}
		return misses
	}
	for n := range 3 * recentFrames {
		if misses := frame(0, 5000) + frame(1e6+n*1000, 1000); n > 0 && misses != 1000 {
			t.Fatalf("frame %d has %d misses", n, misses)
		}
	}
	for n := range 9000 {
		frame(2e6+10*n, 10)
	}
	if len(c.entries) > 1000 {
		t.Errorf("%d texts are kept", len(c.entries))
	}
	if frame(3e6, 100_000); c.bytes > 2*maxBytes+2*extraBytes {
		t.Errorf("%d bytes are kept", c.bytes)
	}
}
