package gauntlet

import (
	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/internal/feel"
	"github.com/fillrect/fillrect/input"
)

// The offers are cards, side by side. Replays of clicks depend on where they are.
const cardMargin, cardGap, cardTop, cardHeight = 22, 18, 92, 240

func (g *run) cards() int {
	if len(g.perks) > 0 {
		return len(g.perks)
	}
	return len(g.offers)
}

// card returns where one of the cards is.
func (g *run) card(n int) (left, width float64) {
	pitch := float64((feel.Width - 2*cardMargin + cardGap) / g.cards())
	return cardMargin + pitch*float64(n), pitch - cardGap
}

func (g *run) findCard(x, y float64) (card int, found bool) {
	for n := range g.cards() {
		if left, width := g.card(n); left <= x && x < left+width && cardTop <= y && y < cardTop+cardHeight {
			return n, true
		}
	}
	return 0, false
}

func (g *run) choose(t *games.Tick) {
	g.ticks++
	before := g.chosen
	for _, e := range t.Input.All {
		pressed := e.Kind == input.Press && g.ticks > guardTicks
		card, pointed := g.cardAt(g, t.Input.Pointer.X, t.Input.Pointer.Y)
		if pointed && (e.Kind == input.Move || pressed && e.Key == input.MouseLeft) {
			g.chosen = card
		}
		switch {
		case e.Kind == input.Release && e.Key == g.starter && e.Key != 0: // so it is not still down in the round
			g.take(t)
			return
		case !pressed:
		case e.Key == input.KeyLeft, e.Key == input.KeyA:
			g.chosen = max(g.chosen-1, 0)
		case e.Key == input.KeyRight, e.Key == input.KeyD:
			g.chosen = min(g.chosen+1, g.cards()-1)
		case e.Key == input.KeySpace, e.Key == input.KeyEnter, e.Key == input.MouseLeft && pointed:
			g.starter = e.Key
		}
	}
	if g.chosen != before {
		t.PlaySound(sounds().mark, 1, 0)
	}
}
