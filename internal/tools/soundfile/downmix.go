package soundfile

import (
	"encoding/binary"
	"math"
)

// speakerGains has each speaker's gain in the left and right output, as in ffmpeg. Upper case
// is in front, lower case is at the side or behind, M is mono and B is the subwoofer.
var speakerGains = map[rune][2]float32{
	'M': {1, 1}, 'L': {1, 0}, 'R': {0, 1}, 'C': {math.Sqrt2 / 2, math.Sqrt2 / 2}, 'B': {0, 0},
	'l': {math.Sqrt2 / 2, 0}, 'r': {0, math.Sqrt2 / 2}, 'c': {0.5, 0.5},
}

// selectLayout returns a format's default speakers, from its layouts for 1, 2, 3 and more channels.
func selectLayout(channelCount int, layouts ...string) string {
	if channelCount < 1 || channelCount > len(layouts) {
		return ""
	}
	return layouts[channelCount-1]
}

// layoutOfMask returns the speakers of a WAVE channel mask, or "" unless it describes surround channels.
func layoutOfMask(channelCount int, mask uint32) (speakers string) {
	for bit, speaker := range "LRCBlrLRclr" {
		if mask>>bit&1 == 1 {
			speakers += string(speaker)
		}
	}
	if channelCount <= 2 || len(speakers) != channelCount {
		return ""
	}
	return speakers
}

// stereoGains returns each channel's gains, normalised so that the mix cannot clip.
func stereoGains(speakers string) (gains [][2]float32) {
	var left, right float32
	for _, speaker := range speakers {
		left, right = left+speakerGains[speaker][0], right+speakerGains[speaker][1]
	}
	for _, speaker := range speakers {
		gain, peak := speakerGains[speaker], max(left, right, 1)
		gains = append(gains, [2]float32{gain[0] / peak, gain[1] / peak})
	}
	return gains
}

// appendStereo mixes the whole frames of pcm, which has a channel for each gain.
func appendStereo(samples [][2]int16, pcm []byte, gains [][2]float32) [][2]int16 {
	frameSize := bytesPerSample * len(gains)
	sampleAt := func(offset int) int16 { return int16(binary.LittleEndian.Uint16(pcm[offset:])) }
	for offset := 0; offset+frameSize <= len(pcm); offset += frameSize {
		if len(gains) <= 2 { // mono and stereo are copied
			samples = append(samples, [2]int16{sampleAt(offset), sampleAt(offset + frameSize - bytesPerSample)})
			continue
		}
		var left, right float32
		for channel, gain := range gains {
			sample := float32(sampleAt(offset + bytesPerSample*channel))
			left, right = left+float32(gain[0]*sample), right+float32(gain[1]*sample)
		}
		samples = append(samples, [2]int16{quantize(left), quantize(right)})
	}
	return samples
}
