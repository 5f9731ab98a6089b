/* What a stage overlay (`src/battle/stage/`) exports, as `stage`. */
#pragma once

#include "screen.h"

typedef struct {
    void (*draw)(int ticks);
} Stage;

/* Draws one of a stage's layers, which are as large as the screen. */
static inline void draw_layer(const char* sprite, const char* layer) {
    sk_draw_sprite(sprite, layer, 0, sk_point(0, 0), SK_DEPTH_SCREEN);
}

/* Draws a layer that drifts to the left and wraps round. */
static inline void draw_drifting_layer(const char* sprite, const char* layer, int pixels) {
    int left = -(pixels % SCREEN_WIDTH);
    sk_draw_sprite(sprite, layer, 0, sk_point(left, 0), SK_DEPTH_SCREEN);
    sk_draw_sprite(sprite, layer, 0, sk_point(left + SCREEN_WIDTH, 0), SK_DEPTH_SCREEN);
}
