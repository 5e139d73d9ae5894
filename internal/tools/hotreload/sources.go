package hotreload

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// sources is what a game is built from, as the go command lists it.
type sources struct {
	files        []string
	directories  map[string]bool     // of the local packages; true if one embeds files, which may be at any depth
	ownFiles     map[string][]string // the Go files of the game's own packages, by their names in a stack trace
	isIncomplete bool                // a package or a file is missing, and might appear anywhere
}

// listedPackage has the members of go list's JSON that are not lists of files.
type listedPackage struct {
	Name, ImportPath, Dir string
	Incomplete            bool
	Module                struct {
		Main    bool
		GoMod   string
		Replace *struct{ Version string }
	}
	Files map[string][]string `json:",embed"`
}

const listedMembers = "Name,ImportPath,Dir,Incomplete,Module,GoFiles,CgoFiles,IgnoredGoFiles,InvalidGoFiles," +
	"CFiles,CXXFiles,MFiles,HFiles,FFiles,SFiles,SwigFiles,SwigCXXFiles,SysoFiles,EmbedFiles"

func (g goCommand) listSources(ctx context.Context) (s sources, err error) {
	workFile, _ := g.output(ctx, "env", "GOWORK")
	out, err := g.output(ctx, append([]string{"list", "-e", "-deps", "-json=" + listedMembers}, g.args...)...)
	s = sources{[]string{strings.TrimSpace(workFile)}, map[string]bool{}, map[string][]string{}, err != nil}
	decoder := json.NewDecoder(strings.NewReader(out))
	for p := (listedPackage{}); decoder.Decode(&p) == nil; p = (listedPackage{}) {
		s.isIncomplete = s.isIncomplete || p.Incomplete
		if !p.Module.Main && (p.Module.Replace == nil || p.Module.Replace.Version != "") {
			continue // the module cache does not change
		}
		s.files, s.directories[p.Dir] = append(s.files, p.Module.GoMod), len(p.Files["EmbedFiles"]) > 0
		for _, names := range p.Files {
			for i, name := range names {
				names[i] = filepath.Join(p.Dir, name)
			}
			s.files = append(s.files, names...)
		}
		if p.Name == "main" {
			p.ImportPath = "main"
		}
		if !strings.HasPrefix(p.ImportPath, "github.com/fillrect/fillrect/") {
			s.ownFiles[p.ImportPath] = slices.Concat(p.Files["GoFiles"], p.Files["CgoFiles"])
		}
	}
	if err == nil && len(s.ownFiles) == 0 {
		err = fmt.Errorf("there is no package %s here", g.args[len(g.args)-1])
	}
	return s, err
}

// A stamp has two checksums that change when the sources do.
type stamp struct {
	files uint32 // of their sizes and times
	names uint32 // of the names around them, since a new file may be one to compile or to embed
}

func (s sources) computeStamp() (result stamp) {
	for _, path := range s.files {
		if info, err := os.Stat(path); err == nil {
			result.files += crc32.ChecksumIEEE(fmt.Append(nil, path, info.Size(), info.ModTime().UnixNano()))
		}
	}
	for directory, isRecursive := range s.directories {
		root := directory + string(filepath.Separator) // which follows a symbolic link
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			name := filepath.Base(path)
			isOurs := strings.HasPrefix(name, ".fillrect-") || strings.HasPrefix(name, directoryPrefix)
			if !isOurs {
				result.names += crc32.ChecksumIEEE([]byte(path))
			}
			if err == nil && entry.IsDir() && path != root && (!isRecursive || isOurs || name == ".git") {
				return fs.SkipDir
			}
			return nil // a directory may be missing for a while
		})
	}
	return result
}

// ownsFunction reports whether a function in a stack trace is the game's own.
func (s sources) ownsFunction(function string) bool {
	nameStart := strings.LastIndex(function, "/") + 1
	name, _, _ := strings.Cut(function[nameStart:], ".")
	_, isOwn := s.ownFiles[function[:nameStart]+name]
	return isOwn
}

// find returns the game's lines at which a pattern matches, each as "main.go:12".
func (s sources) find(pattern *regexp.Regexp) (lines []string) {
	for _, paths := range s.ownFiles {
		for _, path := range paths {
			text, _ := os.ReadFile(path)
			for _, match := range pattern.FindAllIndex(text, -1) {
				lineNumber := bytes.Count(text[:match[0]], []byte("\n")) + 1
				lines = append(lines, fmt.Sprint(filepath.Base(path), ":", lineNumber))
			}
		}
	}
	return lines
}
