package main

import (
	"slices"
	"testing"
)

func TestRatioIsOfTheFastestPeerRoundByRound(t *testing.T) {
	got := ratios(map[string][]float64{ours: {1, 2, 4}, "sdl2": {1, 9, 9}, "sdl3": {3, 4, 6}})
	if !slices.Equal(got, []float64{3, 2, 1.5}) || median(got) != 2 || median(got[:2]) != 2.5 {
		t.Error(got)
	}
}
