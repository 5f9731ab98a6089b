/* Colours and drawing that every screen shares. All is drawn at `SK_DEPTH_SCREEN`, where later calls go on top. */
#pragma once

#include <smallkey.h>

enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 180, LINE_HEIGHT = 13, FADE_TICKS = 20 };

#define COLOUR_INK 0x1f1a2effU
#define COLOUR_NIGHT 0x302c47ffU
#define COLOUR_WHITE 0xfbf8eeffU
#define COLOUR_GREY 0x8c90a6ffU
#define COLOUR_SLATE 0x474463ffU
#define COLOUR_GOLD 0xffdc6bffU
#define COLOUR_RED 0xf0707fffU
#define COLOUR_GREEN 0x8fc25fffU
#define COLOUR_BLUE 0x8ad3d8ffU

static inline SkColour with_alpha(SkColour colour, int alpha) { return (colour & ~0xffU) | alpha; }

static inline SkRect grown(SkRect area, int by) {
    return sk_rect(area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by);
}

/* Draws a message in the middle of a line that spans the screen. */
static inline void draw_centred(const char* message, int top, SkColour colour) {
    sk_draw_text(message, sk_rect(0, top, SCREEN_WIDTH, LINE_HEIGHT), SK_ALIGN_CENTRE, colour, SK_DEPTH_SCREEN);
}

/* Draws a message in a panel along the bottom of the screen. */
static inline void draw_caption(const char* message) {
    const SkRect panel = {8, 155, 304, 21};
    sk_draw_panel(panel, SK_DEPTH_SCREEN);
    sk_draw_text(message, panel, SK_ALIGN_CENTRE, COLOUR_WHITE, SK_DEPTH_SCREEN);
}

static inline void draw_gauge(SkRect area, int value, int full, SkColour colour) {
    sk_draw_box(grown(area, 1), COLOUR_INK, SK_DEPTH_SCREEN);
    sk_draw_box(area, COLOUR_SLATE, SK_DEPTH_SCREEN);
    area.width = area.width * value / full;
    sk_draw_box(area, colour, SK_DEPTH_SCREEN);
}

/* Covers the screen wholly at 0 ticks, and not at all from `FADE_TICKS` on. */
static inline void draw_fade(int ticks) {
    if (ticks >= FADE_TICKS) return;
    SkColour veil = with_alpha(COLOUR_INK, 0xff * (FADE_TICKS - ticks) / FADE_TICKS);
    sk_draw_box(sk_rect(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT), veil, SK_DEPTH_SCREEN);
}
