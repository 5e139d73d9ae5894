package soundfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math/bits"
	"slices"

	"github.com/jfreymuth/vorbis"
)

// An Ogg file is a row of pages, each of which belongs to one track. A cover picture can be
// a track of its own, and in a chained file one Vorbis track follows another.

const (
	headers     = 3       // so many packets begin a track; the second has its comments
	vorbisBlock = 1 << 15 // the longest block that a header can ask for
)

type track struct {
	serial  uint32
	packets [][]byte
	// A page gives the time of its end, in samples. The first page of sound has the packets up to
	// firstPackets. If they are longer than firstEnd, the track's start has been cut off.
	firstPackets, firstEnd, end int

	decoder      *vorbis.Decoder
	skip, length int // in samples
}

func vorbisTracks(file []byte) (tracks []track, err error) {
	const header, firstPage, longestPiece, noTime = 27, 2, 255, -1
	var packet []byte
	for len(file) >= header && bytes.HasPrefix(file, []byte("OggS")) {
		sizes := file[header:min(header+int(file[26]), len(file))]
		end := header + len(sizes)
		for _, size := range sizes {
			end += int(size)
		}
		if end > len(file) { // the file was cut in the middle of this page
			break
		}
		if !intact(file[:end]) {
			return nil, fmt.Errorf("%w: a page has a wrong checksum", errCorrupt)
		}
		page, body, serial := file, file[header+len(sizes):end], binary.LittleEndian.Uint32(file[14:])
		file = file[end:]
		if page[5]&firstPage != 0 && bytes.HasPrefix(body, []byte("\x01vorbis")) {
			tracks = append(tracks, track{serial: serial})
		}
		if len(tracks) == 0 || tracks[len(tracks)-1].serial != serial {
			continue
		}
		t := &tracks[len(tracks)-1]
		for _, size := range sizes {
			packet, body = append(packet, body[:size]...), body[size:]
			if size < longestPiece && len(packet) > 0 {
				t.packets, packet = append(t.packets, packet), nil
			}
		}
		if end := int(binary.LittleEndian.Uint64(page[6:])); end != noTime && len(t.packets) > headers {
			t.end = end
			if t.firstPackets == 0 {
				t.firstPackets, t.firstEnd = len(t.packets), end
			}
		}
	}
	return tracks, nil
}

// intact checks a page's checksum, which is package crc32's with all its bits in reverse.
func intact(page []byte) bool {
	reversed := slices.Concat(page[:22], make([]byte, 4), page[26:])
	for i, b := range reversed {
		reversed[i] = bits.Reverse8(b)
	}
	return bits.Reverse32(^crc32.Update(^uint32(0), crc32.IEEETable, reversed)) == binary.LittleEndian.Uint32(page[22:])
}

// open reads a track's headers, and finds out where its sound begins and ends.
func (t *track) open(room *int) error {
	if t.firstPackets == 0 {
		return fmt.Errorf("%w: it ends before its first page of sound", errCorrupt)
	}
	t.decoder = &vorbis.Decoder{}
	setup := mendSetup(t.packets[2], room)
	if err := errors.Join(t.decoder.ReadHeader(t.packets[0]), t.decoder.ReadHeader(setup)); err != nil {
		return errors.Join(errCorrupt, err)
	}
	start := 0
	if t.firstPackets < len(t.packets) { // on a last page, it is the end that is cut off
		start = t.firstEnd
		for _, packet := range t.packets[headers:t.firstPackets] {
			part, _ := t.decoder.Decode(packet) // an error will come again
			start -= len(part) / t.decoder.Channels()
		}
		t.decoder.Clear()
	}
	t.packets, t.skip, t.length = t.packets[headers:], max(-start, 0), min(t.end-max(start, 0), maxSamples+1)
	return nil
}

// read returns the samples of the next packet, less any that are cut off.
func (t *track) read(room []float32) ([]float32, error) {
	part, err := t.decoder.DecodeInto(t.packets[0], room)
	channels := t.decoder.Channels()
	skipped := min(t.skip, len(part)/channels)
	kept := min(t.length, len(part)/channels-skipped)
	t.packets, t.skip, t.length = t.packets[1:], t.skip-skipped, t.length-kept
	return part[skipped*channels:][:kept*channels], err
}

func openOgg(file []byte) (*stream, error) {
	tracks, err := vorbisTracks(file)
	switch {
	case bytes.Contains(file[:min(len(file), 64)], []byte("OpusHead")):
		return nil, errors.New("holds Opus; convert it to Ogg Vorbis, MP3, FLAC or WAV")
	case err != nil:
		return nil, err
	case len(tracks) == 0:
		return nil, errors.New("holds no Vorbis; convert it to Ogg Vorbis, MP3, FLAC or WAV")
	}
	s, values := &stream{}, mostValues
	for i := range tracks {
		t := &tracks[i]
		if err := t.open(&values); err != nil {
			return nil, err
		}
		speakers := selectLayout(t.decoder.Channels(),
			"M", "LR", "LCR", "LRlr", "LCRlr", "LCRlrB", "LCRlrcB", "LCRlrlrB")
		if i > 0 && (t.decoder.SampleRate() != s.rate || speakers != s.speakers) {
			return nil, errors.New("is a chain of parts with different rates or channels; convert it to one")
		}
		s.rate, s.speakers, s.length = t.decoder.SampleRate(), speakers, s.length+t.length
	}
	if s.length < 0 || s.length > s.maxLength() && s.rate > 0 { // the last page's position is the true length
		return nil, errTooLong
	}
	floats := make([]float32, len(s.speakers)*vorbisBlock)
	var pcm []byte
	s.read = func() ([]byte, error) {
		if len(tracks) == 0 {
			return nil, io.EOF
		}
		if tracks[0].length <= 0 || len(tracks[0].packets) == 0 {
			tracks = tracks[1:]
			return nil, nil
		}
		samples, err := tracks[0].read(floats)
		if pcm = appendFloats(pcm[:0], samples); err != nil {
			return nil, errors.New(err.Error()) // an io.EOF here is not the end of the stream
		}
		return pcm, nil
	}
	return s, nil
}
