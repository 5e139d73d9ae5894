package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func read(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTutorialQuotesTheRealFiles(t *testing.T) {
	pages, _ := filepath.Glob("tutorial*.md")
	text := ""
	for _, page := range pages {
		text += read(t, page)
	}
	if exercises, answers := strings.Count(text, "**Exercise.**"), strings.Count(text, "<summary>Answer"); exercises != answers {
		t.Errorf("%d exercises have %d answers", exercises, answers)
	}
	quotes := regexp.MustCompile("(?s)From \\[[^]]*\\]\\(([^)]*)\\):\n\n```(?:go|glsl)\n(.*?)```").FindAllStringSubmatch(text, -1)
	if all := strings.Count(text, "```g"); len(quotes) != all || all == 0 {
		t.Errorf("%d of %d code blocks name their file", len(quotes), all)
	}
	words := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	for _, quote := range quotes {
		if !strings.Contains(words(read(t, quote[1])), words(quote[2])) {
			t.Errorf("this is not in %s:\n%s", quote[1], quote[2])
		}
	}
}

func TestLinksAndPicturesExist(t *testing.T) {
	pages, _ := filepath.Glob("*.md")
	for _, page := range append(pages, "../README.md") {
		for _, link := range regexp.MustCompile(`(?:\]\(|src=")([^)"#:]+)[)"#]`).FindAllStringSubmatch(read(t, page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}

func TestEveryScriptThatIsNamedExists(t *testing.T) {
	users := []string{"../Makefile", "../.ci/run", "../README.md"}
	for _, pattern := range []string{"*.md", "../scripts/*", "../.github/workflows/*"} {
		found, _ := filepath.Glob(pattern)
		users = append(users, found...)
	}
	for _, user := range users {
		text, _ := os.ReadFile(user) // a folder has none
		for _, script := range regexp.MustCompile(`\bscripts/[a-z-]+`).FindAll(text, -1) {
			if _, err := os.Stat("../" + string(script)); err != nil {
				t.Errorf("%s: %v", user, err)
			}
		}
	}
}
