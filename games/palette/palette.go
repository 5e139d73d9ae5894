// Package palette holds the colours and the block digits of the modern games and
// the menus.
package palette

// The colours, as CSS.
const (
	Night  = "#10131a" // backgrounds
	Panel  = "#181d28"
	Raised = "#252c3c" // lines, and the selected row
	Faint  = "#465069"
	Wall   = "#68748f" // over 3 to 1 against any background here
	Dim    = "#98a1b6" // secondary text
	Text   = "#eef1f6"
	Teal   = "#4fd6be" // player 1, and the accent
	Orange = "#ff9e64" // player 2
	Gold   = "#ffd166"
	Red    = "#ff6b81"
)

// Player returns the colour of player 0 or 1.
func Player(n int) string { return [2]string{Teal, Orange}[n] }
