//go:build linux && wayland

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "surface.h"

// These describe the protocol wp_presentation. A signature has a letter for each argument.
static const struct wl_interface *noTypes[7];
static const struct wl_message feedbackEvents[] = {
	{"sync_output", "o", noTypes}, {"presented", "uuuuuuu", noTypes}, {"discarded", "", noTypes},
};
static const struct wl_interface feedbackInterface = {"wp_presentation_feedback", 1, 0, NULL, 3, feedbackEvents};
static const struct wl_interface *feedbackTypes[] = {&wl_surface_interface, &feedbackInterface};
static const struct wl_message requests[] = {{"destroy", "", noTypes}, {"feedback", "on", feedbackTypes}};
static const struct wl_message events[] = {{"clock_id", "u", noTypes}};
static const struct wl_interface presentationInterface = {"wp_presentation", 1, 2, requests, 1, events};
enum { FEEDBACK_REQUEST = 1, SECOND = 1000000000 };

typedef struct {
	Surface *surface;
	int64_t tag;
} Asked;

static void tell(Asked *asked, struct wl_proxy *feedback, Feedback fate) {
	Surface *s = asked->surface;
	fate.tag = asked->tag;
	s->fates[s->told++ % MOST_FATES] = fate;
	free(asked);
	wl_proxy_destroy(feedback);
}

static void onOutput(Asked *asked, struct wl_proxy *feedback, void *output) {}

static void onPresented(Asked *asked, struct wl_proxy *feedback, uint32_t highSeconds, uint32_t seconds,
                        uint32_t nanoseconds, uint32_t period, uint32_t highCount, uint32_t count, uint32_t flags) {
	tell(asked, feedback, (Feedback){.at = ((int64_t)highSeconds << 32 | seconds) * SECOND + nanoseconds, .period = period});
}

static void onDiscarded(Asked *asked, struct wl_proxy *feedback) { tell(asked, feedback, (Feedback){.discarded = 1}); }

void askForFate(Surface *s, int64_t tag) {
	static void (*listener[])(void) = {(void *)onOutput, (void *)onPresented, (void *)onDiscarded};
	// Some compositors never answer, and each question would take their memory and ours for good.
	Asked *asked = s->presentation && s->asked - s->taken < MOST_FATES ? malloc(sizeof *asked) : NULL;
	if (asked) {
		s->asked++;
		*asked = (Asked){s, tag};
		wl_proxy_add_listener(
			wl_proxy_marshal_constructor(s->presentation, FEEDBACK_REQUEST, &feedbackInterface, s->surface, NULL),
			listener, asked);
	}
}

static void onCallback(void *surface, struct wl_callback *callback, uint32_t time) {
	((Surface *)surface)->called = 1;
	wl_callback_destroy(callback);
}

void askForCallback(Surface *s) {
	static const struct wl_callback_listener listener = {onCallback};
	s->called = 0;
	wl_callback_add_listener(wl_surface_frame(s->surface), &listener, s);
}

static void onClock(Surface *s, struct wl_proxy *presentation, uint32_t clock) { s->clock = clock; }

static void onCapabilities(void *surface, struct wl_seat *seat, uint32_t capabilities) {
	((Surface *)surface)->hasKeyboard = (capabilities & WL_SEAT_CAPABILITY_KEYBOARD) != 0;
}

static void onGlobal(void *surface, struct wl_registry *registry, uint32_t name, const char *kind, uint32_t version) {
	static void (*presentationListener[])(void) = {(void *)onClock};
	static const struct wl_seat_listener seatListener = {onCapabilities};
	Surface *s = surface;
	if (strcmp(kind, presentationInterface.name) == 0) {
		s->presentation = wl_registry_bind(registry, name, &presentationInterface, 1);
		wl_proxy_add_listener(s->presentation, presentationListener, s);
	} else if (strcmp(kind, wl_seat_interface.name) == 0 && !s->seat) { // GLFW takes the first too
		s->seat = wl_registry_bind(registry, name, &wl_seat_interface, 1);
		wl_seat_add_listener(s->seat, &seatListener, s);
	}
}

static void onGlobalGone(void *surface, struct wl_registry *registry, uint32_t name) {}

static void *onQueue(Surface *s, void *object) {
	struct wl_proxy *wrapper = wl_proxy_create_wrapper(object);
	wl_proxy_set_queue(wrapper, s->queue);
	return wrapper;
}

// The surface may be NULL. All that this makes lasts as long as the connection.
Surface *watchSurface(struct wl_display *display, struct wl_surface *surface) {
	static const struct wl_registry_listener listener = {onGlobal, onGlobalGone};
	Surface *s = calloc(1, sizeof *s);
	s->display = display;
	s->queue = wl_display_create_queue(display);
	s->surface = surface ? onQueue(s, surface) : NULL;
	wl_registry_add_listener(wl_display_get_registry(onQueue(s, display)), &listener, s);
	wl_display_roundtrip_queue(display, s->queue); // this brings the globals
	wl_display_roundtrip_queue(display, s->queue); // and this, their first events
	return s;
}

static void onKeymap(void *surface, struct wl_keyboard *keyboard, uint32_t format, int32_t file, uint32_t size) {
	((Surface *)surface)->hasKeymap = format == WL_KEYBOARD_KEYMAP_FORMAT_XKB_V1;
	close(file);
}

static void onEnter(void *surface, struct wl_keyboard *keyboard, uint32_t serial, struct wl_surface *focus,
                    struct wl_array *keys) {}
static void onLeave(void *surface, struct wl_keyboard *keyboard, uint32_t serial, struct wl_surface *focus) {}
static void onKey(void *surface, struct wl_keyboard *keyboard, uint32_t serial, uint32_t time, uint32_t key,
                  uint32_t state) {}
static void onModifiers(void *surface, struct wl_keyboard *keyboard, uint32_t serial, uint32_t depressed,
                        uint32_t latched, uint32_t locked, uint32_t group) {}

int probe(int *hasSeat, int *hasKeymap) {
	// Every event of version 1 needs a handler: modifiers may arrive with no window, and libwayland aborts on NULL.
	static const struct wl_keyboard_listener listener = {onKeymap, onEnter, onLeave, onKey, onModifiers};
	struct wl_display *display = wl_display_connect(NULL);
	if (!display) return 0;
	Surface *s = watchSurface(display, NULL);
	if (s->hasKeyboard) {
		wl_keyboard_add_listener(wl_seat_get_keyboard(s->seat), &listener, s);
		wl_display_roundtrip_queue(display, s->queue);
	}
	*hasSeat = s->seat != NULL;
	*hasKeymap = s->hasKeymap;
	wl_display_disconnect(display);
	free(s);
	return 1;
}

void readEvents(Surface *s, int milliseconds) {
	if (wl_display_prepare_read_queue(s->display, s->queue) == 0) {
		struct pollfd connection = {wl_display_get_fd(s->display), POLLIN};
		wl_display_flush(s->display);
		if (poll(&connection, 1, milliseconds) > 0) {
			wl_display_read_events(s->display);
		} else {
			wl_display_cancel_read(s->display);
		}
	}
	wl_display_dispatch_queue_pending(s->display, s->queue);
}

int64_t clockOf(Surface *s) {
	struct timespec now = {0};
	clock_gettime(s->clock, &now);
	return (int64_t)now.tv_sec * SECOND + now.tv_nsec;
}
