package shell

import (
	"slices"

	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/controls"
	"github.com/fillrect/fillrect/internal/tools/keys"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/scenes"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

// A menu is the scene of one page. The page is built again after anything that
// might have changed it, so no row has to keep itself up to date.
type menu struct {
	shell *Shell
	build func() page
	page
	selected int
	pressed  input.Key          // a key or stick that was held before the page opened does not repeat in it
	back     func() scenes.Move // Esc calls this

	under     *play.Game // the game that it is over, or its preview
	previewed catalog.Choice
	previews  uint64
}

// A page is what is drawn, and what each of its rows does.
type page struct {
	ui.Page
	rows []row
}

type row struct {
	ui.Item
	do      func() scenes.Move // Enter or a click calls this
	turn    func(by int)       // Left and Right call this, and so does Enter if do is nil
	preview catalog.Choice     // shown beside a ui.Side page
	card    *play.Game         // shown in place of that
}

func action(label string, do func() scenes.Move) row { return row{Label: label, do: do} }

func (p *page) add(rows ...row) { p.rows = append(p.rows, rows...) }

// newMenu makes a page over a game, which may be nil.
func (s *Shell) newMenu(under *play.Game, build func() page) *menu {
	m := &menu{shell: s, build: build, under: under, back: scenes.Back}
	m.refresh()
	return m
}

func (m *menu) Enter(*scenes.Context) { m.refresh() }

func (m *menu) refresh() {
	m.page = m.build()
	for _, r := range m.rows {
		r.Turns = r.turn != nil
		m.Items = append(m.Items, r.Item)
	}
	m.selected = min(m.selected, len(m.rows)-1)
	m.startPreview(false)
}

// selectWhere selects the first row that passes a test, if any does.
func (m *menu) selectWhere(test func(row) bool) *menu {
	m.selected = max(slices.IndexFunc(m.rows, test), 0)
	m.startPreview(false)
	return m
}

func (m *menu) startPreview(again bool) {
	if card := m.rows[m.selected].card; card != nil {
		m.under, m.previewed = card, catalog.Choice{}
		return
	}
	wanted := m.rows[m.selected].preview
	if wanted.Mode == nil { // such a row leaves the last one playing
		wanted = m.previewed
	}
	if wanted.Mode == nil || wanted.Is(m.previewed) && !again {
		return
	}
	spec := wanted.Spec()
	if wanted.Preview != nil {
		spec = wanted.Preview(wanted)
	}
	m.under, m.previewed = play.Start(spec, m.shell.Seed+m.previews), wanted
	m.previews++
}

func (m *menu) Update(ctx *scenes.Context) scenes.Move {
	if m.Layout == ui.Side && m.under != nil && !ctx.Away {
		m.under.Advance(ctx.Span)
		m.under.Audio.Clear()
		if m.under.Result().Over {
			m.startPreview(true)
		}
	}
	return scenes.Move{}
}

func (m *menu) Showing(ctx *scenes.Context) scenes.Showing {
	showing := scenes.Showing{Game: m.under}
	if m.Layout == ui.Side {
		showing.Area = ui.Preview(ctx.Space)
	}
	return showing
}

func (m *menu) Draw(ctx *scenes.Context, c *gfx.Canvas) {
	m.Page.Draw(c, ctx.Space, ctx.View.Area, m.selected)
}

func (m *menu) Handle(ctx *scenes.Context, e input.Event) (move scenes.Move) {
	x, y, _ := ctx.Space.Units(ctx.Pointer.X, ctx.Pointer.Y)
	under, turn := m.At(ctx.Space, x, y)
	if e.Kind == input.Move && under >= 0 && ctx.Settled {
		m.selected = under
		m.startPreview(false)
	}
	key := menuKey(&m.shell.Settings.Keys, e.Key)
	isArrow := input.KeyRight <= key && key <= input.KeyUp
	if e.Kind == input.Press {
		m.pressed = e.Key
	}
	pressed := e.Kind == input.Press || e.Kind == input.Repeat && isArrow && e.Key == m.pressed
	if !pressed {
		return move
	}
	selected, count := m.rows[m.selected], len(m.rows)
	switch {
	case key == input.KeyUp:
		m.selected = (m.selected + count - 1) % count
	case key == input.KeyDown:
		m.selected = (m.selected + 1) % count
	case key == input.KeyLeft && selected.turn != nil:
		selected.turn(-1)
	case key == input.KeyRight && selected.turn != nil:
		selected.turn(1)
	case key == input.KeyEnter:
		move = selected.activate(1)
	case key == input.MouseLeft && under >= 0:
		m.selected = under
		move = m.rows[under].activate(turn)
	case key == input.KeyEscape:
		move = m.back()
	default:
		return move
	}
	ctx.Beep(660)
	m.refresh()
	return move
}

func (r row) activate(turn int) scenes.Move {
	if r.do != nil {
		return r.do()
	}
	r.turn(turn)
	return scenes.Move{}
}

// menuKey folds together the keys that mean the same in a menu. The arrows always
// work, whatever they have been bound to.
func menuKey(bindings *controls.Bindings, key input.Key) input.Key {
	switch action := slices.Index(bindings[:], key); {
	case key == input.KeySpace:
		return input.KeyEnter
	case key == input.KeyBackspace, key == input.MouseRight:
		return input.KeyEscape
	case action >= 0 && action != controls.Serve && !slices.Contains(controls.Defaults[4:8], key):
		return controls.Defaults[4+action%4]
	default:
		return keys.ForMenu(key)
	}
}
