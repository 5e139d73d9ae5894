package games

// A Sound is a recording. kit.NewSound reads one from a file, or a game can work out
// the samples itself. Do not change a Sound once it has been played.
type Sound struct {
	Rate    int        // samples a second
	Samples [][2]int16 // left and right
}

// A Cue is a request to play a Sound.
type Cue struct {
	Sound  *Sound
	Volume float64 // from 0 to 1
	Pan    float64 // from -1 for the left to 1 for the right
}

// PlaySound plays a sound once. kit.Main plays it; loop.Run is silent.
func (t *Tick) PlaySound(sound *Sound, volume, pan float64) {
	t.Cues = append(t.Cues, Cue{sound, volume, pan})
}

// PlayMusic plays a sound over and over, until another takes its place. Nil stops it.
//
// Calling it again with the same sound only changes the volume, and a volume of 0
// pauses it. A sound of the same length goes on from the same place, so that music
// can gain an instrument without losing its beat.
// To begin a sound again, stop it first; that may be in the same tick.
func (t *Tick) PlayMusic(sound *Sound, volume float64) {
	if old := t.Music.Sound; sound != nil && (old == nil || len(old.Samples) != len(sound.Samples)) {
		t.musicStarts++
	}
	t.Music = Cue{Sound: sound, Volume: volume}
}

// Music returns what the game last asked PlayMusic for.
func (s *Stepper) Music() Cue { return s.tick.Music }

// MusicStarts returns how often the game has begun its music from the start.
func (s *Stepper) MusicStarts() int { return s.tick.musicStarts }
