//go:build cgo

package hotreload

import (
	"cmp"
	"image"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/input/window"
	"github.com/fillrect/fillrect/internal/tools/desktop"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/scenes"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

const reportInterval = 100 * time.Millisecond

// A Client is the child's half. It wraps the game's scene.
type Client struct {
	scenes.Scene
	session
	first, previous command // the first that it got, and that of the previous frame

	frameCount     int
	lastReportTime time.Time
	reportedMusic  *games.Sound
	isPaused       bool // and the supervisor knows it
	isUnfocused    bool
	wantsRestart   bool // F5 has been pressed in this frame
	wasEscaped     bool // the latest tick had Esc, so a Quit in it is the player's
}

// Connect returns nil unless this process is a child of a supervisor.
func Connect() *Client {
	if link == nil {
		return nil
	}
	c := &Client{first: <-link.first}
	c.history = cmp.Or(c.first.History, &History{})
	return c
}

// CanRecord reports whether a replay could reach the game's state.
func (c *Client) CanRecord() bool { return c.first.History != nil && c.history.Checkpoint == nil }

type noGame struct{}

func (noGame) Update(*games.Tick)            {}
func (noGame) Draw(*gfx.Canvas, games.Frame) {}

// Start returns the game at the end of its history, and from then on reports each tick before it runs.
func (c *Client) Start(spec games.Spec, newGame GameFactory) *play.Game {
	if c.first.History == nil { // this window only says why the game has stopped
		spec = games.Spec{Name: spec.Name, Width: spec.Width, Height: spec.Height, Rate: 1}
		spec.Background, spec.New = palette.Night, func(games.Random) games.Game { return noGame{} }
		return newGame(spec, 0, nil)
	}
	err := c.resume(spec, newGame, c.first.Window.Alpha, func(tick int) {
		if link.heartbeat(); tick%16 == 0 && c.isReportDue() {
			link.send(replayedTicks(tick))
		}
	})
	if err != nil {
		link.fail(err.Error(), "")
	}
	link.beginLoading() // the window comes next
	link.send(caughtUp(c.history.Ticks))
	c.game.OnTick = func() {
		link.heartbeat()
		if c.isPaused = false; c.history.Ticks%spec.Rate == 0 { // the game may be about to crash
			c.sendCheckpoint()
		}
		c.history.Ticks++
		link.send(tickStarted{c.history.Ticks, c.game.Input.All})
		c.wasEscaped = c.game.Input.Pressed(input.KeyEscape)
	}
	return c.game
}

// Finish tells the supervisor why the window has closed.
func (c *Client) Finish(err error) {
	if c.game != nil && c.game.Ended && !c.wasEscaped {
		link.send(failed{Reason: "the game has called Quit"})
	} else if err == nil {
		link.send(quitRequested)
	}
}

func (c *Client) sendCheckpoint() {
	if state := c.takeCheckpoint(); state != nil {
		link.send(state)
	}
}

func (c *Client) isReportDue() bool {
	if time.Since(c.lastReportTime) < reportInterval {
		return false
	}
	c.lastReportTime = time.Now()
	return true
}

// Attach wraps a scene, and configures its window to be like the previous version's.
func (c *Client) Attach(scene scenes.Scene, flags *desktop.Config, config *window.Config) scenes.Scene {
	if w := link.latest.Load().Window; !w.Bounds.Empty() {
		flags.Size = image.Point{}
		config.Place, config.Maximized = w.Bounds, w.Maximized
		config.Fullscreen, config.Unfocused = w.Fullscreen, w.Unfocused
	}
	c.Scene = scene
	return c
}

// RunFrame updates the desktop's scenes, and exchanges the frame's messages.
func (c *Client) RunFrame(d *desktop.Desktop, in scenes.Input) *scenes.Output {
	const firstFrame, secondFrame = 1, 2
	latest := *link.latest.Load()
	if c.frameCount++; c.frameCount == firstFrame && c.game != nil {
		d.Scenes.SetOverlays(latest.Window.Overlays)
	}
	out := d.Scenes.Update(in)
	link.heartbeat()
	switch c.frameCount {
	case firstFrame: // the driver compiles its shaders in this frame
		link.beginLoading()
	case secondFrame:
		link.isPresented.Store(true)
		if link.send(presented); c.first.Notice != "" {
			d.Scenes.Notify(c.first.Notice)
		}
	}
	if latest = *link.latest.Load(); latest.Error != c.previous.Error {
		d.Scenes.SetProblem(latest.Error)
	}
	if c.frameCount > firstFrame && (c.isReportDue() || c.wantsRestart || latest.Pause != c.previous.Pause) {
		c.sendWindowState(d, latest.Window)
	}
	if c.wantsRestart { // the window's state has gone first, so the next knows that this one has the focus
		c.wantsRestart = false
		link.send(restartRequested)
	}
	c.sendGameState(latest.Pause && !c.isPaused)
	if c.isUnfocused {
		out.Music.Volume = 0
	}
	c.previous, out.Quit = latest, out.Quit || latest.Exit
	return out
}

func (c *Client) sendWindowState(d *desktop.Desktop, state windowState) {
	if c.game != nil {
		state.Overlays, state.Alpha = d.Scenes.Overlays(), c.game.Frame().Alpha
	}
	w := d.Window
	state.Bounds, state.Maximized = w.Place(), w.Maximized()
	state.Fullscreen, state.Unfocused = w.Fullscreen(), !w.Focused()
	link.send(state)
}

func (c *Client) sendGameState(isPausing bool) {
	if c.game == nil {
		return
	}
	if cue := c.game.Music(); c.initial != nil && (cue.Sound != c.reportedMusic || isPausing) {
		c.reportedMusic = cue.Sound
		link.send(identifyMusic(cue))
	}
	if isPausing {
		c.isPaused = true
		c.sendCheckpoint()
		link.send(paused)
	}
}

// Handle takes F5.
func (c *Client) Handle(ctx *scenes.Context, e input.Event) scenes.Move {
	if e.Key != input.KeyF5 {
		return c.Scene.Handle(ctx, e)
	}
	c.wantsRestart = c.wantsRestart || e.Kind == input.Press
	return scenes.Move{}
}

// Update runs no tick without the focus, or while the supervisor pauses the game.
func (c *Client) Update(ctx *scenes.Context) scenes.Move {
	latest := link.latest.Load()
	if c.isUnfocused = ctx.Away; c.isUnfocused || latest.Pause || latest.Exit {
		ctx.Span = play.Span{}
	}
	return c.Scene.Update(ctx)
}

// Draw adds a hint.
func (c *Client) Draw(ctx *scenes.Context, canvas *gfx.Canvas) {
	hint := "F5 begins again"
	if c.isUnfocused && c.game != nil {
		hint = "Frozen until this window has the focus"
	}
	ui.Hint(canvas, ctx.Space, ctx.Space.View, cmp.Or(c.previous.Progress, hint), 1)
}
