package replay

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"math"
	"runtime"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/observe"
	"github.com/fillrect/fillrect/input"
)

// These say what a replay's checksums are of.
const (
	checksState = "state" // the numbers from the game's AppendState
	checksCalls = "calls" // the calls that the game makes to its canvas
)

// A checksummer makes checksums of where a game stands, reusing its memory.
type checksummer struct {
	state  []float64
	bytes  []byte
	canvas gfx.Canvas
	calls  observe.Checksum
}

type stateful interface {
	AppendState(to []float64) []float64
}

// checksOf returns the best way to check a game.
func checksOf(game games.Game) string {
	if _, ok := game.(stateful); ok {
		return checksState
	}
	return checksCalls
}

// sum takes the pointer as the latest tick saw it. The stepper's own may have moved
// since, and a replay would not know of that.
func (s *checksummer) sum(checks string, stepper *games.Stepper, pointer input.Pointer) uint32 {
	game, hasState := stepper.Game.(stateful)
	if checks == checksCalls || !hasState {
		bounds := stepper.Spec.Bounds()
		view := gfx.Fit(bounds, image.Rectangle{Max: bounds.Size()})
		s.calls.Watch(&s.canvas)
		stepper.Draw(&s.canvas, bounds.Size(), view, games.Frame{Alpha: 1, Pointer: pointer})
		return s.calls.Sum
	}
	s.state, s.bytes = game.AppendState(s.state[:0]), s.bytes[:0]
	for _, number := range s.state {
		s.bytes = binary.LittleEndian.AppendUint64(s.bytes, math.Float64bits(number))
	}
	return crc32.ChecksumIEEE(s.bytes)
}

// third is a variable, so that the compiler cannot work out thisCPU's sum itself.
var third = 1.0 / 3

// thisCPU names the kind of CPU, and says whether this build fuses a multiply and
// an add. A third times three rounds to exactly 1, unless it is fused.
func thisCPU() string {
	if third*3-1 != 0 {
		return runtime.GOARCH + "+fma"
	}
	return runtime.GOARCH
}
