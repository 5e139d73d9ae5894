package window

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"
)

func codes(low, high int) (all []int) {
	for ; low <= high; low++ {
		all = append(all, low)
	}
	return all
}

func TestOnlyAGameControllerIsAPad(t *testing.T) {
	for name, c := range map[string]struct {
		keys []int
		want bool
	}{
		"gamepad": {codes(0x130, 0x13e), true}, "joystick": {codes(0x120, 0x127), true}, "button box": {codes(0x2c0, 0x2cf), true},
		"touchpad": {[]int{0x110, 0x145, 0x14a}, false}, "touch screen": {[]int{0x14a}, false}, "accelerometer": {nil, false},
		"tablet's buttons": {[]int{0x100, 0x130, 0x14b}, false}, "absolute mouse": {codes(0x110, 0x112), false},
		"gaming mouse": {codes(0x110, 0x123), false}, "keyboard": {append(codes(1, 83), 0x120), false},
	} {
		if got := (device{keys: c.keys}).isPad(false); got != c.want {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestBadMappingIsNamedAndTheRestAreKept(t *testing.T) {
	const id = "0300000009120000017f000001000000"
	sound, bad := checkMappings("# mine\r\n\r\n"+id+",Pad,a:b1,+leftx:h0.2,lefty:a1~,platform:Linux,\r\n"+
		"0300,Short,a:b0\n"+id+",Odd,a:x9\n"+id+","+strings.Repeat("n", 200)+",a:b0\n"+id, map[string][]halfAxis{})
	if want := id + ",Pad,a:b1,lefty:a1~,platform:Linux,\n"; sound != want {
		t.Errorf("kept %q", sound)
	}
	if text := fmt.Sprint(bad); len(bad) != 4 || !strings.Contains(text, `line 5: "a:x9"`) || !strings.Contains(text, "line 4: it does not begin") {
		t.Error(text)
	}
}

func TestHalfAxisFieldsPushTheStick(t *testing.T) {
	const id = "030000000912000001F7000001000000"
	halves := map[string][]halfAxis{}
	checkMappings(id+",Stick,+leftx:h0.2,-leftx:b1,+lefty:+a1,-lefty:-a0~,+rightx:b0,\n"+id+",Other,+leftx:b0,platform:Amiga,", halves)
	var x, y float64
	for _, h := range halves[strings.ToLower(id)] {
		push := h.push([]float32{0.25, 0.75}, []glfw.Action{glfw.Press, glfw.Release}, []glfw.JoystickHatState{glfw.HatRightUp})
		x, y = x+h.x*push, y+h.y*push
		if h.push(nil, nil, nil) != 0 {
			t.Errorf("%+v pushes with no controls", h)
		}
	}
	if x != 1 || y != 0.5 {
		t.Errorf("the stick is at %v, %v", x, y)
	}
}

func TestSteamsListsOfPadsAreHonoured(t *testing.T) {
	const sony, xbox, steam, xinput = "030000004c050000cc09000011010000", "030000005e0400008e02000010010000", "03000000de280000ff11000001000000", "78696e70757401000000000000000000"
	for env, want := range map[[3]string][4]bool{
		{}:                                       {},
		{"0x28de/0x11ff,0x54C/0x09CC", "", ""}:   {true, false, true, false},
		{"0x28de/0x11ff,0x054c/0x09cc", "", "1"}: {true, false, false, false},
		{"0x045e/0x028e", "0x045E/0x028E", ""}:   {true, false, true, false},
	} {
		getenv := func(name string) string {
			return env[slices.Index([]string{"IGNORE_DEVICES", "IGNORE_DEVICES_EXCEPT", "ALLOW_STEAM_VIRTUAL_GAMEPAD"}, strings.TrimPrefix(name, "SDL_GAMECONTROLLER_"))]
		}
		if got := [4]bool{ignored(sony, getenv), ignored(xbox, getenv), ignored(steam, getenv), ignored(xinput, getenv)}; got != want {
			t.Errorf("%q ignores %v", env, got)
		}
	}
}
