package main

import (
	"bytes"
	"embed"
	"image/png"
	"log"

	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/kit"
)

// The files become part of the program, so a friend needs only that.
//
//go:embed assets
var assets embed.FS

var (
	sheet      = gfx.NewImage(must(png.Decode(bytes.NewReader(read("sheet.png")))))
	dots       = must(gfx.NewFace(read("dots.ttf")))
	catchSound = must(kit.NewSound(read("catch.wav")))
	crashSound = must(kit.NewSound(read("crash.wav")))
	music      = must(kit.NewSound(read("music.ogg")))
)

func read(name string) []byte { return must(assets.ReadFile("assets/" + name)) }

// must ends the program if an asset cannot be read.
func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
