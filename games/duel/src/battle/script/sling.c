/* Sorrel slings an acorn at a foe. */
#include "move_script.h"

SK_SPRITE("effects");
SK_SOUND("whoosh");

enum { PLAIN_DAMAGE = 1, WELL_TIMED_DAMAGE = 3 };
enum { PATIENCE_TICKS = 180, FLIGHT_TICKS = 26, FLIGHT_HEIGHT = 26 };

static bool in_flight;
static SkPoint acorn;

static bool draw_back(Battle* battle, int ticks) {
    if (ticks == 0) {
        battle->mover->pose = POSE_READY;
        battle->prompt("hold_release", top_of(battle->mover), PATIENCE_TICKS);
    }
    return battle->verdict != VERDICT_PENDING;
}

static bool let_fly(Battle* battle, int ticks) {
    if (ticks == 0) {
        sk_sound_play("whoosh");
        battle->mover->pose = POSE_ATTACK;
    }
    acorn = along_arc(middle_of(battle->mover), middle_of(battle->target), FLIGHT_HEIGHT, ticks, FLIGHT_TICKS);
    in_flight = ticks < FLIGHT_TICKS;
    return !in_flight;
}

static bool hit(Battle* battle, int ticks) {
    battle->damage(battle->target, battle->verdict == VERDICT_GOOD ? WELL_TIMED_DAMAGE : PLAIN_DAMAGE, DAMAGE_BLOW);
    battle->mover->pose = POSE_IDLE;
    return true;
}

static void draw(const Battle* battle, int ticks) {
    if (in_flight) sk_draw_sprite("effects", "acorn", ticks, acorn, SK_DEPTH_SCREEN);
}

export const MoveScript script = {.steps = {draw_back, let_fly, hit}, .draw = draw};
