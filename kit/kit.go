//go:build cgo

package kit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/input/window"
	"github.com/fillrect/fillrect/internal/tools/cmdline"
	"github.com/fillrect/fillrect/internal/tools/desktop"
	"github.com/fillrect/fillrect/internal/tools/hotreload"
	"github.com/fillrect/fillrect/internal/tools/saves"
	"github.com/fillrect/fillrect/internal/tools/scenes"
	"github.com/fillrect/fillrect/internal/tools/viewer"
)

// Main reads the command line and does what it says with a game. After an error it
// exits the process. Call it from main.
func Main(spec games.Spec) {
	spec.Rate = cmp.Or(spec.Rate, 60)
	p := &program{spec: spec, name: strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")}
	if status := cmdline.Main(p.name, p.parse); status != 0 {
		os.Exit(status)
	}
}

type program struct {
	spec   games.Spec
	name   string
	flags  cmdline.Flags
	mute   bool
	client *hotreload.Client // nil without --watch
}

func (p *program) parse(args []string) (job cmdline.Job, err error) {
	root := cmdline.NewRoot(p.name, p.spec.Name+". F2 opens the x-ray, F3 shows frame times and F11 fills the screen.")
	p.flags.Define(root)
	root.PersistentFlags().BoolVar(&p.mute, "mute", false, "play no sound")
	watching := root.Flags().Bool("watch", false, "rebuild when the source is saved, and go on from the same tick")
	root.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) > 0 {
			return fmt.Errorf("unexpected %q; try %s replay FILE, or --help", args[0], p.name)
		}
		job = p.play
		if *watching {
			job = p.watch
		}
		return p.flags.Check(cmdline.Use{Window: true, Game: true})
	}
	root.AddCommand(&cobra.Command{
		Use: "replay FILE", Short: "watch, verify or export a recording",
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("name one file to replay, as in %s replay game.replay", p.name)
			}
			job = func(ctx context.Context) error { return p.replay(ctx, args[0]) }
			return p.flags.Check(cmdline.Use{Window: true, Replay: true})
		},
	})
	err = cmp.Or(errors.Join(p.spec.Check(), window.CheckGoroutine()), cmdline.Execute(root, args))
	return job, err
}

func (p *program) openStore() *saves.File {
	nobodyPlays := p.flags.Frames > 0
	return saves.Open(cmp.Or(p.spec.Name, p.name), nobodyPlays)
}

func (p *program) play(ctx context.Context) error {
	file := p.openStore()
	if p.client == nil { // under --watch, the supervisor owns it
		if err := file.Own(); err != nil {
			return err
		}
	}
	game := p.startGame(file.Values())
	scene := &playing{game: game, file: file, recording: p.newAutosaveWriter(game)}
	finish := func() {
		scene.save()
		file.Close()
		for _, notice := range file.Notices() {
			fmt.Fprintf(os.Stderr, "%s: %s\n", p.name, notice)
		}
	}
	cmdline.OnStuck(func() {
		file.Flush()
		scene.recording.Wait()
		p.saveCrash(game, true)
	})
	returned := false
	defer func() {
		finish()
		if !returned { // the panic goes on, with its own stack
			scene.recording.Wait()
			p.saveCrash(game, false)
		}
	}()
	err := p.show(ctx, scene)
	returned = true
	return errors.Join(err, scene.err, scene.recording.Flush())
}

func (p *program) replay(ctx context.Context, path string) error {
	recording, err := p.flags.Replay(ctx, path, p.lookUp, p.describe)
	if recording == nil || err != nil {
		return err
	}
	scene := viewer.New(recording)
	return p.show(ctx, scene)
}

func (p *program) show(ctx context.Context, scene scenes.Scene) error {
	config := window.Config{Title: cmp.Or(p.spec.Name, p.name), Shape: p.spec.Bounds().Size()}
	if p.client != nil {
		scene = p.client.Attach(scene, &p.flags.Config, &config)
	}
	d, err := desktop.Open(p.name, os.Stderr, p.flags.Config, config)
	if err != nil {
		return err
	}
	defer d.Close()
	d.AddPads("")
	d.Scenes.ReportMistakes()
	d.Scenes.Make(scenes.Open(scene))
	update := d.Scenes.Update
	if p.client != nil {
		update = func(in scenes.Input) *scenes.Output { return p.client.RunFrame(d, in) }
	}
	return d.Run(ctx, func(in scenes.Input) *scenes.Output {
		out := update(in)
		out.Pacing = loop.Pacing{LowLatency: true, MaxFPS: p.flags.FPS}
		if !p.mute {
			out.Volume = 70
		}
		return out
	})
}
