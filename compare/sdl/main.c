// This program draws a scene of fillrect bench with SDL's OpenGL renderer.
// It builds with SDL2, or with SDL3 if SDL3 is defined.
//
// Usage: sdl2 SCENE FRAMES

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "versions.h"

// The workload is that of internal/app/bench.
enum { WIDTH = 1280, HEIGHT = 720, ACROSS = 4, CELL = 16, CELLS = ACROSS * ACROSS, SIDE = ACROSS * CELL };

typedef struct {
	const char *name;
	int count;
	float size;
	Uint8 alpha;
	enum { FILLED, SPRITES, TURNED, APART, TRIANGLES, SHEETS, ADDITIVE, LAYERS, STREAM, GRADIENTS } kind;
} Scene;

static const Scene scenes[] = {
	{"empty", 0, 0, 255, FILLED},         {"game", 12, 10, 255, FILLED},    {"many", 10000, 8, 255, FILLED},
	{"swarm", 100000, 4, 255, FILLED},    {"blend", 2000, 64, 128, FILLED}, {"million", 1000000, 2, 255, FILLED},
	{"sprites", 10000, 16, 255, SPRITES}, {"turned", 10000, 16, 255, TURNED}, {"apart", 10000, 16, 255, APART},
	{"triangles", 10000, 16, 255, TRIANGLES}, {"sheets", 2000, 16, 255, SHEETS}, {"additive", 4000, 16, 255, ADDITIVE},
	{"layers", 50, 128, 255, LAYERS},     {"stream", 1, 0, 255, STREAM},    {"gradients", 2000, 32, 255, GRADIENTS},
};

typedef struct {
	float x, y, vx, vy;
	Uint8 r, g, b;
} Square;

static Scene scene;
static Square *squares;
static SDL_Vertex *vertices;
static SDL_Renderer *renderer;
static SDL_Texture *sheet, *cells[CELLS], *sheets[8], *layer, *stream;
static SDL_Color texels[1024][WIDTH];

static float next(void) {
	static Uint32 state = 1;
	state = state * 1664525 + 1013904223;
	return (float)(state >> 8) / (1 << 24);
}

static void scatter(void) {
	for (Square *q = squares; q < squares + scene.count; q++) {
		q->x = next() * (WIDTH - scene.size);
		q->y = next() * (HEIGHT - scene.size);
		q->vx = next() * 4 - 2;
		q->vy = next() * 4 - 2;
		q->r = next() * 256;
		q->g = next() * 256;
		q->b = next() * 256;
	}
}

// create_texture fills a texture from the texels at origin, unless that is NULL.
static SDL_Texture *create_texture(int access, const SDL_Color *origin, int width, int height) {
	SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, access, width, height);
	if (origin) SDL_UpdateTexture(texture, NULL, origin, sizeof texels[0]);
	SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
	SDL_SetTextureScaleMode(texture, SMOOTH);
	return texture;
}

static void create_textures(void) {
	for (int n = 0; n < 1024 * WIDTH; n++) {
		int x = n % WIDTH, y = n / WIDTH, dx = 2 * (x % CELL) - 15, dy = 2 * (y % CELL) - 15;
		texels[y][x] = (SDL_Color){4 * x, 4 * y, 128, dx * dx + dy * dy < 196 ? 255 : 0};
	}
	sheet = create_texture(SDL_TEXTUREACCESS_STATIC, texels[0], SIDE, SIDE);
	stream = create_texture(SDL_TEXTUREACCESS_STREAMING, NULL, WIDTH, HEIGHT);
	layer = create_texture(SDL_TEXTUREACCESS_TARGET, NULL, 128, 128);
	SDL_SetTextureAlphaMod(layer, 128);
	for (int n = 0; n < 8; n++) {
		sheets[n] = create_texture(SDL_TEXTUREACCESS_STATIC, texels[0], 1024, 1024);
	}
	for (int n = 0; n < CELLS; n++) {
		cells[n] = create_texture(SDL_TEXTUREACCESS_STATIC, &texels[n / ACROSS * CELL][n % ACROSS * CELL], CELL, CELL);
	}
}

enum { CORNERS = 6 };
static const float corners[CORNERS][2] = {{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}, lean = 0.25f;

static void draw_square(int n) {
	const Square *q = &squares[n];
	SDL_FRect place = {q->x, q->y, scene.size, scene.size};
	Part part = {n % ACROSS * CELL, n / ACROSS % ACROSS * CELL, CELL, CELL};
	switch (scene.kind) {
	case FILLED:
		SDL_SetRenderDrawColor(renderer, q->r, q->g, q->b, scene.alpha);
		fill(renderer, &place);
		break;
	case SPRITES:
		copy(renderer, sheet, &part, &place);
		break;
	case TURNED:
		copy_turned(renderer, sheet, &part, &place, q->r * 360.0 / 256, NULL, SDL_FLIP_NONE);
		break;
	case APART:
		copy(renderer, cells[n % CELLS], NULL, &place);
		break;
	case SHEETS:
		copy(renderer, sheets[n % 8], &part, &place);
		break;
	case ADDITIVE:
		SDL_SetTextureBlendMode(sheet, n % 2 ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
		copy(renderer, sheet, &part, &place);
		break;
	case LAYERS:
		SDL_SetRenderTarget(renderer, layer);
		SDL_SetRenderDrawColor(renderer, 0, 0, 0, 0);
		SDL_RenderClear(renderer);
		for (int i = 0; i < 20; i++) {
			part = (Part){i % ACROSS * CELL, i / ACROSS % ACROSS * CELL, CELL, CELL};
			copy(renderer, sheet, &part, &(SDL_FRect){i % 5 * 20, i / 5 * 24, 40, 40});
		}
		SDL_SetRenderTarget(renderer, NULL);
		copy(renderer, layer, NULL, &place);
		break;
	case STREAM:
		texels[8][8].r++;
		SDL_UpdateTexture(stream, NULL, texels, sizeof texels[0]);
		copy(renderer, stream, NULL, NULL);
		break;
	case GRADIENTS: // SDL has no gradients, so these are vertex colours
		for (int i = 0; i < CORNERS; i++) {
			float x = corners[i][0], y = corners[i][1];
			vertices[i] = (SDL_Vertex){
				{q->x + scene.size * x, q->y + scene.size * y}, {CHANNEL(255 - 255 * y), 0, CHANNEL(255 * y), CHANNEL(255)},
			};
		}
		SDL_RenderGeometry(renderer, NULL, vertices, CORNERS, NULL, 0);
		break;
	case TRIANGLES:
		for (int i = 0; i < CORNERS; i++) {
			float x = corners[i][0], y = corners[i][1];
			vertices[CORNERS * n + i] = (SDL_Vertex){
				{q->x + scene.size * (x + y * lean), q->y + scene.size * (y - x * lean)},
				{CHANNEL(q->r), CHANNEL(q->g), CHANNEL(q->b), CHANNEL(255)},
				{(part.x + CELL * x) / SIDE, (part.y + CELL * y) / SIDE},
			};
		}
		break;
	}
}

// run draws some frames, waits for the GPU, and returns the time in milliseconds.
static double run(int frames) {
	for (; frames > 0; frames--) {
		for (SDL_Event event; SDL_PollEvent(&event);) {
		}
		for (Square *q = squares; q < squares + scene.count; q++) {
			q->x += q->vx;
			q->y += q->vy;
			if (q->x < 0 || q->x > WIDTH - scene.size) q->vx = -q->vx;
			if (q->y < 0 || q->y > HEIGHT - scene.size) q->vy = -q->vy;
		}
		SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
		SDL_RenderClear(renderer);
		for (int n = 0; n < scene.count; n++) {
			draw_square(n);
		}
		if (scene.kind == TRIANGLES) SDL_RenderGeometry(renderer, sheet, vertices, CORNERS * scene.count, NULL, 0);
		SDL_RenderPresent(renderer);
	}
	read_pixel(renderer);
	return 1000.0 * SDL_GetPerformanceCounter() / SDL_GetPerformanceFrequency();
}

int main(int argc, char **argv) {
	for (size_t n = 0; argc == 3 && n < SDL_arraysize(scenes); n++) {
		if (strcmp(scenes[n].name, argv[1]) == 0) scene = scenes[n];
	}
	if (argc == 3 && !scene.name) return 3;
	int frames = scene.name ? atoi(argv[2]) : 0;
	if (frames < 1) {
		fprintf(stderr, "usage: %s SCENE FRAMES\n", argv[0]);
		return 2;
	}
	SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
	SDL_SetHint("SDL_RENDER_BATCHING", "1"); // SDL2 turns this off when a driver is named
	SDL_Init(SDL_INIT_VIDEO);
	renderer = open_window(WIDTH, HEIGHT);
	squares = calloc(scene.count + 1, sizeof *squares);
	vertices = calloc(CORNERS * scene.count + 1, sizeof *vertices);
	if (!renderer || !squares || !vertices) {
		fprintf(stderr, "%s cannot start: %s\n", argv[0], SDL_GetError());
		return 1;
	}
	SDL_SetRenderDrawBlendMode(renderer, scene.alpha < 255 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
	scatter();
	create_textures();
	double start = run(SDL_max(3, frames / 5));
	printf("{\"ms_per_frame\":%f}\n", (run(frames) - start) / frames);
	SDL_Quit();
	return 0;
}
