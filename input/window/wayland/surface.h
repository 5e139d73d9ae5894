#include <stdint.h>
#include <wayland-client.h>

// A Feedback is what became of a frame. Times are in nanoseconds.
typedef struct {
	int64_t tag, at, period;
	int discarded;
} Feedback;

enum { MOST_FATES = 64 };

// A Surface has an event queue of its own, so that waiting disturbs nothing else.
typedef struct {
	struct wl_display *display;
	struct wl_event_queue *queue;
	struct wl_surface *surface;
	struct wl_proxy *presentation; // NULL if the compositor has none
	struct wl_seat *seat;
	int clock, hasKeyboard, hasKeymap, called;
	Feedback fates[MOST_FATES]; // a ring buffer
	unsigned asked, told, taken;
} Surface;

Surface *watchSurface(struct wl_display *display, struct wl_surface *surface);
int probe(int *hasSeat, int *hasKeymap);
void askForCallback(Surface *s);
void askForFate(Surface *s, int64_t tag);
void readEvents(Surface *s, int milliseconds);
int64_t clockOf(Surface *s);
