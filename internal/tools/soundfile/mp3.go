package soundfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/tphakala/go-mp3"
)

// MP3 has no container: a file is frames and tags, in a row. The library resynchronises
// silently after anything else, so this file finds the runs of adjacent frames itself.
// That tells a tag from corruption, and an MP3 from false frames in another format.

const (
	mp3HeaderSize   = 4
	maxMP3FrameSize = 2881
	// False frames in other data almost never follow each other this many times.
	minFramesInRun = 4
	// The synthesis filter delays the output by this many samples, beside the encoder's own delay.
	mp3DecoderDelay = 529
)

// mp3FrameSize returns the size of the Layer III frame that begins data, or 0 if none does.
func mp3FrameSize(data []byte) int {
	const mpeg1, reservedVersion = 3, 1
	if len(data) < mp3HeaderSize || data[0] != 0xff || data[1]&0xe6 != 0xe2 {
		return 0
	}
	version, bitrateIndex, rateIndex, padding := data[1]>>3&3, data[2]>>4, data[2]>>2&3, int(data[2]>>1&1)
	if version == reservedVersion || bitrateIndex == 15 || rateIndex == 3 {
		return 0
	}
	if bitrateIndex == 0 { // free format, whose frames have a size that only decoding finds
		return freeFormatFrameSize(data)
	}
	rate := [...]int{44100, 48000, 32000}[rateIndex] / [...]int{4, 0, 2, 1}[version]
	kilobits := [...]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}
	if version == mpeg1 {
		kilobits = [...]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}
	}
	return samplesPerFrame(data)*kilobits[bitrateIndex]*1000/8/rate + padding
}

// freeFormatFrameSize returns the distance to the next header of the same stream, or to the end of data.
func freeFormatFrameSize(data []byte) int {
	const streamBits, minSize = 0xfffffcc0, 36 // without the bits for padding, joint stereo and the like
	for size := minSize; size < maxMP3FrameSize; size++ {
		if size+mp3HeaderSize > len(data) {
			return len(data)
		}
		if (binary.BigEndian.Uint32(data)^binary.BigEndian.Uint32(data[size:]))&streamBits == 0 {
			return size
		}
	}
	return 0
}

// infoHeader returns the Xing or VBRI header of a frame, or nil. Such a frame holds no sound.
// It has the length and padding of the run that it begins.
func infoHeader(frame []byte) []byte {
	for _, offset := range [...]int{13, 21, 36} { // after the side information, whose size depends on the mode
		switch header := frame[min(offset, len(frame)):]; string(header[:min(4, len(header))]) {
		case "Xing", "Info", "VBRI":
			return header
		}
	}
	return nil
}

// measureRun returns the size of the adjacent whole frames that begin data, up to the next info frame.
func measureRun(data []byte) (size, frameCount int) {
	for {
		frameSize := mp3FrameSize(data[size:])
		if frameSize == 0 || size+frameSize > len(data) || size > 0 && infoHeader(data[size:][:frameSize]) != nil {
			return size, frameCount
		}
		size, frameCount = size+frameSize, frameCount+1
	}
}

// findRun returns the offset of the first run that starts before maxOffset, or -1.
func findRun(data []byte, maxOffset int) int {
	for offset := range min(len(data), maxOffset) {
		size, frameCount := measureRun(data[offset:])
		isWholeFile := offset == 0 && frameCount > 0 && (size == len(data) || startsWithTag(data[size:]))
		if frameCount >= minFramesInRun || isWholeFile {
			return offset
		}
	}
	return -1
}

func startsWithTag(data []byte) bool {
	return bytes.HasPrefix(data, []byte("TAG")) || bytes.HasPrefix(data, []byte("ID3")) ||
		bytes.HasPrefix(data, []byte("APETAGEX")) || bytes.HasPrefix(data, []byte("LYRICS"))
}

// isMP3 accepts a file that starts in the middle of a frame too, as a clip does that was cut from a song.
func isMP3(file []byte) bool { return findRun(trimID3v1(file), maxMP3FrameSize) >= 0 }

// An mp3Run is adjacent frames. A file that was joined from several has one for each.
type mp3Run struct {
	frames       []byte
	skip, length int // samples to drop at the start, and to keep after them
}

// splitMP3 also returns the number of samples before trimming.
func splitMP3(file []byte) (runs []mp3Run, length int, err error) {
	rest := file[findRun(file, maxMP3FrameSize):]
	for {
		size, count := measureRun(rest)
		runs, length, rest = append(runs, trimRun(rest[:size])), length+count*samplesPerFrame(rest), rest[size:]
		gapOffset, isTag := len(file)-len(rest), startsWithTag(rest)
		if isTag {
			rest = skipTags(rest)
		}
		offset := findRun(rest, len(rest))
		switch {
		case offset < 0 && !isTag && len(bytes.TrimRight(rest, "\x00")) > max(gapOffset, maxMP3FrameSize):
			return nil, 0, fmt.Errorf("%w: it has no frames after byte %d", errCorrupt, gapOffset)
		case offset < 0:
			return runs, length, nil
		case offset > 0 && !isTag:
			return nil, 0, fmt.Errorf("%w: the %d bytes from byte %d are not frames", errCorrupt, offset, gapOffset)
		}
		rest = rest[offset:]
	}
}

// samplesPerFrame is halved in MPEG-2 and 2.5.
func samplesPerFrame(frame []byte) int { return mp3.FrameSize / 2 << (frame[1] >> 3 & 1) }

// trimRun drops the info frame and the encoder's padding, so that the sound loops with no gap.
// The library's own parser misses the header of a frame that has a CRC.
func trimRun(frames []byte) mp3Run {
	run, firstSize := mp3Run{frames: frames, length: math.MaxInt}, mp3FrameSize(frames)
	header := infoHeader(frames[:firstSize])
	if header == nil {
		return run
	}
	run.frames = frames[firstSize:]
	const flagsOffset, countOffset, delayOffset = 7, 8, 21
	if header[0] == 'V' || len(header) < countOffset {
		return run
	}
	lameOffset := countOffset
	for bit, fieldSize := range [...]int{4, 4, 100, 4} { // frame count, byte count, seek table, quality
		lameOffset += fieldSize * int(header[flagsOffset]>>bit&1)
	}
	if len(header) < lameOffset+delayOffset+4 || header[lameOffset] == 0 {
		return run
	}
	gaps := binary.BigEndian.Uint32(header[lameOffset+delayOffset:]) >> 8
	delay, padding := int(gaps>>12), int(gaps&0xfff)
	run.skip = delay + mp3DecoderDelay
	if frameCount := int(binary.BigEndian.Uint32(header[countOffset:])); header[flagsOffset]&1 == 1 && frameCount > 0 {
		run.length = max(frameCount*samplesPerFrame(frames)-delay-padding, 0)
	}
	return run
}

func openMP3(file []byte) (*stream, error) {
	runs, length, err := splitMP3(trimID3v1(file))
	if err != nil {
		return nil, err
	}
	decoder, floats := mp3.NewDecoder(), make([]float32, 2*mp3.FrameSize)
	_, first, _ := decoder.DecodeFrame(runs[0].frames, floats) // an error recurs below
	decoder.Reset()
	s := &stream{rate: first.SampleRate, speakers: "LR", length: length}
	var pcm []byte
	primed := false // the first frames of a clip may need bytes from before its start
	s.read = func() ([]byte, error) {
		if len(runs) == 0 {
			return nil, io.EOF
		}
		run := &runs[0]
		if len(run.frames) == 0 || run.length == 0 {
			runs, primed = runs[1:], false
			decoder.Reset()
			return nil, nil
		}
		count, frame, err := decoder.DecodeFrame(run.frames, floats)
		if err != nil || frame.FrameOffset > 0 || count == 0 && primed {
			return nil, errors.Join(fmt.Errorf("cannot decode a frame %d bytes before the end", len(run.frames)), err)
		} else if frame.SampleRate != s.rate {
			return nil, fmt.Errorf("its sample rate changes from %d to %d Hz", s.rate, frame.SampleRate)
		}
		skipped := min(run.skip, count)
		kept := min(run.length, count-skipped)
		run.frames, run.skip, run.length = run.frames[frame.FrameBytes:], run.skip-skipped, run.length-kept
		primed = count > 0
		if frame.Channels == 1 { // a file may mix mono and stereo frames
			for i := count - 1; i >= 0; i-- {
				floats[2*i], floats[2*i+1] = floats[i], floats[i]
			}
		}
		pcm = appendFloats(pcm[:0], floats[2*skipped:][:2*kept])
		return pcm, nil
	}
	return s, nil
}
