package games

import "encoding/binary"

// MarshalBinary returns the stepper's count of ticks, pointer mode and state of its random numbers. With
// these and the game's own state, another process can go on from the same moment.
func (s *Stepper) MarshalBinary() ([]byte, error) {
	state := uint64(s.ticks) << 1
	if s.tick.capturesPointer {
		state |= 1
	}
	return s.source.AppendBinary(binary.AppendUvarint(nil, state))
}

// UnmarshalBinary brings those back.
func (s *Stepper) UnmarshalBinary(data []byte) error {
	state, size := binary.Uvarint(data)
	s.ticks, s.tick.capturesPointer = int(state>>1), state&1 != 0
	return s.source.UnmarshalBinary(data[max(size, 0):])
}

// SetMusic changes what Music returns.
func (s *Stepper) SetMusic(music Cue) { s.tick.PlayMusic(music.Sound, music.Volume) }
