package shell

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/opengl"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/session"
	"github.com/fillrect/fillrect/internal/app/store"
	"github.com/fillrect/fillrect/internal/dev/bot"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/scenes"
	"github.com/fillrect/fillrect/internal/tools/xray"
)

const frameTime = 10 * time.Millisecond

var (
	modernPong   = bot.Choose("pong modern 5")
	classicPong  = bot.Choose("pong classic 1")
	modernSnake  = bot.Choose("snake modern 5")
	classicSnake = bot.Choose("snake classic 1")
	theMenu      catalog.Choice
)

// A rig is a shell with a made-up window, gamepads and GPU.
type rig struct {
	*Shell
	t         *testing.T
	size      image.Point
	devices   []input.Pad
	unfocused bool
	log       strings.Builder
	out       *scenes.Output
	gpu       fakeGPU
	heard     []float64 // the pitch of each beep, unless this is nil
}

// newHome gives a test its own folder of saved files.
func newHome(t *testing.T) { setHome(t, t.TempDir()) }

func setHome(t *testing.T, home string) {
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, home)
	}
}

func start(t *testing.T, choice catalog.Choice) *rig {
	newHome(t)
	return startAgain(t, choice)
}

func startAgain(t *testing.T, choice catalog.Choice) *rig {
	r, saved := &rig{t: t, size: image.Pt(1280, 720)}, store.Open()
	layout := func(key input.Key) string { return map[input.Key]string{input.KeyW: "Z", input.KeyZ: "W"}[key] }
	r.Shell = New(scenes.New("fillrect", &r.log, layout), Config{Manager: &session.Manager{Store: saved}, Settings: saved.Settings(), Seed: 1, Play: choice, Layout: layout})
	t.Cleanup(func() { r.scenes.Make(scenes.Quit()) }) // which waits for the writers in the background
	r.frame()
	return r
}

// A fakeGPU takes a run for a draw call.
type fakeGPU struct{ batches []opengl.Batch }

func (*fakeGPU) Finish()                               {}
func (*fakeGPU) Read(area image.Rectangle) *image.RGBA { return image.NewRGBA(area) }
func (*fakeGPU) DrawOver(list *gfx.List) int           { return len(list.Runs) }
func (g *fakeGPU) Batches() []opengl.Batch             { return g.batches }

func (g *fakeGPU) Draw(list *gfx.List) int {
	g.batches = g.batches[:0]
	for _, run := range list.Runs {
		g.batches = append(g.batches, opengl.Batch{Quads: run.Count})
	}
	return len(list.Runs)
}

func (r *rig) update(f loop.Report) {
	f.Elapsed, f.Interval, f.Period, f.Size = frameTime, frameTime, frameTime, r.size
	r.out = r.Update(scenes.Input{Report: f, Pads: r.devices, Unfocused: r.unfocused})
	if r.heard != nil {
		for _, tone := range r.out.Tones {
			r.heard = append(r.heard, tone.Hz)
		}
	}
}

func (r *rig) frame(events ...input.Event) { r.update(loop.Report{Events: events}) }

func (r *rig) wait(d time.Duration) {
	for ; d > 0; d -= frameTime {
		r.frame()
	}
}

func (r *rig) tap(keys ...input.Key) {
	for _, key := range keys {
		r.frame(input.Event{Kind: input.Press, Key: key}, input.Event{Kind: input.Release, Key: key})
	}
}

func (r *rig) point(x, y float64) { r.frame(input.Event{Kind: input.Move, X: x, Y: y}) }

func (r *rig) paint() { r.scenes.Draw(xray.GPUs{Game: &r.gpu, Over: &r.gpu}) }

// text returns all the words on the screen.
func (r *rig) text() string { return strings.Join(r.scenes.Words(), "|") }

func (r *rig) expect(words string) {
	r.t.Helper()
	if text := r.text(); !strings.Contains(text, words) {
		r.t.Fatalf("%q is not on the screen: %s", words, text)
	}
}

func (m *menu) asMenu() *menu { return m }

// menu returns the page that is showing, or nil.
func (r *rig) menu() *menu {
	if page, ok := r.scenes.Top().(interface{ asMenu() *menu }); ok {
		return page.asMenu()
	}
	return nil
}

// match returns the match that is showing, or nil.
func (r *rig) match() *match {
	m, _ := r.scenes.Top().(*match)
	return m
}

func (r *rig) playing(choice catalog.Choice) bool {
	return r.match() != nil && r.match().Choice.Is(choice)
}

// choose walks down to each row in turn and presses Enter. From the main menu it looks under More too.
func (r *rig) choose(labels ...string) {
	r.t.Helper()
	for _, label := range labels {
		if r.menu() == nil {
			r.t.Fatalf("there is no menu for %q: %s; %s", label, r.text(), &r.log)
		}
		n := slices.IndexFunc(r.menu().rows, func(each row) bool {
			return strings.HasPrefix(strings.TrimSpace(each.Label), label) || each.Number == label
		})
		if n < 0 && r.menu().Logo && label != moreLabel {
			r.choose(moreLabel, label)
			continue
		} else if n < 0 {
			r.t.Fatalf("there is no %q: %s", label, r.text())
		}
		for r.menu().selected != n {
			r.tap(input.KeyDown)
		}
		r.tap(input.KeyEnter)
	}
}

func (r *rig) game() *play.Game { return r.scenes.Top().Showing(&r.scenes.Context).Game }

func (r *rig) state() []float64 { return r.game().Game.(games.Match).AppendState(nil) }

func (r *rig) playToTheEnd() {
	r.tap(input.KeySpace) // the first serve
	for r.match() != nil {
		r.frame()
	}
}

// playWell has a bot play the match to its end, or for so many frames.
func (r *rig) playWell(frames int) {
	player := bot.Keen(r.match().Choice, 1)
	for ; r.match() != nil && frames > 0; frames-- {
		player(r.game().Stepper)
		r.frame()
	}
}
