package catalog

import (
	"strconv"
	"time"

	"github.com/fillrect/fillrect/games/components"
	"github.com/fillrect/fillrect/games/pong"
	"github.com/fillrect/fillrect/games/snake"
	"github.com/fillrect/fillrect/internal/app/option"
)

// The sections of settings.toml that options are saved in. Those of Last are
// chosen on their game's page, and those of Play under Settings.
const (
	Last = "last"
	Play = "play"
)

var (
	pongPlayers  = players("pong_players", "The first to 3 points wins the round. Plant to smash, or to counter.")
	snakePlayers = players("snake_players", "The first to 7 meals wins the round, and a crash loses it at once.")

	// Level chooses Pong's rival.
	Level = &Option{
		Name: "level", Applies: alone, Words: after("level "),
		About: func(value string) string { return nth(pong.Rivals(), value).Tip },
		Named: func(value string) string { return " against " + nth(pong.Rivals(), value).Name },
		Flag:  "level", Section: Last, Key: "pong_level", Label: "Rival", Default: "2",
		Help:   "Pong's rival, or classic's skill: `N` from 1 to 5",
		Values: option.Range(1, len(pong.Rivals()), 1).Shown(rivalLabel),
	}
	classicLevel = &Option{
		Name: "level", Words: after("level "),
		Flag: "level", Section: Last, Key: "classic_level", Label: "Level", Default: "2",
		Values: option.Range(1, len(classicSpeeds), 1),
	}
	rival = &Option{
		Name: "rival", Applies: alone, Words: when("true", "duel", ""), Named: when("true", " against Viper", ""),
		About: when("true", "The first to 7 meals wins, and a crash loses at once. "+
			"Viper takes a moment to notice new food.", ""),
		Flag: "rival", Section: Last, Key: "snake_rival", Label: "Duel", Default: "false",
		Help: "duel with the computer's snake", Values: option.Switch(),
	}
	maze = &Option{
		Name: "maze", Applies: func(c Choice) bool { return alone(c) && !c.on(rival) },
		Words: func(value string) string { return when("none", "", "maze "+value)(value) },
		About: func(value string) string { return nth(snake.Mazes(), value).Idea },
		Named: func(value string) string { return " in " + nth(snake.Mazes(), value).Name },
		Flag:  "maze", Section: Last, Key: "snake_maze", Label: "Maze", Default: "none",
		Help: "Snake's maze: `N` from 1 to 6, or none", Values: mazeValues(),
	}
	speed = &Option{
		Name: "speed", Words: after(""),
		Named: func(value string) string { return when("normal", "", " at "+value+" speed")(value) },
		Flag:  "speed", Section: Last, Key: "snake_speed", Label: "Speed", Default: "normal",
		Help: "modern Snake's `PACE`: slow, normal or fast", Values: option.Words("slow", "normal", "fast"),
	}
	wrap = &Option{
		Name: "wrap", Applies: func(c Choice) bool { return c.number(maze) == 0 },
		Words: when("true", "wrap", "walls"), Named: when("true", " with open edges", ""),
		Flag: "wrap", Section: Last, Key: "snake_wrap", Label: "Edges", Default: "false",
		Help:   "modern Snake has open edges in place of walls",
		Values: option.Switch().Named("Walls", "Wrap around"),
	}
	// Date chooses the Daily's board, and the Gauntlet's rounds.
	Date = &Option{
		Name: "date", Words: after(""), Named: after(" of "),
		Fresh: func() string { return time.Now().Format(time.DateOnly) },
		Flag:  "date", Help: "daily, gauntlet: play the game of the day `YYYY-MM-DD`",
		Values: option.Text("a date such as 2026-12-25", func(text string) bool {
			_, err := time.Parse(time.DateOnly, text)
			return err == nil
		}),
	}
	lesson = &Option{
		Name: "lesson", Operand: true, Words: after(""),
		Section: Last, Key: "lesson", Label: "Lesson", Default: components.Names()[0],
		Values: option.Words(components.Names()...).Shown(after("")),
	}

	// Assist slows a game down.
	Assist = &Option{
		Name: "assist", Words: when("100", "", "assisted"),
		Section: Play, Key: "game_speed", Label: "Game speed", Default: "100", Values: option.Percent(50, 100, 10),
		Help: "Slows the modern games. Their scores are then marked as assisted.",
	}
	keySpeed = &Option{
		Name: "keys", Words: assistedAbove100,
		Section: Play, Key: "key_sensitivity", Label: "Key sensitivity", Default: "100",
		Values: option.Percent(60, 140, 10),
		Help:   "How fast a key moves Pong's paddle. Above 100% scores are marked as assisted.",
	}
	// In revision 2, faster keys shared the usual tables.
	keySpeed2 = &Option{Name: keySpeed.Name, Option: keySpeed.Option}
	toggle    = &Option{
		Name:    "toggle",
		Section: Play, Key: "plant_toggle", Label: "Planting", Default: "false",
		Values: option.Switch().Named("Hold", "Toggle"),
		Help:   "With Toggle, one press plants the paddle until the next press or hit, from the next match on",
	}
	swapped = &Option{
		Name:    "swapped",
		Section: Play, Key: "swap_sides", Label: "Swap sides", Default: "false", Values: option.Switch(),
		Help: "Play modern Pong from the right, from the next match on",
	}
)

func assistedAbove100(percent string) string {
	if n, _ := strconv.Atoi(percent); n > 100 {
		return "assisted"
	}
	return ""
}

func players(key, about string) *Option {
	return &Option{
		Name: "players", Words: when("2", "2 players", ""), Named: when("2", " for two", ""),
		About: when("2", about, ""),
		Flag:  "players", Section: Last, Key: key, Label: "Players", Default: "1",
		Help: "`N` people, 1 or 2, in a modern game", Values: option.Range(1, 2, 1),
	}
}

// CountsPlayers reports whether the option is the number of people who play.
func (o *Option) CountsPlayers() bool { return o == pongPlayers || o == snakePlayers }

// Players returns how many people play.
func (c Choice) Players() int { return max(c.number(pongPlayers), c.number(snakePlayers), 1) }

// PlayersSide returns -1 if the player is on the left of the screen, and 1 if on the right.
func (c Choice) PlayersSide() float64 {
	if c.on(swapped) {
		return 1
	}
	return -1
}

func alone(c Choice) bool { return c.Players() == 1 }

func rivalLabel(value string) string { return value + " " + nth(pong.Rivals(), value).Name }

func mazeValues() option.Values {
	numbers := option.Range(1, len(snake.Mazes()), 1).Steps
	return option.Words(append([]string{"none"}, numbers...)...).Shown(func(value string) string {
		if value == "none" {
			return "None"
		}
		return value + " " + nth(snake.Mazes(), value).Name
	})
}

func after(prefix string) func(string) string {
	return func(value string) string { return prefix + value }
}

func when(special, then, otherwise string) func(string) string {
	return func(value string) string {
		if value == special {
			return then
		}
		return otherwise
	}
}

// nth counts from 1, and gives the zero value for what is not a number.
func nth[T pong.Rival | snake.Maze](all []T, value string) (found T) {
	if n, err := strconv.Atoi(value); err == nil {
		found = all[n-1]
	}
	return found
}

// Pace returns the percentage of its full speed at which a choice is played.
func (c Choice) Pace() int {
	if percent := c.number(Assist); percent > 0 {
		return percent
	}
	return 100
}
