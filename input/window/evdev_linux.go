package window

/*
#include <dirent.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

typedef struct { char name[256]; unsigned char keys[KEY_CNT / 8]; } Device;

// This goes through the C library as GLFW does, so that both see the same devices.
static int listDevices(Device *devices, int capacity) {
	int count = 0;
	DIR *directory = opendir("/dev/input");
	for (struct dirent *entry; directory && count < capacity && (entry = readdir(directory));) {
		char path[300];
		snprintf(path, sizeof path, "/dev/input/%s", entry->d_name);
		if (strncmp(entry->d_name, "event", 5) || strchr(entry->d_name, '.')) continue;
		int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
		if (fd < 0) continue;
		Device *d = memset(&devices[count], 0, sizeof(Device));
		int named = ioctl(fd, EVIOCGNAME(sizeof d->name - 1), d->name) >= 0;
		if (named && ioctl(fd, EVIOCGBIT(EV_KEY, sizeof d->keys), d->keys) >= 0) count++;
		close(fd);
	}
	if (directory) closedir(directory);
	return count;
}
*/
import "C"

// devices lists the input devices that we may read. It can take seconds.
func devices() (all []device) {
	var found [64]C.Device
	for _, d := range found[:C.listDevices(&found[0], C.int(len(found)))] {
		next := device{name: C.GoString(&d.name[0])}
		for code := range 8 * len(d.keys) {
			if d.keys[code/8]>>(code%8)&1 != 0 {
				next.keys = append(next.keys, code)
			}
		}
		all = append(all, next)
	}
	return all
}
