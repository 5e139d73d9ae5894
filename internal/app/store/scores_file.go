package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/json/jsontext"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/fillrect/fillrect/internal/tools/files"
)

const scoresName = "scores.json"

// A scoresFile is scores.json. What this release cannot read in it is written back
// as it was.
type scoresFile struct {
	tables     map[string][]Score
	tries      map[string]int
	unreadable map[string][]json.RawMessage // the entries that are not scores, by table
	unknown    jsontext.Value               // the members of another release
}

func newScoresFile() scoresFile {
	return scoresFile{
		tables: map[string][]Score{}, tries: map[string]int{}, unreadable: map[string][]json.RawMessage{},
	}
}

func (s *Store) readScores() (file scoresFile, path string, ruined bool, err error) {
	file = newScoresFile()
	path, ruined, err = s.Read(scoresName, scoresMB, func(path, text string) *files.Flaw {
		var parsed struct {
			Version int
			Tables  map[string][]json.RawMessage
			Tries   json.RawMessage
			Unknown jsontext.Value `json:",embed"`
		}
		// A field of the wrong type does not stop the version from being read.
		err := json.Unmarshal([]byte(text), &parsed)
		switch {
		case parsed.Version > version:
			return files.NewerFlaw(files.LineOf(text, `"version"`), parsed.Version)
		case err != nil:
			return files.JSONFlaw(text, err)
		case parsed.Version != version || parsed.Tables == nil:
			return &files.Flaw{Line: 1, Cause: "the file has no version or no tables of scores"}
		}
		var tries map[string]int
		if json.Unmarshal(parsed.Tries, &tries) != nil && parsed.Tries != nil { // the scores still count
			s.Say(fmt.Sprintf("%s, line %d: ignoring tries that are not numbers", path, files.LineOf(text, `"tries"`)))
		}
		maps.Copy(file.tries, tries)
		file.unknown = parsed.Unknown
		for _, lost := range file.take(parsed.Tables, text) {
			s.Say(fmt.Sprintf("%s, %v", path, lost))
		}
		return nil
	})
	return file, path, ruined, err
}

// take adds the entries of some tables, and names the first few that are not scores.
func (f *scoresFile) take(tables map[string][]json.RawMessage, text string) (lost []*files.Flaw) {
	const mostNamed = 5
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		for n, entry := range tables[name] {
			score, err := parseScore(entry)
			if err == nil {
				f.tables[name] = append(f.tables[name], score)
				continue
			}
			f.unreadable[name] = append(f.unreadable[name], entry)
			if len(lost) < mostNamed {
				inner := files.JSONFlaw(string(entry), err)
				cause := fmt.Sprintf("ignoring score %d of %.60q: %s", n+1, name, inner.Cause)
				line := files.LineOf(text, string(entry)) + inner.Line - 1
				lost = append(lost, &files.Flaw{Line: line, Cause: cause})
			}
		}
	}
	return lost
}

// parseScore refuses a null, which package json would silently read as zero.
func parseScore(entry []byte) (score Score, err error) {
	var given struct {
		Score        *int
		Points, Date json.RawMessage
	}
	if err := cmp.Or(json.Unmarshal(entry, &score), json.Unmarshal(entry, &given)); err != nil {
		return score, err
	}
	switch {
	case given.Score == nil:
		return score, errors.New("the score is null or missing")
	case bytes.Contains(given.Points, []byte("null")), string(given.Date) == "null":
		return score, errors.New("a JSON null does not belong here")
	}
	return score, nil
}

func (f *scoresFile) encode() ([]byte, error) {
	tables := map[string][]json.RawMessage{}
	for name, table := range f.tables {
		for _, score := range table {
			entry, err := json.Marshal(score)
			if err != nil {
				return nil, err
			}
			tables[name] = append(tables[name], entry)
		}
	}
	for name, entries := range f.unreadable {
		tables[name] = append(tables[name], entries...)
	}
	data, err := json.MarshalIndent(struct {
		Version int                          `json:"version"`
		Tables  map[string][]json.RawMessage `json:"tables"`
		Tries   map[string]int               `json:"tries,omitempty"`
		Unknown jsontext.Value               `json:",embed"`
	}{version, tables, f.tries, f.unknown}, "", "  ")
	if len(data) >= scoresMB<<20 {
		return nil, fmt.Errorf("%s would be over its limit of %d MB", scoresName, scoresMB)
	}
	return append(data, '\n'), err
}
