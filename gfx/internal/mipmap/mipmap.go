// Package mipmap computes mip levels with a box filter.
package mipmap

import "image"

// Downsample fills level with a smaller copy of one region of source.
func Downsample(level, source *image.RGBA, region image.Rectangle) {
	width, height := level.Rect.Dx(), level.Rect.Dy()
	stepX, stepY := float32(region.Dx())/float32(width), float32(region.Dy())/float32(height)
	for n := range width * height {
		left, top := float32(n%width)*stepX, float32(n/width)*stepY
		var sum [4]float32
		for y := int(top); float32(y) < top+stepY && y < region.Dy(); y++ {
			row := source.Pix[source.PixOffset(region.Min.X, region.Min.Y+y):]
			rowWeight := overlap(y, top, stepY)
			for x := int(left); float32(x) < left+stepX && x < region.Dx(); x++ {
				weight := rowWeight * overlap(x, left, stepX)
				for channel := range sum {
					sum[channel] += weight * float32(row[4*x+channel])
				}
			}
		}
		for channel, total := range sum {
			level.Pix[4*n+channel] = uint8(min(total/(stepX*stepY)+0.5, 255))
		}
	}
}

// overlap returns how much of a texel lies in the interval from start to start+length.
func overlap(texel int, start, length float32) float32 {
	return min(float32(texel+1), start+length) - max(float32(texel), start)
}
