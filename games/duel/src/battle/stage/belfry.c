/* The top of the tower at night. Clouds race past its arches. */
#include "stage.h"

SK_SPRITE("stages/belfry");

enum { CLOUD_TICKS_PER_PIXEL = 4 };

static void draw(int ticks) {
    draw_layer("stages/belfry", "sky");
    draw_drifting_layer("stages/belfry", "clouds", ticks / CLOUD_TICKS_PER_PIXEL);
    draw_layer("stages/belfry", "land");
}

export const Stage stage = {.draw = draw};
