/* Draws the frames of `scripts/bench drawing` with SDL's software blitter, in the fastest of its modes.
 *
 * Standard input has 32-bit numbers: the screen's size; a count of images, each with its size and its RGBA; a count of
 * frames; and a count of blits, each with an image and a corner. Standard output gets the nanoseconds that a frame
 * took, and the last frame's pixels. */
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_IMAGES = 4096, MAX_BLITS = 1 << 20, RUNS = 9 };

typedef struct {
    int32_t image, x, y;
} Blit;

static SDL_Surface* images[MAX_IMAGES];
static Blit blits[MAX_BLITS];

static void read_exactly(void* into, size_t bytes) {
    if (fread(into, 1, bytes, stdin) != bytes) {
        exit(EXIT_FAILURE);
    }
}

static int32_t read_number(int32_t most) {
    int32_t number = 0;
    read_exactly(&number, sizeof number);
    if (number < 0 || number > most) {
        exit(EXIT_FAILURE);
    }
    return number;
}

static SDL_Surface* read_image(void) {
    int32_t width = read_number(INT16_MAX);
    int32_t height = read_number(INT16_MAX);
    SDL_Surface* read = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    size_t bytes = (size_t)4 * width * height;
    read_exactly(read->pixels, bytes);
    SDL_bool is_opaque = SDL_TRUE;
    for (size_t alpha = 3; alpha < bytes; alpha += 4) {
        is_opaque &= ((Uint8*)read->pixels)[alpha] == SDL_ALPHA_OPAQUE;
    }
    /* In the screen's own format, an opaque image is simply copied. */
    SDL_Surface* image =
        SDL_ConvertSurfaceFormat(read, is_opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_SetSurfaceBlendMode(image, is_opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_FreeSurface(read);
    return image;
}

static double seconds_to_draw(SDL_Surface* screen, int32_t count) {
    Uint64 started = SDL_GetPerformanceCounter();
    for (const Blit* blit = blits; blit < blits + count; blit++) {
        SDL_BlitSurface(images[blit->image], NULL, screen, &(SDL_Rect){.x = blit->x, .y = blit->y});
    }
    return (double)(SDL_GetPerformanceCounter() - started) / (double)SDL_GetPerformanceFrequency();
}

int main(void) {
    int32_t width = read_number(INT16_MAX);
    int32_t height = read_number(INT16_MAX);
    SDL_Surface* screen = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    int32_t image_count = read_number(MAX_IMAGES);
    for (int32_t image = 0; image < image_count; image++) {
        images[image] = read_image();
    }
    int32_t frames = read_number(MAX_BLITS);
    int32_t count = read_number(MAX_BLITS);
    read_exactly(blits, count * sizeof *blits);

    double least = INT32_MAX;
    for (int is_run_length_encoded = 0; is_run_length_encoded < 2; is_run_length_encoded++) {
        for (int32_t image = 0; image < image_count; image++) {
            SDL_SetSurfaceRLE(images[image], is_run_length_encoded);
        }
        for (int run = 0; run < RUNS; run++) {
            double seconds = seconds_to_draw(screen, count);
            least = SDL_min(least, seconds);
        }
    }
    int32_t nanoseconds = (int32_t)(least * 1e9 / frames);
    SDL_Surface* picture = SDL_ConvertSurfaceFormat(screen, SDL_PIXELFORMAT_RGBA32, 0);
    return fwrite(&nanoseconds, sizeof nanoseconds, 1, stdout) != 1 ||
           fwrite(picture->pixels, (size_t)picture->pitch * height, 1, stdout) != 1;
}
