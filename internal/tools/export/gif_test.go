package export

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

func TestGIFPlaysBackEveryFrameExactlyAndOnTime(t *testing.T) {
	var file bytes.Buffer
	random, writer, bounds := rand.New(rand.NewPCG(1, 1)), gifWriter{out: &file, fps: 30}, image.Rect(0, 0, 40, 30)
	picture := image.NewRGBA(bounds)
	draw.Draw(picture, bounds, image.Black, image.Point{}, draw.Src)
	var frames []*image.RGBA
	for n := range 30 {
		picture = &image.RGBA{Pix: slices.Clone(picture.Pix), Stride: picture.Stride, Rect: bounds}
		for range n % 3 * 100 { // every third frame is like the one before
			picture.SetRGBA(random.IntN(40), random.IntN(30), color.RGBA{uint8(random.Uint32()), uint8(random.Uint32()), 9, 255})
		}
		frames = append(frames, picture)
		if err := writer.add(picture); err != nil {
			t.Fatal(err)
		}
	}
	_ = writer.close()

	read, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	shown, hundredths := image.NewRGBA(bounds), 0
	for n, frame := range read.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		if hundredths += read.Delay[n]; !bytes.Equal(shown.Pix, frames[n].Pix) {
			t.Fatalf("frame %d differs", n)
		}
	}
	if hundredths != 100 || read.LoopCount != 0 {
		t.Errorf("it lasts %d hundredths, with loop count %d", hundredths, read.LoopCount)
	}
}

func TestNameIsDoneAsItSaysOrRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	r := &replay.Replay{Spec: games.Spec{Width: 9, Height: 9, Rate: 1}}
	r.Ticks = 9
	for name, want := range map[string]string{"clip.m4v": ".gif file, or a folder", "-": ".gif file", "a.APNG": ".gif file", "big.gif": "limit of as many pixels as 3840x2160"} {
		err := Run(t.Context(), r, Config{Path: name, Size: image.Pt(8192, 8192)})
		if left, _ := os.ReadDir("."); err == nil || !strings.Contains(err.Error(), want) || len(left) > 0 {
			t.Errorf("%s: %v, leaving %v", name, err, left)
		}
	}
	for _, folder := range []string{"frames", "take.2", "v1.0", "clip.m4v/", ".hidden", "./out"} {
		if NamesAFormat(folder) {
			t.Errorf("%s is a fair name for a folder", folder)
		}
	}
}

func TestGIFOfABallOverASkyIsCloseAndLeavesNoTrail(t *testing.T) {
	var file bytes.Buffer
	writer, bounds := gifWriter{out: &file, fps: 50}, image.Rect(0, 0, 160, 90)
	random := rand.New(rand.NewPCG(2, 2))
	var frames []*image.RGBA
	for n := range 8 {
		picture := image.NewRGBA(bounds)
		for i := range 160 * 90 {
			x, y := i%160, i/160
			c := color.RGBA{uint8(20 + 2*y), uint8(30 + x), uint8(250 - x/2 - y), 255}
			switch {
			case x/20 == n && y/20 == 2: // a ball of many colours
				c = color.RGBA{255, uint8(random.Uint32()), uint8(random.Uint32()), 255}
			case y < 8: // a flat bar
				c = color.RGBA{16, 19, 26, 255}
			case x == 150 && y == 20: // one pixel that is unlike the rest
				c = color.RGBA{0, 255, 0, 255}
			}
			picture.SetRGBA(x, y, c)
		}
		frames = append(frames, picture)
		_ = writer.add(picture)
	}
	_ = writer.close()
	read, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	shown, first := image.NewRGBA(bounds), image.NewRGBA(bounds)
	draw.Draw(first, bounds, read.Image[0], image.Point{}, draw.Src)
	for n, frame := range read.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		for i, got := range shown.Pix {
			want := frames[n].Pix[i]
			if off := max(got, want) - min(got, want); off > 40 || off > 0 && i < 8*shown.Stride {
				t.Fatalf("in frame %d, pixel %d, %d is off by %d", n, i/4%160, i/4/160, off)
			}
		}
	}
	for x := 20; x < 140; x++ {
		if shown.At(x, 50) != first.At(x, 50) {
			t.Fatalf("the ball left %v in place of %v at x = %d", shown.At(x, 50), first.At(x, 50), x)
		}
	}
}
