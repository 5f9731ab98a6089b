/* Cinder takes a deep breath, and throws fire at every foe. */
#include "move_script.h"

SK_SPRITE("effects");
SK_SOUND("flare");

enum { PLAIN_DAMAGE = 1, WELL_TIMED_DAMAGE = 2 };
enum { PATIENCE_TICKS = 180, FLIGHT_TICKS = 36, FLIGHT_HEIGHT = 48 };

static bool in_flight;

static bool breathe_in(Battle* battle, int ticks) {
    if (ticks == 0) {
        battle->mover->pose = POSE_READY;
        battle->prompt("hold_release", top_of(battle->mover), PATIENCE_TICKS);
    }
    return battle->verdict != VERDICT_PENDING;
}

static bool breathe_out(Battle* battle, int ticks) {
    if (ticks == 0) {
        sk_sound_play("flare");
        battle->mover->pose = POSE_ATTACK;
    }
    in_flight = ticks < FLIGHT_TICKS;
    return !in_flight;
}

static bool burn(Battle* battle, int ticks) {
    int damage = battle->verdict == VERDICT_GOOD ? WELL_TIMED_DAMAGE : PLAIN_DAMAGE;
    for (int i = 0; i < MAX_FOES; i++) {
        if (is_standing(&battle->foes[i])) battle->damage(&battle->foes[i], damage, DAMAGE_FIRE);
    }
    battle->mover->pose = POSE_IDLE;
    return true;
}

static void draw(const Battle* battle, int ticks) {
    if (!in_flight) return;
    for (int i = 0; i < MAX_FOES; i++) {
        const Fighter* foe = &battle->foes[i];
        if (!is_standing(foe)) continue;
        SkPoint fireball = along_arc(middle_of(battle->mover), middle_of(foe), FLIGHT_HEIGHT, ticks, FLIGHT_TICKS);
        sk_draw_sprite("effects", "fireball", ticks, fireball, SK_DEPTH_SCREEN);
    }
}

export const MoveScript script = {.steps = {breathe_in, breathe_out, burn}, .draw = draw};
