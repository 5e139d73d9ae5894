package catalog

import (
	"runtime"
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/internal/dev/testkit"
)

// Music is made once in a process, so this test needs one of its own. A tune takes over 5 MB.
func TestNoGameMakesMusicAfterTheWarmUp(t *testing.T) {
	if !testkit.Alone(t) {
		return
	}
	WarmUp()
	for _, m := range current("") {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		games.NewStepper(m.Defaults().Spec(), 1).Run(10, nil)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; used > 1<<20 {
			t.Errorf("%s takes %d bytes as it starts", m.Name, used)
		}
	}
}
