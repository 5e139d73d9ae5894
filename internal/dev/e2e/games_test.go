//go:build linux

package e2e

import (
	"bytes"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/internal/dev/testkit"
)

func TestClassicPongFollowsMouseAndKeysAtAnySize(t *testing.T) {
	r := open(t)
	p := r.Start(fillrect, "--size", "640x480", "pong", "--rules", "classic")
	p.Point(300, 200)
	r.seeBox(p, "white", box(0, 0, 1, 480), box(0, 150, 1, 100))
	p.Keys("s", "Down")
	r.see(p, "the paddle lower", func(s *image.RGBA) bool { return span(s, "white", box(0, 0, 1, 480)).Min.Y >= 164 })

	r.Do("windowmove", p.ID, "0", "0")
	p.Resize(1, 1)
	time.Sleep(100 * time.Millisecond)
	p.Resize(1360, 720) // one and a half times the size, with 200 pixels of bar each side
	r.seeColor(p, "#1b1e26", 199, 300)
	p.Point(700, 450)
	r.seeBox(p, "white", box(0, 0, 201, 720), box(200, 375, 1, 150))
	r.close(p)
}

func TestArcadePongServesOnAClick(t *testing.T) {
	r := open(t)
	p := r.Start(fillrect, "pong", "--rules", "arcade", "--size", "500x350")
	r.seeBox(p, "white", box(100, 50, 300, 250), box(250, 175, 8, 8))
	r.seeColor(p, "#333333", 100, 100)
	p.Click(100, 250)
	r.seeBox(p, "white", box(20, 30, 1, 320), box(20, 210, 1, 80))
	r.see(p, "the ball on its way", func(s *image.RGBA) bool { return !span(s, "white", box(270, 50, 180, 250)).Empty() })
	r.close(p)
}

func TestRallyPongsButtonsStartAndStopIt(t *testing.T) {
	r := open(t)
	p := r.Start(fillrect, "pong", "--rules", "rally", "--size", "640x590")
	r.seeColor(p, "white", 323, 350)
	p.Click(280, 87)
	r.see(p, "the ball on its way", func(s *image.RGBA) bool { return !span(s, "white", box(360, 120, 260, 400)).Empty() })
	p.Click(360, 87)
	r.seeColor(p, "white", 323, 350)
	stopped := p.Shot().SubImage(box(0, 110, 640, 400)).(*image.RGBA)
	time.Sleep(200 * time.Millisecond)
	if later := p.Shot(); span(later, "white", box(6, 110, 620, 400)) != span(stopped, "white", box(6, 110, 620, 400)) {
		t.Error("the ball moves after Stop")
	}
	r.close(p)
}

func TestClassicSnakeTurnsDiesAndRestarts(t *testing.T) {
	r := open(t)
	p := r.Start(fillrect, "snake", "--rules", "classic", "--size", "420x420", "--seed", "1")
	r.Do("key", "--delay", "0", "w") // a tap that is over within a frame
	r.see(p, "the snake going up", func(s *image.RGBA) bool { return span(s, "black", box(240, 150, 170, 60)).Dy() == 60 })
	r.see(p, "the Game Over panel", func(s *image.RGBA) bool {
		panel := span(s, "#ff00ff", everywhere)
		return panel.Dx() > 350 && panel.In(box(10, 10, 400, 400))
	})
	p.Keys("Return")
	r.see(p, "a new snake", func(s *image.RGBA) bool {
		return span(s, "#ff00ff", everywhere).Empty() && span(s, "black", box(170, 210, 100, 10)).Dx() >= 30
	})
	r.close(p)
}

func TestModernPongGivesEachOfTwoPlayersAPaddle(t *testing.T) {
	r := open(t)
	p := r.Start(fillrect, "pong", "--players", "2", "--size", "640x360")
	r.Do("keydown", "w", "keydown", "Down")
	r.seeBox(p, palette.Teal, box(25, 0, 1, 360), box(25, 6, 1, 56))
	r.seeBox(p, palette.Orange, box(611, 0, 1, 360), box(611, 298, 1, 56))
	r.close(p)
}

func TestModernSnakeMakesTwoQuickTurns(t *testing.T) {
	r := open(t)
	p := r.Start(fillrect, "snake", "--wrap", "--size", "640x360", "--seed", "1")
	r.Do("key", "--delay", "0", "Up", "Left")
	r.see(p, "the snake in the row above, going left", func(s *image.RGBA) bool {
		snake := span(s, palette.Teal, box(20, 40, 600, 290))
		return snake.Min.Y == 162 && snake.Dy() == 16
	})
	r.close(p)
}

func TestLessonsStepRestartAndShowTheirCode(t *testing.T) {
	r := open(t)
	p := r.Start(fillrect, "components", "color-rgba", "--size", "960x540")
	r.seeBox(p, "#7f7fff", box(0, 0, 960, 460), box(20, 240, 60, 60))
	p.Keys("Right")
	r.seeBox(p, "red", everywhere, box(4, 4, 60, 60))
	p.Keys("Tab")
	r.seeColor(p, palette.Night, 900, 20)
	p.Keys("Tab", "Left", "Left", "Left", "Left", "Left", "Left")
	r.see(p, "a growing trail", func(s *image.RGBA) bool { return span(s, "red", everywhere).Dx() > 160 })
	p.Keys("r")
	r.see(p, "a short trail", func(s *image.RGBA) bool { w := span(s, "red", everywhere).Dx(); return w > 0 && w < 160 })
	r.close(p)
}

func TestScreenshotIsOfTheFrameAskedFor(t *testing.T) {
	r := open(t)
	shoot := func(args string) *image.RGBA {
		if out, status := r.Run(fillrect, strings.Fields(args+" --no-vsync --screenshot s.png")...); status != 0 {
			t.Fatal(out)
		}
		return testkit.ReadPNG(t, r.Home+"/s.png").(*image.RGBA)
	}
	if got := span(shoot("components move --size 480x270 --frames 60"), "red", everywhere); got != box(59, 120, 30, 30) {
		t.Errorf("a second in, and drawn a tick behind, the square is at %v", got)
	}
	snake := func(seed string) []byte { return shoot("snake --frames 3 --seed " + seed).Pix }
	if !bytes.Equal(snake("1"), snake("1")) || bytes.Equal(snake("1"), snake("2")) {
		t.Error("the seed alone should decide the picture")
	}
}

func TestScreenshotGetsTheSizeAskedForWhateverTheWindowIs(t *testing.T) {
	r := open(t)
	r.Manage()
	if out, status := r.Run(fillrect, "components", "--size", "2880x1620", "--frames", "9", "--screenshot", "s.png"); status != 0 {
		t.Fatal(out)
	}
	if picture := testkit.ReadPNG(t, r.Home+"/s.png").(*image.RGBA); picture.Rect != box(0, 0, 2880, 1620) || span(picture, "red", everywhere) != box(60, 720, 180, 180) {
		t.Errorf("it is %v", picture.Rect)
	}
}

func TestFailureIsAShortMessage(t *testing.T) {
	r := open(t)
	for _, c := range []struct{ env, args, want string }{
		{"DISPLAY=", "pong", "no display"},
		{"MESA_GL_VERSION_OVERRIDE=3.3", "pong", "OpenGL 4.1"},
		{"A=", "pung", "pong, snake"},
		{"A=", "replay " + fillrect, "not a fillrect replay"},
		{"A=", "replay missing", "no such file"},
	} {
		r.Env = []string{c.env}
		if out, status := r.Run(fillrect, strings.Fields(c.args)...); status == 0 || !strings.Contains(out, c.want) || strings.Count(out, "\n") != 1 {
			t.Errorf("%s %s: status %d, %q", c.env, c.args, status, out)
		}
	}
}

func TestBenchPrintsItsFigures(t *testing.T) {
	if out, status := open(t).Run(fillrect, "bench", "--scene", "many", "--frames", "2"); status != 0 || !strings.Contains(out, `"scene":"many","frames":2,"ms_per_frame":`) {
		t.Errorf("status %d, %q", status, out)
	}
}
