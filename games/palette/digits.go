package palette

import "github.com/fillrect/fillrect/gfx"

// Each digit is three blocks wide and five high. An octal digit here is a row.
var digits = [10]uint16{0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717}

// FillDigits paints a number that is not negative in square blocks of a size,
// with its top at y.
func FillDigits(c *gfx.Canvas, number int, x, y, block float64, align gfx.Align) {
	count := 1
	for rest := number / 10; rest > 0; rest /= 10 {
		count++
	}
	x -= float64(4*count-1) * block * float64(align) / 2
	for place := count - 1; place >= 0; place, number = place-1, number/10 {
		for bit := range 15 {
			if digits[max(number%10, 0)]>>(14-bit)&1 != 0 {
				c.FillRect(c.Snap(x+float64(4*place+bit%3)*block, y+float64(bit/3)*block, block, block))
			}
		}
	}
}
