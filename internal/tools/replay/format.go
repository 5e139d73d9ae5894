// Package replay records matches and plays them back. A match is its game,
// options and seed and the input of each tick; docs/replays.md gives the format.
package replay

import (
	"bytes"
	"cmp"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/fillrect/fillrect/games"
)

const (
	magic   = "fillrect replay\n"
	version = 5 // the newest that this release can read

	maxLength   = 24 * time.Hour
	maxFile     = 64 << 20
	maxUnpacked = 128 << 20
	maxHeader   = 4096
	maxStore    = 8 * MaxSaved // JSON may take several bytes for each of a store's
)

// MaxSaved is how many bytes a game can save, and so how many a replay may carry.
const MaxSaved = 64 << 10

// Each kind of number has a stream of its own, which compresses far better than
// if they were mixed.
const (
	eventStream = iota
	xStream
	yStream
	stickStream
	sumStream
	streams
)

// A Replay is a recorded match.
type Replay struct {
	header
	Spec    games.Spec
	Saved   map[string]string // the game's store, as it was before the first tick
	streams [streams][]byte
}

// Length returns the time that the match took.
func (r *Replay) Length() time.Duration { return r.timeOf(r.lastTick()) }

func (r *Replay) timeOf(tick int) time.Duration {
	return time.Duration(tick) * time.Second / time.Duration(r.Spec.Rate)
}

// lastTick is where playing stops. A crash is played again, but a hang is not.
func (r *Replay) lastTick() int {
	if r.Stuck {
		return r.SafeTicks()
	}
	return r.Ticks
}

// SafeTicks returns how many ticks can be played without meeting a crash.
func (r *Replay) SafeTicks() int {
	if r.Crashed {
		return max(r.Ticks-1, 0)
	}
	return r.Ticks
}

// Final returns how the match stood when the recording ended.
func (r *Replay) Final() games.Result { return games.Result(r.Result) }

// A packer takes a megabyte, and a match is packed again every few seconds.
var packers = sync.Pool{New: func() any {
	packer, _ := flate.NewWriter(nil, flate.DefaultCompression) // which fails only for a bad level
	return packer
}}

// Encode returns the contents of the replay's file.
func (r *Replay) Encode() []byte {
	h := r.header
	for i, stream := range r.streams {
		h.Sizes[i] = len(stream)
	}
	var saved []byte
	if len(r.Saved) > 0 {
		saved, _ = json.Marshal(r.Saved) // plain strings cannot fail
	}
	h.StoreSize = len(saved)
	text := h.encode()
	data := binary.LittleEndian.AppendUint16([]byte(magic), h.format())
	data = binary.LittleEndian.AppendUint16(data, uint16(len(text)))
	file := bytes.NewBuffer(append(data, text...))
	packer := packers.Get().(*flate.Writer)
	defer packers.Put(packer)
	packer.Reset(file)
	for _, stream := range r.streams {
		_, _ = packer.Write(stream) // writing to memory cannot fail
		_ = packer.Flush()
	}
	_, _ = packer.Write(saved)
	_ = packer.Close()
	return binary.LittleEndian.AppendUint32(file.Bytes(), crc32.ChecksumIEEE(file.Bytes()))
}

// Open reads a replay file.
func Open(path string, lookup Lookup) (*Replay, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFile+1))
	if err != nil {
		return nil, err
	}
	r, err := Decode(data, lookup)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// ErrCorrupt matches the error of a file that was read and that no release could play.
// It matches neither an I/O error, nor a newer format, nor an error from a Lookup.
var ErrCorrupt = errors.New("the replay is cut short or has been altered")

// A corruption is an ErrCorrupt with a more exact message.
type corruption string

func (c corruption) Error() string      { return string(c) }
func (corruption) Is(target error) bool { return target == ErrCorrupt }

var errStore = errors.New("the replay's store is over the limit of 64 KB")

// Decode reads the contents of a replay file.
func Decode(data []byte, lookup Lookup) (*Replay, error) {
	const headerAt = len(magic) + 4
	switch {
	case len(data) == 0:
		return nil, corruption("the file is empty")
	case !bytes.HasPrefix([]byte(magic), data[:min(len(data), len(magic))]):
		return nil, corruption("this is not a fillrect replay")
	case len(data) < headerAt+4:
		return nil, ErrCorrupt
	}
	switch v := binary.LittleEndian.Uint16(data[len(magic):]); {
	case v > version:
		return nil, fmt.Errorf("the replay is in format %d, from a newer fillrect; "+
			"this one reads up to format %d", v, version)
	case v == 0:
		return nil, ErrCorrupt
	case len(data) > maxFile:
		return nil, fmt.Errorf("the file is over the limit of %d MiB", maxFile>>20)
	}
	body, sum := data[:len(data)-4], binary.LittleEndian.Uint32(data[len(data)-4:])
	size := int(binary.LittleEndian.Uint16(data[headerAt-2:]))
	r := &Replay{}
	if crc32.ChecksumIEEE(body) != sum || size > min(maxHeader, len(body)-headerAt) ||
		!r.decode(body[headerAt:][:size]) {
		return nil, ErrCorrupt
	}
	spec, err := lookup(r.Subject)
	if err != nil {
		return nil, err
	}
	r.Spec = spec
	r.Spec.Rate = cmp.Or(spec.Rate, 60)
	if err := r.check(r.Spec.Rate); err != nil {
		return nil, err
	}
	return r, r.unpack(body[headerAt+size:])
}

// check judges the header before anything is unpacked.
func (h *header) check(rate int) error {
	total := 0
	for _, size := range h.Sizes {
		total += min(size, maxUnpacked+1)
	}
	switch {
	case h.Ticks > maxTicks(rate):
		return errors.New("the replay is over the limit of 24 hours of play")
	case total > maxUnpacked:
		return fmt.Errorf("the replay unpacks to more than the limit of %d MiB", maxUnpacked>>20)
	case h.Ticks < 0 || slices.Min(h.Sizes[:]) < 0 || h.Sizes[sumStream] != 4*(h.Ticks/rate):
		return ErrCorrupt
	case h.StoreSize < 0 || h.StoreSize > maxStore:
		return errStore
	}
	return nil
}

func maxTicks(rate int) int { return int(maxLength/time.Second) * rate }

func (r *Replay) unpack(packed []byte) error {
	source := bytes.NewReader(packed)
	unpacker := flate.NewReader(source)
	for i, size := range r.Sizes {
		var err error
		r.streams[i], err = io.ReadAll(io.LimitReader(unpacker, int64(size)))
		if err != nil || len(r.streams[i]) != size {
			return ErrCorrupt
		}
	}
	saved, err := io.ReadAll(io.LimitReader(unpacker, int64(r.StoreSize)))
	if err != nil || r.StoreSize > 0 && json.Unmarshal(saved, &r.Saved) != nil {
		return ErrCorrupt
	}
	size := 0
	for name, value := range r.Saved {
		size += len(name) + len(value)
	}
	if size > MaxSaved {
		return errStore
	}
	if n, err := unpacker.Read(make([]byte, 1)); n > 0 || !errors.Is(err, io.EOF) || source.Len() > 0 {
		return ErrCorrupt
	}
	// With the events checked now, a player need not expect a bad one.
	events, inTick := newEventReader(r), 0
	for last := 0; events.more; events.advance() {
		inTick++
		if events.tick != last {
			last, inTick = events.tick, 1
		}
		if events.tick < 1 || events.tick > r.Ticks || inTick > maxEvents {
			return ErrCorrupt
		}
	}
	if events.bad || len(events.streams[xStream])+len(events.streams[yStream])+len(events.streams[stickStream]) > 0 {
		return ErrCorrupt
	}
	return nil
}
