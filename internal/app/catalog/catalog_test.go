package catalog

import (
	"testing"

	"github.com/fillrect/fillrect/games"
)

func TestEachSetOfOptionsHasATableOfItsOwn(t *testing.T) {
	keys := map[string]bool{}
	for _, c := range All() {
		if _, ok := games.NewStepper(c.Spec(), 1).Game.(games.Match); !ok || c.Scored() && keys[c.Table()] {
			t.Errorf("%+v cannot be recorded, or shares the key %s", c, c.Table())
		}
		keys[c.Table()] = true
	}
	// Players' files hold these.
	for _, key := range []string{
		"pong-modern-level-1", "pong-modern-2-players", "pong-classic-level-5", "pong-arcade", "pong-rally",
		"snake-classic", "snake-modern-slow-walls", "snake-modern-2-players-fast-wrap",
		"pong-smash-level-3", "pong-smash-2-players-assisted", "snake-course-maze-6-normal", "snake-course-duel-normal-walls",
	} {
		if !keys[key] {
			t.Errorf("no game has the key %s", key)
		}
	}
}

func TestEveryChoiceComesBackFromItsReplayAndItsTable(t *testing.T) {
	for _, c := range append(All(), Find("daily", "").Defaults().With(Date, "2024-02-29")) {
		if got, err := Recorded(c.Subject()); err != nil || !got.Is(c) {
			t.Errorf("%s: %v, %v", c.Title(), got, err)
		}
		if c.Scored() && (c.Ghost || c.Endless) { // the retired Dailies have no tables of their own
			if found := WithTables([]string{"other", c.Table()}); len(found) != 1 || found[0].Title() != c.Title() {
				t.Errorf("%s is found as %v", c.Table(), found)
			}
		}
	}
}

func TestCircuitHasTwelveStagesWhoseMedalsRise(t *testing.T) {
	stages := Circuit()
	for n, s := range stages {
		if StageOf(s.With(Assist, "70")) != n || s.Medals(999) != 0 || s.Medals(s.Goals[1].Score) != 2 || s.Medals(9999) != 3 {
			t.Errorf("%s: stage %d, %+v", s.Label, StageOf(s.Choice), s.Goals)
		}
	}
	if len(stages) != 12 {
		t.Errorf("%d stages", len(stages))
	}
}

// The computer's own way of playing stands in for a good player.
func TestEachMedalOfTheDuelIsEarnedByTheLeadThatItNames(t *testing.T) {
	duel, won := duelStage(), map[int]bool{}
	for seed := range uint64(150) {
		s := games.NewStepper(duel.Preview(duel.Choice), seed)
		match := s.Game.(games.Match)
		for !match.Result().Over {
			s.Step()
		}
		r, want := match.Result(), 0
		if lead := r.Points[0] - r.Points[1]; r.Winner == 1 {
			want = 1 + min(max(lead-1, 0)/2, 2)
		}
		if won[want] = true; duel.Medals(r.Score) != want {
			t.Fatalf("%+v earns %d medals, want %d", r, duel.Medals(r.Score), want)
		}
	}
	if len(won) != 4 {
		t.Errorf("only these counts of medals were reached: %v", won)
	}
}
