package store

import (
	"encoding/json"
	"image"

	"github.com/fillrect/fillrect/internal/tools/files"
)

// placeFile is window.json. It is apart from the settings because it changes on
// every run, and belongs to one machine.
type placeFile struct {
	Version int `json:"version"`
	X       int `json:"x"`
	Y       int `json:"y"`
	Width   int `json:"width"`
	Height  int `json:"height"`

	Maximized bool `json:"maximized,omitempty"`
}

// A window is never restored further away than maxCoordinate, or smaller than this.
const (
	maxCoordinate           = 1 << 15
	leastWidth, leastHeight = 160, 90
)

// Place returns where the window was when it was last closed, or nothing.
func (s *Store) Place() (place image.Rectangle, maximized bool) {
	f, _, _, _ := s.readPlace()
	if min(f.Width, f.Height) <= 0 || max(f.Width, f.Height, f.X, -f.X, f.Y, -f.Y) >= maxCoordinate {
		return place, false
	}
	size := image.Pt(max(f.Width, leastWidth), max(f.Height, leastHeight))
	return image.Rectangle{Max: size}.Add(image.Pt(f.X, f.Y)), f.Maximized
}

// SavePlace stores what Place returns.
func (s *Store) SavePlace(place image.Rectangle, maximized bool) {
	f := placeFile{version, place.Min.X, place.Min.Y, place.Dx(), place.Dy(), maximized}
	s.change("the window's place", func() error {
		old, path, ruined, err := s.readPlace()
		if ruined {
			err = s.SetAside(path)
		}
		if err != nil || old == f {
			return err
		}
		data, _ := json.Marshal(f) // plain numbers cannot fail
		return files.Replace(path, append(data, '\n'))
	})
}

func (s *Store) readPlace() (file placeFile, path string, ruined bool, err error) {
	path, ruined, err = s.Read("window.json", smallFileMB, func(_, text string) *files.Flaw {
		var parsed placeFile
		err := json.Unmarshal([]byte(text), &parsed)
		switch {
		case parsed.Version > version:
			return files.NewerFlaw(1, parsed.Version)
		case err != nil:
			return files.JSONFlaw(text, err)
		}
		file = parsed
		return nil
	})
	return file, path, ruined, err
}
