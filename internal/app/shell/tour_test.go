package shell

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/dev/bot"
	"github.com/fillrect/fillrect/internal/tools/keys"
)

// wander does one thing that a player might, and says what that was.
func (r *rig) wander(random *rand.Rand) string {
	pad := func(buttons uint32, y float64) {
		r.devices = []input.Pad{{Mapped: true, Buttons: buttons, Y: y}}
		r.frame()
		r.devices = []input.Pad{{Mapped: true}}
	}
	switch n := random.IntN(40); {
	case n < 24:
		key := []input.Key{
			input.KeyDown, input.KeyDown, input.KeyDown, input.KeyUp, input.KeyLeft, input.KeyRight, input.KeyRight, input.KeyEnter,
			input.KeyEnter, input.KeySpace, input.KeyEscape, input.KeyP, input.KeyR, input.KeyM, input.KeyTab, input.KeyF3,
		}[random.IntN(16)]
		r.tap(key)
		return cmp.Or(keys.Name(key), "F3")
	case n < 29:
		x, y := random.IntN(800), random.IntN(720)
		r.point(float64(x), float64(y))
		r.tap(input.MouseLeft)
		return fmt.Sprint("click ", x, y)
	case n < 32:
		button := []int{0, 1, 7, 11, 12, 13}[random.IntN(6)]
		pad(1<<button, 0)
		return fmt.Sprint("pad button ", button)
	case n < 33:
		pad(0, 1)
		return "stick down"
	case n < 34:
		r.devices = nil
		r.update(loop.Report{LostFocus: true})
		return "away"
	case n < 36 && r.match() != nil && r.match().Choice.Scored():
		score := 700 + 100*random.IntN(14)
		r.endWith(games.Result{Score: score, Winner: 1 + random.IntN(2), Points: [2]int{score / 300, 3}})
		return fmt.Sprint("ends with ", score)
	default:
		r.wait(1200 * time.Millisecond)
		return "wait"
	}
}

// Whatever a player does, some words are on the screen, nothing needs a notice, and no saved file is damaged.
func TestRandomWalksThroughTheMenusMeetNoTrouble(t *testing.T) {
	pretendItIsMarchThe4th(t)
	for n, choice := range []catalog.Choice{
		theMenu, theMenu, theMenu, theMenu, catalog.Circuit()[0].Choice, catalog.Circuit()[9].Choice, catalog.Drills(), classicPong,
		bot.Choose("pong modern 5 players=2"), bot.Choose("daily - 4"), catalog.Gauntlet(), bot.Choose("components - 1"),
	} {
		r, random, done := start(t, choice), rand.New(rand.NewPCG(uint64(n), 4)), ""
		for range 90 {
			done += r.wander(random) + ", "
			if r.frame(); r.out.Quit {
				break
			}
			r.paint()
			if m := r.menu(); m != nil && (r.text() == "" || m.selected >= len(m.rows) || r.out.KeepAwake) {
				t.Fatalf("after %s the menu is wrong: %s", done, r.text())
			}
		}
		_ = r.Close()
		again := startAgain(t, theMenu)
		if trouble := r.log.String() + again.log.String(); strings.Contains(trouble, "cannot") || strings.Contains(trouble, "line ") {
			t.Errorf("after %s: %s", done, trouble)
		}
	}
}
