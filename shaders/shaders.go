// Package shaders holds the renderer's GLSL 4.10 source. There are three programs, each a
// .vert and a .frag: rect draws a gfx.Rect, shape a gfx.Shape and triangle a gfx.Triangle.
//
// The renderer defines some macros before each file: the kinds and features of package gfx in
// capitals, such as DISC and ROTATION, and HAS(features), which says whether this variant has any of them.
package shaders

import "embed"

// Files holds the source files.
//
//go:embed *.vert *.frag
var Files embed.FS
