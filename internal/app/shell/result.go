package shell

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/synth"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/session"
	"github.com/fillrect/fillrect/internal/tools/keys"
	"github.com/fillrect/fillrect/internal/tools/scenes"
	"github.com/fillrect/fillrect/internal/tools/ui"
	"github.com/fillrect/fillrect/internal/tools/viewer"
)

const (
	resultDelay = 700 * time.Millisecond // the card waits this long, to show how the match ended
	resultGuard = 500 * time.Millisecond // the game's keys do nothing for this much longer
	medalDelay  = 300 * time.Millisecond // a new medal is presented this long after the card appears

	slowKey = input.KeyL
)

// A result is the card at the end of a match.
type result struct {
	*menu
	match   *match
	age     time.Duration // the card is hidden while its age is negative
	guard   time.Duration
	fanfare bool // a new medal is to be presented
}

func (s *Shell) newResult(m *match, entered session.Entry, delay time.Duration) *result {
	r := &result{match: m, age: -delay}
	r.menu = s.newMenu(m.Game, func() page { return s.resultPage(m, entered) })
	r.back, r.fanfare = s.mainMenu, r.Medal > ui.Unwon+ui.Medal(m.won)
	if catalog.StageOf(m.Choice) >= 0 {
		r.back = s.goToCircuit
	}
	if delay > 0 {
		r.guard = resultGuard
	}
	return r
}

func (s *Shell) resultPage(m *match, entered session.Entry) page {
	choice, result := m.Choice, m.Game.Result()
	outcome := choice.Judge(result)
	p := page{Title: outcome.Heading, Subtitle: outcome.Sentence, Note: choice.Caption()}
	if !result.Over && !choice.Endless {
		p.Title = "Given up"
	}
	switch {
	case entered.Unsaved:
		p.Subtitle += " It is not saved."
	case m.Practice != "":
		p.Subtitle += " " + m.Practice + ", so not ranked."
	case m.diary != nil && !choice.Is(choice.Fresh()):
		p.Subtitle += " It counts for " + choice.Value(catalog.Date) + ", and not for today."
	case outcome.Lost, result.Score == 0:
	case entered.Rank == 1 && m.diary != nil:
		p.Subtitle += " The day's best!"
	case entered.Rank == 1:
		p.Subtitle += " A new best!"
	case entered.Rank > 0:
		p.Subtitle += fmt.Sprintf(" Number %d.", entered.Rank)
	}
	status := m.Game.Status()
	if status.Remark != "" {
		p.Aside = choice.PlayersSide()
	}
	if result.Winner != 1 {
		p.Tip = status.Tip
	}
	again := s.withKey(input.KeyR, action("Play again", m.restart))
	if choice.Players() > 1 {
		again.Label, p.Quote = "Next round", m.rounds.String()
		p.Subtitle = fmt.Sprintf("%d : %d in round %d", result.Points[0], result.Points[1], m.rounds.played)
	}
	if choice.Players() > 1 && m.rounds.decided() {
		again.Label, p.Quote, p.Medal, p.Praise = "Rematch", "", ui.Gold, "The champion!"
		p.Goal = fmt.Sprintf("Player %d takes the match by %d : %d in rounds.",
			result.Winner, roundsToWin, min(m.rounds.won[0], m.rounds.won[1]))
	}
	p.add(again)
	leave := action("Menu", s.mainMenu)
	if n := catalog.StageOf(choice); n >= 0 {
		s.addMedal(&p, n, m)
		leave = action(circuitLabel, s.goToCircuit)
	}
	if pace := m.slowerPace(); pace != "" {
		p.add(s.withKey(slowKey, action("Play at "+pace+"% speed", m.slowDown)))
	}
	if status.Run != nil {
		p.Strip = status.Run.DrawStrip
	}
	if diary := s.historyOf(choice); diary != nil && m.Practice == "" {
		p.Quote = fmt.Sprintf("Try %d. %s", m.Try, diary.Verdict(result.Score, entered.AllTimeRank))
		line := diary.Share(choice, m.Try, result.Score, result.Points[0])
		p.add(s.newCopyRow("Copy the result", line, func() games.Progress { return status.Run }))
	}
	p.add(action("Watch the replay", func() scenes.Move { return scenes.Open(viewer.New(m.Game.Replay())) }))
	if choice.OwnEnd {
		p.Layout, p.Note = ui.Compact, ""
	} else if choice.Ranked() {
		p.add(action("Best scores", func() scenes.Move { return s.openScores(m.Game, choice) }))
	}
	leave.Value = s.forKeys("Esc", "B")
	p.add(leave)
	return p
}

// withKey shows a row's own key, unless the player has bound it to something else.
func (s *Shell) withKey(key input.Key, r row) row {
	if s.keyIsFree(key) {
		r.Value = s.forKeys(s.Layout.Label(key), "")
	}
	return r
}

func (s *Shell) keyIsFree(key input.Key) bool { return s.Settings.Keys.Translate(key) == key }

// slowerPace returns the game speed to offer after some losses in a row, or "".
func (m *match) slowerPace() string {
	const losses, step, slowest = 3, 20, 50
	canSlow := m.Choice.Ranked() && m.Choice.Value(catalog.Assist) != "" && m.Choice.Pace() != slowest
	if m.rounds.losses < losses || !canSlow {
		return ""
	}
	return strconv.Itoa(max(m.Choice.Pace()-step, slowest))
}

func (m *match) slowDown() scenes.Move {
	m.shell.Settings.Override(&catalog.Assist.Option, m.slowerPace())
	m.shell.scenes.Toast("The game is slower until you quit, or change it under Settings.")
	m.rounds.losses = 0
	return m.restart()
}

// addMedal is for a match that was a stage of the Circuit. It shows the best medal that
// the player holds there. After a win, the way on comes first.
func (s *Shell) addMedal(p *page, number int, m *match) {
	progress := s.progress()
	held, on := progress.medals[number], progress.stages[number]
	p.Medal, p.Goal = ui.Unwon+ui.Medal(held), goal(on, held)
	switch {
	case held > m.won:
		p.Praise = "You have won " + strings.ToLower(p.Medal.String()) + "!"
	case held > 0:
		p.Praise = "You hold " + strings.ToLower(p.Medal.String())
	}
	won, last := on.Medals(m.Game.Result().Score) > 0, number == len(progress.stages)-1
	following := progress.stages[progress.next()]
	if !last {
		following = progress.stages[number+1]
	}
	next := action("Next", func() scenes.Move { return s.play(following.Choice) })
	next.Value = following.Label
	if won && progress.complete() && (last || m.won == 0) {
		next.do, next.Value = s.showEnding, "the ending"
	}
	p.add(next)
	if won {
		p.rows[0], p.rows[1] = p.rows[1], p.rows[0]
	}
}

func (r *result) Handle(ctx *scenes.Context, e input.Event) scenes.Move {
	// Enter, R and Esc play no part in a match, so they are surely meant for the card.
	meant := e.Key == input.KeyEnter || e.Key == input.KeyEscape || keys.Button(e.Key) == input.PadStart
	switch free := e.Kind == input.Press && r.shell.keyIsFree(e.Key); {
	case free && e.Key == input.KeyR:
		return r.match.restart()
	case free && e.Key == slowKey && r.match.slowerPace() != "":
		return r.match.slowDown()
	case r.age < r.guard && !meant:
		return scenes.Move{}
	default:
		return r.menu.Handle(ctx, e)
	}
}

// Update lets the game's last sparks fly, and sounds the fanfare.
func (r *result) Update(ctx *scenes.Context) scenes.Move {
	r.age += ctx.Elapsed
	if r.fanfare && r.age >= medalDelay && r.age-ctx.Elapsed < medalDelay {
		ctx.PlaySound(fanfare(r.Medal))
	}
	if r.under.Result().Over && r.age < time.Second {
		r.under.Advance(ctx.Span)
	}
	return scenes.Move{}
}

func (r *result) Draw(ctx *scenes.Context, c *gfx.Canvas) {
	r.Shown = 0
	if r.fanfare && !r.shell.scenes.ReducedMotion {
		r.Shown = max((r.age - medalDelay).Seconds(), 1e-3)
	}
	if r.age >= 0 {
		r.menu.Draw(ctx, c)
	}
}

// fanfare is longer for a better medal.
func fanfare(m ui.Medal) *games.Sound {
	const apart = 0.11
	climb := []float64{0, 5, 9, 12, 17}[:3+m-ui.Bronze]
	horn := synth.Note{Length: 0.3, Pitch: 67, Volume: 0.2, Wave: synth.Bright}
	bells := synth.Note{Start: apart * float64(len(climb)), Length: 1.2, Pitch: 84, Volume: 0.14}
	return synth.Mix(2, append(synth.Run(horn, apart, climb...), synth.Run(bells, 0.03, 0, 4, 7, 12)...)...)
}
