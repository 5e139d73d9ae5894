//go:build linux

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/internal/dev/testkit"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

// The monkey tries not to choose Quit, since a leak shows only in a long run. If it
// does, the game is started again and each run is judged on its own.
func TestProofMonkey(t *testing.T) {
	r, random := open(t), rand.New(rand.NewPCG(1, 1))
	r.Manage()
	other := r.Start(bin + "/02-motion")
	for end := time.Now().Add(testkit.Proof(10*time.Second, 10*time.Minute)); time.Now().Before(end); {
		_ = os.RemoveAll(r.saved()) // the tour needs the menu and keys of a new player
		p := r.Start(fillrect, "--gl-debug", "--seed", "1", "--size", "640x480")
		warming := r.warmUp(p)
		end = end.Add(warming)
		warm := len(reportsOf(t, p)) - 1
		for time.Now().Before(end) && !p.Ended() {
			r.meddle(p, other, random)
		}
		if !p.Ended() {
			p.Close()
		}
		if status := p.Wait(); status != 0 {
			t.Fatalf("exit status %d: %s", status, p.Output())
		}
		reports := reportsOf(t, p)[warm:]
		t.Logf("%d reports; warmed up %+v, at the end %+v", len(reports), reports[0], lowPoint(reports))
		if leaks(reports) {
			t.Errorf("something is leaking: %+v", reports)
		}
	}
}

// warmUp uses all that is made only once: each game's sounds, the glow and its layer, and the x-ray's
// copy of a texture. It then waits for a report, and returns how long it all took.
func (r rig) warmUp(p *Program) time.Duration {
	start := time.Now()
	for _, keys := range []string{"Down Return Return", "Escape Up Up Return Down Return Return", "F2 8 F3"} {
		p.Keys(strings.Fields(keys)...)
		time.Sleep(700 * time.Millisecond)
	}
	r.seeColor(p, palette.Panel, 638, 478)
	before := len(reportsOf(r.t, p))
	r.Until("a report", func() bool { return len(reportsOf(r.t, p)) > before })
	p.Keys("F3", "F2")
	return time.Since(start)
}

func (r rig) meddle(p, other *Program, random *rand.Rand) {
	keys := strings.Fields("Return Return Return Escape Up Down Left Right w a s d space p r m Tab End F2 F3 1 2 3 4 5 6 7 8 9 0 minus equal bracketleft")
	some := func(n int) string { return strconv.Itoa(1 + random.IntN(n)) }
	act := "key " + keys[random.IntN(len(keys))]
	switch random.IntN(40) {
	case 0:
		act = "windowsize ID " + some(1300) + " " + some(800)
	case 1:
		act = "key " + []string{"F11", "alt+Return"}[random.IntN(2)] + " sleep 0.2"
	case 2:
		act = "windowactivate " + other.ID + " sleep 0.1 windowactivate ID sleep 0.1"
	case 3:
		act = "windowminimize ID sleep 0.2 windowactivate ID sleep 0.2"
	case 4:
		act = "sleep 0." + some(9)
	case 5, 6, 7, 8:
		act = "mousemove --window ID " + some(640) + " " + some(480)
	case 9, 10:
		r.Run("xdotool", "mousemove", "--window", p.ID, some(640), some(480))
		act = "click 1 windowactivate ID"
	}
	if (act == "key Return" || act == "key space" || strings.HasPrefix(act, "click")) && onQuit(p) {
		act = "key Down"
	}
	r.Run("xdotool", strings.Fields(strings.ReplaceAll(act, "ID", p.ID))...) // which fails if the game has just quit
}

// onQuit reports whether the selection's mark is on the last row of the main menu
// or the pause menu, or cannot be seen.
func onQuit(p *Program) bool {
	time.Sleep(80 * time.Millisecond)
	if p.Ended() {
		return true
	}
	picture := p.Shot()
	s := ui.SpaceOf(picture.Rect.Size())
	marked := func(x, y float64) bool { return is(picture, palette.Teal, int(x*s.Scale), int((s.H/2+y)*s.Scale)) }
	pause, main := s.W/2-158.5, 13.5
	logo := marked(37, -141)
	lastRow := marked(main, 44) || marked(main, 72) // the second is for when a run can be continued
	return marked(pause, 65) || logo && lastRow || s.Scale < 0.5 || picture.Pix[3] == 0
}

// A report is what --gl-debug prints every five seconds.
type report struct{ objects, goroutines, heapKiB int }

func reportsOf(t *testing.T, p *Program) (all []report) {
	for line := range strings.Lines(p.Output()) {
		var errors int
		var r report
		if _, err := fmt.Sscanf(line, "gl-debug: %d errors, %d GL objects, %d goroutines, %d KiB", &errors, &r.objects, &r.goroutines, &r.heapKiB); err == nil && errors == 0 {
			all = append(all, r)
		} else if !strings.Contains(line, "without sound") {
			t.Fatal(line)
		}
	}
	return all
}

// lowPoint returns the least of each figure in the last quarter of a run. Textures and the glyph
// atlas come and go, but what has leaked is there at every moment.
func lowPoint(reports []report) report {
	low := reports[len(reports)-1]
	for _, r := range reports[len(reports)*3/4:] {
		low = report{min(low.objects, r.objects), min(low.goroutines, r.goroutines), min(low.heapKiB, r.heapKiB)}
	}
	return low
}

// leaks compares the end of a run with its first report, which is of a warmed-up program.
func leaks(reports []report) bool {
	const atlasKiB, writers = 4096, 1 // the atlas follows the size of the window, and a match is saved in the background
	warm, end := reports[0], lowPoint(reports)
	return end.objects > warm.objects || end.goroutines > warm.goroutines+writers || end.heapKiB > warm.heapKiB+atlasKiB
}
