package sound

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>

static void ignore(const char *file, int line, const char *function, int code, const char *format, ...) {}

static void quiet(void) {
	void *alsa = dlopen("libasound.so.2", RTLD_NOW);
	int (*setHandler)(void *) = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : 0;
	if (setHandler) setHandler(ignore);
}
*/
import "C"

// quietLibrary stops ALSA from printing dozens of lines when there is no sound card.
func quietLibrary() { C.quiet() }
