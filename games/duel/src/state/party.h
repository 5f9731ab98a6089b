/* The three friends, standing together on the title and win screens. */
#pragma once

#include "battle.h"
#include "screen.h"

SK_SPRITE("fighters/sorrel");
SK_SPRITE("fighters/cinder");
SK_SPRITE("fighters/dew");

static inline void draw_party(int middle_x, const char* animation, int ticks) {
    enum { SPACING = 38, CINDER_HOVER = 6 };
    sk_draw_sprite("fighters/dew", animation, ticks, sk_point(middle_x - SPACING, GROUND_Y), SK_DEPTH_SCREEN);
    sk_draw_sprite("fighters/sorrel", animation, ticks, sk_point(middle_x, GROUND_Y), SK_DEPTH_SCREEN);
    sk_draw_sprite("fighters/cinder", animation, ticks, sk_point(middle_x + SPACING, GROUND_Y - CINDER_HOVER),
                   SK_DEPTH_SCREEN);
}
