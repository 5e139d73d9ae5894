//go:build linux

package e2e

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/internal/dev/testkit"
)

// On this desk each example opens at 960x540, twice its field.
func TestEachExampleShowsItsPicture(t *testing.T) {
	square := func(r rig, p *Program) { r.seeBox(p, "red", everywhere, box(20, 240, 60, 60)) }
	checks := map[string]func(r rig, p *Program){
		"01-rectangle": square,
		"02-motion": func(r rig, p *Program) {
			r.see(p, "the square past the middle", func(s *image.RGBA) bool { return span(s, "red", everywhere).Min.X > 480 })
		},
		"03-interpolation": func(r rig, p *Program) {
			r.see(p, "blue between two of red's places", func(s *image.RGBA) bool {
				red, blue := span(s, "red", everywhere).Min.X, span(s, "blue", everywhere).Min.X
				return red%60 == 0 && red-50 < blue && blue < red-10
			})
		},
		"04-input": func(r rig, p *Program) {
			p.Click(200, 300)
			r.Do("key", "--delay", "4", "space", "space") // within a tick; GLFW would merge them within a millisecond
			r.seeBox(p, "lime", everywhere, box(170, 270, 60, 60))
			p.Keys("Right")
			r.see(p, "it pushed", func(s *image.RGBA) bool { return span(s, "lime", everywhere).Min.X > 170 })
		},
		"05-color": func(r rig, p *Program) { r.seeBox(p, "#7f0080", everywhere, box(170, 170, 110, 110)) },
		"06-transforms": func(r rig, p *Program) {
			r.seeBox(p, "yellow", everywhere, box(432, 222, 96, 96))
			r.see(p, "the planet turned, below the sun", func(s *image.RGBA) bool {
				planet := span(s, "blue", everywhere)
				return planet.Min.Y > 330 && planet.Dx() > 55
			})
		},
		"07-pong": func(r rig, p *Program) {
			p.Point(300, 100)
			r.seeBox(p, "white", box(0, 0, 2, 540), box(0, 50, 2, 100))
			r.see(p, "the ball", func(s *image.RGBA) bool { return span(s, "white", box(100, 100, 300, 400)).Dx() >= 15 })
		},
		"08-swarm": func(r rig, p *Program) {
			r.see(p, "a galaxy", func(s *image.RGBA) bool {
				lit := 0
				for i := 1; i < len(s.Pix); i += 4 {
					lit += min(int(s.Pix[i]), 1)
				}
				return lit > 60_000 && s.RGBAAt(480, 270).R > 200
			})
		},
		"09-raw-gl":   square,
		"10-pipeline": func(r rig, p *Program) { r.seeColor(p, "#ff5200", 260, 240) },
		"11-clip-space": func(r rig, p *Program) {
			p.Point(700, 100)
			r.seeBox(p, "red", box(600, 0, 112, 200), box(692, 92, 16, 16))
		},
		"12-raster": func(r rig, p *Program) {
			r.see(p, "each corner's colour", func(s *image.RGBA) bool {
				return s.RGBAAt(400, 100).R > 200 && s.RGBAAt(820, 380).G > 200 && s.RGBAAt(160, 460).B > 200 && is(s, "#eeeeee", 20, 20)
			})
		},
		"14-sprites":  func(r rig, p *Program) { r.seeBox(p, "black", box(0, 0, 480, 300), box(224, 124, 128, 32)) },
		"15-blending": func(r rig, p *Program) { r.seeColor(p, "#999999", 710, 290) },
		"17-lag": func(r rig, p *Program) {
			p.Point(800, 300)
			r.seeBox(p, "red", box(0, 400, 960, 10), box(794, 400, 12, 10))
		},
		"16-mixed": func(r rig, p *Program) { r.seeColor(p, "lime", 12, 12) },
		"16-outlines": func(r rig, p *Program) {
			r.seeColor(p, "orange", 480, 270)
			r.seeBox(p, "aqua", everywhere, box(398, 188, 164, 164))
		},
		"19-tiles": func(r rig, p *Program) {
			r.see(p, "grass of whole pixels, with no seam", func(s *image.RGBA) bool {
				return !span(s, "#5abe50", everywhere).Empty() && span(s, "skyblue", box(0, s.Rect.Dy()-40, 9999, 40)).Empty()
			})
		},
		"20-triangle": func(r rig, p *Program) { r.seeColor(p, "#555555", 480, 342) },
		"21-perspective": func(r rig, p *Program) {
			r.see(p, "a board that narrows with distance", func(s *image.RGBA) bool {
				far, near := span(s, "red", box(0, 150, 960, 20)), span(s, "red", box(0, 290, 960, 60))
				return far.Dx() > 0 && far.Dx() < near.Dx()
			})
		},
		"21-floor": func(r rig, p *Program) {
			for range 2 {
				r.see(p, "two floors that agree", func(s *image.RGBA) bool {
					differ, red := 0, 0
					for n := range 160 * 130 {
						x, y := 3*(n%160)+1, (s.Rect.Dy()-480)/2+3*(30+n/160)+1
						if s.RGBAAt(x, y) != s.RGBAAt(x+480, y) {
							differ++
						} else if is(s, "red", x, y) {
							red++
						}
					}
					return differ < 20 && red > 1500
				})
				p.Keys("space")
			}
		},
		"22-layers": func(r rig, p *Program) {
			r.seeColor(p, "#bfbfdf", 190, 190)
			r.seeColor(p, "#8080bf", 670, 190)
		},
		"23-effects": func(r rig, p *Program) {
			r.seeColor(p, "yellow", 190, 230)
			r.seeColor(p, "black", 32, 102)
			r.seeColor(p, "seagreen", 480, 350)
			r.seeColor(p, "seagreen", 341, 379) // the blur leaves no rim
		},
		"24-gamma": func(r rig, p *Program) { r.seeColor(p, "#bababa", 250, 400) },
		"27-starfall": func(r rig, p *Program) {
			r.see(p, "its title", func(s *image.RGBA) bool { return span(s, "#ffd447", everywhere).Dx() > 400 })
			p.Keys("space")
			r.see(p, "a game", func(s *image.RGBA) bool { return span(s, "#ffd447", everywhere).Dx() < 400 })
		},
		"25-lamps": func(r rig, p *Program) {
			r.see(p, "a dark wall, which is orange beside a lamp", func(s *image.RGBA) bool {
				lit, dark := s.RGBAAt(200, 130), s.RGBAAt(40, 500)
				return lit.R > 180 && lit.G > 80 && lit.B < 50 && dark.R < 20 && dark.B > 10
			})
		},
		"26-catch": func(r rig, p *Program) {
			r.Do("keydown", "Left")
			r.seeBox(p, "tomato", box(40, 480, 40, 60), box(40, 490, 40, 28))
			r.seeColor(p, "tomato", 8, 504)
		},
	}
	paths, _ := filepath.Glob(filepath.Join(testkit.Root(), "examples", "*", "main.go"))
	if len(paths) != len(checks)+2 { // 18 and 28 draw nothing until a student fills their gaps; their own tests check the answers
		t.Fatalf("%d examples and %d checks", len(paths), len(checks))
	}
	for name, check := range checks {
		t.Run(name, func(t *testing.T) {
			r := open(t)
			p := r.Start(filepath.Join(bin, name))
			check(r, p)
			r.close(p)
		})
	}
}

func TestFirstExampleIsShortAndBuildsInAStudentsModule(t *testing.T) {
	r := open(t)
	source, _ := os.ReadFile(filepath.Join(testkit.Root(), "examples", "01-rectangle", "main.go"))
	if lines := strings.Count(string(source), "\n"); lines > 30 {
		t.Errorf("it has %d lines", lines)
	}
	r.buildOutside(string(source))
	if out, _ := r.Run("go", "list", "-deps", "."); strings.Contains(out, "malgo") || strings.Contains(out, "beep") {
		t.Error("a student's game would have to build the sound library")
	}
	r.seeBox(r.Start(r.Home+"/mygame"), "red", everywhere, box(20, 240, 60, 60))
}

// buildOutside builds mygame in a module of its own, as the tutorial says to.
func (r rig) buildOutside(source string) {
	r.write(r.Home+"/main.go", source)
	config, _ := os.UserConfigDir()
	r.Env = []string{"GOPROXY=off", "XDG_CONFIG_HOME=" + config} // where go keeps its own settings
	// With the checkout's own requirements and checksums, no network is needed.
	for _, name := range []string{"go.mod", "go.sum"} {
		text, _ := os.ReadFile(filepath.Join(testkit.Root(), name))
		r.write(r.Home+"/"+name, string(text))
	}
	for _, args := range [][]string{
		{"mod", "edit", "-module", "mygame"},
		{"mod", "edit", "-require", "github.com/fillrect/fillrect@v0.0.0", "-replace", "github.com/fillrect/fillrect=" + testkit.Root()},
		{"build", "."},
	} {
		if out, status := r.Run("go", args...); status != 0 {
			r.t.Fatalf("go %v: %s", args, out)
		}
	}
}

// The tutorial's recipe: vendor the dependencies, and build where the checkout cannot be found.
func TestVendoredGameBuildsWithoutTheCheckout(t *testing.T) {
	r := open(t)
	source, _ := os.ReadFile(filepath.Join(testkit.Root(), "examples", "26-catch", "main.go"))
	r.buildOutside(string(source))
	if out, status := r.Run("go", "mod", "vendor"); status != 0 {
		t.Fatal(out)
	}
	for _, name := range []string{"/go.mod", "/vendor/modules.txt"} {
		text, _ := os.ReadFile(r.Home + name)
		r.write(r.Home+name, strings.ReplaceAll(string(text), testkit.Root(), "../missing"))
	}
	r.Env = append(r.Env, "GOMODCACHE="+t.TempDir())
	// A build compiles C for minutes, so only the long run does it. Listing finds a missing package too.
	if out, status := r.Run("go", []string{"list", "build"}[testkit.Proof(0, 1)], "."); status != 0 {
		t.Fatal(out)
	}
}

func TestCapturedPointerTurnsWithoutLimitAndIsReleasedUnderTheXray(t *testing.T) {
	r := open(t)
	r.buildOutside(`package main
import ("github.com/fillrect/fillrect/games"; "github.com/fillrect/fillrect/gfx"; "github.com/fillrect/fillrect/kit")
type game struct{ x float64 }
func (g *game) Update(t *games.Tick) { t.CapturePointer(true); g.x += t.Input.Pointer.DX }
func (g *game) Draw(c *gfx.Canvas, _ games.Frame) {
	if c.FillStyle("blue"); g.x > 1500 { c.FillStyle("red") }
	c.FillRect(0, 0, 480, 260)
}
func main() { kit.Main(games.Spec{Name: "Turn", Width: 480, Height: 270, New: func(games.Random) games.Game { return &game{} }}) }`)
	p := r.Start(r.Home+"/mygame", "--record", "turn.replay")
	r.seeColor(p, "blue", 100, 100)
	r.Do("windowfocus", p.ID)
	for range 40 { // 4,000 pixels, which is far past the screen's edge
		r.Do("mousemove_relative", "100", "0", "sleep", "0.02")
	}
	r.seeColor(p, "red", 100, 100)
	p.Keys("F2")
	r.see(p, "the x-ray", func(s *image.RGBA) bool { return !is(s, "red", 950, 20) })
	r.Do("mousemove", "3", "5", "sleep", "0.2")
	if out, _ := r.Run("xdotool", "getmouselocation"); !strings.HasPrefix(out, "x:3 y:5 ") {
		t.Errorf("the pointer is still captured: %s", out)
	}
	r.close(p)
	if out, status := r.Run(r.Home+"/mygame", "replay", "turn.replay", "--verify"); status != 0 {
		t.Error(out)
	}
}

func TestRunOffTheMainGoroutineIsAClearError(t *testing.T) {
	spec := games.Spec{Width: 9, Height: 9, New: func(games.Random) games.Game { return nil }}
	if err := loop.Run(spec); err == nil || !strings.Contains(err.Error(), "main goroutine") {
		t.Error(err)
	}
}
