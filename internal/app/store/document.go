package store

import (
	"bytes"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// A document is a TOML text and where in it each thing lies, so that one value can
// be changed and a person's layout and comments survive. It is read in lower case,
// and a line that is not TOML costs only itself.
type document struct {
	text    string // the document, with every line ended by a line feed
	entries []entry
	tables  []table
	broken  []int // the offsets of the lines that are not TOML
}

// An entry is a key and its value.
type entry struct {
	path     []string
	value    string
	start    int // the offset of the key
	from, to int // the offsets of the value's ends
	depth    int // how many parts the heading above it has
	inline   bool
}

// A table is a heading or an opening brace.
type table struct {
	path   []string
	end    int // the offset just past the heading's name or the brace
	inline bool
}

const maxBroken = 60

// lowerASCII keeps every byte where it was.
func lowerASCII(text string) []byte {
	data := []byte(text)
	for i, b := range data {
		if 'A' <= b && b <= 'Z' {
			data[i] += 'a' - 'A'
		}
	}
	return data
}

func parseDocument(text string) *document {
	d, data := &document{text: text}, lowerASCII(text)
	for len(d.broken) <= maxBroken {
		at, ok := d.scan(data)
		if ok {
			break
		}
		from, to := d.lineAround(at)
		copy(data[from:to], bytes.Repeat([]byte{' '}, to-from))
		d.broken = append(d.broken, from)
	}
	return d
}

func (d *document) lineAround(offset int) (from, to int) {
	line, _, _ := strings.Cut(d.text[offset:], "\n")
	return strings.LastIndexByte(d.text[:offset], '\n') + 1, offset + len(line)
}

// scan lists the entries and tables, or returns a place in the first bad line.
func (d *document) scan(data []byte) (bad int, ok bool) {
	d.entries, d.tables = nil, nil
	var parser unstable.Parser
	var heading []string
	parser.Reset(data)
	end := 0
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			end = d.addEntry(node, heading, len(heading), false)
			continue
		}
		heading, _, end = keyOf(node)
		if node.Kind == unstable.ArrayTable {
			heading = append(heading, "[]")
		}
		d.tables = append(d.tables, table{path: heading, end: end})
	}
	failure, failed := errors.AsType[*unstable.ParserError](parser.Error())
	if !failed {
		return 0, true
	}
	// An open bracket or quote is noticed only on a later line than its own.
	bad = min(int(parser.Range(failure.Highlight).Offset), len(data))
	if end > 0 {
		_, end = d.lineAround(end)
	}
	for line := range bytes.Lines(data[min(end, bad):bad]) {
		if line := bytes.TrimSpace(line); len(line) > 0 && line[0] != '#' {
			return end, false
		}
		end += len(line)
	}
	return bad, false
}

func keyOf(node *unstable.Node) (path []string, start, end int) {
	for parts := node.Key(); parts.Next(); {
		part := parts.Node()
		if path == nil {
			start = int(part.Raw.Offset)
		}
		path, end = append(path, string(part.Data)), int(part.Raw.Offset+part.Raw.Length)
	}
	return path, start, end
}

func (d *document) addEntry(node *unstable.Node, within []string, depth int, inline bool) (end int) {
	key, start, afterKey := keyOf(node)
	e := entry{path: slices.Concat(within, key), start: start, depth: depth, inline: inline}
	e.to = int(node.Raw.Offset + node.Raw.Length)
	e.from = len(d.text) - len(strings.TrimLeft(d.text[afterKey:], " \t="))
	switch value := node.Value(); value.Kind {
	case unstable.InlineTable:
		d.tables = append(d.tables, table{e.path, e.from + 1, true})
		for inner := value.Children(); inner.Next(); {
			d.addEntry(inner.Node(), e.path, depth, true)
		}
		return e.to
	case unstable.String:
		e.value = strings.TrimSpace(string(value.Data))
	case unstable.Integer:
		n, _ := strconv.ParseInt(string(value.Data), 0, 64) // too large a one becomes the largest
		e.value = strconv.FormatInt(n, 10)
	default:
		e.value = d.text[e.from:e.to]
	}
	d.entries = append(d.entries, e)
	return e.to
}

func (d *document) splice(from, to int, text string) string {
	return d.text[:from] + text + d.text[to:]
}

// adding returns the text with a new key in a section, in whatever way that
// section is written.
func (d *document) adding(section, key, value string) string {
	pair := key + " = " + value
	for _, t := range d.tables {
		switch {
		case !slices.Equal(t.path, []string{section}):
		case t.inline && strings.HasPrefix(strings.TrimSpace(d.text[t.end:]), "}"):
			return d.splice(t.end, t.end, " "+pair+" ")
		case t.inline:
			return d.splice(t.end, t.end, " "+pair+",")
		default:
			_, end := d.lineAround(t.end)
			return d.splice(end, end, "\n"+pair)
		}
	}
	for _, e := range d.entries {
		if e.depth == 0 && !e.inline && len(e.path) > 1 && e.path[0] == section {
			_, end := d.lineAround(e.to)
			return d.splice(end, end, "\n"+section+"."+pair)
		}
	}
	return d.text + "\n[" + section + "]\n" + pair + "\n"
}
