package text

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc64"
	"math"
	"slices"
	"sync"
)

// A Face is the number of a font. Replays' checksums hold these numbers.
type Face uint16

// The built-in faces.
const (
	Sans Face = iota
	Bold
	Mono
	MonoBold

	Pixel Face = 256 // the loaded faces lie between
)

// Exists reports whether the face is built in or has been loaded.
func (f Face) Exists() bool { return f < firstLoaded || f == Pixel || loadedFont(f) != nil }

// Top returns how many ems the top of the em square is above the baseline.
func (f Face) Top() float64 {
	if font := loadedFont(f); font != nil {
		return font.emTop()
	}
	if f == Pixel {
		return float64(pixelsAbove) / pixelsInEm
	}
	return builtInTop
}

// Size returns the size that the face is drawn at when it is asked for another.
func (f Face) Size(requested float64) float64 {
	if f != Pixel || requested == 0 {
		return requested
	}
	return max(math.Round(requested/pixelsInEm), 1) * pixelsInEm
}

const (
	maxFontBytes = 32 << 20
	firstLoaded  = MonoBold + 1
	maxLoaded    = math.MaxUint8 - int(MonoBold)
)

// loaded holds the fonts from Load, in the order of their Faces.
var loaded struct {
	mutex sync.RWMutex
	fonts []typeface
	keys  []fontKey
}

type fontKey struct {
	checksum uint64 // of the file
	weight   float64
}

// Load reads a font at a weight. The same file and weight always give the same Face.
func Load(ttf []byte, weight float64) (Face, error) {
	switch {
	case len(ttf) > maxFontBytes:
		return Sans, fmt.Errorf("the font is over the limit of %d MB", maxFontBytes>>20)
	case bytes.HasPrefix(ttf, []byte("wOF")):
		return Sans, errors.New("this is a WOFF font; convert it to TTF or OTF")
	case !(1 <= weight && weight <= 1000):
		return Sans, fmt.Errorf("a font's weight goes from 1 to 1000, and cannot be %v", weight)
	}
	loaded.mutex.Lock()
	defer loaded.mutex.Unlock()
	key := fontKey{crc64.Checksum(ttf, crc64.MakeTable(crc64.ECMA)), weight}
	if index := slices.Index(loaded.keys, key); index >= 0 {
		return firstLoaded + Face(index), nil
	}
	if len(loaded.fonts) == maxLoaded {
		return Sans, fmt.Errorf("the program is at the limit of %d fonts", maxLoaded)
	}
	face := firstLoaded + Face(len(loaded.fonts))
	font, err := newShaper(ttf, face, weight)
	if err != nil {
		return Sans, err
	}
	loaded.fonts, loaded.keys = append(loaded.fonts, font), append(loaded.keys, key)
	return face, nil
}

// loadedFont returns the font of a Face from Load, or nil if there is none.
func loadedFont(face Face) typeface {
	if face < firstLoaded {
		return nil
	}
	loaded.mutex.RLock()
	defer loaded.mutex.RUnlock()
	if n := int(face - firstLoaded); n < len(loaded.fonts) {
		return loaded.fonts[n]
	}
	return nil
}
