package soundfile

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/tphakala/go-flac"
	flacpcm "github.com/tphakala/go-flac/pcm"
)

// openFLAC skips the MD5, which a clip that was cut from a song inherits. Each frame has a CRC of its own.
func openFLAC(file []byte) (*stream, error) {
	frames := bytes.NewReader(trimID3v1(file))
	decoder, err := flacpcm.NewDecoder(frames, flacpcm.WithConvertTo(16), flacpcm.SkipMD5Verification())
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errCorrupt, err)
	}
	var mask uint64
	for _, tag := range decoder.Tags() {
		if strings.EqualFold(tag.Name, "WAVEFORMATEXTENSIBLE_CHANNEL_MASK") {
			mask, _ = strconv.ParseUint(tag.Value, 0, 32) // an invalid mask leaves the default layout
		}
	}
	info := decoder.Info()
	return &stream{
		rate: info.SampleRate, length: int(info.TotalSamples),
		speakers: cmp.Or(layoutOfMask(info.Channels, uint32(mask)),
			selectLayout(info.Channels, "M", "LR", "LRC", "LRlr", "LRClr", "LRCBlr", "LRCBclr", "LRCBlrlr")),
		read: readFrom(decoder, info.Channels, flac.ErrTruncatedStream),
	}, nil
}
