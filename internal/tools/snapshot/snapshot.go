// Package snapshot verifies by reflection that a value survived its transfer to another process.
//
// A snapshot has one digest for each field, so it is small, and another build of the program can read it.
package snapshot

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
)

// A Snapshot maps a field's path, such as "Enemies[].speed", to its digest.
type Snapshot map[string]Digest

// A Digest summarises all the values at one path. An int and a float64 of one value give the same.
type Digest struct {
	Hash       uint64
	AliasCount int // how many of them refer to memory that another reference covers too
	IsMap      bool
}

// A Taker takes snapshots of one value as it changes.
type Taker struct {
	// IsOpaque selects the pointers, such as those to images, that are identified and not followed.
	IsOpaque func(reflect.Type) bool

	opaque []uintptr // those of the first snapshot, whose indices identify them
	taken  bool
}

const maxDepth = 8 // a recursive type's deeper fields share one digest

type field struct {
	Digest
	depth    int
	children map[string]*field

	memberType reflect.Type // the latest struct at this path
	members    []*field
}

func (f *field) child(name string) *field {
	if f.depth == maxDepth {
		return f
	}
	if f.children[name] == nil {
		f.children[name] = &field{depth: f.depth + 1, children: map[string]*field{}}
	}
	return f.children[name]
}

// listMembers returns the child for each field of a struct. An embedded struct's fields count as its own.
func (f *field) listMembers(kind reflect.Type) []*field {
	if f.memberType != kind {
		f.memberType, f.members = kind, nil
		for info := range kind.Fields() {
			if info.Anonymous && info.Type.Kind() == reflect.Struct {
				f.members = append(f.members, f)
			} else {
				f.members = append(f.members, f.child("."+info.Name))
			}
		}
	}
	return f.members
}

// A reference is a pointer, slice or map, with the addresses that it covers.
type reference struct {
	start, end uintptr
	kind       reflect.Type
}

type walker struct {
	*Taker
	holders map[reference][]*field
}

// Take reads every field of value, exported or not.
func (t *Taker) Take(value reflect.Value) Snapshot {
	w, root := walker{t, map[reference][]*field{}}, &field{children: map[string]*field{}}
	w.walk(value, root)
	w.countAliases()
	snapshot := Snapshot{}
	root.flatten("", snapshot)
	t.taken = true
	return snapshot
}

func (f *field) flatten(path string, into Snapshot) {
	into[strings.TrimPrefix(path, ".")] = f.Digest
	for name, child := range f.children {
		child.flatten(path+name, into)
	}
}

func (f *field) add(value uint64) { f.Hash = (f.Hash ^ value ^ value>>32 + 1) * 0x9e3779b97f4a7c15 }

func (w walker) walk(v reflect.Value, f *field) {
	switch kind := v.Kind(); {
	case v.CanInt(): // a float64 drops the low bits of a large integer
		f.add(math.Float64bits(float64(v.Int())) + uint64(v.Int()-int64(float64(v.Int()))))
	case v.CanUint():
		f.add(math.Float64bits(float64(v.Uint())) + v.Uint() - uint64(float64(v.Uint())))
	case v.CanFloat():
		f.add(math.Float64bits(v.Float()))
	case kind == reflect.Bool && v.Bool():
		f.add(1)
	case kind == reflect.String, v.CanComplex():
		f.add(uint64(crc32.ChecksumIEEE(fmt.Append(nil, v))))
	case kind == reflect.Struct:
		for i, member := range f.listMembers(v.Type()) {
			w.walk(v.Field(i), member)
		}
	case kind == reflect.Array, kind == reflect.Slice:
		f.add(uint64(v.Len()))
		if v.Len() > 0 && (kind == reflect.Array || w.visit(v, uintptr(v.Len())*v.Type().Elem().Size(), f)) {
			for i, elements := 0, f.child("[]"); i < v.Len(); i++ {
				w.walk(v.Index(i), elements)
			}
		}
	case kind == reflect.Map:
		w.walkMap(v, f)
	case v.IsZero(): // nil or false
		f.add(0)
	case kind == reflect.Interface:
		f.add(uint64(v.Elem().Kind()))
		w.walk(v.Elem(), f)
	case kind != reflect.Pointer || w.IsOpaque(v.Type()):
		if !w.taken {
			w.opaque = append(w.opaque, v.Pointer())
		}
		f.add(uint64(2 + slices.Index(w.opaque, v.Pointer())))
	default:
		if f.add(1); w.visit(v, v.Type().Elem().Size(), f) {
			w.walk(v.Elem(), f)
		}
	}
}

// walkMap visits the entries in an order that is the same in every process.
func (w walker) walkMap(v reflect.Value, f *field) {
	f.add(uint64(v.Len()))
	if f.IsMap = true; v.Len() == 0 || !w.visit(v, 1, f) {
		return
	}
	entries := map[uint64][]reflect.Value{}
	for key, value := range v.Seq2() {
		keyField := &field{depth: maxDepth}
		walker{w.Taker, map[reference][]*field{}}.walk(key, keyField)
		entries[keyField.Hash] = append(entries[keyField.Hash], value)
	}
	for _, keyHash := range slices.Sorted(maps.Keys(entries)) {
		f.add(keyHash)
		for _, value := range entries[keyHash] {
			w.walk(value, f.child("[]"))
		}
	}
}

// visit records a reference, and reports whether it is new.
func (w walker) visit(v reflect.Value, size uintptr, f *field) bool {
	if size == 0 { // all such values have one address
		return true
	}
	r := reference{v.Pointer(), v.Pointer() + size, v.Type()}
	w.holders[r] = append(w.holders[r], f)
	return len(w.holders[r]) == 1
}

func (w walker) countAliases() {
	all := slices.SortedFunc(maps.Keys(w.holders), func(a, b reference) int { return cmp.Compare(a.start, b.start) })
	var maxEnd uintptr
	for i, r := range all {
		if r.start < maxEnd || len(w.holders[r]) > 1 || i+1 < len(all) && all[i+1].start < r.end {
			for _, f := range w.holders[r] {
				f.AliasCount++
			}
		}
		maxEnd = max(maxEnd, r.end)
	}
}

// Verify returns an error that names the fields of sent that received has lost, and what to change.
//
// The initial snapshots are of a new value in each process. A field that never changed may have its new
// initial value, as after the edit of a constant. A field that only received has is no loss.
func Verify(oldInitial, sent, newInitial, received Snapshot) error {
	var losses, lostPaths []string
	for _, path := range slices.Sorted(maps.Keys(sent)) {
		want := sent[path]
		got, exists := received[path]
		// A field's own loss explains those of its elements.
		isExplained := slices.ContainsFunc(lostPaths, func(parent string) bool {
			return strings.HasPrefix(path, parent+"[") || strings.HasPrefix(path, parent+".")
		})
		if path == "" { // the field that points into the value is named instead
			got.AliasCount = want.AliasCount
		}
		if isExplained || got == want || want == oldInitial[path] && got == newInitial[path] {
			continue
		}
		name := strings.TrimRight(path[strings.LastIndex(path, ".")+1:], "[]")
		advice := "has another value; make MarshalBinary and UnmarshalBinary keep it"
		switch {
		case name != "" && name[:1] != strings.ToUpper(name[:1]) && exists:
			advice = "is unexported; export it, or encode it in MarshalBinary"
		case got.AliasCount < want.AliasCount:
			advice = "shares memory, and became a copy; store an index and not a pointer"
		case !exists:
			advice = "is missing; restore its name to keep its value"
		case want.IsMap:
			advice = "has other entries; clear the map in UnmarshalBinary before decoding"
		}
		losses, lostPaths = append(losses, cmp.Or(path, "(the game)")+" "+advice), append(lostPaths, path)
	}
	if len(losses) > 0 {
		return fmt.Errorf("field %s", strings.Join(losses[:min(len(losses), 4)], ". Field "))
	}
	return nil
}
