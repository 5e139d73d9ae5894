package shell

import (
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/tools/keys"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/scenes"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

// A pausePage is the menu over a game that can be gone back to.
type pausePage struct{ *menu }

// pauseLabels are the page's texts, with that of the row that goes back to the game.
type pauseLabels struct {
	title, subtitle, resume string
	details                 []ui.Detail
}

var defaultPauseLabels = pauseLabels{title: "Paused", resume: "Resume"}

// pause opens one. Extra rows go before the ways out.
func (s *Shell) pause(labels pauseLabels, game *play.Game, restart func() scenes.Move, extra ...row) scenes.Move {
	return scenes.Open(pausePage{s.newMenu(game, func() page {
		p := page{Title: labels.title, Subtitle: labels.subtitle, Details: labels.details}
		p.Note = s.forKeys("F2 x-ray     F3 frame times     F11\u00a0fullscreen", "")
		p.add(action(labels.resume, scenes.Back), action("Restart", restart), s.settingsRow(game))
		p.add(extra...)
		p.add(action("Menu", s.mainMenu), action("Quit", scenes.Quit))
		return p
	})})
}

func (p pausePage) Handle(ctx *scenes.Context, e input.Event) scenes.Move {
	switch {
	case e.Kind == input.Press && e.Key == input.KeyP:
		return scenes.Back()
	case e.Kind == input.Press && e.Key == input.KeyF2: // the game stays still under it
		return scenes.Move{Pop: 1, XRay: true}
	default:
		return p.menu.Handle(ctx, e)
	}
}

// asksForPause reports whether an event is Esc, P, a right click, or Start or B on a pad.
func asksForPause(e input.Event) bool {
	pauses := e.Key == input.KeyP || e.Key == input.MouseRight || keys.ForMenu(e.Key) == input.KeyEscape
	return e.Kind == input.Press && pauses
}
