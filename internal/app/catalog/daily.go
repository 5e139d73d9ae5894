package catalog

import (
	"fmt"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/snake"
)

const (
	dailyMeals  = 30
	usualPar    = 2800
	weeksShown  = 4
	allTime     = "all time" // this stands for the date in the table of all days
	longestRun  = 100_000    // in ticks
	parRevision = 3          // the computer plays the day's own food in this one
)

// A Diary is the player's history of the daily games, up to one day. They share it, but for the scores to beat.
type Diary struct {
	Par      int // the Gauntlet has none
	BestEver int
	Streak   int // how many days in a row either game has been played; today can still add to it

	// Days begin on a Monday. Each has the share of its games that were played, or -1 if it is still to come.
	Days  [7 * weeksShown]float64
	Today int       // the index of the date in Days
	First time.Time // the date of Days[0]
}

// Diary returns the history up to the choice's day, or nil unless it is a daily game.
// A table that has only a score of 0 counts as played.
func (c Choice) Diary(best Best, hasScore func(table string) bool) *Diary {
	date, err := time.Parse(time.DateOnly, c.Value(Date))
	if err != nil {
		return nil
	}
	played := func(daysAgo int) float64 {
		day := date.AddDate(0, 0, -daysAgo).Format(time.DateOnly)
		scored := func(m *Mode) float64 {
			choice := m.Defaults().With(Date, day)
			if hasScore(choice.Table()) || hasScore(choice.With(Assist, Assist.Steps[0]).Table()) {
				return 1
			}
			return 0
		}
		return (scored(daily) + max(scored(gauntletRun), scored(gauntlet5), scored(gauntlet4))) / 2
	}
	d := &Diary{BestEver: best(c.With(Date, "????-??-??").Table())}
	if c.Ghost {
		d.Par = c.par()
	}
	d.Today = len(d.Days) - 7 + (int(date.Weekday())+6)%7
	d.First = date.AddDate(0, 0, -d.Today)
	for n := range d.Days {
		if d.Days[n] = -1; n <= d.Today {
			d.Days[n] = played(d.Today - n)
		}
	}
	for daysAgo := 1; played(daysAgo) > 0; daysAgo++ {
		d.Streak++
	}
	if d.Days[d.Today] > 0 {
		d.Streak++
	}
	return d
}

// AllTime returns the choice whose table has the best runs of every day, if the game has one.
func (c Choice) AllTime() (all Choice, has bool) {
	return c.With(Date, allTime), c.Mode == gauntletRun || c.Mode == gauntlet5
}

// Occasion names a daily game and its day. Its tries are counted together, whatever their help.
func (c Choice) Occasion() string { return c.Game + "-" + c.Value(Date) }

// pars holds the par of each day that has been asked for, since finding one takes a game.
var pars = map[string]int{}

// par is what the computer scores on the board, when it reacts as late as a person does.
func (c Choice) par() int {
	date := c.Value(Date)
	if pars[date] == 0 {
		s := games.NewStepper(snake.Course(snake.CourseOptions{Day: date, Demo: true, Revision: parRevision}), 0)
		match := s.Game.(games.Match)
		for ticks := 0; ticks < longestRun && !match.Result().Over; ticks++ {
			s.Step()
		}
		pars[date] = usualPar
		if result := match.Result(); result.Winner == 1 {
			pars[date] = result.Score / 10 * 10
		}
	}
	return pars[date]
}

// StreakText names the streak as every page does.
func (d *Diary) StreakText() string { return fmt.Sprintf("%d-day streak", d.Streak) }

// Summary gives the score to beat, and the streak.
func (d *Diary) Summary() string {
	text := fmt.Sprint("Par ", d.Par)
	if d.Par == 0 && d.BestEver == 0 {
		text = "No score yet"
	} else if d.Par == 0 {
		text = fmt.Sprint("Best ever ", d.BestEver)
	}
	if d.Streak > 0 {
		text += ", " + d.StreakText()
	}
	return text
}

// Verdict compares a run with the score to beat. Place is the run's among the best of all time, or 0.
func (d *Diary) Verdict(score, place int) string {
	switch {
	case d.Par > 0 && score > d.Par:
		return fmt.Sprintf("You beat par by %d!", score-d.Par)
	case place == 1:
		return "That is your best run ever!"
	case place > 0:
		return fmt.Sprintf("Number %d of all time. %s", place, d.Summary())
	default:
		return d.Summary()
	}
}

// Share returns a run's result in one line, to give to a friend. Its points are meals or rounds.
// A score from before tries were counted has a try of 0.
func (d *Diary) Share(c Choice, try, score, points int) string {
	text := fmt.Sprintf("ate %d of %d meals and scored %d (%+d on par)", points, dailyMeals, score, score-d.Par)
	if d.Par == 0 && points == 0 {
		text = "won no rounds"
	} else if d.Par == 0 {
		text = fmt.Sprintf("won %s and scored %d", count(points, "round"), score)
	}
	if try > 0 {
		text += fmt.Sprint(" on try ", try)
	}
	if d.Streak > 1 {
		text += ", for a " + d.StreakText()
	}
	return fmt.Sprintf("fillrect %s: I %s.", c.Title(), text)
}
