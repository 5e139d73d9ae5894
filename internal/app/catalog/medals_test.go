package catalog

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/snake"
)

func TestEachMedalTakesExactlyTheScoreThatTheDocsGive(t *testing.T) {
	want := map[string][3]int{
		"Orchard": {1000, 1890, 1940}, "Tunnels": {1000, 1885, 1935}, "Gates": {1000, 1890, 1935}, "Lanes": {1000, 1905, 1950},
		"Vault": {1000, 1900, 1945}, "Rooms": {1000, 1885, 1935}, "the duel": {1000, 1500, 1600},
	}
	for _, s := range Circuit() {
		game, name, _ := strings.Cut(s.Label, ": ")
		scores := want[name]
		if game == "Pong" { // these are the least for 7 : 6, 7 : 3 and 7 : 1, less the first's margin
			scores = [3]int{1000, 1400, 1600}
		}
		for n, score := range scores {
			named := !strings.HasPrefix(s.Goals[n].Words, "score") || strings.Contains(s.Goals[n].Words, fmt.Sprint(score))
			if s.Medals(score-1) != n || s.Medals(score) != n+1 || !named {
				t.Errorf("%s: %d earns %d medals; the goal is %+v", s.Label, score, s.Medals(score), s.Goals[n])
			}
		}
	}
}

func TestCalendarPutsEachDayUnderItsWeekdayWithItsMarkAndBothGamesShareTheStreak(t *testing.T) {
	monday := time.Date(2026, 2, 23, 0, 0, 0, 0, time.UTC)
	for weekday := range 7 {
		on := func(daysAgo int) Choice {
			return Find("daily", "").Defaults().With(Date, monday.AddDate(0, 0, weekday-daysAgo).Format(time.DateOnly))
		}
		run := func(m *Mode, daysAgo int) Choice { return m.Choose(on(daysAgo).Value) }
		scores := map[string]int{
			on(1).Table(): 1500, run(gauntletRun, 1).Table(): 90, run(gauntlet4, 1).Table(): 90,
			on(2).With(Assist, "50").Table(): 10, run(gauntlet4, 3).Table(): 300, run(gauntlet5, 5).Table(): 0,
		}
		best := func(table string) int { return scores[table] }
		hasScore := func(table string) bool { _, has := scores[table]; return has }
		d, want := on(0).Diary(best, hasScore), [28]float64{}
		for n := 22 + weekday; n < len(want); n++ {
			want[n] = -1
		}
		want[20+weekday], want[19+weekday], want[18+weekday], want[16+weekday] = 1, 0.5, 0.5, 0.5
		if d.Today != 21+weekday || d.Days != want || d.Streak != 3 || run(gauntletRun, 0).Diary(best, hasScore).Streak != 3 {
			t.Errorf("%s: %+v", on(0).Title(), d)
		}
	}
}

// Package snake does not export the number of meals, so the catalog has its own copy.
func TestDailysMealsAndClearAreThoseOfTheGame(t *testing.T) {
	s := games.NewStepper(snake.Course(snake.CourseOptions{Day: "2026-03-04", Demo: true, Revision: snake.Latest}), 1)
	match := s.Game.(games.Match)
	var before games.Result
	for ticks := 0; ticks < longestRun && !match.Result().Over; ticks++ {
		before = match.Result()
		s.Step()
	}
	const worstMeal, bestMeal, dailyClear = 10, 50, 1500
	end := match.Result()
	if lastMeal := end.Score - before.Score - dailyClear; end.Points[0] != dailyMeals || lastMeal < worstMeal || lastMeal > bestMeal {
		t.Errorf("the run goes from %+v to %+v", before, end)
	}
}
