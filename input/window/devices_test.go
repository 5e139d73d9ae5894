//go:build linux && !wayland

package window

import (
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"syscall"
	"testing"

	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/dev/testkit"
)

// The test runs itself again, with a library preloaded that makes a folder pose as /dev/input.
func TestRealPadsAreReadAndOtherDevicesAreNot(t *testing.T) {
	dir := os.Getenv("STAND_IN_INPUT")
	if dir == "" {
		dir = t.TempDir()
		for n, keys := range []string{"304 305 307", ""} { // a pad, and a sensor
			_ = os.WriteFile(fmt.Sprint(dir, "/event", n, ".keys"), []byte(keys), 0o644)
			_ = syscall.Mkfifo(fmt.Sprint(dir, "/event", n), 0o600)
		}
		source := testkit.Root() + "/internal/dev/e2e/pads/standin.c"
		if out, err := exec.Command("gcc", "-shared", "-fPIC", "-o", dir+"/standin.so", source, "-ldl").CombinedOutput(); err != nil {
			t.Fatal(err, string(out))
		}
		testkit.Alone(t, "LD_PRELOAD="+dir+"/standin.so", "STAND_IN_INPUT="+dir)
		return
	}
	l := openLive(t, Config{Hidden: true})
	device, _ := os.OpenFile(dir+"/event0", os.O_RDWR, 0)
	const key, axis, model = 1, 3, "03000000091200000100000001000000"
	for _, e := range [][3]int32{{key, 305, 1}, {axis, 0, 99}, {axis, 1, -99}} {
		_ = binary.Write(device, binary.NativeEndian, struct {
			Time       syscall.Timeval
			Kind, Code uint16
			Value      int32
		}{Kind: uint16(e[0]), Code: uint16(e[1]), Value: e[2]})
	}
	reads := func(want input.Pad) {
		t.Helper()
		l.until(fmt.Sprint("the one pad is ", want), func() bool {
			pads := l.Pads()
			for _, pad := range pads {
				want.Slot = pad.Slot // which depends on the order of the folder
			}
			return slices.Equal(pads, []input.Pad{want})
		})
	}
	reads(input.Pad{Model: model, X: 1, Y: -1, Buttons: 1 << 1})
	if bad := l.MapPads(model + ",Stand-in,a:b1,b:b0,leftx:a1,+lefty:b1,platform:Linux,"); len(bad) > 0 {
		t.Fatal(bad)
	}
	reads(input.Pad{Model: model, Mapped: true, X: -1, Y: 1, Buttons: 1})
}
