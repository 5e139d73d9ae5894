// Preloaded into a program, this has the folder $STAND_IN_INPUT pose as /dev/input.
// Each eventN there is a FIFO of input events, and eventN.keys lists the codes of
// the device's keys. Every device has two axes, which stay at rest.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static const char prefix[] = "/dev/input";

DIR *opendir(const char *path) {
	DIR *(*next)(const char *) = dlsym(RTLD_NEXT, "opendir");
	return next(strcmp(path, prefix) ? path : getenv("STAND_IN_INPUT"));
}

int open(const char *path, int flags, ...) {
	va_list args;
	va_start(args, flags);
	mode_t mode = va_arg(args, mode_t);
	va_end(args);
	char ours[1024];
	if (!strncmp(path, prefix, strlen(prefix))) {
		snprintf(ours, sizeof ours, "%s%s", getenv("STAND_IN_INPUT"), path + strlen(prefix));
		path = ours;
		flags |= O_RDWR; // a FIFO with no writer reads as ended, on which GLFW would spin
	}
	return syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}

// keysOf opens the list that goes with a descriptor, if that is one of our devices.
static FILE *keysOf(int fd) {
	char link[64], path[1024] = "";
	snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
	return readlink(link, path, sizeof path - 8) > 0 ? fopen(strcat(path, ".keys"), "r") : NULL;
}

int ioctl(int fd, unsigned long request, ...) {
	va_list args;
	va_start(args, request);
	unsigned char *answer = va_arg(args, unsigned char *);
	va_end(args);
	FILE *keys = _IOC_TYPE(request) == 'E' ? keysOf(fd) : NULL;
	if (!keys) return syscall(SYS_ioctl, fd, request, answer);

	memset(answer, 0, _IOC_SIZE(request));
	unsigned number = _IOC_NR(request), code;
	if (request == EVIOCGID) *(struct input_id *)answer = (struct input_id){BUS_USB, 0x1209, 0x0001, 1};
	if (number == _IOC_NR(EVIOCGNAME(0))) strcpy((char *)answer, "stand-in");
	if (number == _IOC_NR(EVIOCGBIT(0, 0))) answer[0] = 1 << EV_KEY | 1 << EV_ABS;
	if (number == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) answer[0] = 1 << ABS_X | 1 << ABS_Y;
	int asksAboutAxis = request == EVIOCGABS(ABS_X) || request == EVIOCGABS(ABS_Y);
	if (asksAboutAxis) *(struct input_absinfo *)answer = (struct input_absinfo){0, -99, 99};
	while (number == _IOC_NR(EVIOCGBIT(EV_KEY, 0)) && fscanf(keys, "%u", &code) == 1) answer[code / 8] |= 1 << code % 8;
	fclose(keys);
	return 0;
}
