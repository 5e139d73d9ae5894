package docs_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/internal/dev/testkit"
)

// This game is unlike ours: it has three numbers of state, and ends by quitting.
const bricks = `package bricks

import (
	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
)

type game struct{ x, ticks, score float64 }

func Spec() games.Spec {
	return games.Spec{Name: "Bricks", Width: 300, Height: 400, New: func(games.Random) games.Game { return &game{} }}
}

func (g *game) Update(t *games.Tick) {
	g.x, g.ticks, g.score = t.Input.Pointer.X, g.ticks+1, g.score+float64(len(t.Input.All))
	if g.ticks == 90 {
		t.Quit()
	}
}

func (g *game) Draw(c *gfx.Canvas, _ games.Frame)  { c.FillRect(g.x, 380, 40, 8) }
func (g *game) Result() games.Result               { return games.Result{Score: int(g.score)} }
func (g *game) AppendState(to []float64) []float64 { return append(to, g.x, g.ticks, g.score) }
`

// The row is taken from the page, and laid over the checkout without changing it.
func TestRecipeForANewGameLeavesEveryTestPassing(t *testing.T) {
	root, dir := testkit.Root(), t.TempDir()
	row := regexp.MustCompile("(?s)## Adding to the program.*?```go\n(.*?)```").FindStringSubmatch(read(t, "architecture.md"))[1]
	modesPath := filepath.Join(root, "internal", "app", "catalog", "modes.go")
	modes := strings.NewReplacer(
		"import (\n", "import (\n\"github.com/fillrect/fillrect/games/bricks\"\n",
		"\t{\n\t\tGame: \"pong\", Rules: \"classic\"", row+"{\nGame: \"pong\", Rules: \"classic\"",
	).Replace(read(t, modesPath))
	write := func(name, text string) string {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(dir, name)
	}
	pinsPath := filepath.Join(root, "games", "internal", "golden", "testdata", "pins.txt")
	test := func(pins string, args ...string) (string, error) {
		overlay, _ := json.Marshal(map[string]map[string]string{"Replace": {
			modesPath: write("modes.go", modes), pinsPath: write("pins.txt", read(t, pinsPath)+pins),
			filepath.Join(root, "games", "bricks", "bricks.go"): write("bricks.go", bricks),
		}})
		command := exec.Command("go", append([]string{"test", "-vet=off", "-v", "-overlay", write("overlay.json", string(overlay))}, args...)...)
		command.Dir = root
		out, err := command.CombinedOutput()
		return string(out), err
	}
	out, err := test("", "-run", "Pinned/Bricks", "./games/internal/golden")
	pin := regexp.MustCompile(`add this line to testdata/pins.txt: (.*Bricks\n)`).FindStringSubmatch(out)
	if err == nil || pin == nil {
		t.Fatalf("a row with no pin must fail, and say what to add:\n%s", out)
	}
	args := []string{"-skip", "Screens"} // the menu has a new row, so its pictures are to be made again
	if testkit.Proof(0, 1) == 0 {        // only those that go through the whole catalog
		args = append(args, "-run", "Each|Every[^R]|AnyInputTo|Steady|Mistake|Manual|MainMenu|LongPlay/Bricks|Pinned/Bricks")
	}
	out, err = test(pin[1], append(args, "./internal/app/...", "./games/internal/golden", "./internal/dev/bot", "./internal/tools/replay")...)
	if err != nil || !strings.Contains(out, "PASS: TestProofLongPlay/Bricks") {
		t.Errorf("%v\n%s", err, out)
	}
}
