package shell

import (
	"fmt"
	"math"
	"time"

	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/session"
	"github.com/fillrect/fillrect/internal/app/settings"
	"github.com/fillrect/fillrect/internal/tools/play"
	"github.com/fillrect/fillrect/internal/tools/scenes"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

const (
	countdownBeat = 500 * time.Millisecond
	skipDelay     = 1500 * time.Millisecond // until then, the key that skips may have been meant for the menu
)

// A match is the scene in which a game or a lesson is played.
type match struct {
	*session.Session
	shell       *Shell
	inputMapper inputMapper
	hintOverlay hintOverlay
	ghost       *ghost
	diary       *catalog.Diary // nil unless it is a daily game
	rounds      rounds
	playing     *catalog.Mode // this is the mode whose controls are in use
	won         int           // how many medals its stage had before it

	countdown   time.Duration
	age         time.Duration
	frozen      bool       // the x-ray has stopped it
	hadXRay     bool       // in the previous frame
	hiddenField *play.Game // the x-ray shows this in place of a field that is at stake
}

// rounds is the running tally of two people, or of one person's tries.
type rounds struct {
	played int
	won    [2]int
	losses int // how many tries in a row have been lost
}

const roundsToWin = 3

func (r rounds) decided() bool { return max(r.won[0], r.won[1]) == roundsToWin }

// playRound leaves every scene for a new match.
func (s *Shell) playRound(choice catalog.Choice, before rounds) scenes.Move {
	m := s.newMatch(s.Begin(s.Settings.Renew(choice), s.Seed), before)
	s.Seed++
	return scenes.Only(m)
}

func (s *Shell) newMatch(owner *session.Session, before rounds) *match {
	m := &match{Session: owner, shell: s, rounds: before, hiddenField: newHiddenFieldCard()}
	m.ghost, m.diary = s.findGhost(m.Choice), s.historyOf(m.Choice)
	m.inputMapper = inputMapper{game: m.Game, bindings: &s.Settings.Keys}
	m.introduce()
	return m
}

func (m *match) introduce() {
	c := &m.hintOverlay
	c.title, c.about = m.Choice.Caption(), m.Choice.Description()
	switch n := catalog.StageOf(m.Choice); {
	case n >= 0:
		on := catalog.Circuit()[n]
		m.won, _ = on.Won(m.shell.best)
		c.title, c.goal = fmt.Sprintf("Stage %d. %s", n+1, on.Label), goal(on, m.won)
	case m.diary != nil:
		c.goal = m.diary.Summary()
	case m.Choice.Players() > 1:
		c.title, c.goal = fmt.Sprint("Round ", m.rounds.played+1), m.rounds.String()
	}
}

func (r rounds) String() string {
	return fmt.Sprintf("Rounds won: %d : %d, first to %d", r.won[0], r.won[1], roundsToWin)
}

// restart goes on to the new day, if midnight has passed since today's game began.
// It gives up a run that would otherwise be kept.
func (m *match) restart() scenes.Move {
	if m.CanSuspend() {
		m.Commit()
	}
	m.Close()
	if m.Choice.Players() > 1 && m.rounds.decided() {
		m.rounds = rounds{}
	}
	if m.Practice != session.AnotherDay {
		return m.shell.playRound(m.Choice.Current().Fresh(), m.rounds)
	}
	return m.shell.playRound(m.Choice.Current(), m.rounds)
}

// Enter is called at the start and after each pause.
func (m *match) Enter(ctx *scenes.Context) {
	if isResuming := m.playing != nil; isResuming && !ctx.XRay {
		m.startCountdown()
	}
	m.frozen = ctx.XRay // going from the pause page to the x-ray is one pause
	m.takeControls(ctx)
	m.hintOverlay.update(0, m.Game)
}

func (m *match) startCountdown() {
	if m.Choice.Scored() && !m.Game.Status().AtRest {
		m.countdown = 3 * countdownBeat
	}
	m.inputMapper.resumed = m.countdown > 0
}

// takeControls sets up the controls that the game has now, and shows them.
func (m *match) takeControls(ctx *scenes.Context) {
	now := m.Choice.Playing(m.Game.Status())
	m.playing, m.inputMapper.reads = now.Mode, now.Reads
	m.hintOverlay.showControls(now, m.shell.labels(m.namesPad(ctx)))
	m.inputMapper.catchUp(ctx)
}

// namesPad reports whether the prompts are for a pad. Two players' prompts name the keys too.
func (m *match) namesPad(ctx *scenes.Context) bool {
	return ctx.PadInHand || m.Choice.Players() == 2 && ctx.Pads.InUse()
}

func (m *match) Leave(*scenes.Context) { m.Close() }

func (m *match) Handle(ctx *scenes.Context, e input.Event) scenes.Move {
	if asksForPause(e) {
		m.countPause()
		return m.pause()
	}
	switch isPress := e.Kind == input.Press; {
	case isPress && e.Key == input.KeyEnter && m.hidesField(ctx):
		m.MarkPractice(session.XRayed)
		return scenes.Move{}
	case isPress && e.Key == m.Choice.Skip && m.age < skipDelay:
		return scenes.Move{}
	case isPress && e.Key == m.Choice.Skip:
		ctx.Toast("Skipped.")
	}
	if e.Kind != input.Move || m.countdown <= 0 && !m.hidesField(ctx) { // keys cannot move a paddle yet either
		m.inputMapper.feed(ctx, e)
	}
	if e.Kind == input.Press {
		m.Start()
	}
	return scenes.Move{}
}

func (m *match) pause() scenes.Move { return m.pauseAs(m.describePause()) }

func (m *match) pauseAs(labels pauseLabels) scenes.Move {
	m.Game.Input.ReleaseAll()
	m.Checkpoint()
	if progress := m.Game.Status().Run; progress != nil {
		for _, held := range progress.Perks() {
			labels.details = append(labels.details, ui.Detail{Title: held.Name, Value: held.Stored, Text: held.Text})
		}
	}
	var extra []row
	if m.CanSuspend() {
		giveUp := action("Give up", func() scenes.Move { return m.finish(0) })
		giveUp.Note = "End this run, and keep its score"
		extra = append(extra, giveUp)
	}
	if m.Choice.Endless {
		finish := action("Finish the match", func() scenes.Move { return m.finish(0) })
		finish.Note = "This game has no end of its own"
		extra = append(extra, finish)
	}
	if m.Choice.Skip != 0 {
		skipAll := func() scenes.Move { return m.finish(0) }
		extra = append(extra, action("Skip this part", m.skip), action("Skip it all", skipAll))
	}
	return m.shell.pause(labels, m.gameUnderPause(), m.restart, extra...)
}

func (m *match) skip() scenes.Move {
	m.Game.Input.Apply(input.Event{Kind: input.Press, Key: m.Choice.Skip})
	m.Game.Input.Apply(input.Event{Kind: input.Release, Key: m.Choice.Skip})
	return scenes.Back()
}

func (m *match) Update(ctx *scenes.Context) scenes.Move {
	if m.age += ctx.Elapsed; m.hadXRay && !ctx.XRay && m.frozen {
		m.startCountdown()
	}
	m.hadXRay = ctx.XRay
	frozen := ctx.XRay && ctx.Span.Time == 0 && ctx.Elapsed > 0 || m.hidesField(ctx)
	if frozen && !m.frozen {
		m.countPause()
	}
	if m.frozen = frozen; ctx.Lost && m.Choice.Scored() && !frozen {
		return m.pause()
	}
	if now := m.Choice.Playing(m.Game.Status()); now.Mode != m.playing {
		m.Game.Input.ReleaseAll() // a pad's button may now stand for another key
		m.takeControls(ctx)
	} else if pad := m.namesPad(ctx); pad != m.hintOverlay.labels.Pad {
		m.hintOverlay.showControls(now, m.shell.labels(pad))
	}
	m.hintOverlay.update(ctx.Elapsed, m.Game)
	if m.hidesField(ctx) {
		return scenes.Move{}
	}
	if m.countdown > 0 {
		if (m.countdown-ctx.Elapsed)/countdownBeat != m.countdown/countdownBeat {
			ctx.Beep(440)
		}
		m.countdown -= ctx.Elapsed
		return scenes.Move{}
	}
	span := ctx.Span
	span.Time = span.Time * time.Duration(m.Choice.Pace()) / 100
	m.Game.Advance(span)
	m.ghost.keepUp(m.Game)
	if ctx.Altered {
		m.MarkPractice(session.Slowed)
	}
	m.Session.Update(ctx.Elapsed)
	if m.Game.Result().Over {
		return m.finish(resultDelay)
	}
	return scenes.Move{}
}

// finish saves the match and only then shows its result.
func (m *match) finish(delay time.Duration) scenes.Move {
	m.Game.Input.ReleaseAll()
	if winner := m.Game.Result().Winner; winner > 0 {
		m.rounds.won[winner-1]++
	}
	m.rounds.played, m.rounds.losses = m.rounds.played+1, m.rounds.losses+1
	if !m.Choice.Judge(m.Game.Result()).Lost {
		m.rounds.losses = 0
	}
	if m.Choice.Shelf == catalog.InCircuit { // the drills lead straight to the first stage
		m.shell.Settings.Turn(settings.Drilled, true)
		m.Commit()
		return m.shell.play(catalog.Circuit()[0].Choice)
	}
	return scenes.Only(m.shell.newResult(m, m.Commit(), delay))
}

func (m *match) Showing(ctx *scenes.Context) scenes.Showing {
	showing := scenes.Showing{
		Game: m.Game, Activity: scenes.Playing,
		HideCursor: m.Game.Spec.HideCursor || m.inputMapper.reads.PointerY, FollowPointer: m.inputMapper.following(),
	}
	if !ctx.XRay && !m.inputMapper.reads.PointerY { // Pong has nothing under the introduction
		showing.Area = m.hintOverlay.areaAbove(ctx.Space, m.shell.scenes.ReducedMotion)
	}
	if m.Choice.Scored() {
		showing.Activity = scenes.Contest
	}
	if m.hidesField(ctx) {
		showing.Game = m.hiddenField
	}
	return showing
}

func (m *match) Draw(ctx *scenes.Context, c *gfx.Canvas) {
	if m.hidesField(ctx) {
		return
	}
	m.ghost.draw(c, ctx.View, m.Game.Frame())
	if m.Choice.Ghost {
		m.drawRace(c, ctx.View)
	}
	c.SetView(ctx.Space.View)
	if m.drawStanding(ctx, c); !ctx.XRay {
		m.hintOverlay.draw(c, ctx)
	}
	if m.countdown > 0 { // in light that is added, so that the ball shows through
		c.Lighter(true)
		ui.Pen(c, palette.Dim, 48, gfx.Bold, gfx.Center)
		beats := int(math.Ceil(float64(m.countdown) / float64(countdownBeat)))
		c.FillNumbers("%d", ctx.Space.W/2, ctx.Space.H*0.42, beats)
	}
}

// drawRace shows the par and the lead on the ghost, in the margin under the game.
func (m *match) drawRace(c *gfx.Canvas, view gfx.View) {
	const margin = 20
	right, y := float64(m.Game.Spec.Width-margin), float64(m.Game.Spec.Height-4)
	c.SetView(view)
	ui.Pen(c, palette.Dim, 12, gfx.Bold, gfx.Left)
	c.FillNumbers("Par %d", margin, y, m.diary.Par)
	if m.ghost == nil {
		return
	}
	lead := m.ghost.lead(m.Game.Result())
	ui.Pen(c, palette.Teal, 12, gfx.Bold, gfx.Right)
	if lead < 0 {
		c.FillStyle(palette.Red)
	}
	c.FillNumbers("%+d on your ghost", right, y, lead)
}
