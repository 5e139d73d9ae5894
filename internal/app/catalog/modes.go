package catalog

import (
	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/components"
	"github.com/fillrect/fillrect/games/gauntlet"
	"github.com/fillrect/fillrect/games/pong"
	"github.com/fillrect/fillrect/games/snake"
	"github.com/fillrect/fillrect/input"
)

// Modes is the table. A change to a game's rules is a new row with the next
// revision, and the old row is retired, so that its replays go on playing.
var Modes = []*Mode{
	smash, course, gauntletRun, daily, drills,
	{
		Game: "pong", Rules: "classic", Revision: 1, Name: "Classic Pong", Shelf: Originals,
		About:   "The 30 Hz original. It goes on until you stop; every point is score.",
		Options: []*Option{classicLevel},
		New:     func(c Choice) games.Spec { return pong.Classic(classicSpeeds[c.number(classicLevel)-1]) },
		Reads:   Reads{Pointer: true, Stick: true}, Hint: pongHint(""),
		Key: "pong-classic", Outcome: pongOutcome, Endless: true,
	},
	{
		Game: "pong", Rules: "arcade", Revision: 1, Name: "Arcade Pong", Shelf: Originals,
		About: "Click to serve. Returns fly off at random, and every point is score.",
		New:   func(Choice) games.Spec { return pong.Arcade() },
		Reads: Reads{Pointer: true, Stick: true}, Hint: pongHint("Serve: click or "),
		Key: "pong-arcade", Outcome: pongOutcome, Endless: true,
	},
	{
		Game: "pong", Rules: "rally", Revision: 1, Name: "Rally Pong", Shelf: Originals,
		About: "The computer never misses and the ball speeds up. Your longest rally is the score.",
		New:   func(Choice) games.Spec { return pong.Rally() },
		Reads: Reads{Pointer: true, Stick: true}, Hint: pongHint("Start: "),
		Key: "pong-rally", Outcome: pongOutcome, Endless: true,
	},
	{
		Game: "snake", Rules: "classic", Revision: 1, Name: "Classic Snake", Shelf: Originals,
		About: "The original: five steps a second on a field of 40 by 40.",
		New:   func(Choice) games.Spec { return snake.Classic() },
		Hint:  snakeHint, Key: "snake-classic", Outcome: snakeOutcome, OwnEnd: true, Bright: true,
	},
	{
		Game: "components", Revision: 1, Name: "Lessons", Command: "see a drawing lesson", Shelf: Originals,
		About:   "Thirteen short lessons in drawing rectangles. Tab shows the code of each.",
		Options: []*Option{lesson},
		New:     func(c Choice) games.Spec { return components.Lessons(c.Value(lesson)) },
		Reads:   Reads{Pointer: true, RawKeys: true},
		Outcome: func(Choice, games.Result) Outcome { return Outcome{Heading: "Lesson", Figures: "no score"} },
	},
	{
		Game: "pong", Rules: "modern", Revision: 1, Name: "Pong", Shelf: Retired,
		Options: []*Option{pongPlayers, Level},
		New: func(c Choice) games.Spec {
			return pong.Smash(pong.SmashOptions{Players: c.Players(), Rival: c.number(Level), Revision: 1})
		},
		Reads: Reads{PointerY: true, Stick: true}, Key: "pong-modern", Outcome: pongOutcome,
	},
	{
		Game: "snake", Rules: "modern", Revision: 1, Name: "Snake", Shelf: Retired,
		Options: []*Option{snakePlayers, speed, wrap},
		New: func(c Choice) games.Spec {
			return snake.Course(snake.CourseOptions{Options: snakeOptions(c).Options, Revision: 1})
		},
		Key: "snake-modern", Outcome: snakeOutcome,
	},
	smash2, course2, smash3, course3, smash4, gauntlet4, gauntlet5,
	// These have their scores in today's tables, since a meal is worth the same.
	retired(daily, 2, ""), retired(daily, 3, ""), retired(course, 4, ""),
}

// classicSpeeds is how many units the computer moves in a tick, at each level.
var classicSpeeds = [...]float64{1, 2, 3, 4, 6}

var smashReads = Reads{PointerY: true, Stick: true, PadA: [2]input.Key{input.KeySpace, input.KeyLeft}}

var smash = &Mode{
	Game: "pong", Rules: "modern", Revision: 5, Name: "Pong", Command: "play Pong",
	About:   "First to 7. Plant your paddle to smash at a corner, or to send a smash straight back.",
	Options: []*Option{pongPlayers, Level, Assist, keySpeed, swapped, toggle},
	New:     func(c Choice) games.Spec { return pong.Smash(smashOptions(c)) },
	Preview: func(c Choice) games.Spec {
		return pong.Smash(pong.SmashOptions{Rival: c.number(Level), Revision: c.Revision})
	},
	Reads: smashReads, Hint: smashHint, HintMargin: 9, Key: "pong-smash5", Outcome: pongOutcome,
}

var drills = &Mode{
	Game: "drills", Revision: 3, Name: "Drills", Command: "learn Pong's return, smash and counter", Shelf: InCircuit,
	About:   "Learn to return, smash and counter, at your own pace. Every ball waits for you.",
	Options: []*Option{keySpeed, swapped, toggle},
	New:     func(c Choice) games.Spec { return pong.Drills(smashOptions(c)) },
	Reads:   smashReads, Hint: drillsHint, HintMargin: 9, Skip: input.KeyEnter,
	Outcome: func(Choice, games.Result) Outcome { return Outcome{Heading: "Drills", Figures: "no score"} },
}

var course = &Mode{
	Game: "snake", Rules: "modern", Revision: 5, Name: "Snake", Command: "play Snake",
	About:   "Eat, grow and speed up. The shorter your route to a meal, the more it is worth.",
	Options: []*Option{snakePlayers, rival, maze, speed, wrap, Assist},
	New:     func(c Choice) games.Spec { return snake.Course(snakeOptions(c)) },
	Preview: snakeDemo, Reads: Reads{Pointer: true}, Hint: snakeHint, Key: "snake-course4", Outcome: snakeOutcome,
}

var daily = &Mode{
	Game: "daily", Revision: 4, Name: "Daily", Command: "play today's Snake, against the ghost of your best run",
	About:   "A new board each day, with the same food in the same order for everyone. Your best run is the ghost.",
	Options: []*Option{Date, Assist},
	New:     func(c Choice) games.Spec { return snake.Course(snakeOptions(c)) },
	Preview: snakeDemo, Reads: Reads{Pointer: true}, Hint: snakeHint, Key: "snake-daily", Outcome: snakeOutcome,
	Ghost: true, Shelf: Today,
}

var gauntletRun = &Mode{
	Game: "gauntlet", Revision: 6, Name: "Gauntlet", Command: "see how far three lives take you, in Pong and Snake",
	About: "Short rounds of Pong and Snake, harder and harder, with three lives and perks that add up. " +
		"Everyone gets the same offers today.",
	Options: []*Option{Date, Assist, keySpeed, swapped, toggle},
	New:     func(c Choice) games.Spec { return gauntlet.Spec(c.Value(Date), smashOptions(c)) },
	Reads:   Reads{Pointer: true}, Hint: gauntletHint, Key: "gauntlet6", Outcome: gauntletOutcome, Shelf: Today,
}

var (
	smash2  = retired(smash, 2, "pong-smash", pongPlayers, Level, Assist, keySpeed2, swapped)
	course2 = retired(course, 2, "snake-course")
	smash3  = retired(smash, 3, "pong-smash3")
	course3 = retired(course, 3, "snake-course3")
	smash4  = retired(smash, 4, "pong-smash4")

	gauntlet4 = retired(gauntletRun, 4, "gauntlet")
	gauntlet5 = retired(gauntletRun, 5, "gauntlet5")
)

// retired returns an earlier revision of a mode, with the key of its tables and, if they
// differ, its options.
func retired(current *Mode, revision int, key string, options ...*Option) *Mode {
	m := *current
	m.Revision, m.Key, m.Shelf = revision, key, Retired
	if options != nil {
		m.Options = options
	}
	return &m
}

// WarmUp plays one tick of Pong and of Snake. Each makes its music the first time that it is
// played, which would hold up a frame. Another goroutine can do this while the window opens.
func WarmUp() {
	for _, m := range []*Mode{smash, course} {
		games.NewStepper(m.Defaults().Spec(), 0).Step()
	}
}

func smashOptions(c Choice) pong.SmashOptions {
	return pong.SmashOptions{
		Revision: c.Revision, Players: c.Players(), Rival: c.number(Level),
		Swapped: c.on(swapped), Toggle: c.on(toggle),
		KeySpeed: float64(max(c.number(keySpeed), c.number(keySpeed2))) / 100,
	}
}

func snakeOptions(c Choice) snake.CourseOptions {
	pace := map[string]int{"slow": -1, "fast": 1}[c.Value(speed)]
	return snake.CourseOptions{
		Speed: pace, Wrap: c.on(wrap), Duel: c.Players() == 2,
		Revision: c.Revision, Rival: c.on(rival), Maze: c.number(maze), Day: c.Value(Date),
	}
}

func snakeDemo(c Choice) games.Spec {
	options := snakeOptions(c)
	options.Demo = true
	return snake.Course(options)
}
