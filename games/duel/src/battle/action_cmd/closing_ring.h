/* A ring that closes on a mark as a blow lands, for the commands that take one well-timed press. */
#pragma once

#include "action_command.h"
#include "screen.h"

SK_SPRITE("ring");

enum {
    RING_CLOSING_TICKS = 30, /* The length of the animation `closing`. */
    RING_GRACE_TICKS = 4,    /* The ring closes this long before the blow, so that a slightly late press counts. */
};

/* Only the first press is judged, so tapping away does not pay. */
static inline Verdict judge_press(const Prompt* prompt, SkButtons button, int window_ticks) {
    int ticks_left = prompt->deadline - prompt->ticks;
    if (sk_buttons_pressed() & button) return ticks_left < window_ticks ? VERDICT_GOOD : VERDICT_EARLY;
    return ticks_left > 0 ? VERDICT_PENDING : VERDICT_LATE;
}

static inline void draw_ring(const Prompt* prompt, SkColour colour) {
    int closing_ticks = prompt->ticks - (prompt->deadline - RING_GRACE_TICKS - RING_CLOSING_TICKS);
    sk_draw_sprite("ring", "mark", 0, prompt->position, SK_DEPTH_SCREEN);
    if (closing_ticks >= 0) {
        sk_draw_sprite_tinted("ring", "closing", closing_ticks, prompt->position, colour, SK_DEPTH_SCREEN);
    }
}
