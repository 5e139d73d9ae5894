// Package numbers writes integers into a text as package fmt does, but allocates nothing.
package numbers

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"
)

const maxWidthDigits = 3

// Append adds a format to a text, with each %d replaced by the next number. It reports
// whether there was one number for each.
func Append(text []byte, format string, numbers []int) (_ []byte, matched bool) {
	for verbCount := 0; ; {
		literal, rest, found := strings.Cut(format, "%")
		if text = append(text, literal...); !found {
			return text, verbCount == len(numbers)
		}
		afterFlags := strings.TrimLeft(rest, "+-0")
		afterWidth := strings.TrimLeft(afterFlags, "0123456789")
		flags, digits := rest[:len(rest)-len(afterFlags)], afterFlags[:len(afterFlags)-len(afterWidth)]
		isVerb := strings.HasPrefix(afterWidth, "d") && len(digits) <= maxWidthDigits
		if isVerb {
			verbCount++
		}
		if !isVerb || verbCount > len(numbers) {
			text, format = append(text, '%'), strings.TrimPrefix(rest, "%")
			continue
		}
		width, _ := strconv.Atoi(cmp.Or(digits, "0"))
		text, format = appendNumber(text, numbers[verbCount-1], flags, width), afterWidth[1:]
	}
}

func appendNumber(text []byte, n int, flags string, width int) []byte {
	start := len(text)
	if n >= 0 && strings.Contains(flags, "+") {
		text = append(text, '+')
	}
	text = strconv.AppendInt(text, int64(n), 10)
	index, padding := start, byte(' ')
	if strings.Contains(flags, "-") {
		index = len(text)
	} else if strings.Contains(flags, "0") { // the zeros go after the sign
		index, padding = start+bytes.IndexAny(text[start:], "0123456789"), '0'
	}
	for len(text)-start < width {
		text = slices.Insert(text, index, padding)
	}
	return text
}
