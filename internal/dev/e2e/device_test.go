//go:build linux

package e2e

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

//go:embed pads/standin.c
var standIn string

// DeviceID is what a gamepad mapping calls every Device.
const DeviceID = "03000000091200000100000001000000"

// A Device is a made-up input device with two axes, which GLFW takes for real.
type Device struct {
	desk   *Desk
	events *os.File
}

// Plug gives programs started from now on a device with these of the kernel's key codes.
func (d *Desk) Plug(keys ...int) *Device {
	dir := d.Home + "/input"
	if os.Mkdir(dir, 0o755) == nil {
		compile := exec.Command("gcc", "-shared", "-fPIC", "-o", d.Home+"/standin.so", "-x", "c", "-", "-ldl")
		compile.Stdin, compile.Stderr = strings.NewReader(standIn), os.Stderr
		d.must(compile.Run())
		d.Env = append(d.Env, "LD_PRELOAD="+d.Home+"/standin.so", "STAND_IN_INPUT="+dir)
	}
	others, err := os.ReadDir(dir)
	d.must(err)
	path := fmt.Sprint(dir, "/event", len(others)/2)
	d.must(os.WriteFile(path+".keys", []byte(strings.Trim(fmt.Sprint(keys), "[]")), 0o644))
	d.must(syscall.Mkfifo(path, 0o600))
	events, err := os.OpenFile(path, os.O_RDWR, 0)
	d.must(err)
	return &Device{d, events}
}

// Tap holds a key for some frames, and lets it go for as many.
func (v *Device) Tap(key int) {
	type event struct {
		Time       syscall.Timeval
		Kind, Code uint16
		Value      int32
	}
	for _, down := range []int32{1, 0} {
		v.desk.must(binary.Write(v.events, binary.NativeEndian, event{Kind: 1, Code: uint16(key), Value: down}))
		time.Sleep(250 * time.Millisecond)
	}
}
