/* Offers the lost battle again. The flag `battles_won` still says which one it was. */
#include "menu.h"
#include "screen.h"

SK_SPRITE("fighters/sorrel");
SK_SOUND("blip");
SK_SOUND("confirm");
SK_MESSAGE("loss-heading");
SK_MESSAGE("loss-advice");
SK_MESSAGE("loss-retry");
SK_MESSAGE("loss-give-up");

enum { HEADING_Y = 26, OPTIONS_Y = 114, CURSOR_X = 128 };

static const SkPoint HERO = {SCREEN_WIDTH / 2, 98};

typedef struct {
    int ticks;
    bool giving_up;
} LossScreen;

static void update(LossScreen* self) {
    self->ticks++;
    if (self->ticks < FADE_TICKS) return;
    if (cursor_step() != 0) {
        sk_sound_play("blip");
        self->giving_up = !self->giving_up;
    }
    if (sk_buttons_pressed() & (SK_BUTTON_A | SK_BUTTON_START)) {
        sk_sound_play("confirm");
        if (!self->giving_up) sk_flag_set("retries", sk_flag_get("retries") + 1);
        sk_state_stop(self->giving_up ? "title_screen" : "battle");
    }
}

static void draw(LossScreen* self) {
    int chosen_y = OPTIONS_Y + (self->giving_up ? LINE_HEIGHT : 0);
    sk_draw_box(sk_rect(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT), COLOUR_NIGHT, SK_DEPTH_SCREEN);
    draw_centred("loss-heading", HEADING_Y, COLOUR_RED);
    sk_draw_sprite("fighters/sorrel", "dazed", self->ticks, HERO, SK_DEPTH_SCREEN);
    draw_centred("loss-retry", OPTIONS_Y, COLOUR_WHITE);
    draw_centred("loss-give-up", OPTIONS_Y + LINE_HEIGHT, COLOUR_WHITE);
    sk_draw_cursor(sk_point(CURSOR_X, chosen_y + LINE_HEIGHT / 2), SK_DEPTH_SCREEN);
    draw_caption("loss-advice");
    draw_fade(self->ticks);
}

SK_STATE(LossScreen, .update = update, .draw = draw);
