package testkit

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func TestImportsRunOneWay(t *testing.T) {
	list := exec.Command("go", "list", "-f", `{{$p := .ImportPath}}{{range .Imports}}{{$p}} {{.}}{{"\n"}}{{end}}`, "./...")
	list.Dir = Root()
	out, err := list.Output()
	imports := strings.ReplaceAll(string(out), "github.com/fillrect/fillrect/", "")
	if err != nil || !strings.Contains(imports, "internal/app/catalog games/pong\n") {
		t.Fatal(err, imports)
	}
	for rule, breach := range map[string]string{
		"the core imports nothing around it":  `(input|games|gfx|shaders)\S* (internal/|kit)`,
		"a tool knows no game and no product": `(internal/tools|kit)\S* (internal/(app|dev)|games/(pong|snake|gauntlet|components))`,
		"only the catalog names a game":       `internal/app(/(bench|cli|controls|option|settings|shell|store))? games/(pong|snake|gauntlet|components)`,
		"nothing for tests is shipped":        `internal/(app|tools)\S* (internal/dev|testing)`,
	} {
		if found := regexp.MustCompile(`(?m)^`+breach+`.*`).FindAllString(imports, -1); found != nil {
			t.Errorf("%s, but: %q", rule, found)
		}
	}
}
