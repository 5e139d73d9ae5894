package bidi

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/internal/dev/testkit"
)

type item struct {
	index int
	level Level
}

func (c item) Level() Level { return c.level }

func readUnicodeData(t *testing.T, name string) string {
	data, err := os.ReadFile("/usr/share/unicode/" + name)
	if err != nil {
		testkit.Lacking(t, "the package unicode-data is not installed")
	}
	return string(data)
}

// An "x" among the levels is a character that X9 removes.
func check(t *testing.T, text []rune, wantLevels, wantOrder string) {
	var characters []item
	gotLevels := strings.Fields(wantLevels)
	for i, level := range ResolveLevels(text) {
		if gotLevels[i] != "x" {
			characters, gotLevels[i] = append(characters, item{i, level}), fmt.Sprint(level)
		}
	}
	Reorder(characters)
	var gotOrder []string
	for _, c := range characters {
		gotOrder = append(gotOrder, fmt.Sprint(c.index))
	}
	if !slices.Equal(gotLevels, strings.Fields(wantLevels)) || !slices.Equal(gotOrder, strings.Fields(wantOrder)) {
		t.Fatalf("%U: levels %v and order %v; want %s and %s", text, gotLevels, gotOrder, wantLevels, wantOrder)
	}
	if !NeedsLevels(text) && !slices.IsSortedFunc(characters, func(a, b item) int { return a.index - b.index }) {
		t.Fatalf("%U needs levels", text)
	}
}

func TestEveryLeftToRightCaseOfBidiCharacterTest(t *testing.T) {
	count := 0
	for line := range strings.Lines(readUnicodeData(t, "BidiCharacterTest.txt")) {
		if fields := strings.Split(line, ";"); line[0] != '#' && len(fields) == 5 && fields[2] == "0" {
			var text []rune
			for hex := range strings.FieldsSeq(fields[0]) {
				code, _ := strconv.ParseInt(hex, 16, 32)
				text = append(text, rune(code))
			}
			check(t, text, fields[3], fields[4])
			count++
		}
	}
	if count < 45_803 {
		t.Errorf("only %d cases", count)
	}
}

// This file has every short combination of classes, with the controls.
func TestEveryLeftToRightCaseOfBidiTest(t *testing.T) {
	names := strings.Fields("L R AL EN ES ET AN CS NSM BN B S WS ON LRE RLE PDF LRO RLO LRI RLI FSI PDI")
	samples := []rune("a\u05d0\u06271+$\u0660,\u0300\u00ad\u2029\t !\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
	headers, count := map[string]string{}, 0
	for line := range strings.Lines(readUnicodeData(t, "BidiTest.txt")) {
		classes, paragraphs, _ := strings.Cut(line, ";")
		if name, value, _ := strings.Cut(line, ":"); line[0] == '@' {
			headers[name] = value
		} else if bits, _ := strconv.Atoi(strings.TrimSpace(paragraphs)); bits&2 != 0 && line[0] != '#' {
			var text []rune
			for class := range strings.FieldsSeq(classes) {
				text = append(text, samples[slices.Index(names, class)])
			}
			check(t, text, headers["@Levels"], headers["@Reorder"])
			count++
		}
	}
	if count < 250_000 {
		t.Errorf("only %d cases", count)
	}
}
