// Package app is the fillrect program: it does what a command line asks.
package app

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"strings"

	"github.com/fillrect/fillrect/input/window"
	"github.com/fillrect/fillrect/internal/app/bench"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/cli"
	"github.com/fillrect/fillrect/internal/app/session"
	"github.com/fillrect/fillrect/internal/app/settings"
	"github.com/fillrect/fillrect/internal/app/shell"
	"github.com/fillrect/fillrect/internal/app/store"
	"github.com/fillrect/fillrect/internal/tools/cmdline"
	"github.com/fillrect/fillrect/internal/tools/desktop"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

const name = "fillrect"

// The window needs its icon before there is a renderer, so make pictures draws
// it with our canvas ahead of time.
//
//go:embed icon/64.png
var iconFile []byte

// Main runs the program and returns its exit status.
func Main(version string) int {
	return cmdline.Main(name, func(args []string) (cmdline.Job, error) {
		c := cli.New()
		if err := c.Parse(args); err != nil || !c.Chosen {
			return nil, err
		}
		return func(ctx context.Context) error { return run(ctx, c, version) }, nil
	})
}

func run(ctx context.Context, c *cli.Command, version string) error {
	switch {
	case c.Version:
		_, err := fmt.Println(name, version)
		return err
	case c.Name == cli.Bench:
		return bench.Run(ctx, os.Stdout, os.Stderr, c.Scene, c.Frames)
	case c.Name == cli.Replay:
		recording, err := c.Replay(ctx, c.Operand, catalog.Lookup, describe)
		if recording == nil || err != nil {
			return err
		}
		return play(ctx, c, recording)
	default:
		return play(ctx, c, nil)
	}
}

func describe(r *replay.Replay) (title, ending string) {
	choice, _ := catalog.Recorded(r.Subject) // which has been looked up once already
	outcome := choice.Judge(r.Final())
	return choice.Title(), outcome.Heading + ": " + outcome.Figures
}

// play opens the window, and saves before it returns.
func play(ctx context.Context, c *cli.Command, recording *replay.Replay) error {
	go catalog.WarmUp()
	saved := store.Open()
	chosen := saved.Settings()
	choice, idle := c.Apply(chosen)
	if len(idle) > 0 {
		ignored := strings.Join(idle, " and ")
		fmt.Fprintf(os.Stderr, "%s: ignoring %s, which %s does not use\n", name, ignored, choice.Title())
	}
	scripted := c.Frames > 0
	icon, _ := png.Decode(bytes.NewReader(iconFile)) // nil, which a window takes, if it were ever broken
	wanted := window.Config{Title: name, Shape: image.Pt(640, 360), Icon: icon}
	wanted.Fullscreen = chosen.On(settings.Fullscreen)
	if recording != nil {
		wanted.Shape = recording.Spec.Bounds().Size()
	} else if choice.Mode != nil {
		wanted.Shape = choice.Spec().Bounds().Size()
	}
	if !scripted {
		wanted.Place, wanted.Maximized = saved.Place()
	}
	d, err := desktop.Open(name, os.Stderr, c.Config, wanted)
	if err != nil {
		return err
	}
	defer d.Close()
	d.AddPads(saved.Path("gamecontrollerdb.txt"))
	s := shell.New(d.Scenes, shell.Config{
		Manager: &session.Manager{
			Store: saved, RecordPath: c.Record, Scripted: scripted,
			NoResume: scripted || c.Given("seed") || c.Record != "",
		},
		Settings: chosen, Layout: d.Window.KeyLabel, Seed: c.Seed,
		Play: choice, Watch: recording, Circuit: c.Name == cli.Circuit, Motion: c.Name == cli.Motion,
	})
	err = errors.Join(d.Run(ctx, s.Update), s.Close())
	if !scripted {
		saved.SavePlace(d.Window.Place(), d.Window.Maximized())
	}
	return err
}
