package atlas

import (
	"image"
	"testing"
)

// drawFrame locates the keys from first to end, and returns how many were rejected.
func drawFrame(a *Atlas[int], first, end, size int) (rejectedCount int) {
	a.BeginFrame()
	for key := first; key < end; key++ {
		if _, ok := a.Locate(key, image.Pt(size, size)); !ok {
			rejectedCount++
		}
	}
	return rejectedCount
}

func TestAtlasGrowsForImagesInUseUpToItsLimit(t *testing.T) {
	var a Atlas[int]
	for range 100 {
		if rejectedCount := drawFrame(&a, 0, 70, 510); rejectedCount != 6 || a.Size() != maxSize || a.Version != 0 {
			t.Fatalf("%d are rejected, at size %d and version %d", rejectedCount, a.Size(), a.Version)
		}
	}
	for frame := range maxIdleFrames + 2 {
		if drawFrame(&a, 0, 1, 510); (a.Size() == 512) != (frame > maxIdleFrames) {
			t.Fatalf("after %d frames with one image its size is %d", frame, a.Size())
		}
	}
	if drawFrame(&a, 1, 2, MaxImageSize+1) != 1 {
		t.Error("a large image is taken")
	}
}

func TestStreamOfNewImagesDoesNotGrowTheAtlas(t *testing.T) {
	var a Atlas[int]
	rejectedCount := 0
	for frame := range 1000 {
		if rejectedCount += drawFrame(&a, frame, frame+1, 126); a.Size() > cheapSize {
			t.Fatal(frame, a.Size())
		}
	}
	if rejectedCount != 1000/65 {
		t.Errorf("%d are rejected", rejectedCount)
	}
}
