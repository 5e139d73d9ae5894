package desktop

import "github.com/godbus/dbus/v5"

// An inhibitor asks the desktop itself to hold off its screensaver. GNOME and KDE
// on Wayland pay no heed to the X server's, which the window resets.
type inhibitor struct {
	on      bool
	changes chan bool
}

func (i *inhibitor) set(program string, on bool) {
	if on == i.on {
		return
	}
	if i.changes == nil {
		i.changes = make(chan bool, 4)
		go inhibit(program, i.changes)
	}
	select {
	case i.changes <- on:
		i.on = on
	default: // the bus is slow, and a later frame will ask again
	}
}

// inhibit ignores every failure: many desktops have no such service.
func inhibit(program string, changes <-chan bool) {
	const name = "org.freedesktop.ScreenSaver"
	bus, err := dbus.SessionBusPrivateNoAutoStartup()
	if err != nil || bus.Auth(nil) != nil || bus.Hello() != nil {
		return
	}
	service := bus.Object(name, "/org/freedesktop/ScreenSaver")
	var cookie uint32
	for on := range changes {
		if on {
			_ = service.Call(name+".Inhibit", dbus.FlagNoAutoStart, program, "A game is being played").Store(&cookie)
		} else {
			service.Call(name+".UnInhibit", dbus.FlagNoAutoStart, cookie)
		}
	}
}
