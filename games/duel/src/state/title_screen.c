/* The first game state. It clears the flags for a new game, and shows the buttons. */
#include "party.h"
#include "stage.h"

SK_SPRITE("title");
SK_SOUND("confirm");
SK_MUSIC("morning");
SK_MESSAGE("title-story");
SK_MESSAGE("title-begin");
SK_MESSAGE("title-button");
SK_MESSAGE("title-key");
SK_MESSAGE("title-button-a");
SK_MESSAGE("title-button-b");

enum { STORY_Y = 62, PARTY_X = 80, PADDING = 7 };

static const SkPoint LOGO = {SCREEN_WIDTH / 2, 32};
static const SkRect LEGEND = {160, 92, 152, 3 * LINE_HEIGHT + 2 * PADDING};

typedef struct {
    Overlay* stage_overlay;
    const Stage* stage;
    int ticks;
} TitleScreen;

static void init(TitleScreen* self) {
    sk_save_reset();
    self->stage_overlay = ovl_load("meadow", OVL_STAGE);
    self->stage = ovl_import(self->stage_overlay, "stage");
    sk_music_play("morning", FADE_TICKS);
}

static void update(TitleScreen* self) {
    self->ticks++;
    if (sk_buttons_pressed() & (SK_BUTTON_A | SK_BUTTON_START)) {
        sk_sound_play("confirm");
        sk_state_stop("battle");
    }
}

static SkRect legend_line(int index) {
    SkRect inside = grown(LEGEND, -PADDING);
    return sk_rect(inside.x, inside.y + index * LINE_HEIGHT, inside.width, LINE_HEIGHT);
}

static void draw_button(const char* message, SkButtons button, SkRect line) {
    sk_draw_text(message, line, SK_ALIGN_LEFT, COLOUR_WHITE, SK_DEPTH_SCREEN);
    sk_draw_binding(button, line, SK_ALIGN_RIGHT, COLOUR_GOLD, SK_DEPTH_SCREEN);
}

static void draw_legend(void) {
    sk_draw_panel(LEGEND, SK_DEPTH_SCREEN);
    sk_draw_text("title-button", legend_line(0), SK_ALIGN_LEFT, COLOUR_GREY, SK_DEPTH_SCREEN);
    sk_draw_text("title-key", legend_line(0), SK_ALIGN_RIGHT, COLOUR_GREY, SK_DEPTH_SCREEN);
    draw_button("title-button-a", SK_BUTTON_A, legend_line(1));
    draw_button("title-button-b", SK_BUTTON_B, legend_line(2));
}

static void draw(TitleScreen* self) {
    self->stage->draw(self->ticks);
    draw_party(PARTY_X, "idle", self->ticks);
    sk_draw_sprite("title", "idle", 0, LOGO, SK_DEPTH_SCREEN);
    draw_centred("title-story", STORY_Y, COLOUR_INK);
    draw_legend();
    draw_caption("title-begin");
    draw_fade(self->ticks);
}

static void destroy(TitleScreen* self) { ovl_unload(self->stage_overlay); }

SK_STATE(TitleScreen, .init = init, .update = update, .draw = draw, .destroy = destroy);
