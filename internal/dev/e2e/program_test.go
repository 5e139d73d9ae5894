//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/jezek/xgb/xproto"
)

// A Program is a process on a desk.
type Program struct {
	ID string // the number by which xdotool knows its window

	desk   *Desk
	cmd    *exec.Cmd
	log    string
	ended  chan struct{}
	window xproto.Window
	owner  string // the id of the process that has the window
}

// Launch starts a program.
func (d *Desk) Launch(name string, args ...string) *Program {
	log, err := os.CreateTemp(d.Home, "output")
	d.must(err)
	defer log.Close()
	p := &Program{desk: d, cmd: d.command(name, args...), log: log.Name(), ended: make(chan struct{})}
	p.cmd.Stdout, p.cmd.Stderr = log, log
	d.must(p.cmd.Start())
	d.programs = append(d.programs, p)
	go func() {
		_ = p.cmd.Wait() // Wait gives the status
		close(p.ended)
	}()
	return p
}

// Start launches a program and waits until its window has a picture in it.
func (d *Desk) Start(name string, args ...string) *Program {
	p := d.Launch(name, args...)
	p.NextWindow()
	return p
}

// findWindow returns the window of the program or of a child of it, or 0.
func (p *Program) findWindow() xproto.Window {
	pids := []string{strconv.Itoa(p.cmd.Process.Pid)}
	lists, _ := filepath.Glob("/proc/" + pids[0] + "/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		pids = append(pids, strings.Fields(string(children))...)
	}
	for _, pid := range pids {
		search := p.desk.command("xdotool", "search", "--all", "--onlyvisible", "--pid", pid, "--class", "fillrect")
		out, _ := search.Output()
		if id, err := strconv.ParseUint(strings.TrimSpace(string(out)), 10, 32); err == nil && pid != p.owner {
			p.owner = pid
			return xproto.Window(id)
		}
	}
	return 0
}

// NextWindow waits until a process that had no window has one, with a picture in it.
// It also waits for the process before that to end, since its window could still take a key.
func (p *Program) NextWindow() {
	d, before := p.desk, p.owner
	d.Until("a window", func() bool {
		if p.Ended() {
			d.fail(fmt.Errorf("%s ended: %s", p.cmd.Path, p.Output()))
		}
		p.window = p.findWindow()
		p.ID = fmt.Sprint(p.window)
		return p.window != 0
	})
	d.Until("a first frame", func() bool {
		picture := p.Shot()
		for i := 4; i < len(picture.Pix); i++ {
			if picture.Pix[i] != picture.Pix[i%4] {
				return true
			}
		}
		return false
	})
	d.Until("the window before to go", func() bool {
		_, err := os.Stat("/proc/" + before)
		return before == "" || err != nil
	})
}

// Keys taps keys, by xdotool's names for them.
func (p *Program) Keys(keys ...string) {
	p.desk.Do(append([]string{"key", "--delay", "30"}, keys...)...)
}

// Point moves the pointer to a pixel of the window.
func (p *Program) Point(x, y int) {
	p.desk.Do("mousemove", "--window", p.ID, strconv.Itoa(x), strconv.Itoa(y))
}

// Click clicks on a pixel of the window.
func (p *Program) Click(x, y int) {
	p.Point(x, y)
	p.desk.Do("click", "1")
}

// Resize resizes the window.
func (p *Program) Resize(width, height int) {
	p.desk.Do("windowsize", p.ID, strconv.Itoa(width), strconv.Itoa(height))
}

// Bounds returns the window's place on the desktop.
func (p *Program) Bounds() image.Rectangle {
	size, err := xproto.GetGeometry(p.desk.x, xproto.Drawable(p.window)).Reply()
	if err != nil {
		p.desk.fail(fmt.Errorf("the window is gone: %s", p.Output()))
	}
	at, err := xproto.TranslateCoordinates(p.desk.x, p.window, size.Root, 0, 0).Reply()
	p.desk.must(err)
	return image.Rect(0, 0, int(size.Width), int(size.Height)).Add(image.Pt(int(at.DstX), int(at.DstY)))
}

// Shot returns what the window shows, which is nothing while part of it is off the screen.
func (p *Program) Shot() *image.RGBA {
	size := p.Bounds().Size()
	picture := image.NewRGBA(image.Rectangle{Max: size})
	const allPlanes = ^uint32(0)
	reply, err := xproto.GetImage(p.desk.x, xproto.ImageFormatZPixmap, xproto.Drawable(p.window),
		0, 0, uint16(size.X), uint16(size.Y), allPlanes).Reply()
	for i := 0; err == nil && i < len(picture.Pix); i += 4 {
		blue, green, red := reply.Data[i], reply.Data[i+1], reply.Data[i+2]
		copy(picture.Pix[i:], []uint8{red, green, blue, 255})
	}
	return picture
}

// Wipe covers the window with another for a moment, which loses its picture.
func (p *Program) Wipe() {
	x, screen := p.desk.x, xproto.Setup(p.desk.x).DefaultScreen(p.desk.x)
	cover, err := xproto.NewWindowId(x)
	p.desk.must(err)
	xproto.CreateWindow(x, screen.RootDepth, cover, screen.Root, 0, 0, screen.WidthInPixels, screen.HeightInPixels, 0,
		xproto.WindowClassInputOutput, screen.RootVisual, xproto.CwBackPixel, []uint32{screen.BlackPixel})
	xproto.MapWindow(x, cover)
	p.desk.must(xproto.DestroyWindowChecked(x, cover).Check())
}

// Close does what the window's close button does, and returns the exit status.
func (p *Program) Close() int {
	p.send(p.window, 0, "WM_PROTOCOLS", p.atom("WM_DELETE_WINDOW"), 0)
	return p.Wait()
}

// SetState does what the window manager's own keys and buttons do. A state is
// FULLSCREEN, MAXIMIZED_HORZ or MAXIMIZED_VERT.
func (p *Program) SetState(state string, on bool) {
	action := map[bool]uint32{false: 0, true: 1}[on]
	root := xproto.Setup(p.desk.x).DefaultScreen(p.desk.x).Root
	p.send(root, xproto.EventMaskSubstructureRedirect, "_NET_WM_STATE", action, p.atom("_NET_WM_STATE_"+state))
}

func (p *Program) atom(name string) uint32 {
	reply, err := xproto.InternAtom(p.desk.x, false, uint16(len(name)), name).Reply()
	p.desk.must(err)
	return uint32(reply.Atom)
}

// send sends a message about the program's window.
func (p *Program) send(to xproto.Window, mask uint32, kind string, first, second uint32) {
	message := xproto.ClientMessageEvent{
		Format: 32, Window: p.window, Type: xproto.Atom(p.atom(kind)),
		Data: xproto.ClientMessageDataUnionData32New([]uint32{first, second, 0, 0, 0}),
	}
	p.desk.must(xproto.SendEventChecked(p.desk.x, false, to, mask, string(message.Bytes())).Check())
}

// Signal sends a signal, if the program is still there to get it.
func (p *Program) Signal(signal syscall.Signal) { _ = p.cmd.Process.Signal(signal) }

// Ended reports whether the program has.
func (p *Program) Ended() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// Wait waits for the program to end and returns its exit status.
func (p *Program) Wait() int {
	select {
	case <-p.ended:
	case <-time.After(5 * Patience):
		p.desk.fail(fmt.Errorf("%s did not end: %s", p.cmd.Path, p.Output()))
	}
	return p.cmd.ProcessState.ExitCode()
}

// Output returns what the program has printed so far.
func (p *Program) Output() string {
	text, err := os.ReadFile(p.log)
	p.desk.must(err)
	return string(text)
}
