package catalog

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/pong"
	"github.com/fillrect/fillrect/games/snake"
)

// A CircuitStage is one step of the Circuit. Its medals follow from the best scores in its
// tables, so there is no other progress to save.
type CircuitStage struct {
	Choice
	Label string
	Goals [3]Goal // the goals of bronze, silver and gold, in that order

	// A medal that was won under the rules before stays won.
	earlier   []*Mode // these begin with revision 2
	scoresOf2 [3]int
}

// A Goal is the least score that earns a medal, and what that takes.
type Goal struct {
	Score int
	Words string
}

// Best returns the best score in a table, or 0. In its name, a ? stands for any character.
type Best func(table string) int

// The menu describes its pages with these texts.
const (
	AboutToday     = "The Gauntlet and the Daily Snake are new each day. Either keeps your streak going."
	AboutCircuit   = "Twelve stages: five rivals, six mazes and a duel, each with three medals."
	AboutOriginals = "The browser games, rebuilt tick for tick, and short lessons in drawing."
)

// Circuit returns the stages in order. The mazes go from the easiest to the hardest.
func Circuit() []CircuitStage {
	return []CircuitStage{
		rivalStage(1), mazeStage(1), rivalStage(2), mazeStage(2), mazeStage(5), rivalStage(3),
		mazeStage(4), rivalStage(4), mazeStage(6), duelStage(), mazeStage(3), rivalStage(5),
	}
}

// Drills returns what comes before the first stage.
func Drills() Choice { return drills.Defaults() }

// Gauntlet returns today's run, which is what to play after the Circuit.
func Gauntlet() Choice { return gauntletRun.Defaults() }

// Ending returns what comes once every stage has a medal.
func Ending() games.Spec { return pong.Finale() }

func rivalStage(n int) CircuitStage {
	return CircuitStage{smash.Defaults().With(Level, strconv.Itoa(n)), "Pong: " + pong.Rivals()[n-1].Name, [3]Goal{
		{1000, "win the match"}, {1400, "win by 7 : 3 or better"}, {1600, "win by 7 : 1 or better"},
	}, []*Mode{smash2, smash3, smash4}, [3]int{1000, 1400, 1600}}
}

func mazeStage(n int) CircuitStage {
	m := snake.Mazes()[n-1]
	return CircuitStage{course.Defaults().With(maze, strconv.Itoa(n)), "Snake: " + m.Name, [3]Goal{
		{m.Medals[0], "eat all 20 meals"},
		{m.Medals[1], fmt.Sprint("score ", m.Medals[1], ", by shorter routes")},
		{m.Medals[2], fmt.Sprint("score ", m.Medals[2], ", by shorter routes")},
	}, []*Mode{course2, course3}, [3]int{1000, 1750, 1900}}
}

func duelStage() CircuitStage {
	return CircuitStage{course.Defaults().With(rival, "true"), "Snake: the duel", [3]Goal{
		{1000, "win the duel"}, {1500, "win by three meals"}, {1600, "win by five meals"},
	}, []*Mode{course2, course3}, [3]int{1000, 1500, 1600}}
}

// StageOf returns the number of the stage that a choice is, from 0, or -1.
func StageOf(c Choice) int {
	table := c.With(Assist, "").With(keySpeed, "").Table()
	return slices.IndexFunc(Circuit(), func(s CircuitStage) bool { return s.Table() == table })
}

// Medals returns how many of the stage's medals a score earns.
func (s CircuitStage) Medals(score int) int {
	return reached(score, [...]int{s.Goals[0].Score, s.Goals[1].Score, s.Goals[2].Score})
}

func reached(score int, goals [3]int) (count int) {
	for count < len(goals) && score >= goals[count] {
		count++
	}
	return count
}

// Won returns how many medals have been won, and whether the best was won with help.
func (s CircuitStage) Won(best Best) (medals int, assisted bool) {
	at := func(pace string) int {
		now := s.With(Assist, pace)
		in := func(m *Mode) int { return best(m.Choose(now.Value).Table()) }
		medals := max(s.Medals(in(now.Mode)), reached(in(s.earlier[0]), s.scoresOf2))
		for _, m := range s.earlier[1:] {
			medals = max(medals, s.Medals(in(m)))
		}
		return medals
	}
	plain, helped := at(""), at(Assist.Steps[0])
	return max(plain, helped), helped > plain
}
