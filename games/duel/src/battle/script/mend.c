/* Dew shakes a healing shower out of her leaf. */
#include "move_script.h"

SK_SPRITE("effects");

enum { PLAIN_HEALING = 1, WELL_TIMED_HEALING = 5 };
enum { SHAKING_TICKS = 170, SHOWER_TICKS = 40 };

static bool raining;

static bool shake_leaf(Battle* battle, int ticks) {
    if (ticks == 0) {
        battle->mover->pose = POSE_READY;
        battle->prompt("mash", top_of(battle->mover), SHAKING_TICKS);
    }
    return battle->verdict != VERDICT_PENDING;
}

static bool shower(Battle* battle, int ticks) {
    battle->mover->pose = POSE_ATTACK;
    raining = ticks < SHOWER_TICKS;
    return !raining;
}

static bool heal(Battle* battle, int ticks) {
    battle->heal(&battle->hero, battle->verdict == VERDICT_GOOD ? WELL_TIMED_HEALING : PLAIN_HEALING);
    battle->mover->pose = POSE_IDLE;
    return true;
}

static void draw(const Battle* battle, int ticks) {
    if (raining) sk_draw_sprite("effects", "rain", ticks, top_of(&battle->hero), SK_DEPTH_SCREEN);
}

export const MoveScript script = {.steps = {shake_leaf, shower, heal}, .draw = draw};
