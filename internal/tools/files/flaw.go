package files

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"
)

// A Flaw is what is wrong with a file, and where.
type Flaw struct {
	Line  int
	Cause string
	Newer bool // the file is sound, but a later release wrote it
}

func (f *Flaw) Error() string { return fmt.Sprintf("line %d: %s", f.Line, f.Cause) }

// NewerFlaw is the flaw of a file from a later release.
func NewerFlaw(line, found int) *Flaw {
	return &Flaw{line, fmt.Sprintf("version %d is from a newer fillrect", found), true}
}

// LineAt returns the line that an offset in a text is on.
func LineAt(text string, offset int) int {
	return 1 + strings.Count(text[:min(offset, len(text))], "\n")
}

// LineOf returns the line on which a part of a text first starts.
func LineOf(text, part string) int { return LineAt(text, max(strings.Index(text, part), 0)) }

// JSONFlaw explains an error from json.Unmarshal.
func JSONFlaw(text string, err error) *Flaw {
	syntax, isSyntax := errors.AsType[*json.SyntaxError](err)
	mistype, isMistype := errors.AsType[*json.UnmarshalTypeError](err)
	date, isDate := errors.AsType[*time.ParseError](err)
	switch {
	case isSyntax && int(syntax.Offset) >= len(text):
		return &Flaw{Line: LineAt(text, len(text)-1), Cause: "the file is cut short"}
	case isSyntax:
		return &Flaw{Line: LineAt(text, int(syntax.Offset)-1), Cause: err.Error()}
	case isMistype:
		cause := "a JSON " + mistype.Value + " does not belong here"
		return &Flaw{Line: LineAt(text, int(mistype.Offset)), Cause: cause}
	case isDate:
		return &Flaw{Line: LineOf(text, `"`+date.Value+`"`), Cause: "a date is not like 2026-12-25T18:30:00Z"}
	default:
		return &Flaw{Line: 1, Cause: err.Error()}
	}
}
