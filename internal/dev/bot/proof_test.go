package bot

import (
	"fmt"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/dev/testkit"
	"github.com/fillrect/fillrect/internal/tools/files"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

// Each game goes round all its options, played by the two bots in turn.
func TestProofLongPlay(t *testing.T) {
	byGame := map[string][]catalog.Choice{}
	for _, c := range catalog.All() {
		name := fmt.Sprint(c.Name, " ", c.Revision)
		byGame[name] = append(byGame[name], c)
	}
	for name, choices := range byGame {
		t.Run(name, func(t *testing.T) {
			matches, path := 0, t.TempDir()+"/match.replay"
			for left := testkit.Proof(200_000, 10_000_000); left > 0; matches++ {
				choice, seed := choices[matches/2%len(choices)], uint64(matches)
				player, watch := []Bot{Random(seed), Keen(choice, seed)}[matches%2], watcher(t, choice, seed)
				recorded := Record(choice, seed, min(left, testkit.Proof(20_000, 500_000)), func(s *games.Stepper) { watch(s); player(s) })
				left -= recorded.Ticks
				if matches < 100 { // the disk would be most of the time for Snake's thousands
					recorded = throughFile(t, path, recorded)
				}
				if err := recorded.Verify(); err != nil {
					t.Fatalf("%s, seed %d: %v", choice.Title(), seed, err)
				}
			}
			t.Log(matches, "matches")
		})
	}
}

func throughFile(t *testing.T, path string, r *replay.Replay) *replay.Replay {
	err := files.Replace(path, r.Encode())
	if err == nil {
		r, err = replay.Open(path, catalog.Lookup)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func watcher(t *testing.T, choice catalog.Choice, seed uint64) Bot {
	referee, ticks := NewReferee(choice), 0
	return func(s *games.Stepper) {
		ticks++
		if fault := referee(s); fault != "" {
			t.Fatalf("%s, seed %d, tick %d: %s: %v", choice.Title(), seed, ticks, fault, stateOf(s, nil))
		}
	}
}
