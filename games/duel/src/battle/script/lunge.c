/* Sorrel hops up to a foe, draws back, and thrusts. */
#include "move_script.h"

SK_SOUND("whoosh");

enum { PLAIN_DAMAGE = 2, WELL_TIMED_DAMAGE = 4 };
enum { AIMING_GAP = 48, STRIKING_GAP = 32, HOP_HEIGHT = 12 };
enum { APPROACH_TICKS = 26, AIMING_TICKS = 44, THRUST_TICKS = 18 };

static bool approach(Battle* battle, int ticks) {
    Fighter* hero = battle->mover;
    return travel(hero, hero->home, before_target(battle, AIMING_GAP), HOP_HEIGHT, ticks, APPROACH_TICKS);
}

static bool take_aim(Battle* battle, int ticks) {
    if (ticks == 0) {
        battle->mover->pose = POSE_READY;
        battle->prompt("timed_press", middle_of(battle->target), AIMING_TICKS);
    }
    return ticks == AIMING_TICKS;
}

static bool thrust(Battle* battle, int ticks) {
    if (ticks == 0) {
        sk_sound_play("whoosh");
        battle->mover->pose = POSE_ATTACK;
        battle->mover->position = before_target(battle, STRIKING_GAP);
        battle->damage(battle->target, battle->verdict == VERDICT_GOOD ? WELL_TIMED_DAMAGE : PLAIN_DAMAGE, DAMAGE_BLOW);
    }
    return ticks == THRUST_TICKS;
}

static bool retreat(Battle* battle, int ticks) { return hop_home(battle, STRIKING_GAP, ticks); }

export const MoveScript script = {.steps = {approach, take_aim, thrust, retreat}};
