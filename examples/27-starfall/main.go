// Catch, grown into a finished game: catch stars, dodge rocks, and beat your best score.
package main

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/kit"
)

const (
	width, height = 320, 180
	basketY       = 158
	basketHalf    = 16
	basketSpeed   = 4
	gravity       = 0.012
	fullLives     = 3
	restTicks     = 45 // after a game, keys do nothing for this long
)

var spec = games.Spec{Name: "Starfall", Width: width, Height: height, New: newStarfall, PixelArt: true}

func main() { kit.Main(spec) }

type faller struct {
	X, Y, PrevY, Speed float64
	Rock, Gone         bool
}

// A world is all the game's state. Its fields begin with capitals, so that package json can see them.
type world struct {
	BasketX, PrevBasketX float64
	Fallers              []faller
	Score, Best, Lives   int
	Ticks, NextDrop      int
	HurtAt               int // the tick on which a life was last lost, or 0
}

type starfall struct {
	world
	random games.Random
}

func newStarfall(random games.Random) games.Game {
	return &starfall{world{BasketX: width / 2, PrevBasketX: width / 2}, random}
}

// Under --watch, these two transfer the world to the next version of the code.
func (g *starfall) MarshalBinary() ([]byte, error) { return json.Marshal(g.world) }

func (g *starfall) UnmarshalBinary(data []byte) error {
	// JSON adds to a map, so first call clear on each one that the world has, or deleted entries come back.
	return json.Unmarshal(data, &g.world)
}

func (g *starfall) Update(t *games.Tick) {
	if g.Ticks == 0 {
		g.Best, _ = strconv.Atoi(t.Load("best")) // this gives 0 if nothing has been saved
		t.PlayMusic(music, 0.5)
	}
	g.Ticks++
	g.steer(&t.Input)
	if g.Lives > 0 {
		g.drop()
		g.fall(t)
		return
	}
	rested := g.HurtAt == 0 || g.Ticks > g.HurtAt+restTicks
	if rested && (t.Input.Pressed(input.KeySpace) || t.Input.Pressed(input.PadA) || t.Input.Pressed(input.MouseLeft)) {
		g.Score, g.Lives = 0, fullLives
	}
}

func (g *starfall) steer(in *input.State) {
	push := in.StickX[0]
	if in.Held(input.KeyLeft) {
		push--
	}
	if in.Held(input.KeyRight) {
		push++
	}
	g.PrevBasketX = g.BasketX
	g.BasketX += float64(basketSpeed * push)
	if in.Pointer.Moved {
		g.BasketX = in.Pointer.X
	}
	g.BasketX = min(max(g.BasketX, basketHalf), width-basketHalf)
}

// drop lets things fall more often as the score grows.
func (g *starfall) drop() {
	if g.Ticks < g.NextDrop {
		return
	}
	g.NextDrop = g.Ticks + max(70-g.Score, 25)
	x := 20 + float64(g.random.Float64()*(width-40))
	g.Fallers = append(g.Fallers, faller{X: x, Y: -8, PrevY: -8, Rock: g.random.Float64() < 0.3})
}

func (g *starfall) fall(t *games.Tick) {
	for i := range g.Fallers {
		f := &g.Fallers[i]
		f.Speed += gravity
		f.PrevY, f.Y = f.Y, f.Y+f.Speed
		if f.Y >= basketY {
			f.Gone = true
			g.land(t, f)
		}
	}
	g.Fallers = slices.DeleteFunc(g.Fallers, func(f faller) bool { return f.Gone || g.Lives <= 0 })
}

func (g *starfall) land(t *games.Tick, f *faller) {
	caught, pan := math.Abs(f.X-g.BasketX) < basketHalf+6, 2*f.X/width-1
	switch {
	case caught && !f.Rock:
		g.Score++
		t.PlaySound(catchSound, 1, pan)
	case caught || !f.Rock:
		g.Lives--
		g.HurtAt = g.Ticks
		t.PlaySound(crashSound, 1, pan)
	}
	if g.Score > g.Best {
		g.Best = g.Score
		t.Save("best", strconv.Itoa(g.Best))
	}
}
