package checker

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"text/tabwriter"
)

const printedVertices = 6

// Compare returns nil if got has the image of want, but for maxWrongPixels. Otherwise its error names the
// first stage of the pipeline at which the data differs, and shows that data.
//
// Each call of want is one object, such as a quad or a box. The calls of got may batch those in any way,
// and order an object's vertices in any way. Variables are matched by name.
func Compare(got, want Frame, maxWrongPixels int) error {
	wrongPixels := findWrongPixels(got.Image, want.Image)
	if len(wrongPixels) <= maxWrongPixels && got.glError == 0 {
		return nil
	}
	var report strings.Builder
	if got.glError != 0 {
		fmt.Fprintf(&report, "a call failed with GL_%s.\n", formatEnum(int32(got.glError)))
	}
	if len(wrongPixels) > maxWrongPixels {
		fmt.Fprintf(&report, "your image differs. %s\n%s\n", saveDifference(got.Image, want.Image, wrongPixels),
			describePixels(got.Image, want.Image, wrongPixels))
	}
	return errors.New(report.String() + strings.TrimSpace(findFirstDifference(got.Calls, want.Calls)))
}

// An object is the part of a draw call that corresponds to one expected call.
type object struct {
	got, want        *DrawCall
	callIndex, first int // first is the index of its first vertex in got
}

func findFirstDifference(got, want []DrawCall) string {
	objects, isCountEqual := matchObjects(got, want)
	if !isCountEqual {
		text := fmt.Sprintf("First difference: the draw call's count. Your %d calls make %d triangles; expected %d.\n",
			len(got), sumVertices(got)/3, sumVertices(want)/3)
		for index, call := range got[:min(len(got), 3)] {
			text += fmt.Sprintf("Draw call %d: %s\n", index+1, call.name)
		}
		return text
	}
	for _, o := range objects {
		if stage, detail := o.compareStages(); stage != "" {
			return fmt.Sprintf("First difference: %s. %s\n%s", stage, detail, o.describe())
		}
	}
	if len(objects) == 0 {
		return "There is nothing to draw, so look at gl.ClearColor and gl.Clear."
	}
	last := objects[len(objects)-1]
	if index := slices.IndexFunc(objects, func(o object) bool { return o.compareState() != "" }); index >= 0 {
		last = objects[index]
	}
	return fmt.Sprintf("First difference: fragment shader and blending, or a variable with no expected value.\n%s%s",
		last.compareState(), last.describe())
}

func sumVertices(calls []DrawCall) (count int) {
	for _, call := range calls {
		count += call.VertexCount
	}
	return count
}

// matchObjects fails unless the vertices of got divide into exactly the objects of want.
func matchObjects(got, want []DrawCall) (objects []object, ok bool) {
	for callIndex := range got {
		for first := 0; first < got[callIndex].VertexCount; {
			if len(objects) == len(want) {
				return nil, false
			}
			o := object{&got[callIndex], &want[len(objects)], callIndex, first}
			if first += o.want.VertexCount; first > o.got.VertexCount {
				return nil, false
			}
			objects = append(objects, o)
		}
	}
	return objects, len(objects) == len(want)
}

// compareStages returns the first stage before the fragment shader at which the object differs, or "".
func (o object) compareStages() (stage, detail string) {
	if name := o.findUnequal(o.got.Attributes, o.want.Attributes); name != "" {
		return "attributes", name + " does not have the expected values."
	}
	for _, name := range slices.Sorted(maps.Keys(o.got.Uniforms)) {
		if got, want := o.got.Uniforms[name], o.want.Uniforms[name]; want != nil && !got.isNear(want) {
			return "uniforms", fmt.Sprintf("%s is %v; expected %v.", name, got, want)
		}
	}
	if name := o.findUnequal(o.got.Outputs, o.want.Outputs); name != "" {
		return "vertex shader", name + " does not have the expected values."
	}
	got, want := o.got.Texture, o.want.Texture
	if got != nil && want != nil && (got.Rect != want.Rect || !bytes.Equal(got.Pix, want.Pix)) {
		return "the texture's contents",
			fmt.Sprintf("Its texels differ. Its size is %v; expected %v.", got.Rect.Size(), want.Rect.Size())
	}
	return "", ""
}

func (o object) compareState() (text string) {
	for _, name := range slices.Sorted(maps.Keys(o.want.State)) {
		if got, want := o.got.State[name], o.want.State[name]; got != want && got != "" {
			text += fmt.Sprintf("%s: %s; expected %s.\n", name, got, want)
		}
	}
	return text
}

func (o object) slice(values []Value) []Value { return values[o.first:][:o.want.VertexCount] }

// findUnequal returns the name of a variable whose values differ, or "". Two triangulations of a
// parallelogram have the same set of vertices and the same sum, so it compares those.
func (o object) findUnequal(gotValues, wantValues map[string][]Value) string {
	for _, name := range slices.Sorted(maps.Keys(gotValues)) {
		got, want := o.slice(gotValues[name]), wantValues[name]
		if want != nil && (!isSubset(got, want) || !isSubset(want, got) || !sumValues(got).isNear(sumValues(want))) {
			return name
		}
	}
	return ""
}

func isSubset(a, b []Value) bool {
	return !slices.ContainsFunc(a, func(value Value) bool { return !slices.ContainsFunc(b, value.isNear) })
}

func sumValues(values []Value) Value {
	sum := make(Value, len(values[0]))
	for _, value := range values {
		for i := range sum {
			sum[i] += value[i]
		}
	}
	return sum
}

// isNear compares the components that both values have.
func (v Value) isNear(other Value) bool {
	count := min(len(v), len(other))
	return slices.EqualFunc(v[:count], other[:count], func(a, b float32) bool {
		return math.Abs(float64(a-b)) <= 5e-4+1e-5*math.Abs(float64(a))
	})
}

func (v Value) String() string { return fmt.Sprintf("%.5g", []float32(v)) }

// describe returns the call, its vertex array, and a table of the object's first vertices.
func (o object) describe() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "Draw call %d: %s\n", o.callIndex+1, o.got.name)
	for _, format := range o.got.formats {
		fmt.Fprintln(table, " ", format)
	}
	fmt.Fprintln(table, "  variable\tvertex\tyours\texpected")
	writeRows := func(qualifier string, got, want map[string][]Value) {
		for _, name := range slices.Sorted(maps.Keys(got)) {
			for i, value := range o.slice(got[name])[:min(o.want.VertexCount, printedVertices)] {
				expected := "unknown"
				if want[name] != nil {
					expected = want[name][i].String()
				}
				fmt.Fprintf(table, "  %s %s\t%d\t%v\t%s\n", qualifier, name, o.first+i, value, expected)
			}
		}
	}
	writeRows("in", o.got.Attributes, o.want.Attributes)
	writeRows("out", o.got.Outputs, o.want.Outputs)
	_ = table.Flush() // a strings.Builder cannot fail
	return text.String()
}
