package pacing

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/pong"
	"github.com/fillrect/fillrect/input"
)

const ms = time.Millisecond

// A display is a fake clock, driver and monitor.
type display struct {
	scheduler   Scheduler
	options     Options
	previous    Timestamps
	hz          float64 // 0 if the swap does not wait
	variable    bool    // the refresh waits for the frame, and hz is its top rate
	exact       bool    // the driver says when each refresh was, as Mesa does
	spins       bool    // the wait is a sleep and then a glFinish, as on NVIDIA
	hasSignal   bool    // the swap does not wait, and the system signals each refresh
	unsynced    bool    // the driver says that it has no vsync
	nominalRate int
	cost        time.Duration // of a frame, at most; the least is half
	jitter      time.Duration // of waking up
	drops       float64       // the fraction of frames that take a refresh longer

	now, seen, spun time.Duration
	random          *rand.Rand
}

type record struct {
	Schedule
	inputTime, presentTime, work, latency time.Duration
}

var drivers = map[string]display{"blocking": {}, "mesa": {exact: true}, "nvidia": {spins: true}}

func (d *display) period() time.Duration { return time.Duration(float64(time.Second) / d.hz) }

func (d *display) randomUpTo(limit time.Duration) time.Duration {
	return time.Duration(d.random.Float64() * float64(limit))
}

func (d *display) sleep(t time.Duration) {
	if t > 0 {
		d.now += t + d.randomUpTo(d.jitter/4)
	}
}

func (d *display) run(length time.Duration) (frames []record) {
	if d.random == nil {
		d.random = rand.New(rand.NewPCG(1, 1))
	}
	for end := d.now + length; d.now < end; {
		d.scheduler.SetOptions(d.options)
		d.previous.Now, d.previous.NominalRate = d.now, d.nominalRate
		r := record{Schedule: d.scheduler.Next(d.previous), work: d.previous.Work}
		r.latency = max(d.previous.PresentTime-d.previous.Start, 0)
		d.sleep(r.Start - d.now)
		r.inputTime = d.now
		d.now += max(d.cost, ms/4)/2 + d.randomUpTo(max(d.cost, ms/4)/2)
		if d.random.Float64() < d.drops {
			d.now += d.period()
		}
		work := d.now - r.inputTime
		d.sleep(r.SwapTime - d.now)
		switch {
		case d.hz == 0 || d.options.NoVsync:
			d.seen = d.now
		case d.variable:
			d.seen = max(d.now, d.seen+d.period())
		default:
			d.seen = time.Duration((math.Floor(d.now.Seconds()*d.hz) + 1) / d.hz * float64(time.Second))
		}
		if d.spins {
			d.sleep(r.EarliestPresent - d.now)
			d.spun += max(d.seen-d.now, 0)
		}
		d.now = max(d.now, d.seen) + 1 + d.randomUpTo(d.jitter)
		r.presentTime, d.previous = d.seen, Timestamps{
			Start: r.inputTime, Work: work, PresentTime: d.now, IsExact: d.exact, IsReplaceable: d.hasSignal, IsUnsynced: d.unsynced,
		}
		if d.exact {
			d.previous.PresentTime = d.seen
		}
		frames = append(frames, r)
	}
	return frames
}

// unevenFraction is the fraction of frames shown a refresh apart whose step is 10% off that.
func (d *display) unevenFraction(frames []record) float64 {
	off, all := 0, 0
	for i, f := range frames[1:] {
		if f.presentTime-frames[i].presentTime < d.period()*3/2 {
			if all++; (f.Elapsed - d.period()).Abs() > d.period()/10 {
				off++
			}
		}
	}
	return float64(off) / float64(all)
}

// measureDrift is how far game time falls behind the clock.
func measureDrift(frames []record) time.Duration {
	behind := frames[len(frames)-1].inputTime - frames[0].inputTime
	for _, f := range frames[1:] {
		behind -= f.Elapsed
	}
	return behind
}

func TestMotionIsEvenDespiteJitterDropsAndAWrongNominalRate(t *testing.T) {
	for _, hz := range []float64{30, 59.94, 144, 165, 240, 360, 500} {
		for _, nominalRate := range []int{0, 60, int(math.Round(hz)), 1000} {
			d := display{hz: hz, nominalRate: nominalRate, drops: 0.01}
			d.jitter = min(ms, d.period()/4)
			d.run(time.Second)
			frames := d.run(time.Minute)
			if unevenFraction := d.unevenFraction(frames); unevenFraction > 0.002 || measureDrift(frames).Abs() > 30*ms || float64(len(frames)) < 58*hz {
				t.Errorf("%v Hz, nominalRate %d: %.4f unevenFraction, %v measureDrift, %d frames", hz, nominalRate, unevenFraction, measureDrift(frames), len(frames))
			}
			if last := frames[len(frames)-1]; !last.Synced || math.Abs(last.Period.Seconds()*hz-1) > 0.005 {
				t.Errorf("%v Hz, nominalRate %d: ended with %+v", hz, nominalRate, last.Schedule)
			}
		}
	}
}

func TestMissedRefreshesAreCounted(t *testing.T) {
	d := display{hz: 144, jitter: ms, drops: 0.02}
	d.run(time.Second)
	frames, counted, happened := d.run(20*time.Second), 0, 0
	for i := 2; i < len(frames); i++ {
		counted += frames[i].Missed
		happened += int((frames[i-1].presentTime - frames[i-2].presentTime - d.period()/2) / d.period())
	}
	if counted != happened || happened == 0 {
		t.Errorf("counted %d of %d", counted, happened)
	}
}

func TestAnotherMonitorIsFollowedWithinASecond(t *testing.T) {
	rates := []float64{60, 75, 144, 165, 240, 360}
	for _, from := range rates {
		for _, to := range rates {
			d := display{hz: from, nominalRate: int(from), jitter: ms / 2} // and it goes on stating that
			d.run(3 * time.Second)
			d.hz = to
			d.run(time.Second)
			if frames := d.run(2 * time.Second); d.unevenFraction(frames) > 0 || float64(len(frames)) < 1.98*to {
				t.Errorf("%v to %v Hz: %.3f unevenFraction, %d frames", from, to, d.unevenFraction(frames), len(frames))
			}
		}
	}
}

func TestVariableRefreshGetsTheClocksTime(t *testing.T) {
	d := display{hz: 240, variable: true, cost: 16 * ms, jitter: ms / 5}
	d.run(time.Second)
	frames, raw := d.run(30*time.Second), 0
	for _, f := range frames {
		if f.Elapsed == f.Interval {
			raw++
		}
	}
	if raw < len(frames)*9/10 || measureDrift(frames).Abs() > 30*ms {
		t.Errorf("%d of %d frames got their own length, and the measureDrift is %v", raw, len(frames), measureDrift(frames))
	}
}

func TestStallNeverFastForwards(t *testing.T) {
	for _, length := range []time.Duration{150 * ms, 300 * ms, 5 * time.Second, 48 * time.Hour} {
		d := display{hz: 144, jitter: ms / 2}
		d.run(2 * time.Second)
		d.now += length
		frames := d.run(time.Second)
		if first := frames[0].Elapsed; first > maxStep || length > stallThreshold && first > d.period()*11/10 {
			t.Errorf("a stallThreshold of %v let %v pass", length, first)
		}
		if behind := measureDrift(frames[1:]); behind.Abs() > 20*ms {
			t.Errorf("after a stallThreshold of %v the game ran %v ahead", length, -behind)
		}
	}
}

func TestIgnoredVsyncIsLimitedUntilItWorksAgain(t *testing.T) {
	for _, cost := range []time.Duration{ms / 4, 2 * ms, 6 * ms} {
		d := display{cost: cost, jitter: ms / 5}
		d.run(time.Second)
		frames := d.run(10 * time.Second)
		if len(frames) < 600 || len(frames) > 900 || measureDrift(frames).Abs() > 10*ms {
			t.Errorf("frames of %v: %d in ten seconds, measureDrift %v", cost, len(frames), measureDrift(frames))
		}
		d.hz = 120
		d.run(1500 * ms)
		if frames = d.run(time.Second); len(frames) < 119 || d.unevenFraction(frames) > 0 {
			t.Errorf("frames of %v: %d in a second of 120 Hz", cost, len(frames))
		}
		d.hz = 0
		d.run(time.Second)
		if frames = d.run(time.Second); len(frames) > 100 {
			t.Errorf("frames of %v: %d in a second once covered", cost, len(frames))
		}
	}
}

func TestFrameLimitAndUncappedPlay(t *testing.T) {
	for _, limit := range []int{30, 141, 1000} {
		d := display{hz: 60, jitter: ms / 5, options: Options{NoVsync: true, MaxFPS: limit}}
		if n := len(d.run(10 * time.Second)); math.Abs(float64(n)/10/float64(limit)-1) > 0.01 {
			t.Errorf("a limit of %d gave %d frames in ten seconds", limit, n)
		}
	}
	d := display{hz: 60, options: Options{NoVsync: true}}
	if n := len(d.run(time.Second)); n < 3000 {
		t.Errorf("with no limit there were only %d frames", n)
	}
}

var lowLatency = Options{LowLatency: true}

// measureLatency returns how old the input is on average when shown, and the fraction of refreshes missed.
func (d *display) measureLatency(frames []record) (age time.Duration, missed float64) {
	for _, f := range frames {
		age += f.presentTime - f.inputTime
	}
	refreshes := float64(frames[len(frames)-1].presentTime-frames[0].presentTime) / float64(d.period())
	return age / time.Duration(len(frames)), 1 - float64(len(frames)-1)/refreshes
}

func TestLateInputBacksOffForCostlyFramesAndComesBack(t *testing.T) {
	for name, d := range drivers {
		for _, d.hz = range []float64{60, 120, 144} {
			d.scheduler, d.previous = Scheduler{}, Timestamps{}
			d.options, d.nominalRate, d.jitter = lowLatency, int(d.hz), ms/2
			for _, d.cost = range []time.Duration{ms, d.period() * 7 / 10, ms, 2 * d.period(), ms} {
				d.run(5 * time.Second)
				d.spun = 0
				frames := d.run(10 * time.Second)
				age, missed := d.measureLatency(frames)
				if d.cost < d.period() && (age > d.cost+d.period()*35/100 || missed > 0.005 || d.unevenFraction(frames) > 0) {
					t.Errorf("%s at %v Hz, frames of %v: input is %v old, and %.3f missed", name, d.hz, d.cost, age, missed)
				}
				if d.cost == ms && d.spun > 1500*ms {
					t.Errorf("%s at %v Hz: it spun for %v of ten seconds", name, d.hz, d.spun)
				}
			}
		}
	}
	var m margin
	before := m.leadTime(8 * ms)
	m.record(0, 8*ms, true)
	if m.leadTime(8*ms) <= before {
		t.Error("a miss did not widen the margin")
	}
}

func TestLateInputFindsAFasterMonitor(t *testing.T) {
	for name, d := range drivers {
		for _, faster := range []float64{120, 144, 240, 360} {
			d.scheduler, d.previous, d.options, d.hz, d.nominalRate, d.cost, d.jitter = Scheduler{}, Timestamps{}, lowLatency, 60, 60, ms/2, ms/5
			d.run(3 * time.Second)
			d.hz = faster
			d.run(2 * time.Second)
			if _, missed := d.measureLatency(d.run(2 * time.Second)); missed > 0.005 {
				t.Errorf("%s, from 60 to %v Hz: %.3f missed", name, faster, missed)
			}
		}
	}
}

func TestMotionIsEvenThoughWakingIsVeryLate(t *testing.T) {
	for name, d := range drivers {
		for hz, jitter := range map[float64]time.Duration{144: 3 * ms, 240: 1500 * time.Microsecond, 360: 1500 * time.Microsecond} {
			d := d
			if d.exact {
				jitter = jitter * 4 / 3
			}
			d.options, d.hz, d.jitter, d.nominalRate = lowLatency, hz, jitter, 60
			d.run(3 * time.Second) // with so wrong a nominalRate rate, the limiter may take two tries
			frames := d.run(10 * time.Second)
			if _, missed := d.measureLatency(frames); d.unevenFraction(frames) > 0.01 || missed > 0.01 {
				t.Errorf("%s at %v Hz: %.3f unevenFraction and %.3f missed", name, hz, d.unevenFraction(frames), missed)
			}
		}
	}
}

func TestFramesBetweenManyMissesStayEvenThoughWakingIsVeryLate(t *testing.T) {
	for _, hz := range []float64{143.86, 239.76, 360} {
		d := display{hz: hz, nominalRate: int(math.Round(hz)), options: lowLatency}
		d.jitter, d.cost = d.period()*54/100, d.period()*3/4
		d.run(time.Second)
		frames := d.run(10 * time.Second)
		if _, missed := d.measureLatency(frames); d.unevenFraction(frames) > 0.05 || missed < 0.1 || missed > 0.2 {
			t.Errorf("%v Hz: %.3f unevenFraction and %.3f missed", hz, d.unevenFraction(frames), missed)
		}
	}
}

func TestFrameLimitOnVariableRefreshShowsFramesEvenly(t *testing.T) {
	for name, d := range drivers {
		d.hz, d.variable, d.cost, d.jitter = 144, true, 4*ms, ms/5
		d.options = Options{LowLatency: true, MaxFPS: 100}
		d.run(time.Second)
		frames, off := d.run(10*time.Second), 0
		for i, f := range frames[1:] {
			if (f.presentTime - frames[i].presentTime - f.Elapsed).Abs() > ms/2 {
				off++
			}
		}
		if off > 10 || len(frames) < 995 {
			t.Errorf("%s: %d of %d frames moved by other than the time between them", name, off, len(frames))
		}
	}
}

func TestIdlingCountsAsNoMissAndLosesNoRhythm(t *testing.T) {
	d := display{hz: 240, jitter: ms / 2, options: lowLatency}
	d.run(2 * time.Second)
	for range 7 {
		d.now += 11 * ms
		if elapsed := d.scheduler.Idle(d.now).Elapsed; elapsed < 11*ms || elapsed > 16*ms {
			t.Errorf("a rest of 11 ms let %v pass", elapsed)
		}
	}
	d.previous.Start = d.now
	d.now = (d.now/d.period() + 1) * d.period() // where the first frame is shown
	frames := d.run(time.Second)
	if slices.ContainsFunc(frames, func(f record) bool { return f.Missed > 0 }) || d.unevenFraction(frames) > 0 {
		t.Errorf("after a rest: %+v", frames[:3])
	}
}

// The player acts by the clock and the frames decide how many ticks run, and
// which of them hears of each act.
func TestScriptedMatchEndsAlikeAtEveryFrameRate(t *testing.T) {
	var first []float64
	for _, hz := range []float64{60, 144, 240, 360} {
		d := display{hz: hz, jitter: ms / 5, nominalRate: int(hz)}
		s, acts, ticks := games.NewStepper(pong.Classic(2), 7), 0, 0
		frames := d.run(40*time.Second + 20*ms)
		for _, f := range frames {
			for ; acts < 40 && time.Duration(acts)*time.Second+10*ms < f.inputTime-frames[1].inputTime+frames[1].Elapsed; acts++ {
				s.Input.Apply(input.Event{Kind: input.Move, Y: float64(acts * 170 % 480), Inside: true})
			}
			ticks += s.Run(s.Due(f.Elapsed), nil)
		}
		state := s.Game.(games.Match).AppendState([]float64{float64(ticks)})
		if first == nil {
			first = state
		}
		if !slices.Equal(state, first) || ticks != 40*30 {
			t.Errorf("%v Hz: %v, want %v", hz, state, first)
		}
	}
}

// A compositor takes the newest frame a little after its pulse, and a frame that
// begins at once can be swapped before that.
func TestNoFrameReplacesAnotherUnderAVblankSignal(t *testing.T) {
	const latch = 2 * ms
	d := display{hz: 60, nominalRate: 60, cost: ms, jitter: ms / 5, hasSignal: true}
	d.options.LowLatency = true
	d.run(3 * time.Second)
	frames, replaced := d.run(20*time.Second), 0
	for i, f := range frames[1:] {
		if f.inputTime+d.cost < frames[i].presentTime+latch {
			replaced++
		}
	}
	if replaced > 0 {
		t.Errorf("%d frames replaced the one before", replaced)
	}
	d.hz, d.nominalRate = 120, 120
	d.run(2 * time.Second)
	if frames := d.run(time.Second); len(frames) < 118 {
		t.Errorf("on a monitor twice as fast it makes %d frames a second", len(frames))
	}
}

// Under load every frame takes two refreshes, and the grid learns that period.
func TestFullRateIsBackWithinTwoSecondsOfALoad(t *testing.T) {
	for _, hz := range []int{60, 144, 240} {
		for _, exact := range []bool{false, true} {
			d := display{options: lowLatency, hz: float64(hz), nominalRate: hz, jitter: ms / 5, hasSignal: true, exact: exact}
			d.run(3 * time.Second)
			d.cost, d.drops = 0, 1
			d.run(time.Second)
			d.drops = 0
			d.run(time.Second)
			if frames := d.run(time.Second); len(frames) < hz*98/100 {
				t.Errorf("at %d Hz it makes %d frames a second", hz, len(frames))
			}
		}
	}
}

func TestDriverWithNoVsyncIsHeldToTheNominalRateInEverySecond(t *testing.T) {
	for nominalRate, want := range map[int]int{0: 60, 50: 50, 60: 60, 144: 144, 240: 240} {
		d := display{options: lowLatency, nominalRate: nominalRate, cost: 2 * ms, jitter: 2 * ms, unsynced: true}
		for range 20 {
			if frames := d.run(time.Second); len(frames) < want-2 || len(frames) > want+2 {
				t.Errorf("nominalRate %d Hz: %d frames in a second", nominalRate, len(frames))
			}
		}
	}
}

func TestDiscardedFramesCountAsMissed(t *testing.T) {
	d := display{hz: 60, nominalRate: 60, hasSignal: true}
	d.run(time.Second)
	d.previous.DiscardedCount = 2
	if first := d.run(ms)[0]; first.Missed != 2 {
		t.Errorf("%+v", first)
	}
}

// The compositor calls back at some phase of each refresh, and we wake up to 2 ms after that.
func TestWakeDelayIsTakenOutOfTheCallbackTimes(t *testing.T) {
	const period, maxDelay = 10 * ms, 2 * ms
	random := rand.New(rand.NewPCG(1, 2))
	for phase := time.Duration(0); phase < period; phase += period / 7 {
		var p callbackPhase
		var correctedError, rawError time.Duration
		for n := range time.Duration(1000) {
			refresh, delay := time.Second+n*period, time.Duration(random.Int64N(int64(maxDelay)))
			got := p.removeWakeDelay(refresh+phase+delay, refresh, period)
			if got > refresh+phase+delay {
				t.Fatalf("phase %v: %v is after waking", phase, got)
			}
			if n >= 500 {
				correctedError, rawError = correctedError+(got-refresh-phase).Abs(), rawError+delay
			}
		}
		if correctedError > rawError*2/3 {
			t.Errorf("phase %v: the times are %v off, and were %v", phase, correctedError/500, rawError/500)
		}
	}
}

func TestCallbackCountsAsEarlyOrLateByTheNearerRefresh(t *testing.T) {
	for after, want := range map[time.Duration]time.Duration{4 * ms: 0, 14 * ms: 10 * ms, 6 * ms: 6 * ms, 19 * ms: 19 * ms} {
		var s Scheduler
		s.Next(Timestamps{Now: time.Minute, PresentTime: time.Second + after, Refresh: time.Second, RefreshPeriod: 10 * ms})
		if s.grid.lastSample != time.Second+want {
			t.Errorf("%v after a refresh becomes %v", after, s.grid.lastSample-time.Second)
		}
	}
}

// A hidden window on Wayland has no callbacks, and then no vsync at all.
func TestFramesAreSyncedAgainOnceTheSignalIsBack(t *testing.T) {
	d := display{nominalRate: 60, unsynced: true}
	d.run(time.Second)
	d.hz, d.hasSignal = 60, true
	if frames := d.run(2 * time.Second); !frames[len(frames)-1].Synced {
		t.Errorf("%+v", frames[len(frames)-1].Schedule)
	}
}
