/* A flying foe swoops on the hero, loops up, and stings again. Each sting has a guard of its own. */
#include "move_script.h"

SK_SOUND("whoosh");

enum { STRIKING_GAP = 18, SWOOP_HEIGHT = 28, SWOOP_TICKS = 56, LOOP_HEIGHT = 44, LOOP_TICKS = 44 };

static bool dive(Battle* battle, SkPoint from, int height, int ticks, int duration) {
    if (!is_standing(battle->target)) return true;
    if (ticks == 0) {
        sk_sound_play("whoosh");
        battle->mover->pose = POSE_ATTACK;
        battle->prompt("guard", middle_of(battle->target), duration);
    }
    bool arrived = travel(battle->mover, from, before_target(battle, STRIKING_GAP), height, ticks, duration);
    if (arrived) strike_hero(battle);
    return arrived;
}

static bool swoop(Battle* battle, int ticks) {
    return dive(battle, battle->mover->home, SWOOP_HEIGHT, ticks, SWOOP_TICKS);
}

static bool loop(Battle* battle, int ticks) {
    return dive(battle, before_target(battle, STRIKING_GAP), LOOP_HEIGHT, ticks, LOOP_TICKS);
}

static bool retreat(Battle* battle, int ticks) { return hop_home(battle, STRIKING_GAP, ticks); }

export const MoveScript script = {.steps = {swoop, loop, retreat}};
