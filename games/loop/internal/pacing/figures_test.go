package pacing

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/fillrect/fillrect/internal/dev/testkit"
)

// summarize returns what a player would feel of some frames, in microseconds or in thousandths.
func (d *display) summarize(frames []record) []float64 {
	sums := make([]float64, 8)
	for _, f := range frames {
		flag := map[bool]float64{true: 1000}
		for n, value := range []float64{
			float64((f.presentTime - f.inputTime).Microseconds()), float64(f.Elapsed.Microseconds()), float64(f.Period.Microseconds()),
			float64(f.work.Microseconds()), float64(f.latency.Microseconds()), 1000 * float64(f.Missed), flag[f.Steady], flag[f.Synced],
		} {
			sums[n] += value / float64(len(frames))
		}
	}
	return append(sums, float64(d.spun.Microseconds())/float64(len(frames)))
}

// The other tests set limits. This one notices any change in latency or evenness.
func TestStoredFiguresOfEachDriverStayAsTheyAre(t *testing.T) {
	text := "display: lag step period work age missed steady synced spun\n"
	displays := map[string]display{"pulse": {hasSignal: true}, "variable": {variable: true}}
	maps.Copy(displays, drivers)
	for _, driver := range slices.Sorted(maps.Keys(displays)) {
		for n, pacing := range []Options{{LowLatency: true}, {LowLatency: true}, {}, {MaxFPS: 50, LowLatency: true}, {MaxFPS: 90, NoVsync: true}} {
			d := displays[driver]
			d.hz, d.nominalRate, d.cost, d.jitter, d.drops, d.options = 143.9, 144, ms, ms/5, 0.002, pacing
			if n == 1 {
				d.hz, d.nominalRate, d.cost, d.jitter, d.drops = 360, 60, 1500*time.Microsecond, ms/2, 0.02
			}
			for _, length := range []time.Duration{500 * ms, 20 * time.Second} {
				d.spun = 0
				name, got := fmt.Sprintf("%s at %v Hz with %v for %v", driver, d.hz, pacing, length), d.summarize(d.run(length))
				text += fmt.Sprintf("%s: %.0f\n", name, got)
			}
		}
	}
	testkit.CheckText(t, "testdata/figures.txt", text, testkit.Tolerance{Plus: 3, Share: 0.01})
}
