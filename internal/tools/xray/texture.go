package xray

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"math"
	"slices"

	"github.com/fillrect/fillrect/games/palette"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/internal/tools/ui"
)

// An imageCopy is some pixels as a gfx.Image, which is created again when they change.
type imageCopy struct {
	pixels []uint8
	image  *gfx.Image
}

func (c *imageCopy) update(source image.Image, pixels []uint8) *gfx.Image {
	if c.image == nil || !bytes.Equal(c.pixels, pixels) {
		c.pixels, c.image = slices.Clone(pixels), gfx.NewImage(source)
	}
	return c.image
}

// renderAtlas returns the part of the image atlas that has images in it.
func renderAtlas(atlas *gfx.ImageAtlas) *image.RGBA {
	var used image.Rectangle
	for _, entry := range atlas.Entries {
		used = used.Union(entry.Region)
	}
	result := image.NewRGBA(image.Rectangle{Max: used.Max})
	for _, entry := range atlas.Entries {
		pixels, _ := entry.Key.Texels()
		draw.Draw(result, entry.Region, pixels, image.Point{}, draw.Src)
	}
	return result
}

// A source is a texture that quads read.
type source struct {
	name  string
	image *gfx.Image // this is set for an image that has a texture of its own
}

// findSource returns the texture that a quad samples, if any, and its source rectangle.
func (q *quad) findSource() (from source, texels [4]float32) {
	texels, img := q.shape.Detail, q.run.Textures[q.shape.Slot]
	if t := q.triangle; q.isTriangle() {
		texels = [4]float32{
			min(t[0].U, t[1].U, t[2].U), min(t[0].V, t[1].V, t[2].V),
			max(t[0].U, t[1].U, t[2].U), max(t[0].V, t[1].V, t[2].V),
		}
	}
	switch {
	case img != nil && (q.isTriangle() || q.is(gfx.Picture)):
		return source{"Image", img}, texels
	case q.is(gfx.Picture):
		return source{name: "Image atlas"}, texels
	case q.is(gfx.Glyph):
		return source{name: "Glyph atlas"}, texels
	default:
		return source{}, texels
	}
}

// drawTexture shows the texture of the quad that was pointed at, or else the
// atlas, with a box around each region that this frame uses. A wide one is cut into
// strips, which lets it be shown larger.
func (x *XRay) drawTexture(c *gfx.Canvas, r *frameReport) {
	shown, pointed := source{name: "Glyph atlas"}, [4]float32{}
	if r.top >= 0 {
		if own, texels := x.quads[r.top].findSource(); own.name != "" {
			shown, pointed = own, texels
		}
	}
	var regions [][4]float32
	width := 16.0
	for i := range x.quads {
		if own, texels := x.quads[i].findSource(); own == shown {
			regions, width = append(regions, texels), max(width, float64(texels[2]))
		}
	}
	name, img := shown.name, shown.image
	switch name {
	case "Image":
		pixels, _ := img.Texels() // a later Update may have replaced these
		img, width = x.textureCopy.update(pixels, pixels.Pix), float64(pixels.Rect.Dx())
	case "Image atlas":
		atlas := r.list.ImageAtlas
		pixels := renderAtlas(atlas)
		img, width = x.textureCopy.update(pixels, pixels.Pix), float64(pixels.Rect.Dx())
		name = fmt.Sprintf("Image atlas (images: %d)", len(atlas.Entries))
	default:
		img = x.textureCopy.update(r.list.Atlas, r.list.Atlas.Pix)
	}

	const top, gap = 24, 6
	s, size := x.space.Within(Viewport(x.space)), img.Pixels().Rect.Size()
	height, strips := float64(size.Y), 1.0
	fit := func(strips float64) float64 { return min((s.W-2*margin)*strips/width, ((s.H-top)/strips-gap)/height) }
	for name != "Image" && strips < 12 && fit(strips+1) > fit(strips) {
		strips++
	}
	scale, stripWidth := fit(strips), math.Ceil(width/strips)
	c.SetView(s.View)
	ui.Fill(c, palette.Night, 0, 0, s.W, s.H)
	ui.Pen(c, palette.Text, 9, gfx.Sans, gfx.Left)
	c.FillText(fmt.Sprintf("%s, %d×%d texels; boxes are in use", name, size.X, size.Y), margin, 15)
	c.ImageSmoothing(scale*s.Scale < 1)
	for n := 0.0; n < strips && height > 0; n++ {
		c.Save()
		c.Translate(margin, top+n*(height*scale+gap))
		c.Scale(scale, scale)
		c.ClipRect(0, 0, stripWidth, height)
		ui.Fill(c, "black", 0, 0, stripWidth, height)
		c.Translate(-n*stripWidth, 0)
		c.DrawImage(img, 0, 0, float64(size.X), height)
		for _, texels := range regions[:min(len(regions), 2000)] {
			outlineTexels(c, texels, palette.Faint, 1/(scale*s.Scale))
		}
		outlineTexels(c, pointed, palette.Gold, 1.5/scale)
		c.Restore()
	}
}

func outlineTexels(c *gfx.Canvas, t [4]float32, color string, width float64) {
	c.StrokeStyle(color)
	c.LineWidth(width)
	c.StrokeRect(float64(t[0]), float64(t[1]), float64(t[2]-t[0]), float64(t[3]-t[1]))
}
