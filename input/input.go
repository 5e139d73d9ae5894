// Package input describes what the player did.
//
//	if t.Input.Held(input.KeyUp) { ... }
//	if t.Input.Pressed(input.KeySpace) { ... }
//
// The window reports each key press and pointer move as an [Event]. Events pile
// up in a [State] until the next tick takes them all, in order. So a tap counts
// even if it is over before the tick, and it counts exactly once.
package input

// A Kind is a kind of Event.
type Kind uint8

// The kinds of Event. Replay files store these numbers.
const (
	Press   Kind = iota + 1 // Key went down
	Release                 // Key came up
	Move                    // the pointer moved to X, Y
	Leave                   // the pointer left the window
	StickY                  // the stick of Player moved up or down, to Y
	Repeat                  // Key has been held for long enough to count again
	Type                    // the keyboard typed Rune
	Scroll                  // the wheel turned by X, Y notches
	StickX                  // the stick of Player moved left or right, to X
	Motion                  // the captured pointer moved by X, Y
)

// An Event is one thing that the player did. The window gives positions in
// device pixels, and a game gets them in its own units.
type Event struct {
	Kind   Kind
	Key    Key
	X, Y   float64
	Inside bool // a Move is over the game's viewport, not the bars around it
	Player int  // 0 or 1
	Rune   rune
}

// A Pointer is where the mouse last was.
type Pointer struct {
	X, Y   float64
	Inside bool // it is over the game's viewport
	Moved  bool // X and Y have changed since the previous tick

	// DX and DY are its relative motion since the previous tick. Only they change while it is captured.
	DX, DY float64
}

// A State is the input of one tick.
type State struct {
	// All has every event since the previous tick, oldest first. A game that needs
	// events in their order should read All.
	All []Event

	Pointer Pointer
	// Stick is the y axis of each player's gamepad stick, from -1 (up) to 1 (down).
	Stick [2]float64
	// StickX is the x axis of the same stick, from -1 (left) to 1 (right).
	StickX [2]float64

	held [lastPadKey + 1]bool

	// A Move counts as motion if the pointer has been in the window since the tick began. This does not
	// depend on how many moves were merged, so a replay agrees.
	isInWindow, wasInWindow bool
}

// Held reports whether a key is down, or was at any time since the previous tick.
func (s *State) Held(key Key) bool { return key.valid() && s.held[key] || s.Pressed(key) }

// Pressed reports whether a key went down since the previous tick.
func (s *State) Pressed(key Key) bool { return containsEvent(s.All, Press, key) }

// Released reports whether a key came up since the previous tick.
func (s *State) Released(key Key) bool { return containsEvent(s.All, Release, key) }

// Repeated is Pressed, but true again and again while the key is held, as in a
// text editor.
func (s *State) Repeated(key Key) bool { return s.Pressed(key) || containsEvent(s.All, Repeat, key) }

func containsEvent(events []Event, kind Kind, key Key) bool {
	for i := range events {
		if events[i].Kind == kind && events[i].Key == key {
			return true
		}
	}
	return false
}

// Typed returns the text typed since the previous tick, as the keyboard's layout
// has it. Enter and Backspace are keys, not text.
func (s *State) Typed() (text string) {
	for _, e := range s.All {
		if e.Kind == Type {
			text += string(e.Rune)
		}
	}
	return text
}

// Wheel returns the notches that the wheel has turned since the previous tick.
// Turning it away from the player makes y positive.
func (s *State) Wheel() (x, y float64) {
	for _, e := range s.All {
		if e.Kind == Scroll {
			x, y = x+e.X, y+e.Y
		}
	}
	return x, y
}

// Apply adds an event. The frame loop calls it; a game does not.
func (s *State) Apply(e Event) {
	switch e.Kind {
	case Press, Release:
		if !e.Key.valid() || e.Kind == Release && !s.held[e.Key] {
			return
		}
		s.held[e.Key] = e.Kind == Press
	case Move:
		p := &s.Pointer
		if s.wasInWindow {
			p.DX, p.DY = p.DX+(e.X-p.X), p.DY+(e.Y-p.Y)
		}
		p.X, p.Y, p.Inside, p.Moved, s.isInWindow = e.X, e.Y, e.Inside, true, true
	case Motion:
		s.Pointer.DX, s.Pointer.DY = s.Pointer.DX+e.X, s.Pointer.DY+e.Y
	case Leave:
		s.Pointer.Inside, s.isInWindow, s.wasInWindow = false, false, false
	case StickY:
		s.Stick[e.Player&1] = e.Y
	case StickX:
		s.StickX[e.Player&1] = e.X
	case Repeat, Type, Scroll:
	default:
		return
	}
	s.All = appendEvent(s.All, e)
}

// appendEvent merges moves in a row, since a mouse may report a thousand
// a second.
func appendEvent(events []Event, e Event) []Event {
	if n := len(events); n > 0 && (e.Kind == Move || e.Kind == Motion || e.Kind == StickY || e.Kind == StickX) {
		if last := &events[n-1]; last.Kind == e.Kind && last.Inside == e.Inside && last.Player == e.Player {
			if events = events[:n-1]; e.Kind == Motion {
				e.X, e.Y = last.X+e.X, last.Y+e.Y
			}
		}
	}
	return append(events, e)
}

// ReleaseAll releases every key and stick. The frame loop calls it; a game does not.
func (s *State) ReleaseAll() {
	for key := range s.held {
		s.Apply(Event{Kind: Release, Key: Key(key)})
	}
	for player := range s.Stick {
		if s.Stick[player] != 0 {
			s.Apply(Event{Kind: StickY, Player: player})
		}
		if s.StickX[player] != 0 {
			s.Apply(Event{Kind: StickX, Player: player})
		}
	}
}

// EndTick forgets the events, which a tick has now seen. Held keys stay held. The
// frame loop calls it; a game does not.
func (s *State) EndTick() {
	s.All, s.wasInWindow = s.All[:0], s.isInWindow
	s.Pointer.Moved, s.Pointer.DX, s.Pointer.DY = false, 0, 0
}
