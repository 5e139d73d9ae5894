//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games/palette"
)

func signals(all ...syscall.Signal) func(rig, *Program) int {
	return func(_ rig, p *Program) int {
		for _, signal := range all {
			p.Signal(signal)
			time.Sleep(200 * time.Microsecond)
		}
		return p.Wait()
	}
}

func (r rig) verifies(path, ending string) {
	r.Env = []string{"DISPLAY="}
	if out, status := r.Run(fillrect, "replay", path, "--verify"); status != 0 || !strings.Contains(out, ending) {
		r.t.Errorf("%s: %s", path, out)
	}
}

func TestEveryOrderlyWayOutSavesTheMatch(t *testing.T) {
	for name, leave := range map[string]func(rig, *Program) int{
		"close":    func(_ rig, p *Program) int { return p.Close() },
		"Ctrl+C":   signals(syscall.SIGINT),
		"terminal": signals(syscall.SIGHUP, syscall.SIGHUP, syscall.SIGHUP, syscall.SIGHUP),
		"logout":   signals(syscall.SIGTERM, syscall.SIGHUP, syscall.SIGTERM, syscall.SIGHUP),
	} {
		r := open(t)
		p := r.Start(fillrect, "snake", "--wrap", "--speed", "fast", "--seed", luckySeed, "--size", "640x360", "--record", "m.replay")
		p.Keys("Right")
		r.see(p, "a meal", func(s *image.RGBA) bool { return span(s, palette.Teal, box(20, 0, 100, 36)).Dx() > 20 })
		if status := leave(r, p); status != 0 {
			t.Errorf("%s: status %d: %s", name, status, p.Output())
		}
		r.verifies("m.replay", "Unfinished: score")
		r.verifies(r.saved("replays", "last.replay"), "Unfinished: score")
	}
}

func TestSuddenEndLeavesTheMatchOnDiskAndAScriptedRunLeavesThatAlone(t *testing.T) {
	for _, end := range []func(rig, *Program) int{signals(syscall.SIGKILL), func(r rig, p *Program) int { r.Vanish(); return p.Wait() }} {
		r := open(t)
		p, last := r.Start(fillrect, "pong", "--rules", "classic"), r.saved("replays", "last.replay")
		r.Until("the match to be kept", func() bool { _, err := os.Stat(last); return err == nil })
		end(r, p)
		r.Run(fillrect, "snake", "--frames", "9")
		r.verifies(last, "Classic Pong")
	}
}

const padA, padStart = 0x130, 0x13b

var padKeys = []int{padA, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, padStart}

func TestTouchpadIsNoGamepadAndAGamepadNeedsTheFocus(t *testing.T) {
	r := open(t)
	r.Manage()
	touchpad, pad := r.Plug(0x110, 0x145, 0x14a, 0x14d, 0x14e, 0x14f), r.Plug(padKeys...)
	p := r.Start(fillrect, "snake", "--size", "640x360")
	touchpad.Tap(0x145) // its second button, which would be B
	r.seeMenu(p, false)
	pad.Tap(padStart)
	r.seeMenu(p, true)

	other := r.Start(bin + "/01-rectangle")
	r.Do("windowmove", other.ID, "1300", "800", "windowactivate", "--sync", other.ID)
	pad.Tap(padA)
	r.seeMenu(p, true)
	p.Click(320, 132) // on Resume
	time.Sleep(300 * time.Millisecond)
	r.seeMenu(p, true)
	p.Click(320, 132)
	r.seeMenu(p, false)
	r.close(p)
}

func TestPadMappingsAreReadAndABadLineIsANotice(t *testing.T) {
	const mapping = DeviceID + ",Mine,a:b0,start:b2,leftx:a0,lefty:a1,"
	for _, inFile := range []bool{true, false} {
		r := open(t)
		pad := r.Plug(padKeys...)
		if inFile {
			r.write(r.saved("gamecontrollerdb.txt"), "\ufeff0300,broken\r\n\r\n"+mapping+"\r\n")
		} else {
			r.Env = append(r.Env, "SDL_GAMECONTROLLERCONFIG=0300,broken\n"+mapping)
		}
		p := r.Start(fillrect, "snake", "--size", "640x360")
		r.Until("the mapped Start to pause", func() bool { // a busy machine may not have found the pad yet
			pad.Tap(padKeys[2])
			return hasMenu(p.Shot())
		})
		if r.close(p); !strings.Contains(p.Output(), "line 1: it does not begin with 32 hex digits") {
			t.Error(p.Output())
		}
	}
}

func TestScreensaverIsHeldOffInAMatchAndOnlyThen(t *testing.T) {
	r := open(t)
	p := r.Start(fillrect, "snake", "--size", "640x360")
	before := time.Duration(0)
	r.Until("the idle time to be reset", func() bool {
		was := before
		before = r.Idle()
		return before < was
	})
	p.Keys("Escape")
	r.Until("it to run on", func() bool { return r.Idle() > 1500*time.Millisecond })
}

func TestPaddleFollowsTheMouseBeyondTheWindow(t *testing.T) {
	r := open(t)
	p := r.Start(fillrect, "pong", "--size", "640x360")
	for _, at := range []image.Point{{300, 250}, {700, 200}, {720, 100}} {
		p.Point(at.X, at.Y)
		r.seeBox(p, palette.Teal, box(25, 0, 1, 360), box(25, at.Y-28, 1, 56))
	}
}

func TestWindowReopensAsItWasAndOneF11LeavesAnyFullscreen(t *testing.T) {
	r := open(t)
	r.Manage()
	p := r.Start(fillrect, "components", "--size", "500x300")
	r.Do("windowmove", "--sync", p.ID, "123", "77")
	before := p.Bounds()
	for range 2 {
		r.close(p)
		p = r.Start(fillrect)
		r.Until("the old place", func() bool { return p.Bounds() == before })
	}
	p.SetState("FULLSCREEN", true)
	r.Until("fullscreen", func() bool { return p.Bounds() == box(0, 0, 1400, 900) })
	p.Keys("F11")
	r.Until("the old place again", func() bool { return p.Bounds() == before })
}

func TestRestingWindowIsPaintedAgainWhenItIsUncovered(t *testing.T) {
	r := open(t)
	p := r.Start(fillrect, "components", "square", "--size", "480x270", "--mute")
	r.seeBox(p, "red", everywhere, box(10, 120, 30, 30))
	time.Sleep(3 * time.Second) // a still lesson stops drawing after half of this
	p.Wipe()
	r.seeBox(p, "red", everywhere, box(10, 120, 30, 30))
}

func TestMaximisedWindowReopensSoAndKeepsItsOwnSize(t *testing.T) {
	r := open(t)
	r.Manage()
	p := r.Start(fillrect, "components", "--size", "500x300")
	maximize := func(on bool) { p.SetState("MAXIMIZED_HORZ", on); p.SetState("MAXIMIZED_VERT", on) }
	wide := func() bool { return p.Bounds().Dx() == 1400 && p.Bounds().Dy() > 800 }
	maximize(true)
	for range 2 {
		r.Until("a maximised window", wide)
		r.close(p)
		p = r.Start(fillrect)
	}
	r.Until("a maximised window", wide)
	maximize(false)
	r.Until("its own size", func() bool { return p.Bounds().Size() == image.Pt(500, 300) })
}

func TestFullscreenThatTheManagerEndsIsSavedAsEndedAndF11WorksAgain(t *testing.T) {
	r := open(t)
	r.Manage()
	p := r.Start(fillrect, "components", "--size", "500x300")
	for range 2 {
		p.Keys("F11")
		for _, on := range []bool{true, false} {
			r.Until(fmt.Sprint("fullscreen = ", on), func() bool {
				text, _ := os.ReadFile(r.saved("settings.toml"))
				return strings.Contains(string(text), fmt.Sprint("fullscreen = ", on)) && (p.Bounds() == box(0, 0, 1400, 900)) == on
			})
			p.SetState("FULLSCREEN", false)
		}
	}
}
