package window

import (
	"image"
	"testing"
)

func TestFullscreenTakesTheMonitorWithMostOfTheWindow(t *testing.T) {
	monitors := []image.Rectangle{image.Rect(0, 0, 1920, 1080), image.Rect(1920, 0, 5760, 2160)}
	for left, want := range map[int]int{100: 0, 1500: 0, 1540: 1, 3000: 1, -5000: 0} {
		if got := findLargestOverlap(image.Rect(left, 50, left+800, 650), monitors); got != want {
			t.Errorf("a window at x = %d goes to monitor %d, want %d", left, got, want)
		}
	}
}

func TestWindowReopensWhereItWasOrOnAMonitorThatExists(t *testing.T) {
	areas := []image.Rectangle{image.Rect(0, 30, 1920, 1080), image.Rect(1920, 0, 3200, 1024)}
	for was, want := range map[image.Rectangle]image.Rectangle{
		image.Rect(1500, 100, 2300, 700):  image.Rect(1500, 100, 2300, 700), // across both
		image.Rect(-2000, 0, -1200, 600):  image.Rect(0, 30, 800, 630),
		image.Rect(3000, 900, 3800, 1500): image.Rect(2400, 424, 3200, 1024),
		image.Rect(9000, 0, 12840, 2160):  image.Rect(0, 30, 1920, 1080),
	} {
		if got := computeInitialBounds(Config{Place: was}, areas, 0); got != want {
			t.Errorf("from %v to %v, want %v", was, got, want)
		}
	}
	if got := computeInitialBounds(Config{Place: areas[1], Size: image.Pt(20, 10)}, areas, 0); got != image.Rect(950, 550, 970, 560) {
		t.Errorf("with a size of its own it opens at %v", got)
	}
}

func TestDefaultWindowSuitsTheDesktop(t *testing.T) {
	for desktop, want := range map[image.Point]image.Point{
		{3840, 2160}: {1920, 1440}, {1920, 1080}: {1280, 960}, {1366, 768}: {640, 480}, {640, 480}: {576, 432},
	} {
		if got := computeDefaultSize(image.Pt(640, 480), desktop); got != want {
			t.Errorf("on %v the window is %v, want %v", desktop, got, want)
		}
	}
}

func TestTitleBarOpensOnTheScreen(t *testing.T) {
	areas := []image.Rectangle{image.Rect(0, 0, 1920, 1080)}
	for was, want := range map[image.Rectangle]image.Rectangle{
		image.Rect(-2000, -500, -1200, 100): image.Rect(0, 30, 800, 630),
		image.Rect(50, 0, 850, 600):         image.Rect(50, 30, 850, 630),
		image.Rect(50, 30, 850, 630):        image.Rect(50, 30, 850, 630),
		image.Rect(9000, 0, 12840, 2160):    image.Rect(0, 30, 1920, 1080),
	} {
		if got := computeInitialBounds(Config{Place: was}, areas, 30); got != want {
			t.Errorf("from %v to %v, want %v", was, got, want)
		}
	}
}

func TestOnlyATitleBarsWorthOfHeightIsDrift(t *testing.T) {
	for size, want := range map[image.Point]bool{{640, 441}: true, {642, 504}: true, {640, 480}: false, {650, 480}: false, {640, 380}: false, {700, 500}: false} {
		if w := (Window{requestedSize: image.Pt(640, 480), points: size}); w.drifted() != want {
			t.Errorf("%v: %v", size, w.drifted())
		}
	}
	if w := (Window{points: image.Pt(10, 10)}); w.drifted() {
		t.Error("a window that has settled drifts")
	}
}
