package shell

import (
	"strings"

	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/controls"
	"github.com/fillrect/fillrect/internal/app/option"
	"github.com/fillrect/fillrect/internal/app/settings"
	"github.com/fillrect/fillrect/internal/tools/keys"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/scenes"
)

func (s *Shell) optionRow(o *option.Option) row {
	value := s.Settings.Get(o)
	note := strings.NewReplacer("`PERCENT`", "percent", "`", "").Replace(o.Help)
	return row{
		Label: o.Label, Value: o.Show(value), Note: option.Capital(note),
		turn: func(by int) { s.Settings.Set(o, o.Turn(value, by)) },
	}
}

// settingsRow opens the Settings page, over a game or none.
func (s *Shell) settingsRow(under *play.Game) row {
	return action("Settings", func() scenes.Move {
		return scenes.Open(s.newMenu(under, func() page {
			p := page{Title: "Settings"}
			for i, o := range settings.Table {
				if o.Label != "" && o.Section != catalog.Last {
					p.add(s.optionRow(o))
					p.rows[len(p.rows)-1].Gap = i > 0 && o.Section != settings.Table[i-1].Section
				}
			}
			p.add(action("Controls", func() scenes.Move { return scenes.Open(s.newControlsPage(under)) }))
			p.add(action("Back", scenes.Back))
			return p
		}))
	})
}

// A controlsPage is a menu that can wait for a key to bind.
type controlsPage struct {
	*menu
	capturing bool // the next key pressed is bound to the selected action
}

func (s *Shell) newControlsPage(under *play.Game) *controlsPage {
	c := &controlsPage{}
	c.menu = s.newMenu(under, func() page {
		p := page{Title: "Controls", Note: "Playing alone, you can use either player's keys"}
		for n, key := range s.Settings.Keys {
			bind := action(option.Capital(controls.ActionName(n)), func() scenes.Move {
				c.capturing = true
				return scenes.Move{}
			})
			bind.Value = s.Layout.Label(key)
			if n == controls.Serve {
				bind.Label = "Plant or serve"
			}
			if c.capturing && c.selected == n {
				bind.Value, bind.Note = "Press a key…", "Esc keeps the one it has"
			}
			p.add(bind)
		}
		p.add(action("Reset all", func() scenes.Move {
			for n, key := range controls.Defaults {
				s.Settings.Bind(n, key)
			}
			return scenes.Move{}
		}), action("Back", scenes.Back))
		return p
	})
	return c
}

func (c *controlsPage) Handle(ctx *scenes.Context, e input.Event) scenes.Move {
	if !c.capturing {
		return c.menu.Handle(ctx, e)
	}
	switch {
	case e.Kind != input.Press:
		return scenes.Move{}
	case controls.Bindable(e.Key):
		c.shell.Settings.Bind(c.selected, e.Key)
	case e.Key != input.KeyEscape && e.Key > input.MouseMiddle && keys.Button(e.Key) == 0:
		ctx.Toast("That key has a job of its own. Press another, or Esc.")
		return scenes.Move{}
	}
	c.capturing = false
	c.refresh()
	return scenes.Move{}
}
