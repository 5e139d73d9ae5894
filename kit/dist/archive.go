package main

import (
	"archive/tar"
	"archive/zip"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const noticesName = "NOTICES.txt"

// listExtraFiles returns the source of each file of --with, by its path in the archive. A path
// inside the game's directory is kept, and of any other only the last element.
func (j *job) listExtraFiles() (map[string]string, error) {
	// Windows and macOS ignore case, so these keys are in lower case.
	owners := map[string]string{strings.ToLower(noticesName): "the generated notices"}
	for _, s := range systems {
		owners[strings.ToLower(j.name+s.ending)] = "the program"
	}
	sources := map[string]string{}
	for _, root := range j.with {
		rootInArchive := filepath.Clean(root)
		if absolute, _ := filepath.Abs(root); !filepath.IsLocal(root) {
			rootInArchive = filepath.Base(absolute)
		}
		resolved, err := filepath.EvalSymlinks(root)
		if err != nil {
			return nil, err
		}
		err = filepath.WalkDir(resolved, func(source string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			relative, _ := filepath.Rel(resolved, source) // source is under resolved
			target := filepath.Join(rootInArchive, relative)
			if owner, taken := owners[strings.ToLower(target)]; taken && owner != source {
				return fmt.Errorf("--with %s and %s would both be %s in the archive; rename one", source, owner, target)
			}
			owners[strings.ToLower(target)], sources[target] = source, source
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	for target, source := range sources {
		for directory := filepath.Dir(target); directory != "."; directory = filepath.Dir(directory) {
			if owner, taken := owners[strings.ToLower(directory)]; taken {
				return nil, fmt.Errorf("--with %s needs a directory %s in the archive, where %s is",
					source, directory, owner)
			}
		}
	}
	return sources, nil
}

func copyFile(source, target string) error {
	info, err := os.Stat(source)
	if err != nil {
		return err
	}
	data, err := os.ReadFile(source)
	return cmp.Or(err, os.MkdirAll(filepath.Dir(target), 0o777), os.WriteFile(target, data, info.Mode()))
}

func packZip(to io.Writer, files fs.FS) error {
	archive := zip.NewWriter(to)
	return errors.Join(archive.AddFS(files), archive.Close())
}

// packTar writes its own headers, because the library's would name the user who built the game.
func packTar(to io.Writer, files fs.FS) error {
	packed := gzip.NewWriter(to)
	archive := tar.NewWriter(packed)
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, errRead := fs.ReadFile(files, path)
		info, errInfo := entry.Info()
		if err := errors.Join(errRead, errInfo); err != nil {
			return err
		}
		mode := int64(info.Mode().Perm())
		header := &tar.Header{Name: path, Size: int64(len(data)), Mode: mode, ModTime: info.ModTime()}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		_, err = archive.Write(data)
		return err
	})
	return errors.Join(err, archive.Close(), packed.Close())
}
