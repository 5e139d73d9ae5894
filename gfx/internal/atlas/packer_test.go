package atlas

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestRectanglesNeverOverlapAndFillMostOfTheTexture(t *testing.T) {
	random, p := rand.New(rand.NewPCG(1, 1)), Packer{Size: image.Pt(256, 256)}
	var regions []image.Rectangle
	area := 0
	for range 999 {
		size := image.Pt(1+random.IntN(40), 1+random.IntN(40))
		region, ok := p.Allocate(size)
		if !ok {
			continue
		}
		if region.Size() != size || !region.In(image.Rectangle{Max: p.Size}) || slices.ContainsFunc(regions, region.Overlaps) {
			t.Fatal(size, region)
		}
		regions, area = append(regions, region), area+size.X*size.Y
	}
	if area < 256*256*6/10 {
		t.Errorf("%d texels are used", area)
	}
}
