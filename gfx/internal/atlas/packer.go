package atlas

import (
	"image"
	"slices"
)

const shelfStep = 8 // a shelf's height is a multiple of this, so that similar rectangles share one

// A Packer allocates regions of a texture by shelf packing: it fills rows from left to right.
// Size may grow at any time.
type Packer struct {
	Size    image.Point
	shelves []shelf
}

type shelf struct{ top, height, right int }

// Reset frees every region.
func (p *Packer) Reset(size image.Point) { p.Size, p.shelves = size, p.shelves[:0] }

// Bottom returns the first row below the shelves.
func (p *Packer) Bottom() int {
	if len(p.shelves) == 0 {
		return 0
	}
	last := p.shelves[len(p.shelves)-1]
	return last.top + last.height
}

// Allocate reports false if no region of that size is free.
func (p *Packer) Allocate(size image.Point) (region image.Rectangle, ok bool) {
	height := (size.Y + shelfStep - 1) / shelfStep * shelfStep
	index := slices.IndexFunc(p.shelves, func(s shelf) bool {
		return height <= s.height && s.height <= 2*height && s.right+size.X <= p.Size.X && s.top+size.Y <= p.Size.Y
	})
	if index < 0 {
		if size.X > p.Size.X || p.Bottom()+size.Y > p.Size.Y {
			return region, false
		}
		index, p.shelves = len(p.shelves), append(p.shelves, shelf{top: p.Bottom(), height: height})
	}
	s := &p.shelves[index]
	region = image.Rectangle{Max: size}.Add(image.Pt(s.right, s.top))
	s.right = region.Max.X
	return region, true
}
