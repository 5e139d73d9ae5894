// Package feel has what the modern games share to look and sound alive. No rule reads it.
package feel

import (
	"math"

	"github.com/fillrect/fillrect/gfx"
)

// A Face is a picture of blocks, in which # is skin and + is trim. Its eyes and mouth
// are drawn over that.
type Face struct {
	Rows          []string
	EyesY, MouthY float64 // in blocks from the top
}

// Colors are those of a face and of what is around it, from the darkest.
type Colors struct{ Floor, Skin, Trim, Bright string }

// A rival's face is here on the field, in blocks of this size.
const faceX, faceY, faceBlock = 474, 182, 11

const faceColumns, faceRows = 15, 11

// A Mood is how a face looks.
type Mood uint8

// The moods.
const (
	Calm Mood = iota
	blinking
	Fierce
	Startled
	Pleased
	Hurt
)

// An expression is the size of each feature, in blocks.
type expression struct {
	eye   float64 // how high an eye is open
	brow  float64 // how much lower a brow's inner end is than its outer end
	smile float64 // how much higher the corners of the mouth are than its middle
	gape  float64 // how high the mouth is open
}

var expressions = [...]expression{
	Calm:     {eye: 1.5, smile: 0.15, gape: 0.4},
	blinking: {eye: 0.25, smile: 0.15, gape: 0.4},
	Fierce:   {eye: 1, brow: 0.45, smile: -0.2, gape: 0.8},
	Startled: {eye: 2, brow: -0.2, gape: 1.3},
	Pleased:  {eye: 0.9, smile: 0.55, gape: 0.9},
	Hurt:     {eye: 0.6, brow: -0.45, smile: -0.5, gape: 0.4},
}

// Draw paints a face around the origin, in blocks of one unit. It looks in a
// direction, in which each number is from -1 to 1.
func (f *Face) Draw(c *gfx.Canvas, in Colors, m Mood, lookX, lookY float64) {
	c.Translate(-faceColumns/2.0, -faceRows/2.0)
	c.GlobalAlpha(0.7) // the paddles must be brighter than the face
	for y, row := range f.Rows {
		for start, end := 0, 0; start < len(row); start = end {
			for end < len(row) && row[end] == row[start] {
				end++
			}
			c.FillStyle(in.Skin)
			if row[start] == '+' {
				c.FillStyle(in.Trim)
			}
			if row[start] != '.' {
				c.FillRect(c.Snap(float64(start), float64(y), float64(end-start), 1))
			}
		}
	}
	c.GlobalAlpha(1)
	const eyeWidth, pupil, eyeApart = 2, 0.9, 1.8
	e, eyesY, mouthY := expressions[m], f.EyesY, f.MouthY
	c.Translate(faceColumns/2.0, 0)
	for _, side := range [...]float64{-1, 1} {
		x := side * eyeApart
		c.FillStyle(in.Floor)
		c.FillRect(x-eyeWidth/2, eyesY-e.eye/2, eyeWidth, e.eye)
		c.FillRect(x+side*0.5-0.5, eyesY-e.eye/2-0.7-e.brow/2, 1, 0.35)
		c.FillRect(x-side*0.5-0.5, eyesY-e.eye/2-0.7+e.brow/2, 1, 0.35)
		c.FillRect(side*1.5-0.4, mouthY-e.smile-0.2, 0.8, 0.4+math.Abs(e.smile)/2)
		high := min(pupil, e.eye)
		c.FillStyle(in.Trim)
		c.FillRect(x-pupil/2+lookX*(eyeWidth-pupil)/2, eyesY-high/2+lookY*(e.eye-high)/2, pupil, high)
	}
	c.FillStyle(in.Floor)
	c.FillRect(-1.1, mouthY-0.2, 2.2, e.gape)
}

// Watch paints a face on the right of the field, looking at a point. Now is in ticks.
func (f *Face) Watch(c *gfx.Canvas, in Colors, m Mood, now, x, y float64, still bool) {
	const blinkEvery, blinkTicks = 400, 14
	if m == Calm && math.Mod(now, blinkEvery) > blinkEvery-blinkTicks {
		m = blinking
	}
	c.Save()
	defer c.Restore()
	c.Translate(faceX, faceY)
	if m == Pleased && !still {
		c.Translate(0, -5*math.Abs(math.Sin(now/9)))
	}
	c.Scale(faceBlock, faceBlock)
	f.Draw(c, in, m, min(max((x-faceX)/120, -1), 1), min(max((y-faceY)/120, -1), 1))
}

// Say paints words under that face. If the field is mirrored, the face is on the left.
func Say(c *gfx.Canvas, in Colors, words string, mirrored bool) {
	x := float64(faceX)
	if mirrored {
		x = Width - faceX
	}
	const baseline = faceY + faceBlock*faceRows/2.0 + 17
	c.Font(13, gfx.Bold)
	if words != "" { // a snake may lie under them
		wide := c.MeasureText(words) + 12
		c.FillStyle(in.Floor)
		c.FillRoundRect(x-wide/2, baseline-14, wide, 20, 5)
	}
	c.FillStyle(in.Bright)
	c.TextAlign(gfx.Center)
	c.FillText(words, x, baseline)
}

// Viper is the computer's snake, who is at the Circuit's ending too.
var (
	ViperColors = Colors{Floor: "#10131a", Skin: "#43301f", Trim: "#85572f", Bright: "#ff9e64"}
	Viper       = Face{EyesY: 3.4, MouthY: 6, Rows: []string{
		"....+++++++....",
		"..++#######++..",
		".+###########+.",
		"+#############+",
		"+#############+",
		".+###########+.",
		"..+#########+..",
		"....+#####+....",
		".......+.......",
		".......+.......",
		"......+.+......",
	}}
)
