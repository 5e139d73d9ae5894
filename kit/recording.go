//go:build cgo

package kit

import (
	"cmp"
	"fmt"
	"os"
	"strconv"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/internal/tools/files"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

func (p *program) subject() replay.Subject {
	return replay.Subject{Game: p.spec.Name, Options: map[string]string{"rate": strconv.Itoa(p.spec.Rate)}}
}

// startGame records the game even without --record, in case it crashes.
func (p *program) startGame(saved map[string]string) *play.Game {
	newGame := func(spec games.Spec, seed uint64, saved map[string]string) *play.Game {
		return play.Record(p.subject(), spec, seed, saved)
	}
	if p.client != nil {
		return p.client.Start(p.spec, newGame)
	}
	return newGame(p.spec, p.flags.Seed, saved)
}

func (p *program) lookUp(subject replay.Subject) (games.Spec, error) {
	switch rate := subject.Options["rate"]; {
	case subject.Revision != 0:
		return p.spec, fmt.Errorf("this is a replay of another game, fillrect's %q, not of %q",
			subject.Game, p.spec.Name)
	case subject.Game != p.spec.Name:
		return p.spec, fmt.Errorf("this is a replay of another game, %q, not of %q", subject.Game, p.spec.Name)
	case rate != strconv.Itoa(p.spec.Rate):
		return p.spec, fmt.Errorf("the game has been changed since this was recorded: "+
			"its Rate was %.20s and is now %d", rate, p.spec.Rate)
	default:
		return p.spec, nil
	}
}

// describe is called for a replay that has been verified up to any crash. It then
// plays that too.
func (p *program) describe(r *replay.Replay) (title, ending string) {
	if r.Stuck {
		return p.spec.Name, fmt.Sprintf("the game got stuck in tick %d, which is not played", r.Ticks)
	}
	if !r.Crashed {
		if result := r.Final(); result != (games.Result{}) {
			return p.spec.Name, fmt.Sprint("score ", result.Score)
		}
		return p.spec.Name, "no score"
	}
	fmt.Fprintf(os.Stderr, "%s: this recording ends in a crash at tick %d, which is now played\n", p.name, r.Ticks)
	play.WatchToEnd(r).DrawUnseen()
	return p.spec.Name, "the crash did not happen again"
}

// newAutosaveWriter returns the writer of --record, or nil without that flag.
func (p *program) newAutosaveWriter(game *play.Game) *replay.AutosaveWriter {
	if p.flags.Record == "" {
		return nil
	}
	return &replay.AutosaveWriter{
		Interval: replay.AutosaveInterval,
		Snapshot: func() replay.Replay { return game.Recorder.Replay(game.Stepper) },
		Write: func(data []byte) error {
			if err := files.Replace(p.flags.Record, data); err != nil {
				return fmt.Errorf("cannot record to %s: %w", p.flags.Record, err)
			}
			return nil
		},
	}
}

func (p *program) saveCrash(game *play.Game, stuck bool) {
	if p.client != nil && p.flags.Record == "" { // the supervisor has the game so far
		return
	}
	path, crash := cmp.Or(p.flags.Record, p.name+"-crash.replay"), game.Recorder.Crash(stuck)
	failure := "crashed"
	if stuck {
		failure = "got stuck"
	}
	if err := files.Replace(path, crash.Encode()); err != nil {
		fmt.Fprintf(os.Stderr, "%s: the game %s, and its recording cannot be saved: %v\n", p.name, failure, err)
		return
	}
	fmt.Fprintf(os.Stderr, "%s: the game %s at tick %d; to see it again, run %s replay %s\n",
		p.name, failure, crash.Ticks, p.name, path)
}
