package input

// A Pad is one raw reading of a gamepad or joystick. Only a frame loop needs it: a
// game reads gamepads through [State].
type Pad struct {
	Slot  int    // tells connected pads apart, but may change on a replug
	Model string // survives a replug, but is the same for two pads of one make

	// Mapped says that axes and buttons are in GLFW's standard gamepad order.
	// Otherwise they are in whatever order the device has.
	Mapped  bool
	X, Y    float64 // the first stick, from -1 to 1, right and down
	Buttons uint32  // bit n is button n
	Hat     uint8   // if not Mapped, the direction pad: 1 up, 2 right, 4 down, 8 left
}
