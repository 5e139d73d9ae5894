package replay

import (
	"encoding/json"
	"encoding/json/jsontext"
	"strconv"

	"github.com/fillrect/fillrect/games"
)

// A Subject says which game a replay is of. This package stores it, and leaves
// its meaning to a Lookup.
type Subject struct {
	Game     string            `json:"game"`
	Revision int               `json:"revision"` // the revision of the game's rules, or 0 for a kit game
	Options  map[string]string `json:"-"`
}

// A Lookup returns the game that a replay is of, or says why it cannot.
type Lookup func(Subject) (games.Spec, error)

type header struct {
	Subject
	Seed    uint64       `json:"seed,string"`
	Ticks   int          `json:"ticks"`
	Result  result       `json:"result"`
	LastSum uint32       `json:"last_checksum"`
	Sizes   [streams]int `json:"streams"`
	// Crashed says that the game failed in the last tick, or in drawing it. Stuck
	// says that it did so by never returning.
	Crashed bool `json:"crashed,omitempty"`
	Stuck   bool `json:"stuck,omitempty"`

	// Only a kit game's replay has these, from format 3 on.
	Checks string `json:"checks,omitempty"`
	CPU    string `json:"cpu,omitempty"`
	// StoreSize is how many bytes of JSON follow the streams, for Replay.Saved.
	StoreSize int `json:"store,omitempty"`

	// HasMotion says that some events are of a captured pointer. It needs format 5.
	HasMotion bool `json:"motion,omitempty"`

	Standing
	// HandedOver says that the game went on under other code, which is not recorded. It needs format 4.
	HandedOver bool `json:"handed_over,omitempty"`
}

// A Standing is what a match's rank depends on besides its input. Only an unfinished run has one, from format 4 on.
type Standing struct {
	Practice string `json:"practice,omitempty"` // why it can no longer be ranked
	Try      int    `json:"try,omitempty"`      // which of the day's tries it is
	Pauses   int    `json:"pauses,omitempty"`
	RunID    string `json:"run,omitempty"` // identifies the match in the tables of scores, from format 5 on
}

// result is games.Result under names that will not change with it.
type result struct {
	Over    bool   `json:"over"`
	Score   int    `json:"score"`
	Points  [2]int `json:"points"`
	Winner  int    `json:"winner"`
	Longest int    `json:"longest"`
}

// An encodedHeader has the options as members beside the header's own.
type encodedHeader struct {
	*header
	Members map[string]jsontext.Value `json:",embed"`
}

func (h *header) encode() []byte {
	members := map[string]jsontext.Value{}
	for name, value := range h.Options {
		members[name], _ = json.Marshal(value) // plain strings and numbers cannot fail
		if n, err := strconv.Atoi(value); value == "true" || err == nil && strconv.Itoa(n) == value {
			members[name] = []byte(value)
		}
	}
	text, _ := json.Marshal(encodedHeader{h, members})
	return text
}

func (h *header) decode(text []byte) (ok bool) {
	encoded := encodedHeader{header: h}
	if json.Unmarshal(text, &encoded) != nil {
		return false
	}
	h.Options = map[string]string{}
	for name, raw := range encoded.Members {
		value := string(raw)
		_ = json.Unmarshal(raw, &value) // which unquotes a string, and leaves any other value
		h.Options[name] = value
	}
	return true
}

// format returns the oldest version of the format that can hold the replay.
func (h *header) format() uint16 {
	switch {
	case h.RunID != "", h.HasMotion:
		return 5
	case h.Standing != Standing{}, h.HandedOver:
		return 4
	case h.Checks != "":
		return 3
	case h.Revision == 1:
		return 1
	default:
		return 2
	}
}
