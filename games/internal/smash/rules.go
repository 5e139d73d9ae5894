package smash

// Latest is the newest revision.
const Latest = 5

// A ruleSet is all that differs between the revisions. Replays depend on these
// numbers, so a change to the balance is a new revision.
type ruleSet struct {
	// Speeds are in units a tick across the court, so a ball arrives as soon at any angle.
	firstSpeed, fastest float64
	quickening          float64 // each return multiplies the speed by this

	// After longRally returns, each return is steeper and faster, for overtime returns.
	longRally, overtime int
	overtimeStep        float64 // how much faster each of those returns may be
	mostReturns         int     // the ball then passes through a paddle; 0 for no limit

	plainTones   bool // it beeps, and plays no sounds
	hold         int  // a smash stays on the paddle for this many ticks
	braced       bool // against a smash, or in overtime, the mouse moves a paddle no faster than a key
	waitsToServe bool // the first serve waits for the players
	sofaPoints   int  // two people play to this many; 0 for as many as one does

	styles *[rivalCount]style
}

var revisions = [Latest + 1]ruleSet{
	2: {
		firstSpeed: 3, fastest: 6.5, quickening: 1.09, longRally: 10, overtime: 20, overtimeStep: 0.25,
		plainTones: true, styles: &styles2,
	},
	3: {
		firstSpeed: 3, fastest: 5.6, quickening: 1.07, longRally: 8, overtime: 50, overtimeStep: 0.4, mostReturns: 50,
		hold: 7, braced: true, waitsToServe: true, styles: &styles3,
	},
	4: {
		firstSpeed: 3, fastest: 5.6, quickening: 1.07, longRally: 8, overtime: 50, overtimeStep: 0.4, mostReturns: 50,
		hold: 7, braced: true, waitsToServe: true, styles: &styles4,
	},
	5: {
		firstSpeed: 3, fastest: 5.6, quickening: 1.07, longRally: 8, overtime: 50, overtimeStep: 0.4, mostReturns: 50,
		hold: 7, braced: true, waitsToServe: true, sofaPoints: 3, styles: &styles5,
	},
}

const rivalCount = 5

// A style is all that sets one rival apart from another.
type style struct {
	reaction int     // how many ticks pass before it notices that the ball has turned
	pace     float64 // the speed of its paddle, as a share of a key's
	sight    float64 // how near the ball must be for it to see where that will land
	error    float64 // the most by which it misjudges that
	angle    float64 // how far from its paddle's middle it hits, to send the ball away from you
	post     post
	smashes  float64 // it smashes if it thinks a corner this far beyond your reach
	counters float64 // the share of smashes that it plants itself for, if it is in time

	// Revision 2 leaves the rest at zero.
	tempo   float64 // this is added to the speed of every ball in its matches, as a share
	gentle  float64 // if this is not 0, its returns are never steeper
	tiring  float64 // its error grows by this much with each return of a rally
	rattled float64 // its error grows by this much against a smash
	windUp  int     // it plants this many ticks earlier than a smash needs
	fitness float64 // in revision 3, it keeps this much more of its speed after a smash than a person does
	trick   trick
	often   float64 // the share of returns on which it plays its trick, even if you are well placed
}

// A post is where a rival waits for the ball.
type post uint8

const (
	middle post = iota
	whereItIs
	facingYou
	halfway // it goes half of the way back to the middle
)

// A trick is a rival's own kind of smash.
type trick uint8

const (
	plainSmash trick = iota
	sledge           // it winds up for long, and the ball is faster
	feint            // it shows one corner, and hits at the other
	bank             // it smashes off a wall
)

const never = height

var styles2 = [...]style{
	{reaction: 22, pace: 0.92, sight: 214, error: 12, post: middle, smashes: never},
	{reaction: 19, pace: 1, sight: width, error: 10, angle: 4, post: whereItIs, smashes: never, counters: 0.4},
	{reaction: 26, pace: 0.9, sight: width, error: 9, angle: 10, post: middle, smashes: 10, counters: 0.7},
	{reaction: 20, pace: 1, sight: width, error: 8, angle: 19, post: facingYou, smashes: 0, counters: 0.7},
	{reaction: 19, pace: 1, sight: width, error: 7, angle: 14, post: halfway, smashes: 9, counters: 1},
}

var styles3 = [...]style{
	{
		reaction: 34, pace: 0.55, sight: 150, error: 50, post: middle, smashes: never,
		tempo: -0.15, gentle: 0.08, tiring: 12, rattled: 40,
	},
	{
		reaction: 26, pace: 0.88, sight: width, error: 26, angle: 14, post: whereItIs, smashes: never, counters: 0.15,
		tempo: 0.05, tiring: 1, rattled: 5,
	},
	{
		reaction: 24, pace: 0.9, sight: width, error: 24, angle: 14, post: middle, smashes: -70, counters: 0.5,
		tempo: 0.12, tiring: 1, windUp: 20, fitness: 0.4, trick: sledge, often: 0.2,
	},
	{
		reaction: 20, pace: 1, sight: width, error: 14, angle: 16, post: facingYou, smashes: never,
		tempo: 0.26, tiring: 1, windUp: 6, fitness: 0.6, trick: feint, often: 0.35,
	},
	{
		reaction: 16, pace: 1, sight: width, error: 14, angle: 18, post: middle, smashes: never, counters: 1,
		tempo: 0.32, tiring: 1.5, fitness: 0.6, trick: bank, often: 0.3,
	},
}

var styles4 = [...]style{
	styles3[0],
	{
		reaction: 26, pace: 0.88, sight: width, error: 38, angle: 14, post: whereItIs, smashes: never, counters: 0.15,
		tiring: 4, rattled: 5,
	},
	{
		reaction: 20, pace: 0.9, sight: width, error: 36, angle: 11, post: middle, smashes: -40, counters: 0.9,
		tempo: 0.03, tiring: 1, windUp: 20, trick: sledge, often: 0.2,
	},
	{
		reaction: 22, pace: 1, sight: width, error: 24, angle: 14, post: facingYou, smashes: never,
		tempo: 0.24, tiring: 1, windUp: 6, trick: feint, often: 0.2,
	},
	{
		reaction: 24, pace: 1, sight: width, error: 3, angle: 23, post: halfway, smashes: never, counters: 1,
		tempo: 0.38, trick: bank, often: 0.16,
	},
}

var styles5 = [...]style{
	styles4[0],
	styles4[1],
	{
		reaction: 18, pace: 1, sight: width, error: 38, angle: 15.5, post: middle, smashes: never, counters: 1,
		tempo: 0.32, tiring: 0.2, windUp: 14, trick: sledge, often: 0.06,
	},
	{
		reaction: 17, pace: 1, sight: width, error: 22.5, angle: 11, post: facingYou, smashes: never,
		tempo: 0.2, tiring: 0.5, windUp: 3, trick: feint, often: 0.35,
	},
	{
		reaction: 14, pace: 1, sight: width, error: 5, angle: 21, post: halfway, smashes: never, counters: 1,
		tempo: 0.42, trick: bank, often: 0.23,
	},
}
