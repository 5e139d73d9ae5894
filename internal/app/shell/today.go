package shell

import (
	"slices"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/session"
	"github.com/fillrect/fillrect/internal/app/store"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/replay"
	"github.com/fillrect/fillrect/internal/tools/scenes"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

// openToday opens the page of both daily games, with their one streak and the last weeks.
func (s *Shell) openToday() scenes.Move {
	var rows []row // only a match changes these, and a match closes the page
	var history *catalog.Diary
	runs := s.Runs()
	for _, mode := range catalog.Today.Modes() {
		choice := s.Settings.Choice(mode)
		history = s.historyOf(choice)
		rows = append(rows, s.newDailyRows(choice, history, runs)...)
	}
	return s.openSide(todayLabel, func(p *page) {
		p.add(rows...)
		p.Calendar = ui.Calendar{Days: history.Days[:], Today: history.Today, First: history.First}
		p.Subtitle = "Play either to begin a streak"
		if history.Streak > 0 {
			p.Subtitle = history.StreakText()
		}
		p.Rows = max(11, 2*len(rows)+3) // which leaves space for the calendar
	})
}

// newDailyRows returns today's game, then any ranked run of another day, and then the best score to copy.
func (s *Shell) newDailyRows(choice catalog.Choice, history *catalog.Diary, runs []session.Run) []row {
	isOfAnotherDay := func(run session.Run) bool { return run.Choice.Value(catalog.Date) != choice.Value(catalog.Date) }
	start, table := s.modeRows(choice.Mode, true)[0], s.Store.Scores()[choice.Table()]
	start.Note += "\n" + history.Summary()
	if run := findRun(slices.DeleteFunc(slices.Clone(runs), isOfAnotherDay), choice); run != nil {
		start = s.newContinueRow("Continue: "+choice.Name, *run)
		start.Value, start.preview = "today", choice
	}
	rows := []row{start}
	isEarlierRun := func(run session.Run) bool { return run.Matches(choice) && isOfAnotherDay(run) }
	if run := findFirstRun(runs, isEarlierRun); run != nil {
		rows = append(rows, s.newContinueRow("   Continue", *run))
	}
	if len(table) > 0 {
		line := history.Share(choice, table[0].Try, table[0].Score, table[0].Points[0])
		copyBest := s.newCopyRow("   Copy your best", line, func() games.Progress { return s.loadProgress(table[0]) })
		copyBest.Note, copyBest.preview = line, choice
		rows = append(rows, copyBest)
	}
	return rows
}

// loadProgress returns nil if the score's game has no rounds, or its replay has gone.
func (s *Shell) loadProgress(score store.Score) games.Progress {
	recording, err := replay.Open(s.Store.ReplayPath(score), catalog.Lookup)
	if err != nil {
		return nil
	}
	return play.WatchToEnd(recording).Status().Run
}

// newCopyRow copies a line, and under it the strip of a game that has one.
func (s *Shell) newCopyRow(label, line string, getProgress func() games.Progress) row {
	return action(label, func() scenes.Move {
		text := line
		if progress := getProgress(); progress != nil {
			text += "\n" + progress.Strip()
		}
		s.scenes.Copy(text)
		s.scenes.Toast("Copied: " + line)
		return scenes.Move{}
	})
}
