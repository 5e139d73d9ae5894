package kit

import (
	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/internal/tools/soundfile"
)

// NewSound reads the contents of a WAV, MP3, FLAC or Ogg Vorbis file, for
// [games.Tick.PlaySound] and [games.Tick.PlayMusic]. It may have any sample rate, and
// be up to 10 minutes long and 128 MB large.
//
// The whole sound is decoded at once, so call this before the game starts.
func NewSound(file []byte) (*games.Sound, error) {
	sound, err := soundfile.Decode(file)
	registerSound(sound)
	return sound, err
}
