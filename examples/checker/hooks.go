package checker

// Package gl finds each function by its name, so this file gives it hooks in place of five of the
// driver's functions. A student need not read it.

/*
#include <stdint.h>

extern void hookDrawArrays(unsigned mode, int first, int count);
extern void hookDrawArraysInstanced(unsigned mode, int first, int count, int instances);
extern void hookDrawElements(unsigned mode, int count, unsigned kind, uintptr_t offset);
extern void hookDrawElementsInstanced(unsigned mode, int count, unsigned kind, uintptr_t offset, int instances);
extern void hookLinkProgram(unsigned program);

static void drawArrays(void *real, unsigned mode, int first, int count, int instances) {
	((void (*)(unsigned, int, int, int))real)(mode, first, count, instances);
}
static void drawElements(void *real, unsigned mode, int count, unsigned kind, uintptr_t offset, int instances) {
	((void (*)(unsigned, int, unsigned, uintptr_t, int))real)(mode, count, kind, offset, instances);
}
static void linkProgram(void *real, unsigned program) { ((void (*)(unsigned))real)(program); }
*/
import "C"

import (
	"fmt"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
)

func installHooks() error {
	hooks := map[string]unsafe.Pointer{
		"glDrawArrays": C.hookDrawArrays, "glDrawArraysInstanced": C.hookDrawArraysInstanced,
		"glDrawElements": C.hookDrawElements, "glDrawElementsInstanced": C.hookDrawElementsInstanced,
		"glLinkProgram": C.hookLinkProgram,
	}
	return gl.InitWithProcAddrFunc(func(name string) unsafe.Pointer {
		if hooks[name] != nil {
			return hooks[name]
		}
		return glfw.GetProcAddress(name)
	})
}

//export hookDrawArrays
func hookDrawArrays(mode C.uint, first, count C.int) { hookDrawArraysInstanced(mode, first, count, 1) }

//export hookDrawArraysInstanced
func hookDrawArraysInstanced(mode C.uint, first, count, instances C.int) {
	name := fmt.Sprintf("%s of %d vertices from %d, in %d instances", formatEnum(int32(mode)), count, first, instances)
	captureCall(name, uint32(mode), int(count), int(instances), func() {
		C.drawArrays(glfw.GetProcAddress("glDrawArraysInstanced"), mode, first, count, instances)
	})
}

//export hookDrawElements
func hookDrawElements(mode C.uint, count C.int, kind C.uint, offset C.uintptr_t) {
	hookDrawElementsInstanced(mode, count, kind, offset, 1)
}

//export hookDrawElementsInstanced
func hookDrawElementsInstanced(mode C.uint, count C.int, kind C.uint, offset C.uintptr_t, instances C.int) {
	name := fmt.Sprintf("%s of %d %s indices, in %d instances",
		formatEnum(int32(mode)), count, formatEnum(int32(kind)), instances)
	if getInteger(gl.ELEMENT_ARRAY_BUFFER_BINDING) == 0 { // a driver may take the offset for an address
		calls = append(calls, DrawCall{name: name + ", with no index buffer bound"})
		return
	}
	captureCall(name, uint32(mode), int(count), int(instances), func() {
		C.drawElements(glfw.GetProcAddress("glDrawElementsInstanced"), mode, count, kind, offset, instances)
	})
}

//export hookLinkProgram
func hookLinkProgram(program C.uint) {
	requestFeedback(uint32(program))
	C.linkProgram(glfw.GetProcAddress("glLinkProgram"), program)
}
