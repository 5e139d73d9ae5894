package shell

import (
	"cmp"
	"fmt"
	"os"

	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/session"
	"github.com/fillrect/fillrect/internal/tools/scenes"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

func (s *Shell) mainMenu() scenes.Move {
	s.scenes.Make(scenes.Quit()) // a match that is left now may be the run to continue
	run := findFirstRun(s.Runs(), func(session.Run) bool { return true })
	var continueRows []row
	if run != nil {
		continueRows = append(continueRows, s.newContinueRow("Continue", *run))
	}
	m := s.newMenu(nil, func() page { return s.mainPage(continueRows) })
	m.back = func() scenes.Move {
		m.selected = len(m.rows) - 1 // Quit
		return scenes.Move{}
	}
	if last := s.Settings.LastMode(); run == nil {
		label := circuitLabel
		if last != nil {
			pages := map[catalog.Shelf]string{catalog.Today: todayLabel, catalog.Originals: moreLabel}
			label = cmp.Or(pages[last.Shelf], last.Name)
		}
		m.selectWhere(func(r row) bool { return r.Label == label })
	}
	return scenes.Only(m)
}

const todayLabel, circuitLabel, moreLabel = "Today", "The Circuit", "More"

func (s *Shell) mainPage(continueRows []row) page {
	p := page{Layout: ui.Side, Title: "fillrect", Logo: true}
	p.Note = s.forKeys("Arrows and Enter, the mouse or a gamepad", "The stick or direction pad, and A")
	p.add(continueRows...)
	today, diary := action(todayLabel, s.openToday), s.historyOf(catalog.Gauntlet())
	today.Note, today.preview = catalog.AboutToday, s.Settings.Choice(catalog.Gauntlet().Mode)
	if diary.Streak > 0 {
		today.Value = diary.StreakText()
	}
	circuit, progress := action(circuitLabel, s.openCircuit), s.progress()
	circuit.Note, circuit.Value = catalog.AboutCircuit, progress.String()
	circuit.preview = progress.stages[progress.next()].Choice
	p.add(today, circuit)
	for _, mode := range catalog.Front.Modes() {
		link := action(mode.Name, func() scenes.Move { return s.openModes(mode.Name, mode) })
		link.Note, link.preview = mode.About, s.Settings.Choice(mode)
		p.add(link)
	}
	more := action(moreLabel, func() scenes.Move { return s.openMore(circuit.preview) })
	more.Note, more.preview, more.Gap = "The originals and lessons, best scores and settings.", s.lastOriginal(), true
	p.add(more, action("Quit", scenes.Quit))
	return p
}

func (s *Shell) lastOriginal() catalog.Choice {
	if last := s.Settings.LastMode(); last != nil && last.Shelf == catalog.Originals {
		return s.Settings.Choice(last)
	}
	return s.Settings.Choice(catalog.Originals.Modes()[0])
}

// openSide opens a page beside a preview, at the row of what was last played.
func (s *Shell) openSide(title string, fill func(p *page)) scenes.Move {
	m := s.newMenu(nil, func() page {
		p := page{Layout: ui.Side, Title: title, Rows: 8}
		fill(&p)
		back := action("Back", scenes.Back)
		back.Gap = true
		p.add(back)
		return p
	})
	last := s.Settings.LastMode()
	return scenes.Open(m.selectWhere(func(r row) bool { return last != nil && r.preview.Mode == last }))
}

// openMore takes the choice whose scores are shown first.
func (s *Shell) openMore(scored catalog.Choice) scenes.Move {
	return s.openSide(moreLabel, func(p *page) {
		originals := action("Originals and lessons", func() scenes.Move {
			return s.openModes("Originals", catalog.Originals.Modes()...)
		})
		originals.Note, originals.preview = catalog.AboutOriginals, s.lastOriginal()
		p.add(originals, action("Best scores", func() scenes.Move { return s.openScores(nil, scored) }))
		if _, err := os.Stat(s.Store.LastReplayPath()); err == nil {
			p.add(action("Watch the last match", func() scenes.Move { return s.watchFile(s.Store.LastReplayPath()) }))
		}
		motion := action("Display test", s.testDisplay)
		motion.Note = "See what your display's refresh rate is worth."
		p.add(motion, s.settingsRow(nil))
	})
}

// openModes opens a page on which each mode has a row to play it, and one for each
// of its options.
func (s *Shell) openModes(title string, modes ...*catalog.Mode) scenes.Move {
	runs := s.Runs()
	return s.openSide(title, func(p *page) {
		for _, mode := range modes {
			rows := s.modeRows(mode, len(modes) > 1)
			if choice := rows[0].preview; findRun(runs, choice) != nil {
				rows[0].Label, rows[0].do = "Continue", func() scenes.Move { return s.play(choice) }
			}
			p.add(rows...)
		}
	})
}

// modeRows returns a row that starts a new match, and those of the mode's options.
func (s *Shell) modeRows(mode *catalog.Mode, amongOthers bool) []row {
	choice, indent := s.Settings.Choice(mode), ""
	start := action("Play", func() scenes.Move {
		s.Settings.SetLastMode(mode)
		return s.playRound(choice.Fresh(), rounds{})
	})
	if amongOthers {
		start.Label, indent = mode.Name, "   "
	}
	if table := s.Store.Scores()[choice.Table()]; len(table) > 0 {
		start.Value = fmt.Sprint("best ", table[0].Score)
	}
	rows := []row{start}
	for _, o := range mode.Options {
		if o.Section == catalog.Last && choice.Value(o) != "" {
			rows = append(rows, s.optionRow(&o.Option))
			rows[len(rows)-1].Label = indent + o.Label
		}
	}
	for i := range rows {
		rows[i].Note, rows[i].preview = choice.Description(), choice
	}
	return rows
}
