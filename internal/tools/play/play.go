// Package play is one running game. A match, a menu's preview, a replay, an
// export and a student's game all tick through it.
package play

import (
	"image"
	"maps"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

// A Game joins a stepper to its recorder or its replay, if it has either.
type Game struct {
	*games.Stepper
	Recorder *replay.Recorder
	Player   *replay.Player
	hook     games.TickHook // whichever of those it has
	// SealWhenOver ends the recording on the tick that ends the match.
	SealWhenOver bool
	// OnTick is called before each tick, unless it is nil.
	OnTick func()

	// Whoever shows the game takes these after each frame.
	Audio Audio
	Ticks int
}

// A Span is how far a game is to go on: some time, and some ticks besides.
type Span struct {
	Time  time.Duration
	Ticks int
}

// Start starts a game that is not recorded.
func Start(spec games.Spec, seed uint64) *Game {
	return &Game{Stepper: games.NewStepper(spec, seed), Audio: newAudio()}
}

// Record starts a game and its recording, with what the game saved in earlier runs.
func Record(subject replay.Subject, spec games.Spec, seed uint64, saved map[string]string) *Game {
	g := Start(spec, seed)
	g.Store.Values = maps.Clone(saved)
	g.Recorder = replay.NewRecorder(subject, g.Stepper, seed)
	g.hook = g.Recorder
	return g
}

// Resume goes on with a game and its recording from the end of a replay. No key is down.
func Resume(r *replay.Replay) (*Game, error) {
	recorder, stepper, err := replay.Resume(r)
	if err != nil {
		return nil, err
	}
	stepper.Input.ReleaseAll()
	return &Game{Stepper: stepper, Recorder: recorder, hook: recorder, Audio: newAudio()}, nil
}

// Watch starts a replay.
func Watch(r *replay.Replay) *Game {
	player := replay.NewPlayer(r)
	return &Game{Stepper: player.Stepper, Player: player, hook: player}
}

// Advance lets the game go on, and returns the ticks that were run.
func (g *Game) Advance(by Span) int {
	ran := g.Run(g.Due(by.Time)+by.Ticks, g)
	g.Ticks += ran
	return ran
}

// WatchToEnd returns the game as it stands at the end of a replay.
func WatchToEnd(r *replay.Replay) *Game {
	game := Watch(r)
	game.Advance(Span{Ticks: r.Ticks})
	return game
}

// DrawUnseen calls the game's Draw, to find out whether that panics.
func (g *Game) DrawUnseen() {
	size := g.Spec.Bounds().Size()
	g.Draw(&gfx.Canvas{}, size, g.Spec.Fit(image.Rectangle{Max: size}), g.Frame())
}

// Before makes a Game a games.TickHook.
func (g *Game) Before(s *games.Stepper) bool {
	if g.OnTick != nil {
		g.OnTick()
	}
	return g.hook == nil || g.hook.Before(s)
}

// After makes a Game a games.TickHook.
func (g *Game) After(s *games.Stepper, t *games.Tick) {
	g.Audio.Add(t.Tones, t.Cues)
	if g.hook != nil {
		g.hook.After(s, t)
	}
	if g.SealWhenOver && g.Result().Over {
		g.Recorder.Seal(s)
	}
}

// Result returns how the game stands. A game that has quit is over. Apart from
// that, only a games.Match has a result.
func (g *Game) Result() games.Result {
	result := replay.ResultOf(g.Stepper)
	result.Over = result.Over || g.Ended
	return result
}

// Replay returns the recording so far.
func (g *Game) Replay() *replay.Replay {
	snapshot := g.Recorder.Replay(g.Stepper)
	return &snapshot
}

// Frame returns the moment to draw.
func (g *Game) Frame() games.Frame {
	f := g.Stepper.Frame()
	if g.Ended || g.Player != nil && g.Player.Done() {
		f.Alpha = 1
	}
	return f
}
