package shell

import (
	"fmt"

	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/scenes"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

// isAtStake reports whether a long look at the game, as it is now, would help to win a rank.
func (m *match) isAtStake() bool { return m.IsRanked() && !m.Game.Status().AtRest }

// countPause is called when the player chooses to stop the game. A lost focus or gamepad is not a choice.
func (m *match) countPause() {
	if m.isAtStake() && m.countdown <= 0 {
		m.CountPause()
	}
}

// describePause warns before pausing costs the rank.
func (m *match) describePause() pauseLabels {
	const warningCount = 2
	labels := defaultPauseLabels
	switch left := m.PausesLeft(); {
	case m.isPractice():
		labels.subtitle = m.Practice + ", so this is practice."
	case m.isAtStake() && left == 0:
		labels.subtitle = "Another pause this soon makes the match practice."
	case m.isAtStake() && left <= warningCount:
		labels.subtitle = fmt.Sprintf("Pauses left before the match is practice: %d", left)
	}
	return labels
}

func (m *match) isPractice() bool { return m.Practice != "" && m.Choice.Ranked() }

// gameUnderPause returns the game to show under the pause page, or nil.
func (m *match) gameUnderPause() *play.Game {
	if m.isAtStake() {
		return nil
	}
	return m.Game
}

// hidesField reports whether the x-ray shows a notice in place of the game, which then does not move.
func (m *match) hidesField(ctx *scenes.Context) bool { return ctx.XRay && m.isAtStake() }

func newHiddenFieldCard() *play.Game {
	return newCard("This match is ranked, so its field is hidden",
		"Enter shows it in the x-ray, and makes the match practice.\nF2 goes back to the match.", nil)
}

// drawStanding shows the badge of a practice match, or under the x-ray what would make it one.
func (m *match) drawStanding(ctx *scenes.Context, c *gfx.Canvas) {
	const padding, height = 6, 14
	text := "PRACTICE"
	if ctx.XRay && m.IsRanked() && !m.hidesField(ctx) {
		text = "Stepping or slowing makes this match practice"
	} else if !m.isPractice() {
		return
	}
	ui.Pen(c, palette.Gold, 9, gfx.Bold, gfx.Center)
	x, width := ctx.Space.W/2, c.MeasureText(text)+2*padding
	top := max(float64(ctx.View.Area.Min.Y)/ctx.Space.Scale-height, 0)
	c.FillRoundRect(x-width/2, top, width, height-2, 4)
	c.FillStyle(palette.Night)
	c.FillText(text, x, top+height-4.5)
}
