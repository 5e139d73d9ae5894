package gfx

import (
	"image/color"
	"slices"
	"unsafe"
)

// An Observer is notified of the calls that are made to a canvas. Package observe has the
// ones that the x-ray, replays and kit use.
type Observer interface {
	// Observe is called before the canvas acts on a call. If the call has an error, Observe is
	// then called again, with its Mistake. The call is valid until Observe returns.
	Observe(call *Call, list *List)
}

// Attention is an Observer's trace level.
type Attention uint8

// The trace levels.
const (
	OnlyMistakes Attention = iota // the canvas may leave out a call that has no error
	EveryCall
	Unpainted // this is EveryCall, and the canvas records no instances
)

// A Call is a call of one of the canvas's methods as it was made, before any transform or clipping.
type Call struct {
	Name     string
	Args     []float64
	Text     string
	Draws    bool        // it draws, or works on a layer; any other only changes the state
	Color    color.NRGBA // what it draws with
	Image    *Image
	Closed   bool   // this is StrokePolyline's first argument
	Style    *Style // the canvas's own, before the call; nil in a copy that an observe.Log has kept
	Gradient int32  // before the call, the fill is this gradient of the frame, from 1, or a colour if 0
	Number   int    // this counts the calls that the observer has been notified of
	Mistake  string // the error message

	// An observe.Log adds these.
	File    string
	Line    int
	Callers []string // the lines that led to the call, nearest first, as "main.go:12"
	Quad    int      // how many instances were recorded before the call's own
}

// A tracer is what a canvas knows of its observer.
type tracer struct {
	observer   Observer
	attention  Attention
	call       Call   // the latest that the observer was notified of
	failedCall Call   // a field, since a local would move to the heap
	callText   []byte // the latest call's text

	coloredCallers map[uintptr]bool // the return addresses of DrawTriangles calls that have had a colour
}

const (
	notFinite = "is ignored: it has a NaN or an infinity"
	notAColor = "is ignored: that is not a CSS colour"
)

// SetObserver changes the canvas's observer, which may be nil. Call it before Begin.
func (c *Canvas) SetObserver(o Observer, a Attention) {
	c.observer, c.attention, c.isTracing = o, a, a != OnlyMistakes
}

// notifyObserver copies a call's text and numbers, so that the caller's own can stay off the heap.
func (c *Canvas) notifyObserver(call Call, text string, args []float64) {
	if c.observer == nil {
		return
	}
	c.callText = append(c.callText[:0], text...)
	call.Text, call.Args = unsafe.String(unsafe.SliceData(c.callText), len(text)), append(c.call.Args[:0], args...)
	call.Style, call.Gradient, call.Number = &c.editSettings().style, c.fill.gradient, c.call.Number+1
	c.call = call
	c.observer.Observe(&c.call, &c.batcher.list)
}

// traceCall notifies the observer of a call that changes the state. Inlined, it would enlarge each caller's frame.
//
//go:noinline
func (c *Canvas) traceCall(name, text string, args ...float64) {
	c.notifyObserver(Call{Name: name}, text, args)
}

func (c *Canvas) traceSwitch(name string, on bool) {
	if c.isTracing {
		c.traceCall(name, "", map[bool]float64{true: 1}[on])
	}
}

// needsValidation reports whether a call must be traced and checked, given the sum of its numbers.
func (c *Canvas) needsValidation(sum float64) bool { return c.isTracing || !isFinite(sum) }

// validateArgs is the first step of a call that changes the state. It reports whether args are all finite.
func (c *Canvas) validateArgs(name string, args ...float64) bool {
	return c.validateSetter(name, true, "", args...)
}

// validateSetter is validateArgs for a call that also has a requirement, and a message for when it fails.
func (c *Canvas) validateSetter(name string, requirement bool, message string, args ...float64) bool {
	if requirement && !c.needsValidation(sum(args)) {
		return true
	}
	c.traceCall(name, "", args...)
	return c.require(allFinite(args), notFinite) && c.require(requirement, message)
}

// validateDraw is the first step of a drawing call. It reports whether to record its instances.
func (c *Canvas) validateDraw(name string, p material, args ...float64) bool {
	return !c.needsValidation(sum(args)) || c.traceDraw(name, "", p, args...)
}

// validateFill is validateDraw for a call that draws with the fill style, whose material it returns.
func (c *Canvas) validateFill(name, text string, args ...float64) (p material, ok bool) {
	if c.needsValidation(sum(args)) && !c.traceDraw(name, text, c.solidMaterial(packColor(c.fill.color)), args...) {
		return p, false
	}
	return c.resolveFill()
}

// traceDraw is validateDraw that always notifies the observer.
func (c *Canvas) traceDraw(name, text string, p material, args ...float64) bool {
	c.notifyObserver(Call{Name: name, Draws: true, Color: p.color.unpack()}, text, args)
	return c.shouldDraw(args)
}

func (c *Canvas) shouldDraw(args []float64) bool {
	return c.attention != Unpainted && c.require(allFinite(args), notFinite)
}

// require returns ok. If that is false, it reports an error in the latest call that was traced.
func (c *Canvas) require(ok bool, message string) bool {
	if !ok {
		c.reportError(c.call, message)
	}
	return ok
}

// reportError needs only the name, the text and the number of an earlier call.
func (c *Canvas) reportError(call Call, message string) {
	if c.observer != nil {
		c.failedCall = call
		c.failedCall.Mistake = message
		c.observer.Observe(&c.failedCall, &c.batcher.list)
	}
}

// isFinite relies on a NaN or an infinity less itself being a NaN.
func isFinite(n float64) bool { return n-n >= 0 }

func sum(numbers []float64) (total float64) {
	for _, n := range numbers {
		total += n
	}
	return total
}

func allFinite(numbers []float64) bool {
	return !slices.ContainsFunc(numbers, func(n float64) bool { return !isFinite(n) })
}
