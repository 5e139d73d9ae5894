// Package css reads colours as a browser does.
package css

import (
	"encoding/binary"
	"regexp"
	"strings"
	"sync"
	"unsafe"

	"github.com/mazznoer/csscolorparser"
)

const (
	maxColors  = 4096 // a Cache forgets its colours when it has this many
	recentBits = 10
)

// A Cache remembers the colours that it has read, because a game asks for the same few on every frame.
type Cache struct {
	all    map[string]Color
	recent [1 << recentBits]Color // a direct-mapped cache, which is faster than the map
}

// A Color is a text, and the colour that it stands for if it is valid.
type Color struct {
	Text    string
	Packed  uint32 // red, green, blue and alpha, from the lowest byte up
	IsValid bool
}

// Find returns the entry that has a text if that was parsed recently. It goes by the text's
// address, because a game's colours are mostly constants.
func (c *Cache) Find(css string) *Color {
	address := uint64(uintptr(unsafe.Pointer(unsafe.StringData(css))))
	return &c.recent[address*0x9e3779b97f4a7c15>>(64-recentBits)]
}

// Parse fills the entry that Find gives, and returns it.
func (c *Cache) Parse(css string) *Color {
	recent := c.Find(css)
	if recent.Text == css {
		return recent
	}
	var known bool
	if *recent, known = c.all[css]; !known {
		if c.all == nil || len(c.all) >= maxColors {
			c.all = map[string]Color{}
		}
		recent.Packed, recent.IsValid = parseColor(css)
		recent.Text = strings.Clone(css)
		c.all[recent.Text] = *recent
	}
	return recent
}

// colorFunction matches the forms of rgb() and hsl() that a browser takes. The
// parser alone takes more, such as mixed separators and NaN.
var colorFunction = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.NewReplacer(
		"N", `[+-]?(?:\d*\.)?\d+(?:e[+-]?\d+)?`,
		"ANGLE", `(?:deg|grad|rad|turn)?`,
		",", ` ?, ?`,
	).Replace(`^(?:` +
		`rgba?\( ?(?:N,N,N|N%,N%,N%)(?:,N%?)?` +
		`|rgba?\( ?N%? N%? N%?(?: ?/ ?N%?)?` +
		`|hsla?\( ?NANGLE,N%,N%(?:,N%?)?` +
		`|hsla?\( ?(NANGLE) (N)%? (N)%?( ?/ ?N%?)?` +
		`) ?\)$`))
})

func parseColor(css string) (packed uint32, isValid bool) {
	words := strings.FieldsFunc(css, func(r rune) bool { return strings.ContainsRune(" \t\n\r\f", r) })
	css = strings.Join(words, " ")
	if strings.ContainsFunc(css, func(r rune) bool { return r < ' ' || r > '~' }) {
		return 0, false
	}
	css = strings.ToLower(css)
	// The parser would take a word such as "bad" for hex digits.
	if _, named := csscolorparser.NamedColors[css]; !named && css != "transparent" && !strings.HasPrefix(css, "#") {
		parts := colorFunction().FindStringSubmatch(css)
		if parts == nil {
			return 0, false
		}
		if parts[1] != "" { // in hsl(300 40 70) the last two are percentages
			css = "hsl(" + parts[1] + " " + parts[2] + "% " + parts[3] + "%" + parts[4] + ")"
		}
	}
	parsed, err := csscolorparser.Parse(css)
	if err != nil {
		return 0, false
	}
	r, g, b, a := parsed.RGBA255()
	return binary.LittleEndian.Uint32([]byte{r, g, b, a}), true
}
