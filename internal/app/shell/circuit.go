package shell

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/session"
	"github.com/fillrect/fillrect/internal/app/settings"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/scenes"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

// progress is the medals won on each stage of the Circuit.
type progress struct {
	stages   []catalog.CircuitStage
	medals   []int
	assisted []bool // the best of them was won with help
}

func (s *Shell) progress() progress {
	p := progress{stages: catalog.Circuit()}
	for _, each := range p.stages {
		medals, assisted := each.Won(s.best)
		p.medals, p.assisted = append(p.medals, medals), append(p.assisted, assisted)
	}
	return p
}

// next returns the first stage of those with the fewest medals.
func (p progress) next() int { return slices.Index(p.medals, slices.Min(p.medals)) }

func (p progress) complete() bool { return slices.Min(p.medals) > 0 }

func (p progress) String() string {
	won := 0
	for _, count := range p.medals {
		won += count
	}
	return fmt.Sprintf("%d of %d", won, 3*len(p.medals))
}

// goal says what the next medal on a stage takes.
func goal(on catalog.CircuitStage, medals int) string {
	if medals == len(on.Goals) {
		return "That is the best medal here."
	}
	return fmt.Sprintf("%s: %s.", ui.Bronze+ui.Medal(medals), on.Goals[medals].Words)
}

// goToCircuit leaves every scene for the Circuit's page, with the main menu under it.
func (s *Shell) goToCircuit() scenes.Move {
	s.scenes.Make(s.mainMenu())
	s.scenes.Make(s.openCircuit())
	return scenes.Move{}
}

// openCircuit opens the page at the next stage, or for a newcomer at the drills.
func (s *Shell) openCircuit() scenes.Move {
	progress := s.progress() // only a match changes this, and a match closes the page
	runs := s.Runs()
	m := s.newMenu(nil, func() page { return s.circuitPage(progress, runs) })
	newcomer := slices.Max(progress.medals) == 0 && !s.Settings.On(settings.Drilled)
	if !newcomer {
		m.selected = 1 + progress.next()
	}
	for _, run := range slices.Backward(runs) {
		if stage := catalog.StageOf(run.Choice); stage >= 0 && !run.Locked {
			m.selected = 1 + stage
		}
	}
	return scenes.Open(m)
}

func (s *Shell) circuitPage(progress progress, runs []session.Run) page {
	p := page{Layout: ui.Side, Title: circuitLabel, Subtitle: progress.String() + " medals"}
	playRow := func(label string, choice catalog.Choice) row {
		start := action(label, func() scenes.Move {
			s.Settings.Set(settings.Game, settings.Circuit)
			return s.play(choice)
		})
		start.Number, start.Note, start.preview = " ", choice.Description(), choice
		return start
	}
	p.add(playRow(catalog.Drills().Name, catalog.Drills()))
	for n, each := range progress.stages {
		start := playRow(each.Label, each.Choice)
		start.Number, start.Medal = strconv.Itoa(n+1), ui.Unwon+ui.Medal(progress.medals[n])
		start.Note += "\n" + goal(each, progress.medals[n])
		if progress.assisted[n] {
			start.Label += " (assisted)"
		}
		if run := findRun(runs, each.Choice); run != nil {
			start.Label = "Continue: " + each.Label
			start.Note = describeRun(*run, nil) + "\n" + goal(each, progress.medals[n])
		}
		p.add(start)
	}
	if progress.complete() {
		p.add(action("The ending", s.showEnding))
	}
	p.add(action("Back", scenes.Back))
	return p
}

// An ending is the scene that follows once every stage has a medal.
type ending struct{ *menu }

func (s *Shell) showEnding() scenes.Move {
	m := s.newMenu(play.Start(catalog.Ending(), 0), func() page {
		p := page{Layout: ui.Compact, Subtitle: s.progress().String() + " medals"}
		p.add(action("Play on, in the Gauntlet", func() scenes.Move { return s.play(catalog.Gauntlet()) }))
		p.add(action("Back to the Circuit", s.goToCircuit))
		return p
	})
	m.back = s.goToCircuit
	return scenes.Only(ending{m})
}

func (e ending) Update(ctx *scenes.Context) scenes.Move {
	e.under.Advance(ctx.Span)
	return scenes.Move{}
}

func (e ending) Showing(*scenes.Context) scenes.Showing {
	return scenes.Showing{Game: e.under, Activity: scenes.Playing}
}
