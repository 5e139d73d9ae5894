package opengl

import (
	"cmp"
	"errors"
	"io/fs"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/fillrect/fillrect/gfx"
	"github.com/fillrect/fillrect/shaders"
)

// programs are those that draw instances. All are linked before the first frame, because
// linking takes long enough to be seen.
type programs struct {
	general  [len(layouts)]*program   // for each gfx.Content, its shaders with every feature and no vertex pulling
	variants [len(layouts)][]*program // for each of its Variants, a faster program
	edited   [len(layouts)]*program   // these are from LoadShaders, and replace all the others
}

// shaderNames names the files in package shaders for each type of instance.
var shaderNames = [...]string{gfx.Rects: "rect", gfx.Shapes: "shape", gfx.Triangles: "triangle"}

func (p *programs) link() error {
	var l linker
	p.general = l.linkGeneral(shaders.Files)
	for holds := gfx.Rects; holds <= gfx.Triangles; holds++ {
		for _, features := range holds.Variants() {
			variant := p.general[holds]
			if features != gfx.AllFeatures || holds == gfx.Rects {
				variant = l.linkFor(shaders.Files, holds, features, layouts[holds].isInstanced)
			}
			p.variants[holds] = append(p.variants[holds], variant)
		}
	}
	return l.err
}

func (l *linker) linkGeneral(files fs.FS) (all [len(layouts)]*program) {
	for holds := gfx.Rects; holds <= gfx.Triangles; holds++ {
		all[holds] = l.linkFor(files, holds, gfx.AllFeatures, false)
	}
	return all
}

// linkFor links the shaders for a type of instance.
func (l *linker) linkFor(files fs.FS, holds gfx.Content, features gfx.Features, pulls bool) *program {
	read := func(name string) source {
		glsl, err := fs.ReadFile(files, name)
		if errors.Is(err, fs.ErrNotExist) && holds == gfx.Triangles {
			glsl, err = shaders.Files.ReadFile(name)
		}
		l.err = cmp.Or(l.err, err)
		return source{name: name, glsl: string(glsl)}
	}
	vert, frag := read(shaderNames[holds]+".vert"), read(shaderNames[holds]+".frag")
	if pulls {
		vert.prelude = layouts[holds].pullingPrelude()
	}
	p := l.link(vert, frag, features)
	p.writesClipDistances = holds == gfx.Shapes && features&gfx.HasRotation != 0
	return p
}

func (p *programs) isEdited() bool { return p.edited[gfx.Rects] != nil }

// selectProgram returns the cheapest program for a run.
func (p *programs) selectProgram(run *gfx.Run, allowVariants bool) *program {
	if p.isEdited() {
		return p.edited[run.Holds]
	}
	if !allowVariants || run.Holds == gfx.Rects && run.Count < minPulledRects {
		return p.general[run.Holds]
	}
	return p.variants[run.Holds][run.Holds.SelectVariant(run.Features)]
}

// NewSibling is a faster New for a second renderer in the same context. It shares r's built-in programs.
func (r *Renderer) NewSibling() *Renderer {
	sibling := newRenderer()
	sibling.programs = programs{general: r.programs.general, variants: r.programs.variants}
	return sibling
}

// LoadShaders switches to the GLSL in files, which are named as in package shaders, and stops using
// shader variants. The two for triangles may be left out. After an error the programs already in use stay in use.
func (r *Renderer) LoadShaders(files fs.FS) error {
	var l linker
	loaded := l.linkGeneral(files)
	if l.err == nil {
		r.programs.edited, loaded = loaded, r.programs.edited
	}
	for _, unused := range loaded { // these are the new ones after an error, and otherwise the old
		if unused != nil {
			gl.DeleteProgram(unused.id)
		}
	}
	return l.err
}
