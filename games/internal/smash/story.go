package smash

import "math"

// A cause is why the player on the left lost a point.
type cause uint8

const (
	tooLate cause = iota
	misreadBounce
	plantedWrong
	ownSmash
	bySmash
	byTrick
	causes
)

// A story is what has happened in a match, for the rival's face and for a tip. The
// rules never read it.
type story struct {
	lost      [causes]int
	countered bool // the ball in play is a counter
	attacks   int  // how often the player has smashed or countered
	scorer    int
	scoredAt  int // the tick of the latest point, or 0
}

func (s *story) noteHit(g *match, side int, countered bool) {
	s.countered = countered
	if side == left && (countered || g.stances[left].planted >= chargeTicks) {
		s.attacks++
	}
}

func (s *story) notePoint(g *match, scorer int) {
	s.scorer, s.scoredAt = scorer, g.tick
	if scorer == left {
		return
	}
	// If the ball had come straight, it would have started from this height.
	start := g.ball.y - g.ball.vy*width/math.Abs(g.ball.vx)
	why := tooLate
	switch {
	case g.stances[left].spent:
		why = ownSmash
	case g.hot && g.lastTrick != plainSmash:
		why = byTrick
	case g.stances[left].planted > 0:
		why = plantedWrong
	case g.hot:
		why = bySmash
	case start < 0 || start > height:
		why = misreadBounce
	}
	s.lost[why]++
}

var tips = [causes]string{
	tooLate:       "Most points went past you on plain returns. Go back to the middle after each hit.",
	misreadBounce: "Most points were lost to balls off a wall. Go to where the ball will land, not to where it is.",
	plantedWrong:  "You were often planted when the ball went by. Get in line first, and plant last.",
	ownSmash:      "Your own smashes left you slow. Smash only when the rival is far from a corner.",
	bySmash:       "Smashes beat you most often. Wait near the middle, where you can reach both corners.",
}

// Tip returns advice for the way in which the player lost the most points.
func (g *match) Tip() string {
	worst := tooLate
	for why := range causes {
		if g.story.lost[why] > g.story.lost[worst] {
			worst = why
		}
	}
	switch {
	case g.Players != 1:
		return ""
	case worst == byTrick:
		return g.look.trickTip
	case worst == tooLate && g.story.attacks == 0 && g.longest >= g.longRally:
		return "Your rallies were long, but you never attacked. " + g.look.Tip
	default:
		return tips[worst]
	}
}

// Remark returns what the rival says once the match is over, or "".
func (g *match) Remark() string {
	if g.Players == 2 || g.winner() == 0 {
		return ""
	}
	return g.look.lines[g.winner()-1]
}
