package smash

// AppendSight adds what a person can see and AppendState leaves out, for the models of players.
// The numbers are 1 for a smash in flight, the height of the ring that the rival shows and of
// the place that it really aims at, or zeros, and half the length of the player's paddle.
func (g *match) AppendSight(to []float64) []float64 {
	var hot, ring, meant float64
	switch s, y := &g.stances[right], g.paddles[right].y; {
	case g.hot:
		hot = 1
	case s.planted > 0:
		x, _ := reach(right)
		slope := (targetOf(g.trickOf(right), s.aim) - y) / distanceTo(left, x)
		ring, meant = corner(s.aim), landing(ball{x: x, y: y, vx: -1, vy: slope}, left)
	}
	return append(to, hot, ring, meant, g.paddles[left].half())
}
