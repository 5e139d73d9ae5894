package window

import (
	"fmt"
	"regexp"
	"runtime"
	"strconv"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"
)

const maxMappingLength = 1000

var (
	mappingHead  = regexp.MustCompile(`^([0-9a-fA-F]{32}|xinput),[^,\x00]{0,127},`)
	mappingField = regexp.MustCompile(`^(?:` +
		`[+-]?\w+:(?:[+-]?a\d+~?|b\d+|h\d+\.\d+|)` + // a control, such as a:b0
		`|(?:platform|hint|crc|type|face|sdk[<>]=):[^\x00]*` + // a note about the line
		`|)$`)
	halfAxisField = regexp.MustCompile(`^([+-])left([xy]):([+-]?)([abh])(\d+)\.?(\d*)(~?)$`)
)

// MapPads teaches the window more gamepads, from lines in the form of SDL's
// gamecontrollerdb.txt. It returns an error for each line that it cannot use.
func (w *Window) MapPads(lines string) (errs []error) {
	if w.halfAxes == nil {
		w.halfAxes = map[string][]halfAxis{}
	}
	valid, errs := checkMappings(lines, w.halfAxes)
	glfw.UpdateGamepadMappings(valid)
	clear(w.joysticks[:])
	return errs
}

// checkMappings returns the lines that are safe to give to GLFW, which would accept
// a errs one and panic later. It puts the fields that GLFW cannot read in halfAxes.
func checkMappings(lines string, halfAxes map[string][]halfAxis) (valid string, errs []error) {
	var all strings.Builder
	for n, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(lines), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		kept, halves, cause := checkMapping(line)
		if cause != "" {
			errs = append(errs, fmt.Errorf("line %d: %s", n+1, cause))
			continue
		}
		all.WriteString(kept + "\n")
		if forThisPlatform(kept) {
			model, _, _ := strings.Cut(kept, ",")
			halfAxes[strings.ToLower(model)] = halves
		}
	}
	return all.String(), errs
}

func checkMapping(line string) (kept string, halves []halfAxis, cause string) {
	kept = mappingHead.FindString(line)
	if kept == "" {
		return "", nil, "it does not begin with 32 hex digits, a comma, a name and a comma"
	}
	for field := range strings.SplitSeq(line[len(kept):], ",") {
		field = strings.TrimSpace(field)
		switch {
		case !mappingField.MatchString(field):
			return "", nil, fmt.Sprintf("%.40q is not of the form a:b0, leftx:a0 or dpup:h0.1", field)
		case halfAxisField.MatchString(field):
			halves = append(halves, parseHalfAxis(field))
		case field == "", field[0] == '+', field[0] == '-': // half of a stick that we never read
		default:
			kept += field + ","
		}
	}
	if len(kept) > maxMappingLength {
		return "", nil, fmt.Sprintf("it is over %d characters long", maxMappingLength)
	}
	return kept, halves, ""
}

func forThisPlatform(line string) bool {
	name := map[string]string{"linux": "Linux", "windows": "Windows", "darwin": "Mac OS X"}[runtime.GOOS]
	return !strings.Contains(line, ",platform:") || strings.Contains(line, ",platform:"+name+",")
}

// A halfAxis is a field such as +leftx:h0.2. It says that a hat, a button or an axis
// pushes the stick one way. A Joy-Con and a fight stick have these.
type halfAxis struct {
	x, y float64 // the way that it pushes the stick

	source   byte // 'a' for an axis, 'b' for a button or 'h' for a hat
	index    int
	hatBits  int
	half     float64 // 1 or -1 if only that half of the axis counts, and otherwise 0
	inverted bool
}

func parseHalfAxis(field string) halfAxis {
	parts := halfAxisField.FindStringSubmatch(field)
	signs := map[string]float64{"+": 1, "-": -1}
	h := halfAxis{x: signs[parts[1]], half: signs[parts[3]], source: parts[4][0], inverted: parts[7] != ""}
	if parts[2] == "y" {
		h.x, h.y = 0, h.x
	}
	h.index, _ = strconv.Atoi(parts[5]) // a number that is too large matches no control
	h.hatBits, _ = strconv.Atoi(parts[6])
	return h
}

// push returns how hard a joystick's controls push the stick, from 0 to 1.
func (h halfAxis) push(axes []float32, buttons []glfw.Action, hats []glfw.JoystickHatState) float64 {
	switch {
	case h.source == 'b' && h.index < len(buttons) && buttons[h.index] == glfw.Press:
		return 1
	case h.source == 'h' && h.index < len(hats) && int(hats[h.index])&h.hatBits != 0:
		return 1
	case h.source != 'a' || h.index >= len(axes):
		return 0
	}
	position := float64(axes[h.index])
	if h.inverted {
		position = -position
	}
	if h.half == 0 {
		return (position + 1) / 2
	}
	return max(position*h.half, 0)
}

// ignored reports whether the environment says to ignore a model of pad. Steam
// Input sets these variables, because it offers a pad of its own for each real one.
func ignored(model string, getenv func(string) string) bool {
	const steamsOwn = "0x28de/0x11ff"
	// A USB pad's model holds its vendor and product, each with its low byte first.
	if len(model) != 32 || model[12:16] != "0000" || model[20:24] != "0000" {
		return false
	}
	id := "0x" + model[10:12] + model[8:10] + "/0x" + model[18:20] + model[16:18]
	if id == steamsOwn && getenv("SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD") == "1" {
		return false
	}
	if only := getenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT"); only != "" {
		return !listed(id, only)
	}
	return listed(id, getenv("SDL_GAMECONTROLLER_IGNORE_DEVICES"))
}

// listed looks for an id in a list such as 0x045e/0x028e,0x54C/0x9CC.
func listed(id, list string) bool {
	for _, pair := range regexp.MustCompile(`(?i)0x([0-9a-f]+)\s*/\s*0x([0-9a-f]+)`).FindAllStringSubmatch(list, -1) {
		if strings.EqualFold(fmt.Sprintf("0x%04s/0x%04s", pair[1], pair[2]), id) {
			return true
		}
	}
	return false
}
