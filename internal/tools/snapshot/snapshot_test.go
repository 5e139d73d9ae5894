package snapshot

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"strings"
	"testing"
)

type sprite struct{ cache int }

type node struct{ Next *node }

type world struct {
	Score   int
	Name    string
	IsOver  bool
	Bricks  map[int]bool
	Enemies []struct{ X, speed int }
	Target  *int
	Chain   *node
	Extra   any
	Seed    uint64
	combo   int
	gravity int
	sprite  *sprite
	hook    func()
}

var walk, jump = &sprite{}, &sprite{}

func newWorld(gravity int) *world {
	return &world{Bricks: map[int]bool{1: true, 2: true}, gravity: gravity, sprite: walk, hook: func() {}}
}

// transfer plays a game, and sends it to another by JSON.
func transfer[Old, New any](old *Old, play func(*Old), next *New) string {
	isSprite := func(t reflect.Type) bool { return t == reflect.TypeFor[*sprite]() }
	sender, receiver := Taker{IsOpaque: isSprite}, Taker{IsOpaque: isSprite}
	oldInitial, newInitial := sender.Take(reflect.ValueOf(old)), receiver.Take(reflect.ValueOf(next))
	play(old)
	data, _ := json.Marshal(old)
	_ = json.Unmarshal(data, next)
	return fmt.Sprint(Verify(oldInitial, sender.Take(reflect.ValueOf(old)), newInitial, receiver.Take(reflect.ValueOf(next))))
}

func TestEachLossIsNamedOnceWithItsRemedy(t *testing.T) {
	for _, c := range []struct {
		want string
		play func(w *world)
	}{
		{"<nil>", func(w *world) {
			w.Score, w.Name, w.IsOver, w.Seed, w.Target, w.Chain = 3, "a", true, 1<<63+1, new(5), &node{&node{}}
			w.Enemies = append(w.Enemies, struct{ X, speed int }{X: 4})
			for key := range 99 {
				w.Bricks[key] = key%2 == 0
			}
			walk.cache++
		}},
		{"field Bricks has other entries; clear", func(w *world) { delete(w.Bricks, 1) }},
		{"field combo is unexported", func(w *world) { w.combo = 7 }},
		{"field sprite is unexported", func(w *world) { w.sprite = jump }},
		{"field Enemies[].speed is unexported", func(w *world) { w.Enemies = []struct{ X, speed int }{{1, 0}, {2, 3}} }},
		{"field Target shares memory", func(w *world) { w.Target = &w.Score }},
		{"field Chain shares memory", func(w *world) { w.Chain = &node{}; w.Chain.Next = w.Chain }},
		{"field Extra has another value", func(w *world) { w.Extra = 3 }},
	} {
		got := transfer(newWorld(1), c.play, newWorld(2))
		if !strings.HasPrefix(got, c.want) || strings.Contains(got, "Field") {
			t.Errorf("got %q; want %q", got, c.want)
		}
	}
}

func TestEditsOfTheTypeKeepTheStateUnlessAFieldIsDropped(t *testing.T) {
	type old struct{ X, Unused int }
	play := func(o *old) { o.X = 5 }
	if got := transfer(&old{}, play, &struct{ X, Added float64 }{Added: 1}); got != "<nil>" {
		t.Error(got)
	}
	if got := transfer(&old{}, play, &struct{ Renamed, Unused int }{}); !strings.HasPrefix(got, "field X is missing") {
		t.Error(got)
	}
}

func TestEveryKindOfChangeAltersTheSnapshot(t *testing.T) {
	for _, pair := range [][2]any{
		{uint8(1), uint8(2)}, {uint64(1 << 63), uint64(1<<63 + 1)}, {int64(1 << 62), int64(1<<62 + 1)}, {1.5, 2.5},
		{true, false}, {"a", "b"}, {[]struct{}{{}}, []struct{}{}}, {[][]int{{1}, {2, 3}}, [][]int{{1, 2}, {3}}},
		{[]*int{nil, new(0)}, []*int{new(0), nil}}, {map[int]int{1: 5}, map[int]int{2: 5}},
	} {
		take := func(value any) Snapshot {
			return (&Taker{IsOpaque: func(reflect.Type) bool { return false }}).Take(reflect.ValueOf(value))
		}
		if maps.Equal(take(pair[0]), take(pair[1])) || !maps.Equal(take(pair[0]), take(pair[0])) {
			t.Errorf("%v and %v have one snapshot, or one value has two", pair[0], pair[1])
		}
	}
}

func BenchmarkTakeGrid(b *testing.B) {
	grid := make([]struct{ X, Y float64 }, 100_000)
	for b.Loop() {
		(&Taker{}).Take(reflect.ValueOf(grid))
	}
}
