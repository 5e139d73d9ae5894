package export

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"
)

// A gifWriter writes an animation a frame at a time, where gif.EncodeAll would
// need all of them in memory. Each frame holds only the pixels that changed, in
// a palette of its own.
type gifWriter struct {
	out      io.Writer
	fps      int
	frames   int
	previous *image.RGBA
	// backdrop is the latest frame in which most pixels changed, and backdropShown is
	// how the GIF showed it. A pixel that goes back to its colour there is shown as it
	// was there. Otherwise a moving ball would leave a trail of other roundings.
	backdrop      *image.RGBA
	backdropShown *image.Paletted
}

const (
	gifHeaderSize = 13
	gifLoop       = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifTrailer    = "\x3b"
)

func (g *gifWriter) add(picture *image.RGBA) error {
	// Delays are in hundredths of a second, so the rounding is carried along.
	delay := 100*(g.frames+1)/g.fps - 100*g.frames/g.fps
	var single bytes.Buffer
	err := gif.EncodeAll(&single, &gif.GIF{
		Image: []*image.Paletted{g.changes(picture)},
		Delay: []int{delay}, Disposal: []byte{gif.DisposalNone},
		Config: image.Config{Width: picture.Rect.Dx(), Height: picture.Rect.Dy()},
	})
	if err != nil {
		return err
	}
	// That made a whole GIF of one frame, of which only the middle is wanted.
	frame := single.Bytes()[gifHeaderSize : single.Len()-len(gifTrailer)]
	if g.frames == 0 {
		frame = slices.Concat(single.Bytes()[:gifHeaderSize], []byte(gifLoop), frame)
	}
	g.frames, g.previous = g.frames+1, picture
	_, err = g.out.Write(frame)
	return err
}

func (g *gifWriter) close() error {
	_, err := io.WriteString(g.out, gifTrailer)
	return err
}

// changes returns the pixels that differ from the previous frame's, with all others
// transparent.
func (g *gifWriter) changes(picture *image.RGBA) *image.Paletted {
	var bounds image.Rectangle
	var changed []change
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if c := picture.RGBAAt(x, y); g.previous == nil || g.previous.RGBAAt(x, y) != c {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
				changed = append(changed, g.changeTo(image.Pt(x, y), c))
			}
		}
	}
	palette, indices := paletteFor(changed)
	frame := image.NewPaletted(cmp.Or(bounds, image.Rect(0, 0, 1, 1)), palette)
	for _, c := range changed {
		frame.SetColorIndex(c.at.X, c.at.Y, indices[c.color])
	}
	if len(changed) > picture.Rect.Dx()*picture.Rect.Dy()/2 {
		g.backdrop, g.backdropShown = picture, frame
	}
	return frame
}

func (g *gifWriter) changeTo(at image.Point, c color.RGBA) change {
	if g.backdrop == nil || g.backdrop.RGBAAt(at.X, at.Y) != c {
		return change{at: at, color: c}
	}
	index := g.backdropShown.ColorIndexAt(at.X, at.Y)
	if index == transparent {
		return change{at: at, color: c}
	}
	return change{at: at, color: g.backdropShown.Palette[index].(color.RGBA), restored: true}
}
