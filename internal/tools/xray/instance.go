package xray

import (
	"fmt"
	"image/color"

	"github.com/fillrect/fillrect/gfx"
)

// A field is one line of the description of an instance.
type field struct{ label, value string }

var kindNames = [...]string{"Box", "Disc", "Glyph", "Ring", "Wedge", "RoundBox", "Polygon", "Polyline", "Picture"}

// describe writes out what the GPU gets, in a draw call whose instances have size bytes.
func (q *quad) describe(size int) (title string, fields []field) {
	pixels := func(x, y float32) string { return fmt.Sprintf("%.5g, %.5g px", x, y) }
	edges := []field{{"left, top", pixels(q.rect.X0, q.rect.Y0)}, {"right, bottom", pixels(q.rect.X1, q.rect.Y1)}}
	switch s := q.shape; {
	case q.isShape():
		axes := fmt.Sprintf("%.3g, %.3g and %.3g, %.3g px", s.U[0], s.U[1], s.V[0], s.V[1])
		return fmt.Sprintf("gfx.Shape (%s), %d bytes", kindNames[s.Kind], size), []field{
			{"centre", pixels(s.Center[0], s.Center[1])}, {"half sides", axes},
			describeDetail(s), describeColor(s.Color),
		}
	case q.isTriangle():
		colors := ""
		for _, v := range q.triangle {
			text := fmt.Sprintf("%.4g %.4g %.3g; %.3g %.3g", v.X, v.Y, v.W, v.U, v.V)
			fields = append(fields, field{"x y w; u v", text})
			colors += fmt.Sprintf("%02x%02x%02x%02x ", v.Color.R, v.Color.G, v.Color.B, v.Color.A)
		}
		return fmt.Sprintf("gfx.Triangle, 3 × %d bytes", size), append(fields, field{"rgba", colors})
	case q.run.Layer != 0:
		return "A layer's gfx.Rect", append(edges, field{"alpha", fmt.Sprintf("%d of 255", q.rect.Color.A)})
	default:
		return fmt.Sprintf("gfx.Rect, %d bytes", size), append(edges, describeColor(q.rect.Color))
	}
}

func describeColor(c color.NRGBA) field {
	return field{"r g b alpha", fmt.Sprintf("%d %d %d %d of 255", c.R, c.G, c.B, c.A)}
}

func describeDetail(s gfx.Shape) field {
	switch d := s.Detail; s.Kind {
	case gfx.Box:
		if d == [4]float32{} {
			return field{"hole", "none"}
		}
		return field{"hole, -1 to 1", fmt.Sprintf("%.2f, %.2f to %.2f, %.2f", d[0], d[1], d[2], d[3])}
	case gfx.Disc:
		return field{"half side", fmt.Sprintf("%.3g radii", d[2])}
	case gfx.Ring:
		return field{"inner radius", fmt.Sprintf("%.3g of the outer", d[0])}
	case gfx.Wedge:
		return field{"half angle", fmt.Sprintf("sine %.2f, cosine %.2f", d[0], d[1])}
	case gfx.RoundBox:
		return field{"corners", fmt.Sprintf("%.2f, %.2f of half sides", d[0], d[1])}
	case gfx.Polygon, gfx.Polyline:
		return field{"segments", fmt.Sprintf("%.0f, from table entry %.0f", d[1]-d[0], d[0])}
	default:
		label := "atlas texels"
		if s.Kind == gfx.Picture {
			label = fmt.Sprint("slot ", s.Slot, " texels")
		}
		return field{label, fmt.Sprintf("%.4g, %.4g to %.4g, %.4g", d[0], d[1], d[2], d[3])}
	}
}
