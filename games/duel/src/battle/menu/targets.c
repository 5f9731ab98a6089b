/* Picks the foe that a move is aimed at. The command menu has made sure that there is one. */
#include "menu.h"
#include "screen.h"

SK_SPRITE("effects");
SK_SOUND("blip");
SK_SOUND("confirm");

enum { POINTER_RISE = 8 };

static int chosen = -1;
static int ticks;

static void choose_next(const Battle* battle, int step) {
    do {
        chosen = (chosen + step + MAX_FOES) % MAX_FOES;
    } while (!can_aim_at(battle->move->aim, &battle->foes[chosen]));
}

static void open(Battle* battle) { choose_next(battle, 1); }

static Answer update(Battle* battle) {
    ticks++;
    int step = cursor_step();
    if (step != 0) {
        sk_sound_play("blip");
        choose_next(battle, step);
    }
    if (sk_buttons_pressed() & SK_BUTTON_B) {
        sk_sound_play("blip");
        return ANSWER_BACK;
    }
    if (!(sk_buttons_pressed() & SK_BUTTON_A)) return ANSWER_NONE_YET;
    sk_sound_play("confirm");
    battle->target = &battle->foes[chosen];
    return ANSWER_TARGET;
}

static void draw(const Battle* battle) {
    const Fighter* foe = &battle->foes[chosen];
    sk_draw_sprite("effects", "pointer", ticks, sk_point_sub(top_of(foe), sk_point(0, POINTER_RISE)), SK_DEPTH_SCREEN);
    draw_caption(foe->profile->about);
}

export const Menu menu = {.open = open, .update = update, .draw = draw};
