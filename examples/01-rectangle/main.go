// A red square in a window.
package main

import (
	"log"

	"github.com/fillrect/fillrect/games"
	"github.com/fillrect/fillrect/games/loop"
	"github.com/fillrect/fillrect/gfx"
)

type scene struct{}

func (scene) Update(*games.Tick) {}
func (scene) Draw(c *gfx.Canvas, _ games.Frame) {
	c.FillStyle("red")
	c.FillRect(10, 120, 30, 30)
}

func main() {
	err := loop.Run(games.Spec{
		Name: "Rectangle", Width: 480, Height: 270, Background: "white",
		New: func(games.Random) games.Game { return scene{} },
	})
	if err != nil {
		log.Fatal(err)
	}
}
