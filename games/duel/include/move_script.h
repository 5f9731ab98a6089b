/* What a move script overlay (`src/battle/script/`) exports, as `script`, and the motions that scripts share. */
#pragma once

#include "battle.h"

enum { MAX_STEPS = 6 };

/* Called each tick, with `ticks` counting from 0, until it returns true. */
typedef bool (*Step)(Battle* battle, int ticks);

typedef struct {
    Step steps[MAX_STEPS];
    void (*draw)(const Battle* battle, int ticks); /* Optional. `ticks` is the current step's. */
} MoveScript;

/* The point that is `ticks` along an arc, which is `height` pixels above the straight line at its middle. */
static inline SkPoint along_arc(SkPoint from, SkPoint to, int height, int ticks, int duration) {
    int rise = 4 * height * ticks * (duration - ticks) / (duration * duration);
    return sk_point(from.x + (to.x - from.x) * ticks / duration, from.y + (to.y - from.y) * ticks / duration - rise);
}

/* Moves a fighter along an arc, and returns whether it has arrived. */
static inline bool travel(Fighter* fighter, SkPoint from, SkPoint to, int height, int ticks, int duration) {
    fighter->position = along_arc(from, to, height, ticks, duration);
    return ticks == duration;
}

/* Where the mover stands to be `gap` pixels in front of its target. */
static inline SkPoint before_target(const Battle* battle, int gap) {
    SkPoint target = battle->target->home;
    return sk_point(battle->mover->home.x < target.x ? target.x - gap : target.x + gap, target.y);
}

/* A last step, for a mover who ended up `gap` pixels in front of its target. */
static inline bool hop_home(Battle* battle, int gap, int ticks) {
    enum { HOP_HEIGHT = 14, HOP_TICKS = 24 };
    battle->mover->pose = POSE_IDLE;
    return travel(battle->mover, before_target(battle, gap), battle->mover->home, HOP_HEIGHT, ticks, HOP_TICKS);
}

/* Lands a foe's blow, which the hero halves if the action command `guard` went well. */
static inline void strike_hero(Battle* battle) {
    bool guarded = battle->verdict == VERDICT_GOOD;
    int power = battle->mover->profile->power;
    battle->hero.pose = guarded ? POSE_GUARD : POSE_IDLE;
    battle->damage(&battle->hero, guarded ? power / 2 : power, DAMAGE_BLOW);
}
