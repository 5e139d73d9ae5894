package soundfile

import (
	"math"
	"math/bits"
)

// The Vorbis library has two faults with a setup header, so this file reads the header first.
// It asks for gigabytes if a codebook claims to be that large. And it reads a class from a floor
// that has none, as the subwoofer's has in a file of six channels.

// A copier reads a header bit by bit, lowest first, and writes what it has read.
type copier struct {
	from, to    []byte
	at, written int // in bits
}

func (c *copier) more() bool { return c.at < 8*len(c.from) }

func (c *copier) write(bit int) {
	if c.written%8 == 0 {
		c.to = append(c.to, 0)
	}
	c.to[c.written/8] |= byte(bit << (c.written % 8))
	c.written++
}

// read returns the number in so many bits, if it fits.
func (c *copier) read(count int) (n int) {
	for place := 0; place < count && c.more(); place++ {
		bit := int(c.from[c.at/8] >> (c.at % 8) & 1)
		c.write(bit)
		n, c.at = n|bit<<place, c.at+1
	}
	return n
}

// All the codebooks of a file may have this many values.
const mostValues = 1 << 23

// mendSetup returns a header that the library can read, or nil if there is no room for its values.
func mendSetup(setup []byte, room *int) []byte {
	const mostBytes, leastValues, unusedBits, floor1 = 1 << 16, 1 << 15, 16, 1
	c := &copier{from: setup[:min(len(setup), mostBytes)]}
	*room -= leastValues
	c.read(8 * len("\x05vorbis"))
	for range c.read(8) + 1 {
		if *room -= c.codebook(*room); *room < 0 {
			return nil
		}
	}
	c.read(unusedBits * (c.read(6) + 1))
	for floors := c.read(6) + 1; floors > 0 && c.read(16) == floor1; floors-- {
		c.floor()
	}
	c.read(math.MaxInt)
	return c.to
}

// codebook returns how many values it has. It gives up if that is over most.
func (c *copier) codebook(most int) (values int) {
	const patternBits, lengthBits, floatBits = 24, 5, 32
	c.read(patternBits)
	dimensions, entries := max(c.read(16), 1), c.read(24)
	if values = dimensions * entries; values > most || entries == 0 {
		return most + 1
	}
	// The lengths of the codes come next: in runs, or one for each entry that is used.
	if ordered := c.read(1) == 1; ordered {
		c.read(lengthBits)
		for left := entries; left > 0 && c.more(); {
			left -= c.read(bits.Len(uint(left)))
		}
	} else {
		for sparse, n := c.read(1) == 1, 0; n < entries; n++ {
			if !sparse || c.read(1) == 1 {
				c.read(lengthBits)
			}
		}
	}
	// Then there may be a table of numbers: for one dimension, or for all.
	if table, count := c.read(4), values; table > 0 {
		if table == 1 {
			count = int(math.Pow(float64(entries)+0.5, 1/float64(dimensions)))
		}
		c.read(2 * floatBits)
		c.read((c.read(4)+1)*count + 1)
	}
	return values
}

// floor gives the library an empty class to read, where there is none.
func (c *copier) floor() {
	const bookBits, emptyClassBits = 8, 13
	var partitionsIn [16]int
	classes, points := 0, 0
	for range c.read(5) {
		class := c.read(4)
		partitionsIn[class], classes = partitionsIn[class]+1, max(classes, class+1)
	}
	for n := 0; classes == 0 && n < emptyClassBits; n++ {
		c.write(0)
	}
	for class := range classes {
		points += partitionsIn[class] * (c.read(3) + 1)
		subclassBits := c.read(2)
		c.read(bookBits * (min(subclassBits, 1) + 1<<subclassBits))
	}
	c.read(2)
	c.read(points * c.read(4))
}
