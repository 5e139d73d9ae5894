package gfx_test

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"encoding/json"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/gfx/observe"
)

type scene struct {
	Width, Height int
	Background    string
	Tolerance     struct{ Max, Flat, Mean float64 }
	Images        map[string]struct {
		Width, Height int
		RGBA          string
	}
	Ops []struct {
		Op, Color, Image string
		Closed           bool
		Args             []json.RawMessage // numbers, or "NaN" and the like in quotes
	}
}

func readJSON[T scene | []colorCase](t *testing.T, path string) (value T) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func (s scene) draw(t *testing.T, c *gfx.Canvas) {
	c.Begin(s.Width, s.Height, s.Background)
	images := map[string]*gfx.Image{}
	for name, given := range s.Images {
		pixels, err := hex.DecodeString(given.RGBA)
		if err != nil {
			t.Fatal(err)
		}
		images[name] = gfx.NewImage(&image.NRGBA{Pix: pixels, Stride: 4 * given.Width, Rect: image.Rect(0, 0, given.Width, given.Height)})
	}
	for _, op := range s.Ops {
		a := make([]float64, len(op.Args))
		for i, raw := range op.Args {
			var err error
			if a[i], err = strconv.ParseFloat(strings.Trim(string(raw), `"`), 64); err != nil {
				t.Fatal(err)
			}
		}
		switch op.Op {
		case "fillStyle":
			c.FillStyle(op.Color)
		case "linearGradient":
			c.LinearGradient(a[0], a[1], a[2], a[3])
		case "radialGradient":
			c.RadialGradient(a[0], a[1], a[2], a[3], a[4], a[5])
		case "colorStop":
			c.ColorStop(a[0], op.Color)
		case "strokeStyle":
			c.StrokeStyle(op.Color)
		case "globalAlpha":
			c.GlobalAlpha(a[0])
		case "lineWidth":
			c.LineWidth(a[0])
		case "fillRect":
			c.FillRect(a[0], a[1], a[2], a[3])
		case "clearRect":
			c.ClearRect(a[0], a[1], a[2], a[3])
		case "strokeRect":
			c.StrokeRect(a[0], a[1], a[2], a[3])
		case "line":
			c.Line(a[0], a[1], a[2], a[3])
		case "fillCircle":
			c.FillCircle(a[0], a[1], a[2])
		case "drawImage":
			c.DrawImage(images[op.Image], a[0], a[1], a[2], a[3])
		case "drawImageRect":
			c.DrawImagePart(images[op.Image], a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7])
		case "imageSmoothing":
			c.ImageSmoothing(a[0] != 0)
		case "fillPolygon":
			c.FillPolygon(a...)
		case "strokePolyline":
			c.StrokePolyline(op.Closed, a...)
		case "strokeCircle":
			c.StrokeCircle(a[0], a[1], a[2])
		case "fillWedge":
			c.FillWedge(a[0], a[1], a[2], a[3], a[4])
		case "fillRoundRect":
			c.FillRoundRect(a[0], a[1], a[2], a[3], a[4])
		case "clipRect":
			c.ClipRect(a[0], a[1], a[2], a[3])
		case "lighter":
			c.Lighter(a[0] != 0)
		case "save":
			c.Save()
		case "restore":
			c.Restore()
		case "translate":
			c.Translate(a[0], a[1])
		case "scale":
			c.Scale(a[0], a[1])
		case "rotate":
			c.Rotate(a[0])
		default:
			t.Fatalf("unknown op %q", op.Op)
		}
	}
}

func TestReferenceScenes(t *testing.T) {
	var c gfx.Canvas // shared, so that anything left from one scene spoils the next
	for _, path := range findReferences(t, "*.png") {
		path = strings.TrimSuffix(path, ".png")
		t.Run(filepath.Base(path), func(t *testing.T) {
			s, want := readJSON[scene](t, path+".json"), readPNG(t, path+".png")
			s.draw(t, &c)
			got := render(t, c.List())
			if got.Bounds() != want.Bounds() {
				t.Fatalf("size %v, want %v", got.Bounds(), want.Bounds())
			}
			difference, worst, flat, mean := compare(got, want)
			if limit := s.Tolerance; worst > limit.Max || flat > limit.Flat || mean > limit.Mean {
				t.Errorf("max %v, flat %v, mean %.3f; the limits are %+v", worst, flat, mean, limit)
				saveFailure(t, "got", got)
				saveFailure(t, "want", want)
				saveFailure(t, "difference", difference)
			}
		})
	}
}

func compare(got *image.RGBA, want image.Image) (difference *image.RGBA, worst, flat, mean float64) {
	bounds := got.Bounds()
	difference = image.NewRGBA(bounds)
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			a, b := got.RGBAAt(x, y), color.RGBAModel.Convert(want.At(x, y)).(color.RGBA)
			d := color.RGBA{absDifference(a.R, b.R), absDifference(a.G, b.G), absDifference(a.B, b.B), 255}
			difference.SetRGBA(x, y, d)
			largest := float64(max(d.R, d.G, d.B))
			worst, mean = max(worst, largest), mean+float64(d.R)+float64(d.G)+float64(d.B)
			if largest > flat && isFlat(want, x, y) {
				flat = largest
			}
		}
	}
	return difference, worst, flat, mean / float64(3*bounds.Dx()*bounds.Dy())
}

func absDifference(a, b uint8) uint8 { return max(a, b) - min(a, b) }

func isFlat(rendered image.Image, x, y int) bool {
	for n := range 9 {
		at := image.Pt(x+n%3-1, y+n/3-1)
		if !at.In(rendered.Bounds()) || rendered.At(at.X, at.Y) != rendered.At(x, y) {
			return false
		}
	}
	return true
}

type colorCase struct {
	CSS     string
	RGBA    [4]uint8
	Invalid bool
}

func TestReferenceColors(t *testing.T) {
	cases := readJSON[[]colorCase](t, findReferences(t, "colors.json")[0])
	if len(cases) == 0 {
		t.Fatal("no colours")
	}
	for _, want := range cases {
		c := *observe.Logged()
		c.Begin(1, 1, "")
		c.FillRGBA(11, 22, 33, 44)
		c.FillStyle(want.CSS)
		c.FillRect(0, 0, 1, 1)
		got, w := c.List().Calls[0].Color, want.RGBA
		ignored := got == color.NRGBA{11, 22, 33, 44}
		near := absDifference(got.A, w[3]) <= 1 && (w[3] == 0 || max(absDifference(got.R, w[0]), absDifference(got.G, w[1]), absDifference(got.B, w[2])) <= 1)
		if ignored != want.Invalid || !ignored && !near {
			t.Errorf("%q gives %v (ignored: %v), want %+v", want.CSS, got, ignored, want)
		}
	}
}

// findReferences finds files of scenes, in testdata or in $FILLRECT_REFERENCE.
func findReferences(t *testing.T, pattern string) []string {
	dir := cmp.Or(os.Getenv("FILLRECT_REFERENCE"), "testdata")
	if !filepath.IsAbs(dir) {
		dir = filepath.Join("..", dir)
	}
	paths, _ := filepath.Glob(filepath.Join(dir, "canvas", pattern))
	if len(paths) == 0 {
		t.Fatalf("nothing matches canvas/%s in %s", pattern, dir)
	}
	return paths
}

func readPNG(t *testing.T, path string) image.Image {
	data, _ := os.ReadFile(path)
	rendered, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return rendered
}

// saveFailure saves an image where it outlives the test.
func saveFailure(t *testing.T, name string, rendered image.Image) {
	var data bytes.Buffer
	dir := filepath.Join("..", "build", "failures", t.Name())
	t.Log("saving in", dir, png.Encode(&data, rendered), os.MkdirAll(dir, 0o755), os.WriteFile(dir+"/"+name+".png", data.Bytes(), 0o644))
}
