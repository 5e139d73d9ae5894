package snake

import (
	"cmp"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/course"
)

// Latest is the revision of Course's rules that fillrect plays. It grows with new
// releases, so a program that keeps replays should name a number.
const Latest = course.Latest

// Options are the choices for a modern game. The zero value is one player at
// normal speed, within walls.
type Options struct {
	Speed int  // -1 slow, 0 normal, 1 fast
	Wrap  bool // leaving by one edge enters by the other
	Duel  bool // two players; the last one alive wins
}

// CourseOptions are the choices for Course. The zero value is one player on an
// open board.
type CourseOptions struct {
	Options
	Rival bool   // the second snake of a duel is the computer's
	Maze  int    // the maze's number in Mazes, from 1; a maze decides Wrap too
	Day   string // any text, such as a date, from which to make the board and the order of food
	Demo  bool   // the computer plays every snake
	// Revision chooses the rules. Zero, or any number above Latest, plays Latest.
	// Revision 1 has only Options, and is scored by meals alone.
	// In revision 3 the first two seconds are safe, the mouse steers, and a duel waits for both players.
	// In revision 4 a turn that is pressed early waits for a step, and a Demo of a Day has other food.
	// In revision 5 the gates ahead of a new snake are open.
	Revision int
}

// Course is the modern Snake. It has mazes to clear, a bonus for the shortest route,
// and duels to 7 meals. It waits for the first key.
func Course(o CourseOptions) games.Spec {
	if o.Revision == 1 {
		return course.Retired(course.Basics(o.Options))
	}
	o.Revision = cmp.Or(o.Revision, Latest)
	return course.New(course.Options{
		Basics: course.Basics(o.Options), Rival: o.Rival, Maze: o.Maze, Day: o.Day, Demo: o.Demo, Revision: o.Revision,
	})
}

// A Maze is one of Course's boards.
type Maze struct {
	Name string
	Idea string
	// Medals are the scores for bronze, silver and gold from revision 3 on.
	Medals [3]int
}

// Mazes returns them, from the first.
func Mazes() (all []Maze) {
	for _, m := range course.Mazes() {
		all = append(all, Maze(m))
	}
	return all
}
