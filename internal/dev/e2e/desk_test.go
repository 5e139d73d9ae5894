//go:build linux

package e2e

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/screensaver"
	"github.com/jezek/xgb/xproto"
)

// Patience is how long anything may take to happen. It is no measure of speed.
const Patience = 40 * time.Second

// A Desk is a private X desktop, on which real programs are started, played and photographed.
type Desk struct {
	Home string   // the folder in which programs run and save
	Env  []string // added to their environment

	display  string
	x        *xgb.Conn
	server   *exec.Cmd
	programs []*Program
	fail     func(error) // does not return
}

// Open starts a desktop. Any trouble, then or later, goes to fail.
func Open(home string, fail func(error)) *Desk {
	d := &Desk{Home: home, fail: fail}
	d.server = exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1400x900x24")
	d.server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	out, err := d.server.StdoutPipe()
	d.must(err)
	d.must(d.server.Start())
	number, err := bufio.NewReader(out).ReadString('\n')
	d.must(err)
	d.display = ":" + strings.TrimSpace(number)
	xgb.Logger.SetOutput(io.Discard)
	d.x, err = xgb.NewConnDisplay(d.display)
	d.must(err)
	d.Do("mousemove", "1399", "899")
	return d
}

// Close ends the desktop and every program started on it.
func (d *Desk) Close() {
	for _, p := range d.programs {
		p.Signal(syscall.SIGKILL)
		<-p.ended
	}
	d.Vanish()
}

// Vanish ends the X server under the programs' feet.
func (d *Desk) Vanish() {
	if d.server.ProcessState == nil {
		d.x.Close()
		_ = d.server.Process.Signal(syscall.SIGTERM)
		_ = d.server.Wait()
	}
}

func (d *Desk) must(err error) {
	if err != nil {
		d.fail(err)
	}
}

func (d *Desk) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir = d.Home
	own := []string{"DISPLAY=" + d.display, "XDG_CONFIG_HOME=" + d.Home}
	own = append(own, "ALSA_CONFIG_PATH="+os.DevNull, "PULSE_SERVER=unix:"+d.Home+"/no-sound-server")
	cmd.Env = slices.Concat(os.Environ(), own, d.Env)
	return cmd
}

// Run runs a program to its end and returns all that it printed.
func (d *Desk) Run(name string, args ...string) (output string, status int) {
	p := d.Launch(name, args...)
	status = p.Wait()
	return p.Output(), status
}

// Do runs xdotool and returns what it printed.
func (d *Desk) Do(args ...string) string {
	out, err := d.command("xdotool", args...).CombinedOutput()
	if err != nil {
		d.fail(fmt.Errorf("xdotool %v: %w: %s", args, err, out))
	}
	return strings.TrimSpace(string(out))
}

// Manage starts a window manager, which fullscreen and minimising need.
func (d *Desk) Manage() {
	d.Launch("openbox", "--startup", "touch '"+d.Home+"/managed'")
	d.Until("openbox to start", func() bool { _, err := os.Stat(d.Home + "/managed"); return err == nil })
}

// Until waits for something to come true.
func (d *Desk) Until(what string, done func() bool) {
	for start := time.Now(); !done(); time.Sleep(15 * time.Millisecond) {
		if time.Since(start) > Patience {
			d.fail(fmt.Errorf("gave up waiting for %s", what))
		}
	}
}

// Idle returns how long the X server thinks that nobody has been there.
func (d *Desk) Idle() time.Duration {
	d.must(screensaver.Init(d.x))
	info, err := screensaver.QueryInfo(d.x, xproto.Drawable(xproto.Setup(d.x).DefaultScreen(d.x).Root)).Reply()
	d.must(err)
	return time.Duration(info.MsSinceUserInput) * time.Millisecond
}
