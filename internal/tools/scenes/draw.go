package scenes

import (
	"math"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/observe"
	"github.com/fillrect/fillrect/internal/tools/xray"
)

// restAfter is how long a picture must have been still before frames stop.
var restAfter = [...]time.Duration{
	Menu:    100 * time.Millisecond,
	Paused:  100 * time.Millisecond,
	Playing: 1500 * time.Millisecond,
}

const (
	restAfterFrozen = 300 * time.Millisecond // the same, under a frozen x-ray
	// The scene is drawn unseen this often, to find out whether it has changed.
	lookEvery = 90 * time.Millisecond
)

// pictures is the two layers of a frame. The game has its own canvas and renderer,
// so that no edit to a shader can hide the message about it.
type pictures struct {
	game, over gfx.Canvas
	log        observe.Log // of the game's canvas
	checksums  [2]observe.Checksum

	sum        uint32 // a checksum of the calls to both canvases, at the latest look
	quiet      time.Duration
	sinceLook  time.Duration
	drawnCalls int
}

// Draw paints the frame: the game with one GPU, and all else with another.
func (s *Stack) Draw(gpus xray.GPUs) {
	p, showing := &s.pictures, s.showing()
	p.log.KeepCalls = s.xray != nil
	p.log.Watch(&p.game)
	p.game.KeepRects(s.EditedShaders)
	p.over.SetObserver(nil, gfx.OnlyMistakes)
	p.over.Begin(s.window.Area.Max.X, s.window.Area.Max.Y, "")
	if s.xray != nil {
		s.xray.Draw(&p.game, &p.over, gpus, s.window, showing.Game.Stepper, s.View, s.frameOf(showing))
	} else {
		s.paintGame(showing)
		p.drawnCalls = gpus.Game.Draw(p.game.List())
	}
	s.reportMistakes()
	s.paintOver()
	gpus.Over.DrawOver(p.over.List())

}

func (s *Stack) frameOf(showing Showing) games.Frame {
	f := showing.Game.Frame()
	f.ReducedMotion = s.ReducedMotion
	return f
}

func (s *Stack) paintGame(showing Showing) {
	c, size := &s.pictures.game, s.window.Area.Max
	if showing.Game == nil {
		c.Begin(size.X, size.Y, palette.Night)
	} else {
		showing.Game.Draw(c, size, s.View, s.frameOf(showing))
	}
}

func (s *Stack) paintOver() {
	p := &s.pictures
	p.over.SetView(s.Space.View)
	s.Top().Draw(&s.Context, &p.over)
	if s.showMeter && s.xray == nil {
		s.Meter.Draw(&p.over, s.Space, p.game.List().Quads(), p.drawnCalls)
	}
	s.notices.draw(&p.over, s.Space)
}

func (s *Stack) reportMistakes() {
	for _, mistake := range s.pictures.game.List().Mistakes {
		s.Notify(explain(mistake))
	}
}

// resting reports whether the picture on the display is still right.
func (s *Stack) resting(showing Showing, stirred bool) bool {
	p := &s.pictures
	p.quiet, p.sinceLook = p.quiet+s.Elapsed, p.sinceLook+s.Elapsed
	if stirred || s.alwaysMoving(showing) {
		p.quiet = 0
		return false
	}
	if s.frozen() {
		return p.quiet > restAfterFrozen
	}
	if p.sinceLook > lookEvery {
		s.look()
	}
	return p.quiet > restAfter[showing.Activity]
}

// look notes whether the scene makes the same calls as it did last time.
func (s *Stack) look() {
	p := &s.pictures
	p.checksums[0].Watch(&p.game)
	p.checksums[1].Watch(&p.over)
	game, _ := s.paintUnseen()
	sum := p.checksums[0].Sum + p.checksums[1].Sum
	if len(game.Layers) > 0 { // an effect may move with the time
		sum += math.Float32bits(float32(game.Time))
	}
	if sum != p.sum {
		p.quiet = 0
	}
	p.sum, p.sinceLook = sum, 0
}

// paintUnseen fills both canvases, and sends nothing to a GPU.
func (s *Stack) paintUnseen() (game, over *gfx.List) {
	s.pictures.over.Begin(s.window.Area.Max.X, s.window.Area.Max.Y, "")
	s.paintGame(s.showing())
	s.reportMistakes()
	s.paintOver()
	return s.pictures.game.List(), s.pictures.over.List()
}

// alwaysMoving reports whether every frame must be drawn, whatever it holds.
func (s *Stack) alwaysMoving(showing Showing) bool {
	switch {
	case s.showMeter, showing.Busy:
		return true
	case s.frozen():
		return len(s.notices.queue) > 0 // a notice will soon go away
	default:
		return s.xray != nil || showing.Activity == Contest
	}
}

// Words returns each text on the screen, for tests.
func (s *Stack) Words() (words []string) {
	p := &s.pictures
	p.log.KeepCalls = true
	p.log.Watch(&p.game)
	(&observe.Log{KeepCalls: true}).Watch(&p.over)
	game, over := s.paintUnseen()
	for _, call := range append(game.Calls, over.Calls...) {
		if call.Name == "FillText" && call.Text != "" {
			words = append(words, call.Text)
		}
	}
	return words
}
