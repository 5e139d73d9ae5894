package store

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/fillrect/fillrect/internal/tools/files"
)

// LastReplayPath returns where the latest match is kept.
func (s *Store) LastReplayPath() string { return s.ReplayPath(Score{Replay: "last.replay"}) }

// SaveLastReplay keeps the latest match.
func (s *Store) SaveLastReplay(data []byte) {
	s.change("the last match", func() error { return files.Replace(s.LastReplayPath(), data) })
}

// WriteLastReplay is SaveLastReplay for an autosave. Any goroutine may call it.
func (s *Store) WriteLastReplay(data []byte) error {
	if s.NoDir != nil {
		return s.NoDir
	}
	path := s.LastReplayPath()
	return cmp.Or(os.MkdirAll(filepath.Dir(path), 0o777), files.Replace(path, data))
}
