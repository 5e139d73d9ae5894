package checker

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"slices"
)

const tolerance = 3 // drivers round differently

// DifferenceFile is where Compare saves two images that differ.
const DifferenceFile = "difference.png"

func findWrongPixels(got, want *image.RGBA) (wrong []image.Point) {
	isNear := func(a, b uint8) bool { return max(a, b)-min(a, b) <= tolerance }
	for index := range len(got.Pix) / 4 {
		if !slices.EqualFunc(got.Pix[4*index:][:3], want.Pix[4*index:][:3], isNear) {
			wrong = append(wrong, image.Pt(index%got.Rect.Dx(), index/got.Rect.Dx()))
		}
	}
	return wrong
}

func describePixels(got, want *image.RGBA, wrong []image.Point) string {
	at := wrong[len(wrong)/2]
	return fmt.Sprintf("%d pixels differ. At %v yours is %v; expected %v.",
		len(wrong), at, got.RGBAAt(at.X, at.Y), want.RGBAAt(at.X, at.Y))
}

// saveDifference writes three images side by side, and returns a message.
func saveDifference(got, want *image.RGBA, wrong []image.Point) string {
	width := got.Rect.Dx()
	sheet := image.NewRGBA(image.Rect(0, 0, 3*width, got.Rect.Dy()))
	draw.Draw(sheet, sheet.Rect, image.Black, image.Point{}, draw.Src)
	draw.Draw(sheet, got.Rect, got, image.Point{}, draw.Over)
	draw.Draw(sheet, got.Rect.Add(image.Pt(width, 0)), want, image.Point{}, draw.Over)
	for _, at := range wrong {
		sheet.Set(2*width+at.X, at.Y, color.White)
	}
	var file bytes.Buffer
	_ = png.Encode(&file, sheet) // a bytes.Buffer cannot fail
	if err := os.WriteFile(DifferenceFile, file.Bytes(), 0o644); err != nil {
		return fmt.Sprint("Cannot save the images: ", err)
	}
	return DifferenceFile + " has yours, the expected one, and the differing pixels in white."
}
