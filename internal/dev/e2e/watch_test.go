//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games/palette"
)

// Each tap of A moves the square by a stride, and is saved.
const editedGame = `package main

import (
	_ "embed"
	"strconv"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/kit"
)

//go:embed ink.glsl
var glsl string
var effect = gfx.NewEffect(glsl)

const stride = 10

type game struct{ taps int }

func (g *game) Update(t *games.Tick) {
	g.taps, _ = strconv.Atoi(t.Load("taps"))
	if t.Input.Pressed(input.KeyA) {
		t.Save("taps", strconv.Itoa(g.taps+1))
	}
}

func (g *game) Draw(c *gfx.Canvas, _ games.Frame) {
	c.BeginLayer()
	c.FillRect(float64(g.taps*stride), 100, 20, 20)
	c.EndLayer(effect)
}

func main() {
	kit.Main(games.Spec{Name: "Edited", Width: 480, Height: 270, New: func(games.Random) games.Game { return &game{} }})
}
`

func TestWatchRebuildsAtTheSameMomentAndReplaysCarryTheStore(t *testing.T) {
	r := open(t)
	ink := func(rgb string) {
		r.write(r.Home+"/ink.glsl", "vec4 effect(vec2 at) { return source(at).a * vec4("+rgb+", 1); }")
	}
	ink("1, 0, 0")
	r.buildOutside(editedGame)
	game, temporary := r.Home+"/mygame", t.TempDir()
	r.Env = append(r.Env, "TMPDIR="+temporary, "XDG_CONFIG_HOME="+r.Home)
	saved := func() string {
		paths, _ := filepath.Glob(r.saved("games", "Edited-*", "store.json"))
		text, _ := os.ReadFile(strings.Join(paths, ""))
		return string(text)
	}

	for _, x := range []int{10, 20} { // the second run begins with what the first saved
		p := r.Start(game, "--size", "480x270", "--record", "a.replay")
		p.Keys("a")
		r.seeBox(p, "red", everywhere, box(x, 100, 20, 20))
		r.close(p)
	}
	before := saved()
	r.write(r.Home+"/main.go", strings.Replace(editedGame, "t.Input.Pressed(input.KeyA)", "!t.Input.Held(input.KeyA)", 1))
	for _, args := range [][]string{{"go", "build", "-o", "saver"}, {"./saver", "--frames", "30"}} {
		if out, status := r.Run(args[0], args[1:]...); status != 0 || saved() != before {
			t.Fatalf("%v: %s\n%s", args, out, saved())
		}
	}
	r.write(r.Home+"/main.go", editedGame)
	if out, status := r.Run(game, "replay", "a.replay", "--verify"); status != 0 || saved() != before || !strings.Contains(before, `"taps": "2"`) {
		t.Fatalf("%s\n%s\n%s", out, before, saved())
	}

	p := r.Start(game, "--watch", "--size", "480x270")
	p.Keys("a")
	r.seeBox(p, "red", everywhere, box(30, 100, 20, 20))
	r.Do("windowmove", p.ID, "200", "150")
	r.write(r.Home+"/main.go", strings.Replace(editedGame, "stride = 10", "stride = ten", 1))
	r.seeColor(p, palette.Red, 7, 10)
	r.write(r.Home+"/main.go", strings.Replace(editedGame, "c.BeginLayer()", `panic("no")`, 1))
	r.Until("the panic to be shown", func() bool { return strings.Contains(p.Output(), "fails on the game so far. main.go:29: panic: no") })
	place := p.Bounds()

	r.write(r.Home+"/main.go", strings.Replace(editedGame, "stride = 10", "stride = 50", 1))
	p.NextWindow()
	r.seeBox(p, "red", everywhere, box(150, 100, 20, 20))
	p.Keys("F2")
	r.seeColor(p, palette.Panel, 478, 268)
	ink("0, 1, 0")
	p.NextWindow()
	r.seeColor(p, "lime", 110, 80)
	r.seeColor(p, palette.Panel, 478, 268)
	if p.Bounds() != place || !strings.Contains(p.Output(), "undefined: ten") || !strings.Contains(saved(), `"taps": "3"`) {
		t.Errorf("the window went from %v to %v; %s%s", place, p.Bounds(), saved(), p.Output())
	}

	p.Signal(syscall.SIGKILL)
	r.Until("the game to follow its supervisor", func() bool {
		left, _ := filepath.Glob(temporary + "/fillrect-*")
		return len(left) == 0
	})
}

// The field's colour comes from another module. Each tap of A widens a bar, which is there only
// if the linker's flag is kept. P, L, M and X each stop the game in their own way.
const fragileGame = `//go:build mine

package main

import (
	"os"

	"example.org/ink"
	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/kit"
)

const broken = 'P'

var bar string

type game struct {
	taps  int
	hoard [][]byte
}

func (g *game) Update(t *games.Tick) {
	if t.Input.Pressed(input.KeyA) {
		g.taps++
	}
	if t.Input.Pressed(input.KeyP) && broken == 'P' {
		panic("P was pressed")
	}
	for t.Input.Pressed(input.KeyL) && broken == 'L' {
	}
	for t.Input.Pressed(input.KeyP) && broken == 'M' {
		g.hoard = append(g.hoard, make([]byte, 1<<20))
	}
	if t.Input.Pressed(input.KeyX) && broken == 'X' {
		os.Exit(3)
	}
}

func (g *game) Draw(c *gfx.Canvas, _ games.Frame) {
	c.FillStyle(ink.Color)
	c.FillRect(0, 0, 480, 270)
	c.FillStyle(bar)
	c.FillRect(0, 100, float64(10+10*g.taps), 20)
}

func main() {
	kit.Main(games.Spec{Name: "Fragile", Width: 480, Height: 270, New: func(games.Random) games.Game { return &game{} }})
}
`

func TestWatchOutlivesEachWayOfFailingAndLeavesTheFocusAlone(t *testing.T) {
	r := open(t)
	r.Manage()
	r.buildOutside(editedGame[:strings.Index(editedGame, "import")] + "func main() {}")
	ink := func(css string) { r.write(r.Home+"/ink/ink.go", fmt.Sprintf("package ink\nconst Color = %q", css)) }
	breaks := func(key string) { r.write(r.Home+"/main.go", strings.Replace(fragileGame, "= 'P'", "= '"+key+"'", 1)) }
	r.write(r.Home+"/ink/go.mod", "module example.org/ink")
	ink("navy")
	breaks("P")
	r.Run("go", "mod", "edit", "-require", "example.org/ink@v0.0.0", "-replace", "example.org/ink=./ink")
	if out, status := r.Run("go", "build", "-tags", "mine", "-ldflags", "-w -X main.bar=yellow"); status != 0 {
		t.Fatal(out)
	}
	r.Env = append(r.Env, "XDG_CONFIG_HOME="+r.Home)
	p := r.Start(r.Home+"/mygame", "--watch", "--size", "480x270")
	defer func() { t.Log(p.Output()) }()
	says := func(words string) {
		t.Helper()
		r.Until(words, func() bool { return strings.Contains(p.Output(), words) })
	}
	taps := 0
	for _, c := range []struct{ key, message, next string }{
		{"p", "main.go:29: panic: P was pressed", "L"},
		{"l", "main.go:31: the game is stuck", "X"},
		{"x", "exit status 3, from main.go:37", "-"},
	} {
		p.Keys("a")
		taps++
		r.seeBox(p, "yellow", everywhere, box(0, 100, 10+10*taps, 20))
		p.Keys(c.key)
		p.NextWindow()
		says(c.message)
		r.seeColor(p, palette.Red, 7, 10)
		breaks(c.next)
		p.NextWindow()
		r.seeBox(p, "yellow", everywhere, box(0, 100, 10+10*taps, 20))
	}
	breaks("M")
	// The game says the same words first, with no line. The supervisor then adds the line.
	r.Until("a line of the greedy loop to be named", func() bool {
		out := p.Output()
		return strings.Contains(out, "main.go:33: it took over 512 MB") || strings.Contains(out, "main.go:34: it took over 512 MB")
	})
	breaks("-")

	editor := r.Start(fillrect, "pong", "--size", "320x200")
	r.Do("windowmove", editor.ID, "700", "400", "windowactivate", "--sync", editor.ID)
	ink("teal")
	p.NextWindow()
	r.seeColor(p, "teal", 240, 130)
	if focused := r.Do("getactivewindow"); focused != editor.ID {
		t.Errorf("the focus went from %s to %s", editor.ID, focused)
	}
	r.Do("windowactivate", "--sync", p.ID, "key", "F5")
	p.NextWindow()
	r.Until("the new window to have the focus", func() bool { return r.Do("getwindowfocus") == p.ID })
	r.seeBox(p, "yellow", everywhere, box(0, 100, 10, 20))
	if p.Keys("Escape"); p.Wait() != 0 {
		t.Error(p.Output())
	}
}

func TestASignalEndsAGameWhoseEffectNeverEnds(t *testing.T) {
	r := open(t)
	// Mesa gives up on one loop after 65,535 turns, but not on many pixels that each take so long.
	r.write(r.Home+"/ink.glsl", `vec4 effect(vec2 at) {
		vec4 sum = source(at);
		while (sum.a > -1.0) { sum = abs(sin(sum + source(at + sum.xy))); }
		return sum; }`)
	r.buildOutside(editedGame)
	p := r.Launch(r.Home+"/mygame", "--size", "1200x700")
	time.Sleep(2 * time.Second) // nothing tells that a frame has begun which never ends
	if p.Signal(syscall.SIGTERM); p.Wait() != 1 || !strings.Contains(p.Output(), "the GPU is stuck") {
		t.Error(p.Output())
	}
}

// Each tap of A moves the square by a stride. A mark grows with each tick.
const portableGame = `package main

import (
	"encoding/json"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/kit"
)

const stride, loading = 10, 0

type game struct{ X, Ticks int }

func (g *game) MarshalBinary() ([]byte, error)    { return json.Marshal(g) }
func (g *game) UnmarshalBinary(data []byte) error { return json.Unmarshal(data, g) }

func (g *game) Update(t *games.Tick) {
	if g.Ticks++; t.Input.Pressed(input.KeyA) {
		g.X += stride
	}
	if t.Input.Pressed(input.KeyP) && stride == 50 {
		panic("no")
	}
}

func (g *game) Draw(c *gfx.Canvas, _ games.Frame) {
	c.FillStyle("red")
	c.FillRect(float64(g.X), 150, 20, 20)
	c.FillStyle("lime")
	c.FillRect(0, 200, float64(1+g.Ticks%400), 5)
}

func main() {
	kit.Main(games.Spec{Name: "Portable", Width: 480, Height: 270, New: func(games.Random) games.Game {
		time.Sleep(loading * time.Second)
		return &game{}
	}})
}
`

func TestWatchHandsTheStateOverAndFreezesWithoutTheFocus(t *testing.T) {
	r := open(t)
	r.Manage()
	r.buildOutside(portableGame)
	r.Env = append(r.Env, "XDG_CONFIG_HOME="+r.Home)
	p := r.Start(r.Home+"/mygame", "--watch", "--size", "480x270", "--record", "a.replay")
	defer func() { t.Log(p.Output()) }()
	edit := func(changes ...string) {
		r.write(r.Home+"/main.go", strings.NewReplacer(changes...).Replace(portableGame))
		p.NextWindow()
	}
	at := func(x int) image.Rectangle {
		return span(r.see(p, fmt.Sprint("the square at ", x), func(s *image.RGBA) bool { return span(s, "red", box(0, 140, 480, 40)).Min.X == x }), "lime", everywhere)
	}
	for _, x := range []int{10, 20} { // on a busy machine, two quick taps could fall in one tick
		p.Keys("a")
		at(x)
	}
	editor := r.Start(fillrect, "pong", "--size", "320x200")
	r.Do("windowmove", editor.ID, "900", "600", "windowactivate", "--sync", editor.ID)
	r.Do("windowmove", p.ID, "0", "0")
	frozen := at(20)
	edit("= 10, 0", "= 50, 4")
	if now := at(20); now != frozen {
		t.Errorf("the mark went from %v to %v", frozen, now)
	}
	r.Do("windowactivate", "--sync", p.ID)
	p.Keys("a")
	at(70)
	p.Keys("p")
	p.NextWindow()
	edit("= 10, 0", "= 30, 0")
	if x := span(r.see(p, "the game", func(s *image.RGBA) bool { return !span(s, "lime", everywhere).Empty() }), "red", box(0, 140, 480, 40)).Min.X; x != 70 && x != 50 {
		t.Errorf("after a panic the square is at %d; only the last second may be played again", x)
	}
	edit("= 10, 0", "= 7, 0", "Unmarshal(data, g)", "Unmarshal(data, new(int))")
	at(21)
	r.Until("the notice", func() bool { return strings.Contains(p.Output(), "cannot take the state") })
	edit("= 10, 0", "= 8, 0")
	at(21)
	r.Do("windowactivate", "--sync", p.ID)
	if p.Keys("Escape"); p.Wait() != 0 {
		t.Error("it failed")
	}
	r.write(r.Home+"/main.go", strings.Replace(portableGame, "= 10, 0", "= 7, 0", 1))
	if out, status := r.Run("go", "run", ".", "replay", "a.replay", "--verify"); status == 0 || !strings.Contains(out, "only the start of a game") {
		t.Error(out)
	}
}
