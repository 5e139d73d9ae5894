// This file gives one name to each thing that SDL2 and SDL3 spell differently.

#ifdef SDL3

#include <SDL3/SDL.h>

typedef SDL_FRect Part;
#define CHANNEL(byte) ((byte) / 255.0f)
#define SMOOTH SDL_SCALEMODE_LINEAR
#define fill SDL_RenderFillRect
#define copy SDL_RenderTexture
#define copy_turned SDL_RenderTextureRotated

static SDL_Renderer *open_window(int width, int height) {
	return SDL_CreateRenderer(SDL_CreateWindow("SDL3", width, height, 0), NULL);
}

static void read_pixel(SDL_Renderer *renderer) {
	SDL_DestroySurface(SDL_RenderReadPixels(renderer, &(SDL_Rect){0, 0, 1, 1}));
}

#else

#include <SDL2/SDL.h>

typedef SDL_Rect Part;
#define CHANNEL(byte) (byte)
#define SMOOTH SDL_ScaleModeLinear
#define fill SDL_RenderFillRectF
#define copy SDL_RenderCopyF
#define copy_turned SDL_RenderCopyExF

static SDL_Renderer *open_window(int width, int height) {
	return SDL_CreateRenderer(SDL_CreateWindow("SDL2", 0, 0, width, height, 0), -1, 0);
}

static void read_pixel(SDL_Renderer *renderer) {
	Uint32 pixel;
	SDL_RenderReadPixels(renderer, &(SDL_Rect){0, 0, 1, 1}, SDL_PIXELFORMAT_RGBA32, &pixel, sizeof pixel);
}

#endif
