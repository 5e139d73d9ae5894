//go:build cgo

package golden

import (
	"fmt"
	"image"
	"image/draw"
	"regexp"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/components"
	"github.com/fillrect/fillrect/games/gauntlet"
	"github.com/fillrect/fillrect/games/internal/feel"
	"github.com/fillrect/fillrect/games/internal/smash"
	"github.com/fillrect/fillrect/games/pong"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/opengl"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/dev/bot"
	"github.com/fillrect/fillrect/internal/dev/screens"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

func TestMain(m *testing.M) { screens.Main(m) }

// A film is some small frames, three to a row.
type film []*image.RGBA

func (f *film) shoot(t *testing.T, s *games.Stepper) {
	frame, moment := image.Rect(0, 0, feel.Width/2, feel.Height/2), s.Frame()
	moment.Alpha = 0.4
	var c gfx.Canvas
	s.Draw(&c, frame.Max, s.Spec.Fit(frame), moment)
	screens.Do(t, func(r, _ *opengl.Renderer) {
		r.Draw(c.List())
		*f = append(*f, r.Read(frame))
	})
}

func (f film) check(t *testing.T, name string) {
	sheet := image.NewRGBA(image.Rect(0, 0, 3*320, (len(f)+2)/3*180))
	draw.Draw(sheet, sheet.Rect, image.Black, image.Point{}, draw.Src)
	for n, frame := range f {
		draw.Draw(sheet, frame.Rect.Add(image.Pt(n%3*320, n/3*180)), frame, image.Point{}, draw.Src)
	}
	screens.Check(t, "game-"+regexp.MustCompile(`\W+`).ReplaceAllString(name, "-"), sheet)
}

// Things happen when a game makes a sound. So besides the start and the end, the frames are from just
// after each sound that has not been heard before.
func TestScreensOfEveryGame(t *testing.T) {
	for _, words := range filmed() {
		start := func() (*games.Stepper, bot.Bot) { return begin(words) }
		moments, heard, end := map[int]bool{}, map[any]bool{}, 0
		for s, player := start(); end < 6000 && !replay.ResultOf(s).Over; end++ {
			player(s)
			tick, count := s.Step(), len(heard)
			for _, cue := range tick.Cues {
				heard[cue.Sound] = true
			}
			for _, tone := range tick.Tones {
				heard[tone] = true
			}
			if len(heard) > count && count < 9 {
				moments[end+s.Spec.Rate/20] = true
			}
		}
		var frames film
		s, player := start()
		frames.shoot(t, s)
		for tick := range end + 10 {
			player(s)
			if s.Step(); moments[tick] || tick == end*3/4 {
				frames.shoot(t, s)
			}
		}
		frames.shoot(t, s)
		frames.check(t, nameOf(words))
	}
}

// Nobody plays, so each round is soon lost.
func TestScreensOfTheGauntlet(t *testing.T) {
	var frames film
	s := games.NewStepper(gauntlet.Spec("2026-03-01", pong.SmashOptions{Revision: 4}), 1)
	run, tap := s.Game.(interface{ Playing() string }), func(key input.Key) {
		s.Input.Apply(input.Event{Kind: input.Press, Key: key})
		s.Input.Apply(input.Event{Kind: input.Release, Key: key})
		s.Run(2, nil)
	}
	for _, side := range []input.Key{input.KeyRight, input.KeyLeft} {
		s.Run(60, nil)
		tap(side)
		frames.shoot(t, s)
		tap(input.KeySpace)
		tap(input.KeySpace)
		s.Run(130, nil)
		frames.shoot(t, s)
		for played := s.Game.(games.Match).AppendState(nil)[0]; s.Game.(games.Match).AppendState(nil)[0] == played; {
			s.Step()
		}
		s.Run(100, nil)
		frames.shoot(t, s)
		for run.Playing() != "" {
			s.Step()
		}
	}
	frames.check(t, "gauntlet")
}

func TestScreensOfTheLessonsAndTheEnding(t *testing.T) {
	var frames film
	for n, name := range components.Names() {
		s := games.NewStepper(bot.Choose(fmt.Sprint("components - 1 lesson=", name)).Spec(), 1)
		s.Input.Apply(input.Event{Kind: input.Move, X: 100, Y: 60, Inside: true})
		if n%3 == 2 {
			s.Input.Apply(input.Event{Kind: input.Press, Key: input.KeyTab})
		}
		s.Run(40, nil)
		frames.shoot(t, s)
	}
	s := games.NewStepper(smash.Finale(), 1)
	s.Run(100, nil)
	frames.shoot(t, s)
	frames.check(t, "lessons and ending")
}
