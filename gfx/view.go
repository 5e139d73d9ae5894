package gfx

import (
	"image"
	"math"
)

// A View is a viewport and its transform. The same one scales the drawing, sizes
// the glyphs and maps the pointer, so the three cannot disagree.
// The frame loop makes views; a game does not need to.
type View struct {
	Area  image.Rectangle // the device pixels that may be drawn
	X, Y  float64         // the device position of the drawing's origin
	Scale float64         // device pixels per unit
}

// Fit shows the rectangle units as large as it will go in the middle of the
// rectangle pixels. Its top left corner lands on a whole pixel.
func Fit(units, pixels image.Rectangle) View {
	if units.Empty() || pixels.Empty() {
		return View{Scale: 1}
	}
	w, h := float64(units.Dx()), float64(units.Dy())
	scale := min(float64(pixels.Dx())/w, float64(pixels.Dy())/h)
	size := image.Pt(int(math.Round(w*scale)), int(math.Round(h*scale)))
	origin := pixels.Min.Add(pixels.Size().Sub(size).Div(2))
	return View{
		Area:  image.Rectangle{Min: origin, Max: origin.Add(size)},
		X:     float64(origin.X) - float64(units.Min.X)*scale,
		Y:     float64(origin.Y) - float64(units.Min.Y)*scale,
		Scale: scale,
	}
}

// Units converts a position in device pixels, and says whether it is in Area.
func (v View) Units(px, py float64) (x, y float64, inside bool) {
	pixel := image.Pt(int(math.Floor(px)), int(math.Floor(py)))
	return (px - v.X) / v.Scale, (py - v.Y) / v.Scale, pixel.In(v.Area)
}
