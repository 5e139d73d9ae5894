package text

import (
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/go-text/typesetting/segmenter"
)

// shared lays out the texts that are measured with no canvas.
var shared struct {
	mutex  sync.Mutex
	layout Layout
}

// Measure returns the width of a line of text.
func (f Face) Measure(text string, size float64) float64 {
	shared.mutex.Lock()
	defer shared.mutex.Unlock()
	_, ems := shared.layout.Shape(f, text)
	return ems * f.Size(size)
}

// Wrap breaks a text into lines that are no wider than width, unless one character is.
func (f Face) Wrap(text string, size, width float64) (lines []string) {
	fits := func(line []rune) bool { return f.Measure(formatLine(line), size) <= width }
	var breaker segmenter.Segmenter
	for paragraph := range strings.SplitSeq(lineEnds.Replace(text), "\n") {
		runes := []rune(paragraph)
		breaker.Init(runes)
		var wordEnds, characterEnds []int
		for words := breaker.LineIterator(); words.Next(); {
			wordEnds = append(wordEnds, words.Line().Offset+len(words.Line().Text))
		}
		for characters := breaker.GraphemeIterator(); characters.Next(); {
			characterEnds = append(characterEnds, characters.Grapheme().Offset+len(characters.Grapheme().Text))
		}
		if len(runes) == 0 {
			lines = append(lines, "")
		}
		for start := 0; start < len(runes); {
			// No measurement goes far past the line's end, however long a word is.
			end := findLastFit(characterEnds, start, func(end int) bool {
				return fits(trimSoftHyphen(runes[start:end]))
			})
			if wordEnd, ok := findLast(wordEnds, start, end, func(end int) bool { return fits(runes[start:end]) }); ok {
				end = wordEnd
			} else { // the word is broken, but not at a soft hyphen, since that does not fit
				end, _ = findLast(characterEnds, start, end, func(end int) bool {
					return !slices.Contains(runes[end-1:min(end+1, len(runes))], softHyphen)
				})
			}
			for end < len(runes) && runes[end] == ' ' {
				end++
			}
			lines, start = append(lines, formatLine(runes[start:end])), end
		}
	}
	return lines
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n",
	"\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

const softHyphen = '\u00ad'

func trimSoftHyphen(line []rune) []rune {
	if line[len(line)-1] == softHyphen {
		return line[:len(line)-1]
	}
	return line
}

// formatLine returns a line with no spaces at its end. A soft hyphen there becomes a real one.
func formatLine(line []rune) string {
	if before, broken := strings.CutSuffix(string(line), string(softHyphen)); broken {
		return before + "-"
	}
	return strings.TrimRight(string(line), " \t\u3000")
}

// findLast returns the last of the ends after start and up to limit that is acceptable, or else limit.
func findLast(ends []int, start, limit int, isAcceptable func(end int) bool) (end int, ok bool) {
	for _, end := range slices.Backward(ends[sort.SearchInts(ends, start+1):sort.SearchInts(ends, limit+1)]) {
		if isAcceptable(end) {
			return end, true
		}
	}
	return limit, false
}

// findLastFit returns the last of the ends after start that fits, or else the first.
// It looks twice as far each time, so that a long paragraph is not measured again and again.
func findLastFit(ends []int, start int, fits func(end int) bool) int {
	ends = ends[sort.SearchInts(ends, start+1):]
	limit := 1
	for limit < len(ends) && fits(ends[limit-1]) {
		limit *= 2
	}
	count := sort.Search(min(limit, len(ends)), func(n int) bool { return !fits(ends[n]) })
	return ends[max(count-1, 0)]
}
