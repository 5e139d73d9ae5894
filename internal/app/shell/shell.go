// Package shell is fillrect's scenes: the menu's pages, a match and its result, a
// replay and the display test. It touches no window or speaker.
package shell

import (
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/session"
	"github.com/fillrect/fillrect/internal/app/settings"
	"github.com/fillrect/fillrect/internal/tools/keys"
	"github.com/fillrect/fillrect/internal/tools/replay"
	"github.com/fillrect/fillrect/internal/tools/scenes"
	"github.com/fillrect/fillrect/internal/tools/viewer"
)

// Config is what a shell starts with. It opens on the main menu unless Play,
// Watch, Circuit or Motion is set.
type Config struct {
	*session.Manager
	Settings *settings.Settings // the saved settings, with the flags laid over them
	Layout   keys.Layout
	Seed     uint64 // the first match's seed; each later match adds one

	Play            catalog.Choice
	Watch           *replay.Replay
	Circuit, Motion bool
}

// A Shell is what the scenes share, and what joins them to the saved files.
type Shell struct {
	Config
	scenes *scenes.Stack

	frames     int
	fullscreen bool
	sinceFlush time.Duration
}

// New puts the first scene on a stack.
func New(on *scenes.Stack, config Config) *Shell {
	s := &Shell{Config: config, scenes: on, fullscreen: config.Settings.On(settings.Fullscreen)}
	s.CommitKilledMatches()
	switch {
	case s.Watch != nil:
		on.Make(scenes.Only(&namedReplay{viewer.New(s.Watch), s}))
	case s.Motion:
		on.Make(s.testDisplay())
	case s.Play.Mode != nil:
		on.Make(s.play(s.Play))
	case s.Circuit:
		s.goToCircuit()
	default:
		on.Make(s.mainMenu())
	}
	return s
}

// Update takes one frame's input and lets its time pass.
func (s *Shell) Update(in scenes.Input) *scenes.Output {
	set := s.Settings
	if in.Fullscreen != s.fullscreen { // the loop handles F11 itself
		s.fullscreen = in.Fullscreen
		set.Turn(settings.Fullscreen, in.Fullscreen)
		s.refreshMenu()
	}
	in.Events = slices.DeleteFunc(in.Events, s.takeMuteKey)
	s.scenes.ReducedMotion = set.On(settings.ReducedMotion)
	s.scenes.Pads.Gain = float64(set.Number(settings.StickSensitivity)-100) / 100
	s.scenes.Pads.DeadZone = float64(set.Number(settings.DeadZone)) / 100

	out := s.scenes.Update(in)
	out.Pacing = loop.Pacing{
		NoVsync:    !set.On(settings.Vsync),
		MaxFPS:     set.Number(settings.MaxFPS),
		LowLatency: set.On(settings.LowLatency),
	}
	out.ToggleFullscreen = set.On(settings.Fullscreen) != in.Fullscreen
	out.Music.Volume *= float64(set.Number(settings.Music)) / 100
	if !set.On(settings.Mute) {
		out.Volume = set.Number(settings.Volume)
	}
	s.frames++
	s.sinceFlush += in.Elapsed
	if s.frames == 2 { // the first frame must not wait for the disk
		s.Store.CreateSettings()
	}
	if !out.KeepAwake { // waiting for the disk could cost a match a frame
		s.save()
	}
	s.passOnNotices()
	return out
}

// best is a catalog.Best.
func (s *Shell) best(pattern string) (most int) {
	tables, names := s.Store.Scores(), []string{pattern}
	if strings.Contains(pattern, "?") {
		names = slices.Collect(maps.Keys(tables))
	}
	for _, name := range names {
		if matches, _ := path.Match(pattern, name); matches && len(tables[name]) > 0 {
			most = max(most, tables[name][0].Score)
		}
	}
	return most
}

// historyOf returns nil unless the choice is a daily game.
func (s *Shell) historyOf(choice catalog.Choice) *catalog.Diary {
	tables := s.Store.Scores()
	return choice.Diary(s.best, func(table string) bool { return len(tables[table]) > 0 })
}

// forKeys picks the words that suit what the player is holding.
func (s *Shell) forKeys(keys, pad string) string {
	if s.scenes.PadInHand {
		return pad
	}
	return keys
}

func (s *Shell) save() {
	s.Store.SaveSettings(s.Settings.Changes())
	if s.sinceFlush > 5*time.Second {
		s.sinceFlush = 0
		s.Store.Retry()
	}
}

func (s *Shell) passOnNotices() {
	for _, text := range s.Store.Notices() {
		s.scenes.Notify(text)
	}
}

func (s *Shell) takeMuteKey(e input.Event) bool {
	page, onControls := s.scenes.Top().(*controlsPage)
	rebinding := onControls && page.capturing
	if e.Kind != input.Press || e.Key != input.KeyM || rebinding {
		return false
	}
	mute := !s.Settings.On(settings.Mute)
	s.Settings.Turn(settings.Mute, mute)
	s.scenes.Toast(map[bool]string{false: "Sound on", true: "Sound off"}[mute])
	s.refreshMenu()
	return true
}

// refreshMenu shows a setting that was changed from outside its page.
func (s *Shell) refreshMenu() {
	if page, ok := s.scenes.Top().(*menu); ok {
		page.refresh()
	}
}

// Close saves whatever is unsaved, the match in progress included. Its error says
// that the recording asked for could not be written.
func (s *Shell) Close() error {
	s.scenes.Make(scenes.Quit())
	s.Store.CreateSettings()
	s.Store.SaveSettings(s.Settings.Changes())
	s.Store.Flush()
	s.passOnNotices()
	return s.RecordErr
}
