// Package atlas lays out a texture atlas: many small images in one texture, so that they need
// one texture slot. It holds no texels.
package atlas

import "image"

const (
	// MaxImageSize is the largest width or height that an atlas takes.
	MaxImageSize = 512

	// An atlas doubles in size when it is full. Beyond cheapSize it does so only if most of it is in use.
	minSize, cheapSize, maxSize = 128, 1024, 4096

	maxIdleFrames = 60
)

// An Atlas only gains entries during a frame, so a region stays valid until the next BeginFrame.
type Atlas[Key comparable] struct {
	Entries []Entry[Key] // in the order in which they were added
	Version int          // how often it has been emptied

	packer  Packer
	indices map[Key]int
	frame   int

	totalArea, usedArea, previousUsedArea int // of all entries, and of those that this frame and the last have used
	idleFrames                            int // consecutive frames that have used little of it
	needsReset                            bool
}

// An Entry is one image in the atlas.
type Entry[Key comparable] struct {
	Key    Key
	Region image.Rectangle

	usedFrame int
}

// Size returns the texture's width and height, a power of two. It is 0 for an empty atlas.
func (a *Atlas[Key]) Size() int { return a.packer.Size.X }

// BeginFrame empties the atlas if most of it is stale.
func (a *Atlas[Key]) BeginFrame() {
	a.idleFrames++
	if a.usedArea > a.totalArea/4 || a.usedArea > 0 && a.Size() <= cheapSize || a.totalArea == 0 {
		a.idleFrames = 0
	}
	if a.needsReset || a.idleFrames > maxIdleFrames {
		clear(a.Entries) // or they would keep their keys alive
		clear(a.indices)
		a.packer.Reset(image.Point{})
		a.Entries, a.Version, a.totalArea, a.needsReset = a.Entries[:0], a.Version+1, 0, false
	}
	a.frame, a.previousUsedArea, a.usedArea = a.frame+1, a.usedArea, 0
}

// Locate returns the top left texel of an image, which it adds if need be. It reports false if
// the image is too large, or the atlas is full.
func (a *Atlas[Key]) Locate(key Key, size image.Point) (origin image.Point, ok bool) {
	if max(size.X, size.Y) > MaxImageSize {
		return origin, false
	}
	area := size.X * size.Y
	index, known := a.indices[key]
	if !known {
		region, ok := a.allocate(size)
		if !ok {
			return origin, false
		}
		if a.indices == nil {
			a.indices = map[Key]int{}
		}
		index, a.Entries = len(a.Entries), append(a.Entries, Entry[Key]{key, region, -1})
		a.indices[key], a.totalArea = index, a.totalArea+area
	}
	entry := &a.Entries[index]
	if entry.usedFrame != a.frame {
		entry.usedFrame, a.usedArea = a.frame, a.usedArea+area
	}
	return entry.Region.Min, true
}

func (a *Atlas[Key]) allocate(size image.Point) (region image.Rectangle, ok bool) {
	for {
		if region, ok = a.packer.Allocate(size); ok {
			return region, true
		}
		if a.Size() >= cheapSize && max(a.usedArea, a.previousUsedArea) < a.totalArea/2 {
			a.needsReset = true
			return region, false
		}
		if a.Size() == maxSize {
			return region, false
		}
		doubled := max(2*a.Size(), minSize)
		a.packer.Size = image.Pt(doubled, doubled)
	}
}
