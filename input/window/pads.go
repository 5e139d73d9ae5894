package window

import (
	"os"
	"slices"
	"sync"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/fillrect/fillrect/input"
)

// Pads reads every connected gamepad. The slice is reused by the next call.
func (w *Window) Pads() []input.Pad {
	w.pads = w.pads[:0]
	var list func() []device // one scan serves all that are new in this frame
	for id := glfw.Joystick1; id <= glfw.JoystickLast; id++ {
		known := &w.joysticks[id]
		if !id.Present() {
			continue
		}
		if known.model == "" {
			if list == nil {
				list = sync.OnceValue(devices)
			}
			known.model, known.scan = id.GetGUID(), scan(list)
		}
		select {
		case all := <-known.scan:
			known.isPad, known.scan = isPad(id, all) && !ignored(known.model, os.Getenv), nil
		default:
		}
		if known.isPad {
			w.pads = append(w.pads, readPad(id, known.model, w.halfAxes[known.model]))
		}
	}
	return w.pads
}

// scan gets the list away from the frame's thread, because closing one device can take half a second.
func scan(list func() []device) <-chan []device {
	result := make(chan []device, 1)
	go func() { result <- list() }()
	return result
}

// A joystick is what has been found out about one of GLFW's since it was plugged in.
type joystick struct {
	model string
	scan  <-chan []device // brings the list that tells whether it is a pad; nil after that
	isPad bool
}

func readPad(joystick glfw.Joystick, model string, halves []halfAxis) input.Pad {
	pad := input.Pad{Slot: int(joystick), Model: model}
	var axes []float32
	var buttons []glfw.Action
	if state := joystick.GetGamepadState(); state != nil {
		pad.Mapped, axes, buttons = true, state.Axes[:], state.Buttons[:]
	} else {
		axes, buttons = joystick.GetAxes(), ownButtons(joystick)
		if hats := joystick.GetHats(); len(hats) > 0 {
			pad.Hat = uint8(hats[0])
		}
	}
	if len(axes) >= 2 {
		pad.X, pad.Y = float64(axes[0]), float64(axes[1])
	}
	for _, h := range halves {
		if pad.Mapped {
			push := h.push(joystick.GetAxes(), joystick.GetButtons(), joystick.GetHats())
			pad.X, pad.Y = pad.X+h.x*push, pad.Y+h.y*push
		}
	}
	for n, action := range buttons {
		if action == glfw.Press {
			pad.Buttons |= 1 << n
		}
	}
	return pad
}

// ownButtons leaves out the four that GLFW adds for each hat.
func ownButtons(joystick glfw.Joystick) []glfw.Action {
	buttons := joystick.GetButtons()
	return buttons[:max(len(buttons)-4*len(joystick.GetHats()), 0)]
}

// isPad tells a gamepad from the touchpads, tablets, sensors and keyboards that
// GLFW lists on Linux because they too have axes.
func isPad(joystick glfw.Joystick, all []device) bool {
	name, buttons := joystick.GetName(), len(ownButtons(joystick))
	alike := slices.DeleteFunc(slices.Clone(all), func(d device) bool {
		return d.name != name || d.count(firstButton, lastButton) != buttons
	})
	if len(alike) > 0 {
		return slices.ContainsFunc(alike, func(d device) bool { return d.isPad(joystick.IsGamepad()) })
	}
	return buttons > 0 && (len(joystick.GetAxes()) >= 2 || len(joystick.GetHats()) > 0 || joystick.IsGamepad())
}

// The kernel's codes for buttons lie in this range.
const firstButton, lastButton = 0x100, 0x2ff

// A device is a Linux input device, with the kernel's codes for its keys.
type device struct {
	name string
	keys []int
}

func (d device) count(low, high int) (n int) {
	for _, code := range d.keys {
		if low <= code && code <= high {
			n++
		}
	}
	return n
}

func (d device) isPad(mapped bool) bool {
	switch {
	case d.count(0x140, 0x14f) > 0: // it feels a finger or a pen
		return false
	case mapped:
		return true
	case d.count(16, 50) > 20: // letters
		return false
	case d.count(0x11f, 0x11f) > 0: // a mouse with so many buttons that they run into a joystick's
		return false
	default:
		return d.count(0x120, 0x13f) > 0 || d.count(0x2c0, 0x2e7) > 0 && d.count(0x110, 0x110) == 0
	}
}
