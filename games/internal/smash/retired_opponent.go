package smash

import (
	"math"

	"github.com/fillrect/fillrect/games"
)

// A skill is what sets one level of opponent apart from another.
type skill struct {
	reaction int     // ticks before it notices that the ball has turned
	speed    float64 // how many units its paddle moves in a tick
	error    float64 // how far it typically misjudges a straight, medium-fast ball
	aim      float64 // how far off the paddle's middle it tries to hit, for an angle
}

var skills = [...]skill{
	{reaction: 56, speed: 1.5, error: 52, aim: 0},
	{reaction: 44, speed: 2, error: 33, aim: 3},
	{reaction: 34, speed: 2.6, error: 21, aim: 7},
	{reaction: 26, speed: 3.2, error: 13.5, aim: 11},
	{reaction: 20, speed: 3.75, error: 8.5, aim: 14},
}

// An opponent plays as a person does. It notices a return late, makes a rough
// guess at where the ball will arrive, and improves on it as the ball nears. It
// misjudges more when the ball is fast or is going to bounce.
type opponent struct {
	skill
	side    int
	heading float64 // the ball's vx when it last looked
	wait    int
	target  float64
	landing float64 // where the ball will really arrive
	mistake float64
	angle   float64
}

func newOpponent(side, level int) *opponent {
	return &opponent{skill: skills[min(max(level, 1), len(skills))-1], side: side, target: height / 2}
}

// push returns how hard the opponent moves its paddle down (1) or up (-1).
func (o *opponent) push(b ball, paddleY float64, random games.Random) float64 {
	if b.vx != o.heading {
		o.heading, o.wait = b.vx, o.reaction+int(float64(random.Float64()*float64(o.reaction))/3)
	}
	coming := b.headsFor(o.side)
	o.wait--
	if o.wait == 0 && coming {
		o.judge(b, random)
	}
	switch {
	case o.wait > 0:
	case coming:
		doubt := 1 + float64(distanceTo(o.side, b.x)/width*1.5)
		o.target = o.landing + float64(o.mistake*doubt) + o.angle
	default:
		o.target = height / 2
	}
	return clamp((o.target-paddleY)/14, -1, 1) // slowing as it arrives
}

func (o *opponent) judge(b ball, random games.Random) {
	landing, bounces := bounceTo(b, o.side)
	difficulty := 1.0
	for range bounces {
		difficulty += 0.3
	}
	pace := math.Sqrt(float64(b.vx*b.vx)+float64(b.vy*b.vy)) / 3.5
	// Three random numbers add up to something like a bell curve.
	bell := random.Float64() + random.Float64() + random.Float64() - 1.5
	o.landing = landing
	o.mistake = float64(2 * bell * o.error * difficulty * pace)
	o.angle = float64((random.Float64() - 0.5) * 2 * o.aim)
}
