//go:build darwin

package system

import (
	"sync"
	"time"

	"github.com/ebitengine/purego"
	"github.com/ebitengine/purego/objc"
)

const pulseName = "display link"

// Fullscreen reports whether a Cocoa window is in the system's own fullscreen.
func Fullscreen(window uintptr) bool {
	const fullscreenStyle = 1 << 14
	return objc.ID(window).Send(objc.RegisterName("styleMask"))&fullscreenStyle != 0
}

// ToggleFullscreen does what the window's green button does.
func ToggleFullscreen(window uintptr) {
	objc.ID(window).Send(objc.RegisterName("toggleFullScreen:"), objc.ID(0))
}

// UseSRGB says what a Cocoa window's colours mean. Without it macOS stretches them over
// all that a wide-gamut display can show.
func UseSRGB(window uintptr) {
	sRGB := objc.ID(objc.GetClass("NSColorSpace")).Send(objc.RegisterName("sRGBColorSpace"))
	objc.ID(window).Send(objc.RegisterName("setColorSpace:"), sRGB)
}

// symbol finds a function in a framework, or returns 0.
func symbol(framework, name string) uintptr {
	library, err := purego.Dlopen("/System/Library/Frameworks/"+framework+".framework/"+framework, purego.RTLD_LAZY)
	if err != nil {
		return 0
	}
	address, _ := purego.Dlsym(library, name)
	return address
}

// bind points a Go variable at a C function, and reports whether that exists.
func bind[Func any](variable *Func, framework, name string) bool {
	address := symbol(framework, name)
	if address != 0 {
		purego.RegisterFunc(variable, address)
	}
	return address != 0
}

// NewVblankSignal returns a CVDisplayLink's pulse, or nil.
func NewVblankSignal() *VblankSignal {
	var (
		create      func(link *uintptr) int32
		setCallback func(link, callback, user uintptr) int32
		setDisplay  func(link uintptr, display uint32) int32
		start, stop func(link uintptr) int32
		link        uintptr
	)
	found := bind(&create, "CoreVideo", "CVDisplayLinkCreateWithActiveCGDisplays") &&
		bind(&setCallback, "CoreVideo", "CVDisplayLinkSetOutputCallback") &&
		bind(&setDisplay, "CoreVideo", "CVDisplayLinkSetCurrentCGDisplay") &&
		bind(&start, "CoreVideo", "CVDisplayLinkStart") && bind(&stop, "CoreVideo", "CVDisplayLinkStop")
	if !found || create(&link) != 0 {
		return nil
	}
	p := newPulse()
	callback := purego.NewCallback(func(_, _, _, _, _, _ uintptr) uintptr {
		p.beat(true)
		return 0
	})
	if setCallback(link, callback, 0) != 0 || start(link) != 0 {
		return nil
	}
	p.display = func(display uintptr) { setDisplay(link, uint32(display)) }
	p.stop = func() { stop(link) }
	return p
}

var nudge = sync.OnceValue(func() func() {
	var (
		newString func(allocator uintptr, text string, encoding uint32) uintptr
		declare   func(name uintptr, kind int32, id *uint32) int32
		id        uint32
	)
	found := bind(&newString, "CoreFoundation", "CFStringCreateWithCString") &&
		bind(&declare, "IOKit", "IOPMAssertionDeclareUserActivity")
	if !found {
		return func() {}
	}
	const utf8, localUser = 0x08000100, 0
	name := newString(0, "fillrect", utf8)
	return func() { declare(name, localUser, &id) }
})

// ResetScreensaver tells the system that someone is watching the screen.
func ResetScreensaver() { nudge()() }

// Sleep pauses the calling thread.
func Sleep(d time.Duration) { time.Sleep(d) }
