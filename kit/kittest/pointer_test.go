package kittest_test

import (
	"testing"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/kit/kittest"
)

type camera struct{ yaw, pitch float64 }

func (c *camera) Update(t *games.Tick) {
	t.CapturePointer(!t.Input.Held(input.KeyTab))
	c.yaw, c.pitch = c.yaw+t.Input.Pointer.DX, c.pitch+t.Input.Pointer.DY
}

func (*camera) Draw(*gfx.Canvas, games.Frame) {}

func TestRelativeMotionReachesOneTickAndSlowMotionIsNotLost(t *testing.T) {
	c := &camera{}
	g := kittest.Start(games.Spec{Width: 9, Height: 9, New: func(games.Random) games.Game { return c }}, 1)
	g.MoveBy(3, -2)
	g.MoveBy(4000, 0.5)
	if g.Run(3); *c != (camera{4003, -1.5}) || !g.CapturesPointer() {
		t.Errorf("%+v, captured %t", c, g.CapturesPointer())
	}
	for range 1000 {
		g.MoveBy(0.001, 0)
		g.Run(1)
	}
	g.Press(input.KeyTab)
	if g.Run(1); c.yaw != 4004 || g.CapturesPointer() {
		t.Errorf("%+v, captured %t", c, g.CapturesPointer())
	}
}
