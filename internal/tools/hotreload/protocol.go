// Package hotreload rebuilds a running game when its source is saved, for kit's --watch.
//
// The process that was started is the supervisor. It has no window and never plays, so no bug in
// the game can stop it. It builds each version and runs it as a child, whose half is the client.
//
// A new version is a candidate while it takes the old one's state, or replays its input. It then
// opens its window and becomes the current child. If that fails, a child with no game says why.
package hotreload

import (
	"encoding/gob"
	"image"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/tools/scenes"
	"github.com/fillrect/fillrect/internal/tools/snapshot"
)

// These environment variables tell a child of the supervisor what it is for.
const (
	childVariable     = "FILLRECT_WATCH"           // it has the pipe for messages, and the supervisor's heap size
	builderVariable   = "FILLRECT_WATCH_BUILD"     // the child only runs the go command
	directoryVariable = "FILLRECT_WATCH_DIRECTORY" // the versions are built here
)

const directoryPrefix = "fillrect-watch"

// A History is all that it takes to play a game again.
type History struct {
	Seed   uint64
	Saved  map[string]string // the store before the first tick
	Ticks  int
	Inputs []tickStarted // those of the ticks that had any

	Checkpoint *checkpoint // the latest, if the game is serializable
	Music      *music
}

// A command is all that the supervisor requires of a child at one moment.
type command struct {
	History *History // only the first command has it, and not for a child with no game
	Notice  string   // the first command may have a message for the player
	Window  windowState
	Pause   bool // there is a candidate, so no tick may run
	Exit    bool

	Error, Progress string
}

// A message goes from a child to the supervisor. Its type is one of those that init registers.
type message any

type (
	// tickStarted is sent before the tick runs. Ticks count from 1.
	tickStarted struct {
		Tick   int
		Events []input.Event
	}
	// A checkpoint is a serializable game's state after a tick.
	checkpoint struct {
		Tick          int
		Game, Stepper []byte
		Saved         map[string]string
		Error         string            // from MarshalBinary
		Held          []input.Event     // these restore the keys, the pointer and the sticks
		Initial, Live snapshot.Snapshot // of the game when it was new, and now
	}
	// music is what the game plays. A sound from a file is identified, and not sent.
	music struct {
		games.Cue
		FileID int
	}
	// windowState is what the next window needs to be like this one.
	windowState struct {
		Bounds                           image.Rectangle
		Maximized, Fullscreen, Unfocused bool
		Overlays                         scenes.Overlays
		Alpha                            float64 // how far the frame was into the next tick
	}
	// failed precedes an exit that is no crash of the runtime's.
	failed struct{ Reason, Stack string }

	replayedTicks int // so many ticks of the history have been played
	caughtUp      int // the history ends after so many ticks
	signal        int
)

const (
	paused           signal = iota // no tick runs, and any checkpoint is of this moment
	presented                      // the window shows a frame
	restartRequested               // by F5
	quitRequested
)

func init() {
	for _, m := range []message{
		tickStarted{}, &checkpoint{}, &music{}, windowState{}, failed{}, replayedTicks(0), caughtUp(0), paused,
	} {
		gob.Register(m)
	}
}
