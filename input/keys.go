package input

// A Key is a button, or a place on the keyboard named for what a US keyboard
// has there: KeyW is above KeyS even where it is labelled Z. The
// numbers are GLFW's, in which a letter, digit or sign is its ASCII code, so
// Key('1') and Key('[') work too.
type Key int

// The mouse buttons.
const (
	MouseLeft Key = iota + 1
	MouseRight
	MouseMiddle
)

// The letters.
const (
	KeyA Key = iota + 'A'
	KeyB
	KeyC
	KeyD
	KeyE
	KeyF
	KeyG
	KeyH
	KeyI
	KeyJ
	KeyK
	KeyL
	KeyM
	KeyN
	KeyO
	KeyP
	KeyQ
	KeyR
	KeyS
	KeyT
	KeyU
	KeyV
	KeyW
	KeyX
	KeyY
	KeyZ
)

// Other keys.
const (
	KeySpace     Key = ' '
	KeyEscape    Key = 256
	KeyEnter     Key = 257
	KeyTab       Key = 258
	KeyBackspace Key = 259
	KeyInsert    Key = 260
	KeyDelete    Key = 261
	KeyRight     Key = 262
	KeyLeft      Key = 263
	KeyDown      Key = 264
	KeyUp        Key = 265
	KeyPageUp    Key = 266
	KeyPageDown  Key = 267
	KeyHome      Key = 268
	KeyEnd       Key = 269
	KeyKeypad0   Key = 320 // the keypad's 1 is KeyKeypad0 + 1, and so on
)

// The F keys.
const (
	KeyF1 Key = iota + 290
	KeyF2
	KeyF3
	KeyF4
	KeyF5
	KeyF6
	KeyF7
	KeyF8
	KeyF9
	KeyF10
	KeyF11
	KeyF12
)

// The modifiers.
const (
	KeyLeftShift Key = iota + 340
	KeyLeftControl
	KeyLeftAlt
	KeyLeftSuper
	KeyRightShift
	KeyRightControl
	KeyRightAlt
	KeyRightSuper

	lastKey Key = 348
)

// The buttons of the first player's gamepad, as an Xbox pad names them. The
// stick presses the four directions too.
const (
	PadUp Key = iota + 352
	PadDown
	PadLeft
	PadRight
	PadA
	PadB
	PadStart
	PadX
	PadY
	PadLeftBumper
	PadRightBumper
	PadBack

	// SecondPad is added to a button for the second player's.
	SecondPad Key = 16

	lastPadKey = PadBack + SecondPad
)

func (k Key) valid() bool { return k > 0 && k <= lastKey || PadUp <= k && k <= lastPadKey }
