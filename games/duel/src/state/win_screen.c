/* Morning has come. Shows how the player did, and goes back to the title. */
#include "party.h"
#include "stage.h"

SK_SOUND("morning_bell");
SK_MUSIC("morning");
SK_MESSAGE("win-heading");
SK_MESSAGE("win-well-timed");
SK_MESSAGE("win-damage");
SK_MESSAGE("win-retries");
SK_MESSAGE("win-leave");

/* A press that was meant for the battle must not skip the screen. */
enum { LOCKOUT_TICKS = 60 };
enum { HEADING_Y = 19, TALLY_Y = 41 };

static const SkRect PANEL = {60, 8, 200, 78};

typedef struct {
    Overlay* stage_overlay;
    const Stage* stage;
    int ticks;
} WinScreen;

static void init(WinScreen* self) {
    self->stage_overlay = ovl_load("meadow", OVL_STAGE);
    self->stage = ovl_import(self->stage_overlay, "stage");
    sk_sound_play("morning_bell");
    sk_music_play("morning", LOCKOUT_TICKS);
}

static void update(WinScreen* self) {
    self->ticks++;
    if (self->ticks > LOCKOUT_TICKS && (sk_buttons_pressed() & (SK_BUTTON_A | SK_BUTTON_START))) {
        sk_state_stop("title_screen");
    }
}

static void draw(WinScreen* self) {
    self->stage->draw(self->ticks);
    draw_party(SCREEN_WIDTH / 2, "cheer", self->ticks);
    sk_draw_panel(PANEL, SK_DEPTH_SCREEN);
    draw_centred("win-heading", HEADING_Y, COLOUR_GOLD);
    draw_centred("win-well-timed", TALLY_Y, COLOUR_WHITE);
    draw_centred("win-damage", TALLY_Y + LINE_HEIGHT, COLOUR_WHITE);
    draw_centred("win-retries", TALLY_Y + 2 * LINE_HEIGHT, COLOUR_WHITE);
    if (self->ticks > LOCKOUT_TICKS) draw_caption("win-leave");
    draw_fade(self->ticks);
}

static void destroy(WinScreen* self) { ovl_unload(self->stage_overlay); }

SK_STATE(WinScreen, .init = init, .update = update, .draw = draw, .destroy = destroy);
