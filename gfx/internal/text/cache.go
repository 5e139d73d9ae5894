package text

import (
	"slices"
	"sync/atomic"
)

// frames counts the frames that any canvas has begun.
var frames atomic.Int64

// A cache keeps the texts that have been shaped, because shaping is slow and allocates. It has
// capacity for all that recent frames have used, so a frame's cost grows in step with its text.
type cache struct {
	entries map[string]*entry
	bytes   int
	sweepAt int
}

type entry struct {
	glyphs []Glyph
	usedAt int64 // a count of frames
}

const (
	recentFrames = 8 // one frame on the screen may be drawn by several canvases
	extraBytes   = 1 << 16
	maxBytes     = 1 << 21
	entryBytes   = 8 // each text counts for this many bytes besides its own
)

func (c *cache) get(text []byte) (glyphs []Glyph, known bool) {
	e := c.entries[string(text)]
	if e == nil {
		return nil, false
	}
	e.usedAt = frames.Load()
	return e.glyphs, true
}

func (c *cache) put(text []byte, glyphs []Glyph) {
	if c.bytes >= c.sweepAt {
		c.sweep()
	}
	c.entries[string(text)] = &entry{slices.Clone(glyphs), frames.Load()}
	c.bytes += len(text) + entryBytes
}

// sweep forgets the texts that are no longer used, and any that are past the limit.
func (c *cache) sweep() {
	kept := map[string]*entry{}
	c.bytes = 0
	for text, e := range c.entries {
		if frames.Load()-e.usedAt <= recentFrames && c.bytes < maxBytes {
			kept[text], c.bytes = e, c.bytes+len(text)+entryBytes
		}
	}
	c.entries, c.sweepAt = kept, 2*c.bytes+extraBytes
}
