package shell

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/session"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/replay"
	"github.com/fillrect/fillrect/internal/tools/scenes"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

// findRun returns the run that starting a choice would continue, or nil.
func findRun(runs []session.Run, choice catalog.Choice) *session.Run {
	return findFirstRun(runs, func(run session.Run) bool { return run.Matches(choice) })
}

// findFirstRun returns the latest run that passes a test and that no other window is playing, or nil.
func findFirstRun(runs []session.Run, test func(session.Run) bool) *session.Run {
	if index := slices.IndexFunc(runs, func(run session.Run) bool { return !run.Locked && test(run) }); index >= 0 {
		return &runs[index]
	}
	return nil
}

// describeRun takes the run's progress, which may be nil.
func describeRun(run session.Run, progress games.Progress) string {
	text := fmt.Sprintf("You have scored %d in %s.", run.Replay.Final().Score, replay.Clock(run.Replay.Length()))
	if progress != nil {
		text = progress.Summary() + ". " + text
	}
	if run.Replay.Practice != "" {
		text += " " + run.Replay.Practice + ", so this is practice."
	}
	return text
}

// A card is a game that only shows a text. It stands where a field must stay hidden.
type card struct {
	title, text string
	progress    games.Progress // may be nil
}

const cardWidth, cardHeight = 400, 225

func newCard(title, text string, progress games.Progress) *play.Game {
	return play.Start(games.Spec{
		Width: cardWidth, Height: cardHeight, Background: palette.Night,
		New: func(games.Random) games.Game { return card{title, text, progress} },
	}, 0)
}

func (card) Update(*games.Tick) {}

func (d card) Draw(c *gfx.Canvas, _ games.Frame) {
	ui.Pen(c, palette.Text, 19, gfx.Bold, gfx.Center)
	y := ui.Paragraph(c, d.title, cardWidth/2, 54, cardWidth-32, 23, 2)
	ui.Pen(c, palette.Gold, 15, gfx.Sans, gfx.Center)
	ui.Paragraph(c, d.text, cardWidth/2, y+8, cardWidth-32, 20, 4)
	if d.progress != nil {
		d.progress.DrawStrip(c, cardWidth/2, cardHeight-32, cardWidth-32)
	}
}

// newContinueRow replays a run to say where it stands, so a page should call it only once.
func (s *Shell) newContinueRow(label string, run session.Run) row {
	r := action(label, func() scenes.Move {
		if move, ok := s.resume(run); ok {
			return move
		}
		return s.play(run.Choice)
	})
	progress := play.WatchToEnd(run.Replay).Status().Run
	text := describeRun(run, progress)
	if progress != nil && len(progress.Perks()) > 0 {
		var names []string
		for _, held := range progress.Perks() {
			names = append(names, held.Name)
		}
		text += "\nPerks: " + strings.Join(names, ", ")
	}
	r.Note, r.card = "Go on with "+run.Choice.Caption()+".", newCard(run.Choice.Caption(), text, progress)
	r.Value = run.Choice.Value(catalog.Date)
	return r
}

// play leaves every scene for a match. An unfinished run of it comes before a new one.
func (s *Shell) play(choice catalog.Choice) scenes.Move {
	for _, run := range s.Runs() {
		if !run.Matches(choice) {
			continue
		}
		if move, ok := s.resume(run); ok {
			return move
		}
	}
	return s.playRound(choice, rounds{})
}

// resume opens a run paused, or at its result if it had ended.
func (s *Shell) resume(run session.Run) (move scenes.Move, ok bool) {
	resumed := s.Resume(run)
	if resumed == nil {
		return move, false
	}
	m := s.newMatch(resumed, rounds{})
	m.ghost.keepUp(m.Game)
	s.scenes.Make(scenes.Only(m))
	if m.Game.Result().Over {
		return m.finish(0), true
	}
	subtitle := run.Choice.Caption() + "\n" + describeRun(run, m.Game.Status().Run)
	return m.pauseAs(pauseLabels{title: "Unfinished run", subtitle: subtitle, resume: "Continue"}), true
}
