// Package soundfile decodes WAV, MP3, FLAC and Ogg Vorbis files, in pure Go.
//
// Each format is opened as a stream of interleaved 16-bit PCM. This file detects the
// format, enforces the limits, and mixes any stream to stereo.
package soundfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"

	"github.com/fillrect/fillrect/games"
)

const (
	maxBytes   = 128 << 20
	maxMinutes = 10
	maxRate    = 768_000
	maxSamples = 1 << 26 // per channel: 10 minutes at over 96 kHz

	bytesPerSample = 2
	supported      = "WAV, MP3, FLAC or Ogg Vorbis"
)

// The errors in this package continue the phrase "the WAV file".
var (
	errTooLong = fmt.Errorf("is over the limit of %d minutes, or of %d samples", maxMinutes, maxSamples)
	errCorrupt = errors.New("is corrupt")
)

// A stream is an open file.
type stream struct {
	rate     int
	speakers string // a key of speakerGains for each channel
	length   int    // samples per channel according to the header, or 0; the file may have fewer
	// read returns the next whole frames of little-endian PCM, or io.EOF. The slice is reused.
	read func() ([]byte, error)
}

type opener func(file []byte) (*stream, error)

// Decode reads a whole file.
func Decode(file []byte) (sound *games.Sound, err error) {
	if len(file) > maxBytes {
		return nil, fmt.Errorf("the sound file is over the limit of %d MB", maxBytes>>20)
	}
	file = skipTags(file)
	name, open, err := detectFormat(file)
	if err != nil {
		return nil, err
	}
	defer func() { // the Vorbis decoder trusts the sizes in a file
		if cause := recover(); cause != nil {
			sound, err = nil, fmt.Errorf("the %s file %w: %v", name, errCorrupt, cause)
		}
	}()
	if sound, err = decodeAll(file, open); err != nil {
		return nil, fmt.Errorf("the %s file %w", name, err)
	}
	return sound, nil
}

// formats has the signature of each format that an error can name. Those with no opener are unsupported.
var formats = []struct {
	name, signature string // a regular expression for the first bytes
	open            opener
}{
	{"WAV", `RIFF....WAVE|RF64|BW64`, openWAV},
	{"Ogg", `OggS`, openOgg},
	{"FLAC", `fLaC`, openFLAC},
	{"AAC", `....ftyp|\xff[\xf0\xf1\xf8\xf9]`, nil},
	{"AIFF", `FORM....AIF`, nil},
	{"AU", `\.snd`, nil},
	{"CAF", `caff`, nil},
	{"MIDI", `MThd`, nil},
	{"MP2", `\xff[\xf4\xf5\xfc\xfd]`, nil},
	{"WebM", `\x1a\x45\xdf\xa3`, nil},
	{"WMA", `\x30\x26\xb2\x75`, nil},
}

func detectFormat(file []byte) (name string, open opener, err error) {
	if len(file) == 0 {
		return "", nil, errors.New("the sound file has no sound in it")
	}
	var head []rune // as Latin-1, so that a regular expression sees one character for each byte
	for _, b := range file[:min(len(file), 12)] {
		head = append(head, rune(b))
	}
	err = fmt.Errorf("this is not a %s file", supported)
	for _, format := range formats {
		if matches, _ := regexp.MatchString(`(?s)^(`+format.signature+`)`, string(head)); !matches {
			continue
		}
		if format.open != nil {
			return format.name, format.open, nil
		}
		err = fmt.Errorf("this is %s; convert it to %s", format.name, supported)
	}
	if isMP3(file) {
		return "MP3", openMP3, nil
	}
	return "", nil, err
}

// skipTags returns what follows the ID3v2 tags and the padding that may begin a file of any format.
func skipTags(file []byte) []byte {
	const headerSize, footerFlag = 10, 0x10
	for {
		if len(file) < 8 || string(file[4:8]) != "ftyp" { // an MP4 file begins with zeros of its own
			file = bytes.TrimLeft(file, "\x00")
		}
		if len(file) < headerSize || !bytes.HasPrefix(file, []byte("ID3")) {
			return file
		}
		size := headerSize + (int(file[6])<<21 | int(file[7])<<14 | int(file[8])<<7 | int(file[9]))
		if file[5]&footerFlag != 0 {
			size += headerSize
		}
		file = file[min(size, len(file)):]
	}
}

// trimID3v1 removes the tag that may end an MP3 or FLAC file.
func trimID3v1(file []byte) []byte {
	const size = 128
	if end := len(file) - size; end > 0 && bytes.HasPrefix(file[end:], []byte("TAG")) {
		return file[:end]
	}
	return file
}

// decodeAll allocates the samples once. If the header's length is missing or implausible,
// a first pass counts them, so that no file takes more memory than its sound needs.
func decodeAll(file []byte, open opener) (*games.Sound, error) {
	const plausibleSamplesPerByte = 16
	s, err := open(file)
	switch {
	case err != nil:
		return nil, err
	case s.rate <= 0 || s.rate > maxRate:
		return nil, fmt.Errorf("%w: its sample rate is %d Hz", errCorrupt, s.rate)
	case s.speakers == "":
		return nil, errors.New("has channels that cannot be mixed to stereo; it may have from 1 to 8")
	}
	capacity := s.length
	if capacity <= 0 || capacity > min(s.maxLength(), plausibleSamplesPerByte*len(file)) {
		if capacity, err = s.drain(func([]byte) {}); err != nil {
			return nil, err
		}
		if s, err = open(file); err != nil {
			return nil, err
		}
	}
	samples, gains := make([][2]int16, 0, capacity), stereoGains(s.speakers)
	if _, err := s.drain(func(pcm []byte) { samples = appendStereo(samples, pcm, gains) }); err != nil {
		return nil, err
	}
	if len(samples) == 0 {
		return nil, errors.New("has no sound in it")
	}
	return &games.Sound{Rate: s.rate, Samples: samples}, nil
}

func (s *stream) maxLength() int { return min(maxMinutes*60*s.rate, maxSamples) }

// drain passes all of the PCM to consume, and returns the number of samples per channel.
func (s *stream) drain(consume func(pcm []byte)) (length int, err error) {
	for {
		pcm, err := s.read()
		if length += len(pcm) / (bytesPerSample * len(s.speakers)); length > s.maxLength() {
			return 0, errTooLong
		}
		consume(pcm)
		if errors.Is(err, io.EOF) {
			return length, nil
		} else if err != nil {
			return 0, fmt.Errorf("%w: %w", errCorrupt, err)
		}
	}
}

// readFrom adapts a library's decoder to stream.read. A truncated file ends early, without an error.
func readFrom(decoder io.Reader, channelCount int, errTruncated error) func() ([]byte, error) {
	buffer := make([]byte, 4096*bytesPerSample*channelCount)
	return func() ([]byte, error) {
		size, err := io.ReadFull(decoder, buffer)
		if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, errTruncated) {
			err = io.EOF
		}
		return buffer[:size], err
	}
}

// appendFloats appends samples from -1 to 1 as 16-bit PCM.
func appendFloats(pcm []byte, samples []float32) []byte {
	for _, sample := range samples {
		pcm = binary.LittleEndian.AppendUint16(pcm, uint16(quantize(sample*-math.MinInt16)))
	}
	return pcm
}

// quantize rounds to the nearest 16-bit value.
func quantize(sample float32) int16 {
	switch {
	case sample >= math.MaxInt16:
		return math.MaxInt16
	case sample <= math.MinInt16:
		return math.MinInt16
	default:
		return int16(int32(sample-math.MinInt16+0.5) + math.MinInt16)
	}
}
