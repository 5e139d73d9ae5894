package soundfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/tphakala/go-wav"
	wavpcm "github.com/tphakala/go-wav/pcm"
)

func openWAV(file []byte) (*stream, error) {
	decoder, err := wavpcm.NewDecoder(bytes.NewReader(file), wavpcm.WithConvertTo(16))
	if errors.Is(err, wav.ErrUnsupported) {
		return openADPCM(file, err)
	} else if err != nil {
		return nil, fmt.Errorf("%w: %w", errCorrupt, err)
	}
	info := decoder.Info()
	return &stream{
		rate: info.SampleRate, length: int(info.TotalFrames),
		speakers: cmp.Or(layoutOfMask(info.Channels, info.ChannelMask),
			selectLayout(info.Channels, "M", "LR", "LRB", "LRCc", "LRClr", "LRCBlr", "LRCBclr", "LRCBlrlr")),
		read: readFrom(decoder, info.Channels, io.EOF),
	}, nil
}
