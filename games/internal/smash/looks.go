package smash

import (
	"github.com/fillrect/fillrect/games/internal/feel"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
)

// A Rival is described by pong.Rival.
type Rival struct{ Name, Tip string }

// Rivals returns them, from the easiest.
func Rivals() (all []Rival) {
	for i := range looks {
		all = append(all, looks[i].Rival)
	}
	return all
}

// A look is all of a rival that the rules do not read.
type look struct {
	Rival
	trickName, trickTip string
	lines               [2]string // what it says when it has lost, and when it has won

	feel.Colors        // only the brightest is near the ball's
	scenery     string // this colour lies between the floor's and the skin's
	face        feel.Face
	drawScenery func(c *gfx.Canvas, l *look)
	musicSpeed  float64
}

// friendly is the court of two people, and of the drills.
var friendly = look{
	Floor: palette.Night, Skin: palette.Raised, Trim: palette.Wall, Bright: palette.Orange,
	scenery: "#171c28", drawScenery: drawMarkings, musicSpeed: 1,
}

func lookOf(options Options) *look {
	if options.Players >= 2 {
		return &friendly
	}
	return &looks[min(max(options.Rival, 1), rivalCount)-1]
}

var looks = [rivalCount]look{
	{
		Name:  "Moth",
		Tip:   "Moth hits softly and soon loses sight of the ball. Just keep returning it.",
		lines: [2]string{"So bright! I could not look away.", "Oh! Was that the last one?"},
		Floor: "#121428", Skin: "#3b3a68", Trim: "#6f6aa8", Bright: "#d3bfff",
		scenery: "#1c2040", drawScenery: drawGarden, musicSpeed: 0.89,
		face: feel.Face{EyesY: 5, MouthY: 8, Rows: []string{
			"....+.....+....",
			".....+...+.....",
			"++....###....++",
			"+++.#######.+++",
			"+#+#########+#+",
			"+#+#########+#+",
			"+++#########+++",
			".++#########++.",
			"..+#########+..",
			".+++#######+++.",
			".++..#####..++.",
		}},
	},
	{
		Name:  "Anchor",
		Tip:   "Anchor stays wherever it last hit the ball. Draw it to one side, then smash to the other.",
		lines: [2]string{"Well. It seems that I can be moved.", "I told you. I am not going anywhere."},
		Floor: "#08182a", Skin: "#1f4468", Trim: "#3f79a8", Bright: "#6cb8ff",
		scenery: "#0e2742", drawScenery: drawHarbour, musicSpeed: 0.94,
		face: feel.Face{EyesY: 4.5, MouthY: 7.2, Rows: []string{
			"......+++......",
			"......+.+......",
			"...+++++++++...",
			"....#######....",
			"....#######....",
			"....#######....",
			"+...#######...+",
			"++..#######..++",
			".++..#####..++.",
			"..+++++++++++..",
			"......+++......",
		}},
	},
	{
		Name:      "Hammer",
		Tip:       "Hammer winds up for a long time. Run to its ring and plant there, to send its smash back.",
		trickName: "SLEDGE",
		trickTip:  "The sledge beat you most often. Run to the ring as soon as it shows, and plant there.",
		lines:     [2]string{"Beaten with my own swing!", "Everything looks like a nail."},
		Floor:     "#1d100e", Skin: "#5c2e20", Trim: "#a3532f", Bright: palette.Orange,
		scenery: "#2e1913", drawScenery: drawForge, musicSpeed: 1,
		face: feel.Face{EyesY: 3, MouthY: 6, Rows: []string{
			"+++.........+++",
			"++###########++",
			"++###########++",
			"++###########++",
			"++###########++",
			"++###########++",
			"++###########++",
			"+++#########+++",
			"......+++......",
			"......+++......",
			"......+++......",
		}},
	},
	{
		Name:      "Shadow",
		Tip:       "Shadow stays level with you and never counters, so smash across. Its bright ring is a lie.",
		trickName: "FEINT",
		trickTip:  "The feint beat you most often. The ball goes to the faint ring, not to the bright one.",
		lines:     [2]string{"You saw straight through me.", "You looked just where I pointed."},
		Floor:     "#130b1a", Skin: "#3e2050", Trim: "#7d3f95", Bright: "#ff7ad9",
		scenery: "#20122c", drawScenery: drawColonnade, musicSpeed: 1.06,
		face: feel.Face{EyesY: 4.5, MouthY: 7.3, Rows: []string{
			"......+++......",
			"....+++++++....",
			"...++#####++...",
			"..++#######++..",
			"..+#########+..",
			"..+#########+..",
			"..+#########+..",
			".++#########++.",
			".+++#######+++.",
			"+++++++++++++++",
			"++.+++.+.+++.++",
		}},
	},
	{
		Name: "Bastion",
		Tip: "Bastion seldom misses plain balls. Counter its smash, " +
			"and smash only when it is far from the middle.",
		trickName: "BANK",
		trickTip:  "The bank beat you most often. It lands on the ring, well short of the corner.",
		lines:     [2]string{"The wall has fallen. You are the first.", "Many have knocked. None has come in."},
		Floor:     "#141710", Skin: "#414832", Trim: "#7d8656", Bright: "#d6e36b",
		scenery: "#20261a", drawScenery: drawCastle, musicSpeed: 1.12,
		face: feel.Face{EyesY: 4.6, MouthY: 7.8, Rows: []string{
			".+++..+++..+++.",
			".+++..+++..+++.",
			".+++++++++++++.",
			"..###########..",
			"..###########..",
			"..###########..",
			"..###########..",
			"..###########..",
			"..###########..",
			".#############.",
			"+++++++++++++++",
		}},
	},
}

// DrawFace paints a rival's face around the origin, in blocks of one unit.
func DrawFace(c *gfx.Canvas, rival int, mood feel.Mood) {
	l := &looks[rival-1]
	l.face.Draw(c, l.Colors, mood, 0, 0)
}
