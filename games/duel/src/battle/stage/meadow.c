/* Hills in daylight, under drifting clouds. */
#include "stage.h"

SK_SPRITE("stages/meadow");

enum { CLOUD_TICKS_PER_PIXEL = 10 };

static void draw(int ticks) {
    draw_layer("stages/meadow", "sky");
    draw_drifting_layer("stages/meadow", "clouds", ticks / CLOUD_TICKS_PER_PIXEL);
    draw_layer("stages/meadow", "land");
}

export const Stage stage = {.draw = draw};
