package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// An inner work lies inside a module, and has a licence of its own.
type inner struct {
	title, file string
	from        string // the licence is the end of the file, from these words on
}

var innerWorks = map[string]inner{
	"github.com/go-gl/glfw/v3.3/glfw": {"GLFW", "glfw/LICENSE.md", ""},
	"golang.org/x/image":              {"The Go fonts", "font/gofont/ttfs/README", ""},
	"github.com/gen2brain/malgo":      {"miniaudio", "miniaudio.h", "ALTERNATIVE 2 - MIT No Attribution"},
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|unlicense)`)

// notices returns the licences of all that is compiled into the game.
func (s system) notices(game string) ([]byte, error) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}`
	modules, errList := s.goOutput("list", "-deps", "-f", format, ".")
	root, errRoot := s.goOutput("env", "GOROOT")
	text := fmt.Appendf(nil, "%s includes the following works, each under its own licence.\n", game)
	add := func(title, path, from string) {
		data, err := os.ReadFile(path)
		if at := bytes.LastIndex(data, []byte(from)); from != "" && at >= 0 {
			data = bytes.TrimRight(data[at:], "*/\r\n")
		}
		if err != nil {
			fmt.Fprintf(os.Stderr, "dist: add the licence of %s yourself: %v\n", title, err)
		}
		text = fmt.Appendf(text, "\n======== %s ========\n\n%s\n", title, data)
	}
	addAll := func(title, folder string) (found bool) {
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if name := entry.Name(); licenceName.MatchString(name) && !entry.IsDir() && filepath.Ext(name) != ".go" {
				add(title, filepath.Join(folder, name), "")
				found = true
			}
		}
		return found
	}

	const goItself = "The Go runtime and standard library"
	if !addAll(goItself, root) && !addAll(goItself, filepath.Dir(root)) {
		add(goItself, filepath.Join(root, "LICENSE"), "")
	}
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(modules, "\n"))) {
		module, folder, _ := strings.Cut(line, " ")
		addAll(module, folder)
		if work, has := innerWorks[module]; has {
			add(work.title, filepath.Join(folder, work.file), work.from)
		}
	}
	if s.name == "windows" {
		add("The MinGW-w64 runtime", "/usr/share/doc/mingw-w64-common/copyright", "")
	}
	return text, errors.Join(errList, errRoot)
}
