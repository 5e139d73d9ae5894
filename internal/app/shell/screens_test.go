package shell

import (
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx/opengl"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/store"
	"github.com/fillrect/fillrect/internal/dev/bot"
	"github.com/fillrect/fillrect/internal/dev/screens"
	"github.com/fillrect/fillrect/internal/dev/testkit"
	"github.com/fillrect/fillrect/internal/tools/xray"
)

func TestMain(m *testing.M) {
	time.Local = time.UTC // the tables of scores show times
	screens.Main(m)
}

// looksLike compares the window with a stored picture.
func (r *rig) looksLike(name string) {
	r.t.Helper()
	r.shows(name, image.Pt(640, 360))
}

func (r *rig) shows(name string, size image.Point) {
	r.t.Helper()
	r.size = size
	r.frame()
	var picture *image.RGBA
	screens.Do(r.t, func(game, over *opengl.Renderer) {
		r.scenes.Draw(xray.GPUs{Game: game, Over: over})
		picture = over.Read(image.Rectangle{Max: r.size})
	})
	screens.Check(r.t, name, picture)
}

func pretendItIsMarchThe4th(t *testing.T) { pretendItIs(t, "2026-03-04") }

func pretendItIs(t *testing.T, date string) {
	clock := catalog.Date.Fresh
	catalog.Date.Fresh = func() string { return date }
	t.Cleanup(func() { catalog.Date.Fresh = clock })
}

func (r *rig) addScore(choice catalog.Choice, score int) {
	r.Store.AddScore(choice.Table(), 1, store.Score{Score: score, Date: time.Now()}, nil)
}

func TestScreensOfTheMenu(t *testing.T) {
	pretendItIsMarchThe4th(t) // a Wednesday
	r := start(t, theMenu)
	released, _ := os.ReadFile(filepath.Join(testkit.Root(), "testdata", "saved", "v1", "scores.json"))
	r.Store.CreateSettings()
	_ = os.WriteFile(r.Store.Path("scores.json"), released, 0o644)
	r.choose("Best scores")
	r.looksLike("scores")
	for n, score := range []int{1000, 1900, 1700} {
		r.addScore(catalog.Circuit()[n].Choice, score)
	}
	for date, score := range map[string]int{"2026-03-03": 1500, "2026-03-02": 1499, "2026-02-14": 2000} {
		r.addScore(catalog.Find("daily", "").Defaults().With(catalog.Date, date), score)
	}
	r.addScore(catalog.Gauntlet().With(catalog.Date, "2026-03-03"), 900)
	r.tap(input.KeyEscape, input.KeyEscape, input.KeyUp, input.KeyUp, input.KeyUp)
	r.wait(time.Second)
	r.looksLike("menu")
	for _, page := range [][2]string{
		{"The Circuit", "circuit"}, {"Pong", "pong"}, {"Snake", "snake"}, {"Today", "today"}, {"More", "more"},
	} {
		r.choose(page[0])
		r.looksLike("menu-" + page[1])
		r.tap(input.KeyEscape)
	}
	r.choose("Originals")
	r.looksLike("menu-originals")
	r.tap(input.KeyEscape)
	r.choose("Settings")
	r.looksLike("menu-settings")
	r.choose("Controls", "Player 2 up")
	r.tap(input.KeyP)
	r.scenes.SetProblem("A problem stays until it is mended. This one is so long that it takes more than one line of the window, so it has to be wrapped at a space.")
	r.looksLike("controls-with-notices")
}

func TestScreensOfAMatch(t *testing.T) {
	r := start(t, catalog.Circuit()[0].Choice)
	r.looksLike("match-waiting")
	r.tap(input.KeySpace)
	r.wait(1500 * time.Millisecond)
	r.tap(input.KeyEscape)
	r.looksLike("match-paused")
	r.choose("Resume")
	r.wait(700 * time.Millisecond)
	r.looksLike("match-countdown")
	r.playToTheEnd()
	r.wait(2 * time.Second)
	r.looksLike("result-lost")
	r.choose("Watch the replay")
	r.tap(input.KeyRight, input.KeyUp, input.KeySpace)
	r.wait(time.Second)
	r.looksLike("replay")

	r = start(t, catalog.Circuit()[1].Choice)
	r.looksLike("match-snake-waiting")
	r.win(1900)
	r.looksLike("result-silver")

	r = start(t, catalog.Drills())
	r.wait(3 * time.Second)
	r.looksLike("drills")

	r = start(t, classicSnake)
	r.looksLike("match-classic-snake")
	r.playToTheEnd()
	r.wait(2 * time.Second)
	r.looksLike("result-classic-snake")

	r = start(t, bot.Choose("snake modern 5 players=2"))
	r.looksLike("match-two-players")
	r.tap(input.KeyW, input.KeyLeft)
	r.playToTheEnd()
	r.wait(2 * time.Second)
	r.looksLike("result-two-players")
	for range 2 {
		r.tap(input.KeyR)
		r.endWith(games.Result{Winner: 2, Points: [2]int{3, 7}})
	}
	r.looksLike("result-champion")

	r = start(t, bot.Choose("snake modern 5 rival=true"))
	for range 3 {
		r.tap(input.KeyR, input.KeyW)
		r.playToTheEnd()
		r.wait(2 * time.Second)
	}
	r.looksLike("result-duel")

	pretendItIs(t, "2026-03-01")
	r = start(t, catalog.Gauntlet())
	for _, game := range []string{"pong", "snake"} {
		if r.wait(2 * time.Second); game == "snake" {
			r.looksLike("gauntlet-choose-perk")
			r.tap(input.KeySpace)
			r.wait(time.Second)
		}
		r.tap(input.KeyRight)
		r.looksLike("gauntlet-choose-" + game)
		r.tap(input.KeySpace)
		r.frame()
		r.looksLike("gauntlet-begin-" + game)
		r.tap(input.KeySpace)
		for played := r.state()[0]; r.state()[0] == played; {
			r.frame()
		}
		r.wait(500 * time.Millisecond)
		r.looksLike("gauntlet-" + game)
	}
	r.playOn(1_000_000)
	r.wait(2 * time.Second)
	r.looksLike("result-gauntlet")
}

func TestScreensOfTheDailyAndTheMeters(t *testing.T) {
	pretendItIs(t, "2026-03-01")
	day := bot.Choose("daily - 4")
	r := start(t, day)
	r.playWell(100_000)
	r.wait(2 * time.Second)
	r.looksLike("result-daily")
	r.tap(input.KeyR, input.KeyUp)
	r.wait(600 * time.Millisecond)
	r.looksLike("match-daily-ghost")

	r = start(t, theMenu)
	r.choose("Display test")
	r.wait(1300 * time.Millisecond)
	r.looksLike("display-test")
	r.tap(input.KeyF3)
	r.looksLike("meter")
}

func TestScreensInWindowsOfOtherShapes(t *testing.T) {
	pretendItIsMarchThe4th(t)
	for name, size := range map[string]image.Point{"wide": {640, 200}, "tall": {300, 400}} {
		r := start(t, theMenu)
		r.choose("The Circuit")
		r.shows("shape-"+name+"-menu", size)
		r = start(t, catalog.Circuit()[0].Choice)
		r.shows("shape-"+name+"-waiting", size)
		r.win(1500)
		r.shows("shape-"+name+"-result", size)
	}
}
