/* A foe gathers itself, and rushes at the hero. */
#include "move_script.h"

SK_SOUND("whoosh");

enum { STRIKING_GAP = 24, GATHERING_TICKS = 30, RUSH_TICKS = 34 };

static bool gather(Battle* battle, int ticks) {
    if (ticks == 0) {
        battle->mover->pose = POSE_READY;
        battle->prompt("guard", middle_of(battle->target), GATHERING_TICKS + RUSH_TICKS);
    }
    return ticks == GATHERING_TICKS;
}

static bool rush(Battle* battle, int ticks) {
    Fighter* foe = battle->mover;
    if (ticks == 0) {
        sk_sound_play("whoosh");
        foe->pose = POSE_ATTACK;
    }
    return travel(foe, foe->home, before_target(battle, STRIKING_GAP), 0, ticks, RUSH_TICKS);
}

static bool bounce_off(Battle* battle, int ticks) {
    if (ticks == 0) strike_hero(battle);
    return hop_home(battle, STRIKING_GAP, ticks);
}

export const MoveScript script = {.steps = {gather, rush, bounce_off}};
