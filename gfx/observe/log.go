// Package observe has two observers of a canvas. A Log keeps its calls for the x-ray and for
// tests, and their errors for kit. A Checksum hashes them for replays.
package observe

import (
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/fillrect/fillrect/gfx"
)

// A Log fills a list's Calls and Mistakes.
type Log struct {
	KeepCalls bool // log each drawing call
	// KeepMistakes logs each call that has an error, the first time that its line has one.
	KeepMistakes bool

	sites      map[stack]*site
	reported   map[string]bool // the lines that have been reported, as "path:line"
	layerSites map[int]*site   // where this frame's layers and uniforms were given, by the call's number
}

// A stack holds the return addresses that lead to a call.
type stack [maxCallDepth]uintptr

// Unwinding is slow, and every frame may begin layers. For those, only two frames past the canvas's own are read.
const maxCallDepth, layerCallDepth = 18, 5

// A site is a line of source code, and the lines that called it.
type site struct {
	file    string
	line    int
	callers []string
	checked bool // an error has been reported here
}

// Watch makes the log a canvas's observer. Call it again after changing what the log keeps.
func (l *Log) Watch(c *gfx.Canvas) {
	switch {
	case l.KeepCalls:
		c.SetObserver(l, gfx.EveryCall)
	case l.KeepMistakes:
		c.SetObserver(l, gfx.OnlyMistakes)
	default:
		c.SetObserver(nil, gfx.OnlyMistakes)
	}
}

// Logged returns a canvas that keeps its calls and its mistakes.
func Logged() *gfx.Canvas {
	c := &gfx.Canvas{}
	(&Log{KeepCalls: true, KeepMistakes: true}).Watch(c)
	return c
}

// Observe makes a Log a gfx.Observer.
func (l *Log) Observe(call *gfx.Call, list *gfx.List) {
	if l.sites == nil {
		l.sites, l.reported, l.layerSites = map[stack]*site{}, map[string]bool{}, map[int]*site{}
	}
	if call.Mistake != "" {
		l.logError(call, list)
		return
	}
	switch call.Name {
	case "Begin":
		clear(l.layerSites)
	case "BeginLayer", "Uniform": // their errors show only when the layer ends
		l.layerSites[call.Number] = l.findSite(layerCallDepth)
	}
	if l.KeepCalls && call.Draws {
		list.Calls = append(list.Calls, copyCall(call, l.findSite(maxCallDepth), list))
	}
}

func (l *Log) logError(call *gfx.Call, list *gfx.List) {
	at := l.layerSites[call.Number]
	if at == nil {
		at = l.findSite(maxCallDepth)
	}
	if !l.KeepMistakes || at.checked {
		return
	}
	at.checked = true
	if line := fmt.Sprint(at.file, ":", at.line); !l.reported[line] {
		l.reported[line] = true
		list.Mistakes = append(list.Mistakes, copyCall(call, at, list))
	}
}

// copyCall returns a copy of a call that stays valid.
func copyCall(call *gfx.Call, at *site, list *gfx.List) gfx.Call {
	own := *call
	own.Args, own.Text = append([]float64{}, call.Args...), strings.Clone(call.Text)
	own.File, own.Line, own.Callers, own.Quad, own.Style = at.file, at.line, at.callers, list.Quads(), nil
	return own
}

// findSite returns the line that is calling the canvas.
func (l *Log) findSite(maxDepth int) *site {
	var addresses stack
	depth := runtime.Callers(3, addresses[:maxDepth])
	if l.sites[addresses] == nil {
		l.sites[addresses] = resolveSite(slices.Clone(addresses[:depth]))
	}
	return l.sites[addresses]
}

// resolveSite skips the log's and the canvas's own frames, and stops at the frame loop's.
func resolveSite(addresses []uintptr) *site {
	frames := runtime.CallersFrames(addresses)
	frame, more := frames.Next()
	isInternal := func(name string) bool {
		return strings.Contains(name, "/gfx.(*Canvas).") || strings.Contains(name, "/observe.(*Log).")
	}
	for more && isInternal(frame.Function) {
		frame, more = frames.Next()
	}
	at := &site{file: frame.File, line: frame.Line}
	for more {
		frame, more = frames.Next()
		if strings.Contains(frame.Function, "/games.(*Stepper).") {
			break
		}
		at.callers = append(at.callers, fmt.Sprint(filepath.Base(frame.File), ":", frame.Line))
	}
	return at
}
