package docs_test

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/internal/dev/testkit"
)

const module = "github.com/fillrect/fillrect/"

// tableAfter returns the words in backquotes in one column of the table that follows a text.
func tableAfter(t *testing.T, text string, column int) (words []string) {
	_, rest, _ := strings.Cut(read(t, "architecture.md"), text)
	_, rest, _ = strings.Cut(rest, "--- |\n")
	rest, _, _ = strings.Cut(rest, "\n\n")
	for row := range strings.Lines(rest) {
		for _, word := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(strings.Split(row, "|")[column], -1) {
			words = append(words, word[1])
		}
	}
	return words
}

// filesOf takes names in which a bare file is in the folder of the one before.
func filesOf(t *testing.T, names []string) (files []string, lines int) {
	folder := ""
	for _, name := range names {
		if strings.Contains(name, "/") {
			folder = path.Dir(name)
		}
		found, _ := filepath.Glob(filepath.Join(testkit.Root(), folder, path.Base(name)))
		if len(found) == 0 {
			t.Errorf("there is no %s", name)
		}
		for _, file := range found {
			files, lines = append(files, file), lines+strings.Count(read(t, file), "\n")
		}
	}
	return files, lines
}

// A field or a method counts as part of its type's hook, unless that type is in the reading order.
func isMember(object types.Object) bool { return object.Parent() == nil }

func ownerOf(member types.Object) token.Pos {
	if method, ok := member.(*types.Func); ok {
		receiver := method.Signature().Recv().Type()
		if pointer, ok := receiver.(*types.Pointer); ok {
			receiver = pointer.Elem()
		}
		return receiver.(*types.Named).Obj().Pos()
	}
	return member.Pos()
}

func TestReadingOrderNeedsNothingElseButItsHooks(t *testing.T) {
	files, lines := filesOf(t, tableAfter(t, "## Reading order", 1))
	if about := fmt.Sprintf("about %d,%d00 lines", (lines+50)/1000, (lines+50)/100%10); !strings.Contains(read(t, "architecture.md"), about) {
		t.Errorf("the files are %s", about)
	}
	if _, lines := filesOf(t, tableAfter(t, "## A rectangle's way", 1)); lines > 600 {
		t.Errorf("the way from FillRect to the draw call has %d lines", lines)
	}
	list := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", "./games/loop", "./games/pong")
	list.Dir = testkit.Root()
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	exports, set := map[string]string{}, token.NewFileSet()
	for line := range strings.Lines(string(out)) {
		name, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[name] = file
	}
	config := types.Config{Importer: importer.ForCompiler(set, "gc", func(name string) (io.ReadCloser, error) { return os.Open(exports[name]) })}
	folders, hooks := map[string]bool{}, map[string]bool{}
	for _, file := range files {
		folders[filepath.Dir(file)] = true
	}
	for folder := range folders {
		var parsed []*ast.File
		all, _ := filepath.Glob(folder + "/*.go")
		for _, file := range slices.DeleteFunc(all, func(file string) bool {
			return strings.HasSuffix(file, "_test.go") || strings.HasSuffix(file, "nocgo.go")
		}) {
			tree, _ := parser.ParseFile(set, file, nil, 0)
			parsed = append(parsed, tree)
		}
		info := types.Info{Uses: map[*ast.Ident]types.Object{}}
		if _, err := config.Check(module+filepath.Base(folder), set, parsed, &info); err != nil {
			t.Fatal(err)
		}
		for use, object := range info.Uses {
			ours := object.Pkg() != nil && strings.HasPrefix(object.Pkg().Path(), module)
			if !ours || !slices.Contains(files, set.Position(use.Pos()).Filename) || slices.Contains(files, set.Position(object.Pos()).Filename) {
				continue
			}
			home := object.Pkg().Path()
			switch {
			case strings.HasSuffix(home, "/window"):
				hooks["input/window"] = true
			case strings.Contains(home, "/gfx/internal/"):
				hooks["gfx/internal"] = true
			case !isMember(object) || slices.Contains(files, set.Position(ownerOf(object)).Filename):
				hooks[regexp.MustCompile(`s?(_.*)?\.go`).ReplaceAllString(filepath.Base(set.Position(object.Pos()).Filename), "")] = true
			}
		}
	}
	_, sentence, _ := strings.Cut(read(t, "architecture.md"), "They lead out only to")
	sentence, _, _ = strings.Cut(sentence, ".")
	var want []string
	for _, word := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(sentence, -1) {
		want = append(want, word[1])
	}
	if got := slices.Sorted(maps.Keys(hooks)); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		t.Errorf("the files lead to:\n%v\nbut the page lists:\n%v", got, want)
	}
}
