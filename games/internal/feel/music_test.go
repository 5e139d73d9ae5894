package feel_test

import (
	"math"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/pong"
	"github.com/fillrect/fillrect/games/snake"
)

// onASmallSpeaker returns the dBFS that is left after two high-pass filters at 200 Hz, and the
// greatest jump between two samples.
func onASmallSpeaker(music games.Cue) (level, jump float64) {
	var low [2]float64
	power, before := 0.0, 0.0
	for _, sample := range music.Sound.Samples {
		x := float64(sample[0]) / math.MaxInt16
		jump, before = max(jump, math.Abs(x-before)), x
		for n := range low {
			low[n] += (x - low[n]) * 2 * math.Pi * 200 / float64(music.Sound.Rate)
			x -= low[n]
		}
		power += x * x * music.Volume * music.Volume
	}
	return 10 * math.Log10(power/float64(len(music.Sound.Samples))), jump
}

func TestMusicBuildsInFourStagesThatASmallSpeakerPlays(t *testing.T) {
	for _, spec := range []games.Spec{
		pong.Smash(pong.SmashOptions{Rival: 3, Revision: pong.Latest}),
		snake.Course(snake.CourseOptions{Maze: 1, Demo: true, Revision: snake.Latest}),
	} {
		var levels []float64
		var playing *games.Sound
		s, before := games.NewStepper(spec, 1), -34.0
		for s.Step(); s.Music().Sound != nil; s.Step() {
			if s.Music().Sound == playing {
				continue
			}
			level, jump := onASmallSpeaker(s.Music())
			if level <= before || jump > 1 {
				t.Errorf("%s: a stage of %.1f dBFS follows %.1f, and jumps by %.1f", spec.Name, level, before, jump)
			}
			playing, levels, before = s.Music().Sound, append(levels, level), level
		}
		if t.Logf("%s: %.1f dBFS", spec.Name, levels); len(levels) != 4 {
			t.Error("there are not four stages")
		}
	}
}
