package soundfile

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
)

// The WAV library has no ADPCM, so this file decodes its two common kinds. Both store a
// 4-bit step for each sample, in independent blocks that begin with each channel's state.

const microsoftADPCM, imaADPCM = 0x02, 0x11 // format tags

// openADPCM reports errUnsupported for any other encoding.
func openADPCM(file []byte, errUnsupported error) (*stream, error) {
	var format struct {
		Tag, ChannelCount    uint16
		Rate, BytesPerSecond uint32
		BlockSize            uint16
	}
	_, _ = binary.Decode(findChunk(file, "fmt "), binary.LittleEndian, &format) // a short chunk leaves no tag
	data := findChunk(file, "data")
	channelCount, blockSize := int(format.ChannelCount), int(format.BlockSize)
	decode, headerSize := decodeIMABlock, 4*channelCount
	if format.Tag == microsoftADPCM {
		decode, headerSize = decodeMicrosoftBlock, 7*channelCount
	} else if format.Tag != imaADPCM {
		return nil, fmt.Errorf("has an encoding that cannot be read; convert it to PCM (%w)", errUnsupported)
	}
	var samples []int16
	var pcm []byte
	read := func() ([]byte, error) {
		block := data[:min(blockSize, len(data))]
		if data = data[len(block):]; len(block) < headerSize {
			return nil, io.EOF
		}
		samples = decode(samples[:0], block, channelCount)
		pcm, _ = binary.Append(pcm[:0], binary.LittleEndian, samples)
		return pcm, nil
	}
	return &stream{rate: int(format.Rate), speakers: selectLayout(channelCount, "M", "LR"), read: read}, nil
}

// findChunk returns as much of a RIFF chunk as the file has.
func findChunk(file []byte, id string) []byte {
	const fileHeaderSize, chunkHeaderSize = 12, 8
	for rest := file[fileHeaderSize:]; len(rest) >= chunkHeaderSize; {
		body := rest[chunkHeaderSize:]
		size := int(min(binary.LittleEndian.Uint32(rest[4:]), uint32(len(body))))
		if string(rest[:4]) == id {
			return body[:size]
		}
		rest = body[min(size+size%2, len(body)):]
	}
	return nil
}

func int16At(block []byte, offset int) int {
	return int(int16(binary.LittleEndian.Uint16(block[offset:])))
}

func clampSample(sample int) int { return min(max(sample, math.MinInt16), math.MaxInt16) }

// decodeMicrosoftBlock predicts each sample from the two before it. The channels' nibbles alternate, high first.
func decodeMicrosoftBlock(samples []int16, block []byte, channelCount int) []int16 {
	coefficients := [...][2]int{{256, 0}, {512, -256}, {0, 0}, {192, 64}, {240, 0}, {460, -208}, {392, -232}}
	adaptation := [...]int{230, 230, 230, 230, 307, 409, 512, 614, 768} // by the nibble's magnitude, in 256ths
	var steps [2]int
	for channel := range channelCount {
		steps[channel] = int16At(block, channelCount+2*channel)
	}
	for _, offset := range [...]int{5 * channelCount, 3 * channelCount} { // the header has the older sample last
		for channel := range channelCount {
			samples = append(samples, int16(int16At(block, offset+2*channel)))
		}
	}
	for _, pair := range block[7*channelCount:] {
		for _, nibble := range [...]int{int(int8(pair) >> 4), int(int8(pair<<4) >> 4)} {
			index := len(samples)
			channel := index % channelCount
			weights := coefficients[block[channel]]
			previous, older := int(samples[index-channelCount]), int(samples[index-2*channelCount])
			predicted := (previous*weights[0] + older*weights[1]) >> 8
			samples = append(samples, int16(clampSample(predicted+nibble*steps[channel])))
			steps[channel] = min(max(adaptation[max(nibble, -nibble)]*steps[channel]>>8, 16), math.MaxInt32)
		}
	}
	return samples
}

// imaSteps is the IMA quantizer's table.
var imaSteps = [...]int{
	7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107,
	118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963,
	1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894,
	6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794,
	32767,
}

// decodeIMABlock adds a step to the previous sample. The channels alternate in 4-byte groups, low nibble first.
func decodeIMABlock(samples []int16, block []byte, channelCount int) []int16 {
	const groupSize, signBit = 4, 8
	indexChanges := [...]int{-1, -1, -1, -1, 2, 4, 6, 8}
	stride := groupSize * channelCount
	length := 1 + 2*groupSize*(len(block)/stride-1)
	samples = append(samples, make([]int16, length*channelCount)...)
	for channel := range channelCount {
		header := block[groupSize*channel:]
		sample, stepIndex := int16At(header, 0), int(header[2])
		samples[channel] = int16(sample)
		for n := range length - 1 {
			nibble := int(header[stride*(1+n/8)+n%8/2] >> (n % 2 * 4))
			magnitude := nibble % signBit
			step := imaSteps[stepIndex]
			change := step>>3 + magnitude&1*(step>>2) + magnitude>>1&1*(step>>1) + magnitude>>2*step
			if nibble&signBit != 0 {
				change = -change
			}
			sample = clampSample(sample + change)
			stepIndex = min(max(stepIndex+indexChanges[magnitude], 0), len(imaSteps)-1)
			samples[(n+1)*channelCount+channel] = int16(sample)
		}
	}
	return samples
}
