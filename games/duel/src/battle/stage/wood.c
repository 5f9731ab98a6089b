/* A wood at dusk, with fireflies. */
#include "stage.h"

SK_SPRITE("stages/wood");

enum { FIREFLY_RANGE = 9, FIREFLY_TICKS_PER_RADIAN = 50 };

static const SkPoint FIREFLY_HOMES[] = {{24, 96}, {70, 58}, {128, 84}, {158, 48}, {186, 100}, {232, 56}, {300, 88}};

static void draw_firefly(SkPoint home, float angle) {
    int x = home.x + (int)(FIREFLY_RANGE * cosf(angle));
    int y = home.y + (int)(FIREFLY_RANGE * sinf(2 * angle) / 2);
    SkColour glow = with_alpha(COLOUR_GOLD, 0x50);
    sk_draw_box(sk_rect(x - 1, y, 3, 1), glow, SK_DEPTH_SCREEN);
    sk_draw_box(sk_rect(x, y - 1, 1, 3), glow, SK_DEPTH_SCREEN);
    sk_draw_box(sk_rect(x, y, 1, 1), COLOUR_GOLD, SK_DEPTH_SCREEN);
}

static void draw(int ticks) {
    draw_layer("stages/wood", "sky");
    draw_layer("stages/wood", "land");
    for (size_t i = 0; i < sizeof FIREFLY_HOMES / sizeof FIREFLY_HOMES[0]; i++) {
        draw_firefly(FIREFLY_HOMES[i], (float)ticks / FIREFLY_TICKS_PER_RADIAN + (float)i);
    }
}

export const Stage stage = {.draw = draw};
