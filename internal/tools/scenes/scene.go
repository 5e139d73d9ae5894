package scenes

import (
	"image"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/tools/pads"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

// A Scene is one screen. Only the top one of the stack is called.
type Scene interface {
	// Handle takes each event that no overlay wanted.
	Handle(ctx *Context, e input.Event) Move
	// Update is called once a frame, after the events.
	Update(ctx *Context) Move
	// Showing says what lies under the scene's own drawing.
	Showing(ctx *Context) Showing
	// Draw paints over the game, in the units of ctx.Space.
	Draw(ctx *Context, c *gfx.Canvas)
}

// A scene may also be told each time that it comes to the top, and when it leaves
// the stack, whether by a Move or because the program is ending.
type (
	Enterer interface{ Enter(ctx *Context) }
	Leaver  interface{ Leave(ctx *Context) }
)

// Showing is what a scene has on the screen.
type Showing struct {
	Game     *play.Game      // nil for none
	Area     image.Rectangle // the pixels to fit the game into, or zero for all of them
	Activity Activity

	HideCursor, FollowPointer bool
	Busy                      bool // the scene has work in hand, so frames must not stop
}

// An Activity says how a scene moves.
type Activity uint8

// The activities.
const (
	Menu    Activity = iota // frames stop as soon as the picture is still, and there is no x-ray
	Paused                  // frames stop as soon as the picture is still
	Playing                 // frames stop once the picture has been still for a while
	Contest                 // every refresh is drawn, and the screen is kept awake
)

// A Move is a scene's answer. The zero value stays.
type Move struct {
	Pop  int   // scenes to take off the stack; taking the last ends the program
	Push Scene // a scene to put on the stack after that
	XRay bool  // open the x-ray on whatever is then on top
}

const all = 1 << 20

// Quit leaves every scene.
func Quit() Move { return Move{Pop: all} }

// Back leaves this one.
func Back() Move { return Move{Pop: 1} }

// Open puts another over it.
func Open(s Scene) Move { return Move{Push: s} }

// Only leaves every scene for another.
func Only(s Scene) Move { return Move{Pop: all, Push: s} }

// A Context is what the top scene may know of a frame, and where it leaves its
// beeps and notices.
type Context struct {
	Space   ui.Space    // the part of the window that the scene has
	View    gfx.View    // where its game is
	Pointer input.Event // the latest Move, in device pixels
	// Settled is false just after the window has opened or changed size, when a
	// resting pointer is reported to have moved.
	Settled bool
	Pads    pads.Pads
	// PadInHand is true while the latest press was on a pad, so that prompts should name its buttons.
	PadInHand bool

	Elapsed time.Duration
	Span    play.Span // how far a game should go on, which the x-ray may alter
	XRay    bool      // the x-ray is open
	Altered bool      // the x-ray is slowing or stepping the game
	Away    bool      // the window is minimised or lacks the focus
	Lost    bool      // the player has just lost the window or a pad

	audio   play.Audio
	copied  string
	notices notices
}

// Beep plays a short tone.
func (ctx *Context) Beep(hz float64) {
	ctx.audio.Tones = append(ctx.audio.Tones, games.Tone{Hz: hz, Length: 40 * time.Millisecond})
}

// PlaySound plays a sound that no game has asked for.
func (ctx *Context) PlaySound(sound *games.Sound) {
	ctx.audio.Cues = append(ctx.audio.Cues, games.Cue{Sound: sound, Volume: 1})
}

// Copy puts a text on the clipboard.
func (ctx *Context) Copy(text string) { ctx.copied = text }
